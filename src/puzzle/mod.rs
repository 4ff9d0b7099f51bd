//! The exact state of each puzzle, and the turns that change it.
//!
//! [`Puzzle`], [`State`] and [`Turn`] are what the layers above speak of. Only code that draws or
//! solves one kind of puzzle looks behind them.

mod anatomy;
pub(crate) mod clock;
pub(crate) mod cube;
pub(crate) mod cut;
mod holds;
mod ids;
mod kind;
mod metrics;
mod profile;
mod reading;
mod respelling;
mod rewrite;
mod sequence;
pub(crate) mod square1;
mod state;
mod state_text;
mod state_words;
mod turn;

pub(crate) use anatomy::{Anatomy, Piece};
pub(crate) use ids::{AxisId, FaceId, PieceId, StickerId};
pub use kind::Puzzle;
pub(crate) use metrics::Metrics;
pub(crate) use profile::{FaceDescription, Keys, MaskedSticker, Profile, StageMask, UnitVector};
pub(crate) use reading::{Reading, puzzle_written_in_words, read_state};
pub(crate) use respelling::respelt;
pub(crate) use rewrite::{Mirror, Rewrite, spell_like};
pub(crate) use sequence::{Turning, inverse, reversal, simplify, spell};
pub use state::State;
pub(crate) use state::blocked;
pub(crate) use state_words::usual_colour_name;
pub(crate) use turn::Turn;
