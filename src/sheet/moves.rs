//! The algorithms of a cell, and what playing them tells of a sheet's layout.

use super::case::{Place, SheetAlg, SheetCase};
use super::cells::{Census, Content, Line, alternatives, is_balanced, is_comment, trimmed};
use super::reader::SheetReader;
use crate::method::{Likeness, likeness};
use crate::notation::Alg;
use crate::puzzle::cube::Lowercase;
use crate::puzzle::{State, Turn};

/// So many pairs of algorithms tell how a whole table is laid out.
const VOTERS: usize = 24;
/// Longer moves are not played to find that out.
const MOST_STEPS: usize = 300;
/// Three corners have nine.
const STICKERS_OF_A_CYCLE: usize = 9;
/// A remark with one of these may well stand for moves.
const SHORTHAND: [&str; 8] = ["sexy", "sledge", "hedge", "sune", "repeat", "times", "twice", "+"];

/// All that one cell of moves holds.
#[derive(Debug, Default)]
pub(super) struct CellMoves {
    pub algs: Vec<String>,
    /// Its lines that are no moves.
    notes: Vec<String>,
    doubt: Option<String>,
}

impl CellMoves {
    pub(super) fn add_to(self, case: &mut SheetCase, place: &Place) {
        case.algs.extend(self.algs.into_iter().map(|moves| SheetAlg { moves, place: place.clone() }));
        case.notes.extend(self.notes);
        case.doubt = case.doubt.take().or(self.doubt);
    }
}

impl SheetReader {
    /// Each line is an alternative, unless the lines are one algorithm.
    pub(super) fn cell(&self, text: &str) -> CellMoves {
        let lines: Vec<&str> = text.lines().map(trimmed).filter(|line| !line.is_empty()).collect();
        let votes: Vec<Likeness> =
            lines.iter().skip(1).take(VOTERS).filter_map(|line| self.likeness(lines[0], line)).collect();
        let are_alike = votes.iter().any(|&vote| vote != Likeness::Different);
        if Content::of(text) != Content::Moves || (lines.len() > 1 && self.is_one_algorithm(&lines, are_alike)) {
            return CellMoves { algs: vec![text.to_owned()], ..CellMoves::default() };
        }
        let mut read = CellMoves::default();
        for text in lines {
            if Content::of(text) != Content::Moves {
                read.notes.extend((!text.eq_ignore_ascii_case("or")).then(|| text.to_owned()));
                continue;
            }
            let line = Line::of_moves(text.strip_prefix("or ").unwrap_or(text));
            let mut algs = self.line(&line.moves).algs;
            // `OH: …` says what it is for, while `2.` only counts.
            if line.name().contains(char::is_alphabetic) && !algs[0].contains("//") {
                algs[0] += &format!(" // {}", line.name());
            }
            read.doubt = read.doubt.or_else(|| algs.iter().find_map(|alg| doubt_about_remark(alg, text)));
            read.algs.append(&mut algs);
        }
        if !votes.is_empty() && !are_alike {
            let advice = "if they are one algorithm, write them on one line";
            read.doubt = Some(format!("its lines are read as alternatives, but solve different cases; {advice}"));
        }
        read
    }

    /// The algorithms of one line without its label. There is at least one.
    pub(super) fn line(&self, moves: &str) -> CellMoves {
        // A comma may also part alternatives, or the halves of a commutator.
        let read = |moves: String| {
            let parts: Vec<&str> = moves.split(',').map(str::trim).collect();
            let is_whole = |part: &&str| is_balanced(part) && Census::of(part).moves > 3;
            if parts.len() > 1 && parts.iter().all(is_whole) && self.is_alternative(parts[0], parts[1]) {
                return parts.into_iter().map(str::to_owned).collect();
            }
            let is_cycle =
                |moves: &String| self.disorder(moves).is_some_and(|it| (1..=STICKERS_OF_A_CYCLE).contains(&it));
            vec![as_commutator(&moves).filter(is_cycle).unwrap_or(moves)]
        };
        CellMoves { algs: alternatives(moves).into_iter().flat_map(read).collect(), ..CellMoves::default() }
    }

    /// A lesson with its comments, or a long algorithm that was broken to fit its cell.
    fn is_one_algorithm(&self, lines: &[&str], are_alike: bool) -> bool {
        let is_fragment =
            |line: &&str| !is_balanced(line) || Content::of(line) == Content::Short || line.contains("++");
        if lines[0] == lines[1] || lines.iter().any(|line| is_comment(line) || is_fragment(line)) {
            return true;
        }
        // The parts of an algorithm each upset more than the whole does.
        let are_parts = || {
            let whole = self.disorder(&lines.join("\n")).filter(|&whole| whole > 0);
            lines.iter().all(|line| self.disorder(line).zip(whole).is_some_and(|(own, whole)| own > whole))
        };
        !are_alike && (lines.iter().filter(|line| line.contains("//")).count() > 1 || are_parts())
    }

    pub(super) fn is_alternative(&self, first: &str, second: &str) -> bool {
        self.likeness(first, second).is_some_and(|likeness| likeness != Likeness::Different)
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

    /// Of the first algorithm of each cell.
    fn likeness(&self, first: &str, second: &str) -> Option<Likeness> {
        let [first, second] = [first, second].map(|cell| {
            let line = cell.lines().find(|line| !is_comment(trimmed(line)))?;
            self.turns(alternatives(&Line::of_moves(trimmed(line)).moves).first()?)
        });
        likeness(self.puzzle, &first?, &second?)
    }

    /// How many stickers the moves take to another face.
    fn disorder(&self, moves: &str) -> Option<usize> {
        let state = State::solved(self.puzzle).after(&self.turns(moves)?);
        Some(self.puzzle.stickers().filter(|&place| state.colour(place) != self.puzzle.face_of(place)).count())
    }

    fn turns(&self, moves: &str) -> Option<Vec<Turn>> {
        let alg = Alg::parse(moves, self.dialect).ok().filter(|alg| alg.step_count() <= MOST_STEPS)?;
        Turn::all_of(&alg, self.puzzle, Lowercase::Wide).ok()
    }
}

/// `alg` is what was made of `line`.
fn doubt_about_remark(alg: &str, line: &str) -> Option<String> {
    let (_, remark) = alg.split_once(" // ")?;
    let is_shorthand = !line.contains("//") && SHORTHAND.iter().any(|word| remark.to_lowercase().contains(word));
    is_shorthand.then(|| format!("{remark:?} is read as a remark; if it stands for moves, write them out"))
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
