// The studio finish, for pieces of any shape: their relief, and the soft lamps around them.
// Light adds up in the squares of the encoded colours, which is near enough to linear.

// Edges are smoothed in more steps than can be seen.
const EDGE_STEPS = 64.0;
// In cubies: the radius of a piece's edges, half the gap to the next piece, and a sticker's rolled lip.
const ROUNDING = 0.08;
const GAP = 0.012;
const LIP = 0.014;
// A sticker keeps this much farther in than in the fast finish, clear of the rounding.
const STICKER_MARGIN = 0.012;
// Light and shade alone darken the inside.
const INSIDE_TINT = 1.0;
// How far the normal leans for each cubie from the middle of a piece. Moulded plastic is never quite flat.
const DOME = 0.11;
// Inside: from one of the mechanism's round tracks to the next, and the wall around them.
const TRACK = 0.15;
const WALL = 0.13;

// Directions in view space. The key light also has a distance, in half cubes.
const KEY_DISTANCE = 5.5;
const FILL_LIGHT = vec3f(0.84, 0.05, 0.54);
const TOP_LIGHT = vec3f(-0.25, 0.72, -0.647);
const SIDE_LIGHT = vec3f(0.74, 0.05, -0.67);

// Where a pixel lies on the top of its piece, going by the two sides that are nearest.
struct Top {
    rim: Rim,
    side_normals: mat2x2f,
    to_sides: vec2f,
    // The size of the pixel across each side.
    side_widths: vec2f,
    // Where a side rolls over onto another face, the tangent of half the angle between them; 0 at a gap.
    bends: vec2f,
    // How far a turn has laid each gap open.
    openness: vec2f,
    from_middle: vec2f,
}

struct Paint {
    plastic: vec3f,
    // Its alpha is 0 inside the puzzle.
    sticker: vec4f,
    border: f32,
}

// Where a pixel is in the studio.
struct Spot {
    view_from_face: mat3x3f,
    // In view space, from the puzzle's centre, in half cubes.
    place: vec3f,
    // On the face's axes.
    to_eye: vec3f,
    // From the shade map.
    light: vec2f,
    outline: Outline,
}

// What a pixel shows before it is lit.
struct Relief {
    colour: vec3f,
    // On the face's axes.
    normal: vec3f,
    // How much light gets down to it.
    exposure: f32,
    // 1 on the broad top of a piece, whose colour no reflection may hide.
    flatness: f32,
}

fn ramp(value: f32, low: f32, high: f32) -> f32 {
    let along = saturate((value - low) / (high - low));
    return along * along * (3.0 - 2.0 * along);
}

// How the plastic falls away into the nearest gap.
struct Fall {
    outward: vec2f,
    // From 0 where the rounding begins to 1 where the wall is upright, and on into the gap.
    along: f32,
    // The size of the pixel in that measure.
    width: f32,
}

// Between two gaps a corner is widely rounded. Beside a rolled edge, the gap runs straight on over it.
fn fall_of(top: Top) -> Fall {
    let is_gap = top.bends == vec2f(0.0);
    let depth = select(select(select(1.0, top.to_sides.y, is_gap.y), top.to_sides.x, is_gap.x), top.rim.depth, all(is_gap));
    let outward = select(select(top.side_normals[1], top.side_normals[0], is_gap.x), top.rim.outward, all(is_gap));
    let width = select(select(top.side_widths.y, top.side_widths.x, is_gap.x), top.rim.width, all(is_gap));
    return Fall(outward, max(ROUNDING + GAP - depth, 0.0) / ROUNDING, width / ROUNDING);
}

// Light fades down a piece's rounding. In the gap, only the wall that faces the eye shows any.
fn exposure_in_gap(top: Top, fall: Fall, to_eye: vec3f, open: f32) -> f32 {
    let on_rounding = 1.0 - 0.6 * min(fall.along * fall.along * fall.along, 1.0);
    let in_gap = saturate((fall.along - 1.0) / fall.width + 0.5);
    let down_wall = max(fall.along - 1.0, 0.0) * to_eye.z / max(dot(fall.outward, to_eye.xy), 0.08);
    let wall = 0.25 / (1.0 + 0.9 * down_wall + down_wall * down_wall);
    // Past the middle of the gap lies another piece's darkness, and the two must meet without a step.
    let clear = max(saturate(top.to_sides / top.side_widths - 0.3), max(sign(top.bends), top.openness));
    let closed = mix(on_rounding, wall, in_gap);
    return 0.035 + 0.965 * mix(closed, 1.0, open) * clear.x * clear.y;
}

// Inside a piece is a hollow, with tracks that circle the puzzle's core. Returns the lean of the
// normal, and then the exposure.
fn mechanism(top: Top, spot: Spot, half_cube: f32) -> vec3f {
    let from_core = spot.place * spot.view_from_face * half_cube;
    let radius = length(from_core.xy);
    let sharpness = saturate(1.5 - 45.0 * max(top.side_widths.x, top.side_widths.y));
    let hollow = ramp(top.rim.depth, WALL - 0.025, WALL + 0.025);
    let wave = abs(fract(radius / TRACK) * 4.0 - 2.0) - 1.0;
    let lean = from_core.xy / (radius + 0.01) * wave * abs(wave) * 0.55 * hollow - top.rim.outward * hollow * (1.0 - hollow) * 3.0;
    return vec3f(lean * sharpness, 1.0 - hollow * (0.55 + 0.16 * wave * sharpness));
}

