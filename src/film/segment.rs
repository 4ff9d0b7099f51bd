//! The part of a film that one scene of its file makes. Its times count from its own start.

use std::ops::Range;
use std::sync::Arc;

use unicode_script::{Script as Writing, UnicodeScript};

use super::Moment;
use super::captions::Rows;
use super::contents::setup_of;
use super::design::Design;
use super::moment::Lettering;
use super::overlays::{self, Shown};
use super::table::Table;
use crate::Result;
use crate::look::{Look, Paint, Scheme};
use crate::play::{Script, Step};
use crate::puzzle::{State, Turn, inverse};
use crate::setting::Differences;
use crate::timeline::{Keyframes, Pose, Time, Timeline, Timing};
use crate::typeset::{Typeface, Weight};
use crate::vector::GlyphAtlas;

/// Texts that are named for being cut short.
const MOST_WARNINGS: usize = 3;

/// What does not depend on the look, and takes longest to work out.
#[derive(Clone, Debug)]
pub(super) struct TimedScript {
    pub timeline: Arc<Timeline>,
    pub timing: Timing,
    /// How it differs from the first scene.
    pub own_timing: Arc<Differences<Timing>>,
    pub own_look: Arc<Differences<Look>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Segment {
    /// In the film.
    pub start: Time,
    pub look: Look,
    /// The look's, with a colour for each of the puzzle's faces.
    pub scheme: Scheme,
    /// What the moves that set the puzzle up are called, and those moves, where the opening hold shows them.
    pub setup: Option<(&'static str, String)>,
    pub(super) timed: TimedScript,
    pub(super) design: Arc<Design>,
    pub(super) keyframes: Keyframes,
    rows: Rows,
    table: Option<Table>,
    /// It holds throughout, so that nothing jumps as a zoom begins.
    is_close_up: bool,
    lettering: Option<Lettering>,
}

impl Segment {
    /// `earlier` is the same in another look.
    pub(super) fn new(
        timed: TimedScript,
        start: Time,
        look: Look,
        design: Arc<Design>,
        earlier: Option<&Self>,
    ) -> Result<Self> {
        let (timeline, script) = (&timed.timeline, timed.timeline.script());
        let puzzle = script.puzzle();
        let rotations = look.mask_rotations(puzzle)?.unwrap_or_else(|| script.leading_rotations().to_vec());
        let rotations = puzzle.core_rotations(&rotations);
        let keyframes = Keyframes::new(timeline, &look, &State::solved(puzzle).after(&rotations));
        let alike = earlier.filter(|earlier| (&earlier.look.labels, &earlier.look.font) == (&look.labels, &look.font));
        let (glyphs, typeface) = (alike.and_then(|it| Some(it.lettering.as_ref()?.glyphs.clone())), design.bold());
        let lettering = look.labels.clone().map(|labels| Lettering {
            glyphs: glyphs.unwrap_or_else(|| Arc::new(GlyphAtlas::new(&labels.alphabet(), typeface))),
            typeface: typeface.clone(),
            unrotated: State::solved(puzzle).after(&inverse(&rotations)),
            labels,
        });
        let moves = design.layout.captions.moves();
        let table = look.has_table().then(|| Table::new(timeline, timed.timing.splits));
        let rows =
            if moves.rect.is_empty() || table.is_some() { Rows::default() } else { Rows::new(script, moves, typeface) };
        let (scheme, setup, is_close_up) =
            (look.scheme.fitted_to(puzzle)?, setup_of(timeline), keyframes.most_zoom() > 1.0);
        Ok(Self { start, look, scheme, setup, timed, design, keyframes, rows, table, is_close_up, lettering })
    }

    /// In the film.
    pub(crate) fn end(&self) -> Time {
        self.start + self.timeline().length()
    }

    pub(crate) fn script(&self) -> &Script {
        self.timeline().script()
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        &self.timed.timeline
    }

    pub(crate) fn timing(&self) -> &Timing {
        &self.timed.timing
    }

    pub(crate) fn title_at(&self, time: Time) -> &str {
        self.keyframes.title(time)
    }

    /// The bold one has every title, and the regular one every caption.
    pub(crate) fn typeface(&self, weight: Weight) -> &Typeface {
        if weight == Weight::Bold { self.design.bold() } else { self.design.regular() }
    }

    pub(super) fn warnings(&self) -> Vec<String> {
        let mut warnings = self.script().warnings().to_vec();
        let has_idle_cues = self.script().cues().iter().any(|cue| !cue.change.takes_time());
        let is_unseen = self.timeline().between_cards().0 >= self.timeline().length();
        if has_idle_cues && is_unseen && !self.script().options().later_scenes.is_empty() {
            warnings.push("the cues before the first @scene end there; use @set, or move them below it".into());
        }
        let options = self.script().options();
        let is_top_of_scenes = options.moves.offset.bytes == 0 && !options.later_scenes.is_empty();
        if is_top_of_scenes && self.script().steps().is_empty() && !options.setup.is_empty() {
            warnings.push("a setup before the first @scene is for no scene; move it below its @scene".into());
        }
        warnings.extend(self.about_language());
        let titles = self.keyframes.titles().map(|(_, title)| title);
        let cut_short = overlays::too_long(&self.design, titles, self.timeline(), &self.rows).take(MOST_WARNINGS);
        let warn = |text: &str| {
            let start: String = text.chars().take(30).collect();
            format!("the text {start:?}… is too long for its place, so it is cut short")
        };
        warnings.extend(cut_short.map(warn));
        warnings
    }

    /// An English voice spells other scripts out, letter by letter.
    fn about_language(&self) -> Option<String> {
        let voice = self.timing().voice.as_ref().filter(|voice| voice.is_english())?;
        let is_foreign = |c: char| c.is_alphabetic() && c.script() != Writing::Latin && c.script() != Writing::Common;
        let line = self.script().lines().iter().find(|line| line.comment.contains(is_foreign))?;
        let start: String = line.comment.chars().take(30).collect();
        Some(format!(
            "the voice {voice} is English, and cannot read {start:?}; choose one for that language, such as \
             espeak:cmn, espeak:ar or another that `espeak-ng --voices` lists"
        ))
    }

    /// The moves among these steps, as captions write them but with plain apostrophes.
    pub(crate) fn written(&self, steps: Range<usize>) -> String {
        let words = super::words::words(self.script(), steps);
        words
            .iter()
            .map(|word| format!("{}{}{}", word.opening, word.written, word.closing))
            .collect::<Vec<_>>()
            .join(" ")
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
        let (timeline, design) = (self.timeline(), &*self.design);
        let time = time.min(timeline.length());
        let pose = timeline.at(time);
        let line = timeline.line_at(time).unwrap_or(0);
        let unfinished = self.script().lines().get(line).filter(|line| pose.steps.start < line.steps.end);
        let paint = Paint {
            grey: Paint::GREY,
            puzzle: self.script().puzzle(),
            scheme: self.scheme,
            mask: self.keyframes.mask(time),
            track: self.keyframes.track(time),
            watched: unfinished.map_or(&[], |line| &line.watched),
            entered: &[],
        };
        let card = timeline.card_at(time).filter(|card| !design.is_thumbnail() && !card.times.is_empty());
        let (rows, setup, table) = (&self.rows, self.setup.as_ref(), self.table.as_ref());
        let speed = self.timing().is_replay.then_some(self.timing().speed);
        let shown = Shown { timeline, time, pose: &pose, rows, setup, table, speed };
        Moment {
            look: &self.look,
            text: match card {
                Some(card) => overlays::card(design, card, timeline),
                None => overlays::around_puzzle(design, self.keyframes.title(time), &shown),
            },
            is_card: card.is_some(),
            logo: design.logo.clone(),
            wallpaper: design.wallpaper.clone(),
            text_ground: design.ink.ground,
            next_turns: if unfinished.is_some() && !design.is_thumbnail() {
                self.next_turns(&pose)
            } else {
                Vec::new()
            },
            pointers: self.keyframes.pointers(time),
            pose,
            paint,
            view_from_world: self.keyframes.camera(time).view_from_world(),
            zoom: self.keyframes.zoom(time),
            is_steady: self.keyframes.is_steady(time),
            area: design.layout.area,
            scale: design.layout.scale(),
            frame: self.look.margin.inside(self.look.size),
            is_close_up: self.is_close_up,
            lettering: self.lettering.as_ref(),
        }
    }
}
