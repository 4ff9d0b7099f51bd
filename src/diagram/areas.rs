//! Gathers outlines into one shape a colour, which is what keeps an SVG small.

use glam::{UVec2, Vec2};
use tiny_skia::PathBuilder;

use crate::pixels::Colour;
use crate::vector::Shape;

/// Areas that do not overlap, so that their order does not matter.
#[derive(Default)]
pub(super) struct Areas(Vec<(Colour, PathBuilder)>);

impl Areas {
    fn path(&mut self, fill: Colour) -> &mut PathBuilder {
        let index = self.0.iter().position(|(colour, _)| *colour == fill).unwrap_or(self.0.len());
        if index == self.0.len() {
            self.0.push((fill, PathBuilder::new()));
        }
        &mut self.0[index].1
    }

    pub(super) fn polygon(&mut self, corners: impl IntoIterator<Item = Vec2>, fill: Colour) {
        let path = self.path(fill);
        for (index, Vec2 { x, y }) in corners.into_iter().enumerate() {
            if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        path.close();
    }

    /// A rectangle of some plane, with a radius for each of its [`corners`].
    pub(super) fn rounded(&mut self, bounds: [Vec2; 2], radii: [f32; 4], project: impl Fn(Vec2) -> Vec2, fill: Colour) {
        let path = self.path(fill);
        let mut heading = Vec2::NEG_Y;
        for (index, (corner, radius)) in corners(bounds).into_iter().zip(radii).enumerate() {
            let [from, via, to] = [corner - heading * radius, corner, corner + heading.perp() * radius].map(&project);
            if index == 0 {
                path.move_to(from.x, from.y)
            } else {
                path.line_to(from.x, from.y)
            }
            path.quad_to(via.x, via.y, to.x, to.y);
            heading = heading.perp();
        }
        path.close();
    }

    /// A convex polygon whose corners are rounded by `radius`.
    pub(super) fn rounded_polygon(
        &mut self,
        corners: &[Vec2],
        radius: f32,
        project: impl Fn(Vec2) -> Vec2,
        fill: Colour,
    ) {
        let path = self.path(fill);
        for (index, &corner) in corners.iter().enumerate() {
            let [back, on] = [corners.len() - 1, 1].map(|step| corners[(index + step) % corners.len()] - corner);
            // From so far off, a parabola cuts the corner as deeply as a circle would.
            let half_angle = back.angle_to(on).abs() / 2.0;
            let reach = 2.0 * radius / half_angle.tan() / (1.0 + half_angle.sin());
            let along = |side: Vec2| corner + side.clamp_length_max(reach.min(side.length() / 2.0));
            let [from, via, to] = [along(back), corner, along(on)].map(&project);
            if index == 0 {
                path.move_to(from.x, from.y)
            } else {
                path.line_to(from.x, from.y)
            }
            path.quad_to(via.x, via.y, to.x, to.y);
        }
        path.close();
    }

    /// Every area, grown by `rim` pixels.
    pub(super) fn shapes(self, rim: f32) -> impl Iterator<Item = Shape> {
        self.0.into_iter().filter_map(move |(fill, path)| Some(Shape::Area { path: path.finish()?, rim, fill }))
    }
}

/// One polygon, grown by `rim` pixels.
pub(super) fn polygon(corners: impl IntoIterator<Item = Vec2>, rim: f32, fill: Colour) -> Option<Shape> {
    let mut areas = Areas::default();
    areas.polygon(corners, fill);
    areas.shapes(rim).next()
}

/// The corners of a rectangle, clockwise from its least.
pub(super) fn corners([low, high]: [Vec2; 2]) -> [Vec2; 4] {
    [low, Vec2::new(high.x, low.y), high, Vec2::new(low.x, high.y)]
}

/// The cells of a grid, row by row.
pub(super) fn cells(count: UVec2) -> impl Iterator<Item = UVec2> {
    (0..count.y).flat_map(move |y| (0..count.x).map(move |x| UVec2::new(x, y)))
}

/// Stickers too small for a shape each, as runs of one colour. `project` takes cells to pixels.
pub(super) fn mosaic(count: UVec2, colour: impl Fn(UVec2) -> Colour, project: impl Fn(Vec2) -> Vec2) -> Vec<Shape> {
    let colours: Vec<Colour> = cells(count).map(colour).collect();
    let mut areas = Areas::default();
    // Laying one colour under all the rest saves its runs, and lets nothing show through the seams.
    let central = colours[colours.len() / 2];
    let ground = central.is_opaque().then_some(central);
    if let Some(ground) = ground {
        areas.polygon(corners([Vec2::ZERO, count.as_vec2()]).map(&project), ground);
    }
    for (y, row) in colours.chunks(count.x as usize).enumerate() {
        let mut low = Vec2::new(0.0, y as f32);
        for run in row.chunk_by(Colour::eq) {
            let high = low + Vec2::new(run.len() as f32, 1.0);
            if Some(run[0]) != ground {
                areas.polygon(corners([low, high]).map(&project), run[0]);
            }
            low.x = high.x;
        }
    }
    areas.shapes(0.0).collect()
}

/// The lines between the cells of a grid, `thickness` cells wide.
pub(super) fn rules(count: UVec2, thickness: Vec2, project: impl Fn(Vec2) -> Vec2, fill: Colour) -> Option<Shape> {
    let mut areas = Areas::default();
    for (axis, along) in Vec2::AXES.into_iter().enumerate() {
        let (half, length) = (along * thickness / 2.0, (1.0 - along) * count.as_vec2());
        for middle in (1..count[axis]).map(|line| along * line as f32) {
            areas.polygon(corners([middle - half, middle + half + length]).map(&project), fill);
        }
    }
    areas.shapes(0.0).next()
}
