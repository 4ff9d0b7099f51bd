//! Which steps a sheet has, and what each shows.

use std::ops::Range;

use crate::diagram::{Diagram, Projection};
use crate::error::invalid;
use crate::film::{Film, Moment};
use crate::play::CaptionLine;
use crate::timeline::{Pose, Time};
use crate::value::named;
use crate::{Result, limits};

/// What gets a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Each {
    #[default]
    Line,
    Move,
}

named!(Each, "what gets a picture", "line" => Self::Line, "move" => Self::Move);

pub(crate) struct StepSheet<'a> {
    film: &'a Film,
    pub(super) steps: Vec<SheetStep<'a>>,
}

pub(super) struct SheetStep<'a> {
    /// The title that begins with it; else empty.
    pub heading: &'a str,
    pub words: &'a str,
    pub moves: String,
    /// The picture is of the puzzle before this step of the script.
    before: usize,
    /// Its camera, mask and arrows are those of this time, when a line's cues have had their effect.
    time: Time,
}

impl<'a> StepSheet<'a> {
    pub(crate) fn new(film: &'a Film, each: Each) -> Result<Self> {
        let (script, mut steps, mut title) = (film.script(), Vec::new(), film.look().title.as_str());
        for line in script.lines() {
            for (index, part) in parts(film, line, each).into_iter().enumerate() {
                let is_pause = script.steps()[part.start].turn().is_none();
                let (start, end) = film.timeline().beat(part.start);
                let time = if is_pause { end.just_before().max(start) } else { start };
                let heading = if film.title_at(time) == title { "" } else { film.title_at(time) };
                title = film.title_at(time);
                let words = if index == 0 { &*line.comment } else { "" };
                let moves = if each == Each::Line { film.written(part.clone()) } else { script.spelt(part.clone()) };
                if !(words.is_empty() && moves.is_empty()) {
                    steps.push(SheetStep { heading, words, moves, before: part.start, time });
                }
                if steps.len() > limits::SHEET_STEPS {
                    return Err(invalid!("a sheet holds at most {} steps", limits::SHEET_STEPS));
                }
            }
        }
        let Some(last) = steps.last() else {
            return Err(invalid!("there are no steps to draw: give moves, or a puzzle and a method that solves it"));
        };
        if !last.moves.is_empty() {
            let words = if script.end().is_solved() { "Solved" } else { "The result" };
            steps.push(SheetStep {
                heading: "",
                words,
                moves: String::new(),
                before: script.steps().len(),
                time: film.length(),
            });
        }
        Ok(Self { film, steps })
    }

    pub(crate) fn len(&self) -> usize {
        self.steps.len()
    }

    pub(super) fn title(&self) -> String {
        let (title, ending) = (&self.film.look().title, self.film.script().options().ending);
        match ending.title_and_about().0 {
            _ if !title.is_empty() => title.clone(),
            method if ending.is_lesson() => format!("Solve your cube: the {method} method"),
            _ => "Step by step".into(),
        }
    }

    /// Such as "Scramble: R U", where the puzzle is set up by moves.
    pub(super) fn setup(&self) -> Option<String> {
        self.film.setup().map(|(heading, moves)| format!("{heading}: {moves}"))
    }

    pub(super) fn picture(&self, step: &SheetStep<'_>) -> Result<Diagram> {
        let shown = self.film.settled_moment(step.time);
        let pose = Pose { twists: Vec::new(), steps: step.before..step.before, ..shown.pose };
        let next_turns = self.film.next_turns(&pose);
        let moment = Moment { pose, next_turns, text: Vec::new(), area: shown.frame, ..shown };
        Diagram::of(&moment, Projection::Perspective, false)
    }
}

/// The steps of the script that each picture of a line stands for. Pauses go with the move after them.
fn parts(film: &Film, line: &CaptionLine, each: Each) -> Vec<Range<usize>> {
    let steps = film.script().steps();
    let begins_beat = |&step: &usize| steps[step].turn().is_some() && !steps[step].with_previous;
    let mut starts = vec![line.steps.start];
    if each == Each::Move {
        starts.extend(line.steps.clone().filter(begins_beat).skip(1));
    }
    starts.push(line.steps.end);
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}
