// How plastic and stickers look, on every puzzle. Colours are lit and blended as they are encoded.
// Constants that no file here declares are written by src/render/shaders.rs, or belong to a finish.

// The plastic has the colours, and there are no stickers.
override STICKERLESS: bool;
// Without lighting, colours are exact.
override LIT: bool;

// How far from its rim a piece's top begins to slope, in cubies.
const BEVEL = 0.058;
// The sine and 1 - cosine of the 45 degrees that a bevel ends at.
const HALF_RIGHT_ANGLE = vec2f(0.707, 0.293);

// Directions on a face's own axes, of which z points out of it.
struct Lights {
    key: vec3f,
    // Half way between each light and the eye: the normals at which it glints.
    key_glint: vec3f,
    rim_glint: vec3f,
}

// Where a pixel lies on the top of its piece, which is a rounded polygon.
struct Rim {
    // How far within the polygon it is.
    depth: f32,
    // Towards the nearest point of the rim.
    outward: vec2f,
    // The size of the pixel in that direction.
    width: f32,
}

// Where a pixel lies in the outline of its slab.
struct Outline {
    coverage: f32,
    // From 0 where the rounded edge begins to 1 where it turns out of sight, and the pixels that are left until then.
    turned: f32,
    pixels_left: f32,
}

// The columns of `view_axes` are the view's axes as the face sees them.
fn lights_on(view_axes: mat3x3f, to_eye: vec3f) -> Lights {
    let key = view_axes * KEY_LIGHT;
    return Lights(key, normalize(key + to_eye), normalize(view_axes * RIM_LIGHT + to_eye));
}

// A highlight tints the plastic of its piece, and less so where the piece has no sticker.
fn plastic_colour(sticker: vec4f, body: vec3f, highlight: vec4f, is_coloured: bool) -> vec3f {
    let bare = select(body, sticker.rgb, is_coloured && sticker.a > 0.5);
    return mix(bare, highlight.rgb, highlight.a * select(0.55, 1.0, sticker.a > 0.5));
}

// Coloured plastic is so all through, and darker inside. A piece without a sticker has the body's colour.
fn inside_colour(sticker: vec4f, body: vec3f) -> vec3f {
    return select(body, INSIDE_TINT * sticker.rgb, sticker.a > 0.0);
}

// 0 for black plastic, which shows its shape by its gloss alone, and 1 for any that is light.
fn mattness(plastic: vec3f) -> f32 {
    return saturate(4.0 * dot(plastic, vec3f(0.5)) - 0.8);
}

fn sticker_coverage(rim: Rim, border: f32) -> f32 {
    return stepped(saturate((rim.depth - border) * (1.0 / rim.width) + 0.5), EDGE_STEPS);
}

// `distance` is from the middle of the groove, which is never less than a pixel wide. In black
// plastic it hardly shows, so two shades serve.
fn groove_coverage(distance: f32, width: f32, matt: f32) -> f32 {
    let coverage = saturate((max(GROOVE, 0.5 * width) - distance) * (1.0 / width) + 0.5);
    return stepped(coverage, select(2.0, EDGE_STEPS, matt > 0.0));
}

// From 0 on the flat top to 1 at the rim.
fn bevel_slope(rim: Rim) -> f32 {
    return saturate(1.0 - rim.depth / BEVEL);
}

// The bevel is an arc, whose normal leans outwards by `last_angle` at the rim.
fn bevel_normal(outward: vec2f, slope: f32, last_angle: vec2f) -> vec3f {
    return vec3f(outward * slope * last_angle.x, 1.0 - last_angle.y * slope * slope);
}

fn diffuse(normal: vec3f, slope: f32, matt: f32, lights: Lights) -> f32 {
    // Less light reaches the foot of a bevel.
    let facing = mix(lights.key.z, dot(normal, lights.key) - 0.7 * slope * slope, matt);
    return BASE_SHADE + KEY_SHADE * facing;
}

// Light falls off a little across the puzzle, as it does from a lamp nearby. `towards_light` is in
// half cubes.
fn falloff_at(towards_light: f32) -> f32 {
    return 0.05 * towards_light;
}

// It would only band black plastic and the edges of stickers, so they are spared.
fn falloff_shade(falloff: f32, on_sticker: f32, matt: f32) -> f32 {
    return stepped(falloff, 220.0) * max(floor(on_sticker), matt);
}

fn glint(normal: vec3f, halfway: vec3f) -> f32 {
    let lobe = saturate(dot(normal, halfway) * 7.0 - 6.0);
    return lobe * lobe;
}

// Only bevels glint, and only where they are wider than a pixel, or they would sparkle.
fn gloss(normal: vec3f, slope: f32, width: f32, lights: Lights) -> f32 {
    let strength = 0.37 * glint(normal, lights.key_glint) + 0.21 * glint(normal, lights.rim_glint);
    let glinting = saturate(3.0 * slope - 0.4) * saturate(1.8 - 30.0 * width);
    return stepped(strength * glinting, 56.0);
}

fn lit(colour: vec3f, shade: f32, shine: f32, groove: f32) -> vec3f {
    let bright = mix(colour * shade, vec3f(1.0), shine);
    return mix(bright, select(0.2, 0.3, STICKERLESS) * bright, groove);
}

// Coloured plastic darkens along its outline, or it would melt into the same colour behind it.
fn contour(outline: Outline) -> f32 {
    let near = stepped(saturate(2.6 - outline.pixels_left) * outline.turned, EDGE_STEPS);
    return select(1.0, 1.0 - 0.6 * near, STICKERLESS);
}

fn premultiplied(colour: vec3f, coverage: f32) -> vec4f {
    return vec4f(saturate(colour) * coverage, coverage);
}
