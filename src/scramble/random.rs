//! Random numbers that a seed reproduces on every platform and in every release.

use std::hash::{BuildHasher, RandomState};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A fresh seed. It stays under 2^53, so that JSON readers keep it exact.
pub(crate) fn draw_seed() -> u64 {
    // The standard library's own source serves where the system refuses, though not in a browser.
    getrandom::u64().unwrap_or_else(|_| RandomState::new().hash_one(0)) >> 11
}

/// Only ChaCha's stream is taken from outside: libraries change their ranges and shuffles.
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// One of a seed's many independent sequences. The first is that of [`new`](Self::new).
    pub(crate) fn stream(seed: u64, index: u64) -> Self {
        let mut random = Self::new(seed);
        random.0.set_stream(index);
        random
    }

    /// A seed such as [`draw_seed`] gives.
    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64() >> 11
    }

    /// The items in any order, each as likely as the others.
    pub(crate) fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }

    /// A uniform number under `bound`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let unbiased = u64::MAX - u64::MAX % bound;
        loop {
            let drawn = self.0.next_u64();
            if drawn < unbiased {
                return (drawn % bound) as usize;
            }
        }
    }
}
