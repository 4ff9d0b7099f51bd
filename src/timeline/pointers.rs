//! Which pieces have an arrow, and where their homes are as the puzzle is held.

use super::{Time, Timeline};
use crate::look::Track;
use crate::pixels::Colour;
use crate::play::Change;
use crate::puzzle::{State, StickerId, Turn};

#[derive(Clone, Debug)]
pub(crate) struct Pointer {
    /// The piece's stickers, by their homes on a fresh puzzle.
    pub homes: Vec<StickerId>,
    /// The places where they belong now.
    pub targets: Vec<StickerId>,
    pub colour: Colour,
}

/// Each time at which the arrows change, with those from then on. Pieces are first named as on `named_on`.
pub(super) fn changes(timeline: &Timeline, named_on: &State) -> Vec<(Time, Vec<Pointer>)> {
    let (script, puzzle) = (timeline.script(), timeline.script().puzzle());
    if !script.cues().iter().any(|cue| matches!(cue.change, Change::Arrow(_))) {
        return Vec::new();
    }
    let (mut changes, mut cues, mut named_on) = (Vec::new(), timeline.cues().peekable(), named_on.clone());
    let mut held = script.start().hold_by_centres().unwrap_or_else(|| puzzle.core_rotations(script.lead_in()));
    // Once a cue says how it is held, only rotations change that. Roux's slices move the centres, and no home.
    let (mut pieces, mut is_told) = (Vec::new(), false);
    let mut note = |time: Time, held: &[Turn], pieces: &[(Vec<StickerId>, Colour)]| {
        let solved = State::solved(puzzle).after(held);
        let pointer = |(homes, colour): &(Vec<StickerId>, Colour)| Pointer {
            targets: puzzle.stickers().filter(|&place| homes.contains(&solved.home(place))).collect(),
            homes: homes.clone(),
            colour: *colour,
        };
        changes.push((time, pieces.iter().map(pointer).collect()));
    };
    for step in 0..=script.steps().len() {
        let last_turn = step.checked_sub(1).and_then(|last| script.steps()[last].turn());
        if let Some(turn) = last_turn.filter(|turn| turn.is_whole() || !is_told) {
            let now = puzzle.core_rotations(&[&held[..], &[turn]].concat());
            if std::mem::replace(&mut held, now) != held && !pieces.is_empty() {
                note(timeline.after(step), &held, &pieces);
            }
        }
        while let Some((time, cue)) = cues.next_if(|(_, cue)| cue.step <= step) {
            match &cue.change {
                Change::MaskRotation(rotations) => {
                    (held, is_told) = (rotations.clone(), true);
                    named_on = State::solved(puzzle).after(rotations);
                }
                Change::Arrow(track) => {
                    pieces = Track::pieces(track, &named_on);
                    note(time, &held, &pieces);
                }
                _ => {}
            }
        }
    }
    changes
}
