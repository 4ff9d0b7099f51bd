//! Every shape that can be sliced, with either parity, and how many slices it is from the cube's.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::cube_shape::Arrangement;
use crate::puzzle::square1::{Square1State, is_corner};
use crate::solve::permutation::is_odd;

pub(super) static SHAPES: LazyLock<Shapes> = LazyLock::new(Shapes::new);

/// Which slots hold corners, and whether the pieces are in an odd order.
type Key = (u32, bool);

/// A pair and a slice.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub pair: [i8; 2],
    pub shape: u16,
}

pub(super) struct Shapes {
    numbers: HashMap<Key, u16>,
    pub exits: Vec<Vec<Exit>>,
    pub distances: Vec<u8>,
}

fn key_of(state: &Square1State) -> Key {
    let mut pieces = state.layers.as_flattened().to_vec();
    let corners = pieces.iter().fold(0, |bits, &piece| bits << 1 | u32::from(is_corner(piece)));
    pieces.dedup();
    (corners, is_odd(&pieces))
}

impl Shapes {
    fn new() -> Self {
        // One state stands for each shape.
        let mut states = vec![Square1State::SOLVED];
        let mut numbers = HashMap::from([(key_of(&states[0]), 0)]);
        let mut exits: Vec<Vec<Exit>> = Vec::new();
        while let Some(&state) = states.get(exits.len()) {
            let pairs = state.free_turns(0).flat_map(|top| state.free_turns(1).map(move |bottom| [top, bottom]));
            let exit = |pair: [i32; 2]| {
                let next = state.turned(pair).sliced();
                let shape = *numbers.entry(key_of(&next)).or_insert(states.len() as u16);
                if usize::from(shape) == states.len() {
                    states.push(next);
                }
                Exit { pair: pair.map(|steps| steps as i8), shape }
            };
            exits.push(pairs.map(exit).collect());
        }
        let mut distances: Vec<u8> =
            states.iter().map(|it| if Arrangement::of(it).is_some() { 0 } else { u8::MAX }).collect();
        while distances.contains(&u8::MAX) {
            let nearest = |exits: &Vec<Exit>| exits.iter().map(|exit| distances[usize::from(exit.shape)]).min();
            let by_one_more = exits.iter().map(|exits| nearest(exits).unwrap_or(u8::MAX).saturating_add(1));
            distances = by_one_more.zip(&distances).map(|(further, &known)| further.min(known)).collect();
        }
        Self { numbers, exits, distances }
    }

    /// The state must be free to slice.
    pub(super) fn number_of(&self, state: &Square1State) -> Option<usize> {
        self.numbers.get(&key_of(state)).map(|&number| number.into())
    }
}
