//! The TIMING and LOOK flags.

use clap::Args;

use super::in_flag;
use crate::Result;
use crate::export::{Compression, RecordOptions};
use crate::look::Look;
use crate::pixels::Colour;
use crate::timeline::{Fps, Timing};

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Timing")]
pub(super) struct TimingArgs {
    /// Frames a second, such as 29.97 or 30000/1001 [default: 60; for GIF 50, which is also its limit]
    #[arg(long, value_name = "F", allow_negative_numbers = true)]
    pub fps: Option<Fps>,
    /// Seconds a quarter turn; a half turn takes 1.5 times that, anything longer twice [default: 0.25]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    turn_time: Option<String>,
    /// Seconds of rest at the start, before a solution and at the end [default: 0.5]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    hold: Option<String>,
    /// How a turn gathers and loses speed; step shows no motion [default: smooth]
    #[arg(long, value_parser = ["smooth", "linear", "step"], ignore_case = true)]
    easing: Option<String>,
    /// Scale the moves to last this many seconds, as a real solve did
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    duration: Option<String>,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Look")]
pub(super) struct LookArgs {
    /// WxH, or one number for a square [default: 1280x720; 512 for GIF, APNG, WebP and pictures]
    #[arg(long, value_name = "WxH")]
    pub size: Option<String>,
    /// A CSS name, #rrggbb[aa] or transparent [default: a neutral grey; transparent for SVG]
    #[arg(long, value_name = "COLOR")]
    background: Option<String>,
    /// What the edges of a transparent GIF blend into
    #[arg(long, value_name = "COLOR", value_parser = Colour::read_opaque)]
    matte: Option<Colour>,
    /// western, japanese, colorblind, or six comma-separated colours for U,R,F,D,L,B [default: western]
    #[arg(long, value_name = "SCHEME", alias = "colours")]
    colors: Option<String>,
    /// Hold the scheme with this colour up; moves and masks stay as they are
    #[arg(long, value_name = "COLOR")]
    top: Option<String>,
    /// Hold the scheme with this colour in front
    #[arg(long, value_name = "COLOR")]
    front: Option<String>,
    /// What the cube is made of; flat is unlit, with exact colours for print [default: stickers]
    #[arg(long, value_parser = ["stickers", "stickerless", "flat"], ignore_case = true)]
    style: Option<String>,
    /// The colour of the plastic
    #[arg(long, value_name = "COLOR")]
    body: Option<String>,
    /// The viewpoint in degrees: 0,0 faces F, 0,90 R and 90,0 U [default: 30,35]
    #[arg(long, value_name = "LAT,LON[,ROLL]", allow_hyphen_values = true)]
    camera: Option<String>,
    /// At 1 the cube stays inside the frame during every turn [default: 1]
    #[arg(long, value_name = "Z", allow_negative_numbers = true)]
    zoom: Option<String>,
    /// Take the camera round the cube
    #[arg(long, value_name = "DEG_PER_S", allow_negative_numbers = true)]
    spin: Option<String>,
    /// Keep cube and text out of a border of so many pixels
    #[arg(long, value_name = "T,R,B,L", allow_hyphen_values = true)]
    margin: Option<String>,
    /// A soft shadow under the cube [default: on, but off on a transparent background]
    #[arg(long, value_parser = ["on", "off"], ignore_case = true)]
    shadow: Option<String>,
    /// Part of an adapter's name, or cpu [default: the best GPU, else the software one]
    #[arg(long, value_name = "NAME")]
    pub adapter: Option<String>,
    /// How hard PNG files are compressed: fast or small [default: fast]
    #[arg(long, value_name = "HOW")]
    compression: Option<Compression>,

    /// Show only what a stage cares about: names and pieces joined by +, as in oll or cross+FR+DFR
    #[arg(long, help_heading = "Teaching")]
    mask: Option<String>,
    /// How the solved cube is held when the mask is chosen [default: the moves' leading rotations]
    #[arg(long, value_name = "MOVES", help_heading = "Teaching")]
    mask_rotation: Option<String>,
    /// Highlight pieces as they travel, named by their homes: DFR,FR=cyan
    #[arg(long, value_name = "PIECE[=COLOR],...", help_heading = "Teaching")]
    track: Option<String>,
    /// Write on the stickers; 24 letters give your own scheme, for the blindfold memo too
    #[arg(long, value_name = "speffz|index|LETTERS", help_heading = "Teaching")]
    labels: Option<String>,
    /// Float the hidden faces' stickers behind the cube
    #[arg(long, help_heading = "Teaching")]
    hint_stickers: bool,
    /// Add a second view, from behind
    #[arg(long, help_heading = "Teaching")]
    back_view: bool,
    /// Show the moves, the current one marked, with the comment of its line
    #[arg(long, help_heading = "Teaching")]
    captions: bool,
    /// Show a title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = "Teaching")]
    title: Option<String>,
    /// Show a running clock
    #[arg(long, help_heading = "Teaching")]
    timer: bool,
}

#[derive(Args, Clone, Default)]
pub(super) struct FilmArgs {
    #[command(flatten)]
    pub timing: TimingArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

/// Passes each flag that was given to `set`.
fn apply(flags: &[(&str, Option<&str>)], mut set: impl FnMut(&str, &str) -> Result<()>) -> Result<()> {
    flags.iter().try_for_each(|&(name, text)| text.map_or(Ok(()), |text| set(name, text).map_err(in_flag(name))))
}

impl FilmArgs {
    /// `timing`, changed by the flags that were given.
    pub fn timing(&self, mut timing: Timing) -> Result<Timing> {
        let TimingArgs { turn_time, hold, easing, duration, .. } = &self.timing;
        let flags = [("turn-time", turn_time), ("hold", hold), ("easing", easing), ("duration", duration)];
        apply(&flags.map(|(name, text)| (name, text.as_deref())), |name, text| timing.set(name, text))?;
        Ok(timing)
    }

    /// `look`, changed by the flags that were given.
    pub fn look(&self, mut look: Look) -> Result<Look> {
        let args = &self.look;
        let flags = [
            ("size", args.size.as_deref()),
            ("background", args.background.as_deref()),
            ("colors", args.colors.as_deref()),
            ("style", args.style.as_deref()),
            ("body", args.body.as_deref()),
            ("camera", args.camera.as_deref()),
            ("zoom", args.zoom.as_deref()),
            ("spin", args.spin.as_deref()),
            ("margin", args.margin.as_deref()),
            ("shadow", args.shadow.as_deref()),
            ("mask", args.mask.as_deref()),
            ("mask-rotation", args.mask_rotation.as_deref()),
            ("track", args.track.as_deref()),
            ("labels", args.labels.as_deref()),
            ("title", args.title.as_deref()),
            ("hint-stickers", args.hint_stickers.then_some("on")),
            ("back-view", args.back_view.then_some("on")),
            ("captions", args.captions.then_some("on")),
            ("timer", args.timer.then_some("on")),
        ];
        apply(&flags, |name, text| look.set(name, text))?;
        let flag = if args.top.is_some() { "top" } else { "front" };
        look.scheme = look.scheme.held(args.top.as_deref(), args.front.as_deref()).map_err(in_flag(flag))?;
        Ok(look)
    }

    /// Whether a flag says which way up the scheme is held.
    pub fn holds_scheme(&self) -> bool {
        self.look.top.is_some() || self.look.front.is_some()
    }

    /// What these flags say about writing files.
    pub fn record_options(&self) -> RecordOptions {
        let compression = self.look.compression.unwrap_or_default();
        RecordOptions { fps: self.timing.fps, matte: self.look.matte, compression, ..RecordOptions::default() }
    }
}
