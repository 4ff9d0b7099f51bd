//! A play with its timing and look: the pure function from time to frame.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use super::Moment;
use super::layout::Layout;
use super::moment::Lettering;
use crate::Result;
use crate::look::{Labels, Look, Paint, Scheme};
use crate::play::{Play, Script, Step};
use crate::puzzle::{State, Turn, inverse};
use crate::timeline::{Keyframes, Pose, Time, Timeline, Timing};
use crate::vector::{GlyphAtlas, font};

/// What happens to a puzzle, with its [`Timing`] and [`Look`]. Any frame of it can be drawn alone.
/// Make one from a [`Play`], or for any puzzle from a [`Recipe`](crate::Recipe).
#[derive(Clone, Debug)]
pub struct Film {
    timeline: Arc<Timeline>,
    timing: Timing,
    look: Look,
    /// The look's, with a colour for each of the puzzle's faces.
    scheme: Scheme,
    keyframes: Keyframes,
    layout: Layout,
    /// It holds for the whole film, so that nothing jumps as a zoom begins.
    is_close_up: bool,
    lettering: Option<Lettering>,
}

impl Film {
    /// Refuses a timing or look that is out of range, or that names a piece the cube lacks.
    pub fn new(play: Play, timing: Timing, look: Look) -> Result<Self> {
        Self::of_script(play.script, timing, look)
    }

    pub(crate) fn of_script(script: Script, timing: Timing, look: Look) -> Result<Self> {
        timing.check()?;
        Self::assemble(Arc::new(Timeline::new(script, &timing)), timing, look, None)
    }

    /// The same script and timing with another look, without working them out again.
    pub(crate) fn with_look(&self, look: Look) -> Result<Self> {
        let glyphs = match &self.lettering {
            Some(lettering) if look.labels == self.look.labels => Some(lettering.glyphs.clone()),
            _ => None,
        };
        Self::assemble(self.timeline.clone(), self.timing.clone(), look, glyphs)
    }

    fn assemble(timeline: Arc<Timeline>, timing: Timing, look: Look, glyphs: Option<Arc<GlyphAtlas>>) -> Result<Self> {
        let (script, puzzle) = (timeline.script(), timeline.script().puzzle());
        look.check(puzzle)?;
        let rotations = look.mask_rotations(puzzle)?.unwrap_or_else(|| script.leading_rotations().to_vec());
        let rotations = puzzle.core_rotations(&rotations);
        let keyframes = Keyframes::new(&timeline, &look, &State::solved(puzzle).after(&rotations));
        let lettering = look.labels.clone().map(|labels| Lettering {
            glyphs: glyphs.unwrap_or_else(|| Arc::new(GlyphAtlas::new(&labels.alphabet()))),
            unrotated: State::solved(puzzle).after(&inverse(&rotations)),
            labels,
        });
        let (scheme, layout) = (look.scheme.fitted_to(puzzle)?, Layout::new(&timeline, &keyframes, &look));
        let is_close_up = keyframes.most_zoom() > 1.0;
        Ok(Self { timeline, timing, look, scheme, keyframes, layout, is_close_up, lettering })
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
        self.timeline.at(time.into()).state
    }

    /// From the first frame to the last, holds included.
    pub fn duration(&self) -> Duration {
        self.timeline.length().duration()
    }

    /// What is odd about it without being wrong: the script's warnings, and text that the font lacks.
    pub fn warnings(&self) -> Vec<String> {
        let captioned = if self.look.captions { self.script().lines() } else { &[] };
        let comments = captioned.iter().map(|line| &*line.comment);
        let letters = self.look.labels.as_ref().map(Labels::alphabet);
        let shown = self.keyframes.titles().chain(comments).chain(letters.as_deref());
        let lacking: BTreeSet<char> = shown.flat_map(super::text::shown).filter(|&c| font::lacks(c)).collect();
        let named: Vec<_> =
            lacking.iter().take(12).map(|&c| format!("{} (U+{:04X})", c.escape_debug(), c as u32)).collect();
        let font_warning =
            (!named.is_empty()).then(|| format!("the font lacks {}; frames show a ? instead", named.join(", ")));
        self.script().warnings().iter().cloned().chain(font_warning).collect()
    }

    pub(crate) fn length(&self) -> Time {
        self.timeline.length()
    }

    pub(crate) fn script(&self) -> &Script {
        self.timeline.script()
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub(crate) fn timing(&self) -> &Timing {
        &self.timing
    }

    pub(crate) fn scheme(&self) -> Scheme {
        self.scheme
    }

    pub(crate) fn look(&self) -> &Look {
        &self.look
    }

    /// The time that a single picture shows unless told otherwise: the end, but the start of a case, and
    /// of moves whose first is to have an arrow.
    pub(crate) fn subject_time(&self) -> Time {
        if self.script().options().case || self.look.turn_arrows { Time::ZERO } else { self.timeline.length() }
    }

    pub(crate) fn title_at(&self, time: Time) -> &str {
        self.keyframes.title(time)
    }

    /// What the moves that set the puzzle up are called, and those moves, where captions show them.
    pub(crate) fn setup(&self) -> Option<&(&'static str, String)> {
        self.layout.setup.as_ref()
    }

    /// The moves among these steps, as captions write them.
    pub(crate) fn written(&self, steps: Range<usize>) -> String {
        let words = super::words::words(self.script(), steps);
        words.iter().map(|word| format!("{}{}{}", word.opening, word.text, word.closing)).collect::<Vec<_>>().join(" ")
    }

    /// The turns that have an arrow in this pose.
    pub(crate) fn next_turns(&self, pose: &Pose) -> Vec<Turn> {
        let beat = if self.look.turn_arrows { self.script().next_beat(pose.steps.start) } else { 0..0 };
        self.script().steps()[beat].iter().filter_map(Step::turn).collect()
    }

    /// The moment, with every glide and fade that has begun brought to its end.
    pub(crate) fn settled_moment(&self, time: Time) -> Moment<'_> {
        let (mut moment, (camera, zoom)) = (self.moment(time), self.keyframes.destination(time));
        (moment.view_from_world, moment.zoom) = (camera.view_from_world(), zoom);
        (moment.paint.mask.fraction, moment.paint.track.fraction) = (1.0, 1.0);
        moment
    }

    /// Times past the end show the end.
    pub(crate) fn moment(&self, time: Time) -> Moment<'_> {
        let time = time.min(self.timeline.length());
        let pose = self.timeline.at(time);
        let paint = Paint {
            puzzle: self.script().puzzle(),
            scheme: self.scheme,
            mask: self.keyframes.mask(time),
            track: self.keyframes.track(time),
            watched: self.script().line_of(pose.steps.start).map_or(&[], |line| &line.watched),
            entered: &[],
        };
        Moment {
            look: &self.look,
            text: self.layout.overlays(&self.timeline, self.look.background, self.keyframes.title(time), time, &pose),
            next_turns: self.next_turns(&pose),
            pointers: self.keyframes.pointers(time),
            pose,
            paint,
            view_from_world: self.keyframes.camera(time).view_from_world(),
            zoom: self.keyframes.zoom(time),
            is_steady: self.keyframes.is_steady(time),
            area: self.layout.area,
            frame: self.look.margin.inside(self.look.size),
            is_close_up: self.is_close_up,
            lettering: self.lettering.as_ref(),
        }
    }
}
