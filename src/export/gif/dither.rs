//! Colours to palette entries. The pattern is fixed to the picture, so what stands still never flickers.

use super::palette::{Palette, Rgb, point};

const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
/// Entries further apart than this are not mixed, as the pattern would show.
const WIDEST_MIX: f32 = 14.0;
/// Nor are they mixed to lessen the squared error by less than this: it costs bytes, and nobody sees it.
const LEAST_GAIN: f32 = 0.8;
/// What a pattern's variance counts for, beside an error that the whole area shares.
const GRAIN: f32 = 0.08;
const REMEMBERED_BITS: u32 = 17;

/// Two entries that together come nearest to a colour.
#[derive(Clone, Copy)]
struct Mix {
    colour: Rgb,
    nearest: u8,
    other: u8,
    /// The fraction of the other.
    sixteenths: u8,
}

impl Mix {
    fn of(colour: Rgb, palette: &Palette) -> Self {
        let nearest = palette.nearest(point(colour));
        let mut mix = Self { colour, nearest: nearest as u8, other: 0, sixteenths: 0 };
        let Some(&from) = palette.points.get(nearest) else { return mix };
        let error = point(colour) - from;
        let mut least = error.length_squared() - LEAST_GAIN;
        for (other, step) in (0..=u8::MAX).zip(palette.points.iter().map(|&other| other - from)) {
            if (0.1..WIDEST_MIX * WIDEST_MIX).contains(&step.length_squared()) {
                let fraction = (error.dot(step) / step.length_squared()).clamp(0.0, 1.0);
                let left = error.distance_squared(step * fraction)
                    + GRAIN * fraction * (1.0 - fraction) * step.length_squared();
                if left < least {
                    least = left;
                    mix.other = other;
                    mix.sixteenths = (fraction * 16.0).round() as u8;
                }
            }
        }
        mix
    }
}

pub(super) struct Dither {
    palette: Palette,
    /// By a hash of the colour, each in place of the last with that hash.
    remembered: Vec<Mix>,
}

impl Dither {
    pub(super) fn new(palette: Palette) -> Self {
        Self { remembered: vec![Mix::of([0; 3], &palette); 1 << REMEMBERED_BITS], palette }
    }

    pub(super) fn index(&mut self, colour @ [r, g, b]: Rgb, x: u32, y: u32) -> u8 {
        let hash = u32::from_le_bytes([r, g, b, 0]).wrapping_mul(0x9e37_79b1) >> (32 - REMEMBERED_BITS);
        let mix = &mut self.remembered[hash as usize];
        if mix.colour != colour {
            *mix = Mix::of(colour, &self.palette);
        }
        if BAYER[y as usize % 4][x as usize % 4] < mix.sixteenths { mix.other } else { mix.nearest }
    }
}
