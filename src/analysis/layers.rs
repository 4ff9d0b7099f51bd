//! CFOP and ZZ: a first stage at the bottom, four pairs, and the last layer.

use std::sync::LazyLock;

use super::stage::{FoundStage, Reading};
use super::track::{Point, Track, turn_to};
use super::usual::Aim;
use crate::method::goals::{BOTTOM_CROSS, FIRST_LAYER, GOOD_EDGES, LINE, THREE_LAYERS, TOP_ORIENTED, TWO_LAYERS};
use crate::method::{CaseSet, F2L, Goal, HeldCube, OLL, PLL, Spot};
use crate::puzzle::cube::Face;

/// A bottom layer that is lined up within so many turns was part of the stage.
const LINING_UP: usize = 3;
/// A cross that follows the line within so many turns was planned with it.
const LINE_TO_CROSS: usize = 5;
/// In ZZ the edges stay good, but for a moment within a wide move or a trick.
const LEAST_GOOD_PERCENT: usize = 80;
const PAIRS: [&str; 4] = ["pair-1", "pair-2", "pair-3", "pair-4"];

/// Each slot's corner, its edge, and the bottom edge of its side, which ZZ solves with the pair.
static SLOTS: LazyLock<[[Spot; 3]; 4]> = LazyLock::new(|| {
    [["DFR", "FR", "DR"], ["DFL", "FL", "DL"], ["DBL", "BL", "DL"], ["DBR", "BR", "DR"]].map(|it| it.map(Spot::named))
});

pub(super) fn cfop(track: &Track) -> Option<Reading<'_>> {
    let end = cross_end(track)?;
    let mut reading = Reading::new(track, end);
    let stage = match pairs(&end.cube, &BOTTOM_CROSS)? {
        0 => {
            let aim =
                Aim { set: None, cube: track.cubes[0], hold: track.hold, is_any_front: true, has_usual_way: true };
            FoundStage::new("cross", "Cross", end.step).aiming(aim)
        }
        count => FoundStage::new("cross", format!("{}Cross", "X".repeat(count)), end.step),
    };
    reading.push(stage, end, track.hold);
    read_on(&mut reading, &BOTTOM_CROSS, false);
    Some(reading)
}

pub(super) fn zz(track: &Track) -> Option<Reading<'_>> {
    let line = track.first(track.at(0), |cube| GOOD_EDGES.is_met(cube) && turn_to(&LINE, cube, Face::D).is_some())?;
    let line = track.lined_up(line, LINING_UP, |cube| LINE.is_met(cube));
    let (name, caption, end) = match cross_end(track) {
        // Edges that come right only after the cross are luck, or another method.
        Some(cross) if track.turns_in(cross.step..line.step) > 0 => return None,
        Some(cross) if track.turns_in(line.step..cross.step) <= LINE_TO_CROSS => ("eocross", "EOCross", cross),
        _ => ("eoline", "EOLine", line),
    };
    let mut reading = Reading::new(track, end);
    reading.push(FoundStage::new(name, caption, end.step), end, track.hold);
    read_on(&mut reading, &LINE, true);
    let cubes = &track.cubes[end.step..=reading.built.unwrap_or(reading.point.step).max(end.step)];
    let good = cubes.iter().filter(|cube| GOOD_EDGES.is_met(cube)).count();
    (100 * good >= LEAST_GOOD_PERCENT * cubes.len()).then_some(reading)
}

/// Whether the corners were all put in before the edges, as beginners do.
pub(super) fn is_layer_by_layer(reading: &Reading<'_>) -> bool {
    let cubes = &reading.track.cubes[reading.first..];
    let has_corners_alone = |cube: &HeldCube| FIRST_LAYER.is_met(cube) && pairs(cube, &BOTTOM_CROSS) <= Some(1);
    cubes.iter().take_while(|cube| !TWO_LAYERS.is_met(cube)).skip(1).any(has_corners_alone)
}

fn cross_end(track: &Track) -> Option<Point> {
    let made = track.first(track.at(0), |cube| turn_to(&BOTTOM_CROSS, cube, Face::D).is_some())?;
    Some(track.lined_up(made, LINING_UP, |cube| BOTTOM_CROSS.is_met(cube)))
}

/// How many slots are filled, once `base` is there. The bottom layer may be turned.
fn pairs(cube: &HeldCube, base: &Goal) -> Option<usize> {
    let turn = turn_to(base, cube, Face::D)?;
    let is_solved = |home: Spot| cube.find(home).after(turn) == home;
    let whole = SLOTS.iter().filter(|slot| slot.iter().all(|&home| is_solved(home))).count();
    // Over a turned bottom layer, an edge can go in with another slot's corner.
    let is_filled = |&&[corner, edge, side]: &&[Spot; 3]| [corner.after(turn), edge, side].into_iter().all(is_solved);
    Some(whole.max(SLOTS.iter().filter(is_filled).count()))
}

