//! `cubereel state`.

use clap::{Args, ValueEnum};
use serde_json::{Map, Value, json};

use super::console::Console;
use super::look::FilmArgs;
use super::play::{PlayArgs, Scrambling};
use crate::Result;
use crate::diagram::text_net;
use crate::look::Look;
use crate::puzzle::cube::{Cube, Face};

/// Rises when a field of the JSON changes its meaning.
const JSON_FORMAT: u32 = 1;

#[derive(Args)]
pub(super) struct StateArgs {
    /// How the state is printed
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: StateFormat,
    #[command(flatten)]
    play: PlayArgs,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum StateFormat {
    /// One line: the stickers of U, R, F, D, L and B
    #[default]
    Facelets,
    /// The unfolded cube, coloured on a terminal
    Net,
    /// One object
    Json,
}

impl StateArgs {
    pub fn run(self, console: &Console) -> Result<()> {
        let request = self.play.request(Scrambling::WhenAsked, console)?;
        // A link's look is no reason to refuse its state.
        let scheme = request.look(&FilmArgs::default(), Look::default()).unwrap_or_default().scheme;
        let play = request.play()?;
        console.warn(play.warnings());
        let cube = play.subject();
        match self.format {
            StateFormat::Facelets => console.print(cube),
            StateFormat::Net => console.print(text_net(&cube, Console::shows_colour().then_some(scheme))),
            StateFormat::Json => console.print(describe(&cube, play.options().seed)),
        }
    }
}

fn describe(cube: &Cube, seed: Option<u64>) -> Value {
    let (facelets, n) = (cube.to_string(), cube.size().get());
    let rows = |face: Face| (0..n).map(|row| &facelets[(face as usize * n + row) * n..][..n]).collect();
    let faces: Map<String, Value> = Face::ALL.into_iter().map(|face| (face.to_string(), rows(face))).collect();
    json!({
        "format": JSON_FORMAT,
        "puzzle": cube.size().to_string(),
        "facelets": facelets,
        "faces": faces,
        "solved": cube.is_solved(),
        "solvable": cube.check_solvable().is_ok(),
        "seed": seed,
    })
}
