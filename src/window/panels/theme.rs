//! Colours, type and spacing.

use egui::epaint::text::FontPriority;
use egui::{Color32, Context, CornerRadius, FontId, Frame, Margin, Shadow, Stroke, TextStyle, vec2};

use crate::pixels::Colour;
use crate::typeset::{Font, Weight};
use crate::window::fonts::add_font;

const BAR: Color32 = Color32::from_rgb(0x17, 0x19, 0x1e);
const SIDE: Color32 = Color32::from_rgb(0x21, 0x24, 0x2b);
pub(super) const WELL: Color32 = Color32::from_rgb(0x12, 0x14, 0x18);
pub(super) const CONTROL: Color32 = Color32::from_rgb(0x34, 0x39, 0x44);
pub(super) const TEXT: Color32 = Color32::from_rgb(0xdd, 0xe1, 0xe8);
pub(super) const QUIET: Color32 = Color32::from_rgb(0x97, 0x9f, 0xad);
pub(super) const HINT: Color32 = Color32::from_rgb(0x62, 0x69, 0x76);
pub(super) const ACCENT: Color32 = Color32::from_rgb(0x2a, 0x6a, 0xe6);
pub(super) const GOOD: Color32 = Color32::from_rgb(0x12, 0x85, 0x44);
/// The names of cues in the editor, and their values.
pub(super) const CUE: Color32 = Color32::from_rgb(0x6f, 0xb1, 0xff);
pub(super) const CUE_VALUE: Color32 = Color32::from_rgb(0xf0, 0xc6, 0x74);
/// For text on a panel, and for a ground under white text.
pub(super) const BAD_TEXT: Color32 = Color32::from_rgb(0xff, 0x8f, 0x87);
pub(super) const BAD: Color32 = Color32::from_rgb(0xb0, 0x2a, 0x30);

pub(super) const CONTROL_HEIGHT: f32 = 28.0;
pub(super) const SIDE_MARGIN: Margin = Margin::same(14);

pub(crate) fn apply_theme(window: &Context) {
    add_font(window, &Font::bundled(Weight::Bold), FontPriority::Highest);
    window.set_theme(egui::Theme::Dark);
    window.all_styles_mut(|style| {
        let sizes =
            [(TextStyle::Small, 12.0), (TextStyle::Body, 13.5), (TextStyle::Button, 13.5), (TextStyle::Heading, 17.0)];
        style.text_styles.extend(sizes.map(|(kind, size)| (kind, FontId::proportional(size))));
        style.interaction.selectable_labels = false;
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(6.0, 7.0);
        spacing.button_padding = vec2(10.0, 4.0);
        spacing.interact_size = vec2(CONTROL_HEIGHT, CONTROL_HEIGHT);
        spacing.combo_height = 360.0;
        // No menu is taller than this, and that of the events is long.
        spacing.default_area_size.y = 600.0;
        spacing.icon_width = 17.0;
        spacing.icon_width_inner = 10.0;
        spacing.icon_spacing = 8.0;
        spacing.window_margin = Margin::same(16);
        spacing.slider_rail_height = 6.0;

        let visuals = &mut style.visuals;
        visuals.window_fill = SIDE;
        visuals.extreme_bg_color = WELL;
        visuals.weak_text_color = Some(QUIET);
        visuals.error_fg_color = BAD_TEXT;
        visuals.selection.bg_fill = ACCENT;
        visuals.selection.stroke = Stroke::new(1.0, Color32::WHITE);
        visuals.window_stroke = Stroke::new(1.0, CONTROL);
        visuals.slider_trailing_fill = true;
        visuals.handle_shape = egui::style::HandleShape::Rect { aspect_ratio: 0.55 };
        // Shadows are slow on a software adapter, and a blinking cursor would never let the window sleep.
        visuals.window_shadow = Shadow::NONE;
        visuals.popup_shadow = Shadow::NONE;
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.fg_stroke.color = TEXT;
        widgets.noninteractive.bg_stroke.color = CONTROL;
        let states = [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.open, &mut widgets.active];
        for (state, lift) in states.into_iter().zip([0.0, 0.1, 0.1, 0.2]) {
            let fill = CONTROL.lerp_to_gamma(Color32::WHITE, lift);
            state.bg_fill = fill;
            state.weak_bg_fill = fill;
            state.bg_stroke = Stroke::NONE;
            state.expansion = 0.0;
            state.corner_radius = CornerRadius::same(6);
            state.fg_stroke = Stroke::new(1.5, TEXT);
        }
    });
}

pub(super) fn bar() -> Frame {
    Frame::new().fill(BAR).inner_margin(Margin::symmetric(10, 7))
}

pub(super) fn side() -> Frame {
    Frame::new().fill(SIDE)
}

pub(super) fn colour(colour: Colour) -> Color32 {
    let [r, g, b, a] = colour.rgba();
    Color32::from_rgba_unmultiplied(r, g, b, a)
}
