// Cubies. The mesh is the three faces of a box that can be seen at once; rounded edges, grooves,
// stickers and the outline are worked out for each pixel, which also smooths them. On a software
// adapter that costs a fraction of multisampling. Lengths are in cubies.

// A block is a whole slab, and its colours come from the sticker image.
override WHOLE_SLABS: bool;

const EDGE_RADIUS = 0.062;
// How much of a whole slab's rim is plain plastic. The outermost pixel of it is the smoothed edge.
const OUTLINE_PIXELS = 1.1;

// Mirrors `Block` in src/render/instances.rs.
struct Block {
    @location(0) row_x: vec4f,
    @location(1) row_y: vec4f,
    @location(2) row_z: vec4f,
    @location(3) lens: vec3f,
    @location(4) centre: vec3f,
    @location(5) half_size: vec3f,
    @location(6) slab_low: vec3f,
    @location(7) slab_high: vec3f,
    @location(8) half_cube: f32,
    @location(9) pixel_size: f32,
    @location(10) stickers: vec3u,
    @location(11) body: u32,
    @location(12) highlight: u32,
    @location(13) mirrored: u32,
}

// One face of a block. Its own axes are x and y along it and z out of it, from the cube's centre.
struct Face {
    point: vec2f,
    height: f32,
    pixel_size: f32,
    falloff: f32,
    eye: vec3f,
    half_cube: f32,
    slab_centre: vec3f,
    // Half the box that the slab is its edge radius around.
    slab_core: vec3f,
    // The radius of the cubie's corners where they face the middle of the face.
    inner_corner: f32,
    lights: Lights,
    sticker: vec3f,
    border: f32,
    plastic: vec3f,
    // 1, or 0 for a face inside the cube.
    is_outside: f32,
    // The plastic of the faces that are met at +x and +y, with an alpha of 1 where they show.
    beyond_x: vec4f,
    beyond_y: vec4f,
    // The signs that undo the mirroring, and the first row of this face in the sticker image.
    image_signs: vec2f,
    image_row: f32,
}

// A `Face` on its way between the stages, which have too few slots for a field each.
struct PackedFace {
    @builtin(position) position: vec4f,
    @location(0) point_pixel_falloff: vec4f,
    @location(1) @interpolate(flat) slab_centre_height: vec4f,
    @location(2) @interpolate(flat) slab_core_half_cube: vec4f,
    @location(3) @interpolate(flat) eye_inner_corner: vec4f,
    @location(4) @interpolate(flat) key: vec3f,
    @location(5) @interpolate(flat) key_glint: vec3f,
    @location(6) @interpolate(flat) rim_glint: vec3f,
    @location(7) @interpolate(flat) sticker_border: vec4f,
    @location(8) @interpolate(flat) plastic_is_outside: vec4f,
    @location(9) @interpolate(flat) beyond_x: vec4f,
    @location(10) @interpolate(flat) beyond_y: vec4f,
    @location(11) @interpolate(flat) image_signs_row: vec3f,
}

fn pack(face: Face, position: vec4f) -> PackedFace {
    return PackedFace(
        position,
        vec4f(face.point, face.pixel_size, face.falloff),
        vec4f(face.slab_centre, face.height),
        vec4f(face.slab_core, face.half_cube),
        vec4f(face.eye, face.inner_corner),
        face.lights.key,
        face.lights.key_glint,
        face.lights.rim_glint,
        vec4f(face.sticker, face.border),
        vec4f(face.plastic, face.is_outside),
        face.beyond_x,
        face.beyond_y,
        vec3f(face.image_signs, face.image_row),
    );
}

fn unpack(packed: PackedFace) -> Face {
    var face: Face;
    face.point = packed.point_pixel_falloff.xy;
    face.pixel_size = packed.point_pixel_falloff.z;
    face.falloff = packed.point_pixel_falloff.w;
    face.slab_centre = packed.slab_centre_height.xyz;
    face.height = packed.slab_centre_height.w;
    face.slab_core = packed.slab_core_half_cube.xyz;
    face.half_cube = packed.slab_core_half_cube.w;
    face.eye = packed.eye_inner_corner.xyz;
    face.inner_corner = packed.eye_inner_corner.w;
    face.lights = Lights(packed.key, packed.key_glint, packed.rim_glint);
    face.sticker = packed.sticker_border.rgb;
    face.border = packed.sticker_border.w;
    face.plastic = packed.plastic_is_outside.rgb;
    face.is_outside = packed.plastic_is_outside.w;
    face.beyond_x = packed.beyond_x;
    face.beyond_y = packed.beyond_y;
    face.image_signs = packed.image_signs_row.xy;
    face.image_row = packed.image_signs_row.z;
    return face;
}

