//! A folder of PNG frames. It replaces the recording that its manifest describes, and no other file.

use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{ErrorKind, Read, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use super::manifest::Manifest;
use super::pipeline::Pipeline;
use crate::error::invalid;
use crate::export::{RecordOptions, Run, png};
use crate::files::output;
use crate::{Error, Result};

const MANIFEST: &str = "manifest.json";
/// Ends the name of a frame that is being written. The name is not random, so that running a
/// killed job again also sweeps up after it.
const UNFINISHED: &str = ".cubereel-part";
/// No manifest of ours is longer, even with the most notation, escaped.
const MOST_MANIFEST_BYTES: u64 = 256 << 20;
/// Pixels that the encoders may hold between them.
const ENCODER_PIXELS: u64 = 64 << 20;

pub(super) fn record(pipeline: Pipeline<'_>, folder: &Path) -> Result<()> {
    let recording = pipeline.recording;
    let manifest = &Manifest::of(recording);
    let _in_use = claim(folder, recording.options, manifest)?;
    let affordable = (ENCODER_PIXELS / recording.size().pixels()).max(1) as usize;
    let threads = std::thread::available_parallelism().map_or(1, NonZero::get).min(affordable);
    pipeline.feed((0..threads).map(|_| {
        move |run: Run| {
            let bytes = png::encode(&run.frame, recording.options.compression)?;
            for index in run.indices {
                write_frame(folder, &manifest.frame_name(index), &bytes)?;
            }
            Ok(())
        }
    }))
}

fn write_frame(folder: &Path, name: &str, bytes: &[u8]) -> Result<()> {
    let (path, unfinished) = (folder.join(name), folder.join(format!(".{name}{UNFINISHED}")));
    let create = || File::create_new(&unfinished);
    let file = create().or_else(|cause| fs::remove_file(&unfinished).map_err(|_| cause).and_then(|()| create()));
    let written = file.and_then(|mut file| file.write_all(bytes)).and_then(|()| fs::rename(&unfinished, &path));
    written.inspect_err(|_| drop(fs::remove_file(&unfinished))).map_err(Error::io("write", &path))
}

/// Makes the folder hold this job's manifest. The file that is returned marks it as in use.
fn claim(folder: &Path, options: &RecordOptions, manifest: &Manifest) -> Result<File> {
    let path = folder.join(MANIFEST);
    if folder.components().as_path().is_file() {
        return Err(invalid!("{} is a file, so it cannot hold frames", folder.display()));
    }
    fs::create_dir_all(folder).map_err(Error::io("make the folder", folder))?;
    let _deciding = lock(folder)?;
    let old = read_manifest(&path)?;
    match (&old, options.shard) {
        (Some(old), Some(_)) if old == manifest => {}
        (Some(_), Some(_)) => {
            return Err(invalid!(
                "{} holds another job, so this shard cannot join it; use an empty folder",
                folder.display()
            ));
        }
        _ => replace(folder, options, old.as_ref(), manifest)?,
    }
    let file = File::open(&path).map_err(Error::io("read", &path))?;
    // Some network file systems have no locks, and recording is still better than refusing.
    let _ = file.lock_shared();
    Ok(file)
}

fn replace(folder: &Path, options: &RecordOptions, old: Option<&Manifest>, new: &Manifest) -> Result<()> {
    let path = folder.join(MANIFEST);
    if File::open(&path).is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock))) {
        return Err(Error::Environment(format!("another recording is writing to {}", folder.display())));
    }
    let (mut stale, mut foreign): (Vec<PathBuf>, Vec<PathBuf>) = Default::default();
    for entry in fs::read_dir(folder).map_err(Error::io("read", folder))? {
        let entry = entry.map_err(Error::io("read", folder))?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let frame = name.strip_prefix('.').and_then(|name| name.strip_suffix(UNFINISHED)).unwrap_or(&name);
        if old.is_some_and(|old| old.has_frame(frame)) {
            stale.push(entry.path());
        } else if new.has_frame(&name) || (name == MANIFEST && old.is_none()) {
            foreign.push(entry.path());
        }
    }
    if let Some(first) = foreign.iter().min()
        && !options.force
    {
        return Err(invalid!(
            "{} is in the way, and cubereel did not write it; use another folder, or {}",
            first.display(),
            options.wording.of("force")
        ));
    }
    stale.extend(foreign);
    if let Some(folder) = stale.iter().find(|path| path.is_dir() && !path.is_symlink()) {
        return Err(invalid!("{} is in the way, and is a folder", folder.display()));
    }
    // Drafted first, so that a full or read-only disk costs nothing. Published last, so that no
    // manifest ever describes another job's frames.
    let draft = output::draft(&path, &new.to_bytes())?;
    for file in stale.iter().filter(|file| **file != path) {
        fs::remove_file(file).map_err(Error::io("remove", file))?;
    }
    draft.publish()
}

fn read_manifest(path: &Path) -> Result<Option<Manifest>> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MOST_MANIFEST_BYTES).read_to_end(&mut bytes)) {
        Err(cause) if !matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::IsADirectory) => {
            Err(Error::io("read", path)(cause))
        }
        _ => Ok(Manifest::read(&bytes)),
    }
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
