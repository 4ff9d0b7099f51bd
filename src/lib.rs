//! Cubes of any size and every other WCA puzzle: parse moves, scramble, solve, draw a frame or record a video.
//!
//! | To | For a cube | For any puzzle |
//! |---|---|---|
//! | Read moves and make them | [`Alg`], [`Cube`] | [`Puzzle::parse_alg`], [`State`] |
//! | Scramble and solve | [`scramble()`], [`solve()`] | [`Puzzle::scramble`], [`State::solve`] |
//! | Make a [`Film`] | [`Play`], [`Timing`] and [`Look`] | [`Recipe`], also [from a link](Recipe::from_link) |
//!
//! | From a film, to get | Use |
//! |---|---|
//! | The state at a time | [`Film::state_at`] |
//! | One frame, or all of them | [`Renderer::image`], [`Renderer::frames`] |
//! | SVG, a net or a top view | [`Diagram`] |
//! | A folder of frames, a GIF or a video | [`record()`] |
//!
//! ```
//! use cubereel::{Cube, CubeSize, SolveOptions};
//!
//! let mut cube = Cube::solved(CubeSize::new(3)?);
//! cube.apply(&"[R, U] F2".parse()?)?;
//! let solution = cubereel::solve(&cube, &SolveOptions::default())?;
//! cube.apply(&solution.to_alg())?;
//! assert!(cube.is_solved());
//! # Ok::<(), cubereel::Error>(())
//! ```
//!
//! Option structs may gain fields, so start from their `Default` and set what you need.
//!
//! # Features
//! - `window`, on by default: the command's interactive window. The library is the same without it.
//! - `unstable-wgpu`: `TexturePainter`, which draws into your own texture. It exposes wgpu's
//!   types, so it follows wgpu's releases and may change with them.
//! - `unstable-web`: what the project's own web player calls. It adds nothing to the library.

// Parts of the lower layers serve only the window or the command. A full build still finds what is unused.
#![cfg_attr(any(not(feature = "window"), target_family = "wasm"), expect(dead_code, unused_imports))]

mod analysis;
mod cancel;
mod diagram;
mod error;
mod export;
mod film;
mod fronts;
mod handout;
mod limits;
mod look;
mod media;
mod method;
mod notation;
mod pixels;
mod platform;
mod play;
mod player;
mod practice;
mod puzzle;
mod recipe;
mod render;
mod scene;
mod scramble;
mod setting;
mod solve;
mod sound;
#[cfg(test)]
mod testing;
mod text;
mod timeline;
mod typeset;
mod value;
mod vector;

#[cfg(not(target_family = "wasm"))]
mod archive;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod files;
#[cfg(not(target_family = "wasm"))]
mod sheet;
#[cfg(all(feature = "unstable-web", target_family = "wasm"))]
mod web;
#[cfg(all(feature = "window", not(target_family = "wasm")))]
mod window;

pub use cancel::Cancel;
#[cfg(not(target_family = "wasm"))]
pub use cli::run_command_line;
pub use diagram::{Diagram, Projection};
pub use error::{Error, NotationError, Result};
pub use export::{Frames, Progress, RecordOptions, Shard};
#[cfg(not(target_family = "wasm"))]
pub use files::record;
pub use film::{Compression, Film};
pub use image::RgbaImage;
pub use look::{Camera, CaptionStyle, Labels, Look, Mask, Scheme, Style, Track};
pub use notation::{Alg, Move};
pub use pixels::{Colour, FrameSize, Margin};
pub use play::{Ending, Play, PlayOptions};
pub use puzzle::clock::ClockState;
pub use puzzle::cube::{Cube, CubeSize, Letters, Lowercase};
pub use puzzle::cut::{CutPuzzle, CutState};
pub use puzzle::square1::Square1State;
pub use puzzle::{Puzzle, State};
pub use recipe::Recipe;
pub use render::Renderer;
#[cfg(feature = "unstable-wgpu")]
pub use render::TexturePainter;
pub use scramble::{Event, scramble};
pub use solve::{Method, Solution, SolveOptions, Stage, solve};
pub use timeline::{Easing, Fps, Timing};
#[cfg(feature = "unstable-wgpu")]
pub use wgpu;
