//! How the cases of a built-in set are shown.

use super::{Recipe, Scrambling};
use crate::Result;
use crate::diagram::{self, Diagram, Projection};
use crate::export::PictureFormat;
use crate::method::{SetCase, THREE};
use crate::puzzle::cube::Cube;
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

    /// Its algorithm as a sheet has it: with the last turn of the top that its arrows count on.
    pub(crate) fn written(self) -> String {
        let moves = &self.case.moves;
        let case = State::from(Cube::solved(THREE).after(&inverse(moves.turns())));
        match diagram::simplifying_turn(&case) {
            Some(last) if self.has_arrows() => format!("{moves} [{last}]"),
            _ => moves.to_string(),
        }
    }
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
