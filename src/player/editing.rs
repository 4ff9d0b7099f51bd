//! What a change of the editor's text does to a player.

use super::cue_writing::with_cue;
use super::editor::{Editor, EditorFault, Followed};
use super::state::{Begin, Source};
use super::{EditorField, Notice, Player, PointerAction};
use crate::Result;
use crate::look::{Look, Mask};
use crate::play::ScriptOptions;
use crate::recipe::{Recipe, Scrambling};
use crate::setting::Settings;
use crate::typeset::Weight;

impl Player {
    pub(super) fn edit(&mut self, begin: Begin, change: impl FnOnce(&mut Editor)) {
        change(&mut self.editor);
        if self.followed.lines != Some(self.editor.set_lines())
            && let Err(error) = self.follow_settings()
        {
            self.editor.fault = Some(EditorFault::new(EditorField::Moves, error));
            return;
        }
        self.load_editor(begin);
    }

    /// Whoever types at the end sees each move made. Anywhere else, the player keeps its place.
    pub(super) fn type_moves(&mut self, text: String) {
        let keeps_place = self.shows_editor() && self.playback().is_some_and(|playback| !playback.is_after_moves());
        self.edit(if keeps_place { Begin::InPlace } else { Begin::AfterMoves }, |editor| editor.moves = text);
    }

    /// Takes on what the `@set` lines of the moves say, and lets go of what they no longer do.
    fn follow_settings(&mut self) -> Result<()> {
        let mut recipe = self.editor.settings_recipe(&self.screen.media)?;
        let names = recipe.completed()?.given().to_vec();
        if !["puzzle", "state", "url"].iter().any(|name| names.contains(name)) {
            recipe.play.puzzle = Some(self.puzzle());
        }
        let resolved = recipe.resolve(Scrambling::Later)?;
        let puzzle = resolved.options.start.puzzle();
        let mut unsaid = self.followed.names.clone();
        unsaid.extend(if unsaid.contains(&"preset") { &["size", "margin"][..] } else { &[] });
        unsaid.extend(unsaid.iter().any(|name| matches!(*name, "top" | "front")).then_some("colors"));
        let mut look = self.look.clone();
        look.copy_from(&Look::default(), &unsaid);
        let look = resolved.look(look)?;
        look.check(puzzle)?;
        resolved.recipe.load_files(&look)?;
        let changed = [&unsaid[..], &names].concat();
        self.look = look;
        self.timing.copy_from(resolved.recipe.timing(), &changed);
        self.files.copy_from(&resolved.recipe.files, &changed);
        if puzzle != self.puzzle() {
            self.start_from(&resolved.options.start);
        }
        let Editor { setup, options, .. } = Editor::of(&resolved.options);
        if changed.iter().any(|name| *name != "alg") {
            self.editor.options = options;
        }
        if changed.iter().any(|name| matches!(*name, "setup" | "state" | "url")) {
            self.editor.setup = setup;
        }
        self.followed = Followed { lines: Some(self.editor.set_lines()), names };
        Ok(())
    }

    pub(super) fn write_camera(&mut self) {
        let (camera, zoom) = self.screen.pointer.view_on_show();
        let mut cues = vec![("camera", camera.to_string())];
        cues.extend(zoom.map(|zoom| ("zoom", zoom.to_string())));
        let playback = if self.shows_editor() { self.playback() } else { None };
        let moves = with_cue(&self.editor.moves, playback, &cues);
        self.screen.pointer.act(PointerAction::ResetView, self.puzzle());
        self.edit(Begin::AfterGlide, |editor| editor.moves = moves);
    }

    /// Saved work may name files that have gone since. It opens without them.
    pub(super) fn drop_missing_files(&mut self) {
        let Look { font, logo, wallpaper, .. } = &mut self.look;
        let mut is_missing = |loaded: Result<()>| loaded.map_err(|cause| self.notices.push(cause.into())).is_err();
        font.take_if(|font| is_missing(self.screen.media.font(font, Weight::Bold).map(drop)));
        logo.take_if(|logo| is_missing(self.screen.media.bitmap(&logo.file).map(drop)));
        wallpaper.take_if(|file| is_missing(self.screen.media.bitmap(file).map(drop)));
    }

    /// A stage belongs to the solution that it was chosen for.
    pub(super) fn edit_options(&mut self, change: impl FnOnce(&mut ScriptOptions)) {
        self.editor.options.stage = None;
        self.edit(Begin::AtStart, |editor| change(&mut editor.options));
    }

    /// While the editor's text has a fault, the playback stays as it was.
    pub(super) fn load_editor(&mut self, begin: Begin) {
        self.waiting = None;
        self.editor.fault = None;
        match self.editor.read(self.puzzle()) {
            Ok(options) => self.request(options, None, begin, Source::Editor),
            Err(fault) => self.editor.fault = Some(fault),
        }
    }

    pub(super) fn open_link(&mut self, link: &str) -> Result<()> {
        let recipe = Recipe::from_link(link)?;
        let resolved = recipe.resolve(Scrambling::Later)?;
        let linked = resolved.look(Look {
            mask: Mask::default(),
            mask_rotation: None,
            title: String::new(),
            ..self.look.clone()
        })?;
        let Look { mask, mask_rotation, title, scheme, .. } = linked;
        self.look = Look { mask, mask_rotation, title, scheme, ..self.look.clone() };
        self.timing.time = resolved.recipe.timing().time;
        let options = &resolved.into_options()?;
        if options.start.puzzle() != self.puzzle() {
            self.start_from(&options.start);
        }
        if !options.warnings.is_empty() {
            self.notices.push(Notice::Problem(options.warnings.join("\n")));
        }
        self.edit(Begin::AtStart, |editor| *editor = Editor::of(options));
        Ok(())
    }
}
