//! What egui draws, and the input that it passes on.

mod bars;
mod centre;
mod export;
mod files;
mod help;
mod look;
mod net;
mod paint;
mod player;
mod practice;
mod shortcuts;
mod teach;
mod theme;
mod widgets;

use egui::{CentralPanel, Panel, ScrollArea, Ui};

pub(super) use self::files::FileAction;
pub(super) use self::theme::apply_theme;
use super::app::{App, View};

const SIDE_WIDTH: f32 = 300.0;
/// In a narrower window than this, in points, only one side panel shows at a time.
const ROOM_FOR_BOTH_SIDES: f32 = 960.0;

/// The panel on the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Drawer {
    Look,
    Teach,
    Export,
    Help,
}

/// What only the panels need to remember.
#[derive(Default)]
pub(super) struct Panels {
    drawer: Option<Drawer>,
    dialog: Option<files::Dialog>,
    browser: files::Browser,
    net: net::NetPicture,
    /// The step that the list of moves last scrolled to.
    followed: Option<usize>,
    /// Whether a widget or a menu had the keyboard when the last frame ended.
    was_busy: bool,
}

impl Panels {
    fn toggle(&mut self, drawer: Drawer) {
        self.drawer = Some(drawer).filter(|_| self.drawer != Some(drawer));
    }
}

pub(super) fn show(app: &mut App, ui: &mut Ui) {
    shortcuts::take_pasted_link(app, ui);
    Panel::top("top").frame(theme::bar()).show_separator_line(false).show(ui, |ui| bars::top(app, ui));
    if matches!(app.view, View::Cube | View::Player) {
        Panel::bottom("bottom").frame(theme::bar()).show_separator_line(false).show(ui, |ui| bars::bottom(app, ui));
    }
    let has_room = app.panels.drawer.is_none() || ui.available_width() >= ROOM_FOR_BOTH_SIDES;
    if let Some(drawer) = app.panels.drawer {
        side(Panel::right("drawer"), ui, drawer, |ui| match drawer {
            Drawer::Look => look::show(app, ui),
            Drawer::Teach => teach::show(app, ui),
            Drawer::Export => export::show(app, ui),
            Drawer::Help => help::show(app, ui),
        });
    }
    match app.view {
        View::Player if has_room => side(Panel::left("side"), ui, app.view, |ui| player::side(app, ui)),
        View::Practice if has_room => side(Panel::left("side"), ui, app.view, |ui| practice::side(app, ui)),
        View::Paint if has_room => side(Panel::left("side"), ui, app.view, |ui| paint::side(app, ui)),
        _ => {}
    }
    files::dialog(app, ui);
    shortcuts::handle(app, ui);
    CentralPanel::no_frame().show(ui, |ui| centre::show(app, ui));
    app.panels.was_busy = ui.egui_wants_keyboard_input() || ui.any_popup_open() || app.panels.dialog.is_some();
}

/// `content` names what the panel holds, so that each keeps its own place when scrolled.
fn side(panel: Panel, ui: &mut Ui, content: impl std::fmt::Debug, add: impl FnOnce(&mut Ui)) {
    let width = SIDE_WIDTH.min(ui.content_rect().width() * 0.42);
    panel.frame(theme::side()).resizable(false).exact_size(width).show_separator_line(false).show(ui, |ui| {
        let area = ScrollArea::vertical().id_salt(format!("{content:?}")).auto_shrink(false);
        area.content_margin(theme::SIDE_MARGIN).show(ui, add);
    });
}
