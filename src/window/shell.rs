//! The window itself: winit's events in, frames out, and sleep in between.

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::ModifiersState;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::{Fullscreen, Window, WindowAttributes, WindowId};

use super::action::Action;
use super::app::App;
use super::surface::Surface;
use super::{Launch, display};
use crate::platform::Platform;
use crate::puzzle::Turn;
use crate::{Cancel, Error, Result};

const USUAL_SIZE: LogicalSize<u32> = LogicalSize::new(1280, 720);
const LEAST_SIZE: LogicalSize<u32> = LogicalSize::new(640, 440);
/// How often a window that cannot be seen moves its animations on.
const UNSEEN_PACE: Duration = Duration::from_millis(100);

/// Shows the window until it is closed, and passes each completed turn to `on_turn`. Returns the
/// frames a second that it drew while the puzzle was turning.
///
/// `interrupt` is given a way to wake the window, and returns a switch that closes it tidily.
pub(crate) fn run(
    launch: Launch,
    on_turn: &mut dyn FnMut(Turn) -> Result<()>,
    interrupt: impl FnOnce(Box<dyn Fn() + Send>) -> Cancel,
) -> Result<f64> {
    let events = display::connect()?;
    let (context, proxy) = (egui::Context::default(), events.create_proxy());
    context.set_request_repaint_callback(move |request| {
        // This fails only once the window has closed.
        let _ = Instant::now().checked_add(request.delay).map(|when| proxy.send_event(when));
    });
    let waker = events.create_proxy();
    let interrupt = interrupt(Box::new(move || waker.send_event(Instant::now()).unwrap_or_default()));
    let size: Size = launch.size.map_or(USUAL_SIZE.into(), |size| PhysicalSize::new(size.width, size.height).into());
    let attributes = display::attributes()
        .with_inner_size(size)
        .with_min_inner_size(LEAST_SIZE)
        .with_fullscreen(launch.fullscreen.then_some(Fullscreen::Borderless(None)));
    let mut shell = Shell {
        adapter: launch.film.files().adapter.clone(),
        app: App::new(&context, launch),
        context,
        attributes,
        on_turn,
        interrupt,
        open: None,
        next_frame: None,
        rate: FrameRate::default(),
        outcome: Ok(()),
    };
    let ended = events.run_app(&mut shell);
    let ended = ended.map_err(|cause| Error::Environment(format!("the display was lost: {cause}")));
    let has_kept_work = shell.close(ended.is_err());
    match shell.outcome.and(ended) {
        Err(Error::Environment(cause)) if has_kept_work => {
            Err(Error::Environment(format!("{cause}\nYour unsaved work is kept, and the next window offers it back.")))
        }
        outcome => outcome.map(|()| shell.rate.per_second()),
    }
}

struct Shell<'a> {
    app: App,
    context: egui::Context,
    attributes: WindowAttributes,
    adapter: Option<String>,
    on_turn: &'a mut dyn FnMut(Turn) -> Result<()>,
    interrupt: Cancel,
    open: Option<Open>,
    next_frame: Option<Instant>,
    rate: FrameRate,
    outcome: Result<()>,
}

struct Open {
    surface: Surface,
    input: egui_winit::State,
    window: Arc<Window>,
    is_hidden: bool,
    modifiers: ModifiersState,
}

#[derive(Default)]
struct FrameRate {
    frames: u32,
    time: Duration,
    /// When the last frame was drawn, if the cube was turning in it.
    last: Option<Instant>,
}

impl FrameRate {
    fn count(&mut self, is_turning: bool) {
        if let Some(last) = std::mem::replace(&mut self.last, is_turning.then(Instant::now)) {
            self.frames += 1;
            self.time += last.elapsed();
        }
    }

    fn per_second(&self) -> f64 {
        f64::from(self.frames) / self.time.as_secs_f64().max(f64::EPSILON)
    }
}

