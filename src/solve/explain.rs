//! A solution as a lesson: written out with its stages, or one stage of it alone.

use super::{Instruction, Solution, Stage};
use crate::Result;
use crate::error::invalid;
use crate::puzzle::{Turn, spell};

impl Solution {
    /// The moves a line at a time, with stages, memo and purpose as `//` comments. It is valid
    /// notation for the same moves. Two spaces part a blindfold shot's setup, swap and undo.
    /// A solution by `beginner`, `cfop` or `roux` is a lesson, with pauses and cues.
    pub fn explanation(&self) -> String {
        if self.is_lesson() {
            return self.lesson(true);
        }
        let stages = self.stages.iter().filter(|stage| !stage.turns().is_empty());
        let lines =
            stages.flat_map(|stage| [heading(stage)].into_iter().chain(stage.instructions.iter().filter_map(written)));
        lines.collect::<Vec<_>>().join("\n")
    }

    /// The turns before the stage called `name`, and that stage alone.
    pub(crate) fn only_stage(&self, name: &str) -> Result<(Vec<Turn>, Self)> {
        // A solved puzzle has nothing to do in any stage.
        if self.stages.is_empty() {
            return Ok((Vec::new(), Self::default()));
        }
        let wanted = name.trim().to_lowercase().replace("center", "centre");
        let Some(index) = self.stages.iter().position(|stage| stage.name == wanted) else {
            let names: Vec<_> = self.stages.iter().map(|stage| stage.name).collect();
            let why = if self.is_lesson() { ", as one that is done already is left out" } else { "" };
            return Err(invalid!("this solution has no stage {name:?}{why}; it has {}", names.join(", ")));
        };
        let before = self.stages[..index].iter().flat_map(Stage::turns).collect();
        Ok((before, Self { stages: vec![self.stages[index].clone()] }))
    }
}

fn heading(stage: &Stage) -> String {
    if stage.memo.is_empty() { format!("// {}", stage.name) } else { format!("// {}: {}", stage.name, stage.memo) }
}

fn written(line: &Instruction) -> Option<String> {
    let parts: Vec<_> =
        line.parts.iter().filter(|part| !part.turns.is_empty()).map(|part| spell(&part.turns)).collect();
    let comment = if line.comment.is_empty() { String::new() } else { format!(" // {}", line.comment) };
    (!parts.is_empty()).then(|| parts.join("  ") + &comment)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::{Method, SolveOptions, solve};
    use crate::testing::{cube_after, turns};

    fn blind(n: usize, moves: &str) -> Solution {
        solve(&cube_after(n, moves), &SolveOptions { method: Method::Blind, ..SolveOptions::default() }).unwrap()
    }

    #[test]
    fn shots_are_written_with_their_letters() {
        // The inverse of shots at J and A.
        let solution = blind(3, "M2 U R U' M2 U R' U'");
        assert_eq!(solution.explanation(), "// edges: JA\nU R U'  M2  U R' U' // J (FR)\nM2 // A (UB)");
        let plain =
            Solution { stages: vec![Stage::plain("first", turns(3, "")), Stage::plain("last", turns(3, "R U"))] };
        assert_eq!(plain.explanation(), "// last\nR U");
    }

    #[test]
    fn an_explanation_reads_back_as_the_solution() {
        let solution = blind(4, "Rw U 2F' D2 Lw B");
        assert_eq!(turns(4, &solution.explanation()), solution.cube_turns());
    }

    #[test]
    fn a_stage_follows_what_comes_before_it() {
        let solution = blind(4, "Rw U 2F' D2 Lw B");
        let (before, corners) = solution.only_stage("Corners").unwrap();
        assert_eq!([before, corners.turns()].concat(), solution.turns());
        assert!(solution.only_stage("centers").unwrap().0.is_empty());
        assert!(solution.only_stage("edges").unwrap_err().to_string().ends_with("centres, wings, corners"));
    }
}
