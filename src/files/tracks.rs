//! Sound and chapters, as the further inputs of the ffmpeg that encodes a video.

use std::ffi::OsString;
use std::io::{self, Write};

use tempfile::NamedTempFile;

use super::Ffmpeg;
use super::ffmpeg::{RAW_SOUND, file_argument};
use crate::export::{Recording, chapter_file};
use crate::sound::{SAMPLE_RATE, Soundtrack};
use crate::{Cancel, Error, Result};

/// All that is mixed at once.
const BLOCK: u64 = SAMPLE_RATE;

/// What a video holds besides its frames.
pub(super) struct Tracks {
    /// With the options of its encoder.
    sound: Option<(Soundtrack, String)>,
    chapters: Option<String>,
}

/// The options of an ffmpeg that is to read them, and their files, which last as long as this does.
#[derive(Default)]
pub(super) struct TrackFiles {
    pub inputs: Vec<OsString>,
    pub outputs: Vec<OsString>,
    files: Vec<NamedTempFile>,
}

impl Tracks {
    /// Loads the music, so that a bad file shows before anything is drawn.
    pub(super) fn of(recording: Recording<'_>, ffmpeg: &Ffmpeg) -> Result<Self> {
        let mut tracks = Self { sound: None, chapters: chapter_file(recording) };
        if recording.film.sound_source().is_some() {
            let options = ffmpeg.sound_options(recording.format)?;
            tracks.sound = Some((recording.film.soundtrack(recording.length())?, options));
        }
        Ok(tracks)
    }

    /// The frames are ffmpeg's input number 0.
    pub(super) fn write(&self, cancel: &Cancel) -> Result<TrackFiles> {
        let mut files = TrackFiles::default();
        if let Some((soundtrack, options)) = &self.sound {
            files.add(&RAW_SOUND, |file| mix_into(file, soundtrack, cancel))?;
            files.outputs.extend(options.split_whitespace().map(OsString::from));
        }
        if let Some(chapters) = &self.chapters {
            files.add(&["-f", "ffmetadata"], |file| file.write_all(chapters.as_bytes()))?;
            files.outputs.extend(["-map_chapters".into(), files.files.len().to_string().into()]);
        }
        cancel.check()?;
        Ok(files)
    }
}

impl TrackFiles {
    fn add(&mut self, options: &[&str], write: impl FnOnce(&mut NamedTempFile) -> io::Result<()>) -> Result<()> {
        let written = NamedTempFile::with_prefix("cubereel-").and_then(|mut file| write(&mut file).map(|()| file));
        let file = written.map_err(Error::io("write in", &std::env::temp_dir()))?;
        self.inputs.extend(options.iter().chain(&["-i"]).map(OsString::from).chain([file_argument(file.path())]));
        self.files.push(file);
        Ok(())
    }
}

fn mix_into(file: &mut impl Write, soundtrack: &Soundtrack, cancel: &Cancel) -> io::Result<()> {
    for start in (0..soundtrack.length).step_by(BLOCK as usize) {
        if cancel.is_cancelled() {
            break;
        }
        file.write_all(bytemuck::cast_slice(&soundtrack.mix(start..soundtrack.length.min(start + BLOCK))?))?;
    }
    Ok(())
}