impl Shell<'_> {
    fn open(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let (window, surface) = display::open(events, self.attributes.clone(), self.adapter.as_deref())?;
        let (scale, most_pixels) = (Some(window.scale_factor() as f32), Some(surface.most_pixels() as usize));
        let input =
            egui_winit::State::new(self.context.clone(), egui::ViewportId::ROOT, &window, scale, None, most_pixels);
        window.request_redraw();
        self.open = Some(Open { surface, input, window, is_hidden: false, modifiers: ModifiersState::empty() });
        Ok(())
    }

    fn frame(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let Some(Open { surface, input, window, is_hidden, .. }) = &mut self.open else { return Ok(()) };
        self.next_frame = None;
        let mut output = self.context.run_ui(input.take_egui_input(window), |ui| self.app.update(ui));
        input.handle_platform_output(window, std::mem::take(&mut output.platform_output));
        let is_drawn = surface.draw(&self.app.puzzle_area, &self.context, output, *is_hidden)?;
        self.rate.count(is_drawn && self.app.model.player.is_moving());
        if !is_drawn {
            // Nothing paces frames that are not presented.
            std::thread::sleep(UNSEEN_PACE);
        }
        self.app.model.player.take_completed().into_iter().try_for_each(&mut *self.on_turn)?;
        if std::mem::take(&mut self.app.wants_fullscreen_switched) {
            window.set_fullscreen(window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
        }
        if self.app.wants_to_quit {
            self.quit(events)?;
        }
        Ok(())
    }

    /// Turns that were typed and not yet shown still count.
    fn quit(&mut self, events: &ActiveEventLoop) -> Result<()> {
        events.exit();
        self.app.model.player.settle();
        self.app.model.player.take_completed().into_iter().try_for_each(&mut *self.on_turn)
    }

    /// Quits at once unless there is something to ask, since a window that is minimised gets no frames.
    fn ask_to_quit(&mut self, events: &ActiveEventLoop) -> Result<()> {
        self.app.act_all([Action::Quit]);
        if self.app.wants_to_quit {
            return self.quit(events);
        }
        if let Some(open) = &self.open {
            open.window.set_minimized(false);
        }
        Ok(())
    }

    /// Returns whether unsaved work is left for the next window.
    fn close(&mut self, has_lost_display: bool) -> bool {
        let has_kept_work = self.app.close();
        // An export has its own device, and needs no window.
        if has_lost_display || matches!(self.outcome, Err(Error::Environment(_))) {
            self.app.model.exporter.finish(&self.interrupt);
        }
        self.app.model.exporter.abandon();
        has_kept_work
    }

    fn attempt(&mut self, events: &ActiveEventLoop, action: fn(&mut Self, &ActiveEventLoop) -> Result<()>) {
        if self.outcome.is_ok() {
            self.outcome = action(self, events).inspect_err(|_| events.exit());
        }
    }
}

/// Its own events are the times at which egui wants a frame.
impl ApplicationHandler<Instant> for Shell<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.open.is_none() {
            self.attempt(events, Self::open);
        }
    }

    fn user_event(&mut self, events: &ActiveEventLoop, when: Instant) {
        self.attempt(events, |shell, _| shell.interrupt.check());
        self.next_frame = Some(self.next_frame.map_or(when, |next| next.min(when)));
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        match event {
            WindowEvent::RedrawRequested => return self.attempt(events, Self::frame),
            WindowEvent::CloseRequested => return self.attempt(events, Self::ask_to_quit),
            WindowEvent::Destroyed => return self.attempt(events, Self::quit),
            WindowEvent::Occluded(is_hidden) => open.is_hidden = is_hidden,
            WindowEvent::ModifiersChanged(modifiers) => open.modifiers = modifiers.state(),
            _ => {}
        }
        if open.input.on_window_event(&open.window, &event).repaint {
            open.window.request_redraw();
        }
        if let WindowEvent::KeyboardInput { event: key, .. } = &event
            && key.state.is_pressed()
            && let Some(text) = typed_with_ctrl_alt(Platform::CURRENT, open.modifiers, key.text_with_all_modifiers())
        {
            open.input.egui_input_mut().events.push(egui::Event::Text(text.to_owned()));
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if let (Some(_), Some(open)) = (self.next_frame.take_if(|when| *when <= Instant::now()), &self.open) {
            open.window.request_redraw();
        }
        events.set_control_flow(self.next_frame.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// The surface and the clipboard must go before the connection to the display does.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.open = None;
        // When the Dock or a logout ends it, `run_app` never returns.
        if Platform::CURRENT == Platform::MacOs {
            self.close(false);
        }
    }
}

/// On Windows, Ctrl+Alt stands in for AltGr, but egui takes no text while Ctrl is down.
fn typed_with_ctrl_alt(platform: Platform, modifiers: ModifiersState, text: Option<&str>) -> Option<&str> {
    let is_alt_gr = platform == Platform::Windows && modifiers.control_key() && modifiers.alt_key();
    text.filter(|text| is_alt_gr && !text.contains(char::is_control))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_alt_types_only_on_windows() {
        let both = ModifiersState::CONTROL | ModifiersState::ALT;
        assert_eq!(typed_with_ctrl_alt(Platform::Windows, both, Some("@")), Some("@"));
        assert_eq!(typed_with_ctrl_alt(Platform::Windows, both, Some("\u{11}")), None);
        assert_eq!(typed_with_ctrl_alt(Platform::Windows, ModifiersState::CONTROL, Some("1")), None);
        assert_eq!(typed_with_ctrl_alt(Platform::Linux, both, Some("1")), None);
    }
}
