//! `cubereel image`.

use std::path::PathBuf;
use std::str::FromStr;

use clap::Args;

use super::console::Console;
use super::look::FilmArgs;
use super::play::{self, PlayArgs};
use crate::diagram::{self, Projection};
use crate::error::invalid;
use crate::export::{LazyRenderer, Picture, PictureFormat};
use crate::files::{self, output};
use crate::film::Film;
use crate::timeline::Time;
use crate::{Error, Result, limits, value};

#[derive(Args)]
pub(super) struct ImageArgs {
    /// The file to write: .png, .jpg or .svg
    #[arg(short, long, value_name = "FILE", allow_hyphen_values = true, help_heading = "Picture")]
    output: PathBuf,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    film: FilmArgs,
}

/// The flags of a still picture.
#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Picture")]
pub(super) struct PictureArgs {
    /// The moment to show [default: the end, but the start with --case or --turn-arrows]
    #[arg(long, value_name = "start|end|SECONDS", allow_negative_numbers = true)]
    pub at: Option<At>,
    /// In perspective, unfolded, or from above with the side stickers [default: 3d]
    #[arg(long, value_name = "3d|net|top")]
    pub view: Option<Projection>,
    /// Draw where the pieces of the last layer go
    #[arg(long)]
    pub arrows: bool,
}

#[derive(Clone, Copy)]
pub(super) enum At {
    Time(Time),
    End,
}

impl FromStr for At {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        value::choose(text, "", &[("start", Self::Time(Time::ZERO)), ("end", Self::End)])
            .or_else(|_| value::seconds(text).map(|seconds| Self::Time(seconds.into())))
            .map_err(|_| invalid!("a moment is start, end or seconds from 0 to {}, not {text:?}", limits::SECONDS))
    }
}

impl PictureArgs {
    /// The time of `film` that they ask for.
    pub(super) fn time(&self, film: &Film) -> Time {
        match self.at {
            None => film.subject_time(),
            Some(At::Time(time)) => time,
            Some(At::End) => film.length(),
        }
    }

    pub(super) fn picture(&self, format: PictureFormat) -> Picture {
        Picture { format, projection: self.view.unwrap_or_default(), arrows: self.arrows }
    }
}

impl ImageArgs {
    pub(super) fn run(mut self, console: &Console) -> Result<()> {
        let format = files::picture_format(&self.output)?;
        let mut recipe = self.film.added_to(self.play.recipe(console)?)?;
        // Only a time in seconds depends on how long clips and speech take.
        recipe.media.is_silent = !matches!(self.picture.at, Some(At::Time(time)) if time > Time::ZERO);
        let resolved = play::resolve(&recipe, console)?;
        self.picture.view = self.picture.view.or(resolved.is_top_view().then_some(Projection::Top));
        let film = resolved.film(format.default_look())?;
        console.warn(film.warnings());
        let (time, length) = (self.picture.time(&film), film.length());
        if time > length {
            console.warn([format_args!("the play ends at {} s, so the picture shows its end", length.seconds())]);
        }
        if film.look().turn_arrows && self.picture.view.is_some_and(|view| view != Projection::Perspective) {
            console.warn(["turn arrows are drawn only in the view 3d"]);
        }
        let mut renderer = LazyRenderer::new(film.files().adapter.as_deref());
        let bytes = self.picture.picture(format).encode(&film, time, &mut renderer)?;
        output::write(&self.output, &bytes)?;
        if self.picture.arrows
            && film.script().options().case
            && let Some(turn) = diagram::simplifying_turn(&film.moment(time).pose.state)
        {
            console
                .note(format_args!("The arrows would be simpler if the moves ended by turning the last layer {turn}"));
        }
        Ok(())
    }
}
