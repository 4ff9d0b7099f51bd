// Cubies. The mesh is the three faces of a box that can be seen at once; rounded edges, grooves,
// stickers and the outline are worked out for each pixel, which also smooths them. On a software
// adapter that costs a fraction of multisampling. Colours are lit and blended as they are encoded.

// The plastic has the colours, and there are no stickers.
override STICKERLESS: bool;
// Without lighting, colours are exact.
override LIT: bool;
// A block is a whole slab, and its colours come from the sticker image.
override WHOLE_SLABS: bool;

// Lengths are in cubies.
const EDGE_RADIUS = 0.062;
const BEVEL = 0.058;
const GROOVE = 0.011;
const STICKER_BORDER = 0.074;
const HIGHLIGHT_BORDER = 0.15;
// Pieces are rounder where they face the middle of the cube, as a speedcube's are.
const TIGHT_CORNER = 0.17;
const WIDE_CORNER = 0.29;

// Shades that a smoothed edge passes through: as many as eight samples a pixel would give.
const EDGE_STEPS = 8.0;

// Directions in view space: the lights stay with the camera, so no face is ever left dark.
const KEY_LIGHT = vec3f(-0.362, 0.724, 0.587);
const RIM_LIGHT = vec3f(0.80, 0.25, 0.545);

// Mirrors `Block` in src/scene/data.rs.
struct Block {
    @location(0) row_x: vec4f,
    @location(1) row_y: vec4f,
    @location(2) row_z: vec4f,
    @location(3) lens: vec4f,
    @location(4) centre: vec4f,
    @location(5) half_size: vec4f,
    @location(6) slab_low: vec4f,
    @location(7) slab_high: vec4f,
    @location(8) colours: vec4u,
    @location(9) highlight_and_mirrored: vec4u,
}

// A face's own axes are x and y along it and z out of it, from the cube's centre.
struct Face {
    @builtin(position) position: vec4f,
    // The point, then the size of a pixel there, then the face's own shade.
    @location(0) point: vec4f,
    @location(1) @interpolate(flat) slab_centre_and_height: vec4f,
    // The box that the slab is EDGE_RADIUS around, then half the cube.
    @location(2) @interpolate(flat) core_and_half_cube: vec4f,
    @location(3) @interpolate(flat) eye_and_wide_corner: vec4f,
    @location(4) @interpolate(flat) key_light: vec3f,
    @location(5) @interpolate(flat) key_glint: vec3f,
    @location(6) @interpolate(flat) rim_glint: vec3f,
    @location(7) @interpolate(flat) sticker_and_border: vec4f,
    // The plastic, then 0 for a face inside the cube.
    @location(8) @interpolate(flat) plastic_and_outside: vec4f,
    // The plastic of the faces that are met at +x and +y, then whether they show.
    @location(9) @interpolate(flat) beyond_x: vec4f,
    @location(10) @interpolate(flat) beyond_y: vec4f,
    // The signs that undo the mirroring, then the first row of this face in the sticker image.
    @location(11) @interpolate(flat) image_place: vec3f,
}

// Reorders a block's coordinates so that `axis` comes last.
fn onto_face(v: vec3f, axis: u32) -> vec3f {
    return select(select(v, v.zxy, axis == 1u), v.yzx, axis == 0u);
}

fn plastic_of(sticker: vec4f, body: vec3f, highlight: vec4f) -> vec3f {
    let bare = select(body, sticker.rgb, STICKERLESS && !WHOLE_SLABS && sticker.a > 0.5);
    return mix(bare, highlight.rgb, highlight.a * select(0.55, 1.0, sticker.a > 0.5));
}

