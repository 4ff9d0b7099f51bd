//! The puzzle that the user turns: its history, and the turns that are still being shown.

use std::collections::VecDeque;

use super::history::{History, HistoryEntry};
use crate::puzzle::{State, Turn, Turning, inverse};
use crate::timeline::{Easing, Pose, Twist};

/// How much faster a turn goes for each that waits behind it.
const HURRY: f32 = 0.8;
/// How long a layer that is let go takes to snap into place, in quarter turns.
const SNAP: f32 = 0.5;
/// Degrees after which a step larger than a quarter turn is meant. Half of it is too far for a swipe.
const SWIPE: f32 = 25.0;

/// A turn that the history has already, and the screen not yet.
#[derive(Clone, Copy)]
struct Glide {
    turn: Turn,
    /// The amount at which the pointer let it go, if it was dragged.
    released_at: Option<f32>,
}

impl Glide {
    /// In quarter turns, as in a recording.
    fn length(self) -> f32 {
        if self.released_at.is_some() { SNAP } else { self.turn.half_beats() as f32 / 2.0 }
    }

    fn twist(self, part: Turn, fraction: f32, easing: Easing) -> Twist {
        let whole = Twist::of(part, 1.0);
        let amount = match self.released_at {
            Some(from) => whole.amount + (from - whole.amount) * (1.0 - fraction).powi(2),
            None => whole.amount * easing.apply(fraction),
        };
        Twist { amount, ..whole }
    }
}

pub(crate) struct Session {
    history: History,
    /// The puzzle before the turns of the queue.
    shown: State,
    queue: VecDeque<Glide>,
    /// How far the first of the queue has got, from 0 to 1.
    fraction: f32,
    /// The layer under the pointer.
    dragged: Option<Twist>,
    /// The turns that have been completed on screen, until somebody takes them.
    pub completed: Vec<Turn>,
}

impl Session {
    pub(crate) fn new(history: History) -> Self {
        let shown = history.state().clone();
        Self { history, shown, queue: VecDeque::new(), fraction: 0.0, dragged: None, completed: Vec::new() }
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    /// The puzzle once every waiting turn is made.
    pub(crate) fn state(&self) -> &State {
        self.history.state()
    }

    pub(crate) fn is_moving(&self) -> bool {
        !self.queue.is_empty()
    }

    pub(crate) fn is_at_rest(&self) -> bool {
        !self.is_moving() && self.dragged.is_none()
    }

    pub(crate) fn turn(&mut self, turn: Turn) {
        self.history.push(HistoryEntry::Turn(turn));
        self.show(turn);
    }

    /// Changes the puzzle without animation.
    pub(crate) fn jump(&mut self, entry: HistoryEntry) {
        self.history.push(entry);
        self.settle();
    }

    pub(crate) fn undo(&mut self) {
        match self.history.undo() {
            Some(&HistoryEntry::Turn(turn)) => self.show(turn.undone()),
            Some(entry) => {
                let turns = inverse(entry.turns());
                self.show_at_once(&turns);
            }
            None => {}
        }
    }

    pub(crate) fn redo(&mut self) {
        match self.history.redo().cloned() {
            Some(HistoryEntry::Turn(turn)) => self.show(turn),
            Some(entry) => self.show_at_once(entry.turns()),
            None => {}
        }
    }

    pub(crate) fn scramble(&mut self, turns: Vec<Turn>) {
        self.history.push(HistoryEntry::Scramble(turns.clone()));
        self.show_at_once(&turns);
    }

    /// Puts a layer where the pointer has it.
    pub(crate) fn drag(&mut self, twist: Twist) {
        if self.dragged.is_none() {
            self.settle();
        }
        let can_turn = twist.turn.puzzle() == self.shown.puzzle() && self.shown.first_blocked(&[twist.turn]).is_none();
        self.dragged = can_turn.then_some(twist);
    }

    /// Lets the dragged layer snap to the nearest step.
    pub(crate) fn release(&mut self) {
        let Some(Twist { turn, amount }) = self.dragged.take() else { return };
        let step_degrees = 360.0 / turn.order() as f32;
        let is_swipe = step_degrees > 90.0 && amount.abs() < 1.0 && amount.abs() * step_degrees >= SWIPE;
        let turn = turn.with_amount(if is_swipe { amount.signum() } else { amount.round() } as i32);
        if turn.shortest().is_some() {
            self.history.push(HistoryEntry::Turn(turn));
        }
        self.queue.push_back(Glide { turn, released_at: Some(amount) });
    }

    /// Lets the time of so many quarter turns pass.
    pub(crate) fn advance(&mut self, mut quarters: f32) {
        while let Some(&glide) = self.queue.front() {
            let length = glide.length() / (1.0 + HURRY * (self.queue.len() - 1) as f32);
            let needed = (1.0 - self.fraction) * length;
            if quarters < needed {
                self.fraction += quarters / length;
                return;
            }
            quarters -= needed;
            self.fraction = 0.0;
            self.queue.pop_front();
            self.shown.turn(glide.turn);
            if glide.turn.shortest().is_some() {
                self.completed.push(glide.turn);
            }
        }
    }

    /// Completes every waiting turn now.
    pub(crate) fn settle(&mut self) {
        self.advance(f32::INFINITY);
        self.dragged = None;
        self.shown = self.history.state().clone();
    }

    pub(crate) fn pose(&self, easing: Easing) -> Pose {
        let twists = match (self.dragged, self.queue.front()) {
            (None, Some(glide)) => glide.turn.parts().map(|part| glide.twist(part, self.fraction, easing)).collect(),
            (dragged, _) => dragged.into_iter().collect(),
        };
        Pose { state: self.shown.clone(), twists, steps: 0..0 }
    }

    fn show(&mut self, turn: Turn) {
        self.dragged = None;
        self.queue.push_back(Glide { turn, released_at: None });
    }

    fn show_at_once(&mut self, turns: &[Turn]) {
        self.settle();
        self.completed.extend(turns);
    }
}
