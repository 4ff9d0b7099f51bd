//! Reads the structure of notation: brackets, separators, comments and pauses.

use std::ops::Range;
use std::str::FromStr;
use std::sync::Arc;

use super::scanner::{Fault, Parsed, Scanner};
use super::times::{Stamp, times_in_comments, times_of};
use super::tree::{Group, GroupKind, Node};
use super::{Alg, Dialect, Face, Family, Layers, Move, Notation, Offset, Pause, Span, Suffix};
use crate::error::NotationError;
use crate::limits;

/// Bounds the memory of text that is nearly all brackets.
const MOST_GROUPS: usize = limits::MOVES / 2;
const METRICS: [&str; 8] = ["htm", "qtm", "stm", "etm", "ftm", "obtm", "moves", "move"];

/// Reads the notation of cubes. [`Puzzle::parse_alg`](crate::Puzzle::parse_alg) reads that of any puzzle.
impl FromStr for Alg {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        parse(text, Dialect::SIGN)
    }
}

impl Alg {
    pub(crate) fn parse(text: &str, dialect: Dialect) -> Result<Self, NotationError> {
        parse(text, dialect)
    }

    /// The same for a scene of a lesson file.
    pub(crate) fn parse_at(text: &str, dialect: Dialect, offset: Offset) -> Result<Self, NotationError> {
        let alg = parse(text, dialect).map_err(|error| error.shifted(offset.lines, offset.bytes))?;
        Ok(Self { offset, ..alg })
    }

    /// Its text read again as `dialect`, if it was read as the moves of another puzzle.
    pub(crate) fn suited_to(&self, dialect: Dialect) -> Result<Self, NotationError> {
        if self.dialect.is_akin_to(dialect) {
            Ok(self.clone())
        } else {
            Self::parse_at(&self.source, dialect, self.offset)
        }
    }

    /// Its moves, then those of `next`, each with its comments. It fails past the limit of
    /// 1,000,000 moves, and where `next` is not notation for the same puzzle.
    ///
    /// ```
    /// use cubereel::Alg;
    ///
    /// let (setup, swap): (Alg, Alg) = ("F // set up".parse()?, "[R, U]".parse()?);
    /// assert_eq!(setup.then(&swap)?.then(&setup.inverse())?.to_string(), "F [R, U] F'");
    /// # Ok::<(), cubereel::Error>(())
    /// ```
    pub fn then(&self, next: &Self) -> Result<Self, NotationError> {
        // Moves that were read as a cube's may be any puzzle's, but not the other way round.
        let dialect = if self.dialect == Dialect::SIGN { next.dialect } else { self.dialect };
        parse(&format!("{}\n{}", self.source, next.source), dialect)
    }
}

fn parse(source: &str, dialect: Dialect) -> Result<Alg, NotationError> {
    if source.len() > limits::NOTATION_BYTES {
        let message = format!("the text is longer than the limit of {} MiB", limits::NOTATION_BYTES >> 20);
        return Err(NotationError::new(source, 0..0, message));
    }
    let located = |fault: Fault| NotationError::new(source, fault.bytes, fault.message);
    let mut parser = Parser::new(source, dialect);
    let nodes = Arc::new(parser.whole().map_err(located)?);
    let alg = Alg { source: source.into(), dialect, nodes, comments: Arc::new(parser.comments), ..Alg::default() };
    let times = if parser.stamps.is_empty() {
        times_in_comments(&alg)
    } else {
        times_of(&alg, &parser.stamps).map_err(located)?
    };
    Ok(Alg { times: Arc::new(times), ..alg })
}

/// What surrounds the text being read.
#[derive(Clone, Copy, Default)]
struct Within {
    depth: usize,
    /// Inside any bracket a line break is a space; outside, it ends a bare conjugate.
    brackets: bool,
    /// Inside square brackets a comma makes a commutator; outside, it is a space.
    square: bool,
}

struct Parser<'a> {
    text: Scanner<'a>,
    dialect: Dialect,
    comments: Vec<Span>,
    stamps: Vec<Stamp>,
    /// The groups that are made on the inverse.
    on_inverse: Vec<Node>,
    /// Moves and pauses as they are written, so that overlong text is refused early.
    written: usize,
    groups: usize,
}

fn steps(nodes: &[Node]) -> usize {
    nodes.iter().fold(0, |sum, node| sum.saturating_add(node.steps()))
}

impl<'a> Parser<'a> {
    fn new(source: &'a str, dialect: Dialect) -> Self {
        let (comments, stamps, on_inverse) = Default::default();
        Self { text: Scanner { source, at: 0 }, dialect, comments, stamps, on_inverse, written: 0, groups: 0 }
    }

