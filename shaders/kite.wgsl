// Rounded polygons: the pieces of plane-cut puzzles and of the Square-1. A kite is
// the part of a polygon that is nearest to one corner, so only that corner's two sides matter.
//
// A kite's own axes start at the corner: x points out of the polygon along the bisector, y towards
// the first side, and z at the eye. Lengths are in the cubies of a 3x3, and the outline's in pixels.

// Where two pieces meet on an edge of the puzzle, the outline is notched.
const NOTCH_HALF_WIDTH = 0.08;
const HALF_PUZZLE = 1.5;

// Mirrors `Kite` in src/render/instances.rs.
struct Kite {
    @location(0) corner: vec3f,
    @location(1) first_side_middle: vec3f,
    @location(2) second_side_middle: vec3f,
    @location(3) middle: vec3f,
    @location(4) lens: vec3f,
    @location(5) joint: vec3f,
    @location(6) bends_openness: vec4f,
    // The radii are those of the corner and of the outline.
    @location(7) radii_border_flat: vec4f,
    @location(8) outline_from_x: vec4f,
    @location(9) outline_from_y: vec4f,
    @location(10) outline_to_x: vec4f,
    @location(11) outline_to_y: vec4f,
    @location(12) colour_body_highlight: vec3u,
    @location(13) beyond: vec2u,
    // The texels of the shade map at the corner and the first side, then at the middle and the second side.
    @location(14) first_shade: vec4f,
    @location(15) second_shade: vec4f,
}

// What is linear in pixels is multiplied by the depth here and divided by it again for each pixel,
// since not every platform can interpolate without perspective.
struct Facet {
    @builtin(position) position: vec4f,
    @location(0) point_joint_falloff: vec4f,
    // For four sides of the outline: how far outside each the pixel is, and how far from its middle.
    @location(1) across_sides: vec4f,
    @location(2) along_sides: vec4f,
    @location(3) @interpolate(flat) half_lengths: vec4f,
    // The outward normal of the first side; that of the second is its mirror image in x.
    @location(4) @interpolate(flat) side_normal_radii: vec4f,
    // For each side 1 if it rolls over an edge of the puzzle, then the angle that its bevel ends at.
    @location(5) @interpolate(flat) rolls_last_angle: vec4f,
    @location(6) @interpolate(flat) key_notch_depth: vec4f,
    @location(7) @interpolate(flat) key_glint: vec3f,
    @location(8) @interpolate(flat) rim_glint: vec3f,
    @location(9) @interpolate(flat) sticker: vec4f,
    @location(10) @interpolate(flat) plastic_border: vec4f,
    // The plastic round the edge at each side, with an alpha of 1 where it shows.
    @location(11) @interpolate(flat) first_beyond: vec4f,
    @location(12) @interpolate(flat) second_beyond: vec4f,
    @location(13) @interpolate(flat) highlight: vec4f,
    // The last runs from 1 at the middle of the first side to -1 at that of the second.
    @location(14) pixel_side: vec3f,
}

// The kite's own axes in view space, as columns.
fn own_axes(kite: Kite) -> mat3x3f {
    let first = normalize(kite.first_side_middle - kite.corner);
    let second = normalize(kite.second_side_middle - kite.corner);
    let x = -normalize(first + second);
    let y = normalize(first - second);
    return mat3x3f(x, y, faceForward(cross(x, y), kite.corner, cross(x, y)));
}

fn paint(facet: ptr<function, Facet>, kite: Kite) {
    let sticker = unpack4x8unorm(kite.colour_body_highlight.x);
    let body = unpack4x8unorm(kite.colour_body_highlight.y).rgb;
    let highlight = unpack4x8unorm(kite.colour_body_highlight.z);
    let first = unpack4x8unorm(kite.beyond.x);
    let second = unpack4x8unorm(kite.beyond.y);
    (*facet).sticker = sticker;
    (*facet).highlight = highlight;
    (*facet).plastic_border =
        vec4f(plastic_colour(sticker, body, highlight, STICKERLESS), kite.radii_border_flat.z);
    (*facet).first_beyond = vec4f(plastic_colour(first, body, highlight, STICKERLESS), first.a);
    (*facet).second_beyond = vec4f(plastic_colour(second, body, highlight, STICKERLESS), second.a);
    if sticker.a == 0.0 {
        (*facet).first_beyond = vec4f(inside_colour(first, body), 1.0);
        (*facet).second_beyond = vec4f(inside_colour(second, body), 1.0);
    }
}

fn place_in_outline(facet: ptr<function, Facet>, kite: Kite, pixel: vec2f, depth: f32) {
    let run_x = kite.outline_to_x - kite.outline_from_x;
    let run_y = kite.outline_to_y - kite.outline_from_y;
    let lengths = max(sqrt(run_x * run_x + run_y * run_y), vec4f(1e-6));
    let offset_x = pixel.x - (kite.outline_from_x + run_x / 2.0);
    let offset_y = pixel.y - (kite.outline_from_y + run_y / 2.0);
    (*facet).across_sides = (offset_x * run_y - offset_y * run_x) / lengths * depth;
    (*facet).along_sides = (offset_x * run_x + offset_y * run_y) / lengths * depth;
    (*facet).half_lengths = lengths / 2.0;
}

// The one of these that belongs to a vertex.
fn at_vertex(vertex: u32, corner: vec3f, first_side: vec3f, middle: vec3f, second_side: vec3f) -> vec3f {
    let is_far = quad_corner(vertex) > vec2f(0.0);
    return select(select(corner, first_side, is_far.x), select(second_side, middle, is_far.x), is_far.y);
}

