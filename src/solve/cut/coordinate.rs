//! One kind of piece as a number: which of its arrangements it is in.

use std::collections::BTreeSet;

use crate::puzzle::cut::Mechanism;
use crate::puzzle::{StickerId, Turn, Turning};

/// For each of the kind's places, where its sticker belongs.
type Arrangement = Vec<StickerId>;

pub(super) struct Coordinate {
    pub kind: &'static str,
    pub places: Vec<StickerId>,
    /// All that the moves can reach. They are sorted, so that a seed's state depends on nothing else.
    pub arrangements: Vec<Arrangement>,
    /// For each arrangement, the one that each move leads to.
    successors: Vec<u32>,
    move_count: usize,
}

impl Coordinate {
    pub(super) fn new(mechanism: &Mechanism, kind: &'static str, moves: &[Turn]) -> Self {
        let is_of_kind = |&place: &StickerId| mechanism.pieces[mechanism.sticker(place).piece.index()].kind == kind;
        let places: Vec<StickerId> = mechanism.places().filter(is_of_kind).collect();
        let sources: Vec<Vec<usize>> = moves.iter().map(|&turn| sources(mechanism, &places, turn)).collect();
        let after = |arrangement: &Arrangement, sources: &Vec<usize>| -> Arrangement {
            sources.iter().map(|&source| arrangement[source]).collect()
        };

        let mut found = BTreeSet::from([places.clone()]);
        let mut unexplored = vec![places.clone()];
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
        Self { kind, places, arrangements, successors, move_count: moves.len() }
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
        self.arrangements.binary_search(&self.places.iter().map(|&place| home(place)).collect()).ok()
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
        let moves = turn.layers().contains(&mechanism.sticker(place).layers[turn.axis_id().index()].into());
        let from = if moves { mechanism.turned(place, turn.axis_id(), -turn.amount()) } else { place };
        places.partition_point(|&other| other < from)
    };
    places.iter().map(source).collect()
}
