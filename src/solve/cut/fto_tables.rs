//! The tables of the FTO's three phases.
//!
//! Its faces are two sets of four, and no two of a set share an edge. While only D, R, L and B
//! turn, each of those keeps its *centre*, its three edges and three triangles, and each corner
//! keeps the two triangles beside it on the other faces, as a *triple*.

use std::sync::OnceLock;

use super::coordinate::{Blur, Coordinate};
use super::table::{DistanceTable, by_each_amount};
use crate::puzzle::cut::{CutPuzzle, Mechanism};
use crate::puzzle::{FaceId, StickerId, Turn, Turning};

/// Each phase has the moves of the next, and then some more.
const MOVES: [&str; 3] = ["D R L B U F BR BL", "D R L B U", "D R L B"];
/// What stands for any sticker that a coordinate does not follow.
const OTHER: StickerId = StickerId(u32::MAX);

pub(super) struct Tables {
    /// To the centre of D.
    pub first_centre: DistanceTable,
    /// To the other three, and to the triples. No table could hold those, so each of three
    /// tells only two colours from the other two.
    pub reduction: [DistanceTable; 4],
    /// From there it turns like a Pyraminx.
    pub finish: DistanceTable,
}

/// Whether it is one of the faces that keep their centres.
pub(crate) fn has_centre(puzzle: CutPuzzle, face: FaceId) -> bool {
    MOVES[2].split(' ').any(|name| puzzle.face_named(name) == Some(face))
}

impl Tables {
    pub(super) fn of(puzzle: CutPuzzle) -> &'static Self {
        static TABLES: OnceLock<Tables> = OnceLock::new();
        TABLES.get_or_init(|| Self::new(puzzle))
    }

    fn new(puzzle: CutPuzzle) -> Self {
        let (mechanism, [first, second, last]) = (puzzle.mechanism(), MOVES.map(|moves| by_each_amount(puzzle, moves)));
        let coordinate = |kind: &str, on_centres: bool, moves: &[Turn], blur: Blur| {
            let stickers = mechanism.anatomy.of_kind(kind).flat_map(|piece| piece.stickers.clone());
            let places = stickers.filter(|&place| has_centre(puzzle, mechanism.sticker(place).face) == on_centres);
            Coordinate::new(mechanism, places.collect(), moves, blur)
        };
        let centres = |faces: &str, moves: &[Turn]| {
            let edges = coordinate("edge", true, moves, in_cyclic_order(puzzle, faces));
            let triangles = coordinate("triangle", true, moves, by_colour(puzzle, faces.split(' ').collect()));
            DistanceTable::new(moves.to_vec(), [edges, triangles], 0)
        };
        let triples = |pair: &'static str| {
            let coordinates =
                ["corner", "triangle"].map(|kind| coordinate(kind, false, &second, by_colour(puzzle, vec![pair])));
            DistanceTable::new(second.clone(), coordinates, last.len())
        };
        let finish =
            [Coordinate::of_kind(mechanism, "corner", &last), coordinate("edge", true, &last, Box::new(|_| {}))];
        Self {
            first_centre: centres("D", &first),
            reduction: [triples("U F"), triples("U BR"), triples("U BL"), centres("R L B", &second)],
            finish: DistanceTable::new(last.clone(), finish, 0),
        }
    }
}

/// Tells only which of these groups of faces a sticker belongs to.
fn by_colour(puzzle: CutPuzzle, groups: Vec<&str>) -> Blur {
    let group_of = |home: StickerId| {
        let is_its_face = |name: &str| puzzle.face_named(name) == Some(puzzle.mechanism().sticker(home).face);
        let group = groups.iter().find(|group| group.split(' ').any(is_its_face))?;
        let first_face = puzzle.face_named(group.split(' ').next()?)?;
        puzzle.mechanism().places().find(|&place| puzzle.mechanism().sticker(place).face == first_face)
    };
    let stand_ins: Vec<StickerId> = puzzle.mechanism().places().map(|home| group_of(home).unwrap_or(OTHER)).collect();
    Box::new(move |homes| homes.iter_mut().for_each(|home| *home = *stand_ins.get(home.index()).unwrap_or(&OTHER)))
}

/// Follows the edges of these faces, but not how each face is turned.
fn in_cyclic_order(puzzle: CutPuzzle, faces: &str) -> Blur {
    let mechanism: &'static Mechanism = puzzle.mechanism();
    let axes = Turn::spelt(puzzle, faces).into_iter().map(Turning::axis_id);
    let faces: Vec<_> = faces.split(' ').map(|name| puzzle.face_named(name)).zip(axes).collect();
    let face_of = move |home: StickerId| (home != OTHER).then(|| mechanism.sticker(home).face);
    Box::new(move |homes| {
        for home in homes.iter_mut().filter(|home| faces.iter().all(|&(face, _)| face != face_of(**home))) {
            *home = OTHER;
        }
        for &(face, axis) in &faces {
            let mut own = homes.iter_mut().filter(|home| face_of(**home) == face).peekable();
            let first = own.peek().map_or(OTHER, |home| **home);
            let steps = (0..3).min_by_key(|&steps| mechanism.turned(first, axis, steps)).unwrap_or(0);
            own.for_each(|home| *home = mechanism.turned(*home, axis, steps));
        }
    })
}
