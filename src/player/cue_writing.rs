//! Writing a cue into the text of a lesson.

use std::ops::Range;

use super::Playback;
use crate::notation::comments_in;
use crate::play::cue_places;
use crate::text::is_line_break;

/// The text with `@name value` before the line of the playback's next step. If the comments there
/// have that cue already, it gets the new value and keeps its time.
pub(super) fn with_cue(text: &str, playback: Option<&Playback>, cues: &[(&str, String)]) -> String {
    let mut block =
        playback.and_then(|playback| comments_before_line(text, playback)).unwrap_or(text.len()..text.len());
    let mut text = text.to_owned();
    for (name, value) in cues {
        let length = text.len();
        match (find_cue(&text, &block, name), find_cue(&text, &block, "pause")) {
            (Some(old), _) => text.replace_range(old, &format!(" {value}")),
            // The camera is to move while the viewer reads, and not after that.
            (None, Some(pause)) => text.insert_str(pause.start - "@pause".len(), &format!("@{name} {value} ")),
            (None, None) => {
                let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
                let before = if block.end == line_start(&text, block.end) { "" } else { line_end };
                text.insert_str(block.end, &format!("{before}// @{name} {value}{line_end}"));
            }
        }
        block.end = block.end + text.len() - length;
    }
    text
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].char_indices().rfind(|&(_, c)| is_line_break(c)).map_or(0, |(at, c)| at + c.len_utf8())
}

/// The lines between that of the next step and the last one with moves before it. At the end of a
/// scene, those that end it.
fn comments_before_line(text: &str, playback: &Playback) -> Option<Range<usize>> {
    let script = playback.script();
    let scene = script.offset()..script.offset() + script.options().moves.source().len();
    let next = script.place_of(playback.done()).map(|bytes| bytes.start);
    text.get(scene.start..next.unwrap_or(scene.end))?;
    let end = next.map_or(scene.end, |next| line_start(text, next));
    let places = (0..script.solution_start()).filter_map(|step| script.place_of(step));
    let last_move = places.map(|bytes| bytes.end).filter(|&place| place <= end).max();
    let after_its_line = |place: usize| text.get(place..end)?.find(is_line_break).map(|length| place + length);
    Some(last_move.map_or(scene.start, |place| after_its_line(place).unwrap_or(end))..end)
}

/// Where the value of the last such cue stands, with the space before it.
fn find_cue(text: &str, block: &Range<usize>, name: &str) -> Option<Range<usize>> {
    let comments = comments_in(&text[block.clone()]).map(|it| block.start + it.start..block.start + it.end);
    let cues = comments.flat_map(|comment| cue_places(text, comment));
    let (mark, end) = cues.filter(|(mark, _)| text[mark.start + 1..mark.end].eq_ignore_ascii_case(name)).last()?;
    let given = text[mark.end..end].trim_end_matches("*/").trim_end();
    let value = given.rsplit_once(' ').filter(|(value, last)| !value.trim().is_empty() && last.ends_with('s'));
    Some(mark.end..mark.end + value.map_or(given, |(value, _)| value).len())
}
