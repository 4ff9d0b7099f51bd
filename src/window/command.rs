//! The command line that makes the same export.

use super::export::{ExportKind, ExportRequest};
use crate::Result;
use crate::diagram::Projection;
use crate::error::invalid;
use crate::recipe::{describe, is_switch, names_files};

/// Linux takes no longer argument than this.
const LONGEST_WORD: usize = 128 << 10;

#[derive(Default)]
struct Words(Vec<String>);

impl Words {
    fn flag(&mut self, name: &str, value: impl ToString) {
        let value = value.to_string();
        if value.starts_with('-') {
            self.0.push(format!("--{name}={value}"));
        } else {
            self.0.extend([format!("--{name}"), value]);
        }
    }

    fn flag_unless<T: PartialEq + ToString>(&mut self, name: &str, value: T, usual: T) {
        if value != usual {
            self.flag(name, value);
        }
    }

    fn flag_if_any(&mut self, name: &str, value: Option<impl ToString>) {
        if let Some(value) = value {
            self.flag(name, value);
        }
    }

    fn switch(&mut self, name: &str, is_on: bool) {
        if is_on {
            self.0.push(format!("--{name}"));
        }
    }
}

impl ExportRequest {
    /// Quoted for a POSIX shell. It names only what differs from the defaults.
    pub(super) fn command(&self) -> Result<String> {
        let mut words = Words(vec!["cubereel".into()]);
        if matches!(self.kind, ExportKind::Picture(..)) {
            words.0.push("image".into());
        }
        if self.moves_file.is_none() && names_files(self.film.script().options()) {
            return Err(invalid!("this lesson names files in its own folder, so save it first"));
        }
        for (name, text) in describe(&self.film, self.defaults.clone()) {
            match (is_switch(name), text.as_str()) {
                _ if let ("alg", Some(file)) = (name, &self.moves_file) => words.flag("alg-file", file.display()),
                (true, "on") => words.switch(name, true),
                (true, _) => words.switch(&format!("no-{name}"), true),
                (false, _) => words.flag(name, text),
            }
        }
        match self.kind {
            ExportKind::Picture(picture, time) => {
                words.flag_unless("at", time.seconds(), self.film.subject_time().seconds());
                words.flag_unless("view", picture.projection, Projection::default());
                words.switch("arrows", picture.arrows);
                words.flag("output", self.path.display());
            }
            ExportKind::Recording => {
                words.flag_if_any("subtitles", self.options.subtitles.as_ref().map(|path| path.display()));
                words.flag("record", self.path.display());
            }
        }
        if words.0.iter().any(|word| word.len() >= LONGEST_WORD) {
            return Err(invalid!("these moves are too long for a command line; put them in a file for --alg-file"));
        }
        shlex::try_join(words.0.iter().map(String::as_str))
            .map_err(|cause| invalid!("no command can hold this: {cause}"))
    }
}
