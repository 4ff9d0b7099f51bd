// The shadow and the hint stickers, whatever their shape.

// A shadow must be gone before the viewport ends, or it would show a straight edge. `width` is a
// fraction of the viewport's height.
fn fade_at_frame(pixel: vec2f, width: f32) -> f32 {
    let room = min(pixel - viewport.xy, viewport.xy + viewport.zw - pixel);
    let clear = saturate(min(room.x, room.y) / (width * viewport.w));
    return clear * (2.0 - clear);
}

// `nearness` runs from 0 where the shadow is gone to 1 where it is darkest.
fn shadow(nearness: f32, strength: f32, pixel: vec2f) -> vec4f {
    let density = nearness * nearness * (3.0 - 2.0 * nearness) * fade_at_frame(pixel, 0.075);
    // One step is one level of the default background.
    return vec4f(0.0, 0.0, 0.0, stepped(strength * density, 206.0));
}

// `colour` is multiplied by its alpha. A highlight takes the place of the dark rim.
fn hint_sticker(colour: vec4f, highlight: vec4f, on_rim: f32) -> vec4f {
    let rim = mix(HINT_RIM_SHADE * colour.rgb, highlight.rgb * colour.a, highlight.a);
    return vec4f(mix(HINT_SHADE * colour.rgb, rim, on_rim), colour.a);
}
