//! Scrambles of cubes by the WCA's rules.

use std::collections::BTreeMap;

use super::Random;
use super::event::Variant;
use super::moves::random_moves;
use super::state::{LARGEST, random_state};
use crate::puzzle::cube::{Axis, Cube, CubeSize, CubeTurn, Face, Facelet, Rotation};
use crate::puzzle::{reversal, simplify};
use crate::solve::small::{three, two};
use crate::solve::{SolveOptions, solve};
use crate::{Cancel, Error, Result};

pub(super) fn scramble(
    size: CubeSize,
    variant: Variant,
    random: &mut Random,
    cancel: &Cancel,
) -> Result<Vec<CubeTurn>> {
    if size.get() > LARGEST {
        let moves = random_moves(size, 20 * (size.get() - 2), random);
        return Ok(join(moves, surroundings(size, variant, random).1));
    }
    let state = random_state(size, random)?;
    let (before, after) = surroundings(size, variant, random);
    let moves = match size.get() {
        2 => reach_2x2(&state, cancel)?,
        3 => reach_3x3(&state, before.last(), after.first(), cancel)?,
        _ => reach_4x4(&state, cancel)?,
    };
    Ok([before, moves, after].concat())
}

/// The moves that the event puts before and after a plain scramble.
fn surroundings(size: CubeSize, variant: Variant, random: &mut Random) -> (Vec<CubeTurn>, Vec<CubeTurn>) {
    match variant {
        Variant::Plain => (Vec::new(), Vec::new()),
        Variant::Blindfolded => (Vec::new(), random_orientation(size, random)),
        Variant::FewestMoves => {
            let padding =
                [(Face::R, -1), (Face::U, -1), (Face::F, 1)].map(|(face, by)| CubeTurn::outer(size, face, by));
            (padding.into(), padding.into())
        }
    }
}

/// Brings any face up and any side to the front: by wide moves where there are fixed centres to
/// carry along, else by rotations.
fn random_orientation(size: CubeSize, random: &mut Random) -> Vec<CubeTurn> {
    use Face::{F, R, U};
    let depth = if size.get() % 2 == 1 { size.get() / 2 } else { size.last() };
    let up = [(R, 0), (R, 1), (R, 2), (R, -1), (F, 1), (F, -1)][random.below(6)];
    let front = (U, random.below(4) as i32);
    simplify([up, front].map(|(face, quarters)| CubeTurn::new(size, face, 0..=depth, quarters)))
}

/// Random moves, then the wide moves that turn an odd cube over.
///
/// On a 5x5, `Lw' 3Rw` is only a rotation, and the WCA lets no moves merge. Dropping one would change
/// the state of a seed, so such an ending is merged, and the cube is turned over by rotations.
fn join(mut moves: Vec<CubeTurn>, ending: Vec<CubeTurn>) -> Vec<CubeTurn> {
    let rest_of = |turn: CubeTurn| {
        let (face, size) = (turn.axis().face(), turn.size());
        CubeTurn::new(size, face.opposite(), 0..=size.last() - 1 - turn.depths(face).end(), turn.quarters())
    };
    let merges = ending.first().filter(|first| first.size().get() % 2 == 1).is_some_and(|&first| {
        let mut on_its_axis = moves.iter().rev().take_while(|turn| turn.axis() == first.axis());
        on_its_axis.any(|turn| turn.layers() == rest_of(first).layers())
    });
    if !merges {
        return [moves, ending].concat();
    }
    let (mut rotation, size) = (Rotation::IDENTITY, ending[0].size());
    for turn in ending {
        moves.push(rotation.inverse().turn(rest_of(turn)));
        rotation = rotation.then(turn.rotation());
    }
    [simplify(moves), rotation.turns(size)].concat()
}

/// Always takes as many moves as the hardest state, so that the length gives nothing away.
fn reach_2x2(state: &Cube, cancel: &Cancel) -> Result<Vec<CubeTurn>> {
    let solution = two::in_first_of(two::DIAMETER..=two::DIAMETER, state, cancel)?;
    let missing = || Error::Environment(format!("a bug in cubereel: no scramble of full length reaches {state}"));
    Ok(reversal(&solution.ok_or_else(missing)?))
}

/// Neither end shares an axis with its neighbour, with which it might cancel.
pub(super) fn reach_3x3(
    state: &Cube,
    before: Option<&CubeTurn>,
    after: Option<&CubeTurn>,
    cancel: &Cancel,
) -> Result<Vec<CubeTurn>> {
    let apart = |a: Option<&CubeTurn>, b: Option<&CubeTurn>| a.zip(b).is_none_or(|(a, b)| a.axis() != b.axis());
    let fits = |solution: &[CubeTurn]| apart(solution.last(), before) && apart(solution.first(), after);
    Ok(reversal(&three::solve_such_that(state, &fits, cancel)?))
}

