//! `cubereel alg`.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use serde_json::json;

use super::console::Console;
use super::flags::AS_FLAGS;
use super::play::{self, PlayArgs};
use crate::Result;
use crate::error::invalid;
use crate::play::Ending;
use crate::puzzle::cube::Lowercase;
use crate::puzzle::{Metrics, Puzzle, Rewrite, Turn, spell_like};

/// Each flag that rewrites the moves, with the name of any value that it takes, and its help.
const REWRITES: [(&str, Option<&str>, &str); 5] = [
    ("invert", None, "The moves that undo them"),
    ("mirror", Some("M|E|S"), "Their mirror image in this slice; M swaps left and right"),
    ("rotate", Some("MOVES"), "The moves that do the same once these rotations, such as y2, have been made"),
    ("no-rotations", None, "The moves that do the same without rotations"),
    ("simplify", None, "Merge and cancel moves"),
];

#[derive(Args)]
pub(super) struct AlgArgs {
    #[command(flatten)]
    rewrites: RewriteFlags,
    /// Add how many moves they are: HTM, QTM, STM and ETM
    #[arg(long)]
    count: bool,
    /// Print one JSON object, with the counts
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    play: PlayArgs,
}

/// Those that were given, in their order, with their values.
struct RewriteFlags(Vec<(&'static str, String)>);

impl AlgArgs {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let resolved = play::resolve(&self.play.recipe(console)?, console)?.last_scene();
        let (options, puzzle) = (&resolved.options, resolved.options.start.puzzle());
        if options.ending != Ending::None || (resolved.recipe.play.source().is_none() && options.seed.is_none()) {
            return Err(invalid!(
                "alg rewrites the moves that are given: use --alg, --alg-file or --url, without --solve"
            ));
        }
        console.warn(options.warnings.iter().chain(&options.moves.doubts(options.lowercase == Lowercase::Slice)));
        let turns = Turn::all_of(&options.moves, puzzle, options.lowercase);
        let mut turns = turns.map_err(|cause| resolved.blame_moves()(cause.into()))?;
        for (flag, text) in &self.rewrites.0 {
            turns = rewrite_of(flag, text, puzzle).and_then(|it| it.apply(&turns)).map_err(AS_FLAGS.blame(flag))?;
        }
        let (moves, metrics) = (spell_like(&turns, &options.moves), Metrics::of(&turns));
        let Metrics { htm, qtm, stm, etm } = metrics;
        match (self.json, self.count) {
            (true, _) => console.print(json!({ "moves": moves, "htm": htm, "qtm": qtm, "stm": stm, "etm": etm })),
            (false, true) => console.print(format!("{moves} // {metrics}").trim_start()),
            (false, false) => console.print(moves),
        }
    }
}

fn rewrite_of(flag: &str, text: &str, puzzle: Puzzle) -> Result<Rewrite> {
    Ok(match flag {
        "invert" => Rewrite::Invert,
        "mirror" => Rewrite::Mirror(text.parse()?),
        "rotate" => Rewrite::rotating(text, puzzle)?,
        "no-rotations" => Rewrite::NoRotations,
        _ => Rewrite::Simplify,
    })
}

impl Args for RewriteFlags {
    fn augment_args(command: Command) -> Command {
        let flag = |(name, value, help): (&'static str, Option<&'static str>, &'static str)| {
            let flag = Arg::new(name).long(name).help(help).action(ArgAction::Append);
            let flag = flag.help_heading("Rewriting, in the order given");
            // A switch is given an empty value, since only values have places on the line.
            value.map_or(flag.clone().num_args(0).default_missing_value(""), |value| flag.value_name(value))
        };
        command.args(REWRITES.map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for RewriteFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given = Vec::new();
        for (name, ..) in REWRITES {
            let values = matches.get_many::<String>(name).into_iter().flatten().map(|text| (name, text.clone()));
            given.extend(matches.indices_of(name).into_iter().flatten().zip(values));
        }
        given.sort();
        Ok(Self(given.into_iter().map(|(_, flag)| flag).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