/// The same cube with its bottom layer in line.
fn aligned(cube: &HeldCube) -> HeldCube {
    turn_to(&LINE, cube, Face::D).map_or(*cube, |turn| cube.after(&[turn]))
}

fn is_oriented(cube: &HeldCube) -> bool {
    turn_to(&TOP_ORIENTED, cube, Face::D).is_some()
}

fn is_complete(cube: &HeldCube) -> bool {
    is_oriented(cube) && turn_to(&THREE_LAYERS, &aligned(cube), Face::U).is_some()
}

/// The case of `set` that the next stage starts from.
fn aim(reading: &Reading<'_>, set: &'static CaseSet) -> Aim {
    let (Point { step, cube }, track) = (reading.point, reading.track);
    let cube = aligned(&cube);
    Aim { set: Some(set), cube, hold: track.hold, is_any_front: true, has_usual_way: cube == track.cubes[step] }
}

/// All that follows the first stage.
fn read_on(reading: &mut Reading<'_>, base: &Goal, is_zz: bool) {
    let track = reading.track;
    let mut done = pairs(&reading.point.cube, base).unwrap_or(0);
    while done < SLOTS.len() {
        let is_next_over =
            |cube: &HeldCube| if done == 3 { is_oriented(cube) } else { pairs(cube, base) > Some(done + 1) };
        let Some(mut end) = track.first_or_merged(reading.point, |cube| pairs(cube, base) > Some(done), is_next_over)
        else {
            return;
        };
        let now = pairs(&end.cube, base).unwrap_or(done + 1);
        if now == SLOTS.len() {
            end = track.lined_up(end, 2, |cube| TWO_LAYERS.is_met(cube));
        }
        reading.push(pair_stage(reading, end, [done, now], is_zz), end, track.hold);
        done = now;
    }
    reading.built = Some(reading.point.step);
    read_last_layer(reading, is_zz);
}

/// `before` and `after` count the slots that are filled.
fn pair_stage(reading: &Reading<'_>, end: Point, [before, after]: [usize; 2], is_zz: bool) -> FoundStage {
    if after > before + 1 {
        let numbers: Vec<String> = (before + 1..=after).map(|number| number.to_string()).collect();
        return FoundStage::new(PAIRS[before], format!("Pairs {}", numbers.join("+")), end.step);
    }
    let stage = FoundStage::new(PAIRS[before], format!("Pair {after}"), end.step);
    // Cases are named as they look with their slot at the front right.
    let mut start = Aim { is_any_front: false, ..aim(reading, &F2L) };
    // CFOP's algorithms would spoil ZZ's edges.
    start.has_usual_way &= !is_zz;
    let finish = Aim { cube: aligned(&end.cube), ..start };
    let is_filled = |aim: &Aim, y: i32| F2L.goal().is_met(&aim.turned(y).cube);
    let Some(y) = (0..4).find(|&y| is_filled(&finish, y) && !is_filled(&start, y)) else { return stage };
    // A piece that is stuck in another slot makes no case until it has been lifted.
    let later = reading.track.cubes[reading.point.step..end.step].iter().map(|&cube| Aim {
        cube,
        has_usual_way: false,
        ..start
    });
    let with_cross = [start.clone()].into_iter().chain(later).filter(|aim| BOTTOM_CROSS.is_met(&aim.cube));
    match with_cross.map(|aim| aim.turned(y)).find(|aim| aim.case().is_some()) {
        Some(aim) => stage.aiming(aim),
        None => stage,
    }
}

fn read_last_layer(reading: &mut Reading<'_>, is_zz: bool) {
    let (track, start) = (reading.track, reading.point);
    let Some(oriented) = track.first_or_merged(start, is_oriented, is_complete) else { return };
    reading.is_complete = is_complete(&track.end().cube);
    let oll = aim(reading, &OLL);
    // Where the usual algorithm leaves a PLL to do, the solver must have known a better one.
    let usual_leaves_pll = OLL.recognise(&oll.cube).is_some_and(|found| !is_complete(&found.applied_to(oll.cube)));
    if oriented.step > start.step && is_complete(&oriented.cube) && (is_zz || usual_leaves_pll) {
        let end = if reading.is_complete { track.end() } else { oriented };
        let stage = FoundStage::new("ll", "Last layer", end.step).aiming(Aim { has_usual_way: false, ..oll });
        return reading.push(stage, end, track.hold);
    }
    if oriented.step == start.step {
        reading.skip(if is_complete(&start.cube) { "last layer" } else { "OLL" });
    }
    reading.push(FoundStage::new("oll", "OLL", oriented.step).aiming(oll), oriented, track.hold);
    let is_skipped = is_complete(&oriented.cube);
    if is_skipped && oriented.step > start.step {
        reading.skip("PLL");
    }
    if reading.is_complete {
        let stage = FoundStage::new("pll", if is_skipped { "AUF" } else { "PLL" }, track.end().step);
        reading.push(stage.aiming(aim(reading, &PLL)), track.end(), track.hold);
    }
}
