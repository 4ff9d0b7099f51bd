//! What follows an `@`: the time of a move, as timers record it, or the length of a pause.

use std::time::Duration;

use super::scanner::{Fault, Parsed, Scanner};
use super::tree::Node;
use super::{Alg, Family, Layers, Move, Pause, Span, StepKind};
use crate::limits;
use crate::text::plain;

const LONGEST_PAUSE: Duration = Duration::from_secs(3600);

/// The `@153` of `R@153`.
#[derive(Clone, Copy)]
pub(super) struct Stamp {
    span: Span,
    milliseconds: u32,
}

impl Scanner<'_> {
    /// Takes a time if one starts here. `before` is what it follows.
    pub(super) fn read_stamp(&mut self, before: Option<&Node>) -> Parsed<Option<Stamp>> {
        let (start, mut ahead) = (self.at, *self);
        ahead.advance();
        let Some(milliseconds) = ahead.number() else { return Ok(None) };
        if matches!(ahead.peek(), Some('s' | 'S' | '.')) {
            return Ok(None);
        }
        if !matches!(before, Some(Node::Move(_, span)) if is_blank(&self.source[span.range().end..start])) {
            return Err(ahead.error_from(start, "a time follows its move, as in R@153; a pause is written as @1.5s"));
        }
        if u64::from(milliseconds) > 1000 * limits::SECONDS {
            let message = format!("a time is milliseconds since the start, and at most {} s", limits::SECONDS);
            return Err(ahead.error_from(start, message));
        }
        *self = ahead;
        Ok(Some(Stamp { span: Span::new(start..self.at), milliseconds }))
    }

    pub(super) fn read_pause(&mut self) -> Parsed<Pause> {
        let start = self.at;
        self.advance();
        let digits = self.at;
        self.eat_while(|c| c.is_ascii_digit() || c == '.');
        let number = self.quote(digits..self.at).parse().ok();
        let seconds = if self.eat("s") { number } else { None };
        match seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()) {
            Some(length) if length <= LONGEST_PAUSE => Ok(Pause::Timed(length)),
            Some(_) => Err(self.error_from(start, "a pause lasts an hour at most")),
            None => Err(self.error_from(
                start,
                "a pause is written as @1.5s, and a move's time in milliseconds, as R@153; a cue goes in a comment, after //",
            )),
        }
    }
}

fn is_blank(text: &str) -> bool {
    text.chars().all(|c| plain(c) == ' ')
}

/// One for each move. The rotations of the inspection need none of their own.
pub(super) fn times_of(alg: &Alg, stamps: &[Stamp]) -> Parsed<Vec<Duration>> {
    let (mut times, mut latest) = (Vec::new(), None);
    for step in alg.expand() {
        let StepKind::Move(written) = step.kind else { continue };
        let end = step.span.range().end;
        let next = stamps.get(stamps.partition_point(|stamp| stamp.span.range().start < end));
        let own = next.filter(|stamp| is_blank(&alg.source[end..stamp.span.range().start]));
        match (own, latest) {
            (Some(stamp), Some(latest)) if stamp.milliseconds < latest => {
                let message = format!("this time goes backwards: the move before is at {latest} ms");
                return Err(Fault { bytes: stamp.span.range(), message });
            }
            (Some(stamp), _) => latest = Some(stamp.milliseconds),
            (None, None) if matches!(written, Move { family: Family::Cube(_, Layers::Whole), .. }) => {}
            (None, _) => {
                let message = "this move has no time, though others have; time all of them, or none".to_owned();
                return Err(Fault { bytes: step.span.range(), message });
            }
        }
        times.push(Duration::from_millis(latest.unwrap_or(0).into()));
    }
    Ok(times)
}

/// csTimer's links write `/*304*/` after each move. Unless all are good times, they are only comments.
pub(super) fn times_in_comments(alg: &Alg) -> Vec<Duration> {
    let stamps: Vec<Stamp> = alg.comments().iter().filter_map(|&comment| alg.stamp_in(comment)).collect();
    if stamps.is_empty() { Vec::new() } else { times_of(alg, &stamps).unwrap_or_default() }
}

impl Alg {
    /// When each of its moves is complete; nothing if they are not timed.
    pub(crate) fn times(&self) -> &[Duration] {
        &self.times
    }

    pub(crate) fn is_time_of_move(&self, comment: Span) -> bool {
        self.stamp_in(comment).is_some()
    }

    fn stamp_in(&self, comment: Span) -> Option<Stamp> {
        let start = self.source[..comment.range().start].strip_suffix("/*")?.len();
        let digits = &self.source[comment.range()];
        let is_number = digits.bytes().all(|byte| byte.is_ascii_digit());
        let milliseconds = if is_number { digits.parse().ok()? } else { return None };
        Some(Stamp { span: Span::new(start..comment.range().end), milliseconds })
    }
}
