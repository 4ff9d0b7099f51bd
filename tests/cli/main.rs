//! End-to-end tests, in one binary because each binary is slow to link.

mod batch;
mod brand;
mod frames;
mod image;
mod layers;
mod lessons;
mod look;
mod outputs;
mod puzzles;
mod pyraminx;
mod released;
mod scenes;
mod scramble;
mod sheets;
mod snapshot;
mod solve;
mod solves;
mod sound;
mod state;
mod studio;
mod support;
mod surroundings;
mod teaching;
mod video;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
