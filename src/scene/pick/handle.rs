//! How far a drag turns what it holds.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use crate::puzzle::{Turn, Turning};
use crate::scene::Lens;
use crate::timeline::Twist;

/// A face that is seen edge on would spin wildly if it followed the pointer exactly, so its
/// stickers count as at least this fraction of their full size.
const LEAST_FORESHORTENING: f32 = 0.6;

/// Layers that follow the pointer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handle {
    pub(super) turn: Turn,
    /// The drag, in pixels, that makes one clockwise step.
    pub(super) step: Vec2,
    /// A Clock's hand points at the pointer instead.
    hand: Option<Hand>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Hand {
    /// From the middle of its dial to where the drag began.
    pub grabbed_at: Vec2,
    /// Where it points, from straight up.
    pub hour: f32,
    /// 1 if a clockwise turn takes it clockwise, else -1.
    pub sense: f32,
}

impl Handle {
    /// `heading` is where a clockwise turn takes `point`, for each radian.
    pub(super) fn new(lens: &Lens, turn: Turn, point: Vec3, heading: Vec3) -> Self {
        let radian = (lens.pixel_of(point + heading * 0.01) - lens.pixel_of(point)) * 100.0;
        let length = radian.length().max(LEAST_FORESHORTENING * heading.length() / lens.pixel_size());
        Self { turn, step: radian.normalize_or(Vec2::X) * length * TAU / turn.order() as f32, hand: None }
    }

    pub(super) fn of_hand(turn: Turn, hand: Hand) -> Self {
        Self { turn, step: Vec2::X, hand: Some(hand) }
    }

    /// Where the layers stand once the pointer has moved by `drag` pixels in all.
    pub(crate) fn twist(&self, drag: Vec2) -> Twist {
        let amount = match self.hand {
            Some(Hand { grabbed_at, hour, sense }) => {
                let pointed_at = (grabbed_at + drag).perp().to_angle() * 12.0 / TAU;
                sense * ((pointed_at - hour + 6.0).rem_euclid(12.0) - 6.0)
            }
            None => drag.dot(self.step) / self.step.length_squared(),
        };
        Twist { turn: self.turn, amount }
    }
}
