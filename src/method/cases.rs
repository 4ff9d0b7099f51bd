//! Sets of cases with their algorithms, and telling which case a cube shows.
//!
//! Each file of `sets` has a case a line: its name, its algorithm, how it is known and its group, between tabs.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::goal::Pattern;
use super::pieces::{TOP_CORNERS, TOP_EDGES};
use super::{Goal, HeldCube, Moves};
use crate::puzzle::inverse;

/// The pair of the front right slot.
pub(crate) static F2L: LazyLock<CaseSet> =
    LazyLock::new(|| CaseSet::read(include_str!("sets/f2l.tsv"), Goal::solved(&["DFR FR"])));
pub(crate) static OLL: LazyLock<CaseSet> = LazyLock::new(|| {
    CaseSet::read(include_str!("sets/oll.tsv"), Goal::default().and_oriented(&[TOP_EDGES, TOP_CORNERS]))
});
pub(crate) static PLL: LazyLock<CaseSet> =
    LazyLock::new(|| CaseSet::read(include_str!("sets/pll.tsv"), Goal::solved(&[TOP_EDGES, TOP_CORNERS])));
pub(crate) static CMLL: LazyLock<CaseSet> =
    LazyLock::new(|| CaseSet::read(include_str!("sets/cmll.tsv"), Goal::solved(&[TOP_CORNERS])));
/// The cases of CMLL, as they are held there, by algorithms that flip no edge.
pub(super) static COLL: LazyLock<CaseSet> =
    LazyLock::new(|| CaseSet::read(include_str!("sets/coll.tsv"), Goal::solved(&[TOP_CORNERS])));

#[derive(Clone, Debug)]
pub(crate) struct Case {
    /// Such as `OLL 27` or `T`.
    pub name: &'static str,
    /// In the sets that the solvers use, it neither begins nor ends with a turn of the top.
    pub moves: Moves,
    /// How it is known, as it follows the name and a colon.
    pub looks: &'static str,
    pub group: &'static str,
}

/// A case as a cube shows it, with the turns of the top that come before and after its algorithm.
#[derive(Clone, Copy)]
pub(crate) struct Match<'a> {
    pub case: &'a Case,
    pub before: &'a Moves,
    pub after: &'a Moves,
}

impl Match<'_> {
    pub(crate) fn len(&self) -> usize {
        self.before.len() + self.case.moves.len() + self.after.len()
    }

    pub(crate) fn applied_to(&self, cube: HeldCube) -> HeldCube {
        cube.after(self.before.turns()).after(self.case.moves.turns()).after(self.after.turns())
    }
}

pub(crate) struct CaseSet {
    cases: Vec<Case>,
    goal: Goal,
    top_turns: [Moves; 4],
    /// The index of the case, then those of the turns of the top before and after it.
    by_pattern: HashMap<Pattern, [usize; 3]>,
}

impl CaseSet {
    pub(super) fn read(table: &'static str, goal: Goal) -> Self {
        let case = |line: &'static str| {
            let mut cells = line.split('\t');
            let (name, moves) = (cells.next()?, Moves::read(cells.next()?));
            Some(Case { name, moves, looks: cells.next()?, group: cells.next()? })
        };
        Self::new(table.lines().filter_map(case).collect(), goal)
    }

    pub(crate) fn new(cases: Vec<Case>, goal: Goal) -> Self {
        let (top_turns, mut by_pattern) = (Moves::of_top(), HashMap::new());
        // A symmetrical case is met more than once, so the ways with the fewest turns come first.
        let mut turns_around: Vec<[usize; 2]> = (0..16).map(|both| [both / 4, both % 4]).collect();
        turns_around.sort_by_key(|&[before, after]| top_turns[before].len() + top_turns[after].len());
        for (index, case) in cases.iter().enumerate() {
            for &[before, after] in &turns_around {
                let turns = [top_turns[before].turns(), case.moves.turns(), top_turns[after].turns()].concat();
                let pattern = goal.pattern(&HeldCube::SOLVED.after(&inverse(&turns)));
                by_pattern.entry(pattern).or_insert([index, before, after]);
            }
        }
        Self { cases, goal, top_turns, by_pattern }
    }

    pub(crate) fn cases(&self) -> &[Case] {
        &self.cases
    }

    pub(crate) fn goal(&self) -> &Goal {
        &self.goal
    }

    /// How many states show a case, and how many there are with those that show none.
    pub(super) fn ways(&self, case: &Case) -> [usize; 2] {
        let own = self.by_pattern.values().filter(|&&[index, ..]| self.cases[index].name == case.name).count();
        let skips = self.top_turns.iter().map(|top| self.goal.pattern(&HeldCube::SOLVED.after(top.turns())));
        [own, self.by_pattern.len() + skips.collect::<HashSet<_>>().len()]
    }

    /// None where the cube shows no case, as when a turn of the top is all that it needs.
    pub(crate) fn recognise(&self, cube: &HeldCube) -> Option<Match<'_>> {
        let &[case, before, after] = self.by_pattern.get(&self.goal.pattern(cube))?;
        Some(Match { case: &self.cases[case], before: &self.top_turns[before], after: &self.top_turns[after] })
    }
}
