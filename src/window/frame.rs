//! One frame of the window: time passes, the panels say what the user wants, and the puzzle is drawn.

use std::time::Duration;

use egui::{CentralPanel, PointerButton, Ui};

use super::action::{Action, Tab};
use super::app::App;
use super::panels::{self, centre, shortcuts};
use super::puzzle_area::{PicturePlace, PuzzleArea};
use crate::Result;
use crate::look::{Camera, Look};
use crate::player::{Framing, PlayerAction};
use crate::puzzle::{Puzzle, State};
use crate::timeline::Pose;

/// How much of the area the painted cube takes from its net.
const PAINTED_FRACTION: f32 = 0.3;

impl App {
    pub(super) fn update(&mut self, ui: &mut Ui) {
        // Time passes before input is read, so a turn that ends a long rest starts from its beginning.
        let before = std::mem::replace(&mut self.model.now, ui.input(|input| input.time));
        let passed = (self.model.now - before) * f64::from(self.model.preferences.speed);
        self.model.player.advance(Duration::try_from_secs_f64(passed).unwrap_or_default());
        self.collect_news();
        self.fonts.update(ui, &self.model.player);

        if !self.model.is_asking() {
            self.act_all(shortcuts::take_pasted_link(ui));
        }
        let actions = self.panels.around_centre(&self.model, ui);
        self.act_all(actions);
        // One by one, since what a key means depends on what the keys before it did.
        for event in ui.input(|input| input.events.clone()) {
            let event = self.panels.keys_down.mark_repeat(event);
            self.act_all(shortcuts::action(&self.model, ui, event, self.panels.was_busy));
        }
        CentralPanel::no_frame().show(ui, |ui| self.show_centre(ui));
        self.panels.note_focus(&self.model, ui);

        if !ui.input(|input| input.pointer.any_down()) {
            self.keep_settings();
        }
        self.copy_work_when_due();
        if self.model.player.is_moving() {
            self.window.request_repaint();
        }
    }

    fn show_centre(&mut self, ui: &mut Ui) {
        self.puzzle_area = PuzzleArea { scene: None, background: self.model.background() };
        let area = ui.max_rect();
        let shown = match self.model.tab {
            Tab::Puzzle | Tab::Player => self.show_player(ui, area),
            Tab::Practice => self.show_practice(ui, area),
            Tab::Paint => self.show_painting(ui, area),
        };
        self.report(shown);
        self.act_all(centre::banner(&self.model, ui, area));
    }

    fn show_player(&mut self, ui: &mut Ui, area: egui::Rect) -> Result<()> {
        let (puzzle, net) =
            centre::share_with_net(centre::clear_of_signs(area, &self.model), self.model.preferences.net);
        let preview = self.model.exporter.preview(self.model.player.look());
        let puzzle = preview.as_ref().map_or(puzzle, |look| centre::letterbox(ui, area, look.size, puzzle));
        let turning: &[PointerButton] = match self.model.preferences.always_orbit {
            true => &[PointerButton::Secondary],
            false => &[PointerButton::Primary, PointerButton::Secondary],
        };
        for action in centre::pointer_actions(ui, puzzle, turning, self.model.preferences.trackball) {
            self.act(PlayerAction::Pointer(action).into());
        }
        centre::set_cursor(ui, puzzle, self.model.player.pointer(), Some(self.model.player.shown_puzzle()));
        let place = PicturePlace::of(ui, puzzle);
        let moment = self
            .model
            .player
            .moment(preview.map_or(Framing::filling(place.size), |look| Framing::like(&look, place.size)))?;
        self.puzzle_area.scene = Some((moment.scene(), place.corner));
        if let Some(net) = net {
            self.panels.net.show_moment(ui, net, &moment);
        }
        self.act_all(centre::signs(&self.model, ui, area));
        Ok(())
    }

    /// The net, and beside it the cube as it is held to read the face that is being painted.
    fn show_painting(&mut self, ui: &mut Ui, area: egui::Rect) -> Result<()> {
        let (net, beside) = centre::beside(area, PAINTED_FRACTION);
        let action = self.panels.painting(&self.model, ui, net);
        self.act_all(action);
        let place = PicturePlace::of(ui, panels::paint::how_to_hold(&self.model, ui, beside));
        let (painting, colours) = (&self.model.painting, panels::paint::colours(&self.model));
        let puzzle = Puzzle::from(painting.size());
        // U R F D L B, each a little from the side so that its neighbours show.
        let towards = [(90.0, 0.0), (0.0, 90.0), (0.0, 0.0), (-90.0, 0.0), (0.0, -90.0), (0.0, 180.0)];
        let (latitude, longitude) = towards[painting.cursor().face as usize];
        let view =
            Camera::new(22.0, 18.0, 0.0).view_from_world() * Camera::new(latitude, longitude, 0.0).view_from_world();
        let look = Look { shadow: Some(false), ..scrambling_look(self.model.player.look(), puzzle) };
        let mut moment =
            self.painted.show_pose(Pose::at_rest(State::solved(puzzle)), look, Framing::filling(place.size))?;
        (moment.view_from_world, moment.paint.entered) = (view, &colours);
        self.puzzle_area.scene = Some((moment.scene(), place.corner));
        Ok(())
    }

    fn show_practice(&mut self, ui: &mut Ui, area: egui::Rect) -> Result<()> {
        let plan = self.model.preferences.plan();
        if self.model.practice.plan != plan {
            self.model.practice.restart(plan)?;
        }
        self.model.practice.top_up(&self.window);
        let (actions, pictures) = panels::practice::centre(&self.model, ui, area);
        self.act_all(actions);
        let Some(([puzzle, net], state)) = pictures.zip(self.model.practice.practice.scrambled()) else {
            return Ok(());
        };
        // A Clock's picture is its net.
        let is_flat = state.puzzle() == Puzzle::Clock;
        let puzzle = if is_flat { puzzle.union(net) } else { puzzle };
        for action in centre::pointer_actions(ui, puzzle, &[], self.model.preferences.trackball) {
            self.act(Action::Preview(action));
        }
        centre::set_cursor(ui, puzzle, &self.model.practice.preview.pointer, None);
        let (mut look, place) =
            (scrambling_look(self.model.player.look(), state.puzzle()), PicturePlace::of(ui, puzzle));
        if self.model.preferences.drill.is_some() {
            look.scheme = look.scheme.held(Some("yellow"), Some("green")).unwrap_or(look.scheme);
        }
        let moment = self.model.practice.preview.show_pose(Pose::at_rest(state), look, Framing::filling(place.size))?;
        self.puzzle_area.scene = Some((moment.scene(), place.corner));
        if !is_flat {
            self.panels.net.show_moment(ui, net, &moment);
        }
        Ok(())
    }
}

/// The user's own materials, with the puzzle held as scrambles are made, however it is held elsewhere.
fn scrambling_look(own: &Look, puzzle: Puzzle) -> Look {
    let Look { style, body, background, shadow, mut scheme, .. } = *own;
    if puzzle.cube_size().is_some() {
        scheme = scheme.held(Some("white"), Some("green")).unwrap_or(scheme);
    }
    Look { style, body, background, shadow, scheme, ..Look::default() }.suited_to(puzzle)
}
