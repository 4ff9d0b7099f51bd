//! Where a player stands, for its controls, its text and the page's scripts.

use std::cmp::Ordering;

use wasm_bindgen::prelude::*;

use crate::film::{count, words};
use crate::player::{Notice, Playback, Player, turns_by_hand};
use crate::puzzle::{State, spell};

/// A long line is shown so many steps at a time.
const STEPS_SHOWN: usize = 48;

/// Times are in seconds. Steps and lines are those of the scene on show.
#[wasm_bindgen(getter_with_clone, inspectable)]
#[derive(Default)]
pub struct Status {
    #[wasm_bindgen(readonly)]
    pub puzzle: String,
    /// Its stickers, before any turn that is under way.
    #[wasm_bindgen(readonly)]
    pub state: String,
    #[wasm_bindgen(readonly, js_name = isSolved)]
    pub is_solved: bool,
    #[wasm_bindgen(readonly, js_name = isMoving)]
    pub is_moving: bool,
    #[wasm_bindgen(readonly, js_name = isPlaying)]
    pub is_playing: bool,
    #[wasm_bindgen(readonly, js_name = canPlay)]
    pub can_play: bool,
    #[wasm_bindgen(readonly)]
    pub time: f64,
    #[wasm_bindgen(readonly)]
    pub duration: f64,
    /// How many steps are complete, of how many.
    #[wasm_bindgen(readonly)]
    pub step: usize,
    #[wasm_bindgen(readonly)]
    pub steps: usize,
    /// Whether a step of the controls takes a whole line.
    #[wasm_bindgen(readonly, js_name = isLesson)]
    pub is_lesson: bool,
    #[wasm_bindgen(readonly)]
    pub line: usize,
    #[wasm_bindgen(readonly)]
    pub lines: usize,
    /// Whether the picture has the comment and the moves already.
    #[wasm_bindgen(readonly, js_name = hasCaptions)]
    pub has_captions: bool,
    #[wasm_bindgen(readonly)]
    pub comment: String,
    /// The line's moves before the current one, that one, and those after it.
    #[wasm_bindgen(readonly)]
    pub moves: Vec<String>,
    /// Such as "2 of 3", within moves that repeat.
    #[wasm_bindgen(readonly)]
    pub round: String,
    /// The moves that were completed since the last status.
    #[wasm_bindgen(readonly)]
    pub completed: String,
    #[wasm_bindgen(readonly)]
    pub notices: Vec<String>,
    /// Where the user has moved it to, if anywhere.
    #[wasm_bindgen(readonly)]
    pub camera: Option<String>,
    /// The start, setup and moves of a puzzle that is in the user's hands; else nothing.
    #[wasm_bindgen(readonly)]
    pub turned: Vec<String>,
    #[wasm_bindgen(readonly, js_name = canUndo)]
    pub can_undo: bool,
    #[wasm_bindgen(readonly, js_name = canRedo)]
    pub can_redo: bool,
}

impl Status {
    pub(super) fn of(player: &mut Player) -> Self {
        let text = |(Notice::News(words) | Notice::Problem(words))| words;
        let (notices, completed) = (player.take_notices().into_iter().map(text).collect(), player.take_completed());
        let (playback, history) = (player.playback(), player.session().history());
        let state: State = playback.map_or_else(|| history.state().clone(), |playback| playback.moment().pose.state);
        let of_any = Self {
            puzzle: state.puzzle().to_string(),
            state: state.to_string(),
            is_solved: state.is_solved(),
            is_moving: player.is_moving(),
            can_play: playback.is_some_and(Playback::has_motion) || player.editor().has_motion(player.puzzle()),
            completed: spell(&completed),
            notices,
            camera: player.pointer().has_moved_view().then(|| player.look_as_seen().camera.to_string()),
            turned: turned(player),
            can_undo: history.can_undo() || playback.is_some_and(|playback| playback.done() > 0),
            can_redo: history.can_redo(),
            ..Self::default()
        };
        match playback {
            Some(playback) => of_any.playing(playback),
            None => of_any,
        }
    }

    fn playing(self, playback: &Playback) -> Self {
        let lines = playback.script().lines();
        Self {
            is_playing: playback.is_playing(),
            time: playback.time().seconds(),
            duration: playback.length().seconds(),
            step: playback.done(),
            steps: playback.steps().len(),
            is_lesson: playback.is_lesson(),
            line: playback.line(),
            lines: lines.len(),
            has_captions: playback.segment().look.captions,
            comment: lines.get(playback.line()).map(|line| line.comment.to_string()).unwrap_or_default(),
            moves: moves_around_current(playback),
            round: round(playback).unwrap_or_default(),
            ..self
        }
    }
}

/// As captions write them.
fn moves_around_current(playback: &Playback) -> Vec<String> {
    let script = playback.script();
    let Some(line) = script.lines().get(playback.line()).map(|line| &line.steps) else { return Vec::new() };
    // Once for the second quarter of a half turn, and once for a later round of a trigger.
    let current = current_step(playback).map(|step| script.written_step(script.written_step(step)));
    let page = current.map_or(line.start, |step| step - step.saturating_sub(line.start) % STEPS_SHOWN);
    let repeat = script.trigger_at(page).filter(|trigger| page >= trigger.first_round().end);
    let start = repeat.map_or(page, |trigger| trigger.steps.end);

    let [mut before, mut marked, mut after] = [const { String::new() }; 3];
    for word in words(script, start..line.end.min(page + STEPS_SHOWN)) {
        let (opening, written, closing) = (word.opening, word.written, word.closing);
        match current.map(|step| word.step.cmp(&step)) {
            Some(Ordering::Less) => before += &format!("{opening}{written}{closing} "),
            Some(Ordering::Equal) => {
                before += opening;
                marked = written.to_string();
                after = closing;
            }
            Some(Ordering::Greater) | None => after += &format!(" {opening}{written}{closing}"),
        }
    }
    vec![before, marked, after]
}

/// None before the first move of the line on show.
fn current_step(playback: &Playback) -> Option<usize> {
    let line = playback.script().lines().get(playback.line())?;
    playback.current().filter(|step| line.steps.contains(step))
}

fn round(playback: &Playback) -> Option<String> {
    let step = current_step(playback)?;
    let trigger = playback.script().trigger_at(step).filter(|trigger| trigger.times > 1)?;
    Some(count(trigger, step))
}

fn turned(player: &Player) -> Vec<String> {
    if player.shows_editor() {
        return Vec::new();
    }
    let turns = turns_by_hand(&player.work().history);
    let start = if turns.start.is_fresh() { String::new() } else { turns.start.to_string() };
    vec![start, turns.setup.to_string(), turns.moves.to_string()]
}
