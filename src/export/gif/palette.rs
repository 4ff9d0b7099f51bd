//! The 255 colours that serve a film best. No library that was tried can keep chosen colours exact.

use std::collections::BTreeMap;

use glam::Vec3A;

pub(super) type Rgb = [u8; 3];

/// The index of no colour.
pub(super) const CLEAR: u8 = 255;
/// How much the eye makes of a difference in red, green and blue.
const SENSITIVITY: Vec3A = Vec3A::new(0.85, 1.0, 0.6);
const REFINEMENTS: usize = 6;

/// A colour as a point, such that distances are roughly what is seen.
pub(super) fn point(colour: Rgb) -> Vec3A {
    Vec3A::from(colour.map(f32::from)) * SENSITIVITY
}

fn colour(point: Vec3A) -> Rgb {
    (point / SENSITIVITY).to_array().map(|channel| channel.round() as u8)
}

pub(super) struct Palette {
    pub points: Vec<Vec3A>,
}

/// The colours that a palette is fitted to.
pub(super) struct Census {
    /// Colours that the palette must hold exactly.
    pub exact: Vec<Rgb>,
    pub weights: BTreeMap<Rgb, f32>,
}

impl Palette {
    /// Weighted k-means, in which the exact colours never move.
    pub(super) fn fit(census: &Census) -> Self {
        // The root keeps colours that show briefly from being crowded out.
        let seen: Vec<_> = census.weights.iter().map(|(&colour, &weight)| (point(colour), weight.sqrt())).collect();
        let mut palette = Self { points: census.exact.iter().copied().map(point).collect() };
        palette.seed(&seen);
        for _ in 0..REFINEMENTS {
            palette.refine(&seen, census.exact.len());
        }
        palette
    }

    /// Adds the colour that is worst served, until the palette is full or serves them all.
    fn seed(&mut self, seen: &[(Vec3A, f32)]) {
        let mut errors = vec![f32::MAX; seen.len()];
        for entry in 0..usize::from(CLEAR) {
            if entry == self.points.len() {
                let worst =
                    errors.iter().zip(seen).max_by(|a, b| a.0.total_cmp(b.0)).filter(|(error, _)| **error > 0.0);
                let Some((_, &(point, _))) = worst else { return };
                self.points.push(point);
            }
            for (error, (point, weight)) in errors.iter_mut().zip(seen) {
                *error = error.min(weight * point.distance_squared(self.points[entry]));
            }
        }
    }

    /// Moves each entry past the `fixed` ones to the middle of the colours that it stands for.
    fn refine(&mut self, seen: &[(Vec3A, f32)], fixed: usize) {
        let mut sums = vec![(Vec3A::ZERO, 0.0); self.points.len()];
        for &(point, weight) in seen {
            let (sum, total) = &mut sums[self.nearest(point)];
            *sum += point * weight;
            *total += weight;
        }
        for (entry, (sum, total)) in self.points.iter_mut().zip(sums).skip(fixed).filter(|(_, (_, total))| *total > 0.0)
        {
            *entry = point(colour(sum / total));
        }
    }

    pub(super) fn nearest(&self, point: Vec3A) -> usize {
        // The bits of a positive float sort as it does, and are quicker to compare.
        (0..self.points.len()).min_by_key(|&entry| point.distance_squared(self.points[entry]).to_bits()).unwrap_or(0)
    }

    /// As a GIF stores it, with all 256 entries.
    pub(super) fn table(&self) -> Vec<u8> {
        self.points.iter().flat_map(|&point| colour(point)).chain(std::iter::repeat(0)).take(3 * 256).collect()
    }
}
