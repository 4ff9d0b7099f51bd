//! Finding things again in a text that has been edited.

use crate::play::Script;

/// The one stretch in which two texts differ.
pub(super) struct Edit {
    start: usize,
    old_end: usize,
    new_end: usize,
}

impl Edit {
    pub(super) fn between(old: &str, new: &str) -> Self {
        let start = old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count();
        let from_the_end = old.as_bytes()[start..].iter().rev().zip(new.as_bytes()[start..].iter().rev());
        let kept = from_the_end.take_while(|(old, new)| old == new).count();
        Self { start, old_end: old.len() - kept, new_end: new.len() - kept }
    }

    /// Where a byte of the old text is in the new one, unless it was edited itself.
    pub(super) fn moved(&self, byte: usize) -> Option<usize> {
        if byte < self.start || byte == 0 { Some(byte) } else { Some(byte.checked_sub(self.old_end)? + self.new_end) }
    }

    /// The step of the new script that is written where this one of the old was.
    pub(super) fn same_step(&self, old: &Script, step: usize, new: &Script) -> Option<usize> {
        let start_of = |script: &Script, step: usize| script.place_of(step).map(|bytes| bytes.start);
        let before = start_of(old, step)?;
        let now = self.moved(before)?;
        // The rounds of a repeat are all written in one place.
        let round = (0..step).filter(|&earlier| start_of(old, earlier) == Some(before)).count();
        (0..new.steps().len()).filter(|&other| start_of(new, other) == Some(now)).nth(round)
    }
}
