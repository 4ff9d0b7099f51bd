//! All that must be said of a plane-cut puzzle. Face planes lie at distance 1 from its centre; x
//! points right, y up and z to the front.

use glam::Vec3;

use crate::notation::Vocabulary;

#[derive(Debug)]
pub(crate) struct Description {
    /// In a heading or a menu. Its name in commands is the vocabulary's.
    pub title: &'static str,
    /// What cubers call it for short.
    pub nickname: &'static str,
    /// The WCA's id.
    pub event: &'static str,
    /// In the order in which a state is printed, in the scrambling hold.
    pub faces: &'static [FaceDescription],
    /// How to hold it for a scramble, in words.
    pub hold: &'static str,
    pub axes: &'static [UnitVector],
    /// Where planes cross each axis, in rising order.
    pub cuts: &'static [f32],
    /// How many steps make a full circle.
    pub order: i32,
    pub vocabulary: Vocabulary,
    /// The name of each kind of piece, and which pieces it is.
    pub kinds: &'static [(&'static str, Pieces)],
    /// Each face but the first, and the face that it unfolds from. The first stands upright.
    pub net: &'static [(&'static str, &'static str)],
    pub masks: &'static [StageMask],
    /// The latitude and longitude that show it best.
    pub camera: [f32; 2],
    /// csTimer's keys, and the move of each.
    pub cstimer_keys: &'static [(&'static str, &'static str)],
    pub solving: Solving,
}

#[derive(Debug)]
pub(crate) struct FaceDescription {
    pub name: &'static str,
    pub normal: UnitVector,
    /// As people call it.
    pub colour: &'static str,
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

#[derive(Debug)]
pub(crate) enum Pieces {
    /// Those with so many stickers, each named by its faces.
    WithStickers(usize),
    /// Those that the axes pass through in this layer, with a name for each axis.
    OnAxes { layer: u8, names: &'static [&'static str] },
}

#[derive(Debug)]
pub(crate) struct StageMask {
    pub name: &'static str,
    /// The names of the pieces that the stage is about, with spaces between.
    pub pieces: &'static str,
    /// The other pieces are solved by then, and so are dimmed rather than greyed.
    pub is_last_stage: bool,
}

/// What the solver and the scrambler need, for a puzzle small enough to list all its states.
#[derive(Debug)]
pub(crate) struct Solving {
    /// The moves of solutions and scrambles.
    pub moves: &'static [&'static str],
    /// The kinds of piece that they arrange. The first must show how the puzzle is held.
    pub kinds: [&'static str; 2],
    /// Moves of one piece alone, which come last.
    pub tips: &'static [&'static str],
    /// A scramble has exactly so many moves before its tips, so that its length gives nothing away.
    pub scramble_length: usize,
    /// No scramble can be solved in fewer moves, tips counted.
    pub least_distance: usize,
}
