//! Drawings to pixels.

use glam::Vec2;
use tiny_skia::{
    FillRule, FilterQuality, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapMut, PixmapPaint, Stroke, Transform,
};

use super::{Drawing, Patch, Shape, font};
use crate::look::Colour;

/// How far along the tangents a cubic's controls lie when it draws a quarter circle.
const CIRCLE_CONTROL: f32 = 0.5523;

impl Drawing {
    pub fn rasterise(&self) -> Patch {
        self.paint(vec![self.background.premultiplied(); self.rect.width as usize * self.rect.height as usize])
    }

    /// Its shapes over `pixels`, which cover its rectangle and have straight alpha.
    pub fn rasterise_over(&self, pixels: &[[u8; 4]]) -> Patch {
        self.paint(pixels.iter().map(|&pixel| Colour::from_rgba(pixel).premultiplied()).collect())
    }

    fn paint(&self, mut pixels: Vec<[u8; 4]>) -> Patch {
        if let Some(mut pixmap) = PixmapMut::from_bytes(pixels.as_flattened_mut(), self.rect.width, self.rect.height) {
            let shift = Transform::from_translate(-(self.rect.x as f32), -(self.rect.y as f32));
            for shape in &self.shapes {
                draw(shape, &mut pixmap, shift);
            }
        }
        Patch::from_premultiplied(self.rect, pixels, self.background)
    }
}

/// Gives nothing for a shape that is empty.
fn draw(shape: &Shape, pixmap: &mut PixmapMut<'_>, shift: Transform) -> Option<()> {
    let [r, g, b, a] = shape.fill().rgba();
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, a);
    let mut fill = |path: &Path| pixmap.fill_path(path, &paint, FillRule::Winding, shift, None);
    match shape {
        Shape::Tile { corner, size, radius, .. } => fill(&rounded_rectangle(*corner, *size, *radius)?),
        Shape::Text { text, centre, em, .. } => {
            let outline = font::outline(text, Vec2::new(-font::width(text), font::CAP_HEIGHT) / 2.0, 1.0)?;
            let [xx, xy, yx, yy] = em.to_cols_array();
            fill(&outline.transform(Transform::from_row(xx, xy, yx, yy, centre.x, centre.y))?);
        }
        Shape::Area { path, rim, .. } => {
            fill(path);
            if *rim > 0.0 {
                fill(&path.stroke(&Stroke { width: 2.0 * rim, line_join: LineJoin::Round, ..Stroke::default() }, 1.0)?);
            }
        }
        Shape::Blur { path, spread, .. } => {
            // Drawn in coarse pixels and then enlarged smoothly, which is close to a Gaussian.
            let pixel = (1.5 * *spread).max(Vec2::ONE);
            let size = (Vec2::new(pixmap.width() as f32, pixmap.height() as f32) / pixel).as_uvec2() + 1;
            let mut coarse = Pixmap::new(size.x, size.y)?;
            coarse.fill_path(path, &paint, FillRule::Winding, shift.post_scale(1.0 / pixel.x, 1.0 / pixel.y), None);
            let smooth = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
            pixmap.draw_pixmap(0, 0, coarse.as_ref(), &smooth, Transform::from_scale(pixel.x, pixel.y), None);
        }
    }
    Some(())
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
