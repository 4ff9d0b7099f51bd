//! What runs beside a film's pictures: its sound, its subtitles and its chapters.

use std::ops::Range;

use super::contents::card_parts;
use super::{Film, Segment};
use crate::error::invalid;
use crate::play::Change;
use crate::sound::{SAMPLE_RATE, Soundtrack};
use crate::timeline::Time;
use crate::{Result, limits};

/// What the part before the first title or stage is called.
const FIRST_CHAPTER: &str = "Start";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Subtitle {
    pub times: Range<Time>,
    /// The comment and the moves, where there are any.
    pub rows: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chapter {
    pub start: Time,
    pub title: String,
}

impl Film {
    /// The first setting or cue that asks for sound, unless it is mute.
    pub(crate) fn sound_source(&self) -> Option<&'static str> {
        let has_clips =
            |segment: &Segment| segment.script().cues().iter().any(|cue| matches!(cue.change, Change::Audio(..)));
        let sources = [
            ("a voice", self.segments().iter().any(|segment| segment.timing().voice.is_some())),
            ("clips", self.neighbours().is_empty() && self.segments().iter().any(has_clips)),
            ("music", self.timing().music.is_some()),
            ("clicks", self.all_segments().any(|segment| segment.timing().clicks)),
        ];
        sources.into_iter().find(|&(_, is_asked)| is_asked && !self.timing().is_mute).map(|(name, _)| name)
    }

    /// Loads the music. `length` is that of the video, which outlasts the film by its last frame.
    pub(crate) fn soundtrack(&self, length: Time) -> Result<Soundtrack> {
        let length = length.count(SAMPLE_RATE);
        if length > limits::SOUND_SECONDS * SAMPLE_RATE {
            return Err(invalid!("a video with sound lasts at most {} hours", limits::SOUND_SECONDS / 3600));
        }
        let music = self.timing().music.as_ref().map(|file| self.media().clip(file, length));
        let music = music.transpose().map_err(|cause| cause.within("the music"))?;
        let music_volume = self.timing().music_volume as f32 / 100.0;
        let mut track = Soundtrack { length, music, music_volume, ..Soundtrack::default() };
        for segment in self.all_segments() {
            let (timeline, sample_at) = (segment.timeline(), |time: Time| (segment.start + time).count(SAMPLE_RATE));
            track.speech.extend(timeline.clips().iter().map(|(start, clip)| (sample_at(*start), clip.clone())));
            if segment.timing().clicks {
                // Turning the whole puzzle makes no sound.
                let beats = timeline.script().steps().iter().zip(timeline.beats());
                let landing = beats.filter(|(step, _)| step.turn().is_some_and(|turn| !turn.is_whole()));
                track.clicks.extend(landing.map(|(_, &(_, end))| sample_at(end)));
            }
        }
        track.clicks.sort_unstable();
        track.clicks.dedup();
        Ok(track)
    }

    /// The captions, for as long as frames show them or would.
    pub(crate) fn subtitles(&self) -> Vec<Subtitle> {
        let mut subtitles = Vec::new();
        for segment in self.segments() {
            let (timeline, lines) = (segment.timeline(), segment.script().lines());
            let setup = segment.setup.iter().map(|(heading, moves)| (Time::ZERO, [heading.to_string(), moves.clone()]));
            let starts = timeline.line_starts().iter().enumerate();
            let starts =
                starts.map(|(index, &start)| if index == 0 && segment.setup.is_none() { Time::ZERO } else { start });
            let texts = lines.iter().map(|line| [line.comment.to_string(), segment.written(line.steps.clone())]);
            let mut captions = setup.chain(starts.zip(texts)).peekable();
            while let Some((start, rows)) = captions.next() {
                let end = captions.peek().map_or(timeline.length(), |&(next, _)| next);
                let rows: Vec<String> = rows.into_iter().filter(|row| !row.is_empty()).collect();
                for times in without_cards(segment, start..end) {
                    subtitles.push(Subtitle {
                        times: segment.start + times.start..segment.start + times.end,
                        rows: rows.clone(),
                    });
                }
            }
        }
        subtitles.retain(|subtitle| !subtitle.rows.is_empty() && !subtitle.times.is_empty());
        subtitles
    }

    /// One for each card, title and stage, from the very start. A film of only one part has none.
    pub(crate) fn chapters(&self) -> Vec<Chapter> {
        let mut chapters = vec![Chapter { start: Time::ZERO, title: FIRST_CHAPTER.into() }];
        for segment in self.segments().iter().filter(|segment| segment.start < segment.end()) {
            for (time, title) in headings(segment) {
                let start = segment.start + time;
                chapters.pop_if(|last| last.start == start);
                if start < self.length() && chapters.last().is_none_or(|last| last.title != title) {
                    chapters.push(Chapter { start, title: title.to_owned() });
                }
            }
        }
        if chapters.len() > 1 && self.neighbours().is_empty() { chapters } else { Vec::new() }
    }
}

/// The parts of these times in which no card is on show.
fn without_cards(segment: &Segment, times: Range<Time>) -> Vec<Range<Time>> {
    let cards = segment.timeline().cards();
    let later = &cards[cards.partition_point(|card| card.times.end <= times.start)..];
    let (mut parts, mut start) = (Vec::new(), times.start);
    for card in later.iter().take_while(|card| card.times.start < times.end) {
        parts.push(start..card.times.start);
        start = card.times.end;
    }
    parts.push(start..times.end);
    parts
}

/// In order. Of those that have one time, the last counts.
fn headings(segment: &Segment) -> Vec<(Time, &str)> {
    let (timeline, script) = (segment.timeline(), segment.script());
    if segment.timing().is_replay {
        return vec![(Time::ZERO, "Replay")];
    }
    let cards = timeline.cards();
    // A title that appears as a card ends belongs to the chapter that the card has begun.
    let follows_card = |time: Time| cards.binary_search_by_key(&time, |card| card.times.end).is_ok();
    let mut headings: Vec<_> = segment.keyframes.titles().filter(|&(time, _)| !follows_card(time)).collect();
    let solution_start = timeline.beats().get(script.solution_start()).map(|&(start, _)| start);
    let has_own_titles = solution_start.is_some_and(|start| headings.iter().any(|&(time, _)| time > start));
    if !has_own_titles {
        let line_of = |step: usize| script.lines().partition_point(|line| line.steps.end <= step);
        let start_of =
            |step: usize| if step == 0 { Some(Time::ZERO) } else { timeline.line_starts().get(line_of(step)).copied() };
        headings.extend(script.stages().iter().filter_map(|(step, name)| Some((start_of(*step)?, name.as_str()))));
    }
    for card in cards {
        headings.push((card.times.start, if card.is_result { "Result" } else { card_parts(&card.text).0 }));
    }
    headings.retain(|(_, title)| !title.is_empty());
    headings.sort_by_key(|&(time, _)| time);
    headings
}
