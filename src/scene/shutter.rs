//! Motion blur: what a camera sees while its shutter is open.

use std::f32::consts::TAU;

use super::Scene;
use crate::film::{Film, Moment};
use crate::puzzle::Turning;
use crate::timeline::{Pose, Time};

/// How long it is open. That is all of a frame at 60 a second, and the usual half at 30.
const SHUTTER_SECONDS: f64 = 1.0 / 60.0;
/// Instants are so many pixels of movement apart, as far as this many allow.
const PIXELS_APART: f32 = 3.5;
const MOST_INSTANTS: u64 = 64;
/// So many are looked at to find how fast it moves.
const PROBES: u64 = 8;

impl Film {
    /// What is recorded of it at `time`, without its neighbours.
    pub(super) fn own_scene(&self, time: Time) -> Scene {
        let moment = self.moment(time);
        let scene = moment.scene();
        if !moment.look.motion_blur || scene.views.is_empty() {
            return scene;
        }
        let segment = &self.segments()[self.segment_at(time)];
        let (timeline, time) = (segment.timeline(), time - segment.start);
        // The first and the last frame stay sharp, as they show the start and the end.
        let half = Time::from_seconds(SHUTTER_SECONDS / 2.0).min(time).min(timeline.length() - time);
        let poses =
            |count: u64| (0..count).map(move |instant| timeline.at(time - half + half.times(2 * instant + 1, count)));
        let probes: Vec<Pose> = poses(PROBES).collect();
        let angle = probes.windows(2).map(|pair| angle_between(&pair[0], &pair[1])).fold(0.0, f32::max) * PROBES as f32;
        let count = ((angle * moment.lenses()[0].radius / PIXELS_APART).ceil() as u64).min(MOST_INSTANTS);
        if count < 2 {
            return scene;
        }
        let views = |pose| vec![Moment { pose, ..segment.moment(time) }.view()];
        Scene { exposure: poses(count).map(views).collect(), ..scene }
    }
}

/// The most that a layer turns from one pose to the other, in radians, if the same steps are under way in both.
fn angle_between(first: &Pose, second: &Pose) -> f32 {
    let pairs =
        first.twists.iter().zip(&second.twists).filter(|(a, b)| first.steps == second.steps && a.turn == b.turn);
    pairs.map(|(a, b)| (a.amount - b.amount).abs() * TAU / a.turn.order() as f32).fold(0.0, f32::max)
}
