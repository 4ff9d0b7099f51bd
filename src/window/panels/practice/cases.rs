//! Choosing the cases to drill, from their pictures.

use std::collections::HashMap;

use egui::{Align, Align2, Color32, ColorImage, FontId, Layout, Rect, Sense, TextureHandle, TextureOptions, Ui, vec2};

use crate::method::{AlgSet, Selection, SetCase};
use crate::window::action::Action;
use crate::window::model::Model;
use crate::window::panels::{theme, widgets};

/// In points.
const PICTURE: f32 = 80.0;
const TILE: egui::Vec2 = vec2(90.0, 102.0);
const GAP: f32 = 4.0;
const WIDEST: f32 = 980.0;

/// The pictures of one set, and the cases that are ticked while the choice is open.
#[derive(Default)]
pub(crate) struct CasePictures {
    /// The set, and the pixels that they were drawn with.
    drawn_for: Option<(AlgSet, u32)>,
    textures: HashMap<&'static str, Option<TextureHandle>>,
    chosen: Option<Vec<SetCase>>,
}

impl CasePictures {
    pub(crate) fn choice(&mut self, model: &Model, ui: &Ui) -> Vec<Action> {
        let (Some(drill), true) = (&model.preferences.drill, model.is_choosing_cases) else { return Vec::new() };
        let (all, room) = (drill.set.cases(), ui.content_rect().size() - vec2(80.0, 170.0));
        let wanted = (drill.set, (PICTURE * ui.pixels_per_point()) as u32);
        if self.drawn_for.replace(wanted) != Some(wanted) {
            self.textures.clear();
        }
        let mut chosen = self.chosen.take().unwrap_or_else(|| drill.cases());
        let shown = widgets::modal(ui, "cases", |ui| {
            ui.set_width(room.x.clamp(2.0 * TILE.x, WIDEST));
            ui.heading(format!("Choose the cases of {}", drill.set.title()));
            egui::ScrollArea::vertical()
                .max_height(room.y)
                .min_scrolled_height(room.y)
                .auto_shrink([false, true])
                .show(ui, |ui| {
                    let width = ui.available_width();
                    for row in rows_of_groups(&all, width) {
                        ui.horizontal_top(|ui| {
                            for group in row {
                                let size = vec2(width_of(group).min(width), 0.0);
                                ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
                                    ui.set_min_width(size.x);
                                    self.group(ui, group, &mut chosen);
                                });
                            }
                        });
                    }
                });
            buttons(ui, &all, &mut chosen)
        });
        if !(shown.inner || shown.should_close()) {
            self.chosen = Some(chosen);
            return Vec::new();
        }
        let selection = (!chosen.is_empty()).then(|| Selection::of(drill.set, |case| chosen.contains(&case)));
        let change = selection.map(|selection| model.prefer(|preferences| preferences.drill = Some(selection)));
        change.into_iter().chain([Action::ChooseCases(false)]).collect()
    }

    fn group(&mut self, ui: &mut Ui, cases: &[SetCase], chosen: &mut Vec<SetCase>) {
        let mut is_whole = cases.iter().all(|case| chosen.contains(case));
        if ui.checkbox(&mut is_whole, cases[0].case.group).changed() {
            chosen.retain(|case| !cases.contains(case));
            if is_whole {
                chosen.extend(cases);
            }
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            for &case in cases {
                match (self.tile(ui, case, chosen.contains(&case)), chosen.iter().position(|&own| own == case)) {
                    (true, Some(place)) => drop(chosen.remove(place)),
                    (true, None) => chosen.push(case),
                    (false, _) => {}
                }
            }
        });
    }

    /// Says whether it was clicked.
    fn tile(&mut self, ui: &mut Ui, case: SetCase, is_chosen: bool) -> bool {
        let (area, response) = ui.allocate_exact_size(TILE, Sense::click());
        response.widget_info(|| egui::WidgetInfo::selected(egui::Role::CheckBox, true, is_chosen, case.name()));
        if !ui.is_rect_visible(area) {
            return response.clicked();
        }
        let pixels = self.drawn_for.map_or(0, |(_, pixels)| pixels);
        let texture = self.textures.entry(case.name()).or_insert_with(|| {
            let image = case.picture(pixels).ok()?.to_image();
            let image = ColorImage::from_rgba_unmultiplied([pixels as usize; 2], image.as_raw());
            Some(ui.load_texture(case.name(), image, TextureOptions::LINEAR))
        });
        let (rim, tint) =
            if is_chosen { (theme::ACCENT, Color32::WHITE) } else { (theme::WELL, Color32::from_gray(110)) };
        let rim = if response.has_focus() { Color32::WHITE } else { rim };
        ui.painter().rect(
            area,
            6.0,
            if is_chosen { theme::CONTROL } else { theme::WELL },
            (2.0, rim),
            egui::StrokeKind::Inside,
        );
        if let Some(texture) = texture {
            let place = Rect::from_min_size(area.min + vec2((TILE.x - PICTURE) / 2.0, 3.0), vec2(PICTURE, PICTURE));
            ui.painter().image(texture.id(), place, Rect::from_x_y_ranges(0.0..=1.0, 0.0..=1.0), tint);
        }
        // The group stands above it already.
        let name = case.name().strip_prefix(&format!("{} ", case.case.group)).unwrap_or(case.name());
        let font = FontId::proportional((150.0 / name.len() as f32).clamp(8.0, 12.0));
        ui.painter().text(area.center_bottom() - vec2(0.0, 10.0), Align2::CENTER_CENTER, name, font, theme::TEXT);
        response.on_hover_text(case.written()).clicked()
    }
}

/// Room for its tiles or its name, and some to the next.
fn width_of(group: &[SetCase]) -> f32 {
    group.len().max(2) as f32 * (TILE.x + GAP) + 2.0 * GAP
}

/// As many groups side by side as fit.
fn rows_of_groups(cases: &[SetCase], width: f32) -> Vec<Vec<&[SetCase]>> {
    let (mut rows, mut room) = (Vec::<Vec<_>>::new(), 0.0);
    for group in cases.chunk_by(|first, second| first.case.group == second.case.group) {
        match rows.last_mut() {
            Some(row) if width_of(group) <= room => row.push(group),
            _ => {
                rows.push(vec![group]);
                room = width;
            }
        }
        room -= width_of(group) + 2.0 * GAP;
    }
    rows
}

/// Says whether the choice is made.
fn buttons(ui: &mut Ui, all: &[SetCase], chosen: &mut Vec<SetCase>) -> bool {
    let row = ui.horizontal(|ui| {
        if ui.button("All").clicked() {
            *chosen = all.to_vec();
        }
        if ui.button("None").clicked() {
            chosen.clear();
        }
        ui.label(format!("{} of {} chosen", chosen.len(), all.len()));
        widgets::from_right(ui, |ui| ui.add_enabled(!chosen.is_empty(), widgets::primary("Drill these")).clicked())
    });
    row.inner
}
