//! Areas of a picture.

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
    pub(crate) fn between([x, y]: [u32; 2], [right, bottom]: [u32; 2]) -> Self {
        Self { x, y, width: right.saturating_sub(x), height: bottom.saturating_sub(y) }
    }

    pub(crate) fn right(self) -> u32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> u32 {
        self.y + self.height
    }

    pub(crate) fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    /// The same pixels, counted from the top left of `outer`, which holds them.
    pub(crate) fn within(self, outer: Self) -> Self {
        Self { x: self.x - outer.x, y: self.y - outer.y, ..self }
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        let far = [self.right().min(other.right()), self.bottom().min(other.bottom())];
        Self::between([self.x.max(other.x), self.y.max(other.y)], far)
    }

    /// The smallest rectangle around both.
    pub(crate) fn union(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
        let far = [self.right().max(other.right()), self.bottom().max(other.bottom())];
        Self::between([self.x.min(other.x), self.y.min(other.y)], far)
    }
}
