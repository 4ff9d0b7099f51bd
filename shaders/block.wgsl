// Cubies. Each instance is one flat face of a box; rounded edges, grooves,
// stickers and the outline are worked out for each pixel, which also smooths them. On a software
// adapter that costs a fraction of multisampling. Lengths are in cubies.

// A block is a whole slab, and its colours come from the sticker image.
override WHOLE_SLABS: bool;
// Its cubies are large enough for their bevels to show.
override BEVELS: bool;
// The mesh is the flat middle of the face.
override MIDDLE: bool;
// The slab's outline may reach it.
override OUTLINE: bool;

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
    @location(14) axis_shade_row_openness: vec3f,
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
    // Three directions that its finish lights it by.
    bearings: mat3x3f,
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
    shade_texel: vec2f,
    openness: f32,
}

// A `Face` on its way between the stages, which have too few slots for a field each.
struct PackedFace {
    @builtin(position) position: vec4f,
    @location(0) point_pixel_falloff: vec4f,
    @location(1) @interpolate(flat) slab_centre_height: vec4f,
    @location(2) @interpolate(flat) slab_core_half_cube: vec4f,
    @location(3) @interpolate(flat) eye_inner_corner: vec4f,
    @location(4) @interpolate(flat) first_bearing: vec3f,
    @location(5) @interpolate(flat) second_bearing: vec3f,
    @location(6) @interpolate(flat) third_bearing: vec3f,
    @location(7) @interpolate(flat) sticker_border: vec4f,
    @location(8) @interpolate(flat) plastic_is_outside: vec4f,
    @location(9) @interpolate(flat) beyond_x: vec4f,
    @location(10) @interpolate(flat) beyond_y: vec4f,
    @location(11) @interpolate(flat) image_signs_row_openness: vec4f,
    @location(12) shade_texel: vec2f,
}

