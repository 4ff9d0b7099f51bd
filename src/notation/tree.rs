//! The parsed form of an algorithm, and its printing.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use super::moves::write_amount;
use super::{Dialect, Family, Layers, Move};
use crate::error::NotationError;

/// A range of bytes in an algorithm's source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    /// The limit on the length of notation keeps offsets within 32 bits.
    pub(crate) fn new(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// How much of a lesson file stands before one of its scenes. Errors count from the file's start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Offset {
    pub lines: usize,
    pub bytes: usize,
}

impl Offset {
    /// An error that points at `bytes` of the scene's text.
    pub(crate) fn error(self, text: &str, bytes: Range<usize>, message: impl Into<String>) -> NotationError {
        NotationError::new(text, bytes, message).shifted(self.lines, self.bytes)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pause {
    /// `.`, as long as a quarter turn.
    Beat,
    /// `@1.5s`.
    Timed(Duration),
}

#[derive(Debug)]
pub(super) enum Node {
    Move(Move, Span),
    Pause(Pause, Span),
    Group(Box<Group>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GroupKind {
    /// `(A)`, in which layers of one axis turn together.
    Round,
    /// `[A]` or `{A}`.
    Plain,
    /// `[A, B]` is A B A' B'.
    Commutator,
    /// `[A: B]` is A B A'.
    Conjugate,
    /// `[A/B]` is A B A2 B' A.
    Slash,
}

#[derive(Debug)]
pub(super) struct Group {
    pub kind: GroupKind,
    pub a: Vec<Node>,
    pub b: Vec<Node>,
    /// Negative for the inverse; never zero.
    pub repeat: i32,
    /// Moves and pauses once expanded, repeats included.
    pub steps: usize,
}

impl Node {
    pub(super) fn steps(&self) -> usize {
        match self {
            Self::Group(group) => group.steps,
            _ => 1,
        }
    }

    /// A group so many times; a negative number inverts it.
    pub(super) fn repeated(mut self, repeat: i32) -> Self {
        if let Self::Group(group) = &mut self {
            group.repeat = repeat;
            group.steps = group.steps.saturating_mul(repeat.unsigned_abs() as usize);
        }
        self
    }
}

/// Moves in WCA or SiGN notation, with their groups, comments and pauses.
///
/// An `Alg` belongs to no cube size: whether `3Rw` fits is found when it is applied. Printing
/// gives the same moves in a standard spelling, without the comments.
///
/// ```
/// let alg: cubereel::Alg = "[R,U’]2 // as pasted".parse()?;
/// assert_eq!(alg.to_string(), "[R, U']2");
/// # Ok::<(), cubereel::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Alg {
    pub(super) source: Arc<str>,
    pub(super) dialect: Dialect,
    pub(super) nodes: Arc<Vec<Node>>,
    /// The text of each comment, without its markers and outer spaces.
    pub(super) comments: Arc<Vec<Span>>,
    /// One for each move, or none.
    pub(super) times: Arc<Vec<Duration>>,
    pub(crate) offset: Offset,
}

impl Alg {
    /// The text that was parsed.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// Whether it holds neither moves nor pauses.
    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// Flat moves, with a source that spells them.
    pub(crate) fn of_moves(moves: impl IntoIterator<Item = Move>, dialect: Dialect) -> Self {
        Self::of_steps(moves.into_iter().map(|written| Node::Move(written, Span::default())), dialect)
    }

    /// Writes the source of moves and pauses, and gives them their places in it.
    pub(super) fn of_steps(steps: impl Iterator<Item = Node>, dialect: Dialect) -> Self {
        let mut source = String::new();
        let mut nodes: Vec<Node> = steps.collect();
        for node in &mut nodes {
            source += if source.is_empty() { "" } else { " " };
            let start = source.len();
            source += &Sequence(std::slice::from_ref(node)).to_string();
            if let Node::Move(_, span) | Node::Pause(_, span) = node {
                *span = Span::new(start..source.len());
            }
        }
        Self { source: source.into(), dialect, nodes: Arc::new(nodes), ..Self::default() }
    }

    pub(crate) fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// Its moves and pauses, counted without expanding them.
    pub(crate) fn step_count(&self) -> usize {
        self.nodes.iter().map(Node::steps).sum()
    }

    /// Where the text of each comment stands in the source, in order.
    pub(crate) fn comments(&self) -> &[Span] {
        &self.comments
    }

    /// An error that points at `span` in this algorithm's source.
    pub(crate) fn error_at(&self, span: Span, message: impl Into<String>) -> NotationError {
        self.offset.error(&self.source, span.range(), message)
    }
}

impl fmt::Display for Alg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sequence(&self.nodes).fmt(f)
    }
}

impl fmt::Display for Pause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Beat => f.write_str("."),
            Self::Timed(length) => write!(f, "@{}s", length.as_secs_f64()),
        }
    }
}

struct Sequence<'a>(&'a [Node]);

impl fmt::Display for Sequence<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut previous: Option<&Node> = None;
        for node in self.0 {
            // A line break keeps `x3` after a group from being read as a repeat.
            f.write_str(match (previous, node) {
                (None, _) => "",
                (Some(Node::Group(_)), Node::Move(Move { family: Family::Cube(_, Layers::Whole), amount: 3.. }, _)) => {
                    "\n"
                }
                _ => " ",
            })?;
            match node {
                Node::Move(written, _) => written.fmt(f),
                Node::Pause(pause, _) => pause.fmt(f),
                Node::Group(group) => group.fmt(f),
            }?;
            previous = Some(node);
        }
        Ok(())
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (a, b) = (Sequence(&self.a), Sequence(&self.b));
        // At the end of a line, `(3f)` could be taken for the number of moves.
        let is_like_a_count =
            matches!(self.a[..], [Node::Move(Move { family: Family::Cube(_, Layers::Lowercase(3..)), .. }, _)]);
        match self.kind {
            GroupKind::Round if !is_like_a_count => write!(f, "({a})"),
            GroupKind::Round | GroupKind::Plain => write!(f, "{{{a}}}"),
            GroupKind::Commutator => write!(f, "[{a}, {b}]"),
            GroupKind::Conjugate => write!(f, "[{a}: {b}]"),
            GroupKind::Slash => write!(f, "[{a}/{b}]"),
        }?;
        write_amount(f, self.repeat)
    }
}
