//! Reads the moves of a Square-1: `(1,0) / (-3,0) /`, or as sheets write that, `1,0/-3,0/`.

use super::Move;
use super::scanner::{Fault, Parsed, Scanner};
use crate::text::plain;

const MOST_STEPS: u32 = 99;
/// So many characters of a comment tell whether it is moves.
const LONGEST_ALGORITHM: usize = 200;

impl Scanner<'_> {
    /// None where no move comes next, but a bracket, a comment or the like may.
    pub(super) fn read_square1_move(&mut self) -> Parsed<Option<Move>> {
        let (start, mut ahead) = (self.at, *self);
        let found = match self.peek() {
            Some('/') if self.begins_comment()? => None,
            Some('/' | '\\') => ahead.advance().map(|_| Move::slice()),
            Some('(') => {
                ahead.advance();
                let pair = ahead.pair();
                ahead.skip_spaces();
                if ahead.eat(")") { pair } else { None }
            }
            Some('0'..='9' | '-' | '+') => {
                let message = "a Square-1's layers turn by a pair of numbers, top and bottom, as in (1,0) or 3,-2; \
                               in a CSV file, put quotes around the moves";
                Some(ahead.pair().ok_or_else(|| ahead.error_from(start, message))?)
            }
            _ => None,
        };
        if found.is_some() {
            *self = ahead;
        }
        Ok(found)
    }

    /// The error for a word.
    pub(super) fn no_square1_move(&mut self) -> Fault {
        let start = self.at;
        self.eat_while(|c| c.is_ascii_alphanumeric());
        let word = self.quote(start..self.at);
        self.error_from(start, format!("a square1 has no move {word}; its moves are pairs such as (1,0), and /"))
    }

    fn pair(&mut self) -> Option<Move> {
        let top = self.steps()?;
        self.skip_spaces();
        self.eat_if(|c| c == ',')?;
        Some(Move::pair(top, self.steps()?))
    }

    fn steps(&mut self) -> Option<i8> {
        self.skip_spaces();
        let is_negative = self.eat_if(|c| matches!(c, '-' | '+')) == Some('-');
        let steps = self.number().filter(|&steps| steps <= MOST_STEPS)? as i8;
        Some(if is_negative { -steps } else { steps })
    }

    /// Whether the rest of the line is pairs and slashes, and no words.
    fn are_pairs_next(&self) -> bool {
        let line = self.source[self.at..].chars().map(plain).take_while(|&c| c != '\n');
        let rest: String = line.take(LONGEST_ALGORITHM).collect();
        rest.contains(',') && rest.contains('/') && rest.chars().all(|c| c.is_ascii_digit() || " ()-,/".contains(c))
    }

    /// Two slashes are a comment. Against a pair, three are a slice and then a comment.
    fn begins_comment(&self) -> Parsed<bool> {
        let mut ahead = *self;
        if !ahead.eat("//") {
            return Ok(ahead.eat("/*"));
        }
        let follows_pair = self.source[..self.at].ends_with(|c: char| matches!(plain(c), ')' | '0'..='9'));
        match ahead.peek() {
            Some('/') => Ok(!follows_pair),
            next if (follows_pair && matches!(next, Some('(' | '0'..='9' | '-'))) || ahead.are_pairs_next() => {
                let message =
                    "this can be read two ways: write \"/ /\" for two slices, or \" // \" and words for a comment";
                Err(ahead.error_from(self.at, message))
            }
            _ => Ok(true),
        }
    }
}
