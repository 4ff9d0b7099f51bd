//! Rewriting moves: backwards, for the other hand, held another way, or shorter.

use std::f32::consts::TAU;

use glam::{Mat3, Vec3};

use super::cube::Lowercase;
use super::{AxisId, Puzzle, Turn, Turning, inverse, respelt, simplify, spell};
use crate::Result;
use crate::error::invalid;
use crate::notation::{Alg, Family, Layers, NamedMove, Suffix};
use crate::text::with_article;
use crate::value::named;

/// A mirror, named by the slice that it lies in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mirror {
    M,
    E,
    S,
}

named!(Mirror, "a mirror", "M" => Self::M, "E" => Self::E, "S" => Self::S);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rewrite {
    Invert,
    Mirror(Mirror),
    /// The moves that do the same to the same pieces once these rotations have been made.
    Rotate(Vec<Turn>),
    NoRotations,
    Simplify,
}

impl Rewrite {
    /// `rotations` is notation.
    pub(crate) fn rotating(rotations: &str, puzzle: Puzzle) -> Result<Self> {
        axes(puzzle)?;
        let turns = Turn::all_of(&puzzle.parse_alg(rotations)?, puzzle, Lowercase::Wide)?;
        match turns.iter().find(|turn| !turn.is_whole()) {
            Some(turn) => Err(invalid!("another hold is made by rotations, such as y, not {turn}")),
            None => Ok(Self::Rotate(turns)),
        }
    }

    pub(crate) fn apply(&self, turns: &[Turn]) -> Result<Vec<Turn>> {
        let rewritten = match self {
            Self::Invert => inverse(turns),
            Self::Mirror(plane) => {
                let mirror = Mat3::from_diagonal(Vec3::ONE - 2.0 * Vec3::AXES[*plane as usize]);
                turns.iter().map(|&turn| transformed(turn, mirror)).collect::<Result<_>>()?
            }
            Self::Rotate(rotations) => {
                let matrix = rotations.iter().try_fold(Mat3::IDENTITY, |so_far, &turn| followed_by(so_far, turn))?;
                turns.iter().map(|&turn| transformed(turn, matrix)).collect::<Result<_>>()?
            }
            Self::NoRotations => without_rotations(turns)?,
            Self::Simplify => simplify(turns.iter().copied()),
        };
        // Which way round a half turn goes is a matter of fingers, which no longer holds.
        let is_half = |turn: Turn| turn.on_cube().is_some() && turn.amount().abs() == 2;
        Ok(rewritten.into_iter().filter_map(|turn| if is_half(turn) { turn.shortest() } else { Some(turn) }).collect())
    }
}

/// Flat moves, in the way that `like` has its wide moves and its Skewb's corners.
pub(crate) fn spell_like(turns: &[Turn], like: &Alg) -> String {
    let notation = like.dialect().notation();
    let is_small = |family: Family| matches!(family, Family::Cube(_, Layers::Lowercase(2)));
    let is_3x3 = turns.first().is_some_and(|turn| turn.puzzle() == Puzzle::default());
    let mut text = spell(&respelt(turns, notation));
    if is_3x3 && like.moves().any(|written| is_small(written.family)) {
        for face in ["U", "R", "F", "D", "L", "B"] {
            text = text.replace(&format!("{face}w"), &face.to_lowercase());
        }
    }
    text
}

fn without_rotations(turns: &[Turn]) -> Result<Vec<Turn>> {
    let (mut held, mut kept) = (None, Vec::new());
    for &turn in turns {
        match held {
            _ if turn.is_whole() => held = Some(followed_by(held.unwrap_or(Mat3::IDENTITY), turn)?),
            Some(held) => kept.push(transformed(turn, held.transpose())?),
            None => kept.push(turn),
        }
    }
    Ok(kept)
}

