//! Gives the panels the installed fonts that the text of a lesson needs.

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{Context, FontData, FontFamily};

use crate::player::Player;
use crate::typeset::{Coverage, Font, Weight};

/// Longer text is not shown in the editor.
pub(super) const LONGEST_EDITABLE: usize = 50_000;

#[derive(Default)]
pub(super) struct PanelFonts {
    /// The text that they were last found for.
    text: String,
    added: Vec<Font>,
}

impl PanelFonts {
    pub(super) fn update(&mut self, window: &Context, player: &Player) {
        let moves = &player.editor().moves;
        let text = [if moves.len() > LONGEST_EDITABLE { "" } else { moves }, &player.look().title].concat();
        if text.is_ascii() || text == self.text {
            return;
        }
        let find = |cluster: &str| player.media().font_with(cluster, Weight::Regular);
        for font in Coverage::new([text.as_str()].into_iter(), Weight::Regular, None, find).used {
            if font != Font::bundled(Weight::Regular) && !self.added.contains(&font) {
                add_font(window, &font, FontPriority::Lowest);
                self.added.push(font);
            }
        }
        self.text = text;
    }
}

pub(super) fn add_font(window: &Context, font: &Font, priority: FontPriority) {
    let (bytes, index) = font.file();
    let data = FontData { font: bytes.clone(), index, tweak: Default::default() };
    window.add_font(FontInsert::new(
        font.name(),
        data,
        vec![InsertFontFamily { family: FontFamily::Proportional, priority }],
    ));
}
