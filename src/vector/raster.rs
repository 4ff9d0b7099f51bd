//! Drawings to pixels.

use std::sync::Arc;

use glam::Vec2;
use tiny_skia::{FillRule, LineJoin, Mask, Paint, Path, PathBuilder, PixmapMut, PixmapRef, Rect, Stroke, Transform};

use super::drawing::OUTLINE;
use super::{Drawing, Shape};
use crate::pixels::{Colour, Frame, Patch};

/// How far along the tangents a cubic's controls lie when it draws a quarter circle.
const CIRCLE_CONTROL: f32 = 0.5523;

impl Drawing {
    pub(crate) fn rasterise(&self) -> Patch {
        self.paint(vec![self.background.premultiplied(); self.rect.width as usize * self.rect.height as usize])
    }

    /// Its shapes over whatever the frame shows there.
    pub(crate) fn rasterise_on(&self, frame: &Frame) -> Patch {
        let width = self.rect.width as usize;
        let mut pixels = vec![[0; 4]; width * self.rect.height as usize];
        for (y, row) in (self.rect.y..).zip(pixels.chunks_mut(width.max(1))) {
            frame.read_row(self.rect.x, y, row);
        }
        if !self.background.is_opaque() {
            pixels.iter_mut().for_each(|pixel| *pixel = Colour::from_rgba(*pixel).premultiplied());
        }
        self.paint(pixels)
    }

    pub(crate) fn lay_on(&self, frame: &mut Frame) {
        frame.patches.push(Arc::new(self.rasterise_on(frame)));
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
    let paint = paint_of(shape.fill());
    let mut fill = |path: &Path| pixmap.fill_path(path, &paint, FillRule::Winding, shift, None);
    match shape {
        Shape::Tile { corner, size, radius, .. } => fill(&rounded_rectangle(*corner, *size, *radius)?),
        Shape::Text { row, centre, em, outline, .. } => {
            let [xx, xy, yx, yy] = em.to_cols_array();
            let letters = row.outline()?.clone().transform(Transform::from_row(xx, xy, yx, yy, centre.x, centre.y))?;
            if let Some(outline) = outline {
                let rim = rim_of(&letters, OUTLINE * em.x_axis.length())?;
                pixmap.fill_path(&rim, &paint_of(*outline), FillRule::Winding, shift, None);
            }
            pixmap.fill_path(&letters, &paint, FillRule::Winding, shift, None);
        }
        Shape::Picture(patch) => {
            let (pixels, rect) = (patch.premultiplied(patch.rect), patch.rect);
            let picture = PixmapRef::from_bytes(pixels.as_flattened(), rect.width, rect.height)?;
            pixmap.draw_pixmap(rect.x as i32, rect.y as i32, picture, &Default::default(), shift, None);
        }
        Shape::Area { path, rim, .. } => {
            fill(path);
            if *rim > 0.0 {
                fill(&rim_of(path, *rim)?);
            }
        }
        Shape::Blur { path, spread, .. } => {
            let mut mask = Mask::new(pixmap.width(), pixmap.height())?;
            mask.fill_path(path, FillRule::Winding, true, shift);
            let across = blur_and_transpose(mask.data(), pixmap.width() as usize, spread.x);
            mask.data_mut().copy_from_slice(&blur_and_transpose(&across, pixmap.height() as usize, spread.y));
            let all = Rect::from_xywh(0.0, 0.0, pixmap.width() as f32, pixmap.height() as f32)?;
            pixmap.fill_rect(all, &paint, Transform::identity(), Some(&mask));
        }
    }
    Some(())
}

fn paint_of(colour: Colour) -> Paint<'static> {
    let [r, g, b, a] = colour.rgba();
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, a);
    paint
}

/// All that is within `reach` of a path.
fn rim_of(path: &Path, reach: f32) -> Option<Path> {
    path.stroke(&Stroke { width: 2.0 * reach, line_join: LineJoin::Round, ..Stroke::default() }, 1.0)
}

/// Blurs along the rows, and returns them as columns.
fn blur_and_transpose(values: &[u8], width: usize, spread: f32) -> Vec<u8> {
    let reach = (3.0 * spread) as isize;
    let weights: Vec<f32> =
        (-reach..=reach).map(|step| (-0.5 * (step as f32 / spread.max(0.1)).powi(2)).exp()).collect();
    let total: f32 = weights.iter().sum();
    let blurred = |row: &[u8], x: isize| {
        let near = (x - reach..).map(|at| f32::from(row[at.clamp(0, width as isize - 1) as usize]));
        (weights.iter().zip(near).map(|(weight, value)| weight * value).sum::<f32>() / total + 0.5) as u8
    };
    (0..width as isize).flat_map(|x| values.chunks(width).map(move |row| blurred(row, x))).collect()
}

pub(super) fn rounded_rectangle(corner: Vec2, size: Vec2, radius: f32) -> Option<Path> {
    let radius = radius.min(size.min_element() / 2.0);
    let mut path = PathBuilder::new();
    path.move_to(corner.x + radius, corner.y);
    let mut heading = Vec2::X;
    for vertex in [Vec2::X, Vec2::ONE, Vec2::Y, Vec2::ZERO].map(|fraction| corner + size * fraction) {
        let (from, to) = (vertex - heading * radius, vertex + heading.perp() * radius);
        let (first, second) = (from.lerp(vertex, CIRCLE_CONTROL), to.lerp(vertex, CIRCLE_CONTROL));
        path.line_to(from.x, from.y);
        path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
        heading = heading.perp();
    }
    path.close();
    path.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blurred_edge_follows_the_normal_distribution() {
        let path = PathBuilder::from_rect(Rect::from_ltrb(50.0, -100.0, 200.0, 100.0).unwrap());
        let shapes = vec![Shape::Blur { path, spread: Vec2::new(10.0, 2.0), fill: Colour::hex(0) }];
        let rect = crate::pixels::Rect { x: 0, y: 0, width: 100, height: 1 };
        let patch = Drawing { rect, background: Colour::TRANSPARENT, shapes }.rasterise();
        for (x, fraction) in [(20, 0.0), (40, 0.16), (50, 0.5), (60, 0.84), (80, 1.0)] {
            assert!(
                (Colour::from_rgba(patch.pixels[x]).opacity() - fraction).abs() < 0.03,
                "{x}: {:?}",
                patch.pixels[x]
            );
        }
    }
}