@vertex
fn block_vertex(@builtin(vertex_index) vertex: u32, block: Block) -> Face {
    let axis = vertex >> 2u;
    // These rows are also the view's axes as the face sees them.
    let view_from_face = mat3x3f(
        onto_face(block.row_x.xyz, axis), onto_face(block.row_y.xyz, axis), onto_face(block.row_z.xyz, axis));
    let offset = vec3f(block.row_x.w, block.row_y.w, block.row_z.w);
    let centre = onto_face(block.centre.xyz, axis);
    let half_size = onto_face(block.half_size.xyz, axis);
    let eye = centre - view_from_face * offset;

    // Slabs grow by most of a pixel, since their outline is smoothed inwards and must leave no seam.
    let growth = 0.75 * block.half_size.w;
    let slab_low = onto_face(block.slab_low.xyz, axis) - growth;
    let slab_high = onto_face(block.slab_high.xyz, axis) + growth;
    let at_low = centre - half_size < slab_low + growth + 0.5;
    let at_high = centre + half_size > slab_high - growth - 0.5;
    let low = select(centre - half_size, slab_low, at_low);
    let high = select(centre + half_size, slab_high, at_high);
    let shows = at_high & (eye > high);

    let point = vec3f(select(low.xy, high.xy, quad_corner(vertex) > vec2f(0.0)), high.z);
    let in_view = (point - centre) * view_from_face + offset;
    let to_eye = normalize(eye - centre);
    let key_light = view_from_face * KEY_LIGHT;
    let half_cube = block.centre.w;
    // Light falls off a little across the cube, as it does from a lamp nearby.
    let falloff = 0.05 * dot(point.xy, key_light.xy) / half_cube;

    let colours = select(select(block.colours.xyz, block.colours.zxy, axis == 1u), block.colours.yzx, axis == 0u);
    let sticker = unpack4x8unorm(colours.z);
    let body = unpack4x8unorm(block.colours.w).rgb;
    let highlight = unpack4x8unorm(block.highlight_and_mirrored.x);
    let bits = (vec3u(block.highlight_and_mirrored.y) >> vec3u(0u, 1u, 2u)) & vec3u(1u);
    let mirrored = onto_face(vec3f(bits), axis);
    let is_corner = all(abs(centre.xy) > vec2f(half_cube - 1.0));
    let border = mix(STICKER_BORDER, HIGHLIGHT_BORDER, select(highlight.a, 1.0, STICKERLESS && !WHOLE_SLABS));

    var face: Face;
    face.position = select(vec4f(2.0, 2.0, 2.0, 1.0), clip_from_view(in_view, block.lens), shows.z);
    face.point = vec4f(point.xy, -in_view.z / block.lens.z, falloff);
    face.slab_centre_and_height = vec4f((slab_low + slab_high) / 2.0, high.z);
    face.core_and_half_cube = vec4f(max((slab_high - slab_low) / 2.0 - edge_radius(block.half_size.w), vec3f(0.0)), half_cube);
    face.eye_and_wide_corner = vec4f(eye, select(WIDE_CORNER, TIGHT_CORNER + 0.03, is_corner));
    face.key_light = key_light;
    face.key_glint = normalize(key_light + to_eye);
    face.rim_glint = normalize(view_from_face * RIM_LIGHT + to_eye);
    face.sticker_and_border = vec4f(sticker.rgb, border);
    face.plastic_and_outside = vec4f(plastic_of(sticker, body, highlight), sticker.a);
    face.beyond_x = vec4f(plastic_of(unpack4x8unorm(colours.x), body, highlight), f32(shows.x));
    face.beyond_y = vec4f(plastic_of(unpack4x8unorm(colours.y), body, highlight), f32(shows.y));
    face.image_place = vec3f(1.0 - 2.0 * mirrored.xy, (f32(2u * axis) + mirrored.z) * 2.0 * half_cube);
    return face;
}

// The outline fades over the last pixel of the rounded edge, so that edge is never less than one.
fn edge_radius(pixel: f32) -> f32 {
    return max(EDGE_RADIUS, 1.5 * pixel);
}

// How far a line misses a box at the origin by, in units of `1 / per_unit`; 0 where it hits, and
// not exact past 1. Seen along the line, the box is a hexagon of three pairs of edges.
fn miss_distance(point: vec3f, direction: vec3f, half_size: vec3f, per_unit: f32) -> f32 {
    let moment = cross(point, direction);
    let squares = direction * direction;
    let scale = inverseSqrt(squares.yzx + squares.zxy + 1e-9);
    let reach = half_size.yzx * abs(direction.zxy) + half_size.zxy * abs(direction.yzx);
    let beyond_edge = (abs(moment) - reach) * scale * per_unit;
    let lean = select(direction, -direction, moment < vec3f(0.0)) * scale;
    // The two edges that the line is farthest beyond meet in the vertex that may be nearer still.
    let least = beyond_edge <= beyond_edge.yzx;
    let without_x = least.x & !least.z;
    let without_y = least.y & !least.x;
    let first = select(vec2f(beyond_edge.x, lean.x), vec2f(beyond_edge.z, lean.z), without_x);
    let second = select(vec2f(beyond_edge.y, lean.y), vec2f(beyond_edge.z, lean.z), without_y);
    let cosine = -first.y * second.y;
    let farther = saturate(max(first.x, second.x));
    let past_vertex = saturate(min(first.x, second.x) - farther * cosine);
    return sqrt(farther * farther + past_vertex * past_vertex / (1.001 - cosine * cosine));
}

