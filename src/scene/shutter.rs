//! Motion blur: what a camera sees while its shutter is open.

use super::Scene;
use crate::film::{Film, Moment};
use crate::timeline::{Pose, Time};

/// How long it is open. That is all of a frame at 60 a second, and the usual half at 30.
const SHUTTER_SECONDS: f64 = 1.0 / 60.0;
const INSTANTS: u64 = 16;

impl Film {
    /// What is recorded at `time`.
    pub(crate) fn scene(&self, time: Time) -> Scene {
        let moment = self.moment(time);
        let scene = moment.scene();
        if !moment.look.motion_blur || scene.views.is_empty() {
            return scene;
        }
        let segment = &self.segments()[self.segment_at(time)];
        let (timeline, time) = (segment.timeline(), time - segment.start);
        // The first and the last frame stay sharp, as they show the start and the end.
        let half = Time::from_seconds(SHUTTER_SECONDS / 2.0).min(time).min(timeline.length() - time);
        let pose_at = |instant: u64| timeline.at(time - half + half.times(2 * instant + 1, INSTANTS));
        let poses: Vec<Pose> = (0..INSTANTS).map(pose_at).collect();
        if poses.iter().all(|pose| pose.twists.is_empty()) {
            return scene;
        }
        let views = |pose| vec![Moment { pose, ..segment.moment(time) }.view()];
        Scene { exposure: poses.into_iter().map(views).collect(), ..scene }
    }
}
