//! This machine's files, fonts and voices, for the layers that know none.

mod fonts;
mod speech;
mod spool;

use std::collections::HashMap;
use std::hash::Hash;
use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use self::fonts::InstalledFonts;
use self::spool::Spool;
use super::input;
use crate::error::invalid;
use crate::look::is_font_file;
use crate::media::{Media, MediaSource};
use crate::pixels::Bitmap;
use crate::sound::{Clip, Voice};
use crate::typeset::{Font, Weight};
use crate::{Cancel, Result, limits};

pub(crate) use self::speech::{ESPEAK, PIPER, Speaker};

/// Finding them takes a while, so all films share them.
static INSTALLED: LazyLock<Mutex<InstalledFonts>> = LazyLock::new(|| Mutex::new(InstalledFonts::find()));
/// Of pictures and of fonts. They are large, and a film holds on to those that it uses.
const MOST_KEPT: usize = 4;

/// Tells one version of a file from the next.
type Stamp = (String, Option<SystemTime>, u64);

pub(crate) fn disk_media() -> Media {
    Media::new(Disk::default())
}

#[derive(Debug, Default)]
struct Disk {
    bitmaps: Mutex<HashMap<Stamp, Arc<Bitmap>>>,
    fonts: Mutex<HashMap<(Stamp, Weight), Font>>,
    sound: Mutex<Sounds>,
}

#[derive(Debug, Default)]
struct Sounds {
    spool: Spool,
    /// By their files, and the most samples that were asked for.
    clips: HashMap<(Stamp, u64), Clip>,
    speech: HashMap<(Voice, String), Clip>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Refuses all but a plain file, since a lesson from elsewhere must not make us wait on a pipe.
fn stamp(path: &str) -> Result<Stamp> {
    let file = Path::new(path).metadata().map_err(|cause| invalid!("cannot read {path}: {cause}"))?;
    if !file.is_file() || input::is_stdin(Path::new(path)) {
        return Err(invalid!("{path} is not a plain file"));
    }
    Ok((path.to_owned(), file.modified().ok(), file.len()))
}

fn kept_or<K: Eq + Hash, T: Clone>(kept: &Mutex<HashMap<K, T>>, key: K, load: impl FnOnce() -> Result<T>) -> Result<T> {
    let mut kept = locked(kept);
    if let Some(value) = kept.get(&key) {
        return Ok(value.clone());
    }
    if kept.len() == MOST_KEPT {
        kept.clear();
    }
    Ok(kept.entry(key).or_insert(load()?).clone())
}

impl MediaSource for Disk {
    fn text(&self, path: &str) -> Result<String> {
        stamp(path)?;
        input::read_text(Path::new(path), limits::NOTATION_BYTES)
    }

    fn bitmap(&self, path: &str) -> Result<Arc<Bitmap>> {
        kept_or(&self.bitmaps, stamp(path)?, || {
            let file = input::read_bytes(Path::new(path), limits::PICTURE_BYTES)?;
            Ok(Arc::new(Bitmap::decode(&file).map_err(input::in_file(Path::new(path)))?))
        })
    }

    fn font(&self, name: &str, weight: Weight) -> Result<Font> {
        if !is_font_file(name) {
            let bundled = Font::bundled(weight);
            let is_bundled = name.eq_ignore_ascii_case(bundled.family());
            return if is_bundled { Ok(bundled) } else { locked(&INSTALLED).named(name, weight) };
        }
        kept_or(&self.fonts, (stamp(name)?, weight), || {
            let file = input::read_bytes(Path::new(name), limits::FONT_BYTES)?;
            Font::new(Arc::new(file), 0, weight).map_err(input::in_file(Path::new(name)))
        })
    }

    fn font_with(&self, cluster: &str, weight: Weight) -> Option<Font> {
        locked(&INSTALLED).with(cluster, weight)
    }

    fn clip(&self, path: &str, samples: u64) -> Result<Clip> {
        let (key, mut sounds) = ((stamp(path)?, samples), locked(&self.sound));
        if let Some(clip) = sounds.clips.get(&key) {
            return Ok(clip.clone());
        }
        let clip = sounds.spool.decode(Path::new(path), samples)?;
        sounds.clips.insert(key, clip.clone());
        Ok(clip)
    }

    fn speech(&self, voice: &Voice, texts: &[String], cancel: &Cancel) -> Result<Vec<Clip>> {
        if let Voice::Piper(model) = voice {
            stamp(model).and(stamp(&format!("{model}.json"))).map_err(|cause| cause.within("the voice's model"))?;
        }
        let (mut sounds, key) = (locked(&self.sound), |text: &String| (voice.clone(), text.clone()));
        let new: Vec<&String> = texts.iter().filter(|text| !sounds.speech.contains_key(&key(text))).collect();
        if !new.is_empty() {
            let clips = speech::speak(voice, &new, &mut sounds.spool, cancel)?;
            sounds.speech.extend(new.into_iter().map(key).zip(clips));
        }
        Ok(texts.iter().map(|text| sounds.speech[&key(text)].clone()).collect())
    }
}
