//! Connecting to the display, and saying what is missing where that cannot be done.

use std::path::Path;
use std::sync::Arc;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowAttributes, WindowId};

use super::surface::Surface;
use crate::platform::Platform;
use crate::{Error, Result};

const NAME: &str = "cubereel";

/// What winit loads while it runs, each with its package on Debian and on Fedora. It panics without some.
const WAYLAND_LIBRARIES: [[&str; 3]; 2] = [
    ["libwayland-client.so.0", "libwayland-client0", "libwayland-client"],
    ["libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"],
];
const X11_LIBRARIES: [[&str; 3]; 7] = [
    ["libX11.so.6", "libx11-6", "libX11"],
    ["libX11-xcb.so.1", "libx11-xcb1", "libX11-xcb"],
    ["libxcb.so.1", "libxcb1", "libxcb"],
    ["libXcursor.so.1", "libxcursor1", "libXcursor"],
    ["libXi.so.6", "libxi6", "libXi"],
    ["libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"],
    ["libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"],
];

#[derive(Clone, Debug, PartialEq, Eq)]
enum Display {
    /// The only one there is, on Windows and macOS.
    Desktop,
    /// Each with the value of its variable.
    Wayland(String),
    X11(String),
}

/// What the machine says about its displays.
struct Surroundings<'a> {
    platform: Platform,
    /// The values of `WAYLAND_DISPLAY` and `DISPLAY`; empty where they are not set.
    wayland: String,
    x11: String,
    has_wayland_socket: bool,
    has_library: &'a dyn Fn(&str) -> bool,
}

impl Surroundings<'_> {
    fn here() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let (mut wayland, inherited) = (variable("WAYLAND_DISPLAY"), variable("WAYLAND_SOCKET"));
        let has_wayland_socket =
            !inherited.is_empty() || Path::new(&variable("XDG_RUNTIME_DIR")).join(&wayland).exists();
        if wayland.is_empty() {
            wayland = inherited;
        }
        Self { platform: Platform::CURRENT, wayland, x11: variable("DISPLAY"), has_wayland_socket, has_library: &loads }
    }

    /// Wayland where it can work, and else X11.
    fn choose(&self) -> Result<Display, String> {
        if self.platform != Platform::Linux {
            return Ok(Display::Desktop);
        }
        let on_wayland = match self.lacking(&WAYLAND_LIBRARIES) {
            _ if self.wayland.is_empty() => Err("there is no display to open a window on".to_owned()),
            _ if !self.has_wayland_socket => Err(Display::Wayland(self.wayland.clone()).is_silent()),
            Some(lack) => Err(lack),
            None => Ok(Display::Wayland(self.wayland.clone())),
        };
        if on_wayland.is_ok() || self.x11.is_empty() {
            return on_wayland;
        }
        self.lacking(&X11_LIBRARIES).map_or(Ok(Display::X11(self.x11.clone())), Err)
    }

    /// Says which of `libraries` are missing, if any is.
    fn lacking(&self, libraries: &[[&str; 3]]) -> Option<String> {
        let missing: Vec<_> = libraries.iter().filter(|[file, ..]| !(self.has_library)(file)).collect();
        let column = |index: usize| missing.iter().map(|names| names[index]).collect::<Vec<_>>();
        let (files, debian, fedora) = (column(0).join(", "), column(1).join(" "), column(2).join(" "));
        let advice = format!("run `apt install {debian}` on Debian and Ubuntu, or `dnf install {fedora}` on Fedora");
        (!missing.is_empty()).then(|| format!("the window needs {files}: {advice}"))
    }
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn loads(library: &str) -> bool {
    // SAFETY: these are the libraries that winit is about to load. They stay loaded for it.
    unsafe { libloading::Library::new(library) }.map(std::mem::forget).is_ok()
}

#[cfg(not(unix))]
fn loads(_: &str) -> bool {
    true
}

impl Display {
    fn name(&self) -> String {
        match self {
            Self::Desktop => "the desktop".into(),
            Self::Wayland(name) => format!("Wayland (WAYLAND_DISPLAY={name})"),
            Self::X11(name) => format!("X11 (DISPLAY={name})"),
        }
    }

    fn is_silent(&self) -> String {
        format!("there is no display to open a window on, as {} does not answer", self.name())
    }

