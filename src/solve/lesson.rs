//! A method's solution as the text of a lesson: moves and captions, with the cues that direct its film.

use std::collections::HashSet;

use super::{Direction, Instruction, Solution};

/// A caption is shown for a moment, and then for this long a word: 170 words a minute.
const SECONDS_A_WORD: f32 = 0.35;
const LEAST_SECONDS: f32 = 1.5;
/// One that has been read before only needs to be known again.
const SECOND_READING: f32 = 0.5;

impl Solution {
    /// Whether each of its steps has words for a learner, and directs its own picture.
    pub(crate) fn is_lesson(&self) -> bool {
        self.stages.iter().flat_map(|stage| &stage.instructions).any(|line| line.direction.is_some())
    }

    /// Without `is_captioned`, it has no titles, and no pauses for words that nobody sees.
    pub(crate) fn lesson(&self, is_captioned: bool) -> String {
        let (mut lines, mut shown, mut read) = (Vec::new(), None, HashSet::new());
        for Instruction { comment, direction, .. } in self.stages.iter().flat_map(|stage| &stage.instructions) {
            let Some(direction) = direction.as_ref().filter(|it| is_captioned || !it.moves.is_empty()) else {
                continue;
            };
            let mut cues = cues(direction, shown, is_captioned);
            if shown.is_some_and(|shown: &Direction| shown.title != direction.title) {
                lines.push(String::new());
            }
            let reading = if is_captioned { reading_time(comment, !read.insert(comment)) } else { 1.0 };
            // Every line ends in a beat of rest, which is all the steps of one that only speaks.
            cues.push(format!("@pause {}s", if direction.moves.is_empty() { reading - 0.5 } else { reading }));
            if direction.points_home && !direction.moves.is_empty() {
                cues.push("@arrow none".into());
            }
            lines.push(format!("// {}", cues.join(" ")));
            lines.push(format!("{} . // {comment}", direction.moves).trim_start().to_owned());
            shown = Some(direction);
        }
        if !is_captioned && shown.is_some() {
            lines.push("// @mask none @track none".into());
        }
        lines.join("\n")
    }
}

/// In whole half seconds.
fn reading_time(words: &str, is_known: bool) -> f32 {
    let reading = SECONDS_A_WORD * words.split(' ').count() as f32 * if is_known { SECOND_READING } else { 1.0 };
    (2.0 * (LEAST_SECONDS + reading)).round() / 2.0
}

/// Those that turn the picture of `shown` into that of `next`.
fn cues(next: &Direction, shown: Option<&Direction>, is_captioned: bool) -> Vec<String> {
    let differs = |part: fn(&Direction) -> String| shown.is_none_or(|shown| part(shown) != part(next));
    let or_none = |text: String| if text.is_empty() { "none".to_owned() } else { text };
    let is_held_anew = differs(|it| it.hold.clone());
    let mut cues = Vec::new();
    if is_held_anew {
        cues.push(format!("@mask-rotation {}", or_none(next.hold.clone())));
    }
    if differs(|it| it.mask.into()) {
        cues.push(format!("@mask {}", next.mask));
    }
    if differs(|it| it.tracked.join(",")) || (is_held_anew && !next.tracked.is_empty()) {
        cues.push(format!("@track {}", or_none(next.tracked.join(","))));
    }
    match next.tracked.first() {
        Some(piece) if next.points_home => cues.push(format!("@arrow {piece}")),
        _ if shown.is_some_and(|shown| shown.points_home && shown.moves.is_empty()) => cues.push("@arrow none".into()),
        _ => {}
    }
    if differs(|it| it.camera.into()) {
        cues.push(format!("@camera {}", next.camera));
    }
    // The introduction has none, and so keeps the user's own.
    if is_captioned && !next.title.is_empty() && differs(|it| it.title.clone()) {
        cues.push(format!("@title {}", next.title));
    }
    cues
}
