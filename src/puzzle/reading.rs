//! Text to the state of whichever puzzle it is.

use std::str::FromStr;

use super::clock::ClockState;
use super::cube::{StickerColour, read_cube};
use super::cut::{CutPuzzle, CutState};
use super::square1::Square1State;
use super::state_text::{Word, rows, words};
use super::{Puzzle, State};
use crate::{Error, Result};

/// Reads one line or a text net, in faces or in colours.
impl FromStr for State {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(read_state(text, None)?.state)
    }
}

/// A state as it was read. It need not be solvable.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub state: State,
    /// The real colour of each face, where the text is in colours.
    pub colours: Option<Vec<&'static str>>,
}

impl Reading {
    /// One line that reads as the same, in colours if it was.
    pub(crate) fn letters(&self) -> String {
        let Some(colours) = &self.colours else { return self.state.to_string() };
        let shown = self.state.puzzle().stickers().map(|place| colours[self.state.colour(place).index()]);
        match self.state.puzzle() {
            Puzzle::Cut(puzzle) if puzzle.has_long_names() => shown.collect::<Vec<_>>().join(" "),
            _ => shown.map(|colour| colour[..1].to_uppercase()).collect(),
        }
    }
}

/// The text says which puzzle it is. `expected` only decides whose error a doubtful one gets.
pub(crate) fn read_state(text: &str, expected: Option<Puzzle>) -> Result<Reading> {
    let plain = |state| Reading { state, colours: None };
    let words = words(text);
    match puzzle_of(&words).or(expected) {
        Some(Puzzle::Square1) => Ok(plain(State::Square1(Square1State::read(text, &words)?))),
        Some(Puzzle::Clock) => Ok(plain(State::Clock(ClockState::read(text, &words)?))),
        Some(Puzzle::Cut(puzzle)) if puzzle.has_long_names() => read_cut(puzzle, text, &[words]),
        _ => read_letters(text, expected),
    }
}

fn read_cut(puzzle: CutPuzzle, text: &str, rows: &[Vec<Word>]) -> Result<Reading> {
    let (state, colours) = CutState::read(puzzle, text, rows)?;
    Ok(Reading { state: State::Cut(state), colours })
}

/// A letter for each sticker, whose number tells the puzzle.
fn read_letters(text: &str, expected: Option<Puzzle>) -> Result<Reading> {
    let rows = rows(text)?;
    let count: usize = rows.iter().map(Vec::len).sum();
    let is_of_a_cube = 6 * (count / 6).isqrt().pow(2) == count;
    let cut = match expected {
        _ if is_of_a_cube && count > 0 => None,
        Some(Puzzle::Cut(puzzle)) => Some(puzzle),
        // A sticker or two are easily missed, or typed twice.
        _ => CutPuzzle::all().find(|it| !it.has_long_names() && it.mechanism().stickers.len().abs_diff(count) <= 2),
    };
    let rows: Vec<Vec<Word>> = cut.iter().flat_map(|_| &rows).map(|row| row.iter().map(Word::from).collect()).collect();
    if let Some(puzzle) = cut
        && rows.iter().flatten().flat_map(|word| &word.label).all(|label| puzzle.face_named(label).is_some())
    {
        return read_cut(puzzle, text, &rows);
    }
    let (cube, colours) = read_cube(text)?;
    Ok(Reading { state: cube.into(), colours: colours.map(|colours| colours.map(StickerColour::name).into()) })
}

/// The puzzle that `text` looks like a state of, among those whose states are not one word.
pub(crate) fn puzzle_written_in_words(text: &str) -> Option<Puzzle> {
    puzzle_of(&words(text))
}

fn puzzle_of(words: &[Word]) -> Option<Puzzle> {
    let is_piece = |word: &&Word| matches!(word.text.len(), 2 | 3) && word.text.starts_with(['U', 'D']);
    let has_pieces = words.len() <= 24 && words.iter().filter(is_piece).count() >= 16;
    if words.iter().any(|word| Square1State::is_middle(&word.text))
        || (has_pieces && words.iter().any(|it| it.is("UFL")))
    {
        return Some(Puzzle::Square1);
    }
    if words.len() >= 16 && words[..16].iter().all(|word| word.text.parse::<u8>().is_ok()) {
        return Some(Puzzle::Clock);
    }
    CutPuzzle::all().find(|&puzzle| is_in_names_of(puzzle, words)).map(Puzzle::Cut)
}

/// Whether about as many words as it has stickers are its faces or colours, some of which no cube has.
fn is_in_names_of(puzzle: CutPuzzle, words: &[Word]) -> bool {
    let faces = puzzle.description().profile.faces;
    let is_name = |word: &&Word| faces.iter().any(|face| word.is(face.name) || word.is(face.colour));
    let is_of_cubes = |word: &Word| word.text.len() == 1 || StickerColour::ALL.iter().any(|it| word.is(it.name()));
    let names: Vec<&Word> = words.iter().filter(is_name).collect();
    puzzle.has_long_names()
        && words.len() <= names.len() + 2
        && !names.iter().all(|word| is_of_cubes(word))
        && names.len().abs_diff(puzzle.mechanism().stickers.len()) * 4 <= puzzle.mechanism().stickers.len()
}
