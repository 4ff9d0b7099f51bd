// What every shader shares: from view space to the target.

// The viewport's left, top, width and height, in the pixels of the whole picture.
@group(0) @binding(0) var<uniform> viewport: vec4f;
@group(0) @binding(1) var image: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;
@group(0) @binding(3) var shade_map: texture_2d<f32>;

fn clip_from_pixel(pixel: vec2f) -> vec2f {
    return ((pixel - viewport.xy) / viewport.zw * 2.0 - 1.0) * vec2f(1.0, -1.0);
}

// A lens is the pixel at the centre of the view, then the focal length in pixels.
fn pixel_from_view(point: vec3f, lens: vec3f) -> vec2f {
    return lens.xy + vec2f(point.x, -point.y) * lens.z / -point.z;
}

// Things are drawn back to front, so depth is not used.
fn clip_from_view(point: vec3f, lens: vec3f) -> vec4f {
    return vec4f(clip_from_pixel(pixel_from_view(point, lens)), 0.5, 1.0) * -point.z;
}

// The corners of a quad from -1 to 1, in the order of the index buffer.
fn quad_corner(vertex: u32) -> vec2f {
    return vec2f(f32(vertex & 1u), f32((vertex >> 1u) & 1u)) * 2.0 - 1.0;
}

// How much each coordinate changes over one pixel.
fn footprint(coordinates: vec2f) -> vec2f {
    let across = dpdx(coordinates);
    let down = dpdy(coordinates);
    return sqrt(across * across + down * down);
}

// Rounds a gradient to steps too fine to see. All three channels then change at the same pixels,
// and at fewer, which halves the size of a PNG.
fn stepped(value: f32, steps: f32) -> f32 {
    return floor(value * steps + 0.5) / steps;
}

// How much of the key light reaches a texel of the shade map, and how much of the light from all round.
fn light_at(texel: vec2f) -> vec2f {
    return textureSampleLevel(shade_map, bilinear, texel / vec2f(SHADE_WIDTH, SHADE_ROWS), 0.0).xy;
}
