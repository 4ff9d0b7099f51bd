//! A cursor over notation that reads each look-alike character as the one it stands for.

use std::ops::Range;

use crate::text::plain;

/// What is wrong with which bytes. Looking ahead makes and drops many, so finding the line, which
/// takes a pass over the text, is left until one is reported.
pub(super) struct Fault {
    pub bytes: Range<usize>,
    pub message: String,
}

pub(super) type Parsed<T> = Result<T, Fault>;

/// Copying the cursor is how the parser looks ahead.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    pub source: &'a str,
    /// The byte offset of the next character.
    pub at: usize,
}

impl Scanner<'_> {
    pub(super) fn peek(&self) -> Option<char> {
        self.source[self.at..].chars().next().map(plain)
    }

    pub(super) fn advance(&mut self) -> Option<char> {
        let c = self.source[self.at..].chars().next()?;
        self.at += c.len_utf8();
        Some(plain(c))
    }

    pub(super) fn eat_if(&mut self, wanted: impl FnOnce(char) -> bool) -> Option<char> {
        self.peek().filter(|&c| wanted(c)).and_then(|_| self.advance())
    }

    pub(super) fn eat_while(&mut self, wanted: impl Fn(char) -> bool) {
        while self.eat_if(&wanted).is_some() {}
    }

    /// Takes `text`, in either case, if it comes next.
    pub(super) fn eat(&mut self, text: &str) -> bool {
        let mut ahead = *self;
        let found = text.chars().all(|c| ahead.eat_if(|next| next.eq_ignore_ascii_case(&c)).is_some());
        if found {
            *self = ahead;
        }
        found
    }

    /// Skips white space within the line, and says whether there was any.
    pub(super) fn skip_spaces(&mut self) -> bool {
        let start = self.at;
        self.eat_while(|c| c == ' ');
        self.at > start
    }

    /// A run of digits. One too large to hold saturates, for the caller's range check to refuse.
    pub(super) fn number(&mut self) -> Option<u32> {
        let mut value: Option<u32> = None;
        while let Some(digit) = self.eat_if(|c| c.is_ascii_digit()).and_then(|c| c.to_digit(10)) {
            value = Some(value.unwrap_or(0).saturating_mul(10).saturating_add(digit));
        }
        value
    }

    /// Whether nothing but a comment is left on this line.
    pub(super) fn at_line_end(mut self) -> bool {
        self.skip_spaces();
        matches!(self.peek(), None | Some('\n' | '#')) || self.eat("//") || self.eat("/*")
    }

    /// The source of `bytes`, cut short for a message.
    pub(super) fn quote(&self, bytes: Range<usize>) -> String {
        self.source[bytes].chars().take(40).map(plain).collect()
    }

    /// An error that marks the text from `start` up to the cursor.
    pub(super) fn error_from(&self, start: usize, message: impl Into<String>) -> Fault {
        Fault { bytes: start..self.at, message: message.into() }
    }

    /// An error that marks the next character.
    pub(super) fn error_here(mut self, message: impl Into<String>) -> Fault {
        let start = self.at;
        self.advance();
        self.error_from(start, message)
    }
}