    /// The moves, followed by the inverse of those that were made on the inverse.
    fn whole(&mut self) -> Parsed<Vec<Node>> {
        let (mut nodes, on_inverse) = (self.lines()?, std::mem::take(&mut self.on_inverse));
        if !on_inverse.is_empty() {
            nodes.push(self.group(0, GroupKind::Plain, on_inverse, Vec::new())?.repeated(-1));
            self.check_length(0, steps(&nodes))?;
        }
        Ok(nodes)
    }

    fn lines(&mut self) -> Parsed<Vec<Node>> {
        let mut nodes = Vec::new();
        let mut total = 0;
        loop {
            let start = self.text.at;
            let mut line = self.body(Within::default())?;
            total += steps(&line);
            self.check_length(start, total)?;
            self.skip_move_count(&[steps(&line), total], &mut line);
            if nodes.is_empty() {
                nodes = line;
            } else {
                nodes.append(&mut line);
            }
            match self.text.peek() {
                None => return Ok(nodes),
                Some('\n') => self.text.advance(),
                Some(')' | ']' | '}') => return Err(self.text.error_here("this bracket closes nothing")),
                Some(_) => return Err(self.text.unexpected()),
            };
        }
    }

    /// Solvers end a line with its length, as `(21f)`. That is also a move in brackets, so it is
    /// a note only where the number is right. `lengths` count it as a move.
    fn skip_move_count(&self, lengths: &[usize], line: &mut Vec<Node>) {
        if let Some(Node::Group(group)) = line.last()
            && let (GroupKind::Round, 1, [Node::Move(last, span)]) = (group.kind, group.repeat, &group.a[..])
            && let Move { family: Family::Cube(Face::F, Layers::Lowercase(count)), amount: 1 } = *last
            && self.text.source[span.range()].starts_with(char::is_numeric)
            && lengths.contains(&(usize::from(count) + 1))
        {
            line.pop();
        }
    }

    /// A sequence, or two joined by `:`, `,` or `/`.
    fn body(&mut self, within: Within) -> Parsed<Vec<Node>> {
        let start = self.text.at;
        let a = self.sequence(within)?;
        let kind = match self.text.peek() {
            Some(':') => GroupKind::Conjugate,
            Some(',') => GroupKind::Commutator,
            Some('/') if within.square => GroupKind::Slash,
            _ => return Ok(a),
        };
        let separator = self.text;
        self.text.advance();
        if !within.brackets && a.len() > 1 {
            self.refuse_label(start..separator.at)?;
        }
        let b = match kind {
            GroupKind::Conjugate => self.body(self.deeper(within)?)?,
            _ => self.sequence(within)?,
        };
        if a.is_empty() || b.is_empty() {
            return Err(separator.error_here("this needs moves on both sides"));
        }
        Ok(vec![self.group(start, kind, a, b)?])
    }

    /// Reconstructions label their lines, and `F2L:`, `LL:` and `FB:` are also moves before a colon.
    fn refuse_label(&self, before_colon: Range<usize>) -> Parsed<()> {
        let mut ahead = self.text;
        ahead.skip_spaces();
        let quoted = self.text.quote(before_colon.clone());
        let word = quoted.trim();
        if ahead.peek() == Some('[') || !word.chars().all(|c| c.is_ascii_alphanumeric()) {
            return Ok(());
        }
        let message =
            format!("this can be read two ways: write \"[{word}: …]\" for a conjugate or \"… // {word}\" for a label");
        Err(self.text.error_from(before_colon.start, message))
    }

    fn deeper(&self, within: Within) -> Parsed<Within> {
        // A conjugate in its brackets takes two of these levels, and counts as one.
        if within.depth >= 2 * limits::NESTING {
            return Err(self.too_deep());
        }
        Ok(Within { depth: within.depth + 1, ..within })
    }

    fn too_deep(&self) -> Fault {
        self.text.error_here(format!("brackets are nested deeper than the limit of {}", limits::NESTING))
    }

