//! Which piece is in each of a layer's twelve slots.

use std::fmt;

use super::pieces::name_of;
use crate::puzzle::AxisId;

/// The axis of the layers: bottom, middle and top.
pub(crate) const UPRIGHT: AxisId = AxisId(0);
pub(crate) const LAYERS: usize = 3;
/// The axis of the slice, whose layer 1 is the right half.
pub(crate) const SLICE: AxisId = AxisId(1);

pub(crate) fn order_of(axis: AxisId) -> i32 {
    if axis == SLICE { 2 } else { 12 }
}

/// The state of a Square-1. Use it through [`State`](crate::State).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square1State {
    /// The top and the bottom, each clockwise as it is seen, from the front end of the cut. A
    /// corner fills two slots.
    pub(crate) layers: [[u8; 12]; 2],
    /// Whether the right half of the middle is turned over.
    pub(crate) is_flipped: bool,
}

impl Square1State {
    pub(crate) const SOLVED: Self = Self {
        layers: [[0, 0, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7], [8, 9, 9, 10, 11, 11, 12, 13, 13, 14, 15, 15]],
        is_flipped: false,
    };

    /// Turns the layers by a pair, or with none makes the slice. Returns whether that could be done.
    pub(crate) fn turn(&mut self, pair: Option<[i32; 2]>) -> bool {
        match pair {
            Some(pair) => *self = self.turned(pair),
            None if self.can_slice() => *self = self.sliced(),
            None => return false,
        }
        true
    }

    pub(crate) fn turned(mut self, pair: [i32; 2]) -> Self {
        for (layer, steps) in self.layers.iter_mut().zip(pair) {
            layer.rotate_right(steps.rem_euclid(12) as usize);
        }
        self
    }

    /// The slice must be free.
    pub(crate) fn sliced(mut self) -> Self {
        let [top, bottom] = &mut self.layers;
        top[6..].swap_with_slice(&mut bottom[..6]);
        Self { is_flipped: !self.is_flipped, ..self }
    }

    pub(crate) fn can_slice(&self) -> bool {
        self.free_turns(0).next() == Some(0) && self.free_turns(1).next() == Some(0)
    }

    /// The steps, from 0 to 11, after which no corner of this layer lies across the cut.
    pub(crate) fn free_turns(&self, layer: usize) -> impl Iterator<Item = i32> + Clone + use<> {
        let slots = self.layers[layer];
        let begins_piece = move |slot: usize| slots[slot % 12] != slots[(slot + 11) % 12];
        (0..12).filter(move |steps| begins_piece(12 - steps) && begins_piece(18 - steps)).map(|steps| steps as i32)
    }

    /// The top, the bottom and the middle in words.
    pub(crate) fn parts(&self) -> [String; 3] {
        let [top, bottom] = self.layers.map(|slots| slots.map(name_of).join(" "));
        [top, bottom, if self.is_flipped { "flipped" } else { "square" }.to_owned()]
    }
}

impl fmt::Display for Square1State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.parts().join(" / "))
    }
}

impl fmt::Debug for Square1State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "square1({self})")
    }
}
