//! A scene's instances as the shaders take them. Each struct mirrors the one of its name in `shaders/`.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec2, Vec3};
use wgpu::{VertexAttribute, VertexBufferLayout, vertex_attr_array};

use crate::pixels::Colour;
use crate::scene::{self, Batch, Instances};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Block {
    /// The rows of the matrix from the block's centre to view space.
    view_from_block: [[f32; 4]; 3],
    lens: PackedLens,
    centre: Vec3,
    half_size: Vec3,
    slab: [Vec3; 2],
    half_cube: f32,
    pixel_size: f32,
    stickers: [[u8; 4]; 3],
    body: [u8; 4],
    highlight: [u8; 4],
    /// Bit `i` is set where axis `i` is mirrored.
    mirrored: u32,
    axis: f32,
    shade_row: f32,
    openness: f32,
}

const BLOCK: [VertexAttribute; 15] = vertex_attr_array![
    0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x3, 4 => Float32x3, 5 => Float32x3, 6 => Float32x3,
    7 => Float32x3, 8 => Float32, 9 => Float32, 10 => Uint32x3, 11 => Uint32, 12 => Uint32, 13 => Uint32,
    14 => Float32x3,
];

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Kite {
    corner: Vec3,
    side_middles: [Vec3; 2],
    middle: Vec3,
    lens: PackedLens,
    /// Zero for none, as are the bends.
    joint: Vec3,
    bends: [f32; 2],
    openness: [f32; 2],
    corner_radius: f32,
    outline_radius: f32,
    border: f32,
    flat: f32,
    /// Each holds one coordinate of all four sides: x and y of where they start, then of where they end.
    outline: [[f32; 4]; 4],
    colour_body_highlight: [[u8; 4]; 3],
    beyond: [[u8; 4]; 2],
    shade: [Vec2; 4],
}

const KITE: [VertexAttribute; 16] = vertex_attr_array![
    0 => Float32x3, 1 => Float32x3, 2 => Float32x3, 3 => Float32x3, 4 => Float32x3, 5 => Float32x3, 6 => Float32x4,
    7 => Float32x4, 8 => Float32x4, 9 => Float32x4, 10 => Float32x4, 11 => Float32x4, 12 => Uint32x3, 13 => Uint32x2,
    14 => Float32x4, 15 => Float32x4,
];

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Decal {
    centre: Vec3,
    right: Vec3,
    up: Vec3,
    lens: PackedLens,
    part_centre: Vec2,
    part_radius: f32,
    cell: f32,
    colour: [f32; 4],
    highlight: [f32; 4],
}

const DECAL: [VertexAttribute; 9] = vertex_attr_array![
    0 => Float32x3, 1 => Float32x3, 2 => Float32x3, 3 => Float32x3, 4 => Float32x2, 5 => Float32, 6 => Float32,
    7 => Float32x4, 8 => Float32x4,
];

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct PackedLens {
    centre: Vec2,
    focal_length: f32,
}

pub(super) const BLOCK_LAYOUT: VertexBufferLayout<'_> = layout(size_of::<Block>(), &BLOCK);
pub(super) const KITE_LAYOUT: VertexBufferLayout<'_> = layout(size_of::<Kite>(), &KITE);
pub(super) const DECAL_LAYOUT: VertexBufferLayout<'_> = layout(size_of::<Decal>(), &DECAL);

const fn layout(bytes: usize, attributes: &[VertexAttribute]) -> VertexBufferLayout<'_> {
    let last = attributes[attributes.len() - 1];
    assert!(last.offset + last.format.size() == bytes as u64, "the attributes must cover the struct");
    VertexBufferLayout { array_stride: bytes as u64, step_mode: wgpu::VertexStepMode::Instance, attributes }
}

/// Appends the bytes of a batch's instances, and returns how many instances they are.
pub(super) fn pack(batch: &Batch, bytes: &mut Vec<u8>) -> u32 {
    fn append<T: Pod>(bytes: &mut Vec<u8>, instances: impl ExactSizeIterator<Item = T>) -> u32 {
        let count = instances.len();
        instances.for_each(|instance| bytes.extend_from_slice(bytemuck::bytes_of(&instance)));
        count as u32
    }
    let lens = PackedLens { centre: batch.lens.centre, focal_length: batch.lens.focal_length };
    match &batch.instances {
        Instances::Blocks(_, blocks) => {
            append(bytes, blocks.iter().map(|one| block(one, lens, batch.lens.pixel_size())))
        }
        Instances::Kites(_, kites) => append(bytes, kites.iter().map(|one| kite(one, lens))),
        Instances::Decals(_, decals) => append(bytes, decals.iter().map(|one| decal(one, lens))),
    }
}

fn block(block: &scene::Block, lens: PackedLens, pixel_size: f32) -> Block {
    let rows = Mat4::from(block.view_from_block).transpose();
    Block {
        view_from_block: [rows.x_axis, rows.y_axis, rows.z_axis].map(Into::into),
        lens,
        centre: block.centre,
        half_size: block.half_size,
        slab: block.slab,
        half_cube: block.half_cube,
        pixel_size,
        stickers: block.stickers.map(Colour::rgba),
        body: block.body.rgba(),
        highlight: block.highlight.rgba(),
        mirrored: block.is_mirrored.bitmask(),
        axis: block.axis as f32,
        shade_row: block.shade_row as f32,
        openness: block.openness,
    }
}

fn kite(kite: &scene::Kite, lens: PackedLens) -> Kite {
    Kite {
        corner: kite.corner,
        side_middles: kite.sides.map(|side| side.middle),
        middle: kite.middle,
        lens,
        joint: kite.joint.unwrap_or_default(),
        bends: kite.sides.map(|side| side.bend.unwrap_or_default()),
        openness: kite.sides.map(|side| side.openness),
        border: kite.border,
        flat: kite.flat,
        shade: kite.shade,
        corner_radius: kite.corner_radius,
        outline_radius: kite.outline_radius,
        outline: [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(end, axis)| kite.outline.map(|side| side[end][axis])),
        colour_body_highlight: [kite.colour, kite.body, kite.highlight].map(Colour::rgba),
        beyond: kite.sides.map(|side| side.beyond.rgba()),
    }
}

fn decal(decal: &scene::Decal, lens: PackedLens) -> Decal {
    let scene::Decal { centre, right, up, part_centre, part_radius, colour, highlight, cell } = *decal;
    let (colour, highlight) = (colour.fractions(), highlight.fractions());
    Decal { centre, right, up, lens, part_centre, part_radius, cell: cell as f32, colour, highlight }
}