fn reach_4x4(state: &Cube, cancel: &Cancel) -> Result<Vec<CubeTurn>> {
    let solution = solve(state, &SolveOptions { cancel: cancel.clone(), ..SolveOptions::default() })?.cube_turns();
    // The solver may end any way up, and which it is must not show in the state.
    let solved = state.clone().after(&solution);
    let colour = |face| solved.colour(Facelet { face, row: 0, column: 0 });
    let orientation =
        Rotation::all().find(|orientation| Face::ALL.into_iter().all(|face| colour(orientation.face(face)) == face));
    Ok(simplify(absorb(orientation.unwrap_or(Rotation::IDENTITY), &reversal(&solution), state.size())))
}

/// Turns with the effect of `rotation` followed by `turns`, on an even cube.
///
/// `Lw` is `Rw` with a rotation thrown in. So writing a few half-cube turns from their other side
/// makes up any rotation; as few as can be are left on L, D and B.
fn absorb(rotation: Rotation, turns: &[CubeTurn], size: CubeSize) -> Vec<CubeTurn> {
    let awkward = |turns: &[CubeTurn]| turns.iter().filter(|turn| turn.layers() == (0..=size.last() / 2)).count();
    let key = |owed: Rotation| Axis::ALL.map(|axis| owed.face(axis.face()));
    // For each rotation that may still be owed, the best way to write the turns so far.
    let mut ways = BTreeMap::from([(key(rotation), (rotation, Vec::new()))]);
    for &turn in turns {
        for (owed, written) in std::mem::take(&mut ways).into_values() {
            let turn = owed.inverse().turn(turn);
            let twin = other_half(turn).map(|twin| (twin, turn.rotation().then(owed)));
            for (turn, owed) in [(turn, owed)].into_iter().chain(twin) {
                let written = [&written[..], &[turn]].concat();
                if ways.get(&key(owed)).is_none_or(|(_, best)| awkward(&written) < awkward(best)) {
                    ways.insert(key(owed), (owed, written));
                }
            }
        }
    }
    let finished = ways.into_values().map(|(owed, written)| [written, owed.turns(size)].concat());
    finished.min_by_key(Vec::len).unwrap_or_default()
}