// The fraction of a pixel, `distance` from the middle of a line, that the line covers.
fn line_coverage(distance: vec2f, half_thickness: f32, per_width: vec2f) -> vec2f {
    return saturate((half_thickness - distance) * per_width + 0.5) - saturate((-half_thickness - distance) * per_width + 0.5);
}

// The stickers' colours, blended only within a pixel of where two meet.
fn filtered_sticker(face: Face, blur: vec2f) -> vec3f {
    let side = 2.0 * face.core_and_half_cube.w;
    let texel = face.point.xy * face.image_place.xy + face.core_and_half_cube.w;
    let seam = floor(texel + 0.5);
    let sharpened = clamp(seam + clamp((texel - seam) / min(blur, vec2f(1.0)), vec2f(-0.5), vec2f(0.5)), vec2f(0.5), vec2f(side - 0.5));
    return textureSampleLevel(image, bilinear, (sharpened + vec2f(0.0, face.image_place.z)) / vec2f(side, 6.0 * side), 0.0).rgb;
}

fn glint(normal: vec3f, halfway: vec3f) -> f32 {
    let lobe = saturate(dot(normal, halfway) * 7.0 - 6.0);
    return lobe * lobe;
}

// From the middle of the cubie that the point is on, from -0.5 to 0.5.
fn within_cubie(face: Face) -> vec2f {
    let half_cube = face.core_and_half_cube.w;
    return fract(clamp(face.point.xy + half_cube, vec2f(0.0), vec2f(2.0 * half_cube - 1e-3))) - 0.5;
}

// The outline is that of the slab as one rounded box, notched where its cubies meet.
fn outline_coverage(face: Face) -> f32 {
    let point = vec3f(face.point.xy, face.slab_centre_and_height.w);
    let pixel = face.point.z;
    let in_slab = point - face.slab_centre_and_height.xyz;
    // Only the cube's own edges are notched. Where two slabs meet, a notch would be a hole.
    let on_edge = abs(point.yx) > vec2f(face.core_and_half_cube.w - 0.5);
    let between_cubies = on_edge & (abs(in_slab.xy) < face.core_and_half_cube.xy - 0.3);
    let near_joint = select(vec2f(0.0), saturate(1.0 - (0.5 - abs(within_cubie(face))) / EDGE_RADIUS), between_cubies);
    // A notch narrower than a few pixels would show as a speck.
    let notch = near_joint * near_joint * saturate(1.6 - 70.0 * footprint(point.xy));
    let radius = face.slab_centre_and_height.w - face.slab_centre_and_height.z - face.core_and_half_cube.z;
    let miss = miss_distance(in_slab, point - face.eye_and_wide_corner.xyz, face.core_and_half_cube.xyz, 1.0 / radius);
    return stepped(saturate((1.0 - 0.6 * (notch.x + notch.y) - miss) * radius / pixel), EDGE_STEPS);
}

// Passes only the pixels that a block hides completely.
@fragment
fn mark_fragment(face: Face) -> @location(0) vec4f {
    if outline_coverage(face) < 1.0 {
        discard;
    }
    return vec4f(0.0);
}

