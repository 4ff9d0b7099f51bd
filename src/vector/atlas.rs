//! Glyphs as distance fields, which stay sharp at any size and angle.

use std::sync::Arc;

use glam::Vec2;
use tiny_skia::{PathSegment, Point};

use crate::typeset::{Row, Typeface};

/// Straight pieces that a curve is cut into.
const CURVE_PIECES: usize = 5;

/// A column of square cells, each with a capital's middle at its centre. A texel is
/// 0.5 on the outline and changes by 1 over `SPREAD` ems, rising inwards.
#[derive(Debug)]
pub(crate) struct GlyphAtlas {
    characters: Vec<(char, Arc<Row>)>,
    pub texels: Vec<u8>,
}

/// The characters decide the texels.
impl PartialEq for GlyphAtlas {
    fn eq(&self, other: &Self) -> bool {
        self.characters == other.characters
    }
}

impl GlyphAtlas {
    /// Texels along a cell's side.
    pub(crate) const CELL: usize = 96;
    /// Ems along a cell's side: room for wide letters and accents.
    pub(crate) const CELL_EMS: f32 = 1.25;
    pub(crate) const SPREAD: f32 = 0.25;

    pub(crate) fn new(alphabet: &str, typeface: &Typeface) -> Self {
        let characters: Vec<_> = alphabet.chars().map(|c| (c, typeface.row(&c.to_string()))).collect();
        let mut texels = Vec::with_capacity(characters.len() * Self::CELL * Self::CELL);
        for (_, row) in &characters {
            let edges = edges(row);
            for index in 0..Self::CELL * Self::CELL {
                let texel = Vec2::new((index % Self::CELL) as f32, (index / Self::CELL) as f32) + 0.5;
                let inside = depth_inside(&edges, (texel / Self::CELL as f32 - 0.5) * Self::CELL_EMS);
                texels.push((255.0 * (0.5 + inside / Self::SPREAD) + 0.5) as u8);
            }
        }
        Self { characters, texels }
    }

    pub(crate) fn cells(&self) -> usize {
        self.characters.len()
    }

    /// A character's cell, and its width in ems.
    pub(crate) fn cell_of(&self, c: char) -> Option<(usize, f32)> {
        let cell = self.characters.iter().position(|(own, _)| *own == c)?;
        Some((cell, self.characters[cell].1.width))
    }
}

/// The glyph's outline as straight edges, in ems from its middle.
fn edges(row: &Row) -> Vec<[Vec2; 2]> {
    let Some(path) = row.outline() else { return Vec::new() };
    let point = |p: Point| Vec2::new(p.x, p.y);
    let (mut edges, mut first, mut last) = (Vec::new(), Vec2::ZERO, Vec2::ZERO);
    for segment in path.segments() {
        let controls = match segment {
            PathSegment::MoveTo(to) => {
                first = point(to);
                last = point(to);
                continue;
            }
            PathSegment::Close => vec![last, first],
            PathSegment::LineTo(to) => vec![last, point(to)],
            PathSegment::QuadTo(a, to) => vec![last, point(a), point(to)],
            PathSegment::CubicTo(a, b, to) => vec![last, point(a), point(b), point(to)],
        };
        let pieces = if controls.len() == 2 { 1 } else { CURVE_PIECES };
        for piece in 1..=pieces {
            let next = bezier(&controls, piece as f32 / pieces as f32);
            if next != last {
                edges.push([last, next]);
            }
            last = next;
        }
    }
    edges
}

fn bezier(controls: &[Vec2], fraction: f32) -> Vec2 {
    match controls {
        [only] => *only,
        _ => bezier(&controls[..controls.len() - 1], fraction).lerp(bezier(&controls[1..], fraction), fraction),
    }
}

/// The distance from `point` to the nearest edge, negative outside the outline.
fn depth_inside(edges: &[[Vec2; 2]], point: Vec2) -> f32 {
    let (mut nearest, mut winding) = (f32::MAX, 0);
    for &[from, to] in edges {
        let (along, offset) = (to - from, point - from);
        let foot = along * (offset.dot(along) / along.length_squared()).clamp(0.0, 1.0);
        nearest = nearest.min(offset.distance_squared(foot));
        if (from.y <= point.y) != (to.y <= point.y) && along.perp_dot(offset) * along.y > 0.0 {
            winding += if along.y > 0.0 { 1 } else { -1 };
        }
    }
    if winding == 0 { -nearest.sqrt() } else { nearest.sqrt() }
}
