//! A Rubik's cube of any size: parse moves, scramble, solve, draw a frame or record a video.

mod cancel;
mod cube;
mod error;
mod input;
mod limits;
mod notation;
mod scramble;
mod sheet;
mod solve;
#[cfg(test)]
mod testing;

pub use cancel::Cancel;
pub use cube::{Cube, CubeSize, Letters, Lowercase};
pub use error::{Error, Result};
pub use notation::{Alg, NotationError};
pub use scramble::{Event, scramble};
pub use solve::{Method, Solution, SolveOptions, solve};
