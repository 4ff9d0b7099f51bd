// The flat middle of a piece's face in the fast finish, which has one colour.

struct Middle {
    @builtin(position) position: vec4f,
    @location(0) falloff: f32,
    // The shade of all of it, and how much of the falloff it shows.
    @location(1) @interpolate(flat) shade_share: vec2f,
    @location(2) @interpolate(flat) colour: vec3f,
}

// The sticker's alpha is 0 inside the puzzle.
fn flat_middle(position: vec4f, falloff: f32, key: vec3f, plastic: vec3f, sticker: vec4f) -> Middle {
    let shade_share = vec2f(BASE_SHADE + KEY_SHADE * key.z, max(sticker.a, mattness(plastic)));
    return Middle(position, falloff, select(vec2f(1.0, 0.0), shade_share, LIT), mix(plastic, sticker.rgb, sticker.a));
}

@fragment
fn middle_fragment(middle: Middle) -> @location(0) vec4f {
    return vec4f(middle.colour * (middle.shade_share.x + falloff_shade(middle.falloff, 0.0, middle.shade_share.y)), 1.0);
}
