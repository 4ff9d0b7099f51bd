//! The clips that a script waits for: those of its cues, and its captions and moves as a voice reads them.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use crate::error::invalid;
use crate::media::Media;
use crate::notation::spoken;
use crate::play::{CaptionLine, Change, Script};
use crate::sound::{Clip, SAMPLE_RATE, Voice};
use crate::{Error, Result, limits, value};

#[derive(Clone, Debug, Default)]
pub(crate) struct Narration {
    /// By the index of their cues.
    clips: HashMap<usize, Clip>,
    /// By what they say.
    speech: HashMap<String, Clip>,
}

impl Narration {
    pub(crate) fn gather(script: &Script, voice: Option<&Voice>, media: &Media) -> Result<Self> {
        let mut narration = Self::default();
        if media.is_silent {
            return Ok(narration);
        }
        let options = script.options();
        for (index, cue) in script.cues().iter().enumerate() {
            let Change::Audio(file, place) = &cue.change else { continue };
            let at_cue = |cause: Error| match cause {
                Error::Invalid(message) => options.moves.error_at(*place, format!("@audio: {message}")).into(),
                other => other,
            };
            narration.clips.insert(index, load(&value::path_in(file, &options.folder), media).map_err(at_cue)?);
        }
        if let Some(voice) = voice {
            let texts = texts_to_speak(script)?;
            let clips = media.speech(voice, &texts, &options.solver.cancel)?;
            narration.speech = texts.into_iter().zip(clips).collect();
        }
        Ok(narration)
    }

    pub(super) fn has_voice(&self) -> bool {
        !self.speech.is_empty()
    }

    pub(super) fn of_cue(&self, index: usize) -> Option<&Clip> {
        self.clips.get(&index)
    }

    pub(super) fn of_caption(&self, line: &CaptionLine) -> Option<&Clip> {
        self.speech.get(&spoken(&line.comment))
    }

    pub(super) fn of_moves(&self, script: &Script, beat: Range<usize>) -> Option<&Clip> {
        self.speech.get(&spoken(&script.spelt(beat)))
    }
}

fn load(path: &str, media: &Media) -> Result<Clip> {
    let most = limits::CLIP_SECONDS * SAMPLE_RATE;
    let clip = media.clip(path, most + 1)?;
    if clip.len() > most {
        return Err(invalid!("{path} is longer than the limit of {} minutes", limits::CLIP_SECONDS / 60));
    }
    Ok(clip)
}

/// Each once. A line with a clip of its own is not read.
fn texts_to_speak(script: &Script) -> Result<Vec<String>> {
    let with_clips = script.cues().iter().filter(|cue| matches!(cue.change, Change::Audio(..)));
    let with_clips: BTreeSet<usize> = with_clips.map(|cue| cue.step).collect();
    let mut texts = BTreeSet::new();
    for line in script.lines() {
        if !with_clips.contains(&line.steps.start) {
            texts.insert(spoken(&line.comment));
        }
        let mut beat = script.next_beat(line.steps.start);
        while !beat.is_empty() && beat.start < line.steps.end {
            texts.insert(spoken(&script.spelt(beat.clone())));
            beat = script.next_beat(beat.end);
        }
        if texts.len() > limits::SPOKEN_TEXTS {
            return Err(invalid!("a voice reads at most {} different captions and moves", limits::SPOKEN_TEXTS));
        }
    }
    if let Some(text) = texts.iter().find(|text| text.chars().count() > limits::SPOKEN_LENGTH) {
        let (start, most) = (text.chars().take(30).collect::<String>(), limits::SPOKEN_LENGTH);
        return Err(invalid!("a voice reads at most {most} characters at once, and the caption {start:?}… has more"));
    }
    Ok(texts.into_iter().filter(|text| text.chars().any(char::is_alphanumeric)).collect())
}