/// Where each of a puzzle's axes points. Its layers lie along them.
fn axes(puzzle: Puzzle) -> Result<&'static [Vec3]> {
    match puzzle {
        Puzzle::Cube(_) => Ok(&Vec3::AXES),
        Puzzle::Cut(puzzle) => Ok(&puzzle.mechanism().solid.axes),
        _ => Err(invalid!("the moves of {} cannot be mirrored or held another way", with_article(puzzle))),
    }
}

fn followed_by(so_far: Mat3, rotation: Turn) -> Result<Mat3> {
    let (axis, order) = (axes(rotation.puzzle())?[rotation.axis_id().index()], rotation.order());
    let product =
        Mat3::from_axis_angle(axis, -TAU * rotation.amount().rem_euclid(order) as f32 / order as f32) * so_far;
    // Each axis is put exactly onto one again, so that no rounding adds up over a million rotations.
    let all = axes(rotation.puzzle())?;
    let snapped =
        |axis: Vec3| nearest_axis(all, product * axis).map_or(product * axis, |(index, sign)| all[index] * sign);
    let frame = |first: Vec3, second: Vec3| Mat3::from_cols(first, second, first.cross(second));
    Ok(frame(snapped(all[0]), snapped(all[1])) * frame(all[0], all[1]).inverse())
}

/// The index of the axis along `direction`, with 1 if it points the same way and else -1.
fn nearest_axis(axes: &[Vec3], direction: Vec3) -> Option<(usize, f32)> {
    let index = axes.iter().position(|axis| axis.dot(direction).abs() > 0.999)?;
    Some((index, axes[index].dot(direction).signum()))
}

/// The turn of the layers that `matrix` takes this one's to. A mirror reverses its direction.
fn transformed(turn: Turn, matrix: Mat3) -> Result<Turn> {
    let (puzzle, (first, last)) = (turn.puzzle(), turn.layers().into_inner());
    let (all, far) = (axes(puzzle)?, puzzle.layer_count() - 1);
    // A Pyraminx's axes have a tip at one end and a face at the other.
    let is_reversible = turn.is_whole() || puzzle.has_even_cuts();
    let found =
        nearest_axis(all, matrix * all[turn.axis_id().index()]).filter(|&(_, sign)| sign > 0.0 || is_reversible);
    let Some((axis, sign)) = found else {
        return Err(invalid!("{} is not its own image in that mirror; try M", with_article(puzzle)));
    };
    let layers = if sign > 0.0 { [first, last] } else { [far - last, far - first] };
    let direction = (sign * matrix.determinant()).signum() as i32;
    let image = Turn::new(puzzle, AxisId::new(axis), layers.map(|layer| layer as u8), direction * turn.amount());
    let names_it = |listed: &NamedMove| {
        (listed.suffix != Suffix::Signs || image.amount().abs() == 2)
            && Turn::of_listed(puzzle, listed, 1).with_amount(image.amount()) == image
    };
    match puzzle.vocabulary() {
        Some(vocabulary) if !vocabulary.moves.iter().any(names_it) => {
            Err(invalid!("{turn} would become a move that {} has no name for", with_article(puzzle)))
        }
        _ => Ok(image),
    }
}

