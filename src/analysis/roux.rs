//! Roux: two blocks, the top's corners, and the last six edges.

use super::stage::{FoundStage, Reading};
use super::track::{Point, Track, turn_to};
use super::usual::Aim;
use crate::method::goals::{BLOCKS_AND_CORNERS, BOTH_BLOCKS, FIRST_BLOCK, LAST_SIX, TWO_LAYERS};
use crate::method::{CMLL, Goal, HeldCube, THREE};
use crate::puzzle::cube::{Axis, CubeTurn, Face, Rotation};

pub(super) fn roux(track: &Track) -> Option<Reading<'_>> {
    let first = track.first(track.at(0), |cube| upright(cube).is_some())?;
    let mut reading = Reading::new(track, first);
    push(&mut reading, FoundStage::new("first-block", "First block", first.step), first);
    // It returns at the first stage that is never reached.
    let _ = read_on(&mut reading);
    Some(reading)
}

/// Whether the bottom's two other edges were in by the end of the second block, as in other methods.
pub(super) fn has_two_layers(reading: &Reading<'_>) -> bool {
    reading.built.is_some_and(|step| TWO_LAYERS.is_met(&reading.track.cubes[step]))
}

/// The cube with its first block at the bottom left, wherever that leaves the centres, and the rotation that takes.
fn upright(cube: &HeldCube) -> Option<(HeldCube, Rotation)> {
    let left = turn_to(&FIRST_BLOCK, cube, Face::L)?;
    Some((cube.after(&[left, CubeTurn::along(THREE, Axis::X, 1..=2, left.quarters())]), left.rotation()))
}

/// The test that a goal is met, but for a turn of the top.
fn reaches(goal: &Goal) -> impl Fn(&HeldCube) -> bool {
    move |cube| upright(cube).is_some_and(|(cube, _)| turn_to(goal, &cube, Face::U).is_some())
}

fn push(reading: &mut Reading<'_>, stage: FoundStage, end: Point) {
    let rotation = upright(&end.cube).map_or(Rotation::IDENTITY, |(_, rotation)| rotation);
    reading.push(stage, end, reading.track.hold.then(rotation));
}

fn read_on(reading: &mut Reading<'_>) -> Option<()> {
    let track = reading.track;
    let blocks = track.first_or_merged(reading.point, reaches(&BOTH_BLOCKS), reaches(&BLOCKS_AND_CORNERS))?;
    push(reading, FoundStage::new("second-block", "Second block", blocks.step), blocks);
    reading.built = Some(blocks.step);

    let (corners, (cube, rotation)) = (track.first(blocks, reaches(&BLOCKS_AND_CORNERS))?, upright(&blocks.cube)?);
    let (hold, has_usual_way) = (track.hold.then(rotation), blocks.cube == track.cubes[blocks.step]);
    if corners.step == blocks.step {
        reading.skip("CMLL");
    }
    let aim = Aim { set: Some(&CMLL), cube, hold, is_any_front: false, has_usual_way };
    push(reading, FoundStage::new("cmll", "CMLL", corners.step).aiming(aim), corners);

    let oriented = track.first(corners, reaches(&LAST_SIX[0]))?;
    push(reading, FoundStage::new("eo", "EO", oriented.step), oriented);
    let is_in_line = |cube: &HeldCube| upright(cube).is_some_and(|(cube, _)| LAST_SIX[1].is_met(&cube));
    let sides = track.lined_up(track.first(oriented, reaches(&LAST_SIX[1]))?, 1, is_in_line);
    push(reading, FoundStage::new("ul-ur", "UL and UR", sides.step), sides);

    reading.is_complete = reaches(&LAST_SIX[2])(&track.end().cube);
    if reading.is_complete {
        push(reading, FoundStage::new("ep", "M slice", track.end().step), track.end());
    }
    Some(())
}
