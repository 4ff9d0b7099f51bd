//! See-through pixels, for the formats that cannot hold them.

use crate::pixels::Colour;

/// The opaque pixel that `pixel` makes in front of `matte`.
pub(super) fn flatten(pixel: [u8; 4], matte: Colour) -> [u8; 4] {
    let alpha = u16::from(pixel[3]);
    let mix = |i: usize| ((u16::from(pixel[i]) * alpha + u16::from(matte.rgba()[i]) * (255 - alpha) + 127) / 255) as u8;
    [mix(0), mix(1), mix(2), 255]
}

/// The colour of `pixel` where there is one bit of alpha, or nothing if it is clear. With a matte,
/// edges stay smooth on a page of that colour; without one they are hard, and suit any page.
pub(super) fn cut_out(pixel: [u8; 4], matte: Option<Colour>) -> Option<[u8; 3]> {
    let [r, g, b, _] = match (pixel[3], matte) {
        (0, _) | (..128, None) => return None,
        (..=254, Some(matte)) => flatten(pixel, matte),
        _ => pixel,
    };
    Some([r, g, b])
}
