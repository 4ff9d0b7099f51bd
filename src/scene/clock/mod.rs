//! A Clock, which is drawn flat: each side through a lens of its own. Lengths are in the radius of
//! its case, and y runs down.

mod arrow;
mod face;
mod measures;
mod pen;

pub(crate) use face::ClockFace;
pub(super) use measures::{PITCH, dial_centre, twelve_of};
use measures::{WHEEL, WHEEL_PLACE};

use super::Lens;
use super::lens::pixels_around;
use crate::film::Moment;
use crate::vector::Drawing;

pub(super) fn drawing(moment: &Moment<'_>) -> Drawing {
    let (paint, label) = (&|place| moment.sticker(place), &|place| moment.label(place));
    let Moment { pose, next_turns, look, .. } = moment;
    let face = ClockFace { pose, next_turns, scheme: moment.paint.scheme, body: look.body, paint, label };
    let lenses = moment.lenses();
    let reach =
        |lens: &Lens| [-1.0, 1.0].map(|side| lens.centre + side * (WHEEL_PLACE * 2f32.sqrt() + WHEEL) * lens.radius);
    let rect = pixels_around(lenses.iter().flat_map(reach)).intersection(moment.bounds());
    Drawing { rect, background: look.background, shapes: face.shapes(&lenses) }
}
