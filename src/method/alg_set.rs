//! The sets that cubers learn, such as OLL: their cases, and which of them an algorithm solves.

use std::sync::LazyLock;

use super::cases::{CMLL, COLL, F2L, OLL, PLL};
use super::effect::{case_of, end_of, held, is_met_but_for_top, openings, upright};
use super::goals::{BLOCKS_AND_CORNERS, BOTH_BLOCKS, THREE_LAYERS, TOP_ORIENTED, TWO_LAYERS};
use super::pieces::{BOTTOM_CORNERS, CROSS, MIDDLE_EDGES, TOP_CORNERS, TOP_EDGES};
use super::{Case, CaseSet, Goal, Moves};
use crate::puzzle::cube::{Cube, CubeTurn};
use crate::value::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AlgSet {
    F2l,
    Oll,
    Pll,
    TwoLookOll,
    TwoLookPll,
    Coll,
    Cmll,
}

named!(AlgSet, "a set",
    "f2l" => Self::F2l,
    "oll" => Self::Oll,
    "pll" => Self::Pll,
    "2look-oll" => Self::TwoLookOll,
    "2look-pll" => Self::TwoLookPll,
    "coll" => Self::Coll,
    "cmll" => Self::Cmll,
);

/// Cases that are solved in one look. Most sets are one such stage.
pub(crate) struct SetStage {
    cases: &'static CaseSet,
    /// What its algorithms leave as it is, and that in words.
    kept: (Goal, &'static str),
    done: Goal,
    /// Moves that reach every arrangement of the pieces that it leaves for later, and spoil nothing else.
    pub shuffles: &'static [&'static str],
    pub mask: &'static str,
}

/// A case, with the stage that it belongs to.
#[derive(Clone, Copy)]
pub(crate) struct SetCase {
    pub stage: &'static SetStage,
    pub case: &'static Case,
}

const EDGE_CYCLE: &str = "R U' R U R U R U' R' U' R2";
const SWAP: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
const TWIST: &str = "R U R' U R U2 R'";
const FLIP: &str = "F R U R' U' F'";

static EDGES_UP: LazyLock<CaseSet> =
    LazyLock::new(|| CaseSet::read(include_str!("sets/eoll.tsv"), Goal::default().and_oriented(&[TOP_EDGES])));
static CORNERS_UP: LazyLock<CaseSet> =
    LazyLock::new(|| CaseSet::read(include_str!("sets/ocll.tsv"), Goal::default().and_oriented(&[TOP_CORNERS])));
static CORNERS_HOME: LazyLock<CaseSet> =
    LazyLock::new(|| CaseSet::read(include_str!("sets/cpll.tsv"), Goal::solved(&[TOP_CORNERS])));
static EDGES_HOME: LazyLock<CaseSet> = LazyLock::new(|| {
    let cases = PLL.cases().iter().filter(|case| case.group == "Edges only");
    CaseSet::new(cases.map(|case| Case { group: "Edges", ..case.clone() }).collect(), PLL.goal().clone())
});

static STAGES: [LazyLock<Vec<SetStage>>; 7] = [
    LazyLock::new(|| {
        let kept = (Goal::solved(&[CROSS, "DFL DBL DBR FL BL BR"]), "the cross and the other three slots");
        vec![SetStage { cases: &F2L, kept, done: TWO_LAYERS.clone(), shuffles: &["U", SWAP, TWIST, FLIP], mask: "F2L" }]
    }),
    LazyLock::new(|| {
        vec![SetStage { cases: &OLL, kept: layers(), done: TOP_ORIENTED.clone(), shuffles: PERMUTE, mask: "OLL" }]
    }),
    LazyLock::new(|| {
        vec![SetStage { cases: &PLL, kept: oriented(), done: THREE_LAYERS.clone(), shuffles: &[], mask: "PLL" }]
    }),
    LazyLock::new(|| {
        let shuffles = &["U", SWAP, TWIST];
        vec![
            SetStage { cases: &EDGES_UP, kept: layers(), done: top_cross().0, shuffles, mask: "EOLL" },
            SetStage { cases: &CORNERS_UP, kept: top_cross(), done: oriented().0, shuffles: PERMUTE, mask: "OLL" },
        ]
    }),
    LazyLock::new(|| {
        vec![
            SetStage { cases: &CORNERS_HOME, kept: oriented(), done: corners(), shuffles: CYCLE_EDGES, mask: "CPLL" },
            SetStage { cases: &EDGES_HOME, kept: oriented(), done: THREE_LAYERS.clone(), shuffles: &[], mask: "PLL" },
        ]
    }),
    LazyLock::new(|| {
        vec![SetStage { cases: &COLL, kept: top_cross(), done: corners(), shuffles: CYCLE_EDGES, mask: "COLL" }]
    }),
    LazyLock::new(|| {
        let (kept, shuffles) = ((BOTH_BLOCKS.clone(), "the two blocks"), &["U", "M' U M", "M U M'", "M2 U M2"]);
        vec![SetStage { cases: &CMLL, kept, done: BLOCKS_AND_CORNERS.clone(), shuffles, mask: "CMLL" }]
    }),
];

