//! `cubereel state`.

use clap::{Args, ValueEnum};
use serde_json::{Map, Value, json};

use super::console::Console;
use super::play::{self, PlayArgs};
use crate::Result;
use crate::diagram::text_net;
use crate::look::Look;
use crate::puzzle::State;
use crate::puzzle::cube::CubeSize;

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
    /// One line: the stickers, face by face
    #[default]
    Facelets,
    /// The unfolded puzzle, coloured on a terminal
    Net,
    /// One object
    Json,
}

impl StateArgs {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let recipe = self.play.recipe(console)?;
        let resolved = play::resolve(&recipe, console)?.last_scene();
        // A link's look is no reason to refuse its state.
        let scheme = resolved.look(Look::default()).unwrap_or_default().scheme;
        let script = resolved.script()?;
        console.warn(script.warnings());
        let state = script.subject();
        match self.format {
            StateFormat::Facelets => console.print(state),
            StateFormat::Net => {
                let colours = Console::shows_colour().then(|| scheme.fitted_to(state.puzzle())).transpose()?;
                console.print(text_net(&state, colours))
            }
            StateFormat::Json => console.print(describe(&state, script.options().seed)),
        }
    }
}

fn describe(state: &State, seed: Option<u64>) -> Value {
    let mut object =
        json!({ "format": JSON_FORMAT, "puzzle": state.puzzle().to_string(), "facelets": state.to_string() });
    match state {
        State::Square1(state) => {
            ["top", "bottom", "middle"]
                .into_iter()
                .zip(state.parts())
                .for_each(|(name, part)| object[name] = part.into());
        }
        State::Clock(state) => {
            ["near", "far"].into_iter().zip(state.sides()).for_each(|(name, side)| object[name] = side.into());
            object["turned_over"] = state.is_turned_over.into();
            object["pins_up"] = state.pins_up().into();
        }
        _ => object["faces"] = faces(state).into(),
    }
    object["solved"] = state.is_solved().into();
    object["solvable"] = state.check_solvable().is_ok().into();
    object["seed"] = seed.into();
    object
}

fn faces(state: &State) -> Map<String, Value> {
    let (puzzle, names) = (state.puzzle(), state.puzzle().face_names());
    let colours: Vec<&str> = puzzle.stickers().map(|place| names[state.colour(place).index()].as_str()).collect();
    // A cube's faces are listed by rows, and those of other puzzles sticker by sticker.
    let item_length = puzzle.cube_size().map_or(1, CubeSize::get);
    let items = |face: &[&str]| face.chunks(item_length).map(<[&str]>::concat).collect::<Value>();
    names.iter().cloned().zip(colours.chunks(colours.len() / names.len()).map(items)).collect()
}
