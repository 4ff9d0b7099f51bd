//! How the cases of a built-in set are shown.

use super::{Recipe, Scrambling};
use crate::Result;
use crate::diagram::{self, Diagram, Projection};
use crate::export::PictureFormat;
use crate::method::{HeldCube, Moves, SetCase, Spot, THREE};
use crate::puzzle::cube::{Cube, CubeTurn, Face};
use crate::puzzle::{State, inverse};

impl SetCase {
    /// A pair is seen from the front, and a last layer from above.
    pub(crate) fn projection(self) -> Projection {
        if self.stage.mask == "F2L" { Projection::Perspective } else { Projection::Top }
    }

    /// Whether it is about where all pieces of the last layer go.
    pub(crate) fn has_arrows(self) -> bool {
        self.stage.mask == "PLL"
    }

    /// Its picture, so many pixels square, on a clear ground.
    pub(crate) fn picture(self, pixels: u32) -> Result<Diagram> {
        let mut recipe = Recipe::default().with("alg", &self.written())?.with("size", &pixels.to_string())?;
        recipe.suggest_look_of(self)?;
        let film = recipe.resolve(Scrambling::Later)?.film(PictureFormat::Svg.default_look())?;
        Diagram::of(&film.moment(film.subject_time()), self.projection(), self.has_arrows())
    }

    /// How it is known, where its group does not say so already.
    pub(crate) fn hint(self) -> Option<String> {
        let looks = self.case.looks;
        let words = match self.stage.mask {
            "OLL" if looks.starts_with("a cross") => looks.split_once(", ")?.1,
            "PLL" | "CPLL" | "EOLL" => looks,
            _ => return None,
        };
        Some(words[..1].to_uppercase() + &words[1..])
    }

    /// Its algorithm as a sheet has it: with the last turn of the top that its arrows count on, or
    /// the first one that leaves its pair in sight.
    pub(crate) fn written(self) -> String {
        let moves = &self.case.moves;
        if self.stage.mask == "F2L" {
            let is_in_sight = |top: &Moves| has_pair_in_sight(&[top.turns(), moves.turns()].concat());
            let top = Moves::of_top().into_iter().find(is_in_sight).unwrap_or_default();
            return format!("{top} {moves}").trim().to_owned();
        }
        let case = State::from(Cube::solved(THREE).after(&inverse(moves.turns())));
        match diagram::simplifying_turn(&case) {
            Some(last) if self.has_arrows() => format!("{moves} [{last}]"),
            _ => moves.to_string(),
        }
    }
}

/// Whether their case has the corner over its slot, or if that is in the slot, the edge beside its centre.
fn has_pair_in_sight(turns: &[CubeTurn]) -> bool {
    let case = HeldCube::SOLVED.after(&inverse(turns));
    let place = |home: &str| case.find(Spot::named(home));
    if place("DFR").is_in(Face::U) {
        return place("DFR").is_on_piece_of(Spot::named("UFR"));
    }
    !place("FR").is_in(Face::U) || place("FR").face() == Face::F || place("RF").face() == Face::R
}

impl Recipe {
    /// Shows a case as cubers are used to, in all that has not been set otherwise.
    pub(crate) fn suggest_look_of(&mut self, case: SetCase) -> Result<()> {
        self.play.case = true;
        self.suggest("mask", case.stage.mask)?;
        if !self.has("colors") && !self.has("front") {
            self.suggest("top", "yellow")?;
        }
        Ok(())
    }
}