impl Puzzle {
    /// Whether its layers are alike from both ends of an axis.
    fn has_even_cuts(self) -> bool {
        let Self::Cut(puzzle) = self else { return true };
        let cuts = &puzzle.mechanism().solid.cuts;
        cuts.iter().zip(cuts.iter().rev()).all(|(low, high)| (low + high).abs() < 1e-4)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::puzzle::cube::{Face, Facelet};
    use crate::puzzle::{Metrics, State};
    use crate::testing::seeded;

    /// A puzzle, turns of it and rotations of it.
    fn plays() -> impl Strategy<Value = (Puzzle, Vec<Turn>, Vec<Turn>)> {
        let puzzles = vec![
            ("3", "R U F L D B r f d M E S", "x y z"),
            ("5", "R Uw 3Fw 2L 2-3Dw m B", "x y z"),
            ("pyraminx", "U L R B u r Rw", "y"),
            ("skewb", "R U L B F", "x y z"),
            ("megaminx", "U R F L BR BL FR", "y Rv"),
            ("fto", "U F R L D B BL BR Rw", "Rv Uv"),
        ];
        let picks = |most| prop::collection::vec((any::<Index>(), prop::sample::select(vec![-1, 1, 2])), 0..most);
        (prop::sample::select(puzzles), picks(12), picks(3)).prop_map(|((name, moves, rotations), some, others)| {
            let puzzle: Puzzle = name.parse().unwrap();
            let pick = |text: &str, picks: Vec<(Index, i32)>| {
                let turns = Turn::spelt(puzzle, text);
                picks.into_iter().map(|(index, amount)| index.get(&turns).with_amount(amount)).collect()
            };
            (puzzle, pick(&format!("{moves} {rotations}"), some), pick(rotations, others))
        })
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn each_rewrite_does_to_the_model_what_it_says((puzzle, turns, rotations) in plays()) {
            let after = |parts: &[&[Turn]]| State::solved(puzzle).after(&parts.concat());
            // Through text, as a user would take it on.
            let rewritten = |rewrite: Rewrite, turns: &[Turn]| Turn::spelt(puzzle, &spell(&rewrite.apply(turns).unwrap()));
            assert!(after(&[&turns, &rewritten(Rewrite::Invert, &turns)]).is_fresh());
            let short = rewritten(Rewrite::Simplify, &turns);
            assert!(after(&[&short]) == after(&[&turns]) && short.len() <= turns.len());
            assert_eq!(after(&[&rotations, &rewritten(Rewrite::Rotate(rotations.clone()), &turns)]), after(&[&turns, &rotations]));
            let (level, own): (_, Vec<Turn>) =
                (rewritten(Rewrite::NoRotations, &turns), turns.iter().copied().filter(|turn| turn.is_whole()).collect());
            assert_eq!((after(&[&level, &own]), level.len() + own.len()), (after(&[&turns]), turns.len()));
            let mirrored = rewritten(Rewrite::Mirror(Mirror::M), &turns);
            assert_eq!(after(&[&rewritten(Rewrite::Mirror(Mirror::M), &mirrored)]), after(&[&turns]));
            if let (Some(cube), Some(image)) = (after(&[&turns]).as_cube(), after(&[&mirrored]).as_cube()) {
                let swapped = |face: Face| if matches!(face, Face::R | Face::L) { face.opposite() } else { face };
                for Facelet { face, row, column } in Facelet::all(cube.size()) {
                    let across = Facelet { face: swapped(face), row, column: cube.size().last() - column };
                    assert_eq!(image.colour(across), swapped(cube.colour(Facelet { face, row, column })));
                }
            }
        }
    }

    #[test]
    fn mirrors_and_counts_are_the_usual_ones() {
        let turns = |moves| Turn::spelt(Puzzle::default(), moves);
        for (mirror, image) in
            [(Mirror::M, "L' U' F2 M x"), (Mirror::E, "R' D' F2 M' x'"), (Mirror::S, "R' U' B2 M' x'")]
        {
            assert_eq!(spell(&Rewrite::Mirror(mirror).apply(&turns("R U F2 M x")).unwrap()), image);
        }
        for (moves, counts) in [
            ("R", [1, 1, 1, 1]),
            ("R2", [1, 2, 1, 1]),
            ("M", [2, 2, 1, 1]),
            ("M2", [2, 4, 1, 1]),
            ("Rw", [1, 1, 1, 1]),
            ("x", [0, 0, 0, 1]),
        ] {
            let Metrics { htm, qtm, stm, etm } = Metrics::of(&turns(moves));
            assert_eq!([htm, qtm, stm, etm], counts, "{moves}");
        }
    }
}