// Reorders a block's coordinates so that `axis` comes last.
fn onto_face(v: vec3f, axis: u32) -> vec3f {
    return select(select(v, v.zxy, axis == 1u), v.yzx, axis == 0u);
}

// The outline fades over the last pixel of the rounded edge, so that edge is never less than one.
fn edge_radius(pixel_size: f32) -> f32 {
    return max(EDGE_RADIUS, 1.5 * pixel_size);
}

// The colours of the face on `axis`. `shows` says which of the block's faces can be seen.
fn paint(face: ptr<function, Face>, block: Block, axis: u32, shows: vec3<bool>) {
    let stickers = select(select(block.stickers, block.stickers.zxy, axis == 1u), block.stickers.yzx, axis == 0u);
    let sticker = unpack4x8unorm(stickers.z);
    let body = unpack4x8unorm(block.body).rgb;
    let highlight = unpack4x8unorm(block.highlight);
    let is_coloured = STICKERLESS && !WHOLE_SLABS;
    (*face).sticker = sticker.rgb;
    (*face).border = sticker_border(highlight, is_coloured);
    (*face).plastic = plastic_colour(sticker, body, highlight, is_coloured);
    (*face).is_outside = sticker.a;
    (*face).beyond_x = vec4f(plastic_colour(unpack4x8unorm(stickers.x), body, highlight, is_coloured), f32(shows.x));
    (*face).beyond_y = vec4f(plastic_colour(unpack4x8unorm(stickers.y), body, highlight, is_coloured), f32(shows.y));

    let mirrored = onto_face(vec3f((vec3u(block.mirrored) >> vec3u(0u, 1u, 2u)) & vec3u(1u)), axis);
    (*face).image_signs = 1.0 - 2.0 * mirrored.xy;
    (*face).image_row = (f32(2u * axis) + mirrored.z) * 2.0 * block.half_cube;
}