    fn sequence(&mut self, within: Within) -> Parsed<Vec<Node>> {
        let mut nodes = Vec::new();
        loop {
            self.text.eat_while(|c| c == ' ' || (c == '\n' && within.brackets) || (c == ',' && !within.square));
            let start = self.text.at;
            let before = nodes.len();
            if let Some(node) = self.special_move()? {
                nodes.push(node);
                self.written += 1;
                self.check_length(start, self.written)?;
                continue;
            }
            match self.text.peek() {
                Some('/' | '#') if self.comment()? => continue,
                None | Some('\n' | ')' | ']' | '}' | ':' | ',' | '/') => return Ok(nodes),
                Some('(') if self.skip_metric() => continue,
                Some(first) if self.begins_inverse(first, within) => {
                    self.inverse_bracket(within)?;
                    continue;
                }
                Some('(' | '[' | '{') => {
                    nodes.extend(self.bracket(within)?);
                    continue;
                }
                Some(dots @ ('.' | '…')) => {
                    self.text.advance();
                    let pause = || Node::Pause(Pause::Beat, Span::new(start..self.text.at));
                    nodes.extend(std::iter::repeat_with(pause).take(if dots == '.' { 1 } else { 3 }));
                }
                Some('@') => match self.text.read_stamp(nodes.last())? {
                    Some(stamp) => self.stamps.push(stamp),
                    None => nodes.push(Node::Pause(self.text.read_pause()?, Span::new(start..self.text.at))),
                },
                Some(c) if c.is_ascii_alphanumeric() => {
                    nodes.push(Node::Move(self.read_move()?, Span::new(start..self.text.at)));
                }
                Some(_) => return Err(self.text.unexpected()),
            }
            self.written += nodes.len() - before;
            self.check_length(start, self.written)?;
        }
    }

    fn read_move(&mut self) -> Parsed<Move> {
        match self.dialect {
            Dialect::Cube(_) => self.text.read_move(),
            Dialect::Listed(vocabulary, notation) => self.text.read_listed_move(vocabulary, notation),
            Dialect::Square1 => Err(self.text.no_square1_move()),
        }
    }

    /// What only one dialect has: a Square-1's moves, which look like brackets and separators, or an abbreviation.
    fn special_move(&mut self) -> Parsed<Option<Node>> {
        let start = self.text.at;
        match self.dialect {
            Dialect::Cube(_) => Ok(None),
            Dialect::Square1 => {
                Ok(self.text.read_square1_move()?.map(|written| Node::Move(written, Span::new(start..self.text.at))))
            }
            Dialect::Listed(vocabulary, notation) => {
                let Some(moves) = self.text.read_abbreviation(vocabulary, notation)? else { return Ok(None) };
                let (repeat, span) = (self.text.read_amount(start)?, Span::new(start..self.text.at));
                let nodes = moves.into_iter().map(|written| Node::Move(written, span)).collect();
                Ok(Some(self.group(start, GroupKind::Round, nodes, Vec::new())?.repeated(repeat)))
            }
        }
    }

