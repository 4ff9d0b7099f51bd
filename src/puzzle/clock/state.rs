//! The hours of the dials, and how turns change them.
//!
//! A place is 0 to 8 on the near side in reading order, and 9 to 17 on the far side as `y2` would
//! show it. A turn's one layer is a set of pins, with a bit each for UR, DR, DL and UL.

use std::fmt;

use crate::puzzle::{AxisId, StickerId};

/// A wheel beside pins that are up, and beside pins that are down. Both are named and turned as seen from the front.
pub(crate) const NEAR: AxisId = AxisId(0);
pub(crate) const FAR: AxisId = AxisId(1);
/// Pins that are pushed and left so.
pub(crate) const PINS: AxisId = AxisId(2);
pub(crate) const X2: AxisId = AxisId(3);
pub(crate) const Y2: AxisId = AxisId(4);
pub(crate) const Z: AxisId = AxisId(5);
/// As many as there are sets of pins. A rotation has them all.
pub(crate) const LAYERS: usize = 16;

/// The dial at the corner of each pin.
pub(crate) const CORNERS: [usize; 4] = [2, 8, 6, 0];
pub(super) const PIN_NAMES: [&str; 4] = ["UR", "DR", "DL", "UL"];

pub(crate) fn order_of(axis: AxisId) -> i32 {
    match axis {
        NEAR | FAR => 12,
        Z => 4,
        _ => 2,
    }
}

/// The place at the back of this one.
pub(crate) fn behind(place: usize) -> usize {
    (place + 9) % 18 + 2 - 2 * (place % 3)
}

/// The same pins, as the other side has them.
pub(crate) fn mirrored_pins(pins: u8) -> u8 {
    pins.reverse_bits() >> 4
}

/// The pins around a dial of the near side.
pub(crate) fn pins_beside(dial: usize) -> u8 {
    let touches = |corner: usize| (corner / 3).abs_diff(dial / 3) < 2 && (corner % 3).abs_diff(dial % 3) < 2;
    (0..4).filter(|&pin| touches(CORNERS[pin])).map(|pin| 1 << pin).sum()
}

/// What an hour of this turn does to the dial at `place`: 1 if it goes clockwise, -1 if back, or 0.
pub(crate) fn sense_of(axis: AxisId, pins: u8, place: usize) -> i32 {
    let is_near = place < 9;
    let from_front = if is_near { place } else { behind(place) };
    let is_driven_side = axis == if is_near { NEAR } else { FAR };
    let is_on_wheel = matches!(axis, NEAR | FAR) && CORNERS.contains(&from_front);
    let moves = (is_driven_side || is_on_wheel) && pins & pins_beside(from_front) != 0;
    i32::from(moves) * if is_near { 1 } else { -1 }
}

/// The state of a Clock. Use it through [`State`](crate::State).
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ClockState {
    /// By each dial's home, from 0 for twelve o'clock.
    hours: [u8; 18],
    /// Whether the side that it started on faces away.
    pub(crate) is_turned_over: bool,
    /// Quarter turns clockwise from the top to the near side's twelve.
    pub(crate) twelve: i32,
    /// Those that have been left up on the near side.
    pub(crate) pins: u8,
}

impl ClockState {
    pub(crate) const SOLVED: Self = Self { hours: [0; 18], is_turned_over: false, twelve: 0, pins: 0 };

    pub(crate) fn is_solved(&self) -> bool {
        self.hours == [0; 18]
    }

    pub(crate) fn home(&self, place: StickerId) -> StickerId {
        let (is_near, mut dial) = (place.index() < 9, place.index() % 9);
        for _ in 0..if is_near { self.twelve } else { (-self.twelve).rem_euclid(4) } {
            dial = 3 * (2 - dial % 3) + dial / 3;
        }
        StickerId::new(dial + if is_near == self.is_turned_over { 9 } else { 0 })
    }

    /// What the dial at `place` shows, by its own twelve.
    pub(crate) fn hour(&self, place: usize) -> i32 {
        self.hours[self.home(StickerId::new(place)).index()].into()
    }

    pub(super) fn set_hour(&mut self, place: usize, hour: i32) {
        self.hours[self.home(StickerId::new(place)).index()] = hour.rem_euclid(12) as u8;
    }

    pub(crate) fn turn(&mut self, axis: AxisId, pins: u8, amount: i32) {
        let amount = amount.rem_euclid(order_of(axis));
        match axis {
            PINS => self.pins ^= pins * amount as u8,
            X2 | Y2 if amount == 1 => {
                self.is_turned_over = !self.is_turned_over;
                self.twelve = (if axis == X2 { 2 } else { 0 } - self.twelve).rem_euclid(4);
            }
            Z => self.twelve = (self.twelve + amount) % 4,
            _ => {
                for place in 0..18 {
                    self.set_hour(place, self.hour(place) + amount * sense_of(axis, pins, place));
                }
            }
        }
    }

    /// The hours of the near side and of the far one, in words.
    pub(crate) fn sides(&self) -> [String; 2] {
        [0, 9].map(|first| (first..first + 9).map(|place| self.hour(place).to_string()).collect::<Vec<_>>().join(" "))
    }

    pub(crate) fn pins_up(&self) -> Vec<&'static str> {
        (0..4).filter(|pin| self.pins >> pin & 1 == 1).map(|pin| PIN_NAMES[pin]).collect()
    }
}

/// The two sides, and then any rotations that hold it so and any pins that are up.
impl fmt::Display for ClockState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut hold = vec![if self.is_turned_over { "y2" } else { "" }, ["", "z", "z2", "z'"][self.twelve as usize]];
        hold.retain(|rotation| !rotation.is_empty());
        let rest = [hold, self.pins_up()].concat().join(" ");
        write!(f, "{}{}{rest}", self.sides().join(" / "), if rest.is_empty() { "" } else { " / " })
    }
}

impl fmt::Debug for ClockState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "clock({self})")
    }
}
