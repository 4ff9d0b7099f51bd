//! The picture's size and its margin, in pixels.

use std::fmt;
use std::str::FromStr;

use super::Rect;
use crate::error::invalid;
use crate::{Error, Result, limits};

/// The size of a picture in pixels. It parses from `1280x720`, or `512` for a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameSize {
    pub(crate) width: u32,
    pub(crate) height: u32,
}

impl FrameSize {
    pub(crate) const VIDEO: Self = Self { width: 1280, height: 720 };
    pub(crate) const PICTURE: Self = Self { width: 512, height: 512 };

    /// A size of 1 to 8192 pixels a side.
    pub fn new(width: u32, height: u32) -> Result<Self> {
        if [width, height].iter().any(|side| !(1..=limits::PIXELS).contains(side)) {
            return Err(invalid!("a side is from 1 to {} pixels, so {width}x{height} cannot be drawn", limits::PIXELS));
        }
        Ok(Self { width, height })
    }

    /// Pixels across.
    pub const fn width(self) -> u32 {
        self.width
    }

    /// Pixels down.
    pub const fn height(self) -> u32 {
        self.height
    }

    pub(crate) fn pixels(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    pub(crate) const fn rect(self) -> Rect {
        Rect { x: 0, y: 0, width: self.width, height: self.height }
    }
}

impl FromStr for FrameSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (width.trim().parse(), height.trim().parse()) {
            (Ok(width), Ok(height)) => Self::new(width, height),
            _ => Err(invalid!("a size is WxH or one number of pixels, such as 1920x1080, not {text:?}")),
        }
    }
}

impl fmt::Display for FrameSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A border that cube and text keep out of. It parses from `T,R,B,L` in pixels, or one number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Margin([u16; 4]);

impl Margin {
    /// The margin with these widths in pixels.
    pub const fn new(top: u16, right: u16, bottom: u16, left: u16) -> Self {
        Self([top, right, bottom, left])
    }

    /// As large a part of a picture of the size `to` as it is of one of the size `from`.
    pub(crate) fn rescaled(self, from: FrameSize, to: FrameSize) -> Self {
        let [top, right, bottom, left] = self.0.map(u32::from);
        let [top, bottom] = [top, bottom].map(|pixels| (pixels * to.height / from.height) as u16);
        let [right, left] = [right, left].map(|pixels| (pixels * to.width / from.width) as u16);
        Self([top, right, bottom, left])
    }

    /// What is left of a picture; it may be empty.
    pub(crate) fn inside(self, size: FrameSize) -> Rect {
        let [top, right, bottom, left] = self.0.map(u32::from);
        Rect::between([left, top], [size.width.saturating_sub(right), size.height.saturating_sub(bottom)])
    }
}

impl FromStr for Margin {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split(',').map(|width| width.trim().parse::<u16>().ok()).collect::<Option<Vec<_>>>().as_deref() {
            Some(&[all]) => Ok(Self([all; 4])),
            Some(&[top, right, bottom, left]) => Ok(Self::new(top, right, bottom, left)),
            _ => Err(invalid!("a margin is T,R,B,L in whole pixels, such as 200,120,360,40, not {text:?}")),
        }
    }
}

impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(|width| width.to_string()).join(","))
    }
}
