//! Which steps a sheet has, and what each shows.

use std::ops::Range;

use crate::diagram::{Diagram, Projection};
use crate::error::invalid;
use crate::film::{Film, Moment, Segment};
use crate::play::{CaptionLine, Script};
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
    pub segment: &'a Segment,
    /// The picture is of the puzzle before this step of the script.
    before: usize,
    /// Its camera, mask and arrows are those of this time, when a line's cues have had their effect.
    time: Time,
}

impl<'a> StepSheet<'a> {
    pub(crate) fn new(film: &'a Film, each: Each) -> Result<Self> {
        let (mut sheet, mut title) = (Self { film, steps: Vec::new() }, film.look().title.as_str());
        for segment in film.segments() {
            sheet.add_scene(segment, each, &mut title)?;
        }
        if sheet.steps.is_empty() {
            return Err(invalid!("there are no steps to draw: give moves, or a puzzle and a method that solves it"));
        }
        Ok(sheet)
    }

    /// `title` is the last one that the sheet has shown.
    fn add_scene(&mut self, segment: &'a Segment, each: Each, title: &mut &'a str) -> Result<()> {
        let (script, timeline, first) = (segment.script(), segment.timeline(), self.steps.len());
        for (line, &line_start) in script.lines().iter().zip(timeline.line_starts()) {
            for (index, part) in parts(script, line, each).into_iter().enumerate() {
                let (start, end) = timeline.beat(part.start);
                let time = match script.steps()[part.start].turn() {
                    None => end.just_before().max(line_start),
                    Some(_) if index == 0 => start.just_before().max(line_start),
                    Some(_) => start,
                };
                let heading = if segment.title_at(time) == *title { "" } else { segment.title_at(time) };
                *title = segment.title_at(time);
                let words = if index == 0 { &*line.comment } else { "" };
                let moves = if each == Each::Line { segment.written(part.clone()) } else { script.spelt(part.clone()) };
                if !(words.is_empty() && moves.is_empty()) {
                    self.steps.push(SheetStep { heading, words, moves, segment, before: part.start, time });
                }
                if self.steps.len() > limits::SHEET_STEPS {
                    return Err(invalid!("a sheet holds at most {} steps", limits::SHEET_STEPS));
                }
            }
        }
        if self.steps[first..].last().is_some_and(|last| !last.moves.is_empty()) {
            let words = if script.end().is_solved() { "Solved" } else { "The result" };
            let (before, time) = (script.steps().len(), timeline.length());
            self.steps.push(SheetStep { heading: "", words, moves: String::new(), segment, before, time });
        }
        Ok(())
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
        self.steps[0].segment.setup.as_ref().map(|(heading, moves)| format!("{heading}: {moves}"))
    }

    pub(super) fn picture(&self, step: &SheetStep<'_>) -> Result<Diagram> {
        let shown = step.segment.settled_moment(step.time).bare();
        let pose = Pose { twists: Vec::new(), steps: step.before..step.before, ..shown.pose };
        let next_turns = step.segment.next_turns(&pose);
        let moment = Moment { pose, next_turns, ..shown };
        Diagram::of(&moment, Projection::Perspective, false)
    }
}

/// The steps of the script that each picture of a line stands for. Pauses go with the move after them.
fn parts(script: &Script, line: &CaptionLine, each: Each) -> Vec<Range<usize>> {
    let steps = script.steps();
    let begins_beat = |&step: &usize| steps[step].turn().is_some() && !steps[step].with_previous;
    let mut starts = vec![line.steps.start];
    if each == Each::Move {
        starts.extend(line.steps.clone().filter(begins_beat).skip(1));
    }
    starts.push(line.steps.end);
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}
