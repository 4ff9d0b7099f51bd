//! Which sticker is where.

use std::fmt;

use super::{Axis, CubeSize, CubeTurn, Face, Facelet, Lowercase, Rotation, homes};
use crate::Result;
use crate::error::invalid;
use crate::notation::Alg;

/// A cube of any size. Two cubes are equal when they show the same colours.
///
/// It prints as facelets: the faces U, R, F, D, L and B, each row by row as it lies in the net,
/// with every sticker named by the face that it belongs on.
///
/// ```
/// use cubereel::{Cube, CubeSize};
///
/// let mut cube = Cube::solved(CubeSize::new(2)?);
/// cube.apply(&"R2".parse()?)?;
/// assert_eq!(cube.to_string(), "UDUDRRRRFBFBDUDULLLLFBFB");
/// # Ok::<(), cubereel::Error>(())
/// ```
#[derive(Clone)]
pub struct Cube {
    size: CubeSize,
    /// For each stored place, the index of the place where its sticker belongs.
    homes: Vec<u32>,
    /// Clockwise quarters by which each face has turned since it was stored. Counting them
    /// instead of moving the face's N² stickers makes every layer cost the same 4N.
    spins: [u8; 6],
}

impl Cube {
    /// The solved cube.
    pub fn solved(size: CubeSize) -> Self {
        Self { size, homes: (0..6 * size.stickers_a_face() as u32).collect(), spins: [0; 6] }
    }

    /// The cube that shows `colours`, in facelet order. It need not be solvable.
    pub(crate) fn from_colours(colours: &[Face]) -> Result<Self> {
        let side = (colours.len() / 6).isqrt();
        if 6 * side * side != colours.len() {
            let count = colours.len();
            return Err(invalid!("no cube has {count} stickers: a 2x2 has 24, a 3x3 has 54, a 4x4 has 96"));
        }
        let size = CubeSize::new(side)?;
        Ok(Self { size, homes: homes::identify(colours, size), spins: [0; 6] })
    }

    /// The same without working out which piece is which, for what asks only for colours.
    pub(super) fn only_colours(size: CubeSize, colours: impl Iterator<Item = Face>) -> Self {
        Self {
            size,
            homes: colours.map(|colour| (colour as usize * size.stickers_a_face()) as u32).collect(),
            spins: [0; 6],
        }
    }

    /// Its size.
    pub fn size(&self) -> CubeSize {
        self.size
    }

    /// Makes the moves. If one does not fit this size, none is made.
    pub fn apply(&mut self, alg: &Alg) -> Result<()> {
        self.turn_all(&CubeTurn::all_of(alg, self.size, Lowercase::Wide)?);
        Ok(())
    }

    /// Whether each face shows one colour of its own, whichever way the cube is held.
    pub fn is_solved(&self) -> bool {
        let area = self.size.stickers_a_face();
        let mut seen = [false; 6];
        self.homes.chunks(area).all(|face| {
            let colour = face[0] as usize / area;
            !std::mem::replace(&mut seen[colour], true) && face.iter().all(|&home| home as usize / area == colour)
        })
    }

    /// The index of the place where the sticker now at `facelet` belongs.
    pub(crate) fn home_index(&self, facelet: Facelet) -> usize {
        self.homes[self.stored(facelet)] as usize
    }

    /// Where the sticker now at `facelet` belongs.
    pub(crate) fn home(&self, facelet: Facelet) -> Facelet {
        Facelet::from_index(self.home_index(facelet), self.size)
    }

    pub(crate) fn colour(&self, facelet: Facelet) -> Face {
        Face::ALL[self.home_index(facelet) / self.size.stickers_a_face()]
    }

    /// Every sticker's colour, in facelet order.
    pub(crate) fn colours(&self) -> impl Iterator<Item = Face> {
        Facelet::all(self.size).map(|facelet| self.colour(facelet))
    }

    pub(crate) fn after(mut self, turns: &[CubeTurn]) -> Self {
        self.turn_all(turns);
        self
    }

    pub(crate) fn turn_all(&mut self, turns: &[CubeTurn]) {
        turns.iter().for_each(|&turn| self.turn(turn));
    }

    pub(crate) fn turn(&mut self, turn: CubeTurn) {
        debug_assert_eq!(turn.size(), self.size);
        let quarters = turn.quarters().rem_euclid(4) as usize;
        for layer in turn.layers() {
            self.cycle_ring(turn.axis(), layer, quarters);
        }
        let face = turn.axis().face();
        for (face, clockwise) in [(face, quarters), (face.opposite(), 4 - quarters)] {
            if *turn.depths(face).start() == 0 {
                self.spins[face as usize] = (self.spins[face as usize] + clockwise as u8) % 4;
            }
        }
    }

    /// Moves the four strips of stickers around one layer.
    fn cycle_ring(&mut self, axis: Axis, layer: usize, quarters: usize) {
        let quarter = Rotation::about(axis, 1);
        let mut ends = [0, 1].map(|along| match axis {
            Axis::X => Facelet { face: Face::U, row: along, column: layer },
            Axis::Y => Facelet { face: Face::F, row: self.size.last() - layer, column: along },
            Axis::Z => Facelet { face: Face::U, row: layer, column: along },
        });
        let mut strips = [(0, 0); 4];
        for strip in &mut strips {
            let [first, second] = ends.map(|facelet| self.stored(facelet) as isize);
            ends = ends.map(|facelet| quarter.facelet(facelet, self.size));
            *strip = (first, second - first);
        }
        for along in 0..self.size.get() as isize {
            let places = strips.map(|(first, stride)| (first + along * stride) as usize);
            let stickers = places.map(|place| self.homes[place]);
            for (side, sticker) in stickers.into_iter().enumerate() {
                self.homes[places[(side + quarters) % 4]] = sticker;
            }
        }
    }

    fn stored(&self, facelet: Facelet) -> usize {
        let Facelet { face, row, column } = facelet;
        let last = self.size.last();
        let (row, column) = match self.spins[face as usize] {
            0 => (row, column),
            1 => (last - column, row),
            2 => (last - row, last - column),
            _ => (column, last - row),
        };
        Facelet { face, row, column }.index(self.size)
    }
}

impl PartialEq for Cube {
    fn eq(&self, other: &Self) -> bool {
        self.colours().eq(other.colours())
    }
}

impl Eq for Cube {}

impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.colours().map(Face::letter).collect::<String>())
    }
}

impl fmt::Debug for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cube({self})")
    }
}