    /// A lone move in square brackets may be a rotation, as `[r]` is the old way to write `x`.
    fn read_as_rotation(&self, only: &mut Move, open: usize) -> Parsed<()> {
        match (only.family, self.dialect) {
            (Family::Cube(face, Layers::Lowercase(2)), _) => *only = Move::rotation(face, only.amount),
            (Family::Listed(name, Suffix::Primes), Dialect::Listed(vocabulary, notation)) => {
                let bracketed = format!("[{}]", name.as_str());
                if vocabulary.has(&bracketed, Suffix::Primes) {
                    vocabulary
                        .find(&bracketed, Suffix::Primes, notation)
                        .map_err(|cause| self.text.error_from(open, cause))?;
                    // Sheets also bracket a last turn that may be left out.
                    if notation == Notation::Wca && name.as_str().starts_with(char::is_uppercase) {
                        let (turn, small) = (name.as_str(), bracketed.to_lowercase());
                        let rotation = if vocabulary.has(&small, Suffix::Primes) { small } else { format!("{turn}v") };
                        let message = format!(
                            "this can be read two ways: write ({turn}) for the turn, or {rotation} for the rotation"
                        );
                        return Err(self.text.error_from(open, message));
                    }
                    *only = Move::listed(&bracketed, Suffix::Primes, only.amount);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Takes a comment if one starts here.
    fn comment(&mut self) -> Parsed<bool> {
        let start = self.text.at;
        let block = self.text.eat("/*");
        if !(block || self.text.eat("//") || self.text.eat("#")) {
            return Ok(false);
        }
        let first = self.text.at;
        let end = loop {
            let end = self.text.at;
            match self.text.peek() {
                Some('*') if block && self.text.eat("*/") => break end,
                None if block => {
                    return Err(Scanner { at: first, ..self.text }.error_from(start, "this comment is never closed"));
                }
                None | Some('\n') if !block => break end,
                _ => self.text.advance(),
            };
        };
        let words = self.text.source[first..end].trim_start();
        if !words.is_empty() {
            let first = end - words.len();
            self.comments.push(Span::new(first..first + words.trim_end().len()));
        }
        Ok(true)
    }

    /// Skips a note such as `(14 HTM)`, `(14 HTM, 18 QTM)` or `(21f*)` at the end of a line.
    fn skip_metric(&mut self) -> bool {
        let mut ahead = self.text;
        ahead.advance();
        loop {
            ahead.skip_spaces();
            let counted = ahead.number().is_some();
            ahead.skip_spaces();
            if !counted || !(ahead.eat("f*") || METRICS.iter().any(|metric| ahead.eat(metric))) {
                return false;
            }
            ahead.skip_spaces();
            if !ahead.eat(",") {
                break;
            }
        }
        let found = ahead.eat(")") && ahead.at_line_end();
        if found {
            self.text = ahead;
        }
        found
    }

    fn begins_inverse(&self, first: char, within: Within) -> bool {
        first == '^' || (first == '(' && !within.brackets && self.dialect.notation() == Notation::Niss)
    }

    /// `^(A)`, whose moves are set aside until the end.
    fn inverse_bracket(&mut self, within: Within) -> Parsed<()> {
        let caret = self.text;
        self.text.eat("^");
        self.text.skip_spaces();
        if self.text.peek() != Some('(') {
            return Err(caret.error_here("moves on the inverse are written as ^(R U)"));
        }
        if within.brackets {
            return Err(caret.error_here("moves on the inverse cannot stand within other brackets"));
        }
        let group = self.bracket(within)?;
        self.on_inverse.extend(group);
        Ok(())
    }

    /// A bracket with its repeat. An empty one gives nothing.
    fn bracket(&mut self, outer: Within) -> Parsed<Option<Node>> {
        let open = self.text;
        let (close, kind) = match self.text.peek() {
            Some('(') => (')', GroupKind::Round),
            Some('[') => (']', GroupKind::Plain),
            _ => ('}', GroupKind::Plain),
        };
        let level = outer.depth.div_ceil(2) + 1;
        if level > limits::NESTING {
            return Err(self.too_deep());
        }
        self.text.advance();
        let inside = self.text.at;
        let mut nodes =
            self.body(Within { depth: 2 * level - 1, brackets: true, square: outer.square || close == ']' })?;
        let bracket = self.text.at;
        match self.text.peek() {
            Some(c) if c == close => self.text.advance(),
            None => return Err(open.error_here(format!("this bracket is never closed with {close}"))),
            Some('/') => {
                let mut ahead = self.text;
                ahead.eat_while(|c| !matches!(c, ')' | ']' | '}' | '\n'));
                let choice = ahead.quote(inside..ahead.at);
                return Err(self.text.error_here(format!("{} offers two moves; keep one of them", choice.trim())));
            }
            Some(c) => return Err(self.text.error_here(format!("expected {close} here, not {c}"))),
        };
        let repeat = self.text.read_repeat(bracket)?;
        if let (']', [Node::Move(only, _)]) = (close, &mut nodes[..]) {
            self.read_as_rotation(only, open.at)?;
        }
        // The brackets of a commutator are its own, not a group around it.
        let node = match &nodes[..] {
            [] => return Ok(None),
            // So are those of a listed rotation.
            [Node::Move(only, _)] if repeat == 1 && close == ']' && only.to_string().starts_with('[') => {
                nodes.remove(0)
            }
            [Node::Group(only)] if !only.b.is_empty() && only.repeat == 1 => nodes.remove(0),
            _ => self.group(open.at, kind, nodes, Vec::new())?,
        };
        let node = node.repeated(repeat);
        self.check_length(open.at, node.steps())?;
        Ok(Some(node))
    }

    fn group(&mut self, start: usize, kind: GroupKind, mut a: Vec<Node>, mut b: Vec<Node>) -> Parsed<Node> {
        self.groups += 1;
        if self.groups > MOST_GROUPS {
            return Err(self.text.error_from(start, format!("there are more than {MOST_GROUPS} groups")));
        }
        let (times_a, times_b) = match kind {
            GroupKind::Round | GroupKind::Plain => (1, 0),
            GroupKind::Commutator => (2, 2),
            GroupKind::Conjugate => (2, 1),
            GroupKind::Slash => (if a.len() == 1 && matches!(a[0], Node::Move(..)) { 3 } else { 4 }, 2),
        };
        let steps = steps(&a).saturating_mul(times_a).saturating_add(steps(&b).saturating_mul(times_b));
        self.check_length(start, steps)?;
        a.shrink_to_fit();
        b.shrink_to_fit();
        Ok(Node::Group(Box::new(Group { kind, a, b, repeat: 1, steps })))
    }

    fn check_length(&self, start: usize, steps: usize) -> Parsed<()> {
        if steps > limits::MOVES {
            let message = format!("this expands to more than the limit of {} moves", limits::MOVES);
            return Err(self.text.error_from(start, message));
        }
        Ok(())
    }
}
