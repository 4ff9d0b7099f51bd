//! Tells moves from words by their looks, for any puzzle. The parser cannot: it reads `Sexy` and
//! `UBL` as moves, and refuses an algorithm with one slip in it.

use crate::text::plain;

/// So much of a line tells what it is.
const LOOKED_AT: usize = 400;
const MOVE_LETTERS: &str = "URFDLBMESurfdlbxyzXYZ";

/// How many of each kind of word a line has before any comment.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Census {
    pub moves: usize,
    /// Faces without a space or a prime, such as `UD`, `BR` and `F2L`: moves, pieces or names.
    pub letters: usize,
    /// Short words that may be mistyped moves, such as `Q`.
    pub slips: usize,
    pub words: usize,
    /// Whether it has what labels lack: a prime, an amount or a commutator's comma.
    pub has_signs: bool,
}

impl Census {
    pub(crate) fn of(line: &str) -> Self {
        let line: String = line.chars().take(LOOKED_AT).map(plain).collect();
        let line = before_count(before_comment(&line));
        if let Some(moves) = square1_moves(line) {
            return Self { moves, has_signs: true, ..Self::default() };
        }
        let mut census = Self { has_signs: line.starts_with('[') && line.contains([',', ':']), ..Self::default() };
        let mut is_after_bracket = false;
        for piece in line.split_inclusive(|c: char| " \n()[]{},:;/|*^".contains(c)) {
            let word = piece.trim_end_matches(|c: char| " \n()[]{},:;/|*^".contains(c));
            let is_repeat = is_after_bracket && word.chars().all(|c| c.is_ascii_digit() || "'x²³".contains(c));
            if !is_repeat && !word.trim_matches(['.', '…']).is_empty() {
                census.count(word);
            }
            is_after_bracket = piece.ends_with([')', ']', '}', '*']);
        }
        census
    }

    fn count(&mut self, word: &str) {
        // A smart cube's times and a lesson's pauses.
        let word = word.split('@').next().unwrap_or_default();
        let has_sign = word.contains(['\'', '+', '-']) || word.contains(|c: char| c.is_ascii_digit());
        let is_short = word.len() <= 4 && word.starts_with(|c: char| c.is_ascii_alphabetic());
        match run_of_moves(word) {
            Some(0) => {}
            Some(count) if count == 1 || word.contains('\'') || (count >= 4 && has_sign) => {
                self.moves += count;
                self.has_signs |= has_sign;
            }
            Some(_) => self.letters += 1,
            None if is_signed_move(word) || (is_short && word.ends_with('\'')) => {
                self.moves += 1;
                self.has_signs = true;
            }
            None if is_short && word.chars().filter(|c| !c.is_ascii_digit()).count() == 1 => self.slips += 1,
            None => self.words += 1,
        }
    }

    /// Nothing but what may be moves.
    pub(crate) fn is_clean(self) -> bool {
        self.slips + self.words == 0
    }

    /// Whether it is surely meant as moves, even if it cannot be read.
    pub(crate) fn is_moves(self) -> bool {
        let is_long = self.moves >= 3 || (self.moves == 2 && (self.has_signs || self.slips + self.letters > 0));
        is_long && 3 * self.words <= self.moves && self.slips <= self.moves
    }

    /// Whether it may be moves as well as a label: `F`, `Rb`, `R U`, `R Q`.
    pub(crate) fn is_short(self) -> bool {
        self.moves + self.letters > 0 && self.words == 0 && self.slips <= self.moves
    }
}

fn before_comment(line: &str) -> &str {
    ["//", "/*", " #"].iter().fold(line, |line, mark| line.split(mark).next().unwrap_or_default())
}

/// Without such as `(14 HTM)` at its end.
fn before_count(line: &str) -> &str {
    let is_count = |count: &str| count.starts_with(|c: char| c.is_ascii_digit()) && count.to_lowercase().contains("tm");
    line.rsplit_once('(').filter(|(_, count)| is_count(count)).map_or(line, |(moves, _)| moves)
}

/// How many slices it has, and one more, if it is pairs of numbers between slashes.
fn square1_moves(line: &str) -> Option<usize> {
    let others = line.chars().filter(|&c| !c.is_ascii_digit() && !" ()[]-+,/\\".contains(c)).count();
    let is_pair = |part: &str| {
        let numbers: Vec<&str> = part.split(',').map(|number| number.trim_matches([' ', '(', ')', '[', ']'])).collect();
        numbers.len() == 2
            && numbers.iter().all(|number| number.parse::<i8>().is_ok_and(|steps| steps.unsigned_abs() <= 12))
    };
    let parts = || line.split(['/', '\\']);
    let (slices, pairs) = (parts().count() - 1, parts().filter(|part| is_pair(part)).count());
    // One stray letter is a slip, but a word is a label.
    (slices > 0 && pairs > 0 && others <= usize::from(pairs > 1)).then_some(slices + pairs)
}

/// How many moves a word is, if it is nothing else: one for `3Rw2'`, and three for `RUR'`.
fn run_of_moves(word: &str) -> Option<usize> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut rest = word.trim_start_matches(is_digit);
    if rest.len() < word.len() {
        rest = rest.strip_prefix('-').map_or(rest, |range| range.trim_start_matches(is_digit));
        // A depth stands before a face.
        rest.strip_prefix(|c: char| "URFDLBurfdlb".contains(c))?;
    }
    let mut count = 0;
    while let Some(letter) = rest.chars().next() {
        // These are moves of big cubes, but within a word they are only letters.
        let is_inner = "mes".contains(letter) && count == 0 && !rest[1..].contains(char::is_alphabetic);
        if !MOVE_LETTERS.contains(letter) && !is_inner {
            return None;
        }
        rest = rest[1..].strip_prefix(['w', 'v']).unwrap_or(&rest[1..]);
        rest = rest.trim_start_matches(|c: char| is_digit(c) || "'²³".contains(c));
        rest = if rest == "i" { "" } else { rest };
        count += 1;
    }
    Some(count)
}

/// A Megaminx's `R++` or a Clock's `UR3-`.
fn is_signed_move(word: &str) -> bool {
    let name = word.trim_end_matches(['+', '-']);
    let letters = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_hours = letters.len() < name.len() && word.len() == name.len() + 1;
    (is_hours || word.len() == name.len() + 2 || word.ends_with('-'))
        && (1..=4).contains(&letters.len())
        && letters.chars().all(|c| "URFDLBAM".contains(c))
}
