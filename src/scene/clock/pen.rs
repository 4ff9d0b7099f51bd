//! The discs, arcs and strokes that a Clock is made of.

use glam::{Affine2, Vec2};
use tiny_skia::{PathBuilder, Transform};

use crate::pixels::Colour;
use crate::vector::Shape;

/// Paths in the lengths of a Clock, to be filled as pixels.
pub(super) struct Pen {
    pub pixels_from_clock: Affine2,
    pub shapes: Vec<Shape>,
}

impl Pen {
    pub(super) fn fill(&mut self, path: PathBuilder, fill: Colour) {
        let [xx, xy, yx, yy, x, y] = self.pixels_from_clock.to_cols_array();
        let placed = path.finish().and_then(|path| path.transform(Transform::from_row(xx, xy, yx, yy, x, y)));
        self.shapes.extend(placed.map(|path| Shape::Area { path, rim: 0.0, fill }));
    }

    pub(super) fn disc(&mut self, centre: Vec2, radius: f32, fill: Colour) {
        let mut path = PathBuilder::new();
        add_arc(&mut path, centre, radius, Vec2::X, 4);
        self.fill(path, fill);
    }
}

/// So many quarters of a circle, clockwise from `towards`.
pub(super) fn add_arc(path: &mut PathBuilder, centre: Vec2, radius: f32, mut towards: Vec2, quarters: usize) {
    /// Where a cubic's control points make it most like a circle.
    const CONTROL: f32 = 0.552;
    let start = centre + towards * radius;
    path.move_to(start.x, start.y);
    for _ in 0..quarters {
        let next = towards.perp();
        let [first, second, end] =
            [towards + CONTROL * next, next + CONTROL * towards, next].map(|it| centre + it * radius);
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        towards = next;
    }
}

/// A stroke along a ray from `centre`.
pub(super) fn add_mark(path: &mut PathBuilder, centre: Vec2, towards: Vec2, [from, to]: [f32; 2], half_width: f32) {
    let corner = |along: f32, side: f32| centre + towards * along + towards.perp() * side * half_width;
    let [first, others @ ..] = [corner(from, -1.0), corner(to, -1.0), corner(to, 1.0), corner(from, 1.0)];
    path.move_to(first.x, first.y);
    others.iter().for_each(|corner| path.line_to(corner.x, corner.y));
    path.close();
}
