//! The easing `flow`, in which each turn runs into the next.
//!
//! Steps keep their times, so captions and sound need not know. Layers on different axes would pass
//! through each other if they moved at once, so there one lands at speed as the other sets off.

use std::ops::Range;

use super::{Time, Twist};
use crate::play::Step;
use crate::puzzle::{Puzzle, Turn, Turning};

/// Speeds at the end of a turn, as multiples of its mean: where the same layers go on, and where others take over.
const THROUGH_SPEED: f32 = 1.4;
const HANDOVER_SPEED: f32 = 0.7;
/// How far each of two parallel turns reaches into the other's time, as a fraction of the shorter.
const OVERLAP: [u64; 2] = [1, 3];

pub(super) struct Flow<'a> {
    pub steps: &'a [Step],
    pub beats: &'a [(Time, Time)],
}

/// How a turn meets the one before or after it.
#[derive(Clone, Copy, Default)]
struct Joint {
    /// As a multiple of its mean speed.
    speed: f32,
    overlap: Time,
}

impl Flow<'_> {
    /// The angles at `time`, from the state before the steps that are `under_way`.
    pub(super) fn twists(&self, under_way: Range<usize>, time: Time) -> Vec<Twist> {
        let mut twists = Vec::new();
        for step in under_way.start.saturating_sub(1)..self.steps.len().min(under_way.end + 1) {
            let Some(turn) = self.steps[step].turn() else { continue };
            // A step whose time is up is part of the state, and may still lag behind it.
            let fraction = self.fraction(step, time) - if step < under_way.start { 1.0 } else { 0.0 };
            twists.extend(turn.parts().map(|part| Twist::of(part, fraction)).filter(|twist| twist.amount != 0.0));
        }
        twists
    }

    /// How much of a step's turn is made.
    fn fraction(&self, step: usize, time: Time) -> f32 {
        let (start, end) = self.beats[step];
        let before = self.beats.partition_point(|&(_, earlier_end)| earlier_end <= start).checked_sub(1);
        let after = self.beats.partition_point(|&(later_start, _)| later_start < end);
        let [first, last] =
            [before, Some(after)].map(|other| other.and_then(|it| self.joint(step, it)).unwrap_or_default());
        let along = time.fraction_between(start - first.overlap, end + last.overlap);
        // The cubic from 0 to 1 with those speeds at its ends.
        let (rest, eased) = (1.0 - along, along * along * (3.0 - 2.0 * along));
        eased + along * rest * (first.speed * rest - last.speed * along)
    }

    /// None where the puzzle rests between the two.
    fn joint(&self, step: usize, other: usize) -> Option<Joint> {
        let (turn, other_turn) = (self.steps[step].turn()?, self.steps.get(other)?.turn()?);
        let [(start, end), (other_start, other_end)] = [step, other].map(|it| self.beats[it]);
        if (other_end != start && other_start != end) || start == end || other_start == other_end {
            return None;
        }
        let (length, other_length) = (end - start, other_end - other_start);
        if turn.axis_id() != other_turn.axis_id() || !self.is_alone(step) || !self.is_alone(other) {
            return Some(Joint { speed: HANDOVER_SPEED, overlap: Time::ZERO });
        }
        if can_overlap(turn, other_turn) {
            return Some(Joint { speed: 0.0, overlap: length.min(other_length).times(OVERLAP[0], OVERLAP[1]) });
        }
        let pace = |turn: Turn, length: Time| turn.amount() as f32 / length.seconds() as f32;
        let ratio = pace(other_turn, other_length) / pace(turn, length);
        // Both go through at the pace of the slower, and layers that turn back must stop first.
        ratio.is_finite().then(|| Joint { speed: THROUGH_SPEED * ratio.clamp(0.0, 1.0), overlap: Time::ZERO })
    }

    /// Whether nothing else turns in its beat.
    fn is_alone(&self, step: usize) -> bool {
        let is_shared =
            self.steps[step].with_previous || self.steps.get(step + 1).is_some_and(|next| next.with_previous);
        !is_shared && self.steps[step].turn().is_some_and(|turn| turn.parts().count() == 1)
    }
}

/// Whether one may begin before the other has ended. Those of a Clock all need its pins.
pub(super) fn can_overlap(first: Turn, second: Turn) -> bool {
    first.puzzle() != Puzzle::Clock && first.is_beside(second)
}
