//! The bars of a solve's end card: how long each stage took, or else how many moves.

use glam::Vec2;

use super::band::Band;
use super::design::Design;
use super::table::MOST_LINES;
use crate::pixels::Rect;
use crate::timeline::{Split, Timeline};
use crate::vector::Shape;

/// In ems: the height of a row, and the widths of its title, its longest bar and its figure.
const ROW: f32 = 1.75;
const WIDTHS: [f32; 3] = [10.5, 11.0, 4.5];
/// The most that the type may be, beside that of the card's heading.
const MOST_SIZE: f32 = 0.34;

pub(super) fn bars(design: &Design, band: Band, timeline: &Timeline) -> Vec<Shape> {
    let script = timeline.script();
    let of_moves = script.lines().iter().filter(|line| line.steps.end <= script.solution_start()).take(MOST_LINES);
    let mut rows: Vec<(&str, Split)> =
        of_moves.map(|line| (&*line.comment, timeline.split(line.steps.clone()))).collect();
    rows.retain(|(_, split)| split.moves > 0);
    let exact_clock = |split: &Split| split.clock().filter(|_| !split.is_estimate);
    let amount =
        |split: &Split| split.length().filter(|_| !split.is_estimate).map_or(split.moves as f64, |it| it.seconds());
    let most = rows.iter().map(|(_, split)| amount(split)).fold(f64::MIN_POSITIVE, f64::max);
    let ems = Vec2::new(WIDTHS.iter().sum(), ROW * rows.len() as f32);
    let size = (MOST_SIZE * band.size).min(band.rect.width as f32 / ems.x).min(band.rect.height as f32 / ems.y);
    let left = band.rect.x as f32 + (band.rect.width as f32 - ems.x * size) / 2.0;
    let mut shapes = Vec::new();
    for (index, (title, split)) in rows.iter().enumerate() {
        let middle = band.rect.y as f32 + (index as f32 + 0.5) * ROW * size;
        let start = Vec2::new(left + WIDTHS[0] * size, middle);
        let rect = Rect::between([left as u32, band.rect.y], [(start.x - 0.6 * size) as u32, band.rect.bottom()]);
        let column = Band { rect, size, padding: 0.0, alignment: Vec2::ONE };
        let prose = column.fit_in_one_row(title, design.regular());
        let (own_size, top) = (prose.size, middle - prose.height() / 2.0 + 0.05 * size);
        shapes.extend(column.place(prose, top).map(|(row, centre)| design.ink.write(row, centre, own_size, 1.0)));
        let bar = Vec2::new((WIDTHS[1] * (amount(split) / most) as f32).max(0.2), 1.1) * size;
        let corner = start - Vec2::Y * bar.y / 2.0;
        shapes.push(Shape::Tile { corner, size: bar, radius: 0.1 * size, fill: design.ink.accent });
        let figure = design.bold().row(&exact_clock(split).unwrap_or_else(|| split.moves_in_words()));
        let centre = start + Vec2::X * (bar.x + (0.5 + figure.width / 2.0) * size);
        shapes.push(design.ink.write(figure, centre, size, 1.0));
    }
    shapes
}
