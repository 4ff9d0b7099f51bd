//! The arrow that announces a Clock's turn.

use glam::Vec2;

use super::measures::{DIAL, dial_centre, pins_of, towards_hour};
use crate::pixels::Colour;
use crate::puzzle::clock::{self, FAR, NEAR, X2, Y2, Z};
use crate::puzzle::{Turn, Turning};
use crate::scene::Lens;
use crate::vector::Arrow;

const ARROW: Colour = Colour::hex(0x14171c);

/// Round the dial that a turn is named after, or for a rotation across or round the whole near side.
pub(super) fn arrow(turn: Turn, lenses: &[Lens]) -> Option<Arrow> {
    let arc = |centre: Vec2, radius: f32, hours: f32| -> Vec<Vec2> {
        (0..=24).map(|step| centre + radius * towards_hour(hours * (step as f32 / 24.0 - 0.5))).collect()
    };
    let (sense, named) =
        (turn.amount().signum() as f32, (0..9).find(|&dial| clock::pins_beside(dial) == pins_of(turn)));
    let (lens, points) = match turn.axis_id() {
        NEAR => (lenses.first()?, arc(dial_centre(named?), 1.2 * DIAL, 7.0 * sense)),
        FAR => (lenses.get(1)?, arc(dial_centre(clock::behind(named?) - 9), 1.2 * DIAL, -7.0 * sense)),
        X2 => (lenses.first()?, vec![Vec2::Y * 0.7, Vec2::Y * -0.7]),
        Y2 => (lenses.first()?, vec![Vec2::X * 0.7, Vec2::X * -0.7]),
        Z => (lenses.first()?, arc(Vec2::ZERO, 0.9, 3.0 * sense)),
        _ => return None,
    };
    let points = points.into_iter().map(|point| lens.centre + point * lens.radius).collect();
    Some(Arrow { points, width: 0.04 * lens.radius, heads: 1, is_dashed: false, fill: ARROW }).filter(Arrow::is_legible)
}
