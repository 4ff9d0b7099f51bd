//! What differs from one frame to the next, so that encoders work on nothing else.

use std::sync::Arc;

use crate::pixels::{Frame, FrameSize, Patch, Rect};

/// Finds where frames may differ, without looking at their pixels.
#[derive(Default)]
pub(super) struct Damage {
    previous: Option<Frame>,
}

impl Damage {
    pub(super) fn previous(&self) -> Option<&Frame> {
        self.previous.as_ref()
    }

    /// Rectangles outside which `frame` is the same as the one before it.
    pub(super) fn advance(&mut self, frame: &Frame) -> Vec<Rect> {
        let previous = self.previous.replace(frame.clone());
        let has_same_ground =
            |other: &Frame| (other.background, &other.wallpaper) == (frame.background, &frame.wallpaper);
        let Some(previous) = previous.filter(has_same_ground) else {
            return vec![frame.size.rect()];
        };
        let lacks = |frame: &Frame, patch: &Arc<Patch>| !frame.patches.iter().any(|own| Arc::ptr_eq(own, patch));
        let gone = previous.patches.iter().filter(|patch| lacks(frame, patch));
        let new = frame.patches.iter().filter(|patch| lacks(&previous, patch));
        let mut rects: Vec<Rect> = Vec::new();
        for rect in gone.chain(new).map(|patch| patch.rect).filter(|rect| !rect.is_empty()) {
            match rects.iter_mut().find(|other| !other.intersection(rect).is_empty()) {
                Some(other) => *other = other.union(rect),
                None => rects.push(rect),
            }
        }
        rects
    }
}

/// A whole picture, row by row.
#[derive(Clone)]
pub(super) struct Canvas<P> {
    width: usize,
    pub pixels: Vec<P>,
}

impl<P: Copy + PartialEq> Canvas<P> {
    pub(super) fn new(size: FrameSize, blank: P) -> Self {
        Self { width: size.width as usize, pixels: vec![blank; size.width as usize * size.height as usize] }
    }

    pub(super) fn rows(&self, rect: Rect) -> impl Iterator<Item = &[P]> {
        let rows = self.pixels.chunks(self.width).skip(rect.y as usize).take(rect.height as usize);
        rows.map(move |row| &row[rect.x as usize..rect.right() as usize])
    }

    pub(super) fn rows_mut(&mut self, rect: Rect) -> impl Iterator<Item = &mut [P]> {
        let rows = self.pixels.chunks_mut(self.width).skip(rect.y as usize).take(rect.height as usize);
        rows.map(move |row| &mut row[rect.x as usize..rect.right() as usize])
    }

    pub(super) fn copy(&mut self, from: &Self, rect: Rect) {
        self.rows_mut(rect).zip(from.rows(rect)).for_each(|(row, from)| row.copy_from_slice(from));
    }

    /// The smallest rectangle around the pixels of `within` that differ from `other`'s in a way that `matters`.
    pub(super) fn differences(&self, other: &Self, within: Rect, matters: impl Fn(P, P) -> bool) -> Rect {
        let rows = (within.y..).zip(self.rows(within).zip(other.rows(within))).filter(|(_, (own, other))| own != other);
        let spans = rows.filter_map(|(y, (own, other))| {
            let pairs = || own.iter().zip(other).map(|(&own, &other)| own != other && matters(own, other));
            let (first, last) = (pairs().position(|hit| hit)? as u32, pairs().rposition(|hit| hit)? as u32);
            Some(Rect::between([within.x + first, y], [within.x + last + 1, y + 1]))
        });
        spans.fold(Rect::default(), Rect::union)
    }
}

/// The last two frames, in an encoder's own kind of pixel.
pub(super) struct Changes<P> {
    pub before: Canvas<P>,
    pub after: Canvas<P>,
    damage: Damage,
    changed: Rect,
}

impl<P: Copy + PartialEq> Changes<P> {
    pub(super) fn new(size: FrameSize, blank: P) -> Self {
        let canvas = Canvas::new(size, blank);
        Self { before: canvas.clone(), after: canvas, damage: Damage::default(), changed: Rect::default() }
    }

    /// Makes the last frame the one before, too.
    pub(super) fn settle(&mut self) {
        self.before.copy(&self.after, std::mem::take(&mut self.changed));
    }

    /// Moves on to `frame`, and returns the rectangle that has changed. `paint` fills the part of a
    /// row that begins at a column and a row.
    pub(super) fn advance(&mut self, frame: &Frame, mut paint: impl FnMut(u32, u32, &mut [P])) -> Rect {
        self.settle();
        for rect in self.damage.advance(frame) {
            (rect.y..).zip(self.after.rows_mut(rect)).for_each(|(y, row)| paint(rect.x, y, row));
            self.changed = self.changed.union(self.before.differences(&self.after, rect, |_, _| true));
        }
        self.changed
    }
}
