//! Writes a lesson down line by line, while it turns its own cube.

use super::words;
use crate::method::{Goal, HeldCube, Moves, Spot};
use crate::puzzle::cube::{CubeSize, CubeTurn, Face, Rotation};
use crate::solve::{Direction, Instruction, Part, Solution, Stage};
use crate::{Error, Result};

// Viewpoints, as `@camera` takes them.
pub(super) const FRONT: &str = "30,28";
pub(super) const FRONT_LEFT: &str = "30,-28";
pub(super) const ABOVE: &str = "50,25";
pub(super) const BELOW: &str = "-35,28";

#[derive(Clone)]
pub(super) struct Teacher {
    pub cube: HeldCube,
    size: CubeSize,
    /// The colours of a fresh cube's faces.
    names: [&'static str; 6],
    stages: Vec<Stage>,
    /// Lines that go before the next stage that has anything to do.
    introduction: Vec<Instruction>,
    /// Those of the stage under way.
    lines: Vec<Instruction>,
    title: String,
    mask: &'static str,
    /// The pieces to watch, by their homes on a fresh cube, so that rotations do not change them.
    watched: Vec<Spot>,
    points_home: bool,
    /// Where moves are seen from. It is always in front, so that the learner's hold is the picture's.
    pub camera: &'static str,
}

impl Teacher {
    pub(super) fn new(cube: HeldCube, size: CubeSize, names: [&'static str; 6]) -> Self {
        Self {
            cube,
            size,
            names,
            stages: Vec::new(),
            introduction: Vec::new(),
            lines: Vec::new(),
            title: String::new(),
            mask: "none",
            watched: Vec::new(),
            points_home: false,
            camera: FRONT,
        }
    }

    /// The name of the colour that belongs on `face`.
    pub(super) fn colour(&self, face: Face) -> &'static str {
        self.names[self.cube.colour_for(face) as usize]
    }

    /// Such as "the white-green-red corner", for the piece that belongs at `home`.
    pub(super) fn piece(&self, home: &str) -> String {
        let colours: Vec<_> = Spot::named(home).faces().into_iter().map(|face| self.colour(face)).collect();
        format!("the {} {}", colours.join("-"), if colours.len() == 3 { "corner" } else { "edge" })
    }

    /// Where the first sticker of that piece is.
    pub(super) fn find(&self, home: &str) -> Spot {
        self.cube.find(Spot::named(home))
    }

    pub(super) fn has_solved(&self, home: &str) -> bool {
        self.cube.has_solved(Spot::named(home))
    }

    /// The rotations that put a colour at the bottom, the shortest first.
    pub(super) fn ways_to_put_down(&self, colour: Face) -> Vec<Moves> {
        let now = self.cube.hold().face(colour);
        Rotation::all().filter(|rotation| rotation.face(now) == Face::D).map(Moves::of_rotation).collect()
    }

    /// The same teacher after `moves`, with nothing written. It knows the colours as they will then be.
    pub(super) fn after(&self, moves: &Moves) -> Self {
        Self::new(self.cube.after(moves.turns()), self.size, self.names)
    }

    /// The shortest turn of the top after which `is_right` holds, if there is one.
    pub(super) fn top_turn_until(&self, is_right: impl Fn(&HeldCube) -> bool) -> Option<Moves> {
        Moves::of_top().into_iter().find(|turn| is_right(&self.cube.after(turn.turns())))
    }

    /// Frames the pieces with these homes from the next line on. An arrow may point the first to its home.
    pub(super) fn watch(&mut self, homes: &[&str], points_home: bool) {
        let on_fresh_cube = self.cube.hold().inverse();
        self.watched = homes.iter().map(|home| Spot::named(home).rotated(on_fresh_cube)).collect();
        self.points_home = points_home;
    }

    /// The present name of the piece that will be called `home` after `rotation`.
    pub(super) fn name_before(&self, rotation: &Moves, home: &str) -> String {
        let back = self.cube.after(rotation.turns()).hold().inverse().then(self.cube.hold());
        Spot::named(home).rotated(back).to_string()
    }

    pub(super) fn is_watching(&self) -> bool {
        !self.watched.is_empty()
    }

