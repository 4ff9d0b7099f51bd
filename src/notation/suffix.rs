//! Reads single moves, and the amounts that follow moves and groups.

use super::scanner::{Fault, Parsed, Scanner};
use super::{Face, Layers, Move};
use crate::limits;

impl Scanner<'_> {
    /// Reads a move such as `2-3Rw2'`.
    pub(super) fn read_move(&mut self) -> Parsed<Move> {
        let start = self.at;
        let (face, layers) = self.read_layers()?;
        if layers == Layers::Single(1) && self.eat_if(|c| c == 'v').is_some() {
            return Ok(Move::rotation(face, self.read_amount(start)?));
        }
        Ok(Move::on_cube(face, layers, self.read_amount(start)?))
    }

    fn read_layers(&mut self) -> Parsed<(Face, Layers)> {
        let start = self.at;
        let depth = |number: u32| u16::try_from(number).unwrap_or(u16::MAX);
        let first = self.number().map(depth);
        let last = if first.is_some() && self.eat("-") {
            let last = self.number().map(depth);
            Some(last.ok_or_else(|| self.error_from(start, "a range needs two layers, as in 2-3Rw"))?)
        } else {
            None
        };
        let Some(letter) = self.peek().filter(|c| c.is_alphabetic()) else {
            return Err(self.error_from(start, "this number belongs to no move; write R2, not R 2"));
        };
        let named = match letter {
            'M' => Some((Face::L, Layers::Middle)),
            'E' => Some((Face::D, Layers::Middle)),
            'S' => Some((Face::F, Layers::Middle)),
            'm' => Some((Face::L, Layers::Inner)),
            'e' => Some((Face::D, Layers::Inner)),
            's' => Some((Face::F, Layers::Inner)),
            'x' | 'X' => Some((Face::R, Layers::Whole)),
            'y' | 'Y' => Some((Face::U, Layers::Whole)),
            'z' | 'Z' => Some((Face::F, Layers::Whole)),
            _ => None,
        };
        if let Some(named) = named {
            self.advance();
            return match first {
                Some(_) => Err(self.error_from(start, format!("{letter} takes no layer number"))),
                None => Ok(named),
            };
        }
        let face = Face::from_letter(letter).ok_or_else(|| self.unexpected())?;
        self.advance();
        let layers = match (first, last, self.eat("w")) {
            (Some(0), ..) => return Err(self.error_from(start, "layers are counted from 1")),
            (Some(from), Some(to), _) if from > to => {
                return Err(self.error_from(start, format!("a range runs inwards: write {to}-{from}")));
            }
            (Some(from), Some(to), _) => Layers::Block(from, to),
            (depth, _, true) => Layers::Block(1, depth.unwrap_or(2)),
            (depth, ..) if letter.is_lowercase() => Layers::Lowercase(depth.unwrap_or(2)),
            (depth, ..) => Layers::Single(depth.unwrap_or(1)),
        };
        Ok((face, layers))
    }

    /// The error for a character that begins nothing.
    pub(super) fn unexpected(&self) -> Fault {
        self.error_here(match self.peek().unwrap_or_default() {
            '\'' => "this prime belongs to no move".to_owned(),
            c if c.is_ascii_alphabetic() => format!("{c} is not a move; a comment starts with //"),
            c if c.is_ascii_graphic() => format!("{c} is not notation"),
            c => format!("{} (U+{:04X}) is not notation", c.escape_debug(), c as u32),
        })
    }

    /// Reads `2`, `'`, `2'`, `'2` or nothing, after the move or group that began at `start`.
    pub(super) fn read_amount(&mut self, start: usize) -> Parsed<i32> {
        let mut prime = self.eat_prime();
        let digits = self.at;
        let count = match self.eat_if(|c| matches!(c, '²' | '³')) {
            Some(power) => 2 + u32::from(power == '³'),
            None => {
                let count = self.number().unwrap_or(1);
                if count >= 3 || (self.at > digits && self.peek() == Some('-')) {
                    self.refuse_squeezed_layer(start, digits)?;
                }
                count
            }
        };
        prime = prime || self.eat_prime();
        let count = self.checked_count(digits, count)?;
        Ok(if prime { -count } else { count })
    }

    fn eat_prime(&mut self) -> bool {
        self.eat_if(|c| matches!(c, '\'' | 'i')).is_some()
    }

    pub(super) fn checked_count(&self, digits: usize, count: u32) -> Parsed<i32> {
        if (1..=limits::MOVES).contains(&(count as usize)) {
            Ok(count as i32)
        } else {
            Err(self.error_from(digits, format!("an amount must be from 1 to {}", limits::MOVES)))
        }
    }

    /// In `y3Rw` the digits may be the amount of `y` or the depth of `Rw`.
    fn refuse_squeezed_layer(&self, start: usize, digits: usize) -> Parsed<()> {
        let mut ahead = Scanner { at: digits, ..*self };
        let Ok((_, Layers::Block(..) | Layers::Lowercase(_))) = ahead.read_layers() else {
            return Ok(());
        };
        let [before, number, after] =
            [start..digits, digits..self.at, self.at..ahead.at].map(|bytes| self.quote(bytes));
        let message = if after.starts_with('-') {
            format!("a range needs a space before it: write \"{before} {number}{after}\"")
        } else {
            format!("this can be read two ways: write \"{before}{number} {after}\" or \"{before} {number}{after}\"")
        };
        Err(ahead.error_from(digits, message))
    }

    /// Reads how often a group repeats, after its closing bracket at `bracket`.
    pub(super) fn read_repeat(&mut self, bracket: usize) -> Parsed<i32> {
        let after_bracket = self.at;
        let amount = self.read_amount(bracket)?;
        if amount.abs() > 1 {
            return Ok(amount);
        }
        let mut ahead = *self;
        let spaced = ahead.skip_spaces();
        let Some(sign) = ahead.eat_if(|c| matches!(c, '*' | 'x' | 'X')) else { return Ok(amount) };
        let detached = ahead.skip_spaces();
        let digits = ahead.at;
        let count = ahead.number();
        let next = ahead.peek().unwrap_or(' ');
        let rotates = match count {
            _ if sign == '*' => false,
            None => true,
            // `x3'` is how nobody writes a repeat, and in `x 3Rw` the number is a depth.
            Some(_) if next == '\'' || (detached && (next.is_alphabetic() || next == '-')) => true,
            Some(2) if !spaced || detached => {
                let message = "this can be read two ways: write \")2\" to repeat or \") x2\" to rotate";
                return Err(ahead.error_from(after_bracket, message));
            }
            Some(count) => count < 3,
        };
        if rotates {
            return Ok(amount);
        }
        let count = count.ok_or_else(|| ahead.error_from(after_bracket, "a repeat needs its number"))?;
        if sign != '*' || count >= 3 {
            ahead.refuse_squeezed_layer(bracket, digits)?;
        }
        *self = ahead;
        let count = amount * self.checked_count(digits, count)?;
        Ok(if amount > 0 && self.eat_prime() { -count } else { count })
    }
}
