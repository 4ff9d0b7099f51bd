//! Recorded sound, which stays where its host keeps it until it is mixed.

use std::fmt::Debug;
use std::io;
use std::ops::Range;
use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

/// Samples a second.
pub(crate) const SAMPLE_RATE: u64 = 48_000;

/// Left and right.
pub(crate) type Sample = [i16; 2];

/// Where samples are kept.
pub(crate) trait Samples: Debug + Send + Sync + RefUnwindSafe {
    /// Fills `samples` with those from `first` on.
    fn read(&self, first: u64, samples: &mut [Sample]) -> io::Result<()>;
}

#[derive(Clone, Debug)]
pub(crate) struct Clip {
    pub store: Arc<dyn Samples>,
    /// Which of the store's samples are its own.
    pub range: Range<u64>,
}

impl Clip {
    /// In samples.
    pub(crate) fn len(&self) -> u64 {
        self.range.end - self.range.start
    }

    pub(crate) fn duration(&self) -> Duration {
        Duration::from_nanos(self.len() * 1_000_000_000 / SAMPLE_RATE)
    }

    /// Fills `samples` with its own from `first` on. It must have so many.
    pub(crate) fn read(&self, first: u64, samples: &mut [Sample]) -> io::Result<()> {
        self.store.read(self.range.start + first, samples)
    }
}
