//! Cubes, as rounded boxes. It is the fast path: a cubie is one instance, and a big cube's slab too.

mod blocks;
mod draw;
mod occluder;
mod slab;

pub(super) use blocks::sticker_image;
pub(super) use draw::draw;
pub(crate) use draw::{hint_offset, shadow};
pub(crate) use slab::{Slab, normal};
