//! Rewriting and analysing the editor's moves.

use super::Player;
use super::state::Begin;
use crate::Result;
use crate::analysis::SolvingMethod;
use crate::error::invalid;
use crate::look::{CaptionStyle, Look};
use crate::notation::set_lines;
use crate::puzzle::{Rewrite, Turn, spell_like};

impl Player {
    /// Its `@set` lines stay.
    pub(super) fn rewrite(&mut self, rewrite: &Rewrite) -> Result<()> {
        let options = self.editor.read(self.puzzle()).map_err(|fault| invalid!("{}", fault.message))?;
        if !options.later_scenes.is_empty() {
            return Err(invalid!("a lesson with scenes cannot be rewritten as one algorithm"));
        }
        let turns = rewrite.apply(&Turn::all_of(&options.moves, self.puzzle(), options.lowercase)?)?;
        let before = self.editor.moves.clone();
        let settings = set_lines(&before).last().map(|line| format!("{}\n", &before[..line.bytes.end]));
        let after = settings.unwrap_or_default() + &spell_like(&turns, &options.moves);
        if !self.can_put_back() {
            self.rewritten = vec![before];
        }
        self.rewritten.push(after.clone());
        self.edit(Begin::AtStart, |editor| editor.moves = after);
        Ok(())
    }

    pub(crate) fn can_put_back(&self) -> bool {
        self.rewritten.len() > 1 && self.rewritten.last() == Some(&self.editor.moves)
    }

    pub(super) fn put_back(&mut self) {
        if self.can_put_back() {
            self.rewritten.pop();
            let before = self.rewritten[self.rewritten.len() - 1].clone();
            self.edit(Begin::AtStart, |editor| editor.moves = before);
        }
    }

    pub(super) fn set_analysis(&mut self, is_on: bool) {
        self.edit_options(|options| options.analysis = is_on.then_some(SolvingMethod::Auto));
    }

    pub(crate) fn has_splits(&self) -> bool {
        self.timing.splits
    }

    pub(super) fn set_splits(&mut self, is_on: bool) {
        self.timing.splits = is_on;
        self.edit(Begin::InPlace, |_| {});
    }

    /// Gives the look on show what the analysis and the splits of the playback call for.
    pub(super) fn add_reconstruction(&self, look: &mut Look) {
        let Some(film) = self.playback().map(|playback| &playback.film) else { return };
        look.captions |= film.script().analysis().is_some() || film.timing().splits;
        if film.timing().splits {
            look.caption_style = CaptionStyle::Table;
            look.timer |= film.segments()[0].timeline().real_time().is_some();
        }
    }
}
