//! Colours as users name them.

use std::fmt;
use std::str::FromStr;

use crate::error::invalid;
use crate::{Error, Result};

/// An sRGB colour with straight alpha. It parses from a CSS name, `#rrggbb[aa]` or `transparent`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour([u8; 4]);

impl Colour {
    /// No colour at all.
    pub const TRANSPARENT: Self = Self([0; 4]);

    pub(crate) const BLACK: Self = Self::hex(0);
    pub(crate) const WHITE: Self = Self::hex(0xffffff);

    /// The colour with these red, green, blue and alpha values.
    pub const fn from_rgba(rgba: [u8; 4]) -> Self {
        Self(rgba)
    }

    /// Its red, green, blue and alpha values.
    pub const fn rgba(self) -> [u8; 4] {
        self.0
    }

    /// The opaque colour `0xrrggbb`.
    pub(crate) const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    pub(crate) const fn with_alpha(self, alpha: u8) -> Self {
        Self([self.0[0], self.0[1], self.0[2], alpha])
    }

    pub(crate) const fn is_opaque(self) -> bool {
        self.0[3] == 255
    }

    /// Its channels, from 0 to 1.
    pub(crate) fn fractions(self) -> [f32; 4] {
        self.0.map(|channel| f32::from(channel) / 255.0)
    }

    /// Its alpha, from 0 to 1.
    pub(crate) fn opacity(self) -> f32 {
        self.fractions()[3]
    }

    /// The fraction `0..=1` of its alpha.
    pub(crate) fn faded(self, fraction: f32) -> Self {
        self.with_alpha((f32::from(self.0[3]) * fraction + 0.5) as u8)
    }

    pub(crate) fn premultiplied(self) -> [u8; 4] {
        let [r, g, b, a] = self.0;
        let [r, g, b] = [r, g, b].map(|channel| ((u32::from(channel) * u32::from(a) + 127) / 255) as u8);
        [r, g, b, a]
    }

    /// Reads a colour for something that cannot be seen through.
    pub(crate) fn read_opaque(text: &str) -> Result<Self> {
        text.parse::<Self>()?.opaque()
    }

    pub(crate) fn opaque(self) -> Result<Self> {
        if self.is_opaque() { Ok(self) } else { Err(invalid!("{self} is see-through; only the background can be")) }
    }

    /// This colour at 0, `other` at 1.
    pub(crate) fn mix(self, other: Self, fraction: f32) -> Self {
        Self(std::array::from_fn(|i| {
            (f32::from(self.0[i]) * (1.0 - fraction) + f32::from(other.0[i]) * fraction + 0.5) as u8
        }))
    }

    /// Near black or white, whichever is easier to read on this colour.
    pub(crate) fn ink(self) -> Self {
        Self::hex(if self.luma() > 112.0 { 0x14171c } else { 0xffffff })
    }

    /// How light it looks, from 0 to 255.
    pub(crate) fn luma(self) -> f32 {
        let [r, g, b, _] = self.0.map(f32::from);
        0.299 * r + 0.587 * g + 0.114 * b
    }

    pub(crate) fn distance_squared(self, other: Self) -> u32 {
        (0..3).map(|i| u32::from(self.0[i].abs_diff(other.0[i])).pow(2)).sum()
    }
}

impl FromStr for Colour {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match csscolorparser::parse(text).map(|colour| colour.to_rgba8()) {
            Ok([.., 0]) => Ok(Self::TRANSPARENT),
            Ok(rgba) => Ok(Self(rgba)),
            Err(_) => Err(invalid!("{text:?} is not a colour; write a CSS name, #rrggbb, #rrggbbaa or transparent")),
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match u32::from_be_bytes(self.0) {
            0 => f.write_str("transparent"),
            rgba if self.is_opaque() => write!(f, "#{:06x}", rgba >> 8),
            rgba => write!(f, "#{rgba:08x}"),
        }
    }
}
