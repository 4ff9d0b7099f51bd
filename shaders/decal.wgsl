// Flat things around and on the cube: its shadow, hint stickers, labels and captions.

// Mirrors `Decal` in src/scene/data.rs.
struct Decal {
    @location(0) centre: vec4f,
    @location(1) right: vec4f,
    @location(2) up: vec4f,
    @location(3) lens: vec4f,
    @location(4) detail: vec4f,
    @location(5) colour: vec4f,
}

struct Quad {
    @builtin(position) position: vec4f,
    // From -1 to 1, rightwards and upwards.
    @location(0) point: vec2f,
    @location(1) @interpolate(linear) pixel: vec2f,
    @location(2) @interpolate(flat) detail: vec4f,
    // Multiplied by its alpha.
    @location(3) @interpolate(flat) colour: vec4f,
}

@vertex
fn decal_vertex(@builtin(vertex_index) vertex: u32, decal: Decal) -> Quad {
    let point = vec2f(decal.right.w, decal.up.w) + quad_corner(vertex) * decal.centre.w;
    let in_view = decal.centre.xyz + point.x * decal.right.xyz + point.y * decal.up.xyz;
    let colour = vec4f(decal.colour.rgb * decal.colour.a, decal.colour.a);
    return Quad(clip_from_view(in_view, decal.lens), point, pixel_from_view(in_view, decal.lens), decal.detail, colour);
}

@fragment
fn shadow_fragment(quad: Quad) -> @location(0) vec4f {
    // Darkest under the cube's square base, and rounder as it spreads.
    let nearness = saturate(1.0 - length(max(abs(quad.point) - 0.36, vec2f(0.0))) / 0.58);
    // It must be gone before the picture ends, or it would show a straight edge.
    let room = min(quad.pixel - quad.detail.xy, quad.detail.zw - quad.pixel);
    let clear = saturate(min(room.x, room.y) / (0.075 * (quad.detail.w - quad.detail.y)));
    let density = nearness * nearness * (3.0 - 2.0 * nearness) * clear * (2.0 - clear);
    // One step is one level of the default background.
    return vec4f(0.0, 0.0, 0.0, stepped(quad.colour.a * density, 206.0));
}

@fragment
fn sticker_fragment(quad: Quad) -> @location(0) vec4f {
    let from_core = max(abs(quad.point) - 0.68, vec2f(1e-5));
    let reach = length(from_core);
    let width = dot(from_core / reach, footprint(quad.point));
    let highlight = quad.detail;
    let on_rim = saturate((reach - 0.26 + 0.18 * highlight.a) / width + 1.0);
    let rim = mix(0.45 * quad.colour.rgb, highlight.rgb * quad.colour.a, highlight.a);
    return vec4f(mix(0.95 * quad.colour.rgb, rim, on_rim), quad.colour.a) * saturate((0.32 - reach) / width);
}

// Mirrors `GlyphAtlas` in src/flat/atlas.rs: a texel's range, in half cells.
const GLYPH_SPREAD = 0.4;

@fragment
fn glyph_fragment(quad: Quad) -> @location(0) vec4f {
    let in_cell = clamp(quad.point * vec2f(0.5, -0.5) + 0.5, vec2f(0.01), vec2f(0.99));
    let field = textureSampleLevel(image, bilinear, vec2f(in_cell.x, (quad.detail.x + in_cell.y) / quad.detail.y), 0.0).r;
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
