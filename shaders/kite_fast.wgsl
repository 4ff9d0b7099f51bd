// Rounded polygons in the fast finish, and their hint stickers and shadow.

const NOTCH_DEPTH = 0.036;
// Shades that a smoothed edge passes through.
const EDGE_STEPS = 8.0;
const INSIDE_TINT = INSIDE_SHADE;
// From a hint sticker to the edge of its cell, the width of its rim, and what a highlight adds to that.
const HINT_GAP = 0.045;
const HINT_RIM = 0.027;
const HINT_HIGHLIGHT = 0.08;

@vertex
fn kite_vertex(@builtin(vertex_index) vertex: u32, kite: Kite) -> Facet {
    return place_facet(vertex, kite);
}

@vertex
fn middle_vertex(@builtin(vertex_index) vertex: u32, kite: Kite) -> Middle {
    // It overlaps the rim a little, so that no crack shows.
    var wider = kite;
    wider.radii_border_flat.w *= 1.004;
    let facet = place_facet(vertex, wider);
    return flat_middle(
        facet.position, facet.point_joint_falloff.w, facet.key_notch_depth.xyz, facet.plastic_border.rgb, facet.sticker);
}

// 1 where the rim rolls over an edge of the puzzle, and 0 where it drops into a groove. It changes
// as soon as a rounded corner turns from the one side towards the other.
fn rolls_over(facet: Facet, rim: Rim) -> f32 {
    let along_groove = min(towards_sides(facet, facet.side_normal_radii.xy).y, 0.0);
    let turned = (towards_sides(facet, rim.outward) - along_groove) * facet.rolls_last_angle.xy;
    return saturate(2.5 * max(turned.x, turned.y));
}

fn lit_plastic(colour: vec3f, facet: Facet, rim: Rim, on_sticker: f32, past_sides: vec2f) -> vec3f {
    let lights = Lights(facet.key_notch_depth.xyz, facet.key_glint, facet.rim_glint);
    let rolling = rolls_over(facet, rim);
    let slope = bevel_slope(rim);
    let normal = bevel_normal(rim.outward, slope, mix(HALF_RIGHT_ANGLE, facet.rolls_last_angle.zw, rolling));
    let matt = mattness(facet.plastic_border.rgb);
    let shade = diffuse(normal, slope, matt, lights) + falloff_shade(facet.point_joint_falloff.w, on_sticker, matt);
    let to_groove = facet.rolls_last_angle.xy - past_sides;
    let groove = groove_coverage(mix(rim.depth, min(to_groove.x, to_groove.y), rolling), rim.width, matt);
    return lit(colour, shade, gloss(normal, slope, rim.width, lights), groove);
}

@fragment
fn plastic_fragment(facet: Facet) -> @location(0) vec4f {
    let rim = kite_rim(facet);
    let past_sides = towards_sides(facet, facet.point_joint_falloff.xy);
    let plastic = select(facet.plastic_border.rgb, coloured_plastic(facet, past_sides), STICKERLESS);
    let on_sticker = sticker_coverage(rim, facet.plastic_border.w) * facet.sticker.a;
    let colour = mix(plastic, facet.sticker.rgb, on_sticker);
    let outline = outline_of(facet);
    let shaded = lit_plastic(colour, facet, rim, on_sticker, past_sides) * contour(outline);
    return premultiplied(select(colour, shaded, LIT), outline.coverage);
}

// Passes only the pixels that a kite hides completely.
@fragment
fn mark_fragment(facet: Facet) -> @location(0) vec4f {
    if outline_of(facet).coverage < 1.0 {
        discard;
    }
    return vec4f(0.0);
}

@fragment
fn hint_fragment(facet: Facet) -> @location(0) vec4f {
    let rim = kite_rim(facet);
    let depth = rim.depth - HINT_GAP;
    let on_rim = saturate((HINT_RIM + HINT_HIGHLIGHT * facet.highlight.a - depth) / rim.width + 1.0);
    let colour = vec4f(facet.sticker.rgb * facet.sticker.a, facet.sticker.a);
    return hint_sticker(colour, facet.highlight, on_rim) * saturate(depth / rim.width);
}

@fragment
fn shadow_fragment(facet: Facet) -> @location(0) vec4f {
    let nearness = saturate(kite_rim(facet).depth / facet.side_normal_radii.z);
    return shadow(nearness, facet.sticker.a, facet.pixel_side.xy * facet.position.w);
}
