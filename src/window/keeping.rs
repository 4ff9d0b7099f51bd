//! Saving, opening and quitting, so that nothing the user has made is lost unasked.

use std::path::Path;
use std::time::Duration;

use super::action::{FileAction, Tab};
use super::app::App;
use super::model::Model;
use super::paths::folder_of;
use super::saved::{self, Document};
use super::unsaved::{Answer, Baseline, Change, Part, Question};
use super::watch::Watch;
use crate::files::{input, output};
use crate::player::{Notice, PlayerAction};
use crate::{Result, limits};

/// Seconds from a change until the copy for recovery has it.
const COPY_DELAY: f64 = 0.5;

impl App {
    /// Makes the change, but asks first if it would lose anything.
    pub(super) fn propose(&mut self, change: Change) -> Result<()> {
        let mut at_risk = self.model.unsaved();
        at_risk.retain(|part| change.replaces().contains(part));
        if self.replaces_a_paste(&change) {
            at_risk.retain(|&part| part != Part::Moves);
        }
        if at_risk.is_empty() {
            return self.carry_out(change, false);
        }
        self.model.dialog = None;
        self.model.question = Some(Question::Unsaved(at_risk, change));
        Ok(())
    }

    /// One paste after another needs no question, and nor does a link that was typed as the moves.
    fn replaces_a_paste(&self, change: &Change) -> bool {
        let moves = &self.model.player.editor().moves;
        matches!(change, Change::PasteMoves(text) | Change::OpenLink(text) if moves == text || *moves == self.pasted)
    }

    pub(super) fn answer(&mut self, answer: Answer) -> Result<()> {
        match (self.model.question.take(), answer) {
            (Some(Question::Unsaved(parts, change)), Answer::Save)
                if self.model.is_in_lesson() && parts.iter().all(|part| self.model.parts_in_moves().contains(part)) =>
            {
                self.save_lesson()?;
                // What is saved now beats what the file held a moment ago.
                return if matches!(change, Change::Reload(_)) { Ok(()) } else { self.propose(change) };
            }
            (Some(Question::Unsaved(_, change)), Answer::Save) => {
                self.ask_for_file(FileAction::SavePuzzle, Some(change))
            }
            (Some(Question::Unsaved(_, change)), Answer::Discard) => return self.carry_out(change, true),
            (Some(Question::Exporting), Answer::Discard) => self.wants_to_quit = true,
            _ => {}
        }
        Ok(())
    }

    fn carry_out(&mut self, change: Change, discards: bool) -> Result<()> {
        let is_opening = matches!(change, Change::Open(..) | Change::Recover(..));
        // Quitting does this as it closes.
        if is_opening || (discards && !matches!(change, Change::Quit)) {
            let kept = self.keep_as_last();
            self.report(kept);
        }
        match change {
            Change::Quit if self.model.exporter.task.is_some() => self.model.question = Some(Question::Exporting),
            Change::Quit => self.wants_to_quit = true,
            Change::Open(document, path) => {
                self.show_document(*document);
                self.mark_saved(&path);
            }
            Change::Recover(document, path) => self.recover(*document, &path)?,
            Change::OpenMoves(moves, path) => {
                let (folder, watch) = (folder_of(&path), Watch::new(&self.window, path, moves.clone()));
                self.show_moves(PlayerAction::OpenMoves(moves, folder), &[Part::Setup, Part::Moves]);
                self.model.mark_held(&self.model.parts_in_moves());
                self.model.watch = Some(watch);
            }
            Change::Reload(moves) => {
                self.tell_player(PlayerAction::ReloadMoves(moves));
                self.model.mark_held(&self.model.parts_in_moves());
            }
            Change::PasteMoves(moves) => {
                self.pasted.clone_from(&moves);
                self.show_moves(PlayerAction::Paste(moves), &[]);
            }
            Change::OpenLink(link) => {
                self.model.banner = None;
                self.show_moves(PlayerAction::OpenLink(link), &[Part::Setup, Part::Moves, Part::Title]);
            }
        }
        self.note_change();
        Ok(())
    }

    /// `held` are the parts that their source still has.
    fn show_moves(&mut self, action: PlayerAction, held: &[Part]) {
        self.give_player(action);
        self.model.mark_held(held);
        self.model.tab = Tab::Player;
        self.model.watch = None;
    }

    fn show_document(&mut self, Document { work, painting }: Document) {
        self.model.tab = if work.step.is_some() || !work.editor.moves.trim().is_empty() {
            Tab::Player
        } else if painting.is_touched() && !work.history.can_undo() {
            Tab::Paint
        } else {
            Tab::Puzzle
        };
        self.give_player(PlayerAction::Restore(work.into()));
        self.model.painting = painting;
        self.model.watch = None;
    }

    fn recover(&mut self, document: Document, path: &Path) -> Result<()> {
        self.show_document(document);
        self.model.baseline = Baseline::default();
        self.model.file = None;
        self.copy_work()?;
        self.recovery.adopt(path)?;
        self.model.leftover = self.recovery.newest_leftover();
        Ok(())
    }

