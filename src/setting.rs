//! Tables of settings. Flags, attributes, manifests, saved settings and "copy as command" all follow from them.

use std::fmt::Display;
use std::path::Path;
use std::time::Duration;

use crate::error::invalid;
use crate::{Error, Result};

/// One row of a table: a field of `T`, with its name and how it is read and written as text.
pub(crate) struct Setting<T> {
    pub name: &'static str,
    pub takes: Takes,
    pub help: &'static str,
    /// What it is listed under, where that is not the table's own heading.
    pub heading: Option<&'static str>,
    /// It is a matter of taste and not of one lesson, so the window remembers it.
    pub is_remembered: bool,
    pub field: Field<T>,
}

/// What follows a setting's name.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Takes {
    /// `on` or `off`; as a flag, nothing.
    Switch,
    /// A value, which help calls by this name.
    Value(&'static str),
    /// The same, where the value may begin with a hyphen.
    AnyText(&'static str),
    /// The same, where it may name a file. The function gives it as a file in that folder means it.
    File(&'static str, fn(&str, &Path) -> String),
    /// The same, where it is one of a few words.
    Choice(&'static str, fn() -> Vec<&'static str>),
}

pub(crate) struct Field<T> {
    /// None while it has no value.
    pub get: fn(&T) -> Option<String>,
    pub set: fn(&mut T, &str) -> Result<()>,
    /// Gives the first the value of the second.
    pub copy: fn(&mut T, &T),
}

/// A [`Field`] from its name, a function that reads it and one that writes it.
macro_rules! field {
    ($name:ident, $read:expr, $write:expr) => {
        $crate::setting::Field::<Self> {
            get: |owner| $write(&owner.$name),
            set: |owner, text| {
                owner.$name = $read(text)?.into();
                Ok(())
            },
            copy: |owner, other| owner.$name.clone_from(&other.$name),
        }
    };
}
pub(crate) use field;

impl<T> Setting<T> {
    pub(crate) const fn new(name: &'static str, takes: Takes, field: Field<T>, help: &'static str) -> Self {
        Self { name, takes, help, heading: None, is_remembered: false, field }
    }

    pub(crate) const fn under(self, heading: &'static str) -> Self {
        Self { heading: Some(heading), ..self }
    }

    pub(crate) const fn remembered(self) -> Self {
        Self { is_remembered: true, ..self }
    }
}

/// What a reader is told of a setting, whichever table it is in.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page reads all of it"))]
pub(crate) struct Listing {
    pub name: &'static str,
    pub takes: Takes,
    pub help: &'static str,
    pub heading: &'static str,
}

impl<T: Settings> Setting<T> {
    pub(crate) fn listing(&self) -> Listing {
        Listing { name: self.name, takes: self.takes, help: self.help, heading: self.heading.unwrap_or(T::HEADING) }
    }
}

/// A type whose fields are the rows of a table.
pub(crate) trait Settings: Default + 'static {
    const HEADING: &'static str;
    const TABLE: &'static [Setting<Self>];

    fn row(name: &str) -> Result<&'static Setting<Self>> {
        let found = Self::TABLE.iter().find(|setting| setting.name == name);
        found.ok_or_else(|| invalid!("{name:?} is not a setting"))
    }

    fn set(&mut self, name: &str, text: &str) -> Result<()> {
        (Self::row(name)?.field.set)(self, text)
    }

    /// Every setting that has a value, as [`set`](Self::set) takes it.
    fn settings(&self) -> Vec<(&'static str, String)> {
        Self::TABLE.iter().filter_map(|setting| Some((setting.name, (setting.field.get)(self)?))).collect()
    }

    /// Takes the values that `other` has for those of `names` that are in its table.
    fn copy_from(&mut self, other: &Self, names: &[&str]) {
        for row in Self::TABLE.iter().filter(|row| names.contains(&row.name)) {
            (row.field.copy)(self, other);
        }
    }

    /// Takes those of `others` that its table has, where it still has the default.
    fn take_where_unchanged(&mut self, others: &[(&str, &str)]) {
        for (name, text) in others {
            if Self::row(name).is_ok_and(|row| (row.field.get)(self) == (row.field.get)(&Self::default())) {
                // They stand in the code, and the tests read them.
                let _ = self.set(name, text);
            }
        }
    }

    /// The settings in which it differs from `usual`.
    fn changes_from(&self, usual: &Self) -> Vec<(&'static str, String)> {
        let usual = usual.settings();
        self.settings().into_iter().filter(|setting| !usual.contains(setting)).collect()
    }
}

/// The settings in which one value differs from another, to be changed likewise in a third.
#[derive(Clone, Debug, Default)]
pub(crate) struct Differences<T> {
    source: T,
    names: Vec<&'static str>,
}

impl<T: Settings> Differences<T> {
    pub(crate) fn between(usual: &T, source: T) -> Self {
        let differing = T::TABLE.iter().filter(|row| (row.field.get)(usual) != (row.field.get)(&source));
        Self { names: differing.map(|row| row.name).collect(), source }
    }

    pub(crate) fn applied_to(&self, mut settings: T) -> T {
        settings.copy_from(&self.source, &self.names);
        settings
    }
}

pub(crate) fn write(value: &impl Display) -> Option<String> {
    Some(value.to_string())
}

pub(crate) fn write_given(value: &Option<impl Display>) -> Option<String> {
    value.as_ref().map(ToString::to_string)
}

pub(crate) fn write_switch(is_on: &bool) -> Option<String> {
    Some(if *is_on { "on" } else { "off" }.to_owned())
}

pub(crate) fn write_seconds(length: &Duration) -> Option<String> {
    Some(length.as_secs_f64().to_string())
}

/// How a message names a setting to its reader: the command line's `--matte` is a program's `` `matte` ``.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wording(pub fn(&str) -> String);

impl Default for Wording {
    fn default() -> Self {
        Self(|name| format!("`{name}`"))
    }
}

impl Wording {
    pub(crate) fn of(self, setting: &str) -> String {
        self.0(setting)
    }

    /// For `map_err`: says which setting had the bad input.
    pub(crate) fn blame(self, setting: &str) -> impl FnOnce(Error) -> Error {
        move |error| error.within(self.of(setting))
    }
}