fn relief_of(top: Top, paint: Paint, spot: Spot, half_cube: f32) -> Relief {
    let fall = fall_of(top);
    let facing_sides = max(fall.outward * top.side_normals, vec2f(0.0));
    let open = saturate(1.5 * dot(facing_sides * facing_sides, top.openness));
    // Under a few pixels, a rounding would sparkle.
    let sharpness = saturate(1.7 - 1.4 * fall.width);
    let falling = fall.outward * min(fall.along, 1.0) * mix(0.93, 0.707, open) * sharpness;
    let rolling = top.side_normals * clamp(top.bends - top.to_sides / ROUNDING, vec2f(0.0), top.bends);

    let border = paint.border + STICKER_MARGIN * saturate(2.0 - 100.0 * top.rim.width);
    let on_sticker = sticker_coverage(top.rim, border) * paint.sticker.a;
    let near_lip = saturate(1.0 - (top.rim.depth - border) / max(LIP, 2.0 * top.rim.width));
    let lip = select(near_lip * on_sticker * saturate(1.5 - 60.0 * top.rim.width), 0.0, STICKERLESS);
    // Its own thin shadow parts a white sticker from white plastic.
    let near_edge = saturate(1.0 - abs(border - top.rim.depth) / max(0.007, 1.3 * top.rim.width));
    let under_sticker = select(near_edge * paint.sticker.a, 0.0, STICKERLESS);
    let lip_lean = 0.5 * lip * top.rim.outward;
    let inside = mix(mechanism(top, spot, half_cube), vec3f(0.0, 0.0, 1.0), paint.sticker.a);
    let roundness = saturate(dot(falling, falling) + dot(rolling, rolling));
    let lean = rolling + lip_lean + inside.xy + DOME * top.from_middle * saturate(1.0 - 3.0 * roundness);

    var relief: Relief;
    // The mechanism is not polished, so in black plastic it is grey.
    let plastic = paint.plastic + 0.42 * (1.0 - inside.z) * (1.0 - mattness(paint.plastic));
    relief.colour = mix(plastic, paint.sticker.rgb, on_sticker);
    relief.normal = vec3f(falling, 0.0) + sqrt(1.0 - dot(falling, falling)) * normalize(vec3f(lean, 1.0));
    relief.exposure = exposure_in_gap(top, fall, spot.to_eye, open) * inside.z * (1.0 - 0.5 * under_sticker);
    relief.flatness = saturate(1.0 - 3.0 * roundness - 0.6 * lip) * max(on_sticker, f32(STICKERLESS));
    return relief;
}

// A broad lamp still lights what is turned a little away from it.
fn wrapped(cosine: f32) -> f32 {
    return max(cosine + 0.2, 0.0) / 1.2;
}

// The lamps, as a glossy surface mirrors them.
fn lamps_towards(direction: vec3f, to_key: vec3f, key_share: f32) -> f32 {
    let key = 10.0 * ramp(dot(direction, to_key), 0.78, 0.975) * key_share;
    let above = 2.6 * ramp(dot(direction, TOP_LIGHT), 0.915, 0.995);
    let beside = 1.6 * ramp(dot(direction, SIDE_LIGHT), 0.88, 0.99);
    let fill = 2.6 * ramp(dot(direction, FILL_LIGHT), 0.8, 0.97);
    return key + above + beside + fill + 0.04;
}

fn in_studio(relief: Relief, spot: Spot) -> vec4f {
    let normal = spot.view_from_face * relief.normal;
    let to_eye = spot.view_from_face * spot.to_eye;
    let from_lamp = STUDIO_KEY * KEY_DISTANCE - spot.place;
    let nearness = inverseSqrt(dot(from_lamp, from_lamp));
    let to_key = from_lamp * nearness;
    let all_round = spot.light.y * spot.light.y;
    let key = 0.63 * wrapped(dot(normal, to_key)) * KEY_DISTANCE * nearness * spot.light.x;
    let from_floor = max(-normal.y, 0.0);
    let fill = 0.33 * wrapped(dot(normal, FILL_LIGHT)) + 0.3 + 0.03 * spot.place.y + 0.3 * from_floor * from_floor;
    // Coloured plastic darkens as it turns out of sight, which parts it from the same colour behind it.
    let turned = spot.outline.turned * spot.outline.turned;
    let light = (key + fill * (0.12 + 0.44 * (spot.light.y + all_round))) * relief.exposure * (1.0 - 0.6 * turned * turned);

    // Light that comes back from other pieces, or out of the plastic, keeps a colour pure in the shade.
    let albedo = relief.colour * relief.colour;
    let scattered = albedo * light / (1.0 - 0.5 * albedo * saturate(1.0 - light));

    let facing = saturate(dot(normal, to_eye));
    let glancing = (1.0 - facing) * (1.0 - facing);
    let lamps = lamps_towards(2.0 * facing * normal - to_eye, to_key, spot.light.x);
    // What is turned right away from the eye stands for the far side of a gap, which no lamp reaches.
    let seen = relief.exposure * relief.exposure * ramp(facing, 0.0, 0.3);
    let mirrored = (0.034 + 0.3 * glancing * glancing) * lamps * all_round * seen;
    let reflection = mirrored / (1.0 + mirrored * mix(1.0, 9.0, relief.flatness));
    // Lamps behind the puzzle catch its outline, and most of all at the top.
    let near_outline = max(turned * turned, saturate(1.25 - 0.4 * spot.outline.pixels_left) * turned);
    let rim = 0.28 * near_outline * saturate(0.85 + 0.22 * spot.place.y) * all_round * all_round * relief.exposure;
    // White over blue would look violet, so a sheen takes some of the colour under it.
    let tint = mix(vec3f(1.0), 0.45 + 1.3 * relief.colour, relief.flatness);
    let shine = reflection * tint + rim * (1.0 - mattness(relief.colour));
    return premultiplied(sqrt(scattered * (1.0 - shine) + shine), spot.outline.coverage);
}
