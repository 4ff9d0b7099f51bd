//! What is known of a sheet before it is read, and what that tells of its moves.

use super::case::column_letters;
use super::cells::{Census, Content, Line, alternatives, is_balanced, is_comment, trimmed};
use super::grid::Grid;
use crate::Result;
use crate::error::invalid;
use crate::method::{Likeness, likeness};
use crate::notation::{Alg, Dialect};
use crate::puzzle::cube::Lowercase;
use crate::puzzle::{Puzzle, State, Turn};

/// So many pairs of algorithms tell how a whole table is laid out.
const VOTERS: usize = 24;
/// Longer moves are not played to find that out.
const MOST_STEPS: usize = 300;
/// Three corners have nine.
const STICKERS_OF_A_CYCLE: usize = 9;

#[derive(Clone, Debug, Default)]
pub(crate) struct SheetReader {
    /// That of the cases that name none.
    pub puzzle: Puzzle,
    pub dialect: Dialect,
    /// The columns of moves, where the user has picked them.
    pub columns: Vec<Pick>,
}

/// A column as the user names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    /// Or, in a sheet that has no such heading, its letter or its number.
    Heading(String),
    Index(usize),
}

/// All that one cell of moves holds.
#[derive(Debug, Default)]
pub(super) struct CellMoves {
    pub algs: Vec<String>,
    /// Its lines that are no moves.
    pub notes: Vec<String>,
}

impl SheetReader {
    /// The same, with the columns that these grids have no heading for taken as letters or numbers.
    pub(super) fn for_grids(&self, grids: &[Grid]) -> Result<Self> {
        let heads = || grids.iter().flat_map(|grid| &grid.rows).filter(|row| !row.holds_moves());
        let resolve = |pick: &Pick| {
            let Pick::Heading(name) = pick else { return Ok(pick.clone()) };
            if heads().flat_map(|row| &row.cells).any(|cell| is_same_heading(&cell.text, name)) {
                return Ok(pick.clone());
            }
            let is_named = |&index: &usize| {
                column_letters(index).eq_ignore_ascii_case(name.trim()) || name.trim().parse() == Ok(index + 1)
            };
            // A table in Markdown has no cell before its first bar.
            let first = usize::from(grids.iter().any(|grid| grid.is_markdown));
            (0..26 * 27).find(is_named).map(|index| Pick::Index(first + index)).ok_or_else(|| {
                let head =
                    heads().take(50).reduce(|most, row| if row.cells.len() > most.cells.len() { row } else { most });
                let cells = head.iter().flat_map(|row| &row.cells).take(12);
                let shown: Vec<String> =
                    cells.map(|it| format!("{:?}", it.text.chars().take(24).collect::<String>())).collect();
                let has = if shown.is_empty() { String::new() } else { format!(" of {}, or", shown.join(", ")) };
                invalid!("--column: no column is headed {name:?}; give one{has} by its letter, such as B")
            })
        };
        Ok(Self { columns: self.columns.iter().map(resolve).collect::<Result<_>>()?, ..self.clone() })
    }

    /// Where a column stands among those that were picked.
    pub(super) fn rank_of(&self, heading: &str, index: usize) -> Option<usize> {
        self.columns.iter().position(|pick| match pick {
            Pick::Heading(name) => is_same_heading(heading, name),
            Pick::Index(picked) => *picked == index,
        })
    }

    pub(super) fn picks_heading(&self, heading: &str) -> bool {
        self.rank_of(heading, usize::MAX).is_some()
    }

    fn turns(&self, moves: &str) -> Option<Vec<Turn>> {
        let alg = Alg::parse(moves, self.dialect).ok().filter(|alg| alg.step_count() <= MOST_STEPS)?;
        Turn::all_of(&alg, self.puzzle, Lowercase::Wide).ok()
    }

    fn likeness(&self, first: &str, second: &str) -> Option<Likeness> {
        let [first, second] = [first, second].map(|cell| {
            let line = cell.lines().find(|line| !is_comment(trimmed(line)))?;
            self.turns(alternatives(&Line::of_moves(trimmed(line)).moves).first()?)
        });
        likeness(self.puzzle, &first?, &second?)
    }

