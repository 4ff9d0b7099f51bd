//! The parts of the look that cues change, as functions of time.

use std::collections::HashMap;

use super::{Easing, Pointer, Time, Timeline, pointers};
use crate::look::{Camera, Emphases, Fade, Highlights, Look, Mask, Track};
use crate::play::Change;
use crate::puzzle::{State, spell};

/// Seconds that a glide and a fade take where the cue does not say.
const GLIDE: f64 = 0.8;
const FADE: f64 = 0.4;

#[derive(Clone, Debug)]
struct Key<T> {
    start: Time,
    end: Time,
    from: T,
    to: T,
}

/// One value's changes, in order. The first key is its value from the start.
#[derive(Clone, Debug)]
struct Keys<T>(Vec<Key<T>>);

impl<T: Clone> Keys<T> {
    fn new(value: T) -> Self {
        Self(vec![Key { start: Time::ZERO, end: Time::ZERO, from: value.clone(), to: value }])
    }

    fn at(&self, time: Time) -> Fade<'_, T> {
        let key = &self.0[self.0.partition_point(|key| key.start <= time) - 1];
        let fraction = Easing::Smooth.apply(time.fraction_between(key.start, key.end));
        Fade { from: if fraction < 1.0 { &key.from } else { &key.to }, to: &key.to, fraction }
    }

    /// Adds a change that sets out from wherever `blend` says the last one has got to.
    fn push(&mut self, (start, end): (Time, Time), to: T, blend: impl Fn(Fade<'_, T>) -> T) {
        let from = blend(self.at(start));
        self.0.push(Key { start, end, from, to });
    }
}

fn blend_cameras(fade: Fade<'_, Camera>) -> Camera {
    fade.from.towards(*fade.to, fade.fraction)
}

fn blend_zooms(fade: Fade<'_, f32>) -> f32 {
    fade.from + (fade.to - fade.from) * fade.fraction
}

fn nearer<T: Clone>(fade: Fade<'_, T>) -> T {
    if fade.fraction < 0.5 { fade.from.clone() } else { fade.to.clone() }
}

/// A look, and the changes that a script's cues make to it.
#[derive(Clone, Debug)]
pub(crate) struct Keyframes {
    camera: Keys<Camera>,
    zoom: Keys<f32>,
    mask: Keys<Emphases>,
    track: Keys<Highlights>,
    title: Keys<String>,
    pointers: Vec<(Time, Vec<Pointer>)>,
    spin: f32,
}

impl Keyframes {
    /// Masks and tracked pieces are chosen on a solved puzzle that is held as `solved` is.
    pub(crate) fn new(timeline: &Timeline, look: &Look, solved: &State) -> Self {
        // A lesson may return to a mask many times, and on a big cube each takes a while to resolve.
        let mut masks: HashMap<(String, String), Emphases> = HashMap::new();
        let mut tracks: HashMap<(String, String), Highlights> = HashMap::new();
        let mut emphases = |mask: &Mask, (hold, solved): &(String, State)| {
            masks.entry((mask.to_string(), hold.clone())).or_insert_with(|| mask.resolve(solved)).clone()
        };
        let mut highlights = |track: &Track, (hold, solved): &(String, State)| {
            tracks.entry((track.to_string(), hold.clone())).or_insert_with(|| track.resolve(solved)).clone()
        };
        let mut held = ("as it begins".to_owned(), solved.clone());
        let mut keyframes = Self {
            camera: Keys::new(look.camera),
            zoom: Keys::new(look.zoom),
            mask: Keys::new(emphases(&look.mask, &held)),
            track: Keys::new(highlights(&look.track, &held)),
            title: Keys::new(look.title.clone()),
            pointers: pointers::changes(timeline, solved),
            spin: look.spin,
        };
        let opening_end = timeline.line_starts().first().copied().unwrap_or(timeline.length());
        for (start, cue) in timeline.cues() {
            // Cues before the first move set the scene, so they are done by the first frame.
            let sets_the_scene = cue.step == 0 && start <= opening_end;
            let usual = |seconds: f64| if sets_the_scene { Time::ZERO } else { Time::from_seconds(seconds) };
            let during = |seconds: f64| (start, start + cue.length.map_or(usual(seconds), Time::from));
            match cue.change.clone() {
                Change::Camera(camera) => keyframes.camera.push(during(GLIDE), camera, blend_cameras),
                Change::Zoom(zoom) => keyframes.zoom.push(during(GLIDE), zoom, blend_zooms),
                Change::Mask(mask) => keyframes.mask.push(during(FADE), emphases(&mask, &held), nearer),
                Change::Track(track) => keyframes.track.push(during(FADE), highlights(&track, &held), nearer),
                Change::Title(title) => keyframes.title.push((start, start), title, nearer),
                Change::MaskRotation(turns) => held = (spell(&turns), State::solved(solved.puzzle()).after(&turns)),
                Change::TurnTime(_) | Change::Arrow(_) | Change::Card(..) | Change::Pause(_) | Change::Audio(..) => {}
            }
        }
        keyframes
    }

    pub(crate) fn camera(&self, time: Time) -> Camera {
        let camera = blend_cameras(self.camera.at(time));
        let spun = (f64::from(self.spin) * time.seconds()).rem_euclid(360.0);
        Camera { longitude: camera.longitude + spun as f32, ..camera }
    }

    pub(crate) fn zoom(&self, time: Time) -> f32 {
        blend_zooms(self.zoom.at(time))
    }

    pub(crate) fn most_zoom(&self) -> f32 {
        self.zoom.0.iter().map(|key| key.to).fold(0.0, f32::max)
    }

    pub(crate) fn mask(&self, time: Time) -> Fade<'_, Emphases> {
        self.mask.at(time)
    }

    pub(crate) fn track(&self, time: Time) -> Fade<'_, Highlights> {
        self.track.at(time)
    }

    pub(crate) fn pointers(&self, time: Time) -> &[Pointer] {
        let begun = &self.pointers[..self.pointers.partition_point(|&(start, _)| start <= time)];
        begun.last().map_or(&[], |(_, pointers)| pointers)
    }

    /// Where the changes of camera and zoom that have begun by `time` will end.
    pub(crate) fn destination(&self, time: Time) -> (Camera, f32) {
        (*self.camera.at(time).to, *self.zoom.at(time).to)
    }

    pub(crate) fn title(&self, time: Time) -> &str {
        self.title.at(time).to
    }

    /// Whether camera, zoom, mask and highlights are all standing still.
    pub(crate) fn is_steady(&self, time: Time) -> bool {
        let fractions = [
            self.camera.at(time).fraction,
            self.zoom.at(time).fraction,
            self.mask(time).fraction,
            self.track(time).fraction,
        ];
        self.spin == 0.0 && fractions == [1.0; 4]
    }

    /// Every title, and when it appears.
    pub(crate) fn titles(&self) -> impl Iterator<Item = (Time, &str)> {
        self.title.0.iter().map(|key| (key.start, key.to.as_str())).filter(|(_, title)| !title.is_empty())
    }
}
