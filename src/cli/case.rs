//! What `solve` is asked to solve.

use crate::look::Scheme;
use crate::puzzle::{State, Turn, spell};
use crate::solve::Method;

/// A puzzle to solve, and how it came to be so.
pub(super) struct Case {
    pub state: State,
    pub scheme: Scheme,
    /// The stickers that it began with, if they were given.
    pub given: Option<String>,
    pub setup: Vec<Turn>,
}

impl Case {
    /// The `@set` lines with which its lesson plays by itself.
    pub(super) fn lesson_settings(&self, method: Method) -> String {
        let is_in_colours = self.given.as_ref().is_some_and(|letters| letters.contains('W'));
        let own = [
            ("puzzle", Some(self.state.puzzle().to_string())),
            ("state", self.given.clone()),
            ("setup", (!self.setup.is_empty()).then(|| spell(&self.setup))),
            ("colors", (!is_in_colours && self.scheme != Scheme::default()).then(|| self.scheme.to_string())),
            ("captions", Some("on".into())),
        ];
        let of_method = method.info().settings.iter().map(|&(name, text)| (name, Some(text.to_owned())));
        own.into_iter()
            .chain(of_method)
            .filter_map(|(name, text)| Some(format!("// @set {name} {}\n", text?)))
            .collect()
    }
}
