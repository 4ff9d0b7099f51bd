//! Having espeak-ng or piper read text. It reaches them on their standard input, and never as an argument.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::spool::{Spool, no_room};
use crate::files::Ffmpeg;
use crate::files::ffmpeg::{self, RAW_SOUND};
use crate::sound::{Clip, SAMPLE_RATE, Sample, Voice};
use crate::{Cancel, Error, Result};

/// A program, and how to get it.
pub(crate) struct Speaker {
    pub program: &'static str,
    pub advice: &'static str,
}

pub(crate) const ESPEAK: Speaker = Speaker {
    program: "espeak-ng",
    advice: "install it with `apt install espeak-ng`, `brew install espeak-ng` or `winget install eSpeak-NG.eSpeak-NG`",
};
pub(crate) const PIPER: Speaker = Speaker { program: "piper", advice: "install it with `pipx install piper-tts`" };

/// Words a minute. Its own 175 is quick for someone who is turning a puzzle.
const ESPEAK_PACE: &str = "160";
/// Starting ffmpeg takes longer than converting a sentence, so it gets this many at once.
const BATCH: usize = 32;
/// Quieter samples at the ends of a clip are silence.
const SILENCE: u16 = 200;
/// Samples of silence that are kept, so that no soft consonant is lost.
const LEAD: usize = SAMPLE_RATE as usize / 200;
const TAIL: usize = SAMPLE_RATE as usize / 25;
/// The loudness that speech is brought to, as a root mean square, as far as its peaks allow.
const LOUDNESS: f32 = 4200.0;
const PEAK: f32 = 29000.0;

/// A clip for each text.
pub(super) fn speak(voice: &Voice, texts: &[&String], spool: &mut Spool, cancel: &Cancel) -> Result<Vec<Clip>> {
    let (ffmpeg, folder) = (Ffmpeg::for_sound()?, tempfile::tempdir().map_err(no_room)?);
    let waves = match voice {
        Voice::Espeak(name) => with_espeak(name.as_deref(), texts, folder.path(), cancel)?,
        Voice::Piper(model) => with_piper(model, texts, folder.path(), cancel)?,
    };
    let mut clips = Vec::new();
    for batch in waves.chunks(BATCH) {
        let mut command = ffmpeg.command();
        for wave in batch {
            command.args(["-f", "wav", "-i"]).arg(ffmpeg::file_argument(wave));
        }
        for (index, wave) in batch.iter().enumerate() {
            let raw = ffmpeg::file_argument(&wave.with_extension("raw"));
            command.args(["-map", &format!("{index}:a")]).args(RAW_SOUND).arg(raw);
        }
        ffmpeg::run(&mut command, "ffmpeg cannot read what the voice wrote", cancel, ffmpeg::cannot_run)?;
        for wave in batch {
            let bytes = fs::read(wave.with_extension("raw")).map_err(no_room)?;
            let samples: Vec<Sample> = bytes.as_chunks::<4>().0.iter().map(|&both| bytemuck::cast(both)).collect();
            clips.push(spool.append(bytemuck::cast_slice::<Sample, u8>(&evened(trimmed(&samples))))?);
        }
    }
    Ok(clips)
}

fn with_espeak(name: Option<&str>, texts: &[&String], folder: &Path, cancel: &Cancel) -> Result<Vec<PathBuf>> {
    let mut waves = Vec::new();
    for (index, text) in texts.iter().enumerate() {
        let (wave, mut command) = (folder.join(format!("{index}.wav")), Command::new(ESPEAK.program));
        command.args(name.iter().flat_map(|name| ["-v", name])).args(["-s", ESPEAK_PACE, "-b", "1", "--stdin", "-w"]);
        ESPEAK.run(command.arg(&wave), text, folder, cancel)?;
        waves.push(wave);
    }
    Ok(waves)
}

/// Loading a model takes seconds, so one run reads every text. It names a file for each line by the time.
fn with_piper(model: &str, texts: &[&String], folder: &Path, cancel: &Cancel) -> Result<Vec<PathBuf>> {
    let lines: String = texts.iter().map(|text| format!("{text}\n")).collect();
    let model = std::path::absolute(model).map_err(Error::io("find", Path::new(model)))?;
    let mut command = Command::new(PIPER.program);
    command.arg("--model").arg(model).arg("--output_dir").arg(folder).env("PYTHONUTF8", "1");
    PIPER.run(&mut command, &lines, folder, cancel)?;
    let files = fs::read_dir(folder).map_err(no_room)?.filter_map(|entry| Some(entry.ok()?.path()));
    let mut waves: Vec<PathBuf> = files.filter(|path| path.extension().is_some_and(|it| it == "wav")).collect();
    waves.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
    if waves.len() != texts.len() {
        return Err(Error::Environment(format!("piper wrote {} clips for {} captions", waves.len(), texts.len())));
    }
    Ok(waves)
}

impl Speaker {
    pub(crate) fn is_installed(&self) -> bool {
        Command::new(self.program).arg("--help").stdin(Stdio::null()).output().is_ok()
    }

    fn run(&self, command: &mut Command, text: &str, folder: &Path, cancel: &Cancel) -> Result<()> {
        let (Self { program, advice }, script) = (self, folder.join("text.txt"));
        command.stdin(fs::write(&script, text).and_then(|()| File::open(&script)).map_err(no_room)?);
        ffmpeg::run(command, &format!("{program} failed to read the captions"), cancel, |cause| {
            Error::Environment(match cause.kind() {
                ErrorKind::NotFound => format!("the voice needs {program}, and there is none on PATH; {advice}"),
                _ => format!("cannot run {program}: {cause}"),
            })
        })
    }
}

fn trimmed(samples: &[Sample]) -> &[Sample] {
    let is_heard = |sample: &Sample| sample[0].unsigned_abs() > SILENCE;
    match samples.iter().position(is_heard).zip(samples.iter().rposition(is_heard)) {
        Some((first, last)) => &samples[first.saturating_sub(LEAD)..samples.len().min(last + TAIL)],
        None => &[],
    }
}

fn evened(samples: &[Sample]) -> Vec<Sample> {
    let levels = || samples.iter().map(|sample| f32::from(sample[0]).abs());
    let mean_square = levels().map(|level| f64::from(level * level)).sum::<f64>() / samples.len().max(1) as f64;
    let gain = (LOUDNESS / mean_square.sqrt() as f32).min(PEAK / levels().fold(1.0, f32::max));
    samples.iter().map(|both| both.map(|side| (f32::from(side) * gain) as i16)).collect()
}
