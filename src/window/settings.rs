//! What the window remembers from one run to the next, and where.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::practice::Plan;
use super::stored;
use crate::error::invalid;
use crate::files::folders::Folders;
use crate::files::{input, output};
use crate::look::Look;
use crate::method::Selection;
use crate::play::Ending;
use crate::player::KeyLayout;
use crate::puzzle::Puzzle;
use crate::scramble::AnyEvent;
use crate::setting::Settings;
use crate::{Result, limits, value};

const FORMAT: u32 = 1;
pub(super) const SPEEDS: RangeInclusive<f32> = 0.1..=10.0;

/// Settings by name. An empty value stands for the default.
type Values = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Preferences {
    pub puzzle: Puzzle,
    /// How much faster than its timing everything moves.
    pub speed: f32,
    pub keys: KeyLayout,
    /// The left button turns the view even on a sticker.
    pub always_orbit: bool,
    /// The view turns about any axis, and not only so that the floor stays level.
    pub trackball: bool,
    pub net: bool,
    pub method: Ending,
    pub event: AnyEvent,
    /// The file that practice scrambles are drawn from.
    pub scrambles: Option<PathBuf>,
    /// The cases that are drilled instead.
    pub drill: Option<Selection>,
    /// Where whole solves are kept; empty for the main session.
    pub session: String,
    pub inspection: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            puzzle: Puzzle::default(),
            speed: 1.0,
            keys: KeyLayout::default(),
            always_orbit: false,
            trackball: false,
            net: false,
            method: Ending::Reverse,
            event: AnyEvent::default(),
            scrambles: None,
            drill: None,
            session: String::new(),
            inspection: false,
        }
    }
}

impl Preferences {
    /// Whether an attempt begins with inspection.
    pub(super) fn inspects(&self) -> bool {
        self.inspection && self.event.has_inspection() && self.drill.is_none()
    }

    /// What is practised, and so which times are shown.
    pub(super) fn plan(&self) -> Plan {
        match &self.drill {
            Some(drill) => Plan::drill(drill.clone()),
            None => {
                Plan { event: self.event, session: self.session.clone(), file: self.scrambles.clone(), drill: None }
            }
        }
    }

    /// Names that it does not know may be a later version's, and are passed over.
    fn set(&mut self, look: &mut Look, name: &str, text: &str) -> Result<()> {
        match name {
            _ if text.is_empty() => {}
            "puzzle" => self.puzzle = text.parse()?,
            "speed" => self.speed = value::number(text, "speed", SPEEDS)?,
            "keys" => self.keys = text.parse()?,
            "always-orbit" => self.always_orbit = value::switch(text)?,
            "trackball" => self.trackball = value::switch(text)?,
            "net" => self.net = value::switch(text)?,
            "method" => self.method = text.parse()?,
            "event" => self.event = text.parse()?,
            "scrambles" => self.scrambles = Some(text.into()),
            "drill" => self.drill = Some(text.parse()?),
            "session" => self.session = text.into(),
            "inspection" => self.inspection = value::switch(text)?,
            _ if Look::row(name).is_ok_and(|setting| setting.is_remembered) => look.set(name, text)?,
            _ => {}
        }
        Ok(())
    }

    fn values(&self, look: &Look) -> Values {
        let switch = |on: bool| if on { "on" } else { "off" }.to_owned();
        let own = [
            ("puzzle", self.puzzle.to_string()),
            ("speed", self.speed.to_string()),
            ("keys", self.keys.to_string()),
            ("always-orbit", switch(self.always_orbit)),
            ("trackball", switch(self.trackball)),
            ("net", switch(self.net)),
            ("method", self.method.to_string()),
            ("event", self.event.to_string()),
            ("scrambles", self.scrambles.as_ref().map(|path| path.display().to_string()).unwrap_or_default()),
            ("drill", self.drill.as_ref().map(Selection::to_string).unwrap_or_default()),
            ("session", self.session.clone()),
            ("inspection", switch(self.inspection)),
        ];
        // Colours for another puzzle's faces must not take the place of the cube's.
        let suits_cubes = look.scheme.fitted_to(Puzzle::default()).is_ok();
        let remembered =
            Look::TABLE.iter().filter(|setting| setting.is_remembered && (suits_cubes || setting.name != "colors"));
        let of_look = remembered.map(|setting| (setting.name, (setting.field.get)(look).unwrap_or_default()));
        own.into_iter().chain(of_look).map(|(name, text)| (name.to_owned(), text)).collect()
    }
}

#[derive(Deserialize, Serialize)]
struct Stored {
    format: u32,
    settings: Values,
}

/// Holds only what the user changed in a window, so a flag never becomes a setting.
#[derive(Debug, Default)]
pub(crate) struct SettingsFile {
    /// None once it has proved damaged or unwritable.
    path: Option<PathBuf>,
    /// The values that need no saving.
    known: Values,
    /// Why the file was not used.
    pub complaint: Option<String>,
}

