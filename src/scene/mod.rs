//! A moment to plain data that can be drawn. Knows nothing of wgpu.

pub(crate) mod aids;
mod arrows;
mod batches;
mod build;
pub(crate) mod clock;
mod comparison;
pub(crate) mod cube;
pub(crate) mod cut;
mod data;
mod lens;
pub(crate) mod material;
mod order;
mod pick;
pub(crate) mod shade;
mod shutter;

pub(crate) use data::{
    Batch, Block, BlockKind, Decal, DecalKind, Instances, Kite, KiteKind, KiteSide, Scene, StickerImage, View,
    box_corners,
};
pub(crate) use lens::{EYE_DISTANCE, Lens, half_size};
pub(crate) use pick::{Grab, Handle};
pub(crate) use shade::ShadeMap;
