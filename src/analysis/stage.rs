//! The stages of one method, as they are found in a solve.

use super::track::{Point, Track};
use super::usual::Aim;
use crate::puzzle::Turn;
use crate::puzzle::cube::Rotation;

/// A stage of fewer turns is no sign of a method.
const TELLING_TURNS: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct FoundStage {
    /// As `--json` has it, such as `pair-1`.
    pub name: &'static str,
    pub case: Option<&'static str>,
    /// For people, with its case.
    pub caption: String,
    /// How many of the given moves are done by its end.
    pub end: usize,
    /// From the way the cube was held at the start to the way that the method holds it by then.
    pub(super) hold: Option<Rotation>,
    pub(super) aim: Option<Aim>,
}

impl FoundStage {
    pub(super) fn new(name: &'static str, caption: impl Into<String>, end: usize) -> Self {
        Self { name, case: None, caption: caption.into(), end, hold: None, aim: None }
    }

    /// How it is usually done after the turns `before`, and in how many moves, where there is such a way.
    pub(crate) fn usual_way(&self, before: &[Turn]) -> Option<(String, usize)> {
        // Only at the very end must the top be lined up.
        self.aim.as_ref()?.usual_way(before, self.name == "pll")
    }

    /// The same with the case that it starts from, if the aim's set has that.
    pub(super) fn aiming(self, aim: Aim) -> Self {
        let case = aim.case();
        let caption = match case {
            Some(case) if case.starts_with(&self.caption) => case.to_owned(),
            Some(case) if self.name == "pll" => format!("{} · {case} perm", self.caption),
            Some(case) => format!("{} · {case}", self.caption),
            None => self.caption,
        };
        Self { case, caption, aim: Some(aim), ..self }
    }
}

/// A solve, as one method would have it in one hold.
pub(super) struct Reading<'a> {
    pub track: &'a Track,
    pub stages: Vec<FoundStage>,
    /// Where its first stage ends, and where its last layer begins.
    pub first: usize,
    pub built: Option<usize>,
    /// Where the last stage that was found ends.
    pub point: Point,
    /// At most a turn of the top is left to do.
    pub is_complete: bool,
}

impl<'a> Reading<'a> {
    pub(super) fn new(track: &'a Track, first: Point) -> Self {
        Self { track, stages: Vec::new(), first: first.step, built: None, point: track.at(0), is_complete: false }
    }

    /// Adds a stage that ends at `end`, unless it has nothing to do.
    pub(super) fn push(&mut self, stage: FoundStage, end: Point, hold: Rotation) {
        if self.track.turns_in(self.point.step..end.step) > 0 {
            self.stages.push(FoundStage { hold: Some(hold), ..stage });
            self.point = end;
        }
    }

    /// Notes on the stage before that this one had nothing to do.
    pub(super) fn skip(&mut self, what: &str) {
        if let Some(last) = self.stages.last_mut() {
            last.caption += &format!(", {what} skip");
        }
    }

    /// How many stages after the first took some work.
    pub(super) fn telling_stages(&self) -> usize {
        let starts = std::iter::once(0).chain(self.stages.iter().map(|stage| stage.end));
        let later = starts.zip(&self.stages).filter(|(_, stage)| stage.end > self.first);
        later.filter(|(start, stage)| self.track.turns_in(*start..stage.end) >= TELLING_TURNS).count()
    }
}
