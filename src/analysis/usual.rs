//! What a stage set out to do, and how that is usually done.

use crate::method::goals::CROSS_SEARCH;
use crate::method::{CaseSet, HeldCube, Moves, THREE};
use crate::puzzle::Turn;
use crate::puzzle::cube::{Axis, CubeTurn, Rotation};

#[derive(Clone)]
pub(super) struct Aim {
    /// The set that its case is from; none for a cross.
    pub set: Option<&'static CaseSet>,
    /// At its start, held by `hold` from the way that the solve began.
    pub cube: HeldCube,
    pub hold: Rotation,
    /// Any side may face the solver.
    pub is_any_front: bool,
    /// It has none where a layer stayed turned, or two moves merged.
    pub has_usual_way: bool,
}

impl std::fmt::Debug for Aim {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Aim").finish_non_exhaustive()
    }
}

impl Aim {
    pub(super) fn case(&self) -> Option<&'static str> {
        Some(self.set?.recognise(&self.cube)?.case.name)
    }

    /// The same after so many quarters of `y`.
    pub(super) fn turned(&self, quarters: i32) -> Self {
        let y = CubeTurn::whole(THREE, Axis::Y, quarters);
        Self { cube: self.cube.after(&[y]), hold: self.hold.then(y.rotation()), ..*self }
    }

    /// An optimal cross, or the usual algorithm for its case, to be made after `before`. The number
    /// is its moves without rotations. With `lines_up`, it ends with the top in line.
    pub(super) fn usual_way(&self, before: &[Turn], lines_up: bool) -> Option<(String, usize)> {
        if !self.has_usual_way {
            return None;
        }
        let held = Rotation::of_turns(&before.iter().filter_map(|turn| turn.on_cube()).collect::<Vec<_>>());
        let Some(set) = self.set else {
            let cross = CROSS_SEARCH.shortest(&self.cube, 1).pop()?.rotated(self.hold.inverse().then(held));
            return Some((cross.to_string(), cross.len()));
        };
        let fronts = (0..if self.is_any_front { 4 } else { 1 }).map(|quarters| self.turned(quarters));
        let with_rotation = |aim: Self| (Moves::of_rotation(held.inverse().then(aim.hold)), aim);
        let (rotation, aim) = fronts.map(with_rotation).min_by_key(|(rotation, _)| rotation.turns().len())?;
        let found = set.recognise(&aim.cube)?;
        let after = lines_up.then_some(found.after);
        let parts: Vec<&Moves> = [&rotation, found.before, &found.case.moves].into_iter().chain(after).collect();
        let words: Vec<String> = parts.iter().filter(|part| !part.is_empty()).map(ToString::to_string).collect();
        Some((words.join(" "), parts.iter().map(|part| part.len()).sum()))
    }
}
