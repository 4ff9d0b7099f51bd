//! The unfolded cube.

use egui::{Align2, Color32, ColorImage, FontId, Painter, Pos2, Rect, TextureHandle, TextureOptions, Ui, Vec2, vec2};

use super::theme;
use crate::diagram::NET;
use crate::film::Moment;
use crate::puzzle::cube::{CubeSize, Face, Facelet};

/// The gap between two faces, as a fraction of a face.
const GAP: f32 = 0.05;
/// Stickers of fewer points than this are drawn as the pixels of a picture.
const SMALLEST_STICKER: f32 = 6.0;

/// Where a net's faces and stickers lie.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    size: CubeSize,
    corner: Pos2,
    /// A face and its gap.
    pitch: f32,
}

impl Grid {
    /// The largest net in the middle of `area`.
    pub fn within(area: Rect, size: CubeSize) -> Self {
        let pitch = (area.size() / vec2(4.0, 3.0)).min_elem().max(1.0);
        Self { size, corner: area.center() - vec2(2.0, 1.5) * pitch, pitch }
    }

    pub fn face(self, face: Face) -> Rect {
        let [across, down] = NET.iter().find(|(known, _)| *known == face).map_or([0, 0], |&(_, cell)| cell);
        let cell =
            Rect::from_min_size(self.corner + vec2(across as f32, down as f32) * self.pitch, Vec2::splat(self.pitch));
        cell.shrink(GAP * self.pitch / 2.0)
    }

    /// A sticker with its fraction of the plastic around it.
    pub fn cell(self, Facelet { face, row, column }: Facelet) -> Rect {
        let corner = self.face(face).center() - Vec2::splat(self.cell_side() * self.size.get() as f32 / 2.0);
        Rect::from_min_size(corner + vec2(column as f32, row as f32) * self.cell_side(), Vec2::splat(self.cell_side()))
    }

    fn cell_side(self) -> f32 {
        self.pitch * (1.0 - GAP) / (self.size.get() as f32 + 0.12)
    }

    pub fn draw_plastic(self, painter: &Painter, colour: Color32) {
        for face in Face::ALL {
            painter.rect_filled(self.face(face), self.cell_side() * 0.18, colour);
        }
    }

    /// Draws a sticker, smaller by `inset` of its cell on every side.
    pub fn draw_sticker(self, painter: &Painter, place: Facelet, inset: f32, colour: Color32) {
        let side = self.cell_side();
        painter.rect_filled(self.cell(place).shrink(side * (0.055 + inset)), side * 0.12, colour);
    }
}

#[derive(Default)]
pub(super) struct Net {
    /// The faces of a fine-grained cube under one another, as last uploaded.
    picture: Option<(Vec<Color32>, TextureHandle)>,
}

impl Net {
    pub fn show(&mut self, ui: &Ui, area: Rect, moment: &Moment<'_>) {
        let (grid, painter) = (Grid::within(area, moment.paint.size), ui.painter());
        if grid.cell_side() < SMALLEST_STICKER {
            return self.show_as_picture(ui, grid, moment);
        }
        grid.draw_plastic(painter, theme::colour(moment.look.body));
        for place in Facelet::all(grid.size) {
            let sticker = moment.sticker(place);
            grid.draw_sticker(painter, place, 0.0, theme::colour(sticker.solid()));
            if sticker.highlight.is_some() {
                grid.draw_sticker(painter, place, 0.14, theme::colour(sticker.colour));
            }
            if let Some((text, ink)) = moment.label(place) {
                let font = FontId::proportional((Moment::label_size(&text) * grid.cell_side()).round());
                painter.text(grid.cell(place).center(), Align2::CENTER_CENTER, text, font, theme::colour(ink));
            }
        }
    }

    fn show_as_picture(&mut self, ui: &Ui, grid: Grid, moment: &Moment<'_>) {
        let pixels: Vec<_> =
            Facelet::all(grid.size).map(|place| theme::colour(moment.sticker(place).solid())).collect();
        let kept = self.picture.take().filter(|(known, _)| *known == pixels);
        let (_, texture) = self.picture.insert(kept.unwrap_or_else(|| {
            let image = ColorImage::new([grid.size.get(), 6 * grid.size.get()], pixels.clone());
            (pixels, ui.load_texture("net", image, TextureOptions::NEAREST))
        }));
        for face in Face::ALL {
            let part = Rect::from_x_y_ranges(0.0..=1.0, face as usize as f32 / 6.0..=(face as usize + 1) as f32 / 6.0);
            ui.painter().image(texture.id(), grid.face(face), part, Color32::WHITE);
        }
    }
}
