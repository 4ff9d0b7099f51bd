//! The sizes past which input is refused, before any work is done on it.

use std::ops::RangeInclusive;

/// Cubies along an edge.
pub(crate) const CUBE_SIZES: RangeInclusive<usize> = 2..=128;
/// Bytes of notation.
pub(crate) const NOTATION_BYTES: usize = 16 << 20;
/// Brackets within brackets.
pub(crate) const NESTING: usize = 64;
/// Moves and pauses, once groups are expanded.
pub(crate) const MOVES: usize = 1_000_000;
