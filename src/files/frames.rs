//! A folder of PNG frames. It replaces the recording that its manifest describes, and no other file.

use std::collections::HashMap;
use std::fs::{self, File, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read, Write};
use std::num::NonZero;
use std::ops::Range;
use std::path::Path;

use super::claim::Claim;
use super::manifest::Manifest;
use super::pipeline::Pipeline;
use crate::error::invalid;
use crate::export::{RecordOptions, Recording, Run, png};
use crate::files::output;
use crate::{Error, Result};

const MANIFEST: &str = "manifest.json";
/// Ends the name of a frame that is being written. The name is not random, so that running a
/// killed job again also sweeps up after it.
const UNFINISHED: &str = ".cubereel-part";
/// Begins the name of a claim, which goes on with the first frame and the one after the last.
const CLAIM: &str = ".cubereel-drawing-";
/// No manifest of ours is longer, even with the most notation, escaped.
const MOST_MANIFEST_BYTES: u64 = 256 << 20;
/// Pixels that the encoders may hold between them.
const ENCODER_PIXELS: u64 = 64 << 20;

/// The frames that were removed, by name, whose modes the new ones get.
type Replaced = HashMap<String, Metadata>;

pub(super) fn record(pipeline: Pipeline<'_>, folder: &Path) -> Result<()> {
    let recording = pipeline.recording;
    let manifest = &Manifest::of(recording);
    let (_claim, replaced) = &join(folder, recording, manifest)?;
    let affordable = (ENCODER_PIXELS / recording.size().pixels()).max(1) as usize;
    let threads = std::thread::available_parallelism().map_or(1, NonZero::get).min(affordable);
    pipeline.feed_any(threads, || {
        let (mut encoder, mut bytes) = (png::Encoder::default(), Vec::new());
        move |run: Run| {
            encoder.encode_into(&run.frame, recording.compression, &mut bytes)?;
            for index in run.indices {
                let name = manifest.frame_name(index);
                write_frame(folder, &name, &bytes, replaced.get(&name))?;
            }
            Ok(())
        }
    })
}

fn write_frame(folder: &Path, name: &str, bytes: &[u8], earlier: Option<&Metadata>) -> Result<()> {
    let (path, unfinished) = (folder.join(name), folder.join(format!(".{name}{UNFINISHED}")));
    let write = || {
        let mut file = create_afresh(&unfinished)?;
        if let Some(earlier) = earlier {
            output::inherit(&file, earlier);
        }
        file.write_all(bytes)?;
        fs::rename(&unfinished, &path)
    };
    write().inspect_err(|_| drop(fs::remove_file(&unfinished))).map_err(Error::io("write", &path))
}

/// Takes the place of what a killed job has left, without following it if it is a link.
fn create_afresh(path: &Path) -> io::Result<File> {
    match File::create_new(path) {
        Err(_) if fs::remove_file(path).is_ok() => File::create_new(path),
        created => created,
    }
}

/// Makes the folder hold this job's manifest, and claims the frames that are to be drawn.
fn join(folder: &Path, recording: Recording<'_>, manifest: &Manifest) -> Result<(Claim, Replaced)> {
    if folder.components().as_path().is_file() {
        return Err(invalid!("{} is a file, so it cannot hold frames", folder.display()));
    }
    fs::create_dir_all(folder).map_err(Error::io("make the folder", folder))?;
    let _deciding = lock(folder)?;
    let (old, own) = (read_manifest(&folder.join(MANIFEST))?, recording.indices());
    let claimed = claimed_frames(folder)?;
    let replaced = match (&old, recording.options.shard) {
        (Some(old), Some(_)) if old == manifest => {
            check_unclaimed(folder, &own, &claimed)?;
            earlier_frames(folder, own.clone().map(|index| manifest.frame_name(index)))?
        }
        (Some(old), Some(_)) if let Some([theirs, ours]) = old.other_fonts(manifest) => {
            let folder = folder.display();
            return Err(invalid!(
                "the frames in {folder} are set in {theirs}, and this shard's would be in {ours}; \
                 give every machine the same fonts"
            ));
        }
        (Some(_), Some(_)) => {
            return Err(invalid!(
                "{} holds another job, so this shard cannot join it; use an empty folder",
                folder.display()
            ));
        }
        _ if !claimed.is_empty() => {
            return Err(Error::Environment(format!("another recording is writing to {}", folder.display())));
        }
        _ => replace(folder, recording.options, old.as_ref(), manifest)?,
    };
    let name = format!("{CLAIM}{}-{}-{:x}", own.start, own.end, crate::scramble::draw_seed());
    Ok((Claim::new(folder.join(name)).map_err(Error::io("write in", folder))?, replaced))
}