    /// Whether these pairs of cells are alternatives for one case; none where nothing tells. A
    /// third of them is enough, since sheets have mistakes and different cases hardly ever agree.
    pub(super) fn are_alternatives<'a>(&self, pairs: impl Iterator<Item = [&'a str; 2]>) -> Option<bool> {
        let pairs: Vec<[&str; 2]> = pairs.take(VOTERS).collect();
        // Where cells list their own alternatives, another cell is more likely another case of their group.
        let has_lists = pairs.iter().flatten().any(|cell| self.cell(cell).algs.len() > 1);
        let least = if has_lists { Likeness::Same } else { Likeness::SameStage };
        let votes: Vec<Likeness> = pairs.iter().filter_map(|[first, second]| self.likeness(first, second)).collect();
        (!votes.is_empty()).then(|| 3 * votes.iter().filter(|&&vote| vote >= least).count() >= votes.len())
    }

    /// Each line is an alternative, unless the lines are one algorithm.
    pub(super) fn cell(&self, text: &str) -> CellMoves {
        let lines: Vec<&str> = text.lines().map(trimmed).filter(|line| !line.is_empty()).collect();
        if Content::of(text) != Content::Moves || (lines.len() > 1 && self.is_one_algorithm(&lines)) {
            return CellMoves { algs: vec![text.to_owned()], notes: Vec::new() };
        }
        let mut read = CellMoves::default();
        for line in lines {
            if Content::of(line) != Content::Moves {
                read.notes.push(line.to_owned());
                continue;
            }
            let line = Line::of_moves(line.strip_prefix("or ").unwrap_or(line));
            let first = read.algs.len();
            read.algs.extend(self.algs_of(&line.moves));
            // `OH: …` says what it is for, while `2.` only counts.
            if line.name().contains(char::is_alphabetic) && !read.algs[first].contains("//") {
                read.algs[first] += &format!(" // {}", line.name());
            }
        }
        read
    }

    /// The algorithms of one line.
    pub(super) fn algs_of(&self, moves: &str) -> Vec<String> {
        let is_cycle = |moves: &String| {
            let Some(turns) = self.turns(moves) else { return false };
            let (solved, state) = (State::solved(self.puzzle), State::solved(self.puzzle).after(&turns));
            let moved = self.puzzle.stickers().filter(|&place| state.colour(place) != solved.colour(place)).count();
            (1..=STICKERS_OF_A_CYCLE).contains(&moved)
        };
        alternatives(moves).into_iter().map(|moves| as_commutator(&moves).filter(is_cycle).unwrap_or(moves)).collect()
    }

    /// A lesson with its comments, or a long algorithm that was broken to fit its cell.
    fn is_one_algorithm(&self, lines: &[&str]) -> bool {
        let is_fragment =
            |line: &&str| !is_balanced(line) || Content::of(line) == Content::Short || line.contains("++");
        if lines.iter().any(|line| is_comment(line) || is_fragment(line)) {
            return true;
        }
        let is_alike = |line: &&str| self.likeness(lines[0], line).is_some_and(|it| it != Likeness::Different);
        if lines[1..].iter().take(VOTERS).any(is_alike) {
            return false;
        }
        let disorder = |moves: &str| {
            let state = State::solved(self.puzzle).after(&self.turns(moves)?);
            Some(self.puzzle.stickers().filter(|&place| state.colour(place) != self.puzzle.face_of(place)).count())
        };
        // The parts of an algorithm each upset more than the whole does.
        let whole = disorder(&lines.join("\n")).filter(|&whole| whole > 0);
        let is_part = |line: &&str| disorder(line).zip(whole).is_some_and(|(own, whole)| own > whole);
        lines.iter().all(|line| line.contains("//")) || lines.iter().all(is_part)
    }
}

fn is_same_heading(first: &str, second: &str) -> bool {
    let letters = |text| str::split_whitespace(text).flat_map(str::chars).flat_map(char::to_lowercase);
    letters(first).eq(letters(second))
}

/// Blindfold sheets leave out the brackets: `U: R D R', U2` is `[U: [R D R', U2]]`.
pub(super) fn as_commutator(moves: &str) -> Option<String> {
    let has_one_sign = moves.matches([',', '/']).count() == 1 && !moves.contains(['[', '#']);
    if !has_one_sign || !moves.contains(char::is_alphabetic) || !Census::of(moves).is_clean() {
        return None;
    }
    Some(match moves.split_once(':') {
        Some((setup, rest)) => format!("[{}: [{}]]", setup.trim(), rest.trim()),
        None => format!("[{moves}]"),
    })
}
