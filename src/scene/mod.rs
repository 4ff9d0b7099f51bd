//! A moment, a look and a camera to plain data that can be drawn. Knows nothing of wgpu.

pub(crate) mod aids;
mod blocks;
mod build;
mod data;
mod lens;
mod occluder;
mod pick;
mod slab;

pub(crate) use data::{Batch, Block, Decal, DecalKind, Instances, Scene, StickerImage};
pub(crate) use lens::Lens;
pub(crate) use pick::{Grab, Handle};
pub(crate) use slab::{Slab, normal};
