//! Arguments to library calls; messages; exit codes.

mod alg;
mod analyze;
mod batch;
mod case;
mod compare;
mod console;
mod doctor;
mod flags;
mod image;
mod lines;
mod look;
mod manual;
mod ordered;
mod play;
mod record;
mod report;
mod scramble;
mod solve;
mod state;
mod steps;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::console::Console;
use crate::Result;

const EXAMPLES: &str = "\
Examples:
  cubereel                                   Open the window
  cubereel --record out/                     A scramble and its reversal, as PNG frames
  cubereel -a \"R U R' U R U2 R'\" --case --mask oll --top yellow --captions --record sune.gif
  cubereel --state-file mine.txt --solve beginner --captions --record lesson.mp4
  cubereel --alg-file lesson.txt --preset shorts --voice espeak --subtitles lesson.srt --record lesson.mp4
  cubereel -p 4x4 --seed 7 --solve short --record solve.mp4
  cubereel --alg-file solve.txt --analyze --splits --replay 0.5 --record solve.mp4
  cubereel -p megaminx --record megaminx.gif
  cubereel image -a \"M2 U M2 U2 M2 U M2\" --case --view top --arrows -o h-perm.svg
  cubereel batch --set oll --out oll --pdf oll.pdf
  cubereel scramble -n 5 | cubereel solve --input -

Exit: 0 success, 1 a failure of the surroundings, 2 bad input or usage, 130 Ctrl-C.";

/// A Rubik's cube of any size, or any other WCA puzzle. Play it in a window, or record it without one.
#[derive(Parser)]
#[command(name = "cubereel", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print no notes and no progress
    #[arg(short, long, global = true, display_order = 900)]
    quiet: bool,
    #[arg(long, value_name = "PATH", help = record::help(), allow_hyphen_values = true, help_heading = "Recording")]
    record: Option<PathBuf>,
    #[command(flatten)]
    recording: record::RecordArgs,
    #[command(flatten)]
    window: window::WindowArgs,
    #[command(flatten)]
    film: look::FilmArgs,
    #[command(flatten)]
    play: play::PlayArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Draw one picture, as PNG, JPEG or SVG
    Image(Box<image::ImageArgs>),
    /// Make a sheet to print, with a picture for each step, as HTML or PDF
    Steps(Box<steps::StepsArgs>),
    /// Print the state that the moves lead to
    State(Box<state::StateArgs>),
    /// Print a solution for a state, or for each line of a file
    Solve(Box<solve::SolveArgs>),
    /// Name and measure the stages of a solve
    #[command(alias = "analyse")]
    Analyze(Box<analyze::AnalyzeArgs>),
    /// Invert, mirror, re-hold, simplify or count moves
    Alg(Box<alg::AlgArgs>),
    /// Record two to four solves side by side
    Compare(Box<compare::CompareArgs>),
    /// Print competition scrambles
    Scramble(Box<scramble::ScrambleArgs>),
    /// Make pictures, a page, a PDF and flash cards of a sheet of algorithms or a built-in set, or check one
    Batch(Box<batch::BatchArgs>),
    /// Check the adapters, ffmpeg, voices, fonts, the display and the folders, and say what to install
    Doctor(doctor::DoctorArgs),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
}

/// Help lists these first, in this order.
const COMMON_FLAGS: [&str; 10] =
    ["alg", "alg-file", "record", "puzzle", "setup", "case", "solve", "mask", "captions", "size"];

fn command() -> clap::Command {
    Cli::command().mut_args(|flag| match COMMON_FLAGS.iter().position(|&name| flag.get_long() == Some(name)) {
        Some(place) => flag.help_heading(None).display_order(place),
        None => flag,
    })
}

/// The whole `cubereel` command. It is public only for the binary, and is no part of the library's API.
#[doc(hidden)]
pub fn run_command_line() -> ExitCode {
    let cli = Cli::from_arg_matches(&command().get_matches()).unwrap_or_else(|cause| cause.exit());
    let console = Console::new(cli.quiet);
    console.conclude(cli.run(&console))
}

/// Runs a command that the window has written, as its user would.
#[cfg(all(test, feature = "window"))]
pub(crate) fn run_words(words: Vec<String>) -> Result<()> {
    Cli::try_parse_from(words).map_err(|cause| crate::Error::Invalid(cause.to_string()))?.run(&Console::new(true))
}

impl Cli {
    fn run(self, console: &Console) -> Result<()> {
        match (self.command, self.record) {
            (Some(Command::Image(args)), _) => args.run(console),
            (Some(Command::Steps(args)), _) => args.run(console),
            (Some(Command::State(args)), _) => args.run(console),
            (Some(Command::Solve(args)), _) => args.run(console),
            (Some(Command::Analyze(args)), _) => args.run(console),
            (Some(Command::Alg(args)), _) => args.run(console),
            (Some(Command::Compare(args)), _) => args.run(console),
            (Some(Command::Scramble(args)), _) => args.run(console),
            (Some(Command::Batch(args)), _) => args.run(console),
            (Some(Command::Doctor(args)), _) => args.run(console),
            (Some(Command::Completions { shell }), _) => manual::completions(command(), shell, console),
            (Some(Command::Man), _) => manual::page(command(), console),
            (None, Some(path)) => record::run(&path, &self.play, &self.film, &self.recording, console),
            (None, None) => self.window.run(self.play, &self.film, console),
        }
    }
}
