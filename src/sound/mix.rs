//! A film's sound as a pure function of time, so that any part of it can be mixed alone.

use std::io;
use std::ops::Range;

use super::{Clip, SAMPLE_RATE, Sample, click};

/// How loud music is on its own, and the fraction of that which is left under speech.
const MUSIC: f32 = 0.6;
const UNDER_SPEECH: f32 = 0.2;
/// Samples in which music drops before speech, stays down after it, and comes back. It stays down
/// through a breath, since music that swells between sentences distracts.
const DROP: u64 = SAMPLE_RATE / 4;
const STAY: u64 = SAMPLE_RATE / 2;
const RETURN: u64 = SAMPLE_RATE * 3 / 4;
/// The longest fade at the end.
const FADE_OUT: u64 = SAMPLE_RATE * 3 / 2;
/// Above this, sums are bent towards full scale instead of being cut off at it.
const KNEE: f32 = 0.9;
const FULL_SCALE: f32 = 32768.0;

/// Times are in samples, and lists are in order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Soundtrack {
    pub length: u64,
    /// None begins before the last has ended.
    pub speech: Vec<(u64, Clip)>,
    pub clicks: Vec<u64>,
    /// It repeats if it is too short.
    pub music: Option<Clip>,
    /// 1 is the usual.
    pub music_volume: f32,
}

impl Soundtrack {
    pub(crate) fn mix(&self, times: Range<u64>) -> io::Result<Vec<Sample>> {
        let mut sum = vec![[0.0; 2]; (times.end - times.start) as usize];
        if let Some(music) = self.music.as_ref().filter(|music| music.len() > 0) {
            let first_round = times.start - times.start % music.len();
            for start in (first_round..times.end).step_by(music.len() as usize) {
                add(music, start, &times, |time| self.music_gain(time), &mut sum)?;
            }
        }
        let first = self.speech.partition_point(|(start, clip)| start + clip.len() <= times.start);
        for (start, clip) in self.speech[first..].iter().take_while(|(start, _)| *start < times.end) {
            add(clip, *start, &times, |_| 1.0, &mut sum)?;
        }
        let first = self.clicks.partition_point(|start| start + click::LENGTH <= times.start);
        for (index, &start) in (first..).zip(&self.clicks[first..]).take_while(|(_, start)| **start < times.end) {
            for time in start.max(times.start)..(start + click::LENGTH).min(times.end) {
                let (both, click) = (&mut sum[(time - times.start) as usize], click::sample(index, time - start));
                *both = both.map(|side| side + click);
            }
        }
        Ok(sum.into_iter().map(|both| both.map(|side| (limited(side) * FULL_SCALE).round() as i16)).collect())
    }

    fn music_gain(&self, time: u64) -> f32 {
        let next = self.speech.partition_point(|(start, _)| *start <= time);
        let until = self.speech.get(next).map_or(DROP, |(start, _)| start - time);
        let since = match self.speech[..next].last() {
            Some((start, clip)) => time.saturating_sub(start + clip.len() + STAY),
            None => RETURN,
        };
        let freedom = (until as f32 / DROP as f32).min(since as f32 / RETURN as f32).min(1.0);
        let fade = self.length.saturating_sub(time) as f32 / FADE_OUT.min(self.length / 4).max(1) as f32;
        MUSIC * self.music_volume * (UNDER_SPEECH + (1.0 - UNDER_SPEECH) * freedom) * fade.min(1.0)
    }
}

/// Adds the part of a clip that falls within `times`, which `sum` stands for.
fn add(clip: &Clip, start: u64, times: &Range<u64>, gain: impl Fn(u64) -> f32, sum: &mut [[f32; 2]]) -> io::Result<()> {
    let shared = start.max(times.start)..(start + clip.len()).min(times.end);
    let mut samples = vec![[0; 2]; shared.end.saturating_sub(shared.start) as usize];
    clip.read(shared.start - start, &mut samples)?;
    for (time, sample) in shared.zip(samples) {
        let (both, gain) = (&mut sum[(time - times.start) as usize], gain(time) / FULL_SCALE);
        *both = [0, 1].map(|side| both[side] + gain * f32::from(sample[side]));
    }
    Ok(())
}

fn limited(value: f32) -> f32 {
    let excess = value.abs() - KNEE;
    if excess <= 0.0 { value } else { (KNEE + (1.0 - KNEE) * (excess / (1.0 - KNEE)).tanh()).copysign(value) }
}
