//! One scene of a film and its neighbours.

use super::{Scene, View};
use crate::film::Film;
use crate::timeline::Time;

impl Film {
    /// What is recorded at `time`.
    pub(crate) fn scene(&self, time: Time) -> Scene {
        let mut scene = self.own_scene(time);
        for neighbour in self.neighbours() {
            scene.add(neighbour.own_scene(time));
        }
        scene
    }
}

impl Scene {
    fn add(&mut self, other: Self) {
        let count = self.exposure.len().max(other.exposure.len());
        self.exposure = (0..count).map(|at| [self.instant(at, count), other.instant(at, count)].concat()).collect();
        self.views.extend(other.views);
        self.flat.extend(other.flat);
        self.overlays.extend(other.overlays);
    }

    /// Its views at one of `count` instants, of which it may have fewer.
    fn instant(&self, index: usize, count: usize) -> &[View] {
        self.exposure.get(index * self.exposure.len() / count).unwrap_or(&self.views)
    }
}
