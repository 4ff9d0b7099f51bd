//! A play with its timing and look: the pure function from time to frame.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use super::Moment;
use super::layout::Layout;
use crate::Result;
use crate::look::{Labels, Look, Paint};
use crate::play::{CaptionLine, Play};
use crate::puzzle::cube::Rotation;
use crate::timeline::{Keyframes, Time, Timeline, Timing};
use crate::vector::{GlyphAtlas, font};

/// A [`Play`] with its [`Timing`] and [`Look`]. Any frame of it can be drawn alone.
#[derive(Clone, Debug)]
pub struct Film {
    timeline: Arc<Timeline>,
    timing: Timing,
    look: Look,
    keyframes: Keyframes,
    layout: Layout,
    held: Rotation,
    glyphs: Option<Arc<GlyphAtlas>>,
}

impl Film {
    /// Refuses a timing or look that is out of range, or that names a piece the cube lacks.
    pub fn new(play: Play, timing: Timing, look: Look) -> Result<Self> {
        timing.check()?;
        Self::assemble(Arc::new(Timeline::new(play, &timing)), timing, look, None)
    }

    /// The same play and timing with another look, without working them out again.
    pub(crate) fn with_look(&self, look: Look) -> Result<Self> {
        let glyphs = self.glyphs.clone().filter(|_| look.labels == self.look.labels);
        Self::assemble(self.timeline.clone(), self.timing.clone(), look, glyphs)
    }

    fn assemble(timeline: Arc<Timeline>, timing: Timing, look: Look, glyphs: Option<Arc<GlyphAtlas>>) -> Result<Self> {
        let play = timeline.play();
        look.check(play.size())?;
        let keyframes = Keyframes::new(&timeline, &look);
        Ok(Self {
            layout: Layout::new(&timeline, &keyframes, &look),
            held: look.held(play.size())?.unwrap_or(play.held()),
            glyphs: glyphs.or_else(|| Some(Arc::new(GlyphAtlas::new(&look.labels.as_ref()?.alphabet())))),
            timeline,
            timing,
            look,
            keyframes,
        })
    }

    /// From the first frame to the last, holds included.
    pub fn duration(&self) -> Duration {
        self.timeline.length().duration()
    }

    /// What is odd about it without being wrong: the play's warnings, and text that the font lacks.
    pub fn warnings(&self) -> Vec<String> {
        let comments = self.play().lines().iter().map(|line| &*line.comment).filter(|_| self.look.captions);
        let letters = self.look.labels.as_ref().map(Labels::alphabet);
        let shown = self.keyframes.titles().chain(comments).chain(letters.as_deref());
        let lacking: BTreeSet<char> = shown.flat_map(super::text::shown).filter(|&c| font::lacks(c)).collect();
        let named: Vec<_> =
            lacking.iter().take(12).map(|&c| format!("{} (U+{:04X})", c.escape_debug(), c as u32)).collect();
        let font_warning =
            (!named.is_empty()).then(|| format!("the font lacks {}; frames show a ? instead", named.join(", ")));
        self.play().warnings().iter().cloned().chain(font_warning).collect()
    }

    pub(crate) fn length(&self) -> Time {
        self.timeline.length()
    }

    pub(crate) fn play(&self) -> &Play {
        self.timeline.play()
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub(crate) fn timing(&self) -> &Timing {
        &self.timing
    }

    pub(crate) fn look(&self) -> &Look {
        &self.look
    }

    /// The time that a single picture shows unless told otherwise: the end, but the start of a case.
    pub(crate) fn subject_time(&self) -> Time {
        if self.play().options().case { Time::ZERO } else { self.timeline.length() }
    }

    /// The line that holds `step`, if there is such a step.
    pub(crate) fn line_of(&self, step: usize) -> Option<&CaptionLine> {
        let lines = self.play().lines();
        lines.get(lines.partition_point(|line| line.steps.end <= step))
    }

    /// Times past the end show the end.
    pub(crate) fn moment(&self, time: Time) -> Moment<'_> {
        let time = time.min(self.timeline.length());
        let pose = self.timeline.at(time);
        let paint = Paint {
            size: self.play().size(),
            scheme: self.look.scheme,
            held: self.held,
            mask: self.keyframes.mask(time),
            track: self.keyframes.track(time),
            watched: self.line_of(pose.steps.start).map_or(&[], |line| &line.watched),
        };
        Moment {
            look: &self.look,
            overlays: self.layout.overlays(self, self.keyframes.title(time), time, &pose),
            pose,
            paint,
            view_from_world: self.keyframes.camera(time).view_from_world(),
            zoom: self.keyframes.zoom(time),
            is_steady: self.keyframes.is_steady(time),
            area: self.layout.area,
            glyphs: self.glyphs.clone(),
        }
    }
}
