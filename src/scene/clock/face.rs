//! The case, the dials and the pins of each side.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine2, Mat2, Vec2};
use tiny_skia::PathBuilder;

use super::arrow::arrow;
use super::measures::{
    DIAL, MARKS, PIN, PITCH, RIM, WHEEL, WHEEL_PLACE, dial_centre, pins_of, towards_hour, twelve_of,
};
use super::pen::{Pen, add_arc, add_mark};
use crate::film::Label;
use crate::look::{Scheme, StickerPaint};
use crate::pixels::Colour;
use crate::puzzle::clock::{self, CORNERS, ClockState, FAR, NEAR, PINS, X2, Y2, Z};
use crate::puzzle::{FaceId, State, StickerId, Turn, Turning};
use crate::scene::Lens;
use crate::timeline::{Pose, Twist};
use crate::vector::Shape;

const TWELVE: Colour = Colour::hex(0xff4530);
const PIN_UP: Colour = Colour::hex(0xffc21a);

/// All that decides how a Clock looks.
pub(crate) struct ClockFace<'a> {
    pub pose: &'a Pose,
    /// Those that get an arrow.
    pub next_turns: &'a [Turn],
    pub scheme: Scheme,
    pub body: Colour,
    pub paint: &'a dyn Fn(StickerId) -> StickerPaint,
    pub label: &'a dyn Fn(StickerId) -> Option<Label>,
}

