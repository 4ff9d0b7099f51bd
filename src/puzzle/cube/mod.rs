//! The exact state of a cube of any size, and the turns that change it. Knows nothing of floats.

mod case;
mod facelet;
mod homes;
mod letters;
mod mending;
mod pieces;
mod read;
mod rotation;
mod scheme;
mod size;
mod state;
#[cfg(test)]
mod tests;
mod turn;
mod validity;

pub(crate) use facelet::{Cubie, Facelet};
pub use letters::Letters;
pub(crate) use pieces::{CORNERS, EDGES, Piece, Wing, is_odd};
pub(crate) use read::read_cube;
pub(crate) use rotation::Rotation;
pub(crate) use scheme::StickerColour;
pub use size::CubeSize;
pub use state::Cube;
pub(crate) use turn::CubeTurn;
pub use turn::Lowercase;

pub(crate) use crate::notation::{Axis, Face};
