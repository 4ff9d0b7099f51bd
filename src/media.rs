//! What a film needs from outside: themes, pictures, fonts and sound. Its host provides them.

use std::fmt::Debug;
use std::ops::Deref;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::error::invalid;
use crate::pixels::Bitmap;
use crate::sound::{Clip, Voice};
use crate::typeset::{Font, Weight};
use crate::{Cancel, Error, Result};

/// A host keeps what it has loaded, since a film is laid out again whenever its look changes.
pub(crate) trait MediaSource: Debug + Send + Sync + RefUnwindSafe {
    fn text(&self, path: &str) -> Result<String>;

    fn bitmap(&self, path: &str) -> Result<Arc<Bitmap>>;

    /// From a file, or an installed one by its family.
    fn font(&self, file_or_family: &str, weight: Weight) -> Result<Font>;

    /// The installed font that best draws a letter with its marks.
    fn font_with(&self, cluster: &str, weight: Weight) -> Option<Font>;

    /// No more than its first `samples`.
    fn clip(&self, path: &str, samples: u64) -> Result<Clip>;

    /// A clip for each text, without silence at its ends.
    fn speech(&self, voice: &Voice, texts: &[String], cancel: &Cancel) -> Result<Vec<Clip>>;
}

/// Cheap to clone. By default it has nothing.
#[derive(Clone, Debug)]
pub(crate) struct Media {
    source: Arc<dyn MediaSource>,
    /// Nothing is to be heard or waited for, so clips and voices need not be there.
    pub is_silent: bool,
}

impl Media {
    pub(crate) fn new(source: impl MediaSource + 'static) -> Self {
        Self { source: Arc::new(source), is_silent: false }
    }
}

impl Default for Media {
    fn default() -> Self {
        Self::new(Nothing)
    }
}

impl Deref for Media {
    type Target = dyn MediaSource;

    fn deref(&self) -> &Self::Target {
        &*self.source
    }
}

#[derive(Debug)]
struct Nothing;

fn lacks(name: &str) -> Error {
    invalid!("cannot read {name}: there are no files here")
}

impl MediaSource for Nothing {
    fn text(&self, path: &str) -> Result<String> {
        Err(lacks(path))
    }

    fn bitmap(&self, path: &str) -> Result<Arc<Bitmap>> {
        Err(lacks(path))
    }

    fn font(&self, file_or_family: &str, _: Weight) -> Result<Font> {
        Err(lacks(file_or_family))
    }

    fn font_with(&self, _: &str, _: Weight) -> Option<Font> {
        None
    }

    fn clip(&self, path: &str, _: u64) -> Result<Clip> {
        Err(lacks(path))
    }

    fn speech(&self, _: &Voice, _: &[String], _: &Cancel) -> Result<Vec<Clip>> {
        Err(invalid!("there are no voices here"))
    }
}