/// The frames that running recordings are drawing. Claims that killed ones have left are removed.
fn claimed_frames(folder: &Path) -> Result<Vec<Range<u64>>> {
    let mut claimed = Vec::new();
    for name in names_in(folder)? {
        let Some(frames) = frames_of_claim(&name) else { continue };
        if Claim::is_live(&folder.join(&name)) {
            claimed.push(frames);
        } else {
            let _ = fs::remove_file(folder.join(&name));
        }
    }
    Ok(claimed)
}

fn frames_of_claim(name: &str) -> Option<Range<u64>> {
    let mut numbers = name.strip_prefix(CLAIM)?.split('-');
    Some(numbers.next()?.parse().ok()?..numbers.next()?.parse().ok()?)
}

fn check_unclaimed(folder: &Path, own: &Range<u64>, claimed: &[Range<u64>]) -> Result<()> {
    for other in claimed {
        let shared = own.start.max(other.start)..own.end.min(other.end);
        if !shared.is_empty() {
            let (first, last, folder) = (shared.start, shared.end - 1, folder.display());
            return Err(Error::Environment(format!(
                "another recording is writing frames {first} to {last} to {folder}; run each shard only once at a time"
            )));
        }
    }
    Ok(())
}

/// Those of the frames that exist. One that may not be replaced is an error.
fn earlier_frames(folder: &Path, names: impl IntoIterator<Item = String>) -> Result<Replaced> {
    let mut earlier = Replaced::new();
    for name in names {
        let path = folder.join(&name);
        // It is the link that is replaced, and not the file behind it.
        if !path.is_symlink()
            && let Some(file) = output::check_replaceable(&path)?
        {
            earlier.insert(name, file);
        }
    }
    Ok(earlier)
}

fn replace(folder: &Path, options: &RecordOptions, old: Option<&Manifest>, new: &Manifest) -> Result<Replaced> {
    let (mut stale, mut foreign) = (Vec::new(), Vec::new());
    for name in names_in(folder)? {
        let frame = name.strip_prefix('.').and_then(|name| name.strip_suffix(UNFINISHED)).unwrap_or(&name);
        if old.is_some_and(|old| old.has_frame(frame)) {
            stale.push(name);
        } else if new.has_frame(&name) || (name == MANIFEST && old.is_none()) {
            foreign.push(name);
        }
    }
    if let Some(first) = foreign.iter().min()
        && !options.force
    {
        return Err(invalid!(
            "{} is in the way, and cubereel did not write it; use another folder, or {}",
            folder.join(first).display(),
            options.wording.of("force")
        ));
    }
    stale.extend(foreign.into_iter().filter(|name| name != MANIFEST));
    let replaced = earlier_frames(folder, stale.clone())?;
    // Drafted first, so that a full or read-only disk costs nothing. Published last, so that no
    // manifest ever describes another job's frames.
    let draft = output::draft(&folder.join(MANIFEST), &new.to_bytes())?;
    for name in stale {
        let path = folder.join(name);
        fs::remove_file(&path).map_err(Error::io("remove", &path))?;
    }
    draft.publish()?;
    Ok(replaced)
}

fn names_in(folder: &Path) -> Result<Vec<String>> {
    let name = |entry: io::Result<fs::DirEntry>| Ok(entry?.file_name().to_string_lossy().into_owned());
    fs::read_dir(folder).and_then(|entries| entries.map(name).collect()).map_err(Error::io("read", folder))
}

fn read_manifest(path: &Path) -> Result<Option<Manifest>> {
    if !path.exists() {
        return Ok(None);
    }
    // Opening a pipe would wait for its writer.
    if !path.is_file() {
        return Err(invalid!("{} is in the way, and is not a plain file", path.display()));
    }
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_MANIFEST_BYTES).read_to_end(&mut bytes));
    read.map_err(Error::io("read", path))?;
    Ok(Manifest::read(&bytes))
}

/// Locks the folder itself, which leaves no file behind. Where folders cannot be locked, a file
/// elsewhere stands in for it.
fn lock(folder: &Path) -> Result<File> {
    let locked = |file: File| file.lock().map(|()| file);
    File::open(folder).and_then(locked).or_else(|_| {
        let mut name = DefaultHasher::new();
        folder.canonicalize().ok().hash(&mut name);
        let stand_in = std::env::temp_dir().join(format!("cubereel-{:x}.lock", name.finish()));
        File::options()
            .append(true)
            .read(true)
            .create(true)
            .open(stand_in)
            .and_then(locked)
            .map_err(Error::io("lock", folder))
    })
}
