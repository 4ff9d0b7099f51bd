//! Scripts with their timing and look: the pure function from time to frame.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use super::contents::Contents;
use super::design::Design;
use super::segment::TimedScript;
use super::{FileSettings, Moment, Segment};
use crate::Result;
use crate::look::{Look, Preset};
use crate::media::Media;
use crate::platform::Platform;
use crate::play::Script;
use crate::puzzle::State;
use crate::setting::Differences;
use crate::timeline::{Narration, Time, Timeline, Timing};
use crate::typeset::{Font, lack_warning};

/// What happens to a puzzle, with its [`Timing`] and [`Look`]. Any frame of it can be drawn alone.
/// Make one from a [`Play`](crate::Play), or for any puzzle from a [`Recipe`](crate::Recipe).
#[derive(Clone, Debug)]
pub struct Film {
    /// In order. The first is the top of the lesson file, and may take no time.
    pub(super) segments: Vec<Segment>,
    files: FileSettings,
    media: Media,
    /// In a comparison, the others, each in its own part of the picture.
    pub(super) neighbours: Vec<Self>,
}

/// What a film is made from. Timing and look are those of the first scene.
#[derive(Clone, Default)]
pub(crate) struct FilmPlan {
    /// At least one.
    pub scenes: Vec<ScenePlan>,
    pub timing: Timing,
    pub look: Look,
    pub files: FileSettings,
    pub media: Media,
}

/// A scene keeps only how it differs from the first, so that it follows when a window changes that.
#[derive(Clone, Debug)]
pub(crate) struct ScenePlan {
    pub script: Script,
    pub timing: Arc<Differences<Timing>>,
    pub look: Arc<Differences<Look>>,
}

impl From<Script> for ScenePlan {
    fn from(script: Script) -> Self {
        Self { script, timing: Arc::default(), look: Arc::default() }
    }
}

impl FilmPlan {
    /// Loads the clips, and has the voice read the captions.
    pub(crate) fn film(mut self) -> Result<Film> {
        let scripts = self.take_timed_scripts()?;
        let looks = looks_of(&scripts, &self.look);
        self.laid_out(&scripts, &looks, &contents_of(&scripts, &looks))
    }

    /// Each scene, followed by its replay if it has one.
    pub(super) fn take_timed_scripts(&mut self) -> Result<Vec<TimedScript>> {
        let mut scripts = Vec::new();
        for ScenePlan { script, timing: own_timing, look: own_look } in std::mem::take(&mut self.scenes) {
            let timing = own_timing.applied_to(self.timing.clone());
            timing.check()?;
            let narration = Narration::gather(&script, timing.voice.as_ref(), &self.media)?;
            let timed = |script: Script, timing: Timing, narration: &Narration| TimedScript {
                timeline: Arc::new(Timeline::new(script, &timing, narration)),
                timing,
                own_timing: own_timing.clone(),
                own_look: own_look.clone(),
            };
            let replay = timing.of_replay().filter(|_| !script.steps().is_empty());
            let replay = replay.map(|timing| timed(script.clone(), timing, &Narration::default()));
            scripts.extend([timed(script, timing, &narration)].into_iter().chain(replay));
        }
        Ok(scripts)
    }

    pub(super) fn laid_out(self, scripts: &[TimedScript], looks: &[Look], contents: &Contents<'_>) -> Result<Film> {
        let segments = lay_out(scripts, looks, contents, &self.media, &[])?;
        Ok(Film { segments, files: self.files, media: self.media, neighbours: Vec::new() })
    }
}

/// That of each script, where the first has `look`.
pub(super) fn looks_of(scripts: &[TimedScript], look: &Look) -> Vec<Look> {
    let look_of = |(index, script): (usize, &TimedScript)| match index {
        0 => look.clone(),
        _ => script.own_look.applied_to(look.clone()).without_what_it_lacks(script.timeline.script().puzzle()),
    };
    scripts.iter().enumerate().map(look_of).collect()
}

pub(super) fn contents_of<'a>(scripts: &'a [TimedScript], looks: &'a [Look]) -> Contents<'a> {
    Contents::of(scripts.iter().map(|script| &*script.timeline).zip(looks))
}

/// `earlier` are the same scripts in another look, if they have had one.
fn lay_out(
    scripts: &[TimedScript],
    looks: &[Look],
    contents: &Contents<'_>,
    media: &Media,
    earlier: &[Segment],
) -> Result<Vec<Segment>> {
    let (mut segments, mut designs, mut start) = (Vec::new(), Vec::<Arc<Design>>::new(), Time::ZERO);
    for (index, (script, look)) in scripts.iter().zip(looks).enumerate() {
        look.check(script.timeline.script().puzzle())?;
        let design = match designs.iter().find(|design| design.suits(look)) {
            Some(design) => design.clone(),
            None => {
                designs.push(Arc::new(Design::new(look, contents, media)?));
                designs[designs.len() - 1].clone()
            }
        };
        segments.push(Segment::new(script.clone(), start, look.clone(), design, earlier.get(index))?);
        start = start + script.timeline.length();
    }
    Ok(segments)
}

impl Film {
    /// A film of one scene.
    pub(crate) fn of_script(script: Script, timing: Timing, look: Look, media: Media) -> Result<Self> {
        FilmPlan { scenes: vec![script.into()], timing, look, files: FileSettings::default(), media }.film()
    }

