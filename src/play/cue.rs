//! Cues: words in comments, such as `@camera -30,35 1s`, that change the look on the way.

use std::ops::Range;
use std::time::Duration;

use crate::look::{Camera, Mask, Track, read_rotations, read_zoom};
use crate::notation::{Alg, Span};
use crate::puzzle::{Puzzle, Turn};
use crate::{Result, value};

const NAMES: [&str; 9] = ["camera", "zoom", "mask", "mask-rotation", "track", "arrow", "turn-time", "title", "set"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    Camera(Camera),
    Zoom(f32),
    Mask(Mask),
    /// How the puzzle is now held, for the cues after it.
    MaskRotation(Vec<Turn>),
    Track(Track),
    Arrow(Track),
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
#[derive(Default)]
pub(super) struct Comment {
    pub words: String,
    pub cues: Vec<Cue>,
    /// Where a word looks like a cue and is none.
    pub misspelt: Vec<Span>,
}

/// A word that begins with `@`.
struct Mark<'a> {
    /// Where the `@` stands in the source.
    at: usize,
    name: &'a str,
    is_cue: bool,
}

/// Reads the comment at `span`, which stands after `step` steps.
pub(super) fn read_comment(alg: &Alg, span: Span, step: usize, puzzle: Puzzle) -> Result<Comment> {
    let (source, bytes) = (alg.source(), span.range());
    let marks = marks_in(source, bytes.clone());
    let mut comment = Comment::default();
    let mut words = source[bytes.start..marks.first().map_or(bytes.end, |mark| mark.at)].to_owned();
    let ends = marks.iter().skip(1).map(|mark| mark.at).chain([bytes.end]);
    for (&Mark { at, name, is_cue }, end) in marks.iter().zip(ends) {
        let mark = at..at + 1 + name.len();
        if !is_cue || name.eq_ignore_ascii_case("set") {
            words += &source[at..end];
            comment.misspelt.extend((!name.is_empty()).then(|| Span::new(mark)));
            continue;
        }
        let given = source[mark.end..end].trim_start();
        let place = if given.is_empty() { mark } else { end - given.len()..end - given.len() + given.trim_end().len() };
        let cue = read_cue(&name.to_ascii_lowercase(), given.trim_end(), step, puzzle);
        comment.cues.extend(cue.map_err(|cause| alg.error_at(Span::new(place), format!("@{name}: {cause}")))?);
    }
    comment.words = unescaped(words.trim_end());
    Ok(comment)
}

fn marks_in(source: &str, bytes: Range<usize>) -> Vec<Mark<'_>> {
    let text = &source[bytes.clone()];
    let mut marks: Vec<Mark<'_>> = Vec::new();
    for (at, _) in text.match_indices('@') {
        let (begins_word, rest) = (text[..at].chars().next_back().is_none_or(char::is_whitespace), &text[at + 1..]);
        let name = rest.split(|c: char| !(c.is_alphabetic() || c == '-' || c == '_')).next().unwrap_or("");
        // Handles have dots in them, as `@camera.guy` has.
        let goes_on = rest[name.len()..].strip_prefix('.').is_some_and(|after| after.starts_with(char::is_alphabetic));
        let is_cue = NAMES.iter().any(|known| known.eq_ignore_ascii_case(name)) && !goes_on;
        // A title may well name somebody's @handle.
        let in_title = marks.last().is_some_and(|mark| mark.name.eq_ignore_ascii_case("title"));
        if begins_word && (is_cue || (!in_title && (!name.is_empty() || rest.starts_with('@')))) {
            marks.push(Mark { at: bytes.start + at, name, is_cue });
        }
    }
    marks
}

fn unescaped(text: &str) -> String {
    text.replace("@@", "@")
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
        "arrow" => Change::Arrow(text.parse()?),
        "mask-rotation" if text.eq_ignore_ascii_case("none") => Change::MaskRotation(Vec::new()),
        "mask-rotation" => Change::MaskRotation(read_rotations(&puzzle.parse_alg(text)?, puzzle)?),
        "turn-time" => Change::TurnTime(value::positive_seconds(given)?),
        "title" => Change::Title(unescaped(text)),
        _ => return Ok(None),
    };
    match &change {
        Change::Mask(mask) => mask.check(puzzle)?,
        Change::Track(track) | Change::Arrow(track) => track.check(puzzle)?,
        _ => {}
    }
    Ok(Some(Cue { step, change, length }))
}

pub(super) fn misspelt_warning(alg: &Alg, span: Span) -> String {
    let (word, cues) = (&alg.source()[span.range()], NAMES.join(", @"));
    let message = if word.eq_ignore_ascii_case("@set") {
        "@set does nothing here: it must stand alone on a line, before the first move".to_owned()
    } else {
        format!("{word} is not a cue, so it stays in the caption: write @{word} for that, or one of @{cues}")
    };
    alg.error_at(span, message).to_string()
}
