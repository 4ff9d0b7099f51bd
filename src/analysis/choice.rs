//! Which method a solve is by, if it is clearly by one.

use std::cmp::Reverse;

use super::stage::{FoundStage, Reading};
use super::track::Track;
use super::{layers, roux};
use crate::error::invalid;
use crate::method::THREE;
use crate::puzzle::cube::{CubeTurn, Face};
use crate::puzzle::{State, Turn};
use crate::value::named;
use crate::{Result, limits};

/// A first stage that takes more turns has come about by the way. ZZ's comes about in any computer's solution.
const LONGEST_FIRST_STAGE: usize = 35;
const LONGEST_ZZ_FIRST_STAGE: usize = 16;
/// Blindfolded solvers get to two layers too, but by far more turns.
const LONGEST_BUILDING: usize = 110;
/// Roux's blocks must stand so many moves before two layers do.
const BLOCKS_AHEAD: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SolvingMethod {
    /// Whichever it clearly is.
    #[default]
    Auto,
    Cfop,
    Roux,
    Zz,
}

named!(SolvingMethod, "a method", "auto" => Self::Auto, "cfop" => Self::Cfop, "roux" => Self::Roux, "zz" => Self::Zz);

#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    /// None for any other.
    pub method: Option<SolvingMethod>,
    /// The colour at the bottom, by its face on a fresh cube.
    pub bottom: Option<Face>,
    /// Together they hold all the moves.
    pub stages: Vec<FoundStage>,
}

impl Analysis {
    /// The first `inspection` of the turns are that. Only a 3x3 has methods.
    pub(crate) fn new(start: &State, turns: &[Turn], inspection: usize, wanted: SolvingMethod) -> Result<Self> {
        if turns.len() > limits::SOLVE_MOVES {
            return Err(invalid!("a solve has at most {} moves, and this has {}", limits::SOLVE_MOVES, turns.len()));
        }
        let cube =
            start.as_cube().filter(|cube| cube.size() == THREE && !cube.is_solved() && start.check_solvable().is_ok());
        let on_cube: Vec<CubeTurn> = turns.iter().filter_map(|turn| turn.on_cube()).collect();
        let tracks = cube.map(|cube| Track::all(cube, &on_cube)).unwrap_or_default();
        let mut analysis = Self { method: None, bottom: None, stages: Vec::new() };
        if inspection > 0 {
            analysis.stages.push(inspection_until(inspection));
        }
        if let Some((method, reading)) = choose(&tracks, wanted) {
            analysis.method = Some(method);
            analysis.bottom = Some(reading.track.cubes[0].colour_for(Face::D));
            analysis.stages.extend(reading.stages);
        }
        let done = analysis.stages.last().map_or(0, |stage| stage.end);
        match analysis.stages.last_mut() {
            Some(last) if turns[done..].iter().all(|turn| turn.is_whole()) => last.end = turns.len(),
            _ if turns.is_empty() => {}
            _ => {
                let caption = if analysis.method.is_some() { "Unfinished" } else { "Solve" };
                analysis.stages.push(FoundStage::new("other", caption, turns.len()));
            }
        }
        Ok(analysis)
    }

    /// Takes these stages of no known method in place of its own: each with its caption and its end.
    pub(crate) fn divide<'a>(&mut self, stages: impl Iterator<Item = (&'a str, usize)>) {
        let inspection = self.stages.first().filter(|stage| stage.name == "inspection").map(|stage| stage.end);
        let name = |end: usize| if Some(end) == inspection { "inspection" } else { "other" };
        self.stages = stages.map(|(caption, end)| FoundStage::new(name(end), caption, end)).collect();
    }

    /// For rotations that come before all the given moves.
    pub(crate) fn add_inspection(&mut self) {
        self.stages.insert(0, inspection_until(0));
    }

    /// As cubers write it.
    pub(crate) fn method_title(&self) -> Option<&'static str> {
        match self.method? {
            SolvingMethod::Auto => None,
            SolvingMethod::Cfop => Some("CFOP"),
            SolvingMethod::Roux => Some("Roux"),
            SolvingMethod::Zz => Some("ZZ"),
        }
    }
}

fn inspection_until(end: usize) -> FoundStage {
    FoundStage::new("inspection", "Inspection", end)
}

fn choose(tracks: &[Track], wanted: SolvingMethod) -> Option<(SolvingMethod, Reading<'_>)> {
    use SolvingMethod::{Auto, Cfop, Roux, Zz};
    // Near the end of any solve, every hold has every stage done. The right one gets there first.
    let best = |method: SolvingMethod, read: fn(&Track) -> Option<Reading<'_>>| {
        let reading = tracks.iter().filter_map(read).min_by_key(|it| (built(it), Reverse(it.stages.len()), it.first));
        reading.filter(|reading| wanted == method || is_clear(method, reading)).map(|reading| (method, reading))
    };
    match wanted {
        Cfop => return best(Cfop, layers::cfop),
        Zz => return best(Zz, layers::zz),
        Roux => return best(Roux, roux::roux),
        Auto => {}
    }
    let by_layers = [best(Zz, layers::zz), best(Cfop, layers::cfop)].into_iter().flatten();
    match (by_layers.min_by_key(|(_, reading)| built(reading)), best(Roux, roux::roux)) {
        (Some(layers), Some(blocks)) => {
            let is_roux = match (layers.1.built, blocks.1.built) {
                (None, None) => blocks.1.first < layers.1.first,
                _ => built(&blocks.1).saturating_add(BLOCKS_AHEAD) < built(&layers.1),
            };
            Some(if is_roux { blocks } else { layers })
        }
        (layers, blocks) => layers.or(blocks),
    }
}

fn built(reading: &Reading<'_>) -> usize {
    reading.built.unwrap_or(usize::MAX)
}

/// Whether the stages came one after another, as they do only on purpose.
fn is_clear(method: SolvingMethod, reading: &Reading<'_>) -> bool {
    let (longest, whole, is_another) = match method {
        SolvingMethod::Roux => (LONGEST_FIRST_STAGE, 2, roux::has_two_layers(reading)),
        SolvingMethod::Zz => (LONGEST_ZZ_FIRST_STAGE, 3, false),
        _ => (LONGEST_FIRST_STAGE, 3, layers::is_layer_by_layer(reading)),
    };
    let first_turns = reading.track.turns_in(0..reading.first);
    let needed = match first_turns {
        // A part of a solve has no first stage to tell ZZ by.
        0 if method == SolvingMethod::Zz => return false,
        0 => 1,
        _ if reading.is_complete => whole,
        _ => 0,
    };
    let building = reading.track.turns_in(reading.first..reading.built.unwrap_or(reading.point.step));
    first_turns <= longest && building <= LONGEST_BUILDING && reading.telling_stages() >= needed && !is_another
}