fn pack(face: Face, position: vec4f) -> PackedFace {
    return PackedFace(
        position,
        vec4f(face.point, face.pixel_size, face.falloff),
        vec4f(face.slab_centre, face.height),
        vec4f(face.slab_core, face.half_cube),
        vec4f(face.eye, face.inner_corner),
        face.bearings[0],
        face.bearings[1],
        face.bearings[2],
        vec4f(face.sticker, face.border),
        vec4f(face.plastic, face.is_outside),
        face.beyond_x,
        face.beyond_y,
        vec4f(face.image_signs, face.image_row, face.openness),
        face.shade_texel,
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
    face.bearings = mat3x3f(packed.first_bearing, packed.second_bearing, packed.third_bearing);
    face.sticker = packed.sticker_border.rgb;
    face.border = packed.sticker_border.w;
    face.plastic = packed.plastic_is_outside.rgb;
    face.is_outside = packed.plastic_is_outside.w;
    face.beyond_x = packed.beyond_x;
    face.beyond_y = packed.beyond_y;
    face.image_signs = packed.image_signs_row_openness.xy;
    face.image_row = packed.image_signs_row_openness.z;
    face.openness = packed.image_signs_row_openness.w;
    face.shade_texel = packed.shade_texel;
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
    let along_x = unpack4x8unorm(stickers.x);
    let along_y = unpack4x8unorm(stickers.y);
    let is_coloured = STICKERLESS && !WHOLE_SLABS;
    let is_outside = sticker.a > 0.5;
    (*face).sticker = sticker.rgb;
    (*face).border = mix(STICKER_BORDER, HIGHLIGHT_BORDER, highlight.a);
    (*face).plastic = plastic_colour(sticker, body, highlight, is_coloured);
    (*face).is_outside = f32(is_outside);
    (*face).beyond_x = vec4f(plastic_colour(along_x, body, highlight, is_coloured), f32(shows.x));
    (*face).beyond_y = vec4f(plastic_colour(along_y, body, highlight, is_coloured), f32(shows.y));
    if is_coloured {
        // Inside, a corner has two colours, which take the places of its sticker and its plastic.
        let of_x = inside_colour(select(along_y, along_x, along_x.a > 0.0), body);
        let of_y = inside_colour(select(along_x, along_y, along_y.a > 0.0), body);
        (*face).sticker = select(of_x, sticker.rgb, is_outside);
        (*face).plastic = select(of_y, (*face).plastic, is_outside);
        let own_inside = vec4f(inside_colour(sticker, body), 0.0);
        (*face).beyond_x = select(own_inside, (*face).beyond_x, along_x.a > 0.5);
        (*face).beyond_y = select(own_inside, (*face).beyond_y, along_y.a > 0.5);
    }

    let mirrored = onto_face(vec3f((vec3u(block.mirrored) >> vec3u(0u, 1u, 2u)) & vec3u(1u)), axis);
    (*face).image_signs = 1.0 - 2.0 * mirrored.xy;
    (*face).image_row = (f32(2u * axis) + mirrored.z) * 2.0 * block.half_cube;
}

// How far within its corner of the face a vertex of the flat middle lies. The middle keeps clear of
// the sticker's smoothed edge and of the outline, and overlaps the rim a little, so that no crack shows.
fn middle_inset(face: Face, corner: vec2f, is_on_side_along_x: bool) -> vec2f {
    let to_eye = face.eye - vec3f(corner, face.height);
    let slanted_pixel = face.pixel_size * length(to_eye) / max(to_eye.z, 1e-4);
    let clearance = select(1.3, 3.0, WHOLE_SLABS) * slanted_pixel + select(0.25 * face.pixel_size, 0.0, MIDDLE);
    let has_two_colours = STICKERLESS && !WHOLE_SLABS && face.is_outside == 0.0;
    let inset = select(max(face.border, edge_radius(face.pixel_size)) + clearance, 1e3, has_two_colours);
    let radius = select(TIGHT_CORNER, face.inner_corner, all(abs(corner) < vec2f(face.half_cube - 0.5)));
    let along = max(radius + 0.3 * clearance, inset);
    return select(vec2f(inset, along), vec2f(along, inset), is_on_side_along_x);
}

// A face as it is at one vertex, with the view's axes for its bearings.
struct PlacedFace {
    face: Face,
    position: vec4f,
    // The middle of the block, on the face's axes.
    centre: vec3f,
}

fn place_face(vertex: u32, block: Block) -> PlacedFace {
    let axis = u32(block.axis_shade_row_openness.x);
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

    var face: Face;
    face.height = high.z;
    face.pixel_size = block.pixel_size;
    face.eye = eye;
    face.half_cube = block.half_cube;
    face.slab_centre = (slab_low + slab_high) / 2.0;
    face.slab_core = max((slab_high - slab_low) / 2.0 - edge_radius(block.pixel_size), vec3f(0.0));
    face.inner_corner = select(WIDE_CORNER, INNER_CORNER, all(abs(centre.xy) > vec2f(block.half_cube - 1.0)));
    face.bearings = view_axes;
    face.openness = block.axis_shade_row_openness.z;
    paint(&face, block, axis, shows);

    // The numbers of the vertices are those of src/render/meshes.rs.
    let is_corner = vertex < 4u;
    let side = quad_corner(select(vertex / 2u - 2u, vertex, is_corner));
    let corner = select(low.xy, high.xy, side > vec2f(0.0));
    let inset = min(middle_inset(face, corner, vertex % 2u == 0u), (high.xy - low.xy) / 2.0);
    face.point = select(corner - side * inset, corner, is_corner);
    let in_view = (vec3f(face.point, face.height) - centre) * view_axes + centre_in_view;
    face.pixel_size = -in_view.z / block.lens.z;
    let in_tile = saturate((face.point - slab_low.xy) / (slab_high.xy - slab_low.xy)) * (SHADE_TILE - 1.0);
    face.shade_texel = in_tile + vec2f(0.5, block.axis_shade_row_openness.y + 0.5);
    return PlacedFace(face, clip_from_view(in_view, block.lens), centre);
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
    let near_joint = select(vec2f(0.0), saturate(1.0 - to_side(face) / NOTCH_HALF_WIDTH), between_cubies);
    // A notch narrower than a few pixels would show as a speck.
    let depths = near_joint * near_joint * saturate(1.6 - 70.0 * footprint(face.point));
    return depths.x + depths.y;
}

// The outline is that of the slab as one rounded box.
fn outline_of(face: Face) -> Outline {
    if !OUTLINE {
        return Outline(1.0, 0.0, 1e3);
    }
    let point = vec3f(face.point, face.height);
    let in_slab = point - face.slab_centre;
    let radius = in_slab.z - face.slab_core.z;
    let miss = miss_distance(in_slab, point - face.eye, face.slab_core, 1.0 / radius);
    let outermost = 1.0 - select(0.0, NOTCH_DEPTH * min(notch(face, in_slab.xy), 1.0), BEVELS);
    let pixels_left = (outermost - miss) * radius / face.pixel_size;
    return Outline(stepped(saturate(pixels_left), EDGE_STEPS), min(miss / outermost, 1.0), pixels_left);
}

// The cubie's top is a rounded square. The rim's direction is that in the quarter at +x and +y.
fn cubie_rim(face: Face, blur: vec2f) -> Rim {
    let neighbours = has_neighbour(face);
    let radius = mix(TIGHT_CORNER, face.inner_corner, neighbours.x * neighbours.y);
    let from_core = max(radius - to_side(face), vec2f(1e-5));
    let reach = length(from_core);
    return Rim(radius - reach, from_core / reach, dot(from_core / reach, blur));
}

// How far past the creases with the faces at +x and +y the point is, in pixels; negative on the face.
fn past_creases(face: Face, blur: vec2f) -> vec2f {
    return (face.point - face.slab_centre.xy - face.slab_core.xy - edge_radius(face.pixel_size)) / blur;
}

// Two colours of plastic meet at a crease, half and half.
fn coloured_plastic(face: Face, blur: vec2f) -> vec3f {
    let past_diagonal = saturate((abs(face.point.x) - abs(face.point.y)) / (blur.x + blur.y) + 0.5);
    let own = mix(face.plastic, face.sticker, stepped(past_diagonal, EDGE_STEPS) * (1.0 - face.is_outside));
    let past = saturate(past_creases(face, blur) + 0.5);
    let with_x = mix(own, face.beyond_x.rgb, past.x * face.beyond_x.a);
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
    if MIDDLE {
        return stepped(clear, 24.0);
    }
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
