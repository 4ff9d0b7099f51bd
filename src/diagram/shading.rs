//! The colours and borders of a drawing in perspective, which follow those of a rendered frame.

use glam::{Mat2, Vec2, Vec3};

use super::areas::Areas;
use crate::film::Label;
use crate::look::{Look, StickerPaint, Style};
use crate::pixels::Colour;
use crate::scene::Lens;
use crate::scene::aids::LabelPlace;
use crate::scene::material::{self, BASE_SHADE, HINT_RIM_SHADE, KEY_LIGHT, KEY_SHADE, STICKER_BORDER};
use crate::vector::Shape;

/// The plastic around a sticker. It is a hair less than in a frame, as no bevel lightens it here.
pub(super) const DRAWN_BORDER: f32 = STICKER_BORDER - 0.006;
/// The dark line between two pieces of coloured plastic is a little more than their grooves, as it
/// stands for their bevels too.
pub(super) const STICKERLESS_BORDER: f32 = 0.013;
/// From a hint sticker to the edge of its cell: outside its rim, and inside it.
pub(super) const HINT_GAP: f32 = 0.055;
const HINT_BORDER: f32 = 0.085;

/// The plastic around a sticker, which a highlight widens.
pub(super) fn border(style: Style, paint: StickerPaint, inner_radius: f32) -> f32 {
    let usual = if style == Style::Stickerless { STICKERLESS_BORDER } else { DRAWN_BORDER };
    material::border(usual, paint.highlight, inner_radius)
}

/// `colour` on a surface that is turned to the light by the cosine `facing`.
fn shaded(look: &Look, colour: Colour, facing: f32) -> Colour {
    Colour::BLACK.mix(colour, if look.style == Style::Flat { 1.0 } else { BASE_SHADE + KEY_SHADE * facing })
}

/// `colour` on a surface whose normal in world space is `outward`.
pub(super) fn lit(look: &Look, lens: &Lens, colour: Colour, outward: Vec3) -> Colour {
    shaded(look, colour, lens.view_from_world.transform_vector3(outward).dot(KEY_LIGHT))
}

/// The plastic where it curves away from the eye.
pub(super) fn silhouette_colour(look: &Look) -> Colour {
    shaded(look, look.body, -0.2)
}

/// With a slight sheen, without which the sides of black plastic would all look alike.
pub(super) fn plastic_colour(look: &Look, is_outside: bool) -> Colour {
    look.body.mix(Colour::WHITE, if is_outside { 0.02 } else { 0.07 })
}

/// The plastic of a piece that is highlighted.
pub(super) fn highlight_colour(look: &Look, highlight: Colour) -> Colour {
    look.body.mix(highlight.with_alpha(255), highlight.opacity())
}

/// A hint sticker gets as much light as a face that is turned well towards it.
pub(super) fn hint_colour(look: &Look, colour: Colour) -> Colour {
    shaded(look, colour, 0.67)
}

/// The colour of a hint sticker's rim, and how far within its cell the rim ends.
pub(super) fn hint_rim(paint: StickerPaint) -> (Colour, f32) {
    let highlight = paint.highlight.unwrap_or(Colour::TRANSPARENT);
    let colour = Colour::BLACK.mix(paint.colour, HINT_RIM_SHADE).mix(highlight.with_alpha(255), highlight.opacity());
    (colour, HINT_BORDER + 0.08 * highlight.opacity())
}

/// A label as it lies on its sticker.
pub(super) fn label_shape(label: Label, place: LabelPlace, lens: &Lens) -> Shape {
    let ([right, up], half_em) = (place.right_and_up(lens), label.size() * place.scale / 2.0);
    let at = |offset: Vec3| lens.pixel_of(place.centre + offset * half_em);
    let [along, down] = [right, -up].map(|direction| at(direction) - at(-direction));
    Shape::Text {
        row: label.row,
        centre: at(Vec3::ZERO),
        em: Mat2::from_cols(along, down),
        fill: label.ink,
        outline: None,
    }
}

/// The one area of `outline`, blurred as far as `steps` reach on the floor.
pub(super) fn blurred(outline: Areas, steps: [Vec2; 2], fill: Colour) -> Option<Shape> {
    let spread = (steps[0] * steps[0] + steps[1] * steps[1]).map(f32::sqrt);
    let Shape::Area { path, .. } = outline.shapes(0.0).next()? else { return None };
    Some(Shape::Blur { path, spread, fill })
}
