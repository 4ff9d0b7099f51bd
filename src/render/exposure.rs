//! The mean of several frames, for motion blur.

use crate::pixels::{Frame, Patch, Rect};

pub(super) struct Exposure {
    rect: Rect,
    /// Each colour is weighted by its alpha.
    sums: Vec<[u32; 4]>,
    count: u32,
}

impl Exposure {
    pub(super) fn new(rect: Rect) -> Self {
        Self { rect, sums: vec![[0; 4]; rect.width as usize * rect.height as usize], count: 0 }
    }

    pub(super) fn add(&mut self, frame: &Frame) {
        let mut row = vec![[0; 4]; self.rect.width as usize];
        for (y, sums) in (self.rect.y..).zip(self.sums.chunks_mut(row.len().max(1))) {
            frame.read_row(self.rect.x, y, &mut row);
            for (sum, pixel) in sums.iter_mut().zip(&row) {
                let [r, g, b, a] = pixel.map(u32::from);
                *sum = [sum[0] + r * a, sum[1] + g * a, sum[2] + b * a, sum[3] + a];
            }
        }
        self.count += 1;
    }

    /// `clear` is for the pixels that nothing has covered.
    pub(super) fn mean(self, clear: [u8; 4]) -> Patch {
        let divided = |sum: u32, by: u32| ((sum + by / 2) / by) as u8;
        let mean = |[r, g, b, a]: [u32; 4]| match a {
            0 => clear,
            _ => [divided(r, a), divided(g, a), divided(b, a), divided(a, self.count)],
        };
        Patch { rect: self.rect, pixels: self.sums.iter().copied().map(mean).collect() }
    }
}
