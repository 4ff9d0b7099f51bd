//! How many cubies lie along an edge.

use std::fmt;
use std::str::FromStr;

use crate::error::invalid;
use crate::limits::CUBE_SIZES;
use crate::{Error, Result};

/// The size of a cube, from 2x2 to 128x128. It parses from `3`, `3x3` or `3x3x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CubeSize(u8);

impl CubeSize {
    /// The size with `cubies` along an edge.
    pub fn new(cubies: usize) -> Result<Self> {
        if !CUBE_SIZES.contains(&cubies) {
            let (least, most) = CUBE_SIZES.into_inner();
            return Err(invalid!("a cube's size is from {least} to {most}, not {cubies}"));
        }
        Ok(Self(cubies as u8))
    }

    /// A size that the code names outright.
    pub(crate) const fn of<const CUBIES: u8>() -> Self {
        const { assert!(CUBIES as usize >= *CUBE_SIZES.start() && CUBIES as usize <= *CUBE_SIZES.end()) };
        Self(CUBIES)
    }

    /// The cubies along an edge.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// The highest row, column or layer.
    pub(crate) const fn last(self) -> usize {
        self.get() - 1
    }

    pub(crate) const fn stickers_a_face(self) -> usize {
        self.get() * self.get()
    }
}

/// The 3x3.
impl Default for CubeSize {
    fn default() -> Self {
        Self::of::<3>()
    }
}

impl FromStr for CubeSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let sides: Option<Vec<usize>> = text.split(['x', 'X', '×']).map(|side| side.trim().parse().ok()).collect();
        match sides {
            Some(sides) if sides.len() <= 3 && sides.iter().all(|&side| side == sides[0]) => Self::new(sides[0]),
            _ => Err(invalid!("{text:?} is not a cube; write a size such as 3 or 4x4")),
        }
    }
}

impl fmt::Display for CubeSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.0)
    }
}
