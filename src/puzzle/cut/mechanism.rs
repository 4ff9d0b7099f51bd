//! All that follows from a description: stickers, pieces, and how turns and rotations permute them.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use glam::{Quat, Vec3};

use super::Description;
use super::pieces::{Sticker, anatomy_of, stickers_of};
use super::polygon::{degrees_clockwise, middle};
use super::shape::Solid;
use crate::puzzle::{Anatomy, AxisId, StickerId};

#[derive(Debug)]
pub(crate) struct Mechanism {
    pub description: &'static Description,
    pub solid: Solid,
    pub stickers: Vec<Sticker>,
    pub anatomy: Anatomy,
    /// For each axis, where one clockwise step takes each place.
    steps: Vec<Vec<StickerId>>,
    /// Every way to hold it, the scrambling hold first.
    pub orientations: Vec<Orientation>,
}

#[derive(Debug)]
pub(crate) struct Orientation {
    /// The fewest rotations that make it, each an axis and an amount.
    pub steps: Vec<(AxisId, i32)>,
    /// Where it takes each place.
    pub destinations: Vec<StickerId>,
}

impl Mechanism {
    pub(super) fn new(description: &'static Description) -> Self {
        let solid = Solid::new(description);
        let stickers = stickers_of(&solid);
        let anatomy = anatomy_of(&stickers, &solid, description);
        let step_about = |(axis, &direction): (usize, &Vec3)| {
            let angle = -TAU / description.order_of(AxisId::new(axis)) as f32;
            permutation(&stickers, Quat::from_axis_angle(direction, angle))
        };
        let steps = solid.axes.iter().enumerate().map(step_about).collect();
        let mut mechanism = Self { description, solid, stickers, anatomy, steps, orientations: Vec::new() };
        mechanism.orientations = mechanism.find_orientations();
        mechanism
    }

    pub(crate) fn sticker(&self, place: StickerId) -> &Sticker {
        &self.stickers[place.index()]
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = StickerId> + use<> {
        (0..self.stickers.len()).map(StickerId::new)
    }

    pub(crate) fn axis_ids(&self) -> impl Iterator<Item = AxisId> + use<> {
        (0..self.solid.axes.len()).map(AxisId::new)
    }

    /// Where turning its layer by `amount` takes a place.
    pub(crate) fn turned(&self, place: StickerId, axis: AxisId, amount: i32) -> StickerId {
        let steps = amount.rem_euclid(self.description.order_of(axis));
        (0..steps).fold(place, |place, _| self.steps[axis.index()][place.index()])
    }

    /// The layer that holds the centre, unless a cut passes through that.
    pub(crate) fn core_layer(&self) -> Option<usize> {
        (!self.solid.cuts.contains(&0.0)).then(|| self.solid.cuts.partition_point(|&cut| cut < 0.0))
    }

    /// Where a turn of these layers takes a place.
    pub(crate) fn destination(
        &self,
        place: StickerId,
        axis: AxisId,
        layers: RangeInclusive<usize>,
        amount: i32,
    ) -> StickerId {
        let is_turned = layers.contains(&self.sticker(place).layers[axis.index()].into());
        if is_turned { self.turned(place, axis, amount) } else { place }
    }

    /// How the puzzle is held after these rotations.
    pub(crate) fn orientation_after(&self, rotations: impl Iterator<Item = (AxisId, i32)>) -> &Orientation {
        let mut destinations: Vec<StickerId> = self.places().collect();
        for (axis, amount) in rotations {
            destinations = self.all_turned(&destinations, axis, amount);
        }
        let found = self.orientations.iter().find(|known| known.destinations == destinations);
        found.expect("rotations lead only to the listed orientations")
    }

    /// The stickers of each piece of a kind, clockwise round it.
    pub(crate) fn rings(&self, kind: &str) -> Vec<Vec<StickerId>> {
        let middle_of = |place: StickerId| middle(&self.sticker(place).corners);
        let ring = |stickers: &[StickerId]| {
            let outward = stickers.iter().map(|&place| middle_of(place)).sum::<Vec3>().normalize();
            let mut ring = stickers.to_vec();
            ring.sort_by_key(|&place| degrees_clockwise(middle_of(stickers[0]), middle_of(place), outward));
            ring
        };
        self.anatomy.of_kind(kind).map(|piece| ring(&piece.stickers)).collect()
    }

    /// The whole net in rows, each from left to right, with the middle of each sticker across it.
    pub(crate) fn net_rows(&self) -> Vec<Vec<(StickerId, f32)>> {
        let face_of = |place: StickerId| &self.solid.faces[self.sticker(place).face.index()];
        let position = |&place: &StickerId| face_of(place).row_and_column(&self.sticker(place).corners);
        let mut places: Vec<StickerId> = self.places().collect();
        places.sort_by_key(position);
        let across = |&place: &StickerId| (place, face_of(place).in_net(middle(&self.sticker(place).corners)).x);
        places.chunk_by(|a, b| position(a)[0] == position(b)[0]).map(|row| row.iter().map(across).collect()).collect()
    }

    fn all_turned(&self, places: &[StickerId], axis: AxisId, amount: i32) -> Vec<StickerId> {
        places.iter().map(|&place| self.turned(place, axis, amount)).collect()
    }

    /// Breadth first, so that each is found by its fewest rotations.
    fn find_orientations(&self) -> Vec<Orientation> {
        let mut found = vec![Orientation { steps: Vec::new(), destinations: self.places().collect() }];
        let mut next = 0;
        while next < found.len() {
            for (axis, amount) in self.axis_ids().flat_map(|axis| [(axis, 1), (axis, -1)]) {
                let destinations = self.all_turned(&found[next].destinations, axis, amount);
                if found.iter().all(|known| known.destinations != destinations) {
                    let steps = [&found[next].steps[..], &[(axis, amount)]].concat();
                    found.push(Orientation { steps, destinations });
                }
            }
            next += 1;
        }
        found
    }
}

/// Matches each rotated sticker with the nearest place. This is the last use of floats for a state.
fn permutation(stickers: &[Sticker], rotation: Quat) -> Vec<StickerId> {
    let middles: Vec<Vec3> = stickers.iter().map(|sticker| middle(&sticker.corners)).collect();
    let nearest = |point: Vec3| {
        let by_distance = |a: &usize, b: &usize| middles[*a].distance(point).total_cmp(&middles[*b].distance(point));
        StickerId::new((0..middles.len()).min_by(by_distance).unwrap_or(0))
    };
    middles.iter().map(|&point| nearest(rotation * point)).collect()
}
