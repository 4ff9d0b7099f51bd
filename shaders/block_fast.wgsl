// Cubies in the fast finish.

const EDGE_RADIUS = 0.062;
// The depth is a fraction of that radius.
const NOTCH_HALF_WIDTH = 0.062;
const NOTCH_DEPTH = 0.6;
// Shades that a smoothed edge passes through: as many as eight samples a pixel would give.
const EDGE_STEPS = 8.0;
const INSIDE_TINT = INSIDE_SHADE;

fn lit_face(placed: PlacedFace) -> Face {
    var face = placed.face;
    let lights = lights_on(face.bearings, normalize(face.eye - placed.centre));
    face.bearings = mat3x3f(lights.key, lights.key_glint, lights.rim_glint);
    face.falloff = falloff_at(dot(face.point, lights.key.xy) / face.half_cube);
    return face;
}

@vertex
fn block_vertex(@builtin(vertex_index) vertex: u32, block: Block) -> PackedFace {
    let placed = place_face(vertex, block);
    return pack(lit_face(placed), placed.position);
}

@vertex
fn middle_vertex(@builtin(vertex_index) vertex: u32, block: Block) -> Middle {
    let placed = place_face(vertex, block);
    let face = lit_face(placed);
    return flat_middle(placed.position, face.falloff, face.bearings[0], face.plastic, vec4f(face.sticker, face.is_outside));
}

// Towards a neighbour the plastic drops into a groove, but at the cube's own edges it rolls over.
fn groove_distance(face: Face, rim: Rim) -> f32 {
    let rolls_over = rim.outward * (1.0 - has_neighbour(face)) * face.is_outside;
    let to_groove = to_side(face) + 1.0 - has_neighbour(face);
    return mix(rim.depth, min(to_groove.x, to_groove.y), saturate(2.5 * (rolls_over.x + rolls_over.y)));
}

// What a pixel shows before it is lit.
struct Surface {
    colour: vec3f,
    on_sticker: f32,
    groove: f32,
    slope: f32,
}

fn cubie_surface(face: Face, rim: Rim, blur: vec2f) -> Surface {
    let plastic = select(face.plastic, coloured_plastic(face, blur), STICKERLESS);
    let on_sticker = sticker_coverage(rim, face.border) * face.is_outside;
    let groove = groove_coverage(groove_distance(face, rim), rim.width, mattness(face.plastic));
    return Surface(mix(plastic, face.sticker, on_sticker), on_sticker, groove, bevel_slope(rim));
}

fn slab_surface(face: Face, rim: Rim, blur: vec2f) -> Surface {
    let on_sticker = fine_sticker_coverage(face, rim, blur) * face.is_outside;
    let slope = select(0.0, bevel_slope(rim) * saturate(1.0 - 20.0 * max(blur.x, blur.y)), BEVELS);
    return Surface(mix(face.plastic, filtered_sticker(face, 1.3 * blur), on_sticker), on_sticker, 0.0, slope);
}

fn lit_surface(surface: Surface, face: Face, rim: Rim) -> vec3f {
    let outward = select(-rim.outward, rim.outward, within_cubie(face) > vec2f(0.0));
    let normal = bevel_normal(outward, surface.slope, HALF_RIGHT_ANGLE);
    let matt = mattness(face.plastic);
    let lights = Lights(face.bearings[0], face.bearings[1], face.bearings[2]);
    let shade = diffuse(normal, surface.slope, matt, lights) + falloff_shade(face.falloff, surface.on_sticker, matt);
    return lit(surface.colour, shade, select(0.0, gloss(normal, surface.slope, rim.width, lights), BEVELS), surface.groove);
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
    let outline = outline_of(face);
    let colour = lit_surface(surface, face, rim) * select(contour(outline), 1.0, WHOLE_SLABS);
    return premultiplied(select(surface.colour, colour, LIT), outline.coverage);
}

// Passes only the pixels that a block hides completely.
@fragment
fn mark_fragment(packed: PackedFace) -> @location(0) vec4f {
    if outline_of(unpack(packed)).coverage < 1.0 {
        discard;
    }
    return vec4f(0.0);
}