const PERMUTE: &[&str] = &["U", SWAP, EDGE_CYCLE];
const CYCLE_EDGES: &[&str] = &["U", EDGE_CYCLE];

fn layers() -> (Goal, &'static str) {
    (TWO_LAYERS.clone(), "the first two layers")
}

fn top_cross() -> (Goal, &'static str) {
    (TWO_LAYERS.clone().and_oriented(&[TOP_EDGES]), "the first two layers and the top cross")
}

fn oriented() -> (Goal, &'static str) {
    (TOP_ORIENTED.clone(), "the first two layers and the top face")
}

fn corners() -> Goal {
    Goal::solved(&[CROSS, BOTTOM_CORNERS, MIDDLE_EDGES, TOP_CORNERS]).and_oriented(&[TOP_EDGES])
}

impl AlgSet {
    pub(crate) fn title(self) -> String {
        self.to_string().to_uppercase().replace("2LOOK-", "2-look ")
    }

    fn stages(self) -> &'static [SetStage] {
        &STAGES[self as usize]
    }

    /// Group by group.
    pub(crate) fn cases(self) -> Vec<SetCase> {
        let of_stage = |stage: &'static SetStage| stage.cases.cases().iter().map(move |case| SetCase { stage, case });
        let all: Vec<SetCase> = self.stages().iter().flat_map(of_stage).collect();
        let mut grouped = all.clone();
        grouped.sort_by_key(|own| all.iter().position(|other| other.case.group == own.case.group));
        grouped
    }

    /// The case that a 3x3's turns solve, in any slot. Else what they do instead, as it follows "it".
    pub(crate) fn solved_by(self, turns: &[CubeTurn]) -> Result<SetCase, String> {
        let cube = held(&case_of(turns));
        let holds = Moves::of_y().map(|y| cube.after(y.turns()));
        for stage in self.stages() {
            let mut whole = holds.iter().filter(|cube| stage.kept.0.is_met(cube)).peekable();
            if whole.peek().is_none() {
                return Err(format!("does not keep {}", stage.kept.1));
            }
            if let Some(found) = whole.find_map(|cube| stage.cases.recognise(cube)) {
                return Ok(SetCase { stage, case: found.case });
            }
        }
        Err(format!("changes nothing that {} is about", self.title()))
    }
}

impl SetCase {
    pub(crate) fn name(self) -> &'static str {
        self.case.name
    }

    /// How often its stage begins with it, such as `1/54`.
    pub(crate) fn probability(self) -> String {
        let [ways, all] = self.stage.cases.ways(self.case);
        let common = (1..=ways).rfind(|divisor| ways % divisor == 0 && all % divisor == 0).unwrap_or(1);
        format!("{}/{}", ways / common, all / common)
    }

    /// What must come before `turns` for them to solve a cube that shows this case; perhaps nothing.
    pub(crate) fn opening(self, cube: &Cube, turns: &[CubeTurn]) -> Option<Moves> {
        let turns = upright(turns);
        let works = |opening: &Vec<CubeTurn>| is_met_but_for_top(&self.stage.done, &end_of(cube, opening, &turns));
        openings().into_iter().find(works).map(|opening| Moves::of(&opening))
    }
}

impl PartialEq for SetCase {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.case, other.case)
    }
}