    /// A line without moves.
    pub(super) fn say(&mut self, camera: &'static str, words: impl Into<String>) {
        self.write(camera, &Moves::default(), words.into());
    }

    /// Says where a piece is, from a side that shows all its colours. `more` follows that.
    pub(super) fn point_out(&mut self, home: &str, more: &str) {
        let place = self.find(home);
        let behind = if place.is_in(Face::B) { ", seen here from behind" } else { "" };
        let words = format!("Find {}. It is {}{behind}.{more}", self.piece(home), words::place(place));
        self.say(camera_for(place), words);
    }

    /// A line with moves, unless there are none.
    pub(super) fn turn(&mut self, moves: &Moves, words: impl Into<String>) {
        if !moves.is_empty() {
            self.write(self.camera, moves, words.into());
        }
    }

    fn write(&mut self, camera: &'static str, moves: &Moves, words: String) {
        let hold = self.cube.hold();
        let direction = Direction {
            moves: moves.to_string(),
            title: self.title.clone(),
            hold: Moves::of_rotation(hold).to_string(),
            mask: self.mask,
            tracked: self.watched.iter().map(|home| home.rotated(hold).to_string()).collect(),
            points_home: self.points_home,
            camera,
        };
        let parts = vec![Part::new(None, moves.turns().iter().map(|&turn| self.on_own_size(turn)))];
        self.lines.push(Instruction { parts, comment: words, highlights: Vec::new(), direction: Some(direction) });
        self.cube = self.cube.after(moves.turns());
    }

    /// A 2x2 is taught with outer turns and rotations alone.
    fn on_own_size(&self, turn: CubeTurn) -> CubeTurn {
        let layer = |of_three: usize| of_three * self.size.last() / 2;
        let layers = layer(*turn.layers().start())..=layer(*turn.layers().end());
        CubeTurn::along(self.size, turn.axis(), layers, turn.quarters())
    }

    /// How many moves the stage under way has, rotations aside.
    pub(super) fn moves_made(&self) -> usize {
        self.lines.iter().flat_map(Instruction::turns).filter(|turn| !turn.is_whole()).count()
    }

    /// What has been written so far is the introduction.
    pub(super) fn end_introduction(&mut self) {
        self.introduction = std::mem::take(&mut self.lines);
    }

    pub(super) fn begin_stage(&mut self, title: String, mask: &'static str) {
        (self.title, self.mask, self.camera) = (title, mask, FRONT);
        self.watch(&[], false);
    }

    /// Checks the stage against its goal. One that had nothing to do is only mentioned.
    pub(super) fn end_stage(&mut self, name: &'static str, case: Option<&'static str>, goal: &Goal) -> Result<()> {
        if !goal.is_met(&self.cube) {
            return Err(Error::Environment(format!("a bug in cubereel: its stage `{name}` does not reach its goal")));
        }
        let has_moves = self.moves_made() > 0;
        let lines = std::mem::take(&mut self.lines);
        if has_moves {
            let instructions = [std::mem::take(&mut self.introduction), lines].concat();
            self.stages.push(Stage { name, case, memo: String::new(), instructions });
        } else {
            // The learner would wonder where it has gone.
            self.watch(&[], false);
            self.say(FRONT, "On this cube, this stage is done already.");
            self.introduction.append(&mut self.lines);
        }
        Ok(())
    }

    pub(super) fn into_solution(mut self) -> Solution {
        self.begin_stage("Solved".into(), "none");
        self.say(FRONT, "That is all: every side has one colour.");
        if let Some(last) = self.stages.last_mut() {
            last.instructions.extend(self.introduction.into_iter().chain(self.lines));
        }
        Solution { stages: self.stages }
    }
}

/// A viewpoint that shows every sticker of the piece at `place`.
fn camera_for(place: Spot) -> &'static str {
    let [above, below] = match (place.is_in(Face::B), place.is_in(Face::L)) {
        (false, false) => [FRONT, BELOW],
        (false, true) => [FRONT_LEFT, "-35,-28"],
        (true, false) => ["30,145", "-35,145"],
        (true, true) => ["30,-145", "-35,-145"],
    };
    if place.is_in(Face::D) { below } else { above }
}
