//! Flags from a table of settings.

use std::marker::PhantomData;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::Result;
use crate::files::disk_media;
use crate::recipe::Recipe;
use crate::setting::{Setting, Settings, Takes, Wording};

/// Messages name a setting by its flag.
pub(super) const AS_FLAGS: Wording = Wording(|name| format!("--{name}"));

/// A recipe that is to be given flags, and reads this machine's files.
pub(super) fn blank_recipe() -> Recipe {
    let mut recipe = Recipe::worded(AS_FLAGS);
    recipe.media = disk_media();
    recipe
}

const SHORT_NAMES: [(&str, char); 2] = [("puzzle", 'p'), ("alg", 'a')];
const OTHER_NAMES: [(&str, &str); 3] = [("colors", "colours"), ("text-color", "text-colour"), ("analyze", "analyse")];

/// The flags of `T`'s table that were given, with their values.
#[derive(Clone, Default)]
pub(super) struct Flags<T> {
    given: Vec<(&'static str, String)>,
    table: PhantomData<T>,
}

impl<T: Settings> Flags<T> {
    pub(super) fn has(&self, name: &str) -> bool {
        self.given.iter().any(|(given, _)| *given == name)
    }

    pub(super) fn add_to(&self, recipe: &mut Recipe) -> Result<()> {
        for (name, text) in &self.given {
            recipe.set(name, text)?;
        }
        Ok(())
    }
}

fn flag<T: Settings>(setting: &Setting<T>) -> Arg {
    let name = setting.name;
    let flag = Arg::new(name)
        .long(name)
        .short(SHORT_NAMES.iter().find(|(long, _)| *long == name).map(|&(_, short)| short))
        .aliases(OTHER_NAMES.iter().filter(|(long, _)| *long == name).map(|&(_, other)| other))
        .help(setting.help)
        .help_heading(setting.heading.unwrap_or(T::HEADING));
    match setting.takes {
        Takes::Switch => flag.action(ArgAction::SetTrue),
        Takes::Choice(value_name, words) => {
            flag.value_name(value_name).value_parser(PossibleValuesParser::new(words())).ignore_case(true)
        }
        Takes::Value(value_name) | Takes::File(value_name, _) => {
            flag.value_name(value_name).allow_negative_numbers(true)
        }
        Takes::AnyText(value_name) => flag.value_name(value_name).allow_hyphen_values(true),
    }
}

/// `--no-captions` undoes what a lesson file or a method has switched on.
fn negation<T>(setting: &Setting<T>) -> Option<Arg> {
    // Clap keeps its names for as long as the program runs.
    let name: &'static str = matches!(setting.takes, Takes::Switch).then(|| format!("no-{}", setting.name))?.leak();
    Some(Arg::new(name).long(name).action(ArgAction::SetTrue).overrides_with(setting.name).hide(true))
}

impl<T: Settings> Args for Flags<T> {
    fn augment_args(command: Command) -> Command {
        command.args(T::TABLE.iter().map(flag)).args(T::TABLE.iter().filter_map(negation))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: Settings> FromArgMatches for Flags<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given = Vec::new();
        for setting in T::TABLE {
            let text = match setting.takes {
                Takes::Switch if matches.get_flag(&format!("no-{}", setting.name)) => Some("off".to_owned()),
                Takes::Switch => matches.get_flag(setting.name).then(|| "on".to_owned()),
                _ => matches.get_one::<String>(setting.name).cloned(),
            };
            given.extend(text.map(|text| (setting.name, text)));
        }
        Ok(Self { given, table: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
