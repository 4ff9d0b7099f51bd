//! Drawings to pixels.

use glam::Vec2;
use tiny_skia::{FillRule, Paint, Path, PathBuilder, PixmapMut, Transform};

use super::{Drawing, Patch, Shape, font};

/// How far along the tangents a cubic's controls lie when it draws a quarter circle.
const CIRCLE_CONTROL: f32 = 0.5523;

impl Drawing {
    pub fn rasterise(&self) -> Patch {
        let (width, height) = (self.rect.width, self.rect.height);
        let mut pixels = vec![self.background.premultiplied(); width as usize * height as usize];
        if let Some(mut pixmap) = PixmapMut::from_bytes(pixels.as_flattened_mut(), width, height) {
            let shift = Transform::from_translate(-(self.rect.x as f32), -(self.rect.y as f32));
            for shape in &self.shapes {
                let (path, fill) = match shape {
                    Shape::Tile { corner, size, radius, fill } => (rounded_rectangle(*corner, *size, *radius), fill),
                    Shape::Text { text, origin, size, fill } => (font::outline(text, *origin, *size), fill),
                };
                let [r, g, b, a] = fill.rgba();
                let mut paint = Paint::default();
                paint.set_color_rgba8(r, g, b, a);
                path.inspect(|path| pixmap.fill_path(path, &paint, FillRule::Winding, shift, None));
            }
        }
        Patch::from_premultiplied(self.rect, pixels, self.background)
    }
}

fn rounded_rectangle(corner: Vec2, size: Vec2, radius: f32) -> Option<Path> {
    let radius = radius.min(size.min_element() / 2.0);
    let mut path = PathBuilder::new();
    path.move_to(corner.x + radius, corner.y);
    let mut heading = Vec2::X;
    for vertex in [Vec2::X, Vec2::ONE, Vec2::Y, Vec2::ZERO].map(|share| corner + size * share) {
        let (from, to) = (vertex - heading * radius, vertex + heading.perp() * radius);
        let (first, second) = (from.lerp(vertex, CIRCLE_CONTROL), to.lerp(vertex, CIRCLE_CONTROL));
        path.line_to(from.x, from.y);
        path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
        heading = heading.perp();
    }
    path.close();
    path.finish()
}