    /// Offers work that was never saved: a leftover, or the last that was given up.
    pub(super) fn propose_recovery(&mut self, path: &Path) -> Result<()> {
        let document = saved::open(path, self.model.player.look())?;
        self.propose(Change::Recover(document.into(), path.to_owned()))
    }

    pub(super) fn give_up_leftover(&mut self) -> Result<()> {
        if let Some(leftover) = self.model.leftover.take() {
            self.recovery.give_up(&leftover.path)?;
        }
        self.model.leftover = self.recovery.newest_leftover();
        self.model.last_work = self.recovery.last_work();
        Ok(())
    }

    pub(super) fn save(&mut self, path: &Path) -> Result<()> {
        saved::save(path, &self.model.player.work(), &self.model.painting)?;
        self.mark_saved(path);
        self.show_notice(Notice::News(format!("Saved {}", path.display())));
        Ok(())
    }

    pub(super) fn save_lesson(&mut self) -> Result<()> {
        match self.model.watch.as_ref().map(|watch| watch.path().to_owned()) {
            Some(path) => return self.save_moves(&path),
            None => self.ask_for_file(FileAction::SaveMoves, None),
        }
        Ok(())
    }

    /// As a lesson file, which holds nothing else.
    pub(super) fn save_moves(&mut self, path: &Path) -> Result<()> {
        let moves = self.model.player.editor().moves.clone();
        // An editor may have saved the followed file since its text was last taken.
        let is_followed = self.model.watch.as_ref().is_some_and(|watch| watch.path() == path);
        let theirs = if is_followed { input::read_text(path, limits::NOTATION_BYTES).ok() } else { None };
        let kept = theirs.filter(|text| text != self.model.baseline.text(Part::Moves) && *text != moves);
        let kept = kept.map(|text| (output::free_name(path, "old"), text));
        if let Some((other, text)) = &kept {
            output::write(other, text.as_bytes())?;
        }
        output::write(path, moves.as_bytes())?;
        self.model.mark_held(&self.model.parts_in_moves());
        if !is_followed {
            self.give_player(PlayerAction::SetFolder(folder_of(path)));
        }
        self.model.watch = Some(Watch::new(&self.window, path.to_owned(), moves));
        let rest: Vec<_> = self.model.unsaved().into_iter().map(Part::name).collect();
        let but = if rest.is_empty() { String::new() } else { format!(", but not {}", rest.join(" or ")) };
        let saved = format!("Saved the moves to {}{but}", path.display());
        self.show_notice(match kept {
            Some((other, _)) => {
                Notice::Problem(format!("{saved}. It had changed, and that text is kept as {}", other.display()))
            }
            None => Notice::News(saved),
        });
        Ok(())
    }

    fn mark_saved(&mut self, path: &Path) {
        self.model.baseline = Baseline::of(&self.model.player, &self.model.painting);
        self.model.file = Some(path.to_owned());
        self.recovery.forget();
    }

    fn work_as_text(&self) -> Result<String> {
        saved::write(&self.model.player.work(), &self.model.painting)
    }

    fn has_work(&self) -> bool {
        let Model { baseline, player, painting, .. } = &self.model;
        baseline.is_behind(player, painting)
    }

    fn keep_as_last(&mut self) -> Result<()> {
        if self.has_work() {
            self.recovery.keep_as_last(&self.work_as_text()?)?;
            self.model.last_work = self.recovery.last_work();
        }
        Ok(())
    }

    /// The work may have changed.
    pub(super) fn note_change(&mut self) {
        self.copy_due.get_or_insert(self.model.now + COPY_DELAY);
    }

    /// Brings the copy for recovery up to date, if it is time to.
    pub(super) fn copy_work_when_due(&mut self) {
        let Some(due) = self.copy_due else { return };
        if self.model.now < due {
            return self.window.request_repaint_after(Duration::from_secs_f64(due - self.model.now));
        }
        self.copy_due = None;
        let copied = self.copy_work();
        // Said once, or it would come back at every key.
        if std::mem::replace(&mut self.copies_work, copied.is_ok()) {
            self.report(copied);
        }
    }

    fn copy_work(&mut self) -> Result<()> {
        if !self.has_work() {
            self.recovery.forget();
            return Ok(());
        }
        self.recovery.keep(&self.window, self.work_as_text()?)
    }

    /// The last thing that a window does, however it ends. Returns whether unsaved work is left
    /// for the next one to offer, as it is when the user could not be asked.
    pub(super) fn close(&mut self) -> bool {
        if !self.wants_to_quit && !self.model.unsaved().is_empty() {
            return self.copy_work().and_then(|()| self.recovery.wait()).is_ok();
        }
        // Nobody is left to tell, and the copy then stays.
        if self.keep_as_last().is_ok() {
            self.recovery.forget();
        }
        false
    }
}
