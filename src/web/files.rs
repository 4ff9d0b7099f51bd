//! The files that a page has handed over. Nothing that a setting names is ever fetched, since
//! settings may come from a stranger's address.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::error::invalid;
use crate::media::MediaSource;
use crate::pixels::Bitmap;
use crate::sound::{Clip, Voice};
use crate::typeset::{Font, Weight, can_draw};
use crate::{Cancel, Result, limits};

/// Its clones share all that it holds.
#[derive(Clone, Debug, Default)]
pub(super) struct GivenFiles(Arc<Mutex<Held>>);

#[derive(Debug, Default)]
struct Held {
    files: BTreeMap<String, Arc<Vec<u8>>>,
    bitmaps: BTreeMap<String, Arc<Bitmap>>,
    /// What was asked for and is not there. A pasted lesson is shown without it.
    missing: BTreeSet<String>,
}

/// A browser does not tell which folder a file came from.
fn name_of(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

impl GivenFiles {
    pub(super) fn add(&self, path: &str, bytes: Vec<u8>) {
        self.held().files.insert(name_of(path).to_owned(), Arc::new(bytes));
    }

    pub(super) fn warning(&self) -> Option<String> {
        let missing = Vec::from_iter(self.held().missing.iter().cloned());
        (!missing.is_empty()).then(|| format!("shown without {}; add the file to see it", missing.join(", ")))
    }

    fn held(&self) -> MutexGuard<'_, Held> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn find(&self, path: &str, most_bytes: usize) -> Result<Option<Arc<Vec<u8>>>> {
        let mut held = self.held();
        let Some(bytes) = held.files.get(name_of(path)).cloned() else {
            held.missing.insert(name_of(path).to_owned());
            return Ok(None);
        };
        if bytes.len() > most_bytes {
            return Err(invalid!("{path} is larger than the limit of {} MB", most_bytes >> 20));
        }
        Ok(Some(bytes))
    }
}

impl MediaSource for GivenFiles {
    fn text(&self, path: &str) -> Result<String> {
        let bytes = self.find(path, limits::NOTATION_BYTES)?.unwrap_or_default();
        Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
    }

    fn bitmap(&self, path: &str) -> Result<Arc<Bitmap>> {
        if let Some(known) = self.held().bitmaps.get(path) {
            return Ok(known.clone());
        }
        let bitmap = Arc::new(match self.find(path, limits::PICTURE_BYTES)? {
            Some(bytes) => Bitmap::decode(&bytes).map_err(|cause| cause.within(path))?,
            None => Bitmap::blank(),
        });
        self.held().bitmaps.insert(path.to_owned(), bitmap.clone());
        Ok(bitmap)
    }

    fn font(&self, file_or_family: &str, weight: Weight) -> Result<Font> {
        if file_or_family.eq_ignore_ascii_case("Inter") {
            return Ok(Font::bundled(weight));
        }
        match self.find(file_or_family, limits::FONT_BYTES)? {
            Some(bytes) => Font::new(bytes, 0, weight).map_err(|cause| cause.within(file_or_family)),
            None => Ok(Font::bundled(weight)),
        }
    }

    fn font_with(&self, cluster: &str, weight: Weight) -> Option<Font> {
        let bytes = self.held().files.values().find(|bytes| can_draw(bytes, 0, cluster))?.clone();
        Font::new(bytes, 0, weight).ok()
    }

    fn clip(&self, _: &str, _: u64) -> Result<Clip> {
        Err(invalid!("there is no sound in the browser"))
    }

    fn speech(&self, _: &Voice, _: &[String], _: &Cancel) -> Result<Vec<Clip>> {
        Err(invalid!("there is no sound in the browser"))
    }
}
