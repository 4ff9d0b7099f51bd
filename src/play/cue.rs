//! Cues: words in comments, such as `@camera -30,35 1s`, that change the look on the way.

use std::time::Duration;

use crate::look::{Camera, Mask, Track, read_zoom};
use crate::notation::{Alg, Span};
use crate::puzzle::Puzzle;
use crate::{Result, value};

const NAMES: [&str; 6] = ["camera", "zoom", "mask", "track", "turn-time", "title"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    Camera(Camera),
    Zoom(f32),
    Mask(Mask),
    Track(Track),
    TurnTime(Duration),
    Title(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cue {
    /// The number of steps that come before it.
    pub step: usize,
    pub change: Change,
    /// How long it takes, where the cue says.
    pub length: Option<Duration>,
}

/// A comment, split into its words for the viewer and its cues.
pub(super) struct Comment<'a> {
    pub words: &'a str,
    pub cues: Vec<Cue>,
    /// Where a word looks like a cue and is none.
    pub misspelt: Vec<Span>,
}

/// Reads the comment at `span`, which stands after `step` steps.
pub(super) fn read_comment(alg: &Alg, span: Span, step: usize, puzzle: Puzzle) -> Result<Comment<'_>> {
    let (source, bytes) = (alg.source(), span.range());
    let text = &source[bytes.clone()];
    let mut marks: Vec<(usize, &str)> = Vec::new();
    let mut misspelt = Vec::new();
    for (at, _) in text.match_indices('@') {
        let begins_word = text[..at].chars().next_back().is_none_or(char::is_whitespace);
        let name = text[at + 1..].split(|c: char| !(c.is_alphabetic() || c == '-' || c == '_')).next().unwrap_or("");
        let known = NAMES.iter().any(|known| known.eq_ignore_ascii_case(name));
        // A title may well name somebody's @handle.
        let in_title = marks.last().is_some_and(|(_, name)| name.eq_ignore_ascii_case("title"));
        if begins_word && !name.is_empty() && (known || !in_title) {
            marks.push((bytes.start + at, name));
            misspelt.extend((!known).then(|| Span::new(bytes.start + at..bytes.start + at + 1 + name.len())));
        }
    }
    let ends = marks.iter().skip(1).map(|&(at, _)| at).chain([bytes.end]);
    let mut cues = Vec::new();
    for (&(at, name), end) in marks.iter().zip(ends) {
        let given = source[at + 1 + name.len()..end].trim_start();
        let place = if given.is_empty() {
            at..at + 1 + name.len()
        } else {
            end - given.len()..end - given.len() + given.trim_end().len()
        };
        let cue = read_cue(&name.to_ascii_lowercase(), given.trim_end(), step, puzzle);
        cues.extend(cue.map_err(|cause| alg.error_at(Span::new(place), format!("@{name}: {cause}")))?);
    }
    let words = source[bytes.start..marks.first().map_or(bytes.end, |&(at, _)| at)].trim_end();
    Ok(Comment { words, cues, misspelt })
}

fn read_cue(name: &str, given: &str, step: usize, puzzle: Puzzle) -> Result<Option<Cue>> {
    let timed = given.rsplit_once(char::is_whitespace).filter(|(_, last)| {
        name != "title" && last.ends_with('s') && last.starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == '-')
    });
    let (text, length) = match timed {
        Some((text, length)) => (text, Some(value::seconds(length)?)),
        None => (given, None),
    };
    let change = match name {
        "camera" => Change::Camera(text.parse()?),
        "zoom" => Change::Zoom(read_zoom(text)?),
        "mask" => Change::Mask(text.parse()?),
        "track" => Change::Track(text.parse()?),
        "turn-time" => Change::TurnTime(value::positive_seconds(given)?),
        "title" => Change::Title(text.to_owned()),
        _ => return Ok(None),
    };
    match &change {
        Change::Mask(mask) => mask.check(puzzle)?,
        Change::Track(track) => track.check(puzzle)?,
        _ => {}
    }
    Ok(Some(Cue { step, change, length }))
}

pub(super) fn misspelt_warning(alg: &Alg, span: Span) -> String {
    let message = format!("{} is not a cue; the cues are @{}", &alg.source()[span.range()], NAMES.join(", @"));
    alg.error_at(span, message).to_string()
}