    /// The same scripts and timing with another look, without working them out again.
    pub(crate) fn with_look(&self, look: &Look) -> Result<Self> {
        let scripts: Vec<TimedScript> = self.segments.iter().map(|segment| segment.timed.clone()).collect();
        let looks = looks_of(&scripts, look);
        let segments = lay_out(&scripts, &looks, &contents_of(&scripts, &looks), &self.media, &self.segments)?;
        Ok(Self { segments, files: self.files.clone(), media: self.media.clone(), neighbours: Vec::new() })
    }

    /// What would make it again.
    pub(crate) fn plan(&self) -> FilmPlan {
        let scene = |Segment { timed, .. }: &Segment| ScenePlan {
            script: timed.timeline.script().clone(),
            timing: timed.own_timing.clone(),
            look: timed.own_look.clone(),
        };
        FilmPlan {
            scenes: self.segments.iter().filter(|segment| !segment.timing().is_replay).map(scene).collect(),
            timing: self.timing().clone(),
            look: self.look().clone(),
            files: self.files.clone(),
            media: self.media.clone(),
        }
    }

    /// The state at `time`, before any turn that is under way. Times past the end give the end.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// let film = cubereel::Recipe::default().with("alg", "R R'")?.with("hold", "0")?.film()?;
    /// assert!(!film.state_at(Duration::from_millis(250)).is_solved());
    /// assert!(film.state_at(film.duration()).is_solved());
    /// # Ok::<(), cubereel::Error>(())
    /// ```
    pub fn state_at(&self, time: Duration) -> State {
        let segment = &self.segments[self.segment_at(time.into())];
        segment.timeline().at(Time::from(time) - segment.start).state
    }

    /// From the first frame to the last, holds included.
    pub fn duration(&self) -> Duration {
        self.length().duration()
    }

    /// What is odd about it without being wrong: the script's warnings, text that no font has, and
    /// text that is too long to be shown whole.
    pub fn warnings(&self) -> Vec<String> {
        let lacking: BTreeSet<&str> = self.all_segments().flat_map(|segment| segment.design.lacking()).collect();
        let own = self.all_segments().filter(|segment| !segment.timing().is_replay).flat_map(Segment::warnings);
        own.chain(lack_warning(&lacking, Platform::CURRENT)).collect()
    }

    pub(crate) fn length(&self) -> Time {
        self.neighbours.iter().map(Self::length).fold(self.segments.last().map_or(Time::ZERO, Segment::end), Time::max)
    }

    pub(crate) fn segments(&self) -> &[Segment] {
        &self.segments
    }

    /// Its own, and then those of its neighbours.
    pub(crate) fn all_segments(&self) -> impl Iterator<Item = &Segment> {
        self.segments.iter().chain(self.neighbours.iter().flat_map(|film| &film.segments))
    }

    pub(crate) fn neighbours(&self) -> &[Self] {
        &self.neighbours
    }

    /// The index of the one on show. One that takes no time never is, unless all are so.
    pub(crate) fn segment_at(&self, time: Time) -> usize {
        let time = time.min(self.length().just_before());
        self.segments.partition_point(|segment| segment.start <= time).saturating_sub(1)
    }

    /// That of the first scene.
    pub(crate) fn script(&self) -> &Script {
        self.segments[0].script()
    }

    /// That of the first scene. Its sound is the whole film's.
    pub(crate) fn timing(&self) -> &Timing {
        self.segments[0].timing()
    }

    /// That of the first scene. Its size is the whole film's, and so is whether it can be seen through.
    pub(crate) fn look(&self) -> &Look {
        &self.segments[0].look
    }

    pub(crate) fn files(&self) -> &FileSettings {
        &self.files
    }

    pub(crate) fn media(&self) -> &Media {
        &self.media
    }

    /// Those that draw any of its text, each once.
    pub(crate) fn fonts(&self) -> Vec<&Font> {
        let mut fonts = Vec::new();
        for font in self.all_segments().flat_map(|segment| segment.design.fonts()) {
            if !fonts.contains(&font) {
                fonts.push(font);
            }
        }
        fonts
    }

    /// Those of the files of its logos and background pictures.
    pub(crate) fn picture_checksums(&self) -> BTreeSet<u32> {
        self.segments.iter().flat_map(|segment| segment.design.checksums.iter().copied()).collect()
    }

    /// The time that a single picture shows unless told otherwise, which is never that of a card: the
    /// end, but the start of a case, of moves whose first is to have an arrow, and for a thumbnail.
    pub(crate) fn subject_time(&self) -> Time {
        let is_thumbnail = self.look().preset == Some(Preset::Thumbnail);
        let mut with_puzzles = self.segments.iter().filter(|segment| segment.script().shows_puzzle());
        let segment = if is_thumbnail { with_puzzles.next() } else { with_puzzles.next_back() };
        let Some(segment) = segment else { return if self.look().turn_arrows { Time::ZERO } else { self.length() } };
        let (start, end) = segment.timeline().between_cards();
        if is_thumbnail || segment.script().options().case || segment.look.turn_arrows {
            return segment.start + start;
        }
        let end = segment.start + end;
        if end == segment.end() && end < self.length() { end.just_before() } else { end }
    }

    /// Times past the end show the end.
    pub(crate) fn moment(&self, time: Time) -> Moment<'_> {
        let segment = &self.segments[self.segment_at(time)];
        segment.moment(time - segment.start)
    }
}
