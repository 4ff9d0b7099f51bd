//! The picture's size, and areas of it, in pixels.

use std::fmt;
use std::str::FromStr;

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

/// Whole pixels of a picture, from its top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rect {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl Rect {
    /// Empty where the corners cross.
    pub fn between([x, y]: [u32; 2], [right, bottom]: [u32; 2]) -> Self {
        Self { x, y, width: right.saturating_sub(x), height: bottom.saturating_sub(y) }
    }

    pub fn right(self) -> u32 {
        self.x + self.width
    }

    pub fn bottom(self) -> u32 {
        self.y + self.height
    }

    pub fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    /// The same pixels, counted from the top left of `outer`, which holds them.
    pub fn within(self, outer: Self) -> Self {
        Self { x: self.x - outer.x, y: self.y - outer.y, ..self }
    }

    pub fn intersection(self, other: Self) -> Self {
        let far = [self.right().min(other.right()), self.bottom().min(other.bottom())];
        Self::between([self.x.max(other.x), self.y.max(other.y)], far)
    }

    /// The smallest rectangle around both.
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
        let far = [self.right().max(other.right()), self.bottom().max(other.bottom())];
        Self::between([self.x.min(other.x), self.y.min(other.y)], far)
    }
}
