// Rounded polygons in the studio finish.

const NOTCH_DEPTH = 0.055;

// What the studio needs of a `Facet`, and more.
struct StudioFacet {
    @builtin(position) position: vec4f,
    @location(0) point_joint_side: vec4f,
    @location(1) across_sides: vec4f,
    @location(2) along_sides: vec4f,
    @location(3) in_view: vec3f,
    @location(4) shade_texel_from_middle: vec4f,
    @location(5) @interpolate(flat) half_lengths: vec4f,
    @location(6) @interpolate(flat) side_normal_radii: vec4f,
    @location(7) @interpolate(flat) bends_openness: vec4f,
    @location(8) @interpolate(flat) x_notch_depth: vec4f,
    @location(9) @interpolate(flat) y: vec3f,
    @location(10) @interpolate(flat) z: vec3f,
    @location(11) @interpolate(flat) sticker: vec4f,
    @location(12) @interpolate(flat) plastic_border: vec4f,
    @location(13) @interpolate(flat) first_beyond: vec4f,
    @location(14) @interpolate(flat) second_beyond: vec4f,
}

@vertex
fn studio_kite_vertex(@builtin(vertex_index) vertex: u32, kite: Kite) -> StudioFacet {
    let facet = place_facet(vertex, kite);
    let axes = own_axes(kite);
    let in_view = vertex_in_view(vertex, kite);
    let shade = at_vertex(vertex, kite.first_shade.xyy, kite.first_shade.zww, kite.second_shade.xyy, kite.second_shade.zww);
    return StudioFacet(
        facet.position,
        vec4f(facet.point_joint_falloff.xyz, facet.pixel_side.z),
        facet.across_sides,
        facet.along_sides,
        in_view,
        vec4f(shade.xy, ((in_view - kite.middle) * axes).xy),
        facet.half_lengths,
        facet.side_normal_radii,
        vec4f(tan(kite.bends_openness.xy / 2.0), kite.bends_openness.zw),
        vec4f(axes[0], facet.key_notch_depth.w),
        axes[1],
        axes[2],
        facet.sticker,
        facet.plastic_border,
        facet.first_beyond,
        facet.second_beyond,
    );
}

fn as_facet(own: StudioFacet) -> Facet {
    var facet: Facet;
    facet.position = own.position;
    facet.point_joint_falloff = own.point_joint_side;
    facet.pixel_side.z = own.point_joint_side.w;
    facet.across_sides = own.across_sides;
    facet.along_sides = own.along_sides;
    facet.half_lengths = own.half_lengths;
    facet.side_normal_radii = own.side_normal_radii;
    facet.key_notch_depth.w = own.x_notch_depth.w;
    facet.sticker = own.sticker;
    facet.plastic_border = own.plastic_border;
    facet.first_beyond = own.first_beyond;
    facet.second_beyond = own.second_beyond;
    return facet;
}

@fragment
fn studio_fragment(own: StudioFacet) -> @location(0) vec4f {
    let facet = as_facet(own);
    let past_sides = towards_sides(facet, own.point_joint_side.xy);
    var top: Top;
    top.rim = kite_rim(facet);
    top.side_normals = mat2x2f(own.side_normal_radii.xy, own.side_normal_radii.xy * vec2f(1.0, -1.0));
    top.side_widths = footprint(past_sides);
    top.bends = own.bends_openness.xy;
    top.openness = own.bends_openness.zw;
    // At a cut a slab is grown by a pixel, which covers that much of its neighbour's side of the groove.
    top.to_sides = -past_sides - 0.9 * sign(top.openness) * top.side_widths;
    top.from_middle = own.shade_texel_from_middle.zw;
    var spot: Spot;
    spot.view_from_face = mat3x3f(own.x_notch_depth.xyz, own.y, own.z);
    spot.place = own.in_view / HALF_PUZZLE + vec3f(0.0, 0.0, EYE_DISTANCE);
    spot.to_eye = normalize(-own.in_view) * spot.view_from_face;
    spot.light = light_at(own.shade_texel_from_middle.xy);
    spot.outline = outline_of(facet);
    let plastic = select(own.plastic_border.rgb, coloured_plastic(facet, past_sides), STICKERLESS);
    return in_studio(relief_of(top, Paint(plastic, own.sticker, own.plastic_border.w), spot, HALF_PUZZLE), spot);
}
