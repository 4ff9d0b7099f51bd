//! Which panels are shown, and where.

use egui::{Panel, Rect, ScrollArea, Ui};

use super::files::{self, Browser};
use super::net::NetPicture;
use super::shortcuts::KeysDown;
use super::{bars, export, help, look, paint, player, practice, questions, teach, theme};
use crate::window::action::{Action, Drawer, Tab};
use crate::window::model::Model;

const SIDE_WIDTH: f32 = 300.0;
/// How much of the window a lesson file takes at first, and the points that it must leave to the picture.
const LESSON_FRACTION: f32 = 0.4;
const LEAST_CENTRE: f32 = 280.0;
/// In a narrower window than this, in points, only one side panel shows at a time.
const ROOM_FOR_BOTH_SIDES: f32 = 960.0;

/// What only the panels need to remember.
#[derive(Default)]
pub(crate) struct Panels {
    pub net: NetPicture,
    pub wants_dialog_focused: bool,
    /// Whether a widget or a menu had the keyboard when the last frame ended.
    pub was_busy: bool,
    pub keys_down: KeysDown,
    browser: Browser,
    cases: practice::CasePictures,
    /// The step that the list of moves last scrolled to.
    followed: Option<usize>,
}

impl Panels {
    /// The bars, the side panels and any dialog.
    pub(crate) fn around_centre(&mut self, model: &Model, ui: &mut Ui) -> Vec<Action> {
        let bar = |panel: Panel| panel.frame(theme::bar()).show_separator_line(false);
        let mut actions = bar(Panel::top("top")).show(ui, |ui| bars::top(model, ui)).inner;
        if let Some(leftover) = &model.leftover {
            let offer = bar(Panel::top("offer")).frame(theme::bar().fill(theme::WELL));
            actions.extend(offer.show(ui, |ui| questions::offer(leftover, ui)).inner);
        }
        if matches!(model.tab, Tab::Puzzle | Tab::Player) {
            actions.extend(bar(Panel::bottom("bottom")).show(ui, |ui| bars::bottom(model, ui)).inner);
        }
        let has_room = model.drawer.is_none() || ui.available_width() >= ROOM_FOR_BOTH_SIDES;
        if let Some(drawer) = model.drawer {
            actions.extend(side(fixed(Panel::right("drawer"), ui), ui, drawer, |ui| match drawer {
                Drawer::Look => look::show(model, ui),
                Drawer::Teach => teach::show(&model.player, ui),
                Drawer::Export => export::show(model, ui, &mut self.browser),
                Drawer::Help => help::show(model, ui),
            }));
        }
        if has_room && model.tab != Tab::Puzzle {
            let panel = if model.tab == Tab::Player { editor_panel(model, ui) } else { fixed(Panel::left("side"), ui) };
            actions.extend(side(panel, ui, model.tab, |ui| match model.tab {
                Tab::Puzzle | Tab::Player => player::side(model, ui, &mut self.followed),
                Tab::Practice => practice::side(model, ui),
                Tab::Paint => paint::side(model, ui),
            }));
        }
        actions.extend(self.cases.choice(model, ui));
        if let Some(dialog) = &model.dialog {
            actions.extend(files::dialog(dialog, ui, &mut self.browser, &mut self.wants_dialog_focused));
        }
        if let Some(question) = &model.question {
            actions.extend(questions::ask(question, model, ui).map(Action::Answer));
        }
        actions
    }

    /// The net that a real cube is painted on.
    pub(crate) fn painting(&mut self, model: &Model, ui: &mut Ui, area: Rect) -> Option<Action> {
        paint::centre(model, ui, area, &mut self.net)
    }

    /// At the end of a frame.
    pub(crate) fn note_focus(&mut self, model: &Model, ui: &Ui) {
        self.was_busy = ui.egui_wants_keyboard_input() || ui.any_popup_open() || model.is_asking();
    }
}

fn fixed(panel: Panel, ui: &Ui) -> Panel {
    panel.resizable(false).exact_size(SIDE_WIDTH.min(ui.content_rect().width() * 0.42))
}

/// Its edge can be dragged. It opens wider for a lesson file.
fn editor_panel(model: &Model, ui: &Ui) -> Panel {
    let (is_lesson, least) = (model.watch.is_some(), SIDE_WIDTH.min(ui.content_rect().width() * 0.42));
    let usual = if is_lesson { ui.content_rect().width() * LESSON_FRACTION } else { SIDE_WIDTH };
    let most = (ui.available_width() - LEAST_CENTRE).max(least);
    Panel::left(if is_lesson { "lesson" } else { "moves" }).resizable(true).default_size(usual).size_range(least..=most)
}

/// `content` names what the panel holds, so that each keeps its own place when scrolled.
fn side(
    panel: Panel,
    ui: &mut Ui,
    content: impl std::fmt::Debug,
    add: impl FnOnce(&mut Ui) -> Vec<Action>,
) -> Vec<Action> {
    let panel = panel.frame(theme::side()).show_separator_line(false);
    let area =
        ScrollArea::vertical().id_salt(format!("{content:?}")).auto_shrink(false).content_margin(theme::SIDE_MARGIN);
    panel.show(ui, |ui| area.show(ui, add).inner).inner
}
