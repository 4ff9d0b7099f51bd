//! The whole window but its shell, driven through egui as a user would drive it.

mod editing;
mod keeping;
mod learning;
mod playing;
mod puzzles;
mod pyraminx;
mod readers;
mod turning;
mod unsaved;
mod views;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use glam::Vec3;

use super::app::App;
use super::{Launch, SettingsFile};
use crate::files::disk_media;
use crate::files::folders::Folders;
use crate::film::Film;
use crate::play::{Ending, Script, ScriptOptions};
use crate::player::Demo;
use crate::puzzle::{State, spell};
use crate::scramble::ScrambleKind;
use crate::testing::options;
use crate::timeline::Timing;

/// Seconds a frame.
const FRAME: f32 = 0.05;

struct Window {
    harness: Harness<'static, Option<App>>,
    home: Arc<tempfile::TempDir>,
}

impl Window {
    fn new(cubies: usize, moves: &str) -> Self {
        Self::open(options(cubies, moves), Arc::new(tempfile::tempdir().unwrap()), None)
    }

    fn open(options: ScriptOptions, home: Arc<tempfile::TempDir>, moves_file: Option<PathBuf>) -> Self {
        let folders = Folders { config: Some(home.path().into()), data: Some(home.path().into()) };
        let (settings, preferences, look) = SettingsFile::open(&folders);
        let mut launch = Some(Launch {
            film: Film::of_script(Script::new(options).unwrap(), Timing::default(), look, disk_media()).unwrap(),
            demo: Demo { scramble: ScrambleKind::RandomMoves(5), seed: Some(7), ending: Ending::Reverse },
            preferences,
            settings,
            folders,
            moves_file,
            size: None,
            fullscreen: false,
        });
        let update = move |ui: &mut egui::Ui, app: &mut Option<App>| {
            app.get_or_insert_with(|| App::new(ui, launch.take().unwrap())).update(ui);
        };
        let harness = Harness::builder().with_size([1280.0, 800.0]).with_step_dt(FRAME).build_ui_state(update, None);
        Self { harness, home }
    }

    fn app(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Draws frames until something holds that other threads may have to bring about.
    #[track_caller]
    fn until(&mut self, holds: impl Fn(&App) -> bool) {
        for _ in 0..30_000 {
            self.harness.step();
            if holds(self.app()) {
                return self.harness.run_steps(2);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        panic!("it never happened; the notice is {:?}", self.notice());
    }

    fn ready(&mut self) {
        self.until(|app| !app.model.player.is_waiting());
    }

    fn rest(&mut self) {
        self.until(|app| !app.model.player.is_waiting() && !app.model.player.is_moving());
    }

    fn click(&mut self, label: &str) {
        self.harness.get_by_label(label).click();
        self.ready();
    }

    fn pick(&mut self, menu: &str, item: &str) {
        self.harness.get_by_role_and_label(Role::ComboBox, menu).click();
        self.ready();
        self.click(item);
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// Replaces the text of a field.
    fn fill(&mut self, name: &str, text: &str) {
        self.harness.get_by_label(name).focus();
        self.harness.run_steps(2);
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(text.into()));
        self.ready();
    }

    fn choose_file(&mut self, path: &Path) {
        self.fill("Path", path.to_str().unwrap());
        self.key(Key::Enter);
    }

    fn key(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.ready();
    }

    /// Types within one frame; capitals are typed with Shift.
    fn type_fast(&mut self, keys: &str) {
        for letter in keys.chars() {
            let key = Key::from_name(&letter.to_string()).unwrap();
            let modifiers = Modifiers { shift: letter.is_uppercase(), ..Modifiers::NONE };
            let event = |pressed| Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers };
            self.harness.input_mut().events.extend([event(true), Event::Text(letter.into()), event(false)]);
        }
        self.harness.step();
    }

    /// Where a point of the cube, in cubies from its centre, is in the window.
    fn place_of(&mut self, point: [f32; 3]) -> Pos2 {
        let (lens, [x, y]) =
            (self.app().model.player.pointer().lens(), self.app().puzzle_area.scene.as_ref().unwrap().1);
        let pixel = lens.project(lens.view_from_world.transform_point3(Vec3::from(point)));
        Pos2::new(pixel.x + x as f32, pixel.y + y as f32) / self.harness.ctx.pixels_per_point()
    }

    fn drag(&mut self, button: PointerButton, from: Pos2, to: Pos2) {
        let change = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
        let path = [0.0, 0.5, 1.0].map(|fraction| Event::PointerMoved(from.lerp(to, fraction)));
        let events = [path[0].clone(), change(from, true), path[1].clone(), path[2].clone(), change(to, false)];
        self.harness.input_mut().events.extend(events);
        self.rest();
    }

    /// The turns that have been completed since the last call.
    fn turns(&mut self) -> String {
        spell(&self.app().model.player.take_completed())
    }

    fn cube(&mut self) -> State {
        let player = &self.app().model.player;
        player.playback().map_or_else(|| player.session().state().clone(), |playback| playback.moment().pose.state)
    }

    fn notice(&mut self) -> String {
        self.app().model.banner.as_ref().map(|banner| banner.text.clone()).unwrap_or_default()
    }
}
