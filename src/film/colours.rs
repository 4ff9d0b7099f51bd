//! What a format with few colours must know of a film.

use super::Film;
use crate::look::Style;
use crate::pixels::Colour;
use crate::play::Change;
use crate::timeline::Time;

/// How many shades of each face are listed, and how much darker each is than the last.
const SHADES: u8 = 7;
const DARKER: f32 = 0.05;
/// Half way through the fade that a cue begins.
const MID_FADE_SECONDS: f64 = 0.2;

pub(crate) struct KeyColours {
    /// They fill whole areas unchanged.
    pub exact: Vec<Colour>,
    /// The faces under the light.
    pub shaded: Vec<Colour>,
}

impl Film {
    pub(crate) fn key_colours(&self) -> KeyColours {
        let look = self.look();
        let faces = self.scheme().colours().to_vec();
        let mut exact = if look.style == Style::Flat { [&faces[..], &[look.body]].concat() } else { Vec::new() };
        exact.push(look.background);
        let shades = |face: &Colour| {
            (0..SHADES).map(|step| face.mix(Colour::BLACK, DARKER * f32::from(step))).collect::<Vec<_>>()
        };
        KeyColours { exact, shaded: faces.iter().flat_map(shades).collect() }
    }

    /// Times that between them show every colour: spread through the film, in `turns` of its turns,
    /// and around at most `most_cues` of the cues that bring new colours.
    pub(crate) fn telling_times(&self, turns: usize, most_cues: usize) -> Vec<Time> {
        let (timeline, steps) = (self.timeline(), self.script().steps().len());
        let mut times = vec![self.length()];
        for sample in 0..turns {
            if sample % 3 == 0 {
                times.push(self.length().times(sample as u64, turns as u64));
            }
            if steps > 0 {
                let (start, end) = timeline.beat(sample * steps / turns);
                // Each catches its turn at another angle.
                times.push(start + (end - start).times(2 + sample as u64 * 3 % 7, 10));
            }
        }
        let repaints =
            self.script().cues().iter().filter(|cue| matches!(cue.change, Change::Mask(_) | Change::Track(_)));
        let stride = repaints.clone().count().div_ceil(most_cues).max(1);
        for cue in repaints.step_by(stride) {
            let start = timeline.after(cue.step);
            times.extend([start, start + Time::from_seconds(MID_FADE_SECONDS)]);
        }
        times
    }
}
