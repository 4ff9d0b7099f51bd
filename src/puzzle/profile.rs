//! What is said of each puzzle that is no cube, however it turns. x points right, y up and z to the front.

use glam::Vec3;

use super::Piece;
use crate::notation::Dialect;

#[derive(Debug)]
pub(crate) struct Profile {
    /// In commands, and in Twizzle's links.
    pub name: &'static str,
    /// In a heading or a menu.
    pub title: &'static str,
    /// What cubers call it for short.
    pub nickname: &'static str,
    /// The WCA's id.
    pub event: &'static str,
    /// How its moves are read unless a notation is chosen.
    pub dialect: Dialect,
    /// In the order in which a state is printed, in the scrambling hold.
    pub faces: &'static [FaceDescription],
    /// How to hold it for a scramble, in words.
    pub hold: &'static str,
    pub masks: &'static [StageMask],
    /// A mask, a rotation and some tracked pieces, to show how they are written.
    pub examples: [&'static str; 3],
    /// The latitude and longitude that show it best.
    pub camera: [f32; 2],
    /// The width and height of its net on a sheet of scrambles, where a 3x3's are 480 and 360.
    pub net_size: [u32; 2],
    pub keys: Keys,
}

#[derive(Debug)]
pub(crate) struct FaceDescription {
    pub name: &'static str,
    pub normal: UnitVector,
    /// As people call it.
    pub colour: &'static str,
}

impl FaceDescription {
    pub(super) const fn new(name: &'static str, normal: UnitVector, colour: &'static str) -> Self {
        Self { name, normal, colour }
    }
}

/// A unit vector by its height, and its azimuth in degrees: 0 is the front and 90 the right.
#[derive(Clone, Copy, Debug)]
pub(crate) struct UnitVector(pub f32, pub f32);

impl UnitVector {
    pub(crate) fn vector(self) -> Vec3 {
        let Self(height, azimuth) = self;
        let (sine, cosine) = azimuth.to_radians().sin_cos();
        let level = (1.0 - height * height).sqrt();
        Vec3::new(level * sine, height, level * cosine)
    }
}

/// A sticker that neither rule takes is grey.
#[derive(Debug)]
pub(crate) struct StageMask {
    pub name: &'static str,
    /// What the stage is about.
    pub full: fn(MaskedSticker<'_>) -> bool,
    /// What is solved by then.
    pub dim: fn(MaskedSticker<'_>) -> bool,
}

impl StageMask {
    pub(super) const fn new(name: &'static str, full: fn(MaskedSticker<'_>) -> bool) -> Self {
        Self { name, full, dim: |_| false }
    }

    pub(super) const fn after(self, dim: fn(MaskedSticker<'_>) -> bool) -> Self {
        Self { dim, ..self }
    }

    /// All else is solved by then.
    pub(super) const fn last(self) -> Self {
        self.after(|_| true)
    }
}

/// A sticker of the solved puzzle, as a mask's rules see it.
#[derive(Clone, Copy)]
pub(crate) struct MaskedSticker<'a> {
    pub piece: &'a Piece,
    pub face: &'a str,
}

/// Lists have spaces between their names.
impl MaskedSticker<'_> {
    pub(super) fn is(self, kind: &str) -> bool {
        self.piece.kind == kind
    }

    /// Whether its piece is one of these.
    pub(super) fn among(self, pieces: &str) -> bool {
        pieces.split(' ').any(|name| name == self.piece.name)
    }

    /// Whether it lies on one of these faces.
    pub(super) fn on(self, faces: &str) -> bool {
        faces.split(' ').any(|name| name == self.face)
    }

    /// Whether any sticker of its piece does.
    pub(super) fn touches(self, faces: &str) -> bool {
        faces.split(' ').any(|name| self.piece.faces.contains(&name))
    }
}

/// In `letters` and `cstimer`, each key has a colon and its move after it, and then a space.
#[derive(Debug)]
pub(crate) struct Keys {
    /// Two letters are pressed one after the other.
    pub letters: &'static str,
    /// What is shown after the first of two.
    pub prompts: &'static [(char, &'static str)],
    /// The same keys, as Help lists them.
    pub help: &'static [(&'static str, &'static str)],
    pub cstimer: &'static str,
}
