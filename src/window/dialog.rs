//! Asking for a file, and using it.

use std::path::Path;

use jiff::tz::TimeZone;

use super::action::FileAction;
use super::app::App;
use super::model::{Dialog, Model};
use super::paths::{check_plain, suggested, typed_path};
use super::unsaved::Change;
use super::watch::Watch;
use super::{cstimer, saved};
use crate::files::{input, output};
use crate::player::Notice;
use crate::{Error, Result, limits};

impl App {
    /// `then` is proposed once the file has been used.
    pub(super) fn ask_for_file(&mut self, action: FileAction, then: Option<Change>) {
        let [.., name] = action.words();
        let own = match action {
            FileAction::SavePuzzle | FileAction::OpenPuzzle => self.model.file.as_deref(),
            FileAction::SaveMoves => self.model.watch.as_ref().map(Watch::path),
            _ => None,
        };
        let path = match own {
            Some(path) => path.display().to_string(),
            None if action.writes() => suggested(name),
            None => name.to_owned(),
        };
        self.model.question = None;
        self.model.dialog = Some(Dialog { action, path, problem: None, then });
        self.panels.wants_dialog_focused = true;
    }

    /// The dialog stays open for as long as its file cannot be used.
    pub(super) fn confirm_dialog(&mut self) -> Result<()> {
        let Some(dialog) = self.model.dialog.take() else { return Ok(()) };
        if let Err(error) = typed_path(&dialog.path).and_then(|path| self.use_file(dialog.action, &path)) {
            self.model.dialog = Some(Dialog { problem: Some(error.to_string()), ..dialog });
            self.panels.wants_dialog_focused = true;
            return Ok(());
        }
        dialog.then.map_or(Ok(()), |change| self.propose(change))
    }

    fn use_file(&mut self, action: FileAction, path: &Path) -> Result<()> {
        check_plain(path)?;
        let Model { preferences, practice, player, .. } = &mut self.model;
        match action {
            FileAction::OpenPuzzle => {
                let document = saved::open(path, player.look())?;
                self.propose(Change::Open(document.into(), path.to_owned()))
            }
            FileAction::SavePuzzle => self.save(path),
            FileAction::OpenMoves => {
                self.propose(Change::OpenMoves(input::read_text(path, limits::NOTATION_BYTES)?, path.to_owned()))
            }
            FileAction::SaveMoves => self.save_moves(path),
            FileAction::DrawScrambles => {
                input::open(path)?;
                preferences.scrambles = Some(std::path::absolute(path).map_err(Error::io("find", path))?);
                preferences.drill = None;
                practice.restart(preferences.plan())
            }
            FileAction::ExportTimes => {
                practice.refresh()?;
                output::write(path, &cstimer::csv(&practice.attempts(), &TimeZone::system())?)?;
                self.show_notice(Notice::News(format!("Exported {}", path.display())));
                Ok(())
            }
            FileAction::ImportTimes => {
                let import = cstimer::read(path, preferences.event, &TimeZone::system())?;
                let news = import.add_to(&mut practice.times)?;
                if let Some((event, session)) = import.largest_session() {
                    (preferences.event, preferences.session, preferences.drill) = (event, session, None);
                }
                practice.refresh()?;
                self.show_notice(Notice::News(news));
                Ok(())
            }
        }
    }
}