/// For a turn of half the cube, the other half turning the other way.
fn other_half(turn: CubeTurn) -> Option<CubeTurn> {
    let (face, half) = (turn.axis().face(), 0..=turn.size().last() / 2);
    let side = [face, face.opposite()].into_iter().find(|&side| turn.depths(side) == half)?;
    let clockwise = if side.is_positive() { turn.quarters() } else { -turn.quarters() };
    Some(CubeTurn::new(turn.size(), side.opposite(), half, clockwise))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::puzzle::{Turn, spell};
    use crate::scramble::AnyEvent;
    use crate::testing::{cube_after, size, turns};

    fn competition(event: AnyEvent, seed: u64, index: u64, cancel: &Cancel) -> Result<Vec<CubeTurn>> {
        Ok(crate::scramble::competition(event, seed, index, cancel)?.into_iter().filter_map(Turn::on_cube).collect())
    }

    fn scrambles(id: &str, count: u64) -> impl Iterator<Item = Vec<CubeTurn>> {
        (0..count).map(move |index| competition(id.parse().unwrap(), 7, index, &Cancel::default()).unwrap())
    }

    fn state(moves: &[CubeTurn]) -> Cube {
        Cube::solved(moves[0].size()).after(moves)
    }

    fn drawn(n: usize, index: u64) -> Cube {
        random_state(size(n), &mut Random::stream(7, index)).unwrap()
    }

    /// Whether each move is one of `blocks`, by a quarter or a half.
    fn uses_only(moves: &[CubeTurn], blocks: &str) -> bool {
        moves.iter().all(|turn| {
            let text = turn.to_string();
            blocks.split(' ').any(|block| block == text.strip_suffix(['2', '\'']).unwrap_or(&text))
        })
    }

    #[test]
    fn each_scramble_reaches_its_drawn_state_with_the_usual_moves() {
        for (n, count, lengths, blocks) in [
            (2, 200, 11..=11, "R U F"),
            (3, 100, 2..=21, "R U F L D B"),
            (4, 3, 2..=60, "R U F L D B Rw Uw Fw Lw Dw Bw"),
        ] {
            for (moves, index) in scrambles(&n.to_string(), count).zip(0..) {
                assert_eq!(state(&moves), drawn(n, index));
                assert!(lengths.contains(&moves.len()) && uses_only(&moves, blocks), "{}", spell(&moves));
                assert_eq!(simplify(moves.clone()), moves);
            }
        }
    }

    #[test]
    fn big_cubes_get_twenty_moves_for_each_inner_layer() {
        for (id, length) in [("555", 60), ("666", 80), ("777", 100), ("128x128", 2520)] {
            assert!(scrambles(id, 2).all(|moves| moves.len() == length));
        }
        assert!(scrambles("666", 20).all(|moves| uses_only(&moves, "R U F L D B Rw Uw Fw Lw Dw Bw 3Rw 3Uw 3Fw")));
    }

    #[test]
    fn fewest_moves_is_padded_and_nothing_cancels() {
        let padding = turns(3, "R' U' F");
        for (moves, index) in scrambles("333fm", 40).zip(0..) {
            let inner = moves.strip_prefix(&padding[..]).and_then(|rest| rest.strip_suffix(&padding[..])).unwrap();
            assert_eq!(state(inner), drawn(3, index));
            assert!(inner[0].axis() != Axis::Z && inner[inner.len() - 1].axis() != Axis::X);
        }
    }

    #[test]
    fn blindfolded_events_end_any_way_up() {
        for (id, blocks) in
            [("333mbf", "R U F L D B Rw Uw Fw"), ("555bf", "R U F L D B Rw Uw Fw Lw Dw Bw 3Rw 3Uw 3Fw x y z")]
        {
            let all: Vec<_> = scrambles(id, 150).collect();
            assert!(all.iter().all(|moves| uses_only(moves, blocks)));
            let centres = all.iter().map(|moves| Face::ALL.map(|face| state(moves).colours_at([face])));
            assert_eq!(centres.collect::<HashSet<_>>().len(), 24);
        }
        let random = &mut Random::new(1);
        let orientation = (0..200).map(|_| Cube::solved(size(4)).after(&random_orientation(size(4), random)));
        assert_eq!(orientation.filter(Cube::is_solved).map(|cube| cube.to_string()).collect::<HashSet<_>>().len(), 24);
    }

    #[test]
    fn no_ending_of_a_blindfolded_5x5_merges_and_each_seed_keeps_its_state() {
        let mut merged = 0;
        for (moves, index) in scrambles("555bf", 300).zip(0..) {
            let random = &mut Random::stream(7, index);
            let drawn = [random_moves(size(5), 60, random), random_orientation(size(5), random)].concat();
            assert_eq!(state(&moves), state(&drawn));
            merged += usize::from(moves != drawn);
            // Two turns of one axis merge if they take the same layers, or between them all five.
            for run in moves.chunk_by(|a, b| a.axis() == b.axis()) {
                let cuts = run.iter().filter(|turn| turn.layers().count() < 5);
                let mut cuts: Vec<_> = cuts.map(|turn| (turn.layers().end() + 1) % 5 + turn.layers().start()).collect();
                cuts.sort_unstable();
                assert!(cuts.windows(2).all(|pair| pair[0] != pair[1]), "{}", spell(&moves));
            }
        }
        assert!((15..60).contains(&merged), "{merged}");
    }

    #[test]
    fn a_rotation_is_absorbed_wherever_there_are_wide_moves_for_it() {
        for (moves, spare) in [("Rw U Fw' D2 Uw R Rw2 F Uw' L Fw B Rw'", 0), ("R U", 2)] {
            for rotation in Rotation::all() {
                let written = absorb(rotation, &turns(4, moves), size(4));
                assert_eq!(state(&written), cube_after(4, &format!("{} {moves}", spell(&rotation.turns(size(4))))));
                assert!(written.len() <= turns(4, moves).len() + spare);
            }
        }
    }

    /// Users keep seeds, so these must never change.
    #[test]
    fn a_seed_is_pinned_to_its_states() {
        for (id, index, facelets) in [
            ("222", 0, "RFLFLDULBUUFBRDDBULRRDFB"),
            ("333", 0, "BLRDULFBLFUDBRUDDBLUDBFRBRRUFFDDFRUULRUBLLULLBFDFBDRRF"),
            ("333", 1, "UFLUULFDDFUDURFUDDULRDFFBLBDBLRDFURLFBRBLRRURFRLLBDBBB"),
            ("333fm", 0, "UFDDURDLDBBRFRRFDFRBLUFRFBLUUDDDRUUUBFBBLLBLRFLRUBDLFL"),
            ("333bf", 2, "FFRUBBULBRRDDDRFRDLBUFRBDLUBDLLFUUURDBBFUUFFLBRLDLDFLR"),
            (
                "444bf",
                0,
                "RFBBFLBDBLFRDBFLUULLRUUURRLBLULULRLFUFDBUDFURDLBBRDDRRLLUDFFRRFFDDDFFDUBBURLBFDDUDUFBBBRLBRLRDFU",
            ),
            (
                "555bf",
                1,
                "RFDUUDLLDBDUUUFFRRULDFBLLBFRLLUDFBDULLDRRDFUFDULUFLRRDURRLULDDBRFDBBFBFBFBBULLDRLFLFRDFDFBDBDRBLRURDUFLUFFFDRBLBRRFDUBLLBBBURFBRRBRBULUURFUULLBDFRDBUD",
            ),
        ] {
            let moves = competition(id.parse().unwrap(), 7, index, &Cancel::default()).unwrap();
            assert_eq!(state(&moves).to_string(), facelets, "{id}");
        }
    }
}
