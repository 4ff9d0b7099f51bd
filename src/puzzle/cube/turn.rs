//! A turn: an axis, a range of layers and signed quarters, on a cube of a known size.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Axis, CubeSize, Face};
use crate::error::NotationError;
use crate::notation::{Alg, Dialect, Family, Layers, Move, Notation, StepKind};
use crate::puzzle::AxisId;
use crate::puzzle::sequence::Turning;
use crate::value::named;

/// What a lowercase face letter such as `r` means from 4x4 up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lowercase {
    /// Two layers, as in SiGN.
    #[default]
    Wide,
    /// The inner layer alone, as in parity sheets.
    Slice,
}

named!(Lowercase, "the meaning of lowercase", "wide" => Self::Wide, "slice" => Self::Slice);

/// It prints as flat SiGN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CubeTurn {
    size: CubeSize,
    axis: Axis,
    first: u8,
    last: u8,
    quarters: i32,
}

impl CubeTurn {
    /// Turns the layers at `depths` under `face` (0 is the face itself) clockwise.
    pub(crate) fn new(size: CubeSize, face: Face, depths: RangeInclusive<usize>, quarters: i32) -> Self {
        let (near, far) = depths.into_inner();
        debug_assert!(near <= far && far <= size.last());
        let (first, last, quarters) =
            if face.is_positive() { (size.last() - far, size.last() - near, quarters) } else { (near, far, -quarters) };
        Self { size, axis: face.axis(), first: first as u8, last: last as u8, quarters }
    }

    /// Turns `layers`, counted along the axis.
    pub(crate) fn along(size: CubeSize, axis: Axis, layers: RangeInclusive<usize>, quarters: i32) -> Self {
        Self { size, axis, first: *layers.start() as u8, last: *layers.end() as u8, quarters }
    }

    /// Turns the outer layer alone.
    pub(crate) fn outer(size: CubeSize, face: Face, quarters: i32) -> Self {
        Self::new(size, face, 0..=0, quarters)
    }

    /// Rotates the whole cube.
    pub(crate) fn whole(size: CubeSize, axis: Axis, quarters: i32) -> Self {
        Self::new(size, axis.face(), 0..=size.last(), quarters)
    }

    /// What a written move means on this size, or why it means nothing.
    pub(crate) fn of_move(
        written: Move,
        size: CubeSize,
        notation: Notation,
        lowercase: Lowercase,
    ) -> Result<Self, String> {
        let n = size.get();
        let Family::Cube(face, layers) = written.family else { return Err(format!("a {size} has no move {written}")) };
        let is_bld = notation == Notation::Bld;
        let (has_slices, middle) =
            (is_bld || lowercase == Lowercase::Slice, if is_bld { Layers::Inner } else { Layers::Middle });
        let (near, far) = match layers {
            Layers::Single(depth) => (depth.into(), depth.into()),
            Layers::Block(from, to) => (from.into(), to.into()),
            Layers::Lowercase(depth) if has_slices && n >= 4 => (depth.into(), depth.into()),
            Layers::Lowercase(depth) => (1, depth.into()),
            Layers::Middle | Layers::Inner if n == 2 => return Err(format!("a {size} has no inner layer to turn")),
            Layers::Middle | Layers::Inner if layers == middle && n % 2 == 1 => (n.div_ceil(2), n.div_ceil(2)),
            Layers::Middle | Layers::Inner => (2, n - 1),
            Layers::Whole => (1, n),
        };
        if far > n {
            return Err(format!("a {size} has only {n} layers"));
        }
        Ok(Self::new(size, face, near - 1..=far - 1, written.amount))
    }

    /// The turns of an algorithm, without its pauses.
    pub(crate) fn all_of(alg: &Alg, size: CubeSize, lowercase: Lowercase) -> Result<Vec<Self>, NotationError> {
        let alg = alg.suited_to(Dialect::SIGN)?;
        let turns = alg.expand().into_iter().filter_map(|step| match step.kind {
            StepKind::Move(written) => {
                let turn = Self::of_move(written, size, alg.dialect().notation(), lowercase);
                Some(turn.map_err(|cause| alg.error_at(step.span, cause)))
            }
            StepKind::Pause(_) => None,
        });
        turns.collect()
    }

    pub(crate) fn size(self) -> CubeSize {
        self.size
    }

    pub(crate) fn axis(self) -> Axis {
        self.axis
    }

    /// The layers that move, counted along the axis as in [`Cubie`](super::Cubie).
    pub(crate) fn layers(self) -> RangeInclusive<usize> {
        self.first.into()..=self.last.into()
    }

    /// The same layers, counted from one of the axis's two faces.
    pub(crate) fn depths(self, face: Face) -> RangeInclusive<usize> {
        let (first, last) = self.layers().into_inner();
        if face.is_positive() { self.size.last() - last..=self.size.last() - first } else { first..=last }
    }

    /// Clockwise quarters, looking at the face that the axis points to.
    pub(crate) fn quarters(self) -> i32 {
        self.quarters
    }

    pub(crate) fn with_quarters(self, quarters: i32) -> Self {
        Self { quarters, ..self }
    }

    pub(crate) fn inverse(self) -> Self {
        self.with_quarters(-self.quarters)
    }

    pub(crate) fn is_whole(self) -> bool {
        self.layers() == (0..=self.size.last())
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.axis != other.axis || (self.first <= other.last && other.first <= self.last)
    }

    /// The shortest turn with the same effect, a half turn being clockwise; none for a full circle.
    pub(crate) fn shortest(self) -> Option<Self> {
        let clockwise = if self.name().0.is_positive() { 1 } else { -1 };
        let quarters = [0, 1, 2 * clockwise, -1][self.quarters.rem_euclid(4) as usize];
        (quarters != 0).then_some(self.with_quarters(quarters))
    }

    /// How flat SiGN spells it.
    pub(crate) fn written(self) -> Move {
        let (face, layers) = self.name();
        Move::on_cube(face, layers, if face.is_positive() { self.quarters } else { -self.quarters })
    }

    /// The face and layers that it is written with: those of the nearer face.
    fn name(self) -> (Face, Layers) {
        let positive = self.axis.face();
        if self.is_whole() {
            return (positive, Layers::Whole);
        }
        if self.size.get() == 3 && self.layers() == (1..=1) {
            return ([Face::L, Face::D, Face::F][self.axis as usize], Layers::Middle);
        }
        let face = if *self.depths(positive).start() <= self.first.into() { positive } else { positive.opposite() };
        let (near, far) = self.depths(face).into_inner();
        let (near, far) = (near as u16 + 1, far as u16 + 1);
        (face, if near == far { Layers::Single(near) } else { Layers::Block(near, far) })
    }
}

impl Turning for CubeTurn {
    fn axis_id(self) -> AxisId {
        AxisId(self.axis as u8)
    }

    fn layers(self) -> RangeInclusive<usize> {
        self.layers()
    }

    fn amount(self) -> i32 {
        self.quarters
    }

    fn with_amount(self, amount: i32) -> Self {
        self.with_quarters(amount)
    }

    fn order(self) -> i32 {
        4
    }

    fn shortest(self) -> Option<Self> {
        self.shortest()
    }
}

impl fmt::Display for CubeTurn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.written().fmt(f)
    }
}
