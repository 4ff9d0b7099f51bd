//! Where the cube is seen from.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use glam::{EulerRot, Quat};

use crate::error::invalid;
use crate::puzzle::Puzzle;
use crate::{Error, Result, value};

const ANGLES: RangeInclusive<f32> = -3600.0..=3600.0;

/// A viewpoint in degrees. It parses from `LAT,LON[,ROLL]`: `0,0` faces F, `0,90` R and `90,0` U.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub(crate) latitude: f32,
    pub(crate) longitude: f32,
    pub(crate) roll: f32,
}

impl Camera {
    /// The viewpoint at these angles, in degrees. A positive roll turns the cube clockwise.
    pub const fn new(latitude: f32, longitude: f32, roll: f32) -> Self {
        Self { latitude, longitude, roll }
    }

    /// The viewpoint that shows a puzzle best.
    pub(crate) fn for_puzzle(puzzle: Puzzle) -> Self {
        puzzle.profile().map_or_else(Self::default, |profile| Self::new(profile.camera[0], profile.camera[1], 0.0))
    }

    pub(crate) fn check(self) -> Result<()> {
        for angle in [self.latitude, self.longitude, self.roll] {
            value::within(angle, "an angle", ANGLES)?;
        }
        Ok(())
    }

    pub(crate) fn view_from_world(self) -> Quat {
        Quat::from_euler(
            EulerRot::ZXY,
            -self.roll.to_radians(),
            self.latitude.to_radians(),
            -self.longitude.to_radians(),
        )
    }

    /// The viewpoint that a free rotation, such as a trackball's, amounts to.
    pub(crate) fn of_rotation(view_from_world: Quat) -> Self {
        let (roll, latitude, longitude) = view_from_world.to_euler(EulerRot::ZXY);
        Self::new(latitude.to_degrees(), -longitude.to_degrees(), -roll.to_degrees())
    }

    /// The viewpoint `fraction` of the way to `target`, going round the cube the shorter way.
    pub(crate) fn towards(self, target: Self, fraction: f32) -> Self {
        let turn = |from: f32, to: f32| from + fraction * ((to - from + 180.0).rem_euclid(360.0) - 180.0);
        Self::new(
            turn(self.latitude, target.latitude),
            turn(self.longitude, target.longitude),
            turn(self.roll, target.roll),
        )
    }
}

/// Shows U, F and R.
impl Default for Camera {
    fn default() -> Self {
        Self::new(30.0, 35.0, 0.0)
    }
}

impl FromStr for Camera {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let angles = text.split(',').map(|angle| value::number(angle, "an angle", ANGLES));
        match angles.collect::<Result<Vec<_>>>()?[..] {
            [latitude, longitude] => Ok(Self::new(latitude, longitude, 0.0)),
            [latitude, longitude, roll] => Ok(Self::new(latitude, longitude, roll)),
            _ => Err(invalid!("a camera is LAT,LON or LAT,LON,ROLL in degrees, such as 30,35, not {text:?}")),
        }
    }
}

impl fmt::Display for Camera {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.latitude, self.longitude)?;
        if self.roll == 0.0 { Ok(()) } else { write!(f, ",{}", self.roll) }
    }
}
