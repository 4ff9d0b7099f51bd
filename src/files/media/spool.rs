//! Decoded sound, in a file that has no name, so that memory stays flat and nothing is left behind.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::{Arc, Mutex, PoisonError};

use crate::error::invalid;
use crate::files::Ffmpeg;
use crate::files::ffmpeg::{self, RAW_SOUND};
use crate::sound::{Clip, SAMPLE_RATE, Sample, Samples};
use crate::{Error, Result, limits};

const SAMPLE_BYTES: u64 = size_of::<Sample>() as u64;
/// What holds sound itself. Playlists are left out, as they would make ffmpeg open other files.
const CONTAINERS: &str = "wav,w64,aiff,caf,au,mp3,aac,flac,ogg,mov,mp4,m4a,matroska,webm,asf";

#[derive(Debug, Default)]
pub(super) struct Spool {
    /// Made when it is first needed.
    file: Option<Arc<SpoolFile>>,
    /// In samples.
    length: u64,
}

#[derive(Debug)]
struct SpoolFile(Mutex<File>);

impl Samples for SpoolFile {
    fn read(&self, first: u64, samples: &mut [Sample]) -> io::Result<()> {
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(first * SAMPLE_BYTES))?;
        file.read_exact(bytemuck::cast_slice_mut(samples))
    }
}

/// For `map_err`.
pub(super) fn no_room(cause: io::Error) -> Error {
    Error::io("keep sound in", &std::env::temp_dir())(cause)
}

impl Spool {
    /// No more than the first `samples` of a file that ffmpeg can read.
    pub(super) fn decode(&mut self, path: &Path, samples: u64) -> Result<Clip> {
        let mut command = Ffmpeg::for_sound()?.command();
        command
            .args(["-protocol_whitelist", "file", "-format_whitelist", CONTAINERS, "-i"])
            .arg(ffmpeg::file_argument(path));
        command.args(["-map", "0:a:0", "-t", &(samples / SAMPLE_RATE + 1).to_string()]).args(RAW_SOUND).arg("pipe:1");
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().map_err(ffmpeg::cannot_run)?;
        let decoded = child.stdout.take().map(|mut pipe| {
            let clip = self.append(pipe.by_ref().take(samples * SAMPLE_BYTES))?;
            io::copy(&mut pipe, &mut io::sink()).map_err(no_room)?;
            Ok::<_, Error>(clip)
        });
        let status = child.wait().map_err(ffmpeg::cannot_run)?;
        match decoded.transpose()? {
            Some(clip) if status.success() && clip.len() > 0 => Ok(clip),
            _ => Err(invalid!("{} holds no sound that can be read; use WAV, MP3, M4A, Ogg or FLAC", path.display())),
        }
    }

    pub(super) fn append(&mut self, mut samples: impl Read) -> Result<Clip> {
        // Music and clips may each take the whole limit.
        if self.length > 2 * limits::SOUND_SECONDS * SAMPLE_RATE {
            return Err(invalid!("a video with sound lasts at most {} hours", limits::SOUND_SECONDS / 3600));
        }
        let store = match &self.file {
            Some(store) => store.clone(),
            None => self.file.insert(Arc::new(SpoolFile(Mutex::new(tempfile::tempfile().map_err(no_room)?)))).clone(),
        };
        let mut file = store.0.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(self.length * SAMPLE_BYTES)).map_err(no_room)?;
        let bytes =
            io::copy(&mut samples, &mut *file).and_then(|bytes| file.flush().map(|()| bytes)).map_err(no_room)?;
        drop(file);
        let range = self.length..self.length + bytes / SAMPLE_BYTES;
        self.length = range.end;
        Ok(Clip { store, range })
    }
}
