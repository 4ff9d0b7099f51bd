//! Cues: words in comments, such as `@camera -30,35 1s`, that direct the film on the way.

use std::ops::Range;
use std::time::Duration;

use crate::error::invalid;
use crate::look::{Camera, Mask, Track, read_rotations, read_zoom};
use crate::notation::{Alg, Span};
use crate::puzzle::{Puzzle, Turn};
use crate::{Result, value};

/// Those that take free text, which may well name somebody's @handle.
const WITH_TEXT: [&str; 4] = ["title", "card", "scene", "audio"];
const WITH_VALUES: [&str; 9] =
    ["camera", "zoom", "mask", "mask-rotation", "track", "arrow", "turn-time", "pause", "set"];
const CARD_LENGTH: Duration = Duration::from_secs(2);
/// A card's last word of so many seconds is more likely a time that it talks about.
const DOUBTFUL_CARD_LENGTH: Duration = Duration::from_secs(10);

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
    Card(String, Duration),
    Pause(Duration),
    /// The file as it is written, and where that is.
    Audio(String, Span),
}

impl Change {
    /// Otherwise it changes how things look, and the film does not wait for it.
    pub(crate) fn takes_time(&self) -> bool {
        matches!(self, Self::Card(..) | Self::Pause(_) | Self::Audio(..))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cue {
    /// The number of steps that come before it.
    pub step: usize,
    pub change: Change,
    /// How long it takes, where the cue says.
    pub length: Option<Duration>,
    /// It belongs to the line of the step before it, and not to that of the step after.
    pub is_trailing: bool,
}

/// A comment, split into its words for the viewer and its cues.
#[derive(Default)]
pub(super) struct Comment {
    pub words: String,
    pub cues: Vec<Cue>,
    /// Where a word looks like a cue and is none, or is taken for a card's length and may be none.
    pub doubtful: Vec<Span>,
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
        let is_misplaced = name.eq_ignore_ascii_case("scene") && !is_at_edge_of_scene(alg, mark.clone());
        if !is_cue || is_misplaced || name.eq_ignore_ascii_case("set") {
            words += &source[at..end];
            comment.doubtful.extend((!name.is_empty()).then(|| Span::new(mark)));
            continue;
        }
        let given = source[mark.end..end].trim_start();
        let place = if given.is_empty() { mark } else { end - given.len()..end - given.len() + given.trim_end().len() };
        let place = Span::new(place);
        let cue = read_cue(&name.to_ascii_lowercase(), given.trim_end(), place, puzzle);
        let cue = cue.map_err(|cause| alg.error_at(place, format!("@{name}: {cause}")))?;
        if let Some((Change::Card(_, length), _)) = &cue
            && *length >= DOUBTFUL_CARD_LENGTH
            && let Some(last) = given.split_whitespace().next_back().filter(|last| !last.contains('.'))
        {
            comment.doubtful.push(Span::new(place.range().end - last.len()..place.range().end));
        }
        comment.cues.extend(cue.map(|(change, length)| Cue { step, change, length, is_trailing: false }));
    }
    // A clip begins with the card or the pause that it is written beside.
    comment.cues.sort_by_key(|cue| !matches!(cue.change, Change::Audio(..)));
    comment.words = unescaped(words.trim_end());
    Ok(comment)
}

/// Whether a `@scene` is one at which the file was cut.
fn is_at_edge_of_scene(alg: &Alg, mark: Range<usize>) -> bool {
    let is_blank = |text: &str| text.chars().all(|c| c.is_whitespace() || matches!(c, '/' | '#' | '\u{feff}'));
    is_blank(&alg.source()[..mark.start]) || is_blank(&alg.source()[mark.end..])
}

/// Where the name of each cue stands in a comment, with its `@`, and where its value ends.
pub(crate) fn cue_places(source: &str, comment: Range<usize>) -> Vec<(Range<usize>, usize)> {
    let marks = marks_in(source, comment.clone());
    let ends = marks.iter().skip(1).map(|mark| mark.at).chain([comment.end]);
    let cues = marks.iter().zip(ends).filter(|(mark, _)| mark.is_cue);
    cues.map(|(mark, end)| (mark.at..mark.at + 1 + mark.name.len(), end)).collect()
}

fn is_among(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

fn marks_in(source: &str, bytes: Range<usize>) -> Vec<Mark<'_>> {
    let text = &source[bytes.clone()];
    let mut marks: Vec<Mark<'_>> = Vec::new();
    for (at, _) in text.match_indices('@') {
        let (before, rest) = (&text[..at], &text[at + 1..]);
        let begins_word = before.ends_with(char::is_whitespace) || ["", "//", "#", "/*"].contains(&before);
        let name = rest.split(|c: char| !(c.is_alphabetic() || c == '-' || c == '_')).next().unwrap_or("");
        // Handles have dots in them, as `@camera.guy` has.
        let goes_on = rest[name.len()..].strip_prefix('.').is_some_and(|after| after.starts_with(char::is_alphabetic));
        let is_cue = (is_among(&WITH_TEXT, name) || is_among(&WITH_VALUES, name)) && !goes_on;
        let in_text = marks.last().is_some_and(|mark| is_among(&WITH_TEXT, mark.name));
        // Chinese and Japanese are written without spaces.
        let follows_ideograph = before.ends_with(|c: char| c >= '\u{2e80}');
        if (begins_word || (follows_ideograph && is_cue))
            && (is_cue || (!in_text && (!name.is_empty() || rest.starts_with('@'))))
        {
            marks.push(Mark { at: bytes.start + at, name, is_cue });
        }
    }
    marks
}

fn unescaped(text: &str) -> String {
    text.replace("@@", "@")
}

/// What it changes, and how long it says that takes.
fn read_cue(name: &str, given: &str, place: Span, puzzle: Puzzle) -> Result<Option<(Change, Option<Duration>)>> {
    let is_length = |word: &str| match name {
        "card" => word.ends_with('s') && value::seconds(word).is_ok(),
        _ if WITH_TEXT.contains(&name) => false,
        _ => word.ends_with('s') && word.starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == '-'),
    };
    let timed = given.rsplit_once(char::is_whitespace).filter(|(_, last)| is_length(last));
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
        "pause" => Change::Pause(value::seconds(given)?),
        "title" => Change::Title(unescaped(text)),
        "scene" if !text.is_empty() => Change::Title(unescaped(text)),
        "card" => Change::Card(unescaped(value::unquoted(text.trim_end())), length.unwrap_or(CARD_LENGTH)),
        "audio" if text.is_empty() => return Err(invalid!("give the file of a clip")),
        "audio" => Change::Audio(unescaped(value::unquoted(text)), place),
        _ => return Ok(None),
    };
    match &change {
        Change::Mask(mask) => mask.check(puzzle)?,
        Change::Track(track) | Change::Arrow(track) => track.check(puzzle)?,
        _ => {}
    }
    Ok(Some((change, length)))
}

pub(super) fn doubt_warning(alg: &Alg, span: Span) -> String {
    let (word, cues) = (&alg.source()[span.range()], [&WITH_VALUES[..], &WITH_TEXT].concat());
    let Some(name) = word.strip_prefix('@') else {
        let exact = word.replace('s', ".0s");
        let message = format!("the card lasts {word}: write {exact} for that, or {word} 2s to keep it as text");
        return alg.error_at(span, message).to_string();
    };
    let message = if name.eq_ignore_ascii_case("set") {
        "@set does nothing here: it must stand alone on a line, before the first move of a scene".to_owned()
    } else if name.eq_ignore_ascii_case("scene") {
        "@scene does nothing here: it must begin a comment that is alone on its line".to_owned()
    } else if let Some(likely) = value::likely_meant(name, cues.iter().copied()) {
        format!("{word} is not a cue, so it stays in the caption: write @{likely} for the cue, or @{word} for the word")
    } else {
        let cues = cues.join(", @");
        format!("{word} is not a cue, so it stays in the caption: write @{word} for that, or one of @{cues}")
    };
    alg.error_at(span, message).to_string()
}
