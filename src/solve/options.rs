//! The methods, and what a solver can be asked for.

use std::fmt;
use std::str::FromStr;

use crate::puzzle::cube::{Letters, StickerColour};
use crate::{Cancel, Error, Result, value};

/// A way to solve a cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Few moves, on any puzzle: the fewest on a 2x2, a Pyraminx or a Skewb, at most 21 on a 3x3.
    #[default]
    Short,
    /// One piece at a time, as people do it blindfolded. For the 2x2, 3x3 and 4x4.
    Blind,
    /// The beginners' blindfold method, with Old Pochmann edges in place of M2.
    OldPochmann,
    /// Layer by layer and one piece at a time, explained for a first solve. For the 2x2 and 3x3.
    Beginner,
    /// An optimal cross, four pairs, OLL and PLL. For the 3x3.
    Cfop,
    /// Two blocks, CMLL and the last six edges. For the 3x3.
    Roux,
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
    /// How its solutions are shown, where nothing says otherwise.
    pub settings: &'static [(&'static str, &'static str)],
}

const FOR_CUBERS: &[(&str, &str)] = &[("caption-style", "step"), ("turn-time", "0.6"), ("hold", "1.5")];

/// To add a method, add its row here and its arm in `solve/dispatch.rs`.
pub(crate) static METHODS: [MethodInfo; 6] = [
    MethodInfo {
        method: Method::Short,
        name: "short",
        title: "Short",
        about: "Just to get it solved: few moves, without reasons",
        teaches: false,
        is_for_cubes_only: false,
        settings: &[],
    },
    MethodInfo {
        method: Method::Beginner,
        name: "beginner",
        title: "Beginner",
        about: "For your first solve: every step explained; 2x2 and 3x3",
        teaches: true,
        is_for_cubes_only: true,
        settings: &[("caption-style", "step"), ("turn-arrows", "on"), ("turn-time", "1"), ("hold", "1.5")],
    },
    MethodInfo {
        method: Method::Cfop,
        name: "cfop",
        title: "CFOP",
        about: "To get faster: cross, pairs, OLL and PLL, with named cases; 3x3",
        teaches: true,
        is_for_cubes_only: true,
        settings: FOR_CUBERS,
    },
    MethodInfo {
        method: Method::Roux,
        name: "roux",
        title: "Roux",
        about: "To get faster in fewer moves: two blocks, CMLL and slices; 3x3",
        teaches: true,
        is_for_cubes_only: true,
        settings: FOR_CUBERS,
    },
    MethodInfo {
        method: Method::Blind,
        name: "blind",
        title: "Blind",
        about: "To learn blindfolded solving: M2 edges, letter by letter; 2x2 to 4x4",
        teaches: true,
        is_for_cubes_only: true,
        settings: &[("caption-style", "step")],
    },
    MethodInfo {
        method: Method::OldPochmann,
        name: "old-pochmann",
        title: "Old Pochmann",
        about: "For your first blindfolded solve, letter by letter",
        teaches: true,
        is_for_cubes_only: true,
        settings: &[("caption-style", "step")],
    },
];

impl Method {
    pub(crate) fn info(self) -> &'static MethodInfo {
        METHODS.iter().find(|info| info.method == self).unwrap_or(&METHODS[0])
    }

    /// Whether its solutions are lessons, which begin with a face that can be chosen.
    pub(crate) fn gives_lessons(self) -> bool {
        matches!(self, Self::Beginner | Self::Cfop | Self::Roux)
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        value::choose(text, "a solving method", &METHODS.each_ref().map(|info| (info.name, info.method)))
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
    /// The most moves that a [`Method::Short`] solution of a 2x2, 3x3, Pyraminx or Skewb may have. The first
    /// solution that fits is taken, so 21 is the quickest way to solve a 3x3.
    pub max_moves: Option<usize>,
    /// The lettering scheme of a blindfold method's memo.
    pub letters: Letters,
    /// The name of the colour that `beginner`, `cfop` and `roux` hold at the bottom, or `best` for
    /// the one with the shortest first stage. By default white, or else the colour of U.
    pub cross: Option<String>,
    /// Stops the search from another thread.
    pub cancel: Cancel,
    /// What lessons call the colours of U, R, F, D, L and B, where they are not the Western ones.
    pub(crate) colours: Option<[&'static str; 6]>,
}

impl SolveOptions {
    pub(crate) fn colour_names(&self) -> [&'static str; 6] {
        self.colours.unwrap_or(StickerColour::ALL.map(StickerColour::name))
    }
}
