//! Sound that needs no file and no program.

use std::io;
use std::sync::Arc;

use crate::media::{Media, MediaSource};
use crate::pixels::Bitmap;
use crate::sound::{Clip, SAMPLE_RATE, Sample, Samples, Voice};
use crate::typeset::{Font, Weight};
use crate::{Cancel, Result};

#[derive(Debug)]
struct Level(Sample);

impl Samples for Level {
    fn read(&self, _: u64, samples: &mut [Sample]) -> io::Result<()> {
        samples.fill(self.0);
        Ok(())
    }
}

/// A clip in which every sample is the same.
pub(crate) fn level(sample: Sample, seconds: f64) -> Clip {
    Clip { store: Arc::new(Level(sample)), range: 0..(seconds * SAMPLE_RATE as f64) as u64 }
}

/// A clip lasts as many seconds as its name says, and its voice takes a second for each word.
pub(crate) fn studio() -> Media {
    Media::new(Studio)
}

#[derive(Debug)]
struct Studio;

impl MediaSource for Studio {
    fn text(&self, path: &str) -> Result<String> {
        Media::default().text(path)
    }

    fn bitmap(&self, _: &str) -> Result<Arc<Bitmap>> {
        Bitmap::decode(include_bytes!("../../examples/lessons/channel/logo.png")).map(Arc::new)
    }

    fn font(&self, _: &str, weight: Weight) -> Result<Font> {
        Ok(Font::bundled(weight))
    }

    fn font_with(&self, _: &str, _: Weight) -> Option<Font> {
        None
    }

    fn clip(&self, path: &str, _: u64) -> Result<Clip> {
        Ok(level([1000; 2], crate::value::seconds(path)?.as_secs_f64()))
    }

    fn speech(&self, _: &Voice, texts: &[String], _: &Cancel) -> Result<Vec<Clip>> {
        Ok(texts.iter().map(|text| level([1000; 2], text.split(' ').count() as f64)).collect())
    }
}