@fragment
fn block_fragment(face: Face) -> @location(0) vec4f {
    let point = face.point.xy;
    let pixel = face.point.z;
    let half_cube = face.core_and_half_cube.w;
    let outside = face.plastic_and_outside.w;
    let blur = footprint(point);

    // The cubie's top is a rounded square. `depth` is how far within it this point lies.
    let in_cubie = within_cubie(face);
    let to_side = 0.5 - abs(in_cubie);
    let has_neighbour = select(vec2f(0.0), vec2f(1.0), abs(point) < vec2f(half_cube - 0.5));
    let radius = mix(TIGHT_CORNER, face.eye_and_wide_corner.w, has_neighbour.x * has_neighbour.y);
    let from_core = max(radius - to_side, vec2f(1e-5));
    let reach = length(from_core);
    let outward = from_core / reach;
    let depth = radius - reach;
    let width = dot(outward, blur);
    let per_width = 1.0 / width;

    // At the cube's own edges the plastic rolls over; towards a neighbour it drops into a groove.
    let rolls_over = outward * (1.0 - has_neighbour) * outside;
    let open_depth = mix(depth, min(to_side.x + 1.0 - has_neighbour.x, to_side.y + 1.0 - has_neighbour.y), saturate(2.5 * (rolls_over.x + rolls_over.y)));
    let matt = saturate(4.0 * dot(face.plastic_and_outside.rgb, vec3f(0.5)) - 0.8);
    var groove = stepped(saturate((max(GROOVE, 0.5 * width) - open_depth) * per_width + 0.5), select(2.0, EDGE_STEPS, matt > 0.0));
    var on_sticker = stepped(saturate((depth - face.sticker_and_border.w) * per_width + 0.5), EDGE_STEPS);
    var slope = saturate(1.0 - depth / BEVEL);
    var sticker = face.sticker_and_border.rgb;
    var plastic = face.plastic_and_outside.rgb;
    // In pixels; negative on the face.
    let past_crease = (point - face.slab_centre_and_height.xy - face.core_and_half_cube.xy - edge_radius(pixel)) / blur;
    if WHOLE_SLABS {
        // Lines that crowd together would shimmer, so they dissolve into their average: first
        // their round corners, then each direction on its own.
        let border = select(0.75 * STICKER_BORDER, 2.0 * GROOVE, STICKERLESS);
        let lines = mix(vec2f(2.0 * border), line_coverage(to_side, border, 0.7 / blur), saturate(1.9 - 7.0 * blur));
        let rounded = max(line_coverage(vec2f(max(depth, 0.0)), border, vec2f(0.8 * per_width)).x, saturate(0.5 - depth * per_width));
        let clear = mix((1.0 - lines.x) * (1.0 - lines.y), 1.0 - rounded, saturate(2.0 - 16.0 * max(blur.x, blur.y)));
        // Two faces meet without smoothing, so both darken towards the crease.
        let crease = saturate(-past_crease + 0.1);
        on_sticker = stepped(clear * mix(1.0, crease.x, face.beyond_x.w) * mix(1.0, crease.y, face.beyond_y.w), 24.0);
        sticker = filtered_sticker(face, 1.3 * blur);
        groove = 0.0;
        slope *= saturate(1.0 - 20.0 * max(blur.x, blur.y));
    } else if STICKERLESS {
        // Two colours meet at the crease, half and half.
        let past = saturate(past_crease + 0.5);
        plastic = mix(plastic, face.beyond_x.rgb, past.x * face.beyond_x.w);
        plastic = mix(plastic, face.beyond_y.rgb, past.y * face.beyond_y.w);
    }
    on_sticker *= outside;

    var colour = mix(plastic, sticker, on_sticker);
    if LIT {
        let tilt = select(-outward, outward, in_cubie > vec2f(0.0)) * slope * 0.707;
        let normal = vec3f(tilt, 1.0 - 0.293 * slope * slope);
        // Black plastic shows its shape by its gloss alone.
        let facing = mix(face.key_light.z, dot(normal, face.key_light) - 0.7 * slope * slope, matt);
        let shade = 0.85 + 0.15 * facing + stepped(face.point.w, 220.0) * max(floor(on_sticker), matt);
        let gloss = 0.37 * glint(normal, face.key_glint) + 0.21 * glint(normal, face.rim_glint);
        // A glint thinner than a pixel would sparkle.
        let glinting = saturate(3.0 * slope - 0.4) * saturate(1.8 - 30.0 * width);
        colour = mix(colour * shade, vec3f(1.0), stepped(gloss * glinting, 56.0));
        colour = mix(colour, select(0.2 * colour, vec3f(0.03), STICKERLESS), groove);
    }

    let coverage = outline_coverage(face);
    return vec4f(saturate(colour) * coverage, coverage);
}
