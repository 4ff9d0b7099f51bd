//! Moves as a person reads them, and the turns that they make.

use std::fmt;

use super::spot::THREE;
use crate::notation::{Alg, StepKind};
use crate::puzzle::cube::{Axis, CubeTurn, Face, Lowercase, Rotation};

/// Moves of a 3x3, with the brackets that mark their triggers.
#[derive(Clone, Debug, Default)]
pub(crate) struct Moves {
    text: String,
    turns: Vec<CubeTurn>,
}

impl Moves {
    /// For moves that stand in the code or in its data, all of which the tests read.
    pub(crate) fn read(text: &str) -> Self {
        let turns = text.parse().and_then(|alg| CubeTurn::all_of(&alg, THREE, Lowercase::Wide));
        Self { text: text.to_owned(), turns: turns.expect("a method's moves are valid") }
    }

    pub(crate) fn of(turns: &[CubeTurn]) -> Self {
        let turns: Vec<CubeTurn> = turns.iter().filter_map(|turn| turn.shortest()).collect();
        // Methods write a wide move as its small letter.
        let words: Vec<_> = turns.iter().map(|turn| turn.to_string().replace("Rw", "r")).collect();
        Self { text: words.join(" "), turns }
    }

    /// No turn of the top, and then the three that there are, the shortest first.
    pub(crate) fn of_top() -> [Self; 4] {
        [0, 1, -1, 2].map(|quarters| Self::of(&[CubeTurn::outer(THREE, Face::U, quarters)]))
    }

    /// The same for turning the whole cube as the top turns.
    pub(crate) fn of_y() -> [Self; 4] {
        [0, 1, -1, 2].map(|quarters| Self::of(&[CubeTurn::whole(THREE, Axis::Y, quarters)]))
    }

    pub(crate) fn of_rotation(rotation: Rotation) -> Self {
        Self::of(&rotation.turns(THREE))
    }

    pub(crate) fn turns(&self) -> &[CubeTurn] {
        &self.turns
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.turns.is_empty()
    }

    /// How many moves it has, rotations aside.
    pub(crate) fn len(&self) -> usize {
        self.turns.iter().filter(|turn| !turn.is_whole()).count()
    }

    /// How many of them turn `face`, alone or with the layer behind it.
    pub(crate) fn turns_of(&self, face: Face) -> usize {
        let turns_it = |turn: &&CubeTurn| turn.axis() == face.axis() && turn.depths(face).contains(&0);
        self.turns.iter().filter(turns_it).filter(|turn| !turn.is_whole()).count()
    }

    /// The same moves with the other hand.
    pub(crate) fn mirrored(&self) -> Self {
        self.with_each(|turn| match turn.axis() {
            Axis::X => CubeTurn::new(THREE, Face::L, turn.depths(Face::R), -turn.quarters()),
            _ => turn.inverse(),
        })
    }

    /// The moves that do the same to the same pieces once the cube has been rotated.
    pub(crate) fn rotated(&self, rotation: Rotation) -> Self {
        self.with_each(|turn| rotation.turn(turn))
    }

    /// Changes each move where it is written, so that the brackets stay.
    fn with_each(&self, change: impl Fn(CubeTurn) -> CubeTurn) -> Self {
        let alg: Alg = self.text.parse().unwrap_or_default();
        let (mut text, mut done) = (String::new(), 0);
        for (step, &turn) in alg.expand().into_iter().zip(&self.turns) {
            let span = step.span.range();
            if matches!(step.kind, StepKind::Move(_)) && span.start >= done {
                text += &format!("{}{}", &self.text[done..span.start], Self::of(&[change(turn)]));
                done = span.end;
            }
        }
        Self::read(&(text + &self.text[done..]))
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
