//! The window.

use clap::Args;

use super::console::Console;
use super::look::FilmArgs;
use super::play::PlayArgs;
use crate::Result;
use crate::player::KeyLayout;
use crate::recipe::Scrambling;

#[derive(Args)]
#[command(next_help_heading = "Window")]
pub(super) struct WindowArgs {
    /// Fill the screen; F11 switches
    #[arg(long, conflicts_with = "record")]
    fullscreen: bool,
    /// Which keys turn the puzzle: each move's own letter, or csTimer's [default: letters]
    #[arg(long, value_parser = KeyLayout::NAMES.to_vec(), ignore_case = true, conflicts_with = "record")]
    keys: Option<String>,
    /// Print each turn as it completes, one a line
    #[arg(long, conflicts_with = "record")]
    print_moves: bool,
}

impl WindowArgs {
    #[cfg(not(feature = "window"))]
    pub(super) fn run(self, play: PlayArgs, _: &FilmArgs, console: &Console) -> Result<()> {
        play.recipe(console)?.resolve(Scrambling::Later)?;
        Err(crate::Error::Environment("this build has no window; use --record PATH".into()))
    }

    #[cfg(feature = "window")]
    pub(super) fn run(self, play: PlayArgs, args: &FilmArgs, console: &Console) -> Result<()> {
        use crate::files::folders::Folders;
        use crate::play::Ending;
        use crate::player::Demo;
        use crate::window::{self, Launch, SettingsFile};

        let folders = Folders::of_user();
        let (settings, mut preferences, saved_look) = SettingsFile::open(&folders);
        console.warn(&settings.complaint);
        let mut recipe = args.added_to(play.recipe(console)?)?;
        if let Some(path) = &play.alg_file {
            recipe.folder = window::folder_of(path);
        }
        if recipe.play.source().is_none() {
            recipe.play.puzzle.get_or_insert(preferences.puzzle);
        }
        if recipe.play.solve.is_some_and(Ending::is_lesson) {
            recipe.suggest("captions", "on")?;
        }
        preferences.keys = self.keys.map_or(Ok(preferences.keys), |keys| keys.parse())?;
        preferences.method = recipe.play.solve.filter(|&method| method != Ending::None).unwrap_or(preferences.method);
        let film = recipe.resolve(Scrambling::Later)?.film(saved_look)?;
        console.warn(film.warnings());
        let launch = Launch {
            size: args.look.has("size").then(|| film.look().size),
            film,
            preferences,
            settings,
            folders,
            moves_file: play.alg_file.clone().filter(|path| path.is_file() && !crate::files::input::is_stdin(path)),
            fullscreen: self.fullscreen,
            demo: Demo {
                scramble: recipe.play.scramble_kind().1,
                seed: recipe.play.seed,
                ending: recipe.play.solve.unwrap_or(Ending::Reverse),
            },
        };
        let on_turn = &mut |turn| if self.print_moves { console.print(turn) } else { Ok(()) };
        let frame_rate = window::run(launch, on_turn, |wake| console.interrupt_and(wake))?;
        if std::env::var_os("CUBEREEL_FRAME_RATE").is_some() {
            console.note(format_args!("{frame_rate:.1} frames/s while turning"));
        }
        Ok(())
    }
}
