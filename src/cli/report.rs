//! An analysed solve, as notation with comments and as JSON.

use std::time::Duration;

use serde_json::{Value, json};

use crate::analysis::{FoundStage, SolvingMethod};
use crate::play::{Script, Step};
use crate::timeline::{Narration, Split, Time, Timeline, Timing};
use crate::value;

pub(super) struct Report {
    method: Option<(SolvingMethod, &'static str)>,
    /// The colour at the bottom.
    colour: Option<&'static str>,
    is_solved: bool,
    whole: Split,
    stages: Vec<StageReport>,
}

struct StageReport {
    found: FoundStage,
    moves: String,
    split: Split,
    /// Moves that would have done it too, and how many they are.
    shorter: Option<(String, usize)>,
}

impl Report {
    /// `colours` are those of a fresh cube's faces.
    pub(super) fn new(script: Script, time: Option<Duration>, colours: [&'static str; 6], shows_shorter: bool) -> Self {
        let timeline = Timeline::new(script, &Timing { time, ..Timing::default() }, &Narration::default());
        let (script, mut stages) = (timeline.script(), Vec::new());
        let analysis = script.analysis();
        for (found, line) in analysis.iter().flat_map(|analysis| &analysis.stages).zip(script.lines()) {
            let split = timeline.split(line.steps.clone());
            let before: Vec<_> = script.steps()[..line.steps.start].iter().filter_map(Step::turn).collect();
            let usual = if shows_shorter { found.usual_way(&before) } else { None };
            stages.push(StageReport {
                found: found.clone(),
                moves: script.spelt(line.steps.clone()),
                // A share of the whole time is no measurement.
                split: if split.is_estimate { Split { times: None, ..split } } else { split },
                shorter: usual.filter(|&(_, length)| length < split.moves),
            });
        }
        Self {
            method: analysis.and_then(|analysis| analysis.method.zip(analysis.method_title())),
            colour: analysis.and_then(|analysis| analysis.bottom).map(|face| colours[face as usize]),
            is_solved: script.end().is_solved(),
            whole: timeline.whole_split(),
            stages,
        }
    }

    pub(super) fn to_text(&self) -> String {
        let mut lines = Vec::new();
        for StageReport { found, moves, split, shorter } in &self.stages {
            let figures = if split.moves == 0 { String::new() } else { in_words(split) };
            let comment: Vec<&str> =
                [&found.caption, &figures].map(String::as_str).into_iter().filter(|it| !it.is_empty()).collect();
            lines.push(format!("{moves} // {}", comment.join(": ")));
            lines.extend(shorter.iter().map(|(moves, length)| format!("//   in {length}: {moves}")));
        }
        let method = match (self.method, self.colour) {
            (Some((_, title)), Some(colour)) => format!("{title} on {colour}"),
            _ => "Other method".to_owned(),
        };
        let ending = if self.is_solved { "" } else { ", not solved" };
        lines.push(format!("// {method}{ending}: {}", in_words(&self.whole)));
        lines.join("\n")
    }

    /// It begins with the fields of `object`.
    pub(super) fn to_json(&self, mut object: Value) -> Value {
        object["method"] = self.method.map_or("other".to_owned(), |(method, _)| method.to_string()).into();
        object["cross"] = self.colour.into();
        object["solved"] = self.is_solved.into();
        let stage = |StageReport { found, moves, split, shorter }: &StageReport| {
            let FoundStage { name, case, caption, end, .. } = found;
            let mut object = json!({ "name": name, "case": case, "caption": caption, "moves": moves, "end": end });
            if let Some((moves, _)) = shorter {
                object["shorter"] = moves.as_str().into();
            }
            with_figures(object, split)
        };
        object = with_figures(object, &self.whole);
        object["stages"] = self.stages.iter().map(stage).collect();
        object
    }
}

fn in_words(split: &Split) -> String {
    let with_unit = |clock: String| if clock.contains(':') { clock } else { format!("{clock} s") };
    let pauses = split.pauses.filter(|&pauses| pauses > Time::ZERO);
    let figures = [
        Some(split.moves_in_words()),
        split.clock().map(with_unit),
        split.tps().map(|tps| format!("{tps:.2} TPS")),
        pauses.map(|pauses| with_unit(value::clock(pauses.centiseconds())) + " paused"),
    ];
    figures.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn with_figures(mut object: Value, split: &Split) -> Value {
    let rounded = |number: f64| (number * 1000.0).round() / 1000.0;
    object["length"] = split.moves.into();
    object["seconds"] = split.length().map(|length| rounded(length.seconds())).into();
    object["pauses"] = split.pauses.map(|pauses| rounded(pauses.seconds())).into();
    object["tps"] = split.tps().map(rounded).into();
    object
}
