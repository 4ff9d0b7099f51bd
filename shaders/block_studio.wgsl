// Cubies in the studio finish.

const EDGE_RADIUS = ROUNDING;
// The depth is a fraction of that radius.
const NOTCH_HALF_WIDTH = 0.13;
const NOTCH_DEPTH = 0.7;

@vertex
fn studio_block_vertex(@builtin(vertex_index) vertex: u32, block: Block) -> PackedFace {
    let placed = place_face(vertex, block);
    return pack(placed.face, placed.position);
}

fn cubie_top(grown: Face, blur: vec2f) -> Top {
    // A slab is drawn a little larger than it is, and that must not count as the next cubie.
    var face = grown;
    let reach = face.slab_core.xy + edge_radius(face.pixel_size) - 1.1 * face.pixel_size;
    face.point = clamp(face.point, face.slab_centre.xy - reach, face.slab_centre.xy + reach);
    let from_middle = within_cubie(face);
    let towards = select(vec2f(-1.0), vec2f(1.0), from_middle > vec2f(0.0));
    let is_at_cut = abs(face.point - face.slab_centre.xy + towards * to_side(face)) > face.slab_core.xy;
    var top: Top;
    top.rim = cubie_rim(face, blur);
    top.rim.outward *= towards;
    top.side_normals = mat2x2f(towards.x, 0.0, 0.0, towards.y);
    top.to_sides = to_side(face);
    top.side_widths = blur;
    top.bends = 1.0 - has_neighbour(face);
    top.openness = select(vec2f(0.0), face.openness * has_neighbour(face), is_at_cut);
    top.from_middle = from_middle;
    return top;
}

@fragment
fn studio_fragment(packed: PackedFace) -> @location(0) vec4f {
    let face = unpack(packed);
    let blur = footprint(face.point);
    let top = cubie_top(face, blur);
    let point = vec3f(face.point, face.height);
    var spot: Spot;
    spot.view_from_face = transpose(face.bearings);
    spot.place = point * face.bearings / face.half_cube;
    spot.to_eye = normalize(face.eye - point);
    spot.light = light_at(face.shade_texel);
    spot.outline = outline_of(face);
    if WHOLE_SLABS {
        let on_sticker = fine_sticker_coverage(face, cubie_rim(face, blur), blur) * face.is_outside;
        let colour = mix(face.plastic, filtered_sticker(face, 1.3 * blur), on_sticker);
        return in_studio(Relief(colour, vec3f(0.0, 0.0, 1.0), 1.0, on_sticker), spot);
    }
    let plastic = select(face.plastic, coloured_plastic(face, blur), STICKERLESS);
    let paint = Paint(plastic, vec4f(face.sticker, face.is_outside), face.border);
    return in_studio(relief_of(top, paint, spot, face.half_cube), spot);
}
