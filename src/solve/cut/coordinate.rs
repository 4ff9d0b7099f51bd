//! Some of a puzzle's stickers as a number: which of their arrangements they are in.

use std::collections::BTreeSet;

use crate::puzzle::cut::Mechanism;
use crate::puzzle::{StickerId, Turn, Turning};

/// For each of the places, where its sticker belongs.
type Arrangement = Vec<StickerId>;
/// Rewrites an arrangement so that all that are as good as it become the same one.
pub(super) type Blur = Box<dyn Fn(&mut [StickerId]) + Send + Sync>;

pub(super) struct Coordinate {
    pub places: Vec<StickerId>,
    blur: Blur,
    /// All that the moves can reach. They are sorted, so that a seed's state depends on nothing else.
    pub arrangements: Vec<Arrangement>,
    /// For each arrangement, the one that each move leads to.
    successors: Vec<u32>,
    move_count: usize,
}

impl Coordinate {
    /// Every sticker of a kind of piece, each told from the others.
    pub(super) fn of_kind(mechanism: &Mechanism, kind: &str, moves: &[Turn]) -> Self {
        let places = mechanism.anatomy.of_kind(kind).flat_map(|piece| piece.stickers.clone()).collect();
        Self::new(mechanism, places, moves, Box::new(|_| {}))
    }

    /// The moves must keep these places' stickers among them.
    pub(super) fn new(mechanism: &Mechanism, mut places: Vec<StickerId>, moves: &[Turn], blur: Blur) -> Self {
        places.sort();
        let sources: Vec<Vec<usize>> = moves.iter().map(|&turn| sources(mechanism, &places, turn)).collect();
        let after = |arrangement: &Arrangement, sources: &Vec<usize>| -> Arrangement {
            let mut next: Arrangement = sources.iter().map(|&source| arrangement[source]).collect();
            blur(&mut next);
            next
        };

        let mut unexplored = vec![places.clone()];
        blur(&mut unexplored[0]);
        let mut found = BTreeSet::from([unexplored[0].clone()]);
        while let Some(arrangement) = unexplored.pop() {
            for next in sources.iter().map(|sources| after(&arrangement, sources)) {
                if !found.contains(&next) {
                    found.insert(next.clone());
                    unexplored.push(next);
                }
            }
        }
        let arrangements: Vec<Arrangement> = found.into_iter().collect();
        let mut successors = Vec::with_capacity(arrangements.len() * moves.len());
        for arrangement in &arrangements {
            for next in sources.iter().map(|sources| after(arrangement, sources)) {
                successors.push(arrangements.partition_point(|other| *other < next) as u32);
            }
        }
        Self { places, blur, arrangements, successors, move_count: moves.len() }
    }

    pub(super) fn size(&self) -> usize {
        self.arrangements.len()
    }

    /// The arrangement that each move leads to.
    pub(super) fn successors(&self, arrangement: usize) -> &[u32] {
        &self.successors[arrangement * self.move_count..][..self.move_count]
    }

    /// None where the moves cannot reach it. `home` says where the sticker at a place belongs.
    pub(super) fn index_of(&self, home: impl Fn(StickerId) -> StickerId) -> Option<usize> {
        let mut arrangement: Arrangement = self.places.iter().map(|&place| home(place)).collect();
        (self.blur)(&mut arrangement);
        self.arrangements.binary_search(&arrangement).ok()
    }

    /// Whether the moves can bring each piece to where it is, if not the same way round.
    pub(super) fn reaches_places(&self, mechanism: &Mechanism, home: impl Fn(StickerId) -> StickerId) -> bool {
        let piece = |sticker: StickerId| mechanism.sticker(sticker).piece;
        let has_same_pieces = |other: &Arrangement| {
            self.places.iter().zip(other).all(|(&place, &other)| piece(home(place)) == piece(other))
        };
        self.arrangements.iter().any(has_same_pieces)
    }
}

/// For each of `places`, which of them `turn` brings its sticker from.
fn sources(mechanism: &Mechanism, places: &[StickerId], turn: Turn) -> Vec<usize> {
    let source = |&place: &StickerId| {
        let from = mechanism.destination(place, turn.axis_id(), turn.layers(), -turn.amount());
        places.partition_point(|&other| other < from)
    };
    places.iter().map(source).collect()
}
