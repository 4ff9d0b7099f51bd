//! The cube in the user's hands: its history, and the turns that are still being shown.

use std::collections::VecDeque;

use super::history::{Entry, History};
use crate::puzzle::{State, Turn, Turning, inverse};
use crate::timeline::{Easing, Pose, Twist};

/// How much faster a turn goes for each that waits behind it.
const HURRY: f32 = 0.8;
/// How long a layer that is let go takes to snap into place, in quarter turns.
const SNAP: f32 = 0.5;

/// A turn that the history has already, and the screen not yet.
#[derive(Clone, Copy)]
struct Glide {
    turn: Turn,
    /// The quarters at which the pointer let it go, if it was dragged.
    released_at: Option<f32>,
}

impl Glide {
    /// In quarter turns, as in a recording.
    fn length(self) -> f32 {
        if self.released_at.is_some() { SNAP } else { (self.turn.amount().abs().min(3) + 1) as f32 / 2.0 }
    }

    fn twist(self, fraction: f32, easing: Easing) -> Twist {
        let whole = Twist::of(self.turn, 1.0);
        let amount = match self.released_at {
            Some(from) => whole.amount + (from - whole.amount) * (1.0 - fraction).powi(2),
            None => whole.amount * easing.apply(fraction),
        };
        Twist { amount, ..whole }
    }
}

pub(super) struct Hand {
    history: History,
    /// The cube before the turns of the queue.
    shown: State,
    queue: VecDeque<Glide>,
    /// How far the first of the queue has got, from 0 to 1.
    fraction: f32,
    /// The layer under the pointer.
    held: Option<Twist>,
    /// The turns that have been completed on screen, until somebody takes them.
    pub completed: Vec<Turn>,
}

impl Hand {
    pub fn new(history: History) -> Self {
        let shown = history.state().clone();
        Self { history, shown, queue: VecDeque::new(), fraction: 0.0, held: None, completed: Vec::new() }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The cube once every waiting turn is made.
    pub fn state(&self) -> &State {
        self.history.state()
    }

    pub fn is_moving(&self) -> bool {
        !self.queue.is_empty()
    }

    pub fn is_at_rest(&self) -> bool {
        !self.is_moving() && self.held.is_none()
    }

    pub fn turn(&mut self, turn: Turn) {
        self.history.push(Entry::Turn(turn));
        self.show(turn);
    }

    /// Changes the cube without animation.
    pub fn jump(&mut self, entry: Entry) {
        self.history.push(entry);
        self.settle();
    }

    pub fn undo(&mut self) {
        match self.history.undo() {
            Some(&Entry::Turn(turn)) => self.show(turn.inverse()),
            Some(entry) => {
                let turns = inverse(entry.turns());
                self.show_at_once(&turns);
            }
            None => {}
        }
    }

    pub fn redo(&mut self) {
        match self.history.redo().cloned() {
            Some(Entry::Turn(turn)) => self.show(turn),
            Some(entry) => self.show_at_once(entry.turns()),
            None => {}
        }
    }

    pub fn scramble(&mut self, turns: Vec<Turn>) {
        self.history.push(Entry::Scramble(turns.clone()));
        self.show_at_once(&turns);
    }

    /// Puts a layer where the pointer has it.
    pub fn hold(&mut self, twist: Twist) {
        if self.held.is_none() {
            self.settle();
        }
        self.held = Some(twist).filter(|twist| twist.turn.puzzle() == self.shown.puzzle());
    }

    /// Lets the held layer snap to the nearest quarter.
    pub fn release(&mut self) {
        let Some(Twist { turn, amount }) = self.held.take() else { return };
        let turn = turn.with_amount(amount.round() as i32);
        if turn.shortest().is_some() {
            self.history.push(Entry::Turn(turn));
        }
        self.queue.push_back(Glide { turn, released_at: Some(amount) });
    }

    /// Lets the time of so many quarter turns pass.
    pub fn advance(&mut self, mut quarters: f32) {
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
            self.completed.extend(glide.turn.shortest().map(|_| glide.turn));
        }
    }

    /// Completes every waiting turn now.
    pub fn settle(&mut self) {
        self.advance(f32::INFINITY);
        self.held = None;
        self.shown = self.history.state().clone();
    }

    pub fn pose(&self, easing: Easing) -> Pose {
        let twist = self.held.or(self.queue.front().map(|glide| glide.twist(self.fraction, easing)));
        Pose { state: self.shown.clone(), twists: twist.into_iter().collect(), steps: 0..0 }
    }

    fn show(&mut self, turn: Turn) {
        self.held = None;
        self.queue.push_back(Glide { turn, released_at: None });
    }

    fn show_at_once(&mut self, turns: &[Turn]) {
        self.settle();
        self.completed.extend(turns);
    }
}
