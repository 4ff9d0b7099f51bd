//! A moment, a look and a camera to plain data that can be drawn. Knows nothing of wgpu.

pub(crate) mod aids;
mod blocks;
mod captions;
mod cover;
mod data;
mod film;
mod layout;
mod lens;
#[cfg(feature = "window")]
mod pick;
mod shot;
mod slab;
mod text;

pub(crate) use data::{Batch, Block, Decal, DecalKind, Instances, Scene, StickerImage};
pub use film::Film;
pub(crate) use lens::Lens;
#[cfg(feature = "window")]
pub(crate) use pick::{Grab, Handle};
pub(crate) use shot::Shot;
pub(crate) use slab::{Slab, normal};