impl ClockFace<'_> {
    /// The near side through the first lens, and the far side through any second.
    pub(crate) fn shapes(&self, lenses: &[Lens]) -> Vec<Shape> {
        let (mut state, twists) = (self.pose.state.clone(), &self.pose.twists);
        let mut rotation = twists.iter().copied().find(|twist| twist.turn.is_whole());
        // Once it has passed edge-on, its other side shows.
        let flips = rotation.filter(|it| it.turn.axis_id() != Z).map_or(0, |twist| twist.amount.round() as i32);
        if let Some(Twist { turn, amount }) = &mut rotation {
            state.turn(turn.with_amount(flips));
            *amount -= flips as f32;
        }
        let (State::Clock(before), State::Clock(state)) = (&self.pose.state, &state) else { return Vec::new() };
        // Paints go by the places that the dials had before the rotation.
        let earlier =
            |place: usize| (0..18).map(StickerId::new).find(|&it| before.home(it) == state.home(StickerId::new(place)));
        let mut shapes = Vec::new();
        for (lens, first) in lenses.iter().zip([0, 9]) {
            let moved = rotation.map_or(Mat2::IDENTITY, |twist| rotated(twist, first == 0));
            let pixels_from_clock = Affine2::from_mat2_translation(moved * lens.radius, lens.centre);
            let mut pen = Pen { pixels_from_clock, shapes: Vec::new() };
            let plate = self.scheme.colour(FaceId::new(usize::from((first == 0) == state.is_turned_over)));
            self.draw_case(&mut pen, state, first, plate);
            for place in first..first + 9 {
                self.draw_dial(&mut pen, state, place, earlier(place).unwrap_or_default(), plate);
            }
            self.draw_pins(&mut pen, state, first, plate);
            shapes.extend(pen.shapes);
        }
        shapes.extend(self.next_turns.iter().filter_map(|&turn| arrow(turn, lenses)).flat_map(|arrow| arrow.shapes()));
        shapes
    }

    /// From straight up, with the turn under way.
    fn hand_hour(&self, state: &ClockState, place: usize) -> f32 {
        let turned =
            |Twist { turn, amount }: &Twist| amount * clock::sense_of(turn.axis_id(), pins_of(*turn), place) as f32;
        (twelve_of(state, place) + state.hour(place)) as f32 + self.pose.twists.iter().map(turned).sum::<f32>()
    }

    fn draw_case(&self, pen: &mut Pen, state: &ClockState, first: usize, plate: Colour) {
        let (mut ribs, mut marks, mut twelves) = (PathBuilder::new(), PathBuilder::new(), PathBuilder::new());
        for corner in CORNERS {
            let (centre, hour) = (dial_centre(corner) * WHEEL_PLACE / PITCH, self.hand_hour(state, first + corner));
            pen.disc(centre, WHEEL, self.body);
            for rib in 0..12 {
                add_mark(&mut ribs, centre, towards_hour(hour + rib as f32), [0.19, WHEEL - 0.012], 0.011);
            }
        }
        pen.fill(ribs, self.body.mix(self.body.ink(), 0.35));
        pen.disc(Vec2::ZERO, 1.0, self.body);
        pen.disc(Vec2::ZERO, 1.0 - RIM, plate);
        for (dial, hour) in (0..9).flat_map(|dial| (0..12).map(move |hour| (dial, hour))) {
            let towards = towards_hour((twelve_of(state, first) + hour) as f32);
            match hour {
                0 => add_mark(&mut twelves, dial_centre(dial), towards, [MARKS[0] - 0.006, MARKS[1] + 0.014], 0.016),
                _ => add_mark(&mut marks, dial_centre(dial), towards, MARKS, if hour % 3 == 0 { 0.009 } else { 0.005 }),
            }
        }
        pen.fill(marks, plate.mix(plate.ink(), 0.7));
        pen.fill(twelves, TWELVE);
    }

    fn draw_dial(&self, pen: &mut Pen, state: &ClockState, place: usize, painted_as: StickerId, plate: Colour) {
        let (centre, paint) = (dial_centre(place % 9), (self.paint)(painted_as));
        pen.disc(centre, DIAL, paint.solid());
        if paint.highlight.is_some() {
            pen.disc(centre, 0.8 * DIAL, paint.colour);
        }
        // A mask that greys a dial hides its hour too.
        let (towards, mut hand) = (towards_hour(self.hand_hour(state, place)), PathBuilder::new());
        let tip = centre + towards * 0.96 * DIAL;
        add_arc(&mut hand, centre, 0.27 * DIAL, towards.perp(), 2);
        hand.line_to(tip.x, tip.y);
        hand.close();
        pen.fill(hand, paint.colour.mix(plate, paint.presence));
        if let Some(label) = (self.label)(painted_as) {
            let centre = pen.pixels_from_clock.transform_point2(centre - towards * 0.6 * DIAL);
            let em = pen.pixels_from_clock.matrix2 * 0.55 * DIAL;
            pen.shapes.push(Shape::Text { row: label.row, centre, em, fill: label.ink, outline: None });
        }
    }

    fn draw_pins(&self, pen: &mut Pen, state: &ClockState, first: usize, plate: Colour) {
        let mut turns = self.pose.twists.iter().map(|twist| twist.turn).chain(self.next_turns.iter().copied());
        let near = match turns.next() {
            Some(turn) if turn.axis_id() == NEAR => pins_of(turn),
            Some(turn) if turn.axis_id() == FAR => !pins_of(turn),
            Some(turn) if turn.axis_id() == PINS => state.pins ^ pins_of(turn),
            _ => state.pins,
        };
        // A pin that is up on one side is down on the other.
        let up = if first == 0 { near } else { clock::mirrored_pins(!near) };
        for (pin, corner) in CORNERS.into_iter().enumerate() {
            let centre = dial_centre(corner) / 2.0;
            if up >> pin & 1 == 1 {
                pen.disc(centre, PIN, self.body);
                pen.disc(centre, PIN - 0.012, PIN_UP);
            } else {
                pen.disc(centre, 0.7 * PIN, plate.mix(plate.ink(), 0.3));
            }
        }
    }
}

/// How a rotation that is under way moves a side in the picture.
fn rotated(Twist { turn, amount }: Twist, is_near: bool) -> Mat2 {
    let narrowed = (amount * PI).cos().max(0.02);
    match turn.axis_id() {
        X2 => Mat2::from_diagonal(Vec2::new(1.0, narrowed)),
        Y2 => Mat2::from_diagonal(Vec2::new(narrowed, 1.0)),
        _ => Mat2::from_angle(amount * if is_near { FRAC_PI_2 } else { -FRAC_PI_2 }),
    }
}
