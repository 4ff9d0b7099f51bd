//! The exact state of each puzzle, and the turns that change it.
//!
//! [`Puzzle`], [`State`] and [`Turn`] are what the layers above speak of. Only code that draws or
//! solves one kind of puzzle looks behind them.

pub(crate) mod cube;
pub(crate) mod cut;
mod ids;
mod kind;
mod sequence;
mod state;
mod state_text;
mod state_words;
mod turn;

pub(crate) use ids::{AxisId, FaceId, PieceId, StickerId};
pub use kind::Puzzle;
pub(crate) use sequence::{Turning, inverse, reversal, simplify, spell};
pub use state::State;
pub(crate) use state::{Reading, read_state};
pub(crate) use turn::Turn;
