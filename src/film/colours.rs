//! What a format with few colours must know of a film.

use super::{Film, Segment};
use crate::look::Style;
use crate::pixels::Colour;
use crate::play::Change;
use crate::timeline::{Time, Timeline};

/// How many shades of each face are listed, and how much darker each is than the last.
const SHADES: u8 = 7;
const DARKER: f32 = 0.05;
/// Of each kind. Many scenes in colours of their own must leave room in a palette.
const MOST_KEY_COLOURS: usize = 32;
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
        let (mut exact, mut faces) = (Vec::new(), Vec::new());
        let add = |list: &mut Vec<Colour>, colours: &[Colour]| {
            for colour in colours {
                if !list.contains(colour) && list.len() < MOST_KEY_COLOURS {
                    list.push(*colour);
                }
            }
        };
        for Segment { look, scheme, .. } in self.all_segments() {
            add(&mut faces, scheme.colours());
            if look.style == Style::Flat {
                add(&mut exact, &[scheme.colours(), &[look.body]].concat());
            }
            add(&mut exact, &[look.background]);
        }
        let shades = |face: &Colour| {
            (0..SHADES).map(|step| face.mix(Colour::BLACK, DARKER * f32::from(step))).collect::<Vec<_>>()
        };
        KeyColours { exact, shaded: faces.iter().flat_map(shades).collect() }
    }

    /// Times that between them show every colour: spread through the film, in about `turns` of its
    /// turns, and around about `most_cues` of the cues that bring new colours.
    pub(crate) fn telling_times(&self, turns: usize, most_cues: usize) -> Vec<Time> {
        let share = |count: usize| count.div_ceil(self.segments().len());
        let of_segment = |segment: &Segment| {
            let own = telling_times(segment.timeline(), share(turns), share(most_cues));
            own.into_iter().map(|time| segment.start + time).collect::<Vec<_>>()
        };
        self.all_segments().flat_map(of_segment).collect()
    }
}

fn telling_times(timeline: &Timeline, turns: usize, most_cues: usize) -> Vec<Time> {
    let (length, steps) = (timeline.length(), timeline.script().steps().len());
    let mut times = vec![length];
    for sample in 0..turns {
        if sample % 3 == 0 {
            times.push(length.times(sample as u64, turns as u64));
        }
        if steps > 0 {
            let (start, end) = timeline.beat(sample * steps / turns);
            // Each catches its turn at another angle.
            times.push(start + (end - start).times(2 + sample as u64 * 3 % 7, 10));
        }
    }
    let repaints = timeline.cues().filter(|(_, cue)| matches!(cue.change, Change::Mask(_) | Change::Track(_)));
    let stride = repaints.clone().count().div_ceil(most_cues).max(1);
    for (start, _) in repaints.step_by(stride) {
        times.extend([start, start + Time::from_seconds(MID_FADE_SECONDS)]);
    }
    times
}