    fn connect<T>(&self) -> Result<EventLoop<T>, String> {
        let mut builder = EventLoop::with_user_event();
        // That menu's Quit ends the process at once, with no chance to ask about unsaved work.
        #[cfg(target_os = "macos")]
        winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
        #[cfg(all(unix, not(target_os = "macos")))]
        if matches!(self, Self::X11(_)) {
            winit::platform::x11::EventLoopBuilderExtX11::with_x11(&mut builder);
        }
        builder.build().map_err(|_| self.is_silent())
    }
}

/// A process can do this only once.
pub(super) fn connect<T>() -> Result<EventLoop<T>> {
    let events = Surroundings::here().choose().and_then(|display| display.connect());
    events.map_err(|cause| Error::Environment(format!("{cause}; --record PATH renders without a window")))
}

/// A title, and the id by which a desktop groups the windows and finds their icon.
pub(super) fn attributes() -> WindowAttributes {
    let attributes = Window::default_attributes().with_title(NAME);
    // X11 takes its class from the same name.
    #[cfg(all(unix, not(target_os = "macos")))]
    let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, NAME, NAME);
    attributes
}

pub(super) fn open(
    events: &ActiveEventLoop,
    attributes: WindowAttributes,
    adapter: Option<&str>,
) -> Result<(Arc<Window>, Surface)> {
    let window = events.create_window(attributes);
    let window = Arc::new(window.map_err(|cause| Error::Environment(format!("cannot open a window: {cause}")))?);
    Ok((window.clone(), Surface::new(window, adapter)?))
}

/// Opens a hidden window just as the real one is opened, and says in a line how that went.
pub(crate) fn try_out(adapter: Option<&str>) -> String {
    let surroundings = Surroundings::here();
    let report = |display: Display| {
        let mut trial = Trial { adapter, outcome: Err("the display was lost".into()) };
        display.connect()?.run_app(&mut trial).map_err(|cause| cause.to_string())?;
        Ok(format!("{}: works, on {}", display.name(), trial.outcome?))
    };
    match surroundings.choose().and_then(report) {
        Ok(report) => report,
        Err(_)
            if surroundings.platform == Platform::Linux
                && surroundings.wayland.is_empty()
                && surroundings.x11.is_empty() =>
        {
            "none: the window needs WAYLAND_DISPLAY or DISPLAY, and everything else works without".into()
        }
        Err(cause) => format!("does not work: {cause}"),
    }
}

struct Trial<'a> {
    adapter: Option<&'a str>,
    /// The name of the adapter that can draw in the window.
    outcome: Result<String, String>,
}

impl ApplicationHandler for Trial<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let opened = open(events, attributes().with_visible(false), self.adapter);
        self.outcome = opened.map(|(_, surface)| surface.adapter_name()).map_err(|cause| cause.to_string());
        events.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The socket of `wayland-0` is the only one, and every library is there but `lacking`.
    fn chosen(platform: Platform, wayland: &str, x11: &str, lacking: &str) -> Result<Display, String> {
        let (has_wayland_socket, has_library) = (wayland == "wayland-0", &|name: &str| name != lacking);
        Surroundings { platform, wayland: wayland.into(), x11: x11.into(), has_wayland_socket, has_library }.choose()
    }

    #[test]
    fn wayland_comes_first_and_x11_stands_in_for_it() {
        let (wayland, x11) = (Ok(Display::Wayland("wayland-0".into())), Ok(Display::X11(":0".into())));
        assert_eq!(chosen(Platform::Linux, "wayland-0", ":0", "libXcursor.so.1"), wayland);
        assert_eq!(chosen(Platform::Linux, "wayland-0", ":0", "libwayland-client.so.0"), x11);
        assert_eq!(chosen(Platform::Linux, "stale", ":0", ""), x11);
        assert_eq!(chosen(Platform::Linux, "", ":0", ""), x11);
        for platform in [Platform::Windows, Platform::MacOs] {
            assert_eq!(chosen(platform, "", "", "libX11.so.6"), Ok(Display::Desktop));
        }
    }

    #[test]
    fn what_is_missing_is_named_with_its_package() {
        for (wayland, x11, lacking, words) in [
            ("", ":0", "libxkbcommon-x11.so.0", "apt install libxkbcommon-x11-0`"),
            ("", ":0", "libXcursor.so.1", "dnf install libXcursor`"),
            ("wayland-0", "", "libxkbcommon.so.0", "needs libxkbcommon.so.0"),
            ("stale", "", "", "WAYLAND_DISPLAY=stale"),
            ("", "", "libX11.so.6", "no display"),
        ] {
            let fault = chosen(Platform::Linux, wayland, x11, lacking).unwrap_err();
            assert!(fault.contains(words), "{fault}");
        }
    }
}
