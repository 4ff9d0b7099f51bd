//! What a change of the editor's text does to a player.

use super::editor::{Editor, EditorFault};
use super::state::{Begin, Source};
use super::{EditorField, Notice, Player};
use crate::Result;
use crate::look::{Look, Mask};
use crate::notation::set_lines;
use crate::play::ScriptOptions;
use crate::recipe::{Recipe, Scrambling};
use crate::text::is_line_break;

impl Player {
    pub(super) fn edit(&mut self, begin: Begin, change: impl FnOnce(&mut Editor)) {
        let settings_of = |editor: &Editor| -> Vec<(String, String)> {
            set_lines(&editor.moves).into_iter().map(|line| (line.name, line.value.to_owned())).collect()
        };
        let before = settings_of(&self.editor);
        change(&mut self.editor);
        let now = settings_of(&self.editor);
        if !now.is_empty()
            && (now != before || self.editor.fault.is_some())
            && let Err(error) = self.follow_settings()
        {
            self.editor.fault = Some(EditorFault::new(EditorField::Moves, error));
            return;
        }
        self.load_editor(begin);
    }

    /// Takes on what the `@set` lines of the moves say.
    fn follow_settings(&mut self) -> Result<()> {
        // The moves are left out, since their faults are marked where they stand.
        let (moves, mut recipe) = (&self.editor.moves, Recipe::default());
        let last = set_lines(moves).last().map_or(0, |line| line.at);
        let lines = &moves[..moves[last..].find(is_line_break).map_or(moves.len(), |end| last + end)];
        recipe.set_from("alg", lines, "the moves".into())?;
        if !["puzzle", "state"].iter().any(|name| recipe.completed().is_ok_and(|all| all.has(name))) {
            recipe.play.puzzle = Some(self.puzzle());
        }
        let resolved = recipe.resolve(Scrambling::Later)?;
        self.look = resolved.look(self.look.clone())?;
        self.timing = resolved.recipe.timing().clone();
        if resolved.options.start.puzzle() != self.puzzle() {
            self.start_from(&resolved.options.start);
        }
        let Editor { setup, options, .. } = Editor::of(&resolved.options);
        self.editor.options = options;
        if resolved.recipe.has("setup") || resolved.recipe.has("state") {
            self.editor.setup = setup;
        }
        Ok(())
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