@vertex
fn block_vertex(@builtin(vertex_index) vertex: u32, block: Block) -> PackedFace {
    let axis = vertex >> 2u;
    // The rows of the block's matrix are the view's axes as the block sees them.
    let view_axes = mat3x3f(
        onto_face(block.row_x.xyz, axis), onto_face(block.row_y.xyz, axis), onto_face(block.row_z.xyz, axis));
    let centre_in_view = vec3f(block.row_x.w, block.row_y.w, block.row_z.w);
    let centre = onto_face(block.centre, axis);
    let half_size = onto_face(block.half_size, axis);
    let eye = centre - view_axes * centre_in_view;

    // Slabs grow by most of a pixel, since their outline is smoothed inwards and must leave no seam.
    let growth = 0.75 * block.pixel_size;
    let slab_low = onto_face(block.slab_low, axis) - growth;
    let slab_high = onto_face(block.slab_high, axis) + growth;
    let at_low = centre - half_size < slab_low + growth + 0.5;
    let at_high = centre + half_size > slab_high - growth - 0.5;
    let low = select(centre - half_size, slab_low, at_low);
    let high = select(centre + half_size, slab_high, at_high);
    let shows = at_high & (eye > high);
    let point = vec3f(select(low.xy, high.xy, quad_corner(vertex) > vec2f(0.0)), high.z);
    let in_view = (point - centre) * view_axes + centre_in_view;

    var face: Face;
    face.point = point.xy;
    face.height = point.z;
    face.pixel_size = -in_view.z / block.lens.z;
    face.eye = eye;
    face.half_cube = block.half_cube;
    face.slab_centre = (slab_low + slab_high) / 2.0;
    face.slab_core = max((slab_high - slab_low) / 2.0 - edge_radius(block.pixel_size), vec3f(0.0));
    face.inner_corner = select(WIDE_CORNER, INNER_CORNER, all(abs(centre.xy) > vec2f(block.half_cube - 1.0)));
    face.lights = lights_on(view_axes, normalize(eye - centre));
    face.falloff = falloff_at(dot(point.xy, face.lights.key.xy) / block.half_cube);
    paint(&face, block, axis, shows);
    let out_of_sight = vec4f(2.0, 2.0, 2.0, 1.0);
    return pack(face, select(out_of_sight, clip_from_view(in_view, block.lens), shows.z));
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

// From the middle of the cubie that the point is on, from -0.5 to 0.5.
fn within_cubie(face: Face) -> vec2f {
    return fract(clamp(face.point + face.half_cube, vec2f(0.0), vec2f(2.0 * face.half_cube - 1e-3))) - 0.5;
}

// To the nearer side of that cubie, along each axis.
fn to_side(face: Face) -> vec2f {
    return 0.5 - abs(within_cubie(face));
}

// 1 where another cubie lies past that side, and 0 where the cube ends.
fn has_neighbour(face: Face) -> vec2f {
    return select(vec2f(0.0), vec2f(1.0), abs(face.point) < vec2f(face.half_cube - 0.5));
}

// How deep the outline is cut where two cubies meet, from 0 to 1.
fn notch(face: Face, in_slab: vec2f) -> f32 {
    // Only the cube's own edges are notched. Where two slabs meet, a notch would be a hole.
    let on_edge = abs(face.point.yx) > vec2f(face.half_cube - 0.5);
    let between_cubies = on_edge & (abs(in_slab) < face.slab_core.xy - 0.3);
    let near_joint = select(vec2f(0.0), saturate(1.0 - to_side(face) / EDGE_RADIUS), between_cubies);
    // A notch narrower than a few pixels would show as a speck.
    let depths = near_joint * near_joint * saturate(1.6 - 70.0 * footprint(face.point));
    return depths.x + depths.y;
}

// The outline is that of the slab as one rounded box.
fn outline_coverage(face: Face) -> f32 {
    let point = vec3f(face.point, face.height);
    let in_slab = point - face.slab_centre;
    let radius = in_slab.z - face.slab_core.z;
    let miss = miss_distance(in_slab, point - face.eye, face.slab_core, 1.0 / radius);
    return stepped(saturate((1.0 - 0.6 * notch(face, in_slab.xy) - miss) * radius / face.pixel_size), EDGE_STEPS);
}

// The cubie's top is a rounded square. The rim's direction is that in the quarter at +x and +y.
fn cubie_rim(face: Face, blur: vec2f) -> Rim {
    let neighbours = has_neighbour(face);
    let radius = mix(TIGHT_CORNER, face.inner_corner, neighbours.x * neighbours.y);
    let from_core = max(radius - to_side(face), vec2f(1e-5));
    let reach = length(from_core);
    return Rim(radius - reach, from_core / reach, dot(from_core / reach, blur));
}

// Towards a neighbour the plastic drops into a groove, but at the cube's own edges it rolls over.
fn groove_distance(face: Face, rim: Rim) -> f32 {
    let rolls_over = rim.outward * (1.0 - has_neighbour(face)) * face.is_outside;
    let to_groove = to_side(face) + 1.0 - has_neighbour(face);
    return mix(rim.depth, min(to_groove.x, to_groove.y), saturate(2.5 * (rolls_over.x + rolls_over.y)));
}

// How far past the creases with the faces at +x and +y the point is, in pixels; negative on the face.
fn past_creases(face: Face, blur: vec2f) -> vec2f {
    return (face.point - face.slab_centre.xy - face.slab_core.xy - edge_radius(face.pixel_size)) / blur;
}

// Two colours of plastic meet at a crease, half and half.
fn plastic_at_creases(face: Face, blur: vec2f) -> vec3f {
    let past = saturate(past_creases(face, blur) + 0.5);
    let with_x = mix(face.plastic, face.beyond_x.rgb, past.x * face.beyond_x.a);
    return mix(with_x, face.beyond_y.rgb, past.y * face.beyond_y.a);
}

// The fraction of a pixel, `distance` from the middle of a line, that the line covers.
fn line_coverage(distance: vec2f, half_thickness: f32, per_width: vec2f) -> vec2f {
    let past_near_side = saturate((half_thickness - distance) * per_width + 0.5);
    return past_near_side - saturate((-half_thickness - distance) * per_width + 0.5);
}

// Lines that crowd together would shimmer, so they dissolve: first their round corners, then each
// direction on its own. Their true average would turn white to grey, so a fifth of it is left.
fn fine_sticker_coverage(face: Face, rim: Rim, blur: vec2f) -> f32 {
    let border = select(0.75 * STICKER_BORDER, 2.0 * GROOVE, STICKERLESS);
    let per_width = 1.0 / rim.width;
    let lines = mix(vec2f(0.4 * border), line_coverage(to_side(face), border, 0.7 / blur), saturate(1.9 - 7.0 * blur));
    let on_rim = line_coverage(vec2f(max(rim.depth, 0.0)), border, vec2f(0.8 * per_width)).x;
    let rounded = max(on_rim, saturate(0.5 - rim.depth * per_width));
    let clear = mix((1.0 - lines.x) * (1.0 - lines.y), 1.0 - rounded, saturate(2.0 - 16.0 * max(blur.x, blur.y)));
    // Two faces meet without smoothing, so both darken towards the crease.
    let crease = saturate(-past_creases(face, blur) + 0.1);
    // A thin outline keeps a white face apart from a light background.
    let past_far_sides = (face.slab_centre.xy - face.slab_core.xy - edge_radius(face.pixel_size) - face.point) / blur;
    let outline = saturate(-past_creases(face, blur) - OUTLINE_PIXELS);
    let near = mix(outline, crease, vec2f(face.beyond_x.a, face.beyond_y.a));
    let far = saturate(-past_far_sides - OUTLINE_PIXELS);
    return stepped(clear * near.x * near.y * far.x * far.y, 24.0);
}

// The stickers' colours, blended only within a pixel of where two meet.
fn filtered_sticker(face: Face, blur: vec2f) -> vec3f {
    let side = 2.0 * face.half_cube;
    let texel = face.point * face.image_signs + face.half_cube;
    let seam = floor(texel + 0.5);
    let from_seam = clamp((texel - seam) / min(blur, vec2f(1.0)), vec2f(-0.5), vec2f(0.5));
    let sharpened = clamp(seam + from_seam, vec2f(0.5), vec2f(side - 0.5));
    let in_image = (sharpened + vec2f(0.0, face.image_row)) / vec2f(side, 6.0 * side);
    return textureSampleLevel(image, bilinear, in_image, 0.0).rgb;
}

// What a pixel shows before it is lit.
struct Surface {
    colour: vec3f,
    on_sticker: f32,
    groove: f32,
    slope: f32,
}

fn cubie_surface(face: Face, rim: Rim, blur: vec2f) -> Surface {
    let plastic = select(face.plastic, plastic_at_creases(face, blur), STICKERLESS);
    let on_sticker = sticker_coverage(rim, face.border) * face.is_outside;
    let groove = groove_coverage(groove_distance(face, rim), rim.width, mattness(face.plastic));
    return Surface(mix(plastic, face.sticker, on_sticker), on_sticker, groove, bevel_slope(rim));
}

fn slab_surface(face: Face, rim: Rim, blur: vec2f) -> Surface {
    let on_sticker = fine_sticker_coverage(face, rim, blur) * face.is_outside;
    let slope = bevel_slope(rim) * saturate(1.0 - 20.0 * max(blur.x, blur.y));
    return Surface(mix(face.plastic, filtered_sticker(face, 1.3 * blur), on_sticker), on_sticker, 0.0, slope);
}

fn lit_surface(surface: Surface, face: Face, rim: Rim) -> vec3f {
    let outward = select(-rim.outward, rim.outward, within_cubie(face) > vec2f(0.0));
    let normal = bevel_normal(outward, surface.slope, HALF_RIGHT_ANGLE);
    let matt = mattness(face.plastic);
    let shade = diffuse(normal, surface.slope, matt, face.lights) + falloff_shade(face.falloff, surface.on_sticker, matt);
    return lit(surface.colour, shade, gloss(normal, surface.slope, rim.width, face.lights), surface.groove);
}

@fragment
fn plastic_fragment(packed: PackedFace) -> @location(0) vec4f {
    let face = unpack(packed);
    let blur = footprint(face.point);
    let rim = cubie_rim(face, blur);
    var surface: Surface;
    if WHOLE_SLABS {
        surface = slab_surface(face, rim, blur);
    } else {
        surface = cubie_surface(face, rim, blur);
    }
    return premultiplied(select(surface.colour, lit_surface(surface, face, rim), LIT), outline_coverage(face));
}

// Passes only the pixels that a block hides completely.
@fragment
fn mark_fragment(packed: PackedFace) -> @location(0) vec4f {
    if outline_coverage(unpack(packed)) < 1.0 {
        discard;
    }
    return vec4f(0.0);
}
