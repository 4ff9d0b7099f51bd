//! Errors that point into the text.

use std::fmt;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::text::is_line_break;

/// Characters of a long line that are shown on each side of the fault.
const CONTEXT: usize = 36;

/// A fault in notation. It prints its message, its line and column, and the text with a caret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError {
    message: String,
    bytes: Range<usize>,
    line: usize,
    column: usize,
    excerpt: String,
}

impl NotationError {
    pub(crate) fn new(source: &str, bytes: Range<usize>, message: impl Into<String>) -> Self {
        let before = &source[..bytes.start];
        let line_before = before.rsplit(is_line_break).next().unwrap_or_default();
        let line_before = line_before.trim_start_matches('\u{feff}');
        Self {
            message: message.into(),
            line: 1 + before.matches(is_line_break).count() - before.matches("\r\n").count(),
            column: 1 + line_before.chars().count(),
            excerpt: excerpt(line_before, &source[bytes.clone()], &source[bytes.start..]),
            bytes,
        }
    }

    /// The same fault in a text that has so many more lines and bytes before it.
    pub(crate) fn shifted(self, lines: usize, bytes: usize) -> Self {
        Self { line: self.line + lines, bytes: self.bytes.start + bytes..self.bytes.end + bytes, ..self }
    }

    /// Another fault in the same place.
    pub(crate) fn saying(&self, message: String) -> Self {
        Self { message, ..self.clone() }
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The bytes of the source that are at fault.
    pub fn bytes(&self) -> Range<usize> {
        self.bytes.clone()
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column of the fault, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }
}

/// The line around the fault, and under it a row of carets.
fn excerpt(before: &str, fault: &str, from_fault: &str) -> String {
    // Control characters would reach the user's terminal as commands.
    let shown = |text: &str, most: usize| -> String {
        let line = text.chars().take_while(|&c| !is_line_break(c));
        line.take(most).map(|c| if c.is_control() { ' ' } else { c }).collect()
    };
    let lead = match before.char_indices().rev().nth(CONTEXT) {
        Some((cut, _)) => format!("…{}", shown(&before[cut..], usize::MAX)),
        None => shown(before, usize::MAX),
    };
    let carets = "^".repeat(shown(fault, CONTEXT).width().max(1));
    format!("  {lead}{}\n  {}{carets}", shown(from_fault, CONTEXT), " ".repeat(lead.width()))
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { message, line, column, excerpt, .. } = self;
        write!(f, "line {line}, column {column}: {message}\n{excerpt}")
    }
}

impl std::error::Error for NotationError {}
