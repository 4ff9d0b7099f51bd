//! An arrow along a curve, within a light outline so that it shows on any colour.

use glam::Vec2;
use tiny_skia::{LineJoin, Path, PathBuilder, Stroke, StrokeDash};

use super::Shape;
use crate::pixels::Colour;

// In widths of the shaft.
const HEAD_LENGTH: f32 = 2.6;
const HALF_HEAD: f32 = 1.55;
const OUTLINE: f32 = 0.42;
const DASH: f32 = 1.6;

pub(crate) struct Arrow {
    /// In pixels, from its tail to its tip.
    pub points: Vec<Vec2>,
    pub width: f32,
    /// One behind the other, at its tip.
    pub heads: usize,
    pub is_dashed: bool,
    pub fill: Colour,
}

impl Arrow {
    pub(crate) fn length(&self) -> f32 {
        self.points.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
    }

    /// Whether there is room for a shaft behind its heads.
    pub(crate) fn is_legible(&self) -> bool {
        self.length() > (self.heads as f32 + 0.6) * HEAD_LENGTH * self.width
    }

    /// The least and the greatest corner of all that it covers.
    pub(crate) fn bounds(&self) -> [Vec2; 2] {
        let reach = (HALF_HEAD + 2.0 * OUTLINE) * self.width;
        let [low, high] =
            [Vec2::min, Vec2::max].map(|pick| self.points.iter().copied().reduce(pick).unwrap_or_default());
        [low - reach, high + reach]
    }

    pub(crate) fn shapes(&self) -> Vec<Shape> {
        let (length, head) = (self.length(), HEAD_LENGTH * self.width);
        let mut paths: Vec<Path> = self.shaft(length - 0.8 * head).into_iter().collect();
        paths.extend((0..self.heads).filter_map(|index| self.head(length - 0.85 * head * index as f32, head)));
        let outlined = |path: &Path| Shape::Area { path: path.clone(), rim: OUTLINE * self.width, fill: Colour::WHITE };
        let filled = |path: &Path| Shape::Area { path: path.clone(), rim: 0.0, fill: self.fill };
        paths.iter().map(outlined).chain(paths.iter().map(filled)).collect()
    }

    /// Its points as far as `distance` from the tail.
    fn up_to(&self, mut distance: f32) -> Vec<Vec2> {
        let mut points = self.points[..1].to_vec();
        for pair in self.points.windows(2) {
            let step = pair[0].distance(pair[1]);
            if step >= distance {
                points.push(pair[0].lerp(pair[1], (distance / step).max(0.0)));
                break;
            }
            points.push(pair[1]);
            distance -= step;
        }
        points
    }

    fn shaft(&self, length: f32) -> Option<Path> {
        let mut line = through(&self.up_to(length)).finish()?;
        if self.is_dashed {
            line = line.dash(&StrokeDash::new(vec![DASH * self.width; 2], 0.0)?, 1.0)?;
        }
        line.stroke(&Stroke { width: self.width, line_join: LineJoin::Round, ..Stroke::default() }, 1.0)
    }

    fn head(&self, at: f32, length: f32) -> Option<Path> {
        let (tip, base) = (*self.up_to(at).last()?, *self.up_to(at - length).last()?);
        let across = (tip - base).normalize_or_zero().perp() * HALF_HEAD * self.width;
        let mut triangle = through(&[tip, base + across, base - across]);
        triangle.close();
        triangle.finish()
    }
}

fn through(points: &[Vec2]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (index, &Vec2 { x, y }) in points.iter().enumerate() {
        if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}