impl SettingsFile {
    /// A damaged file gives the defaults and a complaint.
    pub(crate) fn open(folders: &Folders) -> (Self, Preferences, Look) {
        let path = folders.config.as_ref().map(|folder| folder.join("settings.json"));
        match path.as_deref().map(read).transpose() {
            Ok(found) => {
                let (_, preferences, look) = found.unwrap_or_default();
                (Self { path, ..Self::default() }, preferences, look)
            }
            Err(cause) => {
                let complaint = format!(
                    "{cause}. The file is kept as it is, and no setting is saved until it is mended or removed"
                );
                (Self { complaint: Some(complaint), ..Self::default() }, Preferences::default(), Look::default())
            }
        }
    }

    /// Takes these values as given, by a flag, a link or a file, rather than chosen.
    pub(super) fn pass_over(&mut self, preferences: &Preferences, look: &Look) {
        self.known = preferences.values(look);
    }

    /// Saves what has changed, on top of what other windows have saved meanwhile.
    pub(super) fn keep(&mut self, preferences: &Preferences, look: &Look) -> Result<()> {
        let values = preferences.values(look);
        if values == self.known {
            return Ok(());
        }
        let Some(path) = self.path.take() else { return Ok(()) };
        let (mut settings, ..) = read(&path)?;
        settings.extend(values.clone().into_iter().filter(|(name, text)| self.known.get(name) != Some(text)));
        settings.retain(|_, text| !text.is_empty());
        output::write(&path, stored::to_json(&Stored { format: FORMAT, settings })?.as_bytes())?;
        self.path = Some(path);
        self.known = values;
        Ok(())
    }
}

fn read(path: &Path) -> Result<(Values, Preferences, Look)> {
    if !path.metadata().is_ok_and(|file| file.len() > 0) {
        return Ok(Default::default());
    }
    let text = input::read_text(path, limits::SAVED_BYTES)?;
    let Stored { settings, .. } = stored::parse(&text, "a file of settings", FORMAT).map_err(input::in_file(path))?;
    let (mut preferences, mut look) = <(Preferences, Look)>::default();
    for (name, text) in &settings {
        preferences.set(&mut look, name, text).map_err(|cause| invalid!("{}: {name}: {cause}", path.display()))?;
    }
    Ok((settings, preferences, look))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::look::Style;

    const FIXTURE: &str = include_str!("../../tests/fixtures/window/settings-1.json");

    fn holding(text: &str) -> (tempfile::TempDir, Folders, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.json");
        std::fs::write(&path, text).unwrap();
        let folders = Folders { config: Some(folder.path().into()), data: None };
        (folder, folders, path)
    }

    #[test]
    fn format_1_is_read_as_editors_save_it() {
        for text in [FIXTURE.to_owned(), format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n"))] {
            let (_folder, folders, _) = holding(&text);
            let (file, preferences, look) = SettingsFile::open(&folders);
            assert_eq!(file.complaint, None);
            assert_eq!(
                (preferences.speed, preferences.keys, preferences.puzzle.layer_count()),
                (2.5, KeyLayout::CsTimer, 4)
            );
            assert_eq!((look.style, look.scheme.to_string()), (Style::Stickerless, "japanese".into()));
        }
    }

    #[test]
    fn two_windows_keep_each_others_changes_and_no_flags() {
        let (_folder, folders, _) = holding(FIXTURE);
        let [(mut first, mut faster, mut flagged), (mut second, unchanged, mut hinted)] =
            [(); 2].map(|()| SettingsFile::open(&folders));
        flagged.style = Style::Flat;
        first.pass_over(&faster, &flagged);
        second.pass_over(&unchanged, &hinted);
        faster.speed = 4.0;
        hinted.hint_stickers = true;
        first.keep(&faster, &flagged).unwrap();
        second.keep(&unchanged, &hinted).unwrap();
        let (_, preferences, look) = SettingsFile::open(&folders);
        assert_eq!((preferences.speed, look.hint_stickers, look.style), (4.0, true, Style::Stickerless));
    }

    #[test]
    fn a_damaged_file_is_reported_and_never_overwritten() {
        for damaged in [&FIXTURE[..40], &FIXTURE.replace("2.5", "fast"), &FIXTURE.replace(": 1,", ": 2,")] {
            let (_folder, folders, path) = holding(damaged);
            let (mut file, preferences, look) = SettingsFile::open(&folders);
            assert!(file.complaint.as_ref().unwrap().contains("settings.json"));
            file.keep(&Preferences { net: true, ..preferences }, &look).unwrap();
            assert_eq!(std::fs::read_to_string(path).unwrap(), damaged);
        }
    }
}
