//! The methods, and what a solver can be asked for.

use std::fmt;
use std::str::FromStr;

use crate::puzzle::cube::Letters;
use crate::{Cancel, Error, Result, value};

/// A way to solve a cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Few moves, on any puzzle: the fewest on a 2x2 or a Pyraminx, at most 21 on a 3x3.
    #[default]
    Short,
    /// One piece at a time, as people do it blindfolded. For the 2x2, 3x3 and 4x4.
    Blind,
    /// The beginners' blindfold method, with Old Pochmann edges in place of M2.
    OldPochmann,
}

/// What menus and help say of a method.
pub(crate) struct MethodInfo {
    pub method: Method,
    /// As a flag takes it.
    pub name: &'static str,
    pub title: &'static str,
    pub about: &'static str,
    /// Its solutions are for a person to follow, so the window captions them.
    pub teaches: bool,
    pub is_for_cubes_only: bool,
}

/// To add a method, add its row here and its arm in `solve/dispatch.rs`.
pub(crate) const METHODS: [MethodInfo; 3] = [
    MethodInfo {
        method: Method::Short,
        name: "short",
        title: "Short",
        about: "Few moves, found from the stickers alone",
        teaches: false,
        is_for_cubes_only: false,
    },
    MethodInfo {
        method: Method::Blind,
        name: "blind",
        title: "Blind",
        about: "One piece at a time, with captions; 2x2 to 4x4",
        teaches: true,
        is_for_cubes_only: true,
    },
    MethodInfo {
        method: Method::OldPochmann,
        name: "old-pochmann",
        title: "Old Pochmann",
        about: "The beginners' blindfold method, with captions",
        teaches: true,
        is_for_cubes_only: true,
    },
];

impl Method {
    pub(crate) fn info(self) -> &'static MethodInfo {
        &METHODS[self as usize]
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        value::choose(text, "a solving method", &METHODS.map(|info| (info.name, info.method)))
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.info().name)
    }
}

/// How [`solve`](crate::solve()) goes about it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SolveOptions {
    /// The method.
    pub method: Method,
    /// The most moves that a [`Method::Short`] solution of a 2x2, 3x3 or Pyraminx may have. The first
    /// solution that fits is taken, so 21 is the quickest way to solve a 3x3.
    pub max_moves: Option<usize>,
    /// The lettering scheme of a blindfold method's memo.
    pub letters: Letters,
    /// Stops the search from another thread.
    pub cancel: Cancel,
}
