//! What the comments of a script say, and to which of its lines.

use std::sync::Arc;

use super::cue::{self, Change, Cue};
use crate::Result;
use crate::notation::{Alg, Span, WrittenStep, set_lines};
use crate::puzzle::Puzzle;
use crate::text::is_line_break;

/// More warnings than this help nobody.
const MOST_WARNINGS: usize = 10;

/// Finds the line of a span in a source.
pub(super) struct LineNumbers(Vec<usize>);

impl LineNumbers {
    pub(super) fn of(alg: &Alg) -> Self {
        Self(alg.source().match_indices(is_line_break).map(|(at, _)| at).collect())
    }

    pub(super) fn line_of(&self, span: Span) -> usize {
        self.0.partition_point(|&at| at < span.range().start)
    }
}

/// All the comments of one line of the source.
pub(super) struct Remark {
    pub line: usize,
    /// That of its first comment.
    pub span: Span,
    /// The number of steps before it.
    pub step: usize,
    pub words: Arc<str>,
    pub cues: Vec<Cue>,
}

impl Remark {
    pub(super) fn has(&self, wanted: fn(&Change) -> bool) -> bool {
        self.cues.iter().any(|cue| wanted(&cue.change))
    }
}

/// Those that have words or cues, in order, and warnings about what only looks like a cue.
pub(super) fn read_remarks(
    alg: &Alg,
    written: &[WrittenStep],
    lines: &LineNumbers,
    puzzle: Puzzle,
) -> Result<(Vec<Remark>, Vec<String>)> {
    let settings: Vec<usize> = set_lines(alg.source()).iter().map(|line| line.bytes.start).collect();
    let is_setting = |span: &Span| {
        let next = settings.get(settings.partition_point(|&at| at < span.range().start));
        next.is_some_and(|at| span.range().contains(at))
    };
    let (mut remarks, mut warnings, mut step) = (Vec::new(), Vec::new(), 0);
    let comments: Vec<Span> =
        alg.comments().iter().copied().filter(|span| !is_setting(span) && !alg.is_time_of_move(*span)).collect();
    for spans in comments.chunk_by(|span, next| lines.line_of(*span) == lines.line_of(*next)) {
        let (line, mut words, mut cues) = (lines.line_of(spans[0]), Vec::new(), Vec::new());
        for &span in spans {
            step += written[step..].iter().take_while(|next| next.span.range().start < span.range().start).count();
            let comment = cue::read_comment(alg, span, step, puzzle)?;
            let room = MOST_WARNINGS - warnings.len();
            warnings.extend(comment.doubtful.iter().take(room).map(|&span| cue::doubt_warning(alg, span)));
            let is_trailing = written[..step].last().is_some_and(|last| lines.line_of(last.span) == line);
            cues.extend(comment.cues.into_iter().map(|cue| Cue { is_trailing, ..cue }));
            words.extend(Some(comment.words).filter(|words| !words.is_empty()));
        }
        if !(words.is_empty() && cues.is_empty()) {
            remarks.push(Remark { line, span: spans[0], step, words: words.join(" ").into(), cues });
        }
    }
    Ok((remarks, warnings))
}
