//! The goals of the methods' stages, which the solvers reach and the analysis looks for.

use std::sync::LazyLock;

use super::pieces::{BOTTOM_CORNERS, CROSS, LAST_EDGES, LEFT_BLOCK, MIDDLE_EDGES, RIGHT_BLOCK, TOP_CORNERS, TOP_EDGES};
use super::{Goal, Search};

pub(crate) static BOTTOM_CROSS: LazyLock<Goal> = LazyLock::new(|| Goal::solved(&[CROSS]));
pub(crate) static CROSS_SEARCH: LazyLock<Search> =
    LazyLock::new(|| Search::new("R L F D U B", &BOTTOM_CROSS, &[CROSS]));
pub(crate) static FIRST_LAYER: LazyLock<Goal> = LazyLock::new(|| Goal::solved(&[CROSS, BOTTOM_CORNERS]));
pub(crate) static TWO_LAYERS: LazyLock<Goal> = LazyLock::new(|| Goal::solved(&[CROSS, BOTTOM_CORNERS, MIDDLE_EDGES]));
pub(crate) static TOP_ORIENTED: LazyLock<Goal> =
    LazyLock::new(|| TWO_LAYERS.clone().and_oriented(&[TOP_EDGES, TOP_CORNERS]));
pub(crate) static THREE_LAYERS: LazyLock<Goal> =
    LazyLock::new(|| Goal::solved(&[CROSS, BOTTOM_CORNERS, MIDDLE_EDGES, TOP_EDGES, TOP_CORNERS]));

/// ZZ begins with both of these.
pub(crate) static LINE: LazyLock<Goal> = LazyLock::new(|| Goal::solved(&["DF DB"]));
pub(crate) static GOOD_EDGES: LazyLock<Goal> =
    LazyLock::new(|| Goal::default().and_good(&[CROSS, MIDDLE_EDGES, TOP_EDGES]));

pub(crate) static FIRST_BLOCK: LazyLock<Goal> = LazyLock::new(|| Goal::solved(&[LEFT_BLOCK]));
pub(crate) static BOTH_BLOCKS: LazyLock<Goal> = LazyLock::new(|| Goal::solved(&[LEFT_BLOCK, RIGHT_BLOCK]));
pub(crate) static BLOCKS_AND_CORNERS: LazyLock<Goal> =
    LazyLock::new(|| Goal::solved(&[LEFT_BLOCK, RIGHT_BLOCK, TOP_CORNERS]));
/// Roux's last six edges: all oriented, then those at the sides solved, then the rest.
pub(crate) static LAST_SIX: LazyLock<[Goal; 3]> = LazyLock::new(|| {
    [
        BOTH_BLOCKS.clone().and_oriented(&[LAST_EDGES, "U"]),
        Goal::solved(&[LEFT_BLOCK, RIGHT_BLOCK, TOP_CORNERS, "UL UR"]).and_oriented(&["UF UB DF DB", "U"]),
        Goal::solved(&[LEFT_BLOCK, RIGHT_BLOCK, TOP_CORNERS, LAST_EDGES, "U"]).and_oriented(&["U"]),
    ]
});
