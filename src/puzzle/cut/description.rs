//! All that must be said of a plane-cut puzzle. Face planes lie at distance 1 from its centre.

use crate::puzzle::{AxisId, Profile, UnitVector};

#[derive(Debug)]
pub(crate) struct Description {
    pub profile: Profile,
    pub axes: &'static [UnitVector],
    /// Where planes cross each axis, in rising order.
    pub cuts: &'static [f32],
    /// How many steps make a full circle.
    pub order: i32,
    /// Further axes, about which only the whole puzzle turns, each with its own order.
    pub rotation_axes: &'static [(UnitVector, i32)],
    /// Whether a hand turns the layer between two cuts, and not only the outer ones.
    pub is_middle_turned: bool,
    /// The name of each kind of piece, and which pieces it is.
    pub kinds: &'static [(&'static str, Pieces)],
    pub net: &'static [NetPart],
    pub sticker_order: StickerOrder,
    pub top_view: TopView,
    /// Those of scrambles by random moves, with spaces between.
    pub moves: &'static str,
    pub solver: Solver,
}

impl Description {
    pub(crate) fn order_of(&self, axis: AxisId) -> i32 {
        axis.index().checked_sub(self.axes.len()).map_or(self.order, |index| self.rotation_axes[index].1)
    }
}

#[derive(Debug)]
pub(crate) enum Pieces {
    /// Those with so many stickers, each named by its faces.
    WithStickers(usize),
    /// Those that the axes pass through in this layer, with a name for each axis.
    OnAxes { layer: u8, names: &'static [&'static str] },
}

/// Faces have spaces between their names.
#[derive(Debug)]
pub(crate) enum NetPart {
    /// Faces as they are seen from a latitude and a longitude, moved right by so many radii of the puzzle.
    Seen { faces: &'static str, from: [f32; 2], right: f32 },
    /// Faces that swing out from one that is placed already.
    Unfolded { faces: &'static str, from: &'static str },
}

/// That of a face's stickers in a state, as the face lies in the net.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum StickerOrder {
    RowByRow,
    /// Any centre, then round from the highest corner, or the left of two.
    Clockwise,
}

/// The view from above that algorithm sheets have.
#[derive(Debug)]
pub(crate) struct TopView {
    /// How much larger a level is drawn, by its depth: 0 is the top, and 1 the centre.
    pub spread: fn(f32) -> f32,
    /// It shows only the top layer.
    pub is_one_layer: bool,
}

#[derive(Debug)]
pub(crate) enum Solver {
    /// It lists all states, which suits a few million.
    Table(TableRules),
    Megaminx,
    Fto,
}

#[derive(Debug)]
pub(crate) struct TableRules {
    /// The moves of solutions and scrambles.
    pub moves: &'static str,
    /// The kinds of piece that they arrange. The first must show how the puzzle is held.
    pub kinds: [&'static str; 2],
    /// Moves of one piece alone, which come last.
    pub tips: &'static str,
    /// A scramble has exactly so many moves before its tips, so that its length gives nothing away.
    pub scramble_length: usize,
    /// No scramble can be solved in fewer moves, tips counted.
    pub least_distance: usize,
}
