//! How long things take, and what is heard meanwhile.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::Time;
use crate::Result;
use crate::setting::Takes::{Choice, File, Switch, Value};
use crate::setting::{Setting, Settings, field, write, write_given, write_seconds, write_switch};
use crate::sound::Voice;
use crate::value::{self, named};

/// How a turn gathers and loses speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Easing {
    /// Starts and stops gently.
    #[default]
    Smooth,
    /// One speed throughout.
    Linear,
    /// No motion: the state changes when the turn's time is up.
    Step,
    /// Each turn runs into the next, as under practised hands.
    Flow,
}

named!(Easing, "an easing", "smooth" => Self::Smooth, "linear" => Self::Linear, "step" => Self::Step, "flow" => Self::Flow);

impl Easing {
    /// The fraction of the motion that is done after this fraction of the time, for a turn on its own.
    pub(crate) fn apply(self, fraction: f32) -> f32 {
        match self {
            Self::Smooth | Self::Flow => fraction * fraction * (3.0 - 2.0 * fraction),
            Self::Linear => fraction,
            Self::Step => fraction.floor(),
        }
    }
}

/// How fast moves are played while their clock stays true, in thousandths of their own speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Speed(u64);

impl Speed {
    const OWN: Self = Self(1000);

    pub(crate) fn of(factor: f32) -> Self {
        Self((factor * 1000.0).round() as u64)
    }

    pub(super) fn time_for(self, own: Time) -> Time {
        own.times(Self::OWN.0, self.0)
    }

    /// Such as `0.25` or `0.5x`; nothing for `none`.
    fn read(text: &str) -> Result<Option<Self>> {
        if text.trim().eq_ignore_ascii_case("none") {
            return Ok(None);
        }
        Ok(Some(Self::of(value::number(text.trim().trim_end_matches(['x', 'X', '×']), "a speed", 0.01..=100.0)?)))
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 as f64 / 1000.0).fmt(f)
    }
}

/// The pace of a script.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timing {
    /// A quarter turn or a pause; 0.25 s by default. A half turn takes 1.5 times that, and
    /// anything longer twice.
    pub turn_time: Duration,
    /// The rest at the start, before a solution and at the end; 0.5 s by default.
    pub hold: Duration,
    /// How a turn gathers and loses speed.
    pub easing: Easing,
    /// Scales the moves to last this long; where there are none, the solution.
    pub duration: Option<Duration>,
    /// How long the solve really took, without its inspection.
    pub(crate) time: Option<Duration>,
    /// Whether each stage's figures are shown, and an end card.
    pub(crate) splits: bool,
    /// That at which it is played again.
    pub(crate) replay: Option<Speed>,
    /// These three are no settings, but what a replay or a comparison changes.
    pub(crate) speed: Speed,
    pub(crate) is_replay: bool,
    pub(crate) has_end_card: bool,
    /// It reads the captions, and the moves wait for it.
    pub(crate) voice: Option<Voice>,
    /// The file of the music.
    pub(crate) music: Option<String>,
    /// In hundredths of the usual.
    pub(crate) music_volume: u64,
    pub(crate) clicks: bool,
    /// Nothing is heard, but everything takes as long.
    pub(crate) is_mute: bool,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            turn_time: Duration::from_millis(250),
            hold: Duration::from_millis(500),
            easing: Easing::Smooth,
            duration: None,
            time: None,
            splits: false,
            replay: None,
            speed: Speed::OWN,
            is_replay: false,
            has_end_card: true,
            voice: None,
            music: None,
            music_volume: 100,
            clicks: false,
            is_mute: false,
        }
    }
}

pub(crate) const SOLVES: &str = "Reconstructions";
const SOUND: &str = "Sound, in MP4, WebM and MOV";

#[rustfmt::skip]
impl Settings for Timing {
    const HEADING: &'static str = "Timing";
    const TABLE: &'static [Setting<Self>] = &[
        Setting::new("turn-time", Value("S"), field!(turn_time, value::positive_seconds, write_seconds),
            "Seconds a quarter turn; a half turn takes 1.5 times that, anything longer twice [default: 0.25]"),
        Setting::new("hold", Value("S"), field!(hold, value::seconds, write_seconds),
            "Seconds of rest at the start, before a solution and at the end [default: 0.5]"),
        Setting::new("easing", Choice("EASING", || Easing::NAMES.into()), field!(easing, Easing::from_str, write),
            "How a turn gathers and loses speed; flow runs each into the next, and step shows no motion [default: smooth]"),
        Setting::new("duration", Value("S"), field!(duration, value::positive_seconds, write_duration),
            "Scale the moves to last this many seconds"),
        Setting::new("time", Value("S"), field!(time, value::solve_time, write_duration),
            "The solve really took so long, such as 9.58 or 1:02.30, without its inspection").under(SOLVES),
        Setting::new("splits", Switch, field!(splits, value::switch, write_switch),
            "Show a table of the stages with their times, moves and TPS, and then an end card").under(SOLVES),
        Setting::new("replay", Value("SPEED"), field!(replay, Speed::read, write_given),
            "Then play it again at this speed, such as 0.25, with a true clock").under(SOLVES),
        Setting::new("voice", File("espeak[:VOICE]|piper:MODEL", Voice::in_folder), field!(voice, Voice::read, write_given),
            "Read the captions and the moves aloud, with the espeak-ng or the piper on PATH").under(SOUND),
        Setting::new("audio", File("FILE", value::path_in), field!(music, value::file, write_given),
            "Music, which repeats, drops under speech and fades at the end").under(SOUND),
        Setting::new("audio-volume", Value("PERCENT"), field!(music_volume, read_volume, write),
            "How loud the music is, from 0 to 200 [default: 100]").under(SOUND),
        Setting::new("clicks", Switch, field!(clicks, value::switch, write_switch),
            "Click as each turn lands").under(SOUND),
        Setting::new("mute", Switch, field!(is_mute, value::switch, write_switch),
            "Leave all sound out and keep its timing, as for a GIF of a lesson").under(SOUND),
    ];
}

fn read_volume(text: &str) -> Result<u64> {
    value::whole_number(text.trim().trim_end_matches('%'), "a volume in percent", 200)
}

fn write_duration(duration: &Option<Duration>) -> Option<String> {
    duration.as_ref().and_then(write_seconds)
}

impl Timing {
    /// That of its replay, if it asks for one.
    pub(crate) fn of_replay(&self) -> Option<Self> {
        Some(Self { speed: self.replay?, is_replay: true, has_end_card: false, voice: None, ..self.clone() })
    }

    /// Refuses values that are out of range. Fields are public, so they may not have come through the table.
    pub(crate) fn check(&self) -> Result<()> {
        value::at_most_limit(self.hold)?;
        for length in self.duration.into_iter().chain([self.turn_time]) {
            value::positive(value::at_most_limit(length)?)?;
        }
        Ok(())
    }
}
