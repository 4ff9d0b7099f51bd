//! Arrows that lie over the puzzle: on the layers that turn next, and from a piece to its home.

mod drawing;
mod geometry;
mod home;
mod turn;
