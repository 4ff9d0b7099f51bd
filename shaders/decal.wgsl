// Flat rectangles: the floor's shadow, a cube's hint stickers, labels, and captions.

// Mirrors `Decal` in src/render/instances.rs.
struct Decal {
    @location(0) centre: vec3f,
    @location(1) right: vec3f,
    @location(2) up: vec3f,
    @location(3) lens: vec3f,
    @location(4) part_centre: vec2f,
    @location(5) part_radius: f32,
    @location(6) cell: f32,
    @location(7) colour: vec4f,
    @location(8) highlight: vec4f,
}

struct Quad {
    @builtin(position) position: vec4f,
    // From -1 to 1, rightwards and upwards.
    @location(0) point: vec2f,
    // Multiplied by the depth, since not every platform can interpolate without perspective.
    @location(1) pixel: vec2f,
    // Multiplied by its alpha.
    @location(2) @interpolate(flat) colour: vec4f,
    @location(3) @interpolate(flat) highlight: vec4f,
    @location(4) @interpolate(flat) cell: f32,
}

@vertex
fn decal_vertex(@builtin(vertex_index) vertex: u32, decal: Decal) -> Quad {
    let point = decal.part_centre + quad_corner(vertex) * decal.part_radius;
    let in_view = decal.centre + point.x * decal.right + point.y * decal.up;
    let pixel = pixel_from_view(in_view, decal.lens) * -in_view.z;
    let colour = vec4f(decal.colour.rgb * decal.colour.a, decal.colour.a);
    return Quad(clip_from_view(in_view, decal.lens), point, pixel, colour, decal.highlight, decal.cell);
}

@fragment
fn shadow_fragment(quad: Quad) -> @location(0) vec4f {
    // Darkest under the cube's square base, and rounder as it spreads.
    let nearness = saturate(1.0 - length(max(abs(quad.point) - SHADOW_CORE, vec2f(0.0))) / SHADOW_FADE);
    return shadow(nearness, quad.colour.a, quad.pixel * quad.position.w);
}

@fragment
fn round_shadow_fragment(quad: Quad) -> @location(0) vec4f {
    let nearness = saturate((1.0 - length(quad.point)) / SHADOW_FADE);
    return shadow(nearness, quad.colour.a, quad.pixel * quad.position.w);
}

@fragment
fn floor_fragment(quad: Quad) -> @location(0) vec4f {
    let dark = 1.0 - light_at((0.5 + 0.5 * quad.point) * (SHADE_WIDTH - 1.0) + vec2f(0.5, quad.cell + 0.5));
    let fade = fade_at_frame(quad.pixel * quad.position.w, 0.2);
    let density = dot(dark, vec2f(0.68, 0.7)) * fade * sqrt(fade);
    return vec4f(0.0, 0.0, 0.0, quad.colour.a * density);
}

// Within 0.9 of its cell, a square of 0.68, grown by 0.32, whose rim begins at 0.26 or, when it is
// highlighted, sooner. Under a dozen pixels, rims and gaps would shimmer, so it fills its cell.
@fragment
fn hint_fragment(quad: Quad) -> @location(0) vec4f {
    let point = quad.point / 0.9;
    let blur = footprint(point);
    let from_core = max(abs(point) - 0.68, vec2f(1e-5));
    let reach = length(from_core);
    let width = dot(from_core / reach, blur);
    let on_rim = saturate((reach - 0.26 + 0.18 * quad.highlight.a) / width + 1.0);
    let rounded = hint_sticker(quad.colour, quad.highlight, on_rim) * saturate((0.32 - reach) / width);
    let plain = hint_sticker(quad.colour, quad.highlight, quad.highlight.a);
    return mix(rounded, plain, saturate(8.0 * min(blur.x, blur.y) - 1.1));
}

// The atlas is a column of square cells, each a distance field.
@fragment
fn glyph_fragment(quad: Quad) -> @location(0) vec4f {
    let texels = textureDimensions(image);
    let in_cell = clamp(quad.point * vec2f(0.5, -0.5) + 0.5, vec2f(0.01), vec2f(0.99));
    let in_atlas = vec2f(in_cell.x, (quad.cell + in_cell.y) / f32(texels.y / texels.x));
    let field = textureSampleLevel(image, bilinear, in_atlas, 0.0).r;
    let blur = footprint(quad.point);
    let width = min(0.5 * (blur.x + blur.y), GLYPH_SPREAD);
    return quad.colour * saturate((field - 0.5) * GLYPH_SPREAD / width + 0.5);
}

struct Overlay {
    @builtin(position) position: vec4f,
    @location(0) point: vec2f,
}

// Fills the viewport with `image`.
@vertex
fn overlay_vertex(@builtin(vertex_index) vertex: u32) -> Overlay {
    let corner = quad_corner(vertex);
    return Overlay(vec4f(corner, 0.5, 1.0), corner * vec2f(0.5, -0.5) + 0.5);
}

@fragment
fn overlay_fragment(overlay: Overlay) -> @location(0) vec4f {
    let texel = textureLoad(image, vec2u(overlay.point * vec2f(textureDimensions(image))), 0);
    return vec4f(texel.rgb * texel.a, texel.a);
}
