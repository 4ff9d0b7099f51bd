//! Where a player stands, for its controls, its text and the page's scripts.

use wasm_bindgen::prelude::*;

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
        let words = |(Notice::News(words) | Notice::Problem(words))| words;
        let (notices, completed) = (player.take_notices().into_iter().map(words).collect(), player.take_completed());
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
            ..self
        }
    }
}

fn moves_around_current(playback: &Playback) -> Vec<String> {
    let script = playback.script();
    let Some(line) = script.lines().get(playback.line()).map(|line| &line.steps) else { return Vec::new() };
    let Some(mut current) = playback.current().filter(|step| line.contains(step)) else {
        return vec![String::new(), String::new(), script.spelt(line.start..line.end.min(line.start + STEPS_SHOWN))];
    };
    current -= usize::from(script.steps()[current].is_second_quarter);
    let start = current - current.saturating_sub(line.start) % STEPS_SHOWN;
    let end = line.end.min(start + STEPS_SHOWN);
    let next = current + 1 + usize::from(script.steps().get(current + 1).is_some_and(|next| next.is_second_quarter));
    [start..current, current..next, next..end.max(next)].map(|steps| script.spelt(steps)).into()
}

fn turned(player: &Player) -> Vec<String> {
    if player.shows_editor() {
        return Vec::new();
    }
    let turns = turns_by_hand(&player.work().history);
    let start = if turns.start.is_fresh() { String::new() } else { turns.start.to_string() };
    vec![start, turns.setup.to_string(), turns.moves.to_string()]
}
