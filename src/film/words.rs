//! Moves as captions write them. A trigger keeps its brackets and its repeat, and is written once.

use std::ops::Range;

use crate::notation::{Move, Trigger};
use crate::play::Script;
use crate::typeset::Typeface;

/// Between two moves, in ems: room for the mark around the current one.
pub(super) const GAP: f32 = 0.56;
/// The size of a repeat's count, beside that of the moves.
pub(super) const COUNT_SIZE: f32 = 0.62;

/// A move, with whatever is written against it.
pub(crate) struct Word<'a> {
    pub step: usize,
    pub written: Move,
    pub opening: &'static str,
    /// Such as `)3`.
    pub closing: String,
    /// The repeated trigger that it ends, whose count follows.
    pub counted: Option<&'a Trigger>,
}

/// Widths are in ems.
impl Word<'_> {
    /// The move, with a proper prime.
    pub(super) fn text(&self) -> String {
        self.written.to_string().replace('\'', "′")
    }

    pub(super) fn width(&self, typeface: &Typeface) -> f32 {
        typeface.width(self.opening)
            + self.own_width(typeface)
            + self.closing_width(typeface)
            + self.count_width(typeface)
    }

    pub(super) fn own_width(&self, typeface: &Typeface) -> f32 {
        typeface.width(&self.text()) + GAP
    }

    pub(super) fn closing_width(&self, typeface: &Typeface) -> f32 {
        if self.closing.is_empty() { 0.0 } else { typeface.width(&self.closing) + GAP / 2.0 }
    }

    /// Room for the last count, so that nothing shifts as it runs.
    pub(super) fn count_width(&self, typeface: &Typeface) -> f32 {
        self.counted.map_or(0.0, |trigger| COUNT_SIZE * typeface.width(&count(trigger, usize::MAX)) + GAP)
    }
}

/// The moves among `steps`, without the later rounds of triggers.
pub(crate) fn words(script: &Script, steps: Range<usize>) -> Vec<Word<'_>> {
    let (mut words, mut step) = (Vec::new(), steps.start);
    while step < steps.end {
        let trigger = script.trigger_at(step);
        let ended = trigger.filter(|trigger| step + 1 == trigger.first_round().end);
        if let Some((_, written)) = script.joined(step) {
            let closing =
                |trigger: &Trigger| if trigger.times > 1 { format!("){}", trigger.times) } else { ")".into() };
            words.push(Word {
                step,
                written,
                opening: if trigger.is_some_and(|trigger| step == trigger.steps.start) { "(" } else { "" },
                closing: ended.map(closing).unwrap_or_default(),
                counted: ended.filter(|trigger| trigger.times > 1),
            });
        }
        step = ended.map_or(step + 1, |trigger| trigger.steps.end);
    }
    words
}

/// Such as "2 of 3", when `step` is under way.
pub(crate) fn count(trigger: &Trigger, step: usize) -> String {
    let round = step.saturating_sub(trigger.steps.start) / trigger.first_round().len();
    format!("{} of {}", round.min(trigger.times - 1) + 1, trigger.times)
}
