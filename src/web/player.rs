//! One `<cube-reel>`: the window's player, with the actions that a page has for it.

use std::time::Duration;

use glam::Vec2;
use wasm_bindgen::prelude::*;

use super::canvas::Frame;
use super::failure::Outcome;
use super::request::{Made, Request};
use super::status::Status;
use crate::error::invalid;
use crate::pixels::FrameSize;
use crate::play::Ending;
use crate::player::{
    self, Demo, Framing, History, HistoryEntry, Host, KeyLayout, KeyPress, Playback, PlayerAction, PointerAction, Work,
};
use crate::puzzle::cube::Lowercase;
use crate::puzzle::{State, Turn};
use crate::scramble::{ScrambleKind, draw_seed};
use crate::timeline::Time;
use crate::{Cancel, Result, limits};

#[wasm_bindgen]
pub struct Player {
    player: player::Player,
    warnings: Vec<String>,
    drawn_seed: Option<u64>,
    /// The picture has the shape of its recording, and not that of its place.
    keeps_shape: bool,
    /// That of the last picture. Places in it are given as fractions of this.
    size: FrameSize,
}

#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new(request: Request) -> Outcome<Self> {
        let Made { film, warnings, drawn_seed, has_size } = request.make()?;
        let demo = Demo { scramble: ScrambleKind::Usual, seed: None, ending: Ending::Reverse };
        let player = player::Player::new(film, demo, draw_seed()).hosted_by(Host::Page);
        Ok(Self { player, warnings, drawn_seed, keeps_shape: has_size, size: FrameSize::PICTURE })
    }

    pub fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }

    #[wasm_bindgen(js_name = drawnSeed)]
    pub fn drawn_seed(&self) -> Option<String> {
        self.drawn_seed.map(|seed| seed.to_string())
    }

    /// Its width over its height, where a setting gives that.
    pub fn aspect(&self) -> Option<f32> {
        let size = self.player.look().size;
        self.keeps_shape.then(|| size.width as f32 / size.height as f32)
    }

    /// The actions that take no value.
    pub fn command(&mut self, name: &str) -> Outcome<()> {
        let is_playing = self.player.playback().is_some_and(Playback::is_playing);
        let has_moves = self.player.playback().is_some_and(Playback::has_motion)
            || self.player.editor().has_motion(self.player.puzzle());
        self.act(match name {
            "play" if is_playing || !has_moves => return Ok(()),
            "play" => PlayerAction::PlayOrPause,
            "pause" => PlayerAction::Pause,
            "forward" => PlayerAction::StepForward,
            "back" => PlayerAction::StepBack,
            "loop" => PlayerAction::SetLooping(true),
            "once" => PlayerAction::SetLooping(false),
            "release" => PlayerAction::Pointer(PointerAction::Release),
            "reset-view" => PlayerAction::Pointer(PointerAction::ResetView),
            "undo" => PlayerAction::Undo,
            "redo" => PlayerAction::Redo,
            "scramble" => PlayerAction::Scramble,
            "reset" => PlayerAction::Reset(self.player.puzzle()),
            "solve" => PlayerAction::Solve(Ending::Solve(Default::default())),
            _ => return Err(invalid!("a player cannot {name}").into()),
        });
        Ok(())
    }

    pub fn seek(&mut self, seconds: f64) {
        self.act(PlayerAction::ShowEditor);
        self.act(PlayerAction::Seek(Time::from_seconds(seconds.min(limits::SECONDS.pow(2) as f64))));
    }

    #[wasm_bindgen(js_name = seekStep)]
    pub fn seek_step(&mut self, steps: usize) {
        self.act(PlayerAction::ShowEditor);
        self.act(PlayerAction::SeekSteps(steps));
    }

    pub fn press(&mut self, x: f32, y: f32, may_turn: bool) {
        self.act(PlayerAction::Pointer(PointerAction::Press { pixel: self.pixel(x, y), may_turn, trackball: false }));
    }

    pub fn drag(&mut self, x: f32, y: f32) {
        self.act(PlayerAction::Pointer(PointerAction::MoveTo(self.pixel(x, y))));
    }

    pub fn key(&mut self, letter: char, shift: bool) {
        self.act(PlayerAction::Key(KeyPress { layout: KeyLayout::Letters, letter, place: letter, shift }));
    }

    /// Makes these moves as if by hand.
    pub fn turn(&mut self, moves: &str) -> Outcome<()> {
        let puzzle = self.player.shown_puzzle();
        for turn in Turn::all_of(&puzzle.parse_alg(moves)?, puzzle, Lowercase::Wide)? {
            self.act(PlayerAction::Turn(turn));
        }
        Ok(())
    }

    /// Takes back up what a status gave as turned by hand.
    pub fn restore(&mut self, state: &str, setup: &str, moves: &str) -> Outcome<()> {
        let history = self.history_of(state, setup, moves)?;
        self.act(PlayerAction::Restore(Box::new(Work { history, step: None, ..self.player.work() })));
        Ok(())
    }

    /// With `skips_motion`, a step or a turn by hand is complete at once.
    pub fn advance(&mut self, seconds: f64, skips_motion: bool) {
        let is_skipped = skips_motion && !self.player.playback().is_some_and(Playback::is_playing);
        let seconds = if is_skipped { limits::SECONDS as f64 } else { seconds.min(limits::SECONDS as f64) };
        self.player.advance(Duration::try_from_secs_f64(seconds).unwrap_or_default());
    }

    /// The largest picture that fits so many pixels, and has no side longer than `most`.
    pub fn frame(&mut self, width: f32, height: f32, most: u32) -> Outcome<Frame> {
        let room = Vec2::new(width, height).max(Vec2::ONE);
        let shape = self.aspect().map_or(room, |aspect| Vec2::new(aspect, 1.0));
        let fitted = (shape * (room.min(Vec2::splat(most as f32)) / shape).min_element()).round().max(Vec2::ONE);
        self.size = FrameSize::new(fitted.x as u32, fitted.y as u32)?;
        let framing =
            if self.keeps_shape { Framing::like(self.player.look(), self.size) } else { Framing::filling(self.size) };
        Ok(Frame(self.player.moment(framing)?.scene()))
    }

    pub fn status(&mut self) -> Status {
        Status::of(&mut self.player)
    }
}

impl Player {
    /// This is a worker already, so a job is done on the spot.
    fn act(&mut self, action: PlayerAction) {
        self.player.act(action);
        if let Some(job) = self.player.take_job() {
            let id = job.id;
            self.player.finish(id, job.run(&Cancel::default()));
        }
    }

    fn pixel(&self, x: f32, y: f32) -> Vec2 {
        Vec2::new(x * self.size.width as f32, y * self.size.height as f32)
    }

    fn history_of(&self, state: &str, setup: &str, moves: &str) -> Result<History> {
        let start = if state.is_empty() { State::solved(self.player.puzzle()) } else { state.parse()? };
        let mut history = History::new(&start);
        let read = |history: &History, text: &str| -> Result<Vec<Turn>> {
            Ok(history.state().turns_of(&start.puzzle().parse_alg(text)?, Lowercase::Wide)?)
        };
        let scramble = read(&history, setup)?;
        if !scramble.is_empty() {
            history.push(HistoryEntry::Scramble(scramble));
        }
        for turn in read(&history, moves)? {
            history.push(HistoryEntry::Turn(turn));
        }
        Ok(history)
    }
}
