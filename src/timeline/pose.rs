//! A puzzle at one instant: its state, and the layers that stand at an angle.

use std::ops::Range;

use super::Easing;
use crate::puzzle::{AxisId, State, Turn, Turning};

/// Layers that stand at an angle: a turn in flight, or a layer under the pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Twist {
    /// Says which layers they are. Its own amount does not count.
    pub turn: Turn,
    /// Clockwise steps, seen from where the axis points.
    pub amount: f32,
}

impl Twist {
    /// `turn`, which has only one part, with `fraction` of it made.
    pub(crate) fn of(turn: Turn, fraction: f32) -> Self {
        Self { turn, amount: turn.amount() as f32 * fraction }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Pose {
    /// The state before the turns in flight.
    pub state: State,
    /// They share an axis and no layer.
    pub twists: Vec<Twist>,
    /// The steps under way. At rest it is empty, and starts at the next step.
    pub steps: Range<usize>,
}

impl Pose {
    pub(crate) fn at_rest(state: State) -> Self {
        Self { state, twists: Vec::new(), steps: 0..0 }
    }

    /// The axis of the twists; at rest any would do.
    pub(crate) fn axis(&self) -> AxisId {
        self.twists.first().map_or(AxisId(0), |twist| twist.turn.axis_id())
    }

    /// From 0 where all layers are in line to 1 where the cuts between them have come well open.
    pub(crate) fn openness(&self) -> f32 {
        let out_of_line = self.twists.iter().map(|twist| (twist.amount - twist.amount.round()).abs());
        let fraction = (out_of_line.fold(0.0, f32::max) * 5.0).min(1.0);
        Easing::Smooth.apply(fraction)
    }

    /// The runs of layers that stand at one angle, in order along the axis, each with its amount.
    pub(crate) fn layer_runs(&self) -> Vec<(Range<usize>, f32)> {
        let mut amounts = vec![0.0; self.state.puzzle().layer_count()];
        for twist in &self.twists {
            amounts[twist.turn.layers()].fill(twist.amount);
        }
        let mut runs: Vec<(Range<usize>, f32)> = Vec::new();
        for run in amounts.chunk_by(f32::eq) {
            let first = runs.last().map_or(0, |(layers, _)| layers.end);
            runs.push((first..first + run.len(), run[0]));
        }
        runs
    }
}
