//! The unfolded puzzle, as `diagram` draws it.

use egui::{Color32, ColorImage, Rect, TextureHandle, TextureOptions, Ui};

use crate::diagram::{self, PlanStyle};
use crate::film::Moment;
use crate::look::Look;
use crate::pixels::{self, Colour};
use crate::vector::{Drawing, Shape};

/// A drawing as a texture, which is painted again only when the drawing changes.
#[derive(Default)]
pub(crate) struct NetPicture {
    kept: Option<(Drawing, TextureHandle)>,
}

impl NetPicture {
    /// The pixels of `area`, counted from its own corner.
    pub(crate) fn pixels_of(ui: &Ui, area: Rect) -> pixels::Rect {
        let [width, height] = [area.width(), area.height()].map(|points| (points * ui.pixels_per_point()) as u32);
        let most = ui.input(|input| input.max_texture_side) as u32;
        pixels::Rect { x: 0, y: 0, width: width.min(most), height: height.min(most) }
    }

    pub(crate) fn show_moment(&mut self, ui: &Ui, area: Rect, moment: &Moment<'_>) {
        let Look { style, body, .. } = *moment.look;
        let (paint, label) = (&|place| moment.sticker(place), &|place| moment.label(place));
        let style = PlanStyle {
            area: Self::pixels_of(ui, area),
            zoom: 1.0,
            style,
            body,
            scheme: moment.paint.scheme,
            paint,
            label,
        };
        self.show(ui, area, diagram::net(&moment.pose.state, style));
    }

    /// `shapes` lie within [`pixels_of`](Self::pixels_of) the area.
    pub(crate) fn show(&mut self, ui: &Ui, area: Rect, shapes: Vec<Shape>) {
        let drawing = Drawing { rect: Self::pixels_of(ui, area), background: Colour::TRANSPARENT, shapes };
        if drawing.rect.is_empty() {
            return;
        }
        self.kept.take_if(|(known, _)| *known != drawing);
        let (drawing, texture) = self.kept.get_or_insert_with(|| {
            let size = [drawing.rect.width as usize, drawing.rect.height as usize];
            let image = ColorImage::from_rgba_unmultiplied(size, drawing.rasterise().pixels.as_flattened());
            (drawing, ui.load_texture("net", image, TextureOptions::NEAREST))
        });
        // On whole pixels, or its edges would blur.
        let corner = (area.min * ui.pixels_per_point()).round() / ui.pixels_per_point();
        let size = egui::vec2(drawing.rect.width as f32, drawing.rect.height as f32) / ui.pixels_per_point();
        let whole = Rect::from_x_y_ranges(0.0..=1.0, 0.0..=1.0);
        ui.painter().image(texture.id(), Rect::from_min_size(corner, size), whole, Color32::WHITE);
    }
}
