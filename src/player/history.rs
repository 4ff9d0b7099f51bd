//! Everything that has happened to the puzzle, to be undone and redone without limit.

use crate::puzzle::{Puzzle, State, Turn, inverse};

/// What one undo takes back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HistoryEntry {
    /// A fresh puzzle.
    Solved(Puzzle),
    /// A puzzle that is known only by its stickers.
    Given(State),
    /// A turn by hand.
    Turn(Turn),
    Scramble(Vec<Turn>),
    /// Moves that the player made, such as a solution.
    Played(Vec<Turn>),
}

impl HistoryEntry {
    pub(crate) fn starting_at(state: &State) -> Self {
        if state.is_fresh() { Self::Solved(state.puzzle()) } else { Self::Given(state.clone()) }
    }

    /// The puzzle that takes the place of the one before, if any does.
    fn start(&self) -> Option<State> {
        match self {
            Self::Solved(puzzle) => Some(State::solved(*puzzle)),
            Self::Given(state) => Some(state.clone()),
            _ => None,
        }
    }

    pub(crate) fn turns(&self) -> &[Turn] {
        match self {
            Self::Turn(turn) => std::slice::from_ref(turn),
            Self::Scramble(turns) | Self::Played(turns) => turns,
            _ => &[],
        }
    }
}

/// How the puzzle came to be as it is, since it was last solved.
#[derive(Debug)]
pub(crate) struct SinceSolved {
    /// The solved cube, unless the puzzle was given by its stickers.
    pub state: State,
    /// The rotations that hold it as it was when last solved.
    pub rotations: Vec<Turn>,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct History {
    /// The first is a start.
    entries: Vec<HistoryEntry>,
    /// How many of them are in effect; the rest can be redone.
    done: usize,
    state: State,
}

impl History {
    pub(crate) fn new(state: &State) -> Self {
        Self { entries: vec![HistoryEntry::starting_at(state)], done: 1, state: state.clone() }
    }

    /// None unless the first entry is a start, and `done` counts it and no more than there are.
    pub(crate) fn of_entries(entries: Vec<HistoryEntry>, done: usize) -> Option<Self> {
        if !(1..=entries.len()).contains(&done) {
            return None;
        }
        let state = entries[0].start()?;
        let mut history = Self { entries, done, state };
        history.replay();
        Some(history)
    }

    pub(crate) fn entries(&self) -> (&[HistoryEntry], usize) {
        (&self.entries, self.done)
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    pub(crate) fn push(&mut self, entry: HistoryEntry) {
        self.entries.truncate(self.done);
        self.entries.push(entry);
        self.redo();
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.done > 1
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.done < self.entries.len()
    }

    /// Returns the entry that it took back.
    pub(crate) fn undo(&mut self) -> Option<&HistoryEntry> {
        if !self.can_undo() {
            return None;
        }
        self.done -= 1;
        match self.entries[self.done].turns() {
            [] => self.replay(),
            turns => self.state.turn_all(&inverse(turns)),
        }
        self.entries.get(self.done)
    }

    pub(crate) fn redo(&mut self) -> Option<&HistoryEntry> {
        let entry = self.entries.get(self.done)?;
        self.done += 1;
        match entry.start() {
            Some(state) => self.state = state,
            None => self.state.turn_all(entry.turns()),
        }
        Some(entry)
    }

    /// The turns by hand since anything else happened.
    pub(crate) fn by_hand(&self) -> impl Iterator<Item = Turn> {
        let others = self.entries[..self.done].iter().rposition(|entry| !matches!(entry, HistoryEntry::Turn(_)));
        self.entries[others.map_or(0, |last| last + 1)..self.done].iter().flat_map(HistoryEntry::turns).copied()
    }

    /// What has happened since it was last solved, but for the last `left_out` entries.
    pub(crate) fn since_solved(&self, left_out: usize) -> SinceSolved {
        let (start, entries) = self.since_start();
        let mut state = start.clone();
        let mut since = SinceSolved { state: start, rotations: Vec::new(), turns: Vec::new() };
        for entry in &entries[..entries.len().saturating_sub(left_out)] {
            state.turn_all(entry.turns());
            since.turns.extend(entry.turns());
            if let Some(rotations) = state.rotations_from_fresh() {
                since = SinceSolved { state: State::solved(state.puzzle()), rotations, turns: Vec::new() };
            }
        }
        since
    }

    /// The latest start, and the entries in effect after it.
    fn since_start(&self) -> (State, &[HistoryEntry]) {
        let mut entries = self.entries[..self.done].iter().enumerate().rev();
        let latest = entries.find_map(|(at, entry)| Some((entry.start()?, &self.entries[at + 1..self.done])));
        latest.unwrap_or_else(|| (self.state.clone(), &[]))
    }

    fn replay(&mut self) {
        let (mut state, entries) = self.since_start();
        entries.iter().for_each(|entry| state.turn_all(entry.turns()));
        self.state = state;
    }
}
