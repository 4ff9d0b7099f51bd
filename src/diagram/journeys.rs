//! Where the pieces of a Megaminx's last layer belong, and the arrows that show it.

use glam::Vec2;

use super::arrows;
use crate::Result;
use crate::error::invalid;
use crate::puzzle::cut::CutState;
use crate::puzzle::{Puzzle, State, StickerId, Turn, Turning};
use crate::vector::Shape;

/// Its arrows are finer than a 3x3's, as its pieces are smaller.
const ARROW_SIZE: f32 = 0.72;

/// The piece under one sticker of U belongs under another.
pub(super) struct Journey {
    from: StickerId,
    to: StickerId,
    is_swap: bool,
}

/// Where each sticker belongs, going by the layers below U.
fn goal_of(state: &CutState) -> Result<&'static [StickerId]> {
    let mechanism = state.puzzle().mechanism();
    let is_lower = |place: &StickerId| mechanism.sticker(*place).layers[0] < 2;
    let mut goals = mechanism.orientations.iter().map(|orientation| &orientation.destinations[..]);
    let goal =
        goals.find(|goal| mechanism.places().filter(is_lower).all(|place| goal[state.home(place).index()] == place));
    goal.ok_or_else(|| invalid!("arrows are for last-layer cases, and this megaminx is not solved below U"))
}

fn on_top(state: &CutState) -> impl Iterator<Item = StickerId> {
    let mechanism = state.puzzle().mechanism();
    mechanism.places().filter(|&place| mechanism.sticker(place).face.index() == 0)
}

/// One for each piece that is out of place, or for each pair that swaps. The layers below must be solved.
pub(super) fn of_last_layer(state: &CutState) -> Result<Vec<Journey>> {
    let mechanism = state.puzzle().mechanism();
    let goal = goal_of(state)?;
    // A piece's first sticker is that on U.
    let first_of_piece =
        |place: StickerId| mechanism.anatomy.pieces[mechanism.sticker(place).piece.index()].stickers[0];
    let home_of = |place: StickerId| first_of_piece(goal[state.home(place).index()]);
    let moved = on_top(state).filter(|&place| home_of(place) != place);
    let all = moved.map(|from| Journey { from, to: home_of(from), is_swap: home_of(home_of(from)) == from });
    Ok(all.filter(|journey| !journey.is_swap || journey.from < journey.to).collect())
}

/// `pixel_of` gives the middle of a sticker, and a cubie has `unit` pixels.
pub(super) fn shapes(journeys: &[Journey], pixel_of: impl Fn(StickerId) -> Vec2, unit: f32) -> Vec<Shape> {
    let arrow = |it: &Journey| arrows::between(pixel_of(it.from), pixel_of(it.to), it.is_swap, ARROW_SIZE * unit);
    journeys.iter().flat_map(arrow).collect()
}

/// The turn of U that would leave fewer arrows, if the moves of this case ended with it.
pub(super) fn simplifying_turn(state: &CutState) -> Option<Turn> {
    let (puzzle, given) = (Puzzle::Cut(state.puzzle()), State::Cut(state.clone()));
    let clutter = |turn: &Turn| {
        // Such a turn is undone before all the others, which renames the pieces of the top.
        let renamed = State::solved(puzzle).after(&[turn.undone()]);
        let goal = goal_of(state).ok()?;
        let home = |place: StickerId| renamed.home(goal[given.home(place).index()]);
        let piece = |place: StickerId| puzzle.piece_of(place);
        let moved: Vec<StickerId> = on_top(state).filter(|&place| piece(home(place)) != piece(place)).collect();
        let swapped = moved.iter().filter(|&&place| piece(home(home(place))) == piece(place)).count();
        // Two pieces that swap share an arrow.
        Some(moved.len() - swapped / 2)
    };
    let turns = [0, 1, -1, 2, -2].map(|amount| Turn::spelt(puzzle, "U")[0].with_amount(amount));
    turns.into_iter().min_by_key(clutter).filter(|turn| turn.amount() != 0)
}