// Vertices from 4 on are those of the flat middle, a smaller kite: see src/render/meshes.rs.
fn vertex_in_view(vertex: u32, kite: Kite) -> vec3f {
    let outer = at_vertex(vertex % 4u, kite.corner, kite.first_side_middle, kite.middle, kite.second_side_middle);
    return select(outer, mix(kite.middle, outer, kite.radii_border_flat.w), vertex >= 4u);
}

fn place_facet(vertex: u32, kite: Kite) -> Facet {
    let in_view = vertex_in_view(vertex, kite);
    let pixel = pixel_from_view(in_view, kite.lens);
    let bends = kite.bends_openness.xy;
    let axes = own_axes(kite);
    let point = ((in_view - kite.corner) * axes).xy;
    let first_side = normalize((kite.first_side_middle - kite.corner) * axes).xy;
    let lights = lights_on(transpose(axes), -normalize(kite.middle) * axes);
    // The puzzle's centre is straight ahead, so depth does not count.
    let falloff = falloff_at(dot(in_view.xy, KEY_LIGHT.xy) / HALF_PUZZLE);
    let half_bend = max(bends.x, bends.y) / 2.0;
    // A notch narrower than a few pixels would show as a speck.
    let pixel_size = -kite.corner.z / kite.lens.z;
    let notch_depth = length(kite.joint) * NOTCH_DEPTH / pixel_size * saturate(1.6 - 70.0 * pixel_size);

    var facet: Facet;
    facet.position = clip_from_view(in_view, kite.lens);
    facet.point_joint_falloff = vec4f(point, dot(in_view - kite.corner, kite.joint), falloff);
    facet.side_normal_radii = vec4f(first_side.y, -first_side.x, kite.radii_border_flat.xy);
    facet.rolls_last_angle = vec4f(sign(bends), sin(half_bend), 1.0 - cos(half_bend));
    facet.key_notch_depth = vec4f(lights.key, notch_depth);
    facet.key_glint = lights.key_glint;
    facet.rim_glint = lights.rim_glint;
    paint(&facet, kite);
    let side = dot(quad_corner(vertex % 4u), vec2f(0.5, -0.5)) * select(1.0, kite.radii_border_flat.w, vertex >= 4u);
    facet.pixel_side = vec3f(pixel * -in_view.z, side);
    place_in_outline(&facet, kite, pixel, -in_view.z);
    return facet;
}

// The rounded polygon is a smaller one, its core, grown by the radius. With both sides folded onto
// the first, the nearest point of the core is on its side, or past the end of that, its corner.
fn kite_rim(facet: Facet) -> Rim {
    let point = facet.point_joint_falloff.xy;
    let normal = facet.side_normal_radii.xy;
    let radius = facet.side_normal_radii.z;
    let along = vec2f(normal.y, -normal.x);
    let from_corner = vec2f(point.x + radius / normal.x, abs(point.y));
    let past_side = dot(from_corner, normal);
    let from_core = normal * max(past_side, 1e-5) + along * max(dot(from_corner, along), 0.0);
    let reach = length(from_core);
    let outward = vec2f(from_core.x, select(from_core.y, -from_core.y, point.y < 0.0)) / reach;
    let depth = radius - reach + max(-past_side, 0.0);
    return Rim(depth, outward, length(vec2f(dot(outward, dpdx(point)), dot(outward, dpdy(point)))));
}

// How far `direction` goes out through each of the two sides.
fn towards_sides(facet: Facet, direction: vec2f) -> vec2f {
    return facet.side_normal_radii.x * direction.x + vec2f(1.0, -1.0) * facet.side_normal_radii.y * direction.y;
}

// Two colours of plastic meet at a crease, half and half.
fn coloured_plastic(facet: Facet, past_sides: vec2f) -> vec3f {
    // Inside, each side has the colour of the sticker that is nearest to it.
    let on_first = stepped(saturate(facet.pixel_side.z / fwidth(facet.pixel_side.z) + 0.5), EDGE_STEPS);
    let inside = mix(facet.second_beyond.rgb, facet.first_beyond.rgb, on_first);
    let past = saturate(past_sides / footprint(past_sides) + 0.5);
    let with_first = mix(facet.plastic_border.rgb, facet.first_beyond.rgb, past.x * facet.first_beyond.a);
    return mix(inside, mix(with_first, facet.second_beyond.rgb, past.y * facet.second_beyond.a), facet.sticker.a);
}

// The outline is a polygon grown by a radius. Outside a convex polygon, its nearest point is on one
// of the sides that the pixel is outside of.
fn outline_of(facet: Facet) -> Outline {
    let across = facet.across_sides * facet.position.w;
    let past_end = max(abs(facet.along_sides * facet.position.w) - facet.half_lengths, vec4f(0.0));
    let is_outside = across > vec4f(0.0);
    let squares = select(vec4f(1e12), across * across + past_end * past_end, is_outside);
    let miss = select(0.0, sqrt(min(min(squares.x, squares.y), min(squares.z, squares.w))), any(is_outside));
    let near_joint = saturate(1.0 - abs(facet.point_joint_falloff.z) / NOTCH_HALF_WIDTH);
    let radius = facet.side_normal_radii.w - near_joint * near_joint * facet.key_notch_depth.w;
    return Outline(stepped(saturate(radius - miss), EDGE_STEPS), saturate(miss / radius), radius - miss);
}
