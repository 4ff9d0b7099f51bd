//! Reads the moves of a puzzle that has a list of them.

use super::scanner::{Parsed, Scanner};
use super::{Move, Notation, Suffix, Vocabulary};
use crate::text::{plain, with_article};

/// A dial may go round more than once, but not for ever.
const MOST_HOURS: u32 = 99;

impl Scanner<'_> {
    pub(super) fn read_listed_move(&mut self, vocabulary: &Vocabulary, notation: Notation) -> Parsed<Move> {
        let start = self.at;
        let name = self.read_name(vocabulary);
        let suffix = self.suffix_ahead(&name, vocabulary, start)?;
        let known = vocabulary.find(&name, suffix, notation).map_err(|cause| self.error_from(start, cause))?;
        let amount = match suffix {
            Suffix::Primes => self.read_amount(start)?,
            Suffix::Signs => self.read_signs()?,
            Suffix::Hours => self.read_hours(&name, start)?,
            Suffix::Bare => 1,
        };
        self.refuse_squeezed_name(start, &name, vocabulary)?;
        Ok(Move::listed(known.name, suffix, amount))
    }

    /// The longest of the vocabulary's names that comes next, or else the word that does.
    fn read_name(&mut self, vocabulary: &Vocabulary) -> String {
        let start = self.at;
        // As on a cube, these are often typed as capitals.
        let as_listed = |c: char| if matches!(c, 'W' | 'X' | 'Y' | 'Z') { c.to_ascii_lowercase() } else { c };
        let typed = self.source[start..].chars().map(plain).map(as_listed);
        let comes_next = |name: &&str| name.chars().eq(typed.clone().take(name.len()));
        let names = vocabulary.moves.iter().map(|known| known.name);
        let Some(name) = names.filter(comes_next).max_by_key(|name| name.len()) else {
            self.eat_while(|c| c.is_ascii_alphanumeric());
            return self.quote(start..self.at);
        };
        for _ in 0..name.len() {
            self.advance();
        }
        // These begin no move, so they were meant as part of this one.
        if self.eat_if(|c| matches!(c, 'w' | 'W' | 'v')).is_some() {
            return self.quote(start..self.at);
        }
        name.to_owned()
    }

    fn suffix_ahead(&self, name: &str, vocabulary: &Vocabulary, start: usize) -> Parsed<Suffix> {
        let is_signed = matches!(self.peek(), Some('+' | '-'));
        if vocabulary.has(name, Suffix::Hours) {
            let has_amount = is_signed || self.peek().is_some_and(|c| c.is_ascii_digit() || c == '\'');
            return Ok(if !has_amount && vocabulary.has(name, Suffix::Bare) { Suffix::Bare } else { Suffix::Hours });
        }
        if is_signed && !vocabulary.has(name, Suffix::Signs) && vocabulary.has(name, Suffix::Primes) {
            let puzzle = vocabulary.puzzle;
            return Err(self.error_from(start, format!("{name} takes no + or - on {}", with_article(puzzle))));
        }
        Ok(if is_signed && vocabulary.has(name, Suffix::Signs) { Suffix::Signs } else { Suffix::Primes })
    }

    fn read_signs(&mut self) -> Parsed<i32> {
        let (start, is_plus) = (self.at, self.peek() == Some('+'));
        self.eat_while(|c| c == if is_plus { '+' } else { '-' });
        let signs = &self.source[start..self.at];
        // Word processors and phones join two hyphens into a dash.
        let count = if matches!(signs, "–" | "—") { 2 } else { signs.chars().count() };
        let count = self.checked_count(start, count as u32)?;
        Ok(if is_plus { count } else { -count })
    }

    fn read_hours(&mut self, name: &str, start: usize) -> Parsed<i32> {
        match (self.number(), self.eat_if(|c| matches!(c, '+' | '-'))) {
            (Some(hours @ 0..=MOST_HOURS), Some('+')) => Ok(hours as i32),
            (Some(hours @ 0..=MOST_HOURS), Some(_)) => Ok(-(hours as i32)),
            _ => Err(self.error_from(start, format!("a dial turns by hours and a sign, as in {name}3+ or {name}2-"))),
        }
    }

    /// Among moves without spaces, `BL` may be one move or two.
    fn refuse_squeezed_name(&self, start: usize, name: &str, vocabulary: &Vocabulary) -> Parsed<()> {
        let (first, rest) = name.split_at(1);
        let before = self.source[..start].chars().next_back().map(plain);
        let is_squeezed = [before, self.peek()].into_iter().flatten().any(|c| c.is_ascii_alphanumeric() || c == '\'');
        if is_squeezed && vocabulary.has(first, Suffix::Primes) && vocabulary.has(rest, Suffix::Primes) {
            let message =
                format!("this can be read two ways: write \"{first} {rest}\", or {name} with spaces around it");
            return Err(self.error_from(start, message));
        }
        Ok(())
    }

    /// The moves that the next letter stands for, if it is an abbreviation.
    pub(super) fn read_abbreviation(
        &mut self,
        vocabulary: &Vocabulary,
        notation: Notation,
    ) -> Parsed<Option<Vec<Move>>> {
        let is_next = |name: &str| self.peek().is_some_and(|c| name.starts_with(c));
        let Some(&(name, moves, notations)) = vocabulary.abbreviations.iter().find(|(name, ..)| is_next(name)) else {
            return Ok(None);
        };
        if !notations.contains(&notation) {
            return Err(self.error_here(format!("{name} stands for {moves} in {} notation; choose that", notations[0])));
        }
        self.advance();
        let read = |source| Scanner { source, at: 0 }.read_listed_move(vocabulary, notation);
        moves.split(' ').map(read).collect::<Parsed<_>>().map(Some)
    }
}
