//! A Rubik's cube of any size: parse moves, scramble, solve, draw a frame or record a video.
//!
//! | To | Use |
//! |---|---|
//! | Read moves and turn a cube | [`Alg`], [`Cube`] |
//! | Scramble and solve | [`scramble()`], [`solve()`] |
//! | Say what happens, how fast and how it looks | [`Play`], [`Timing`] and [`Look`], which make a [`Film`] |
//! | Draw one frame | [`Renderer::image`] |
//! | Write frames, a GIF or a video | [`record()`] |
//!
//! ```
//! use cubereel::{Cube, CubeSize, SolveOptions};
//!
//! let mut cube = Cube::solved(CubeSize::new(3)?);
//! cube.apply(&"[R, U] F2".parse()?)?;
//! let solution = cubereel::solve(&cube, &SolveOptions::default())?;
//! cube.apply(&solution.to_string().parse()?)?;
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

// Parts of the lower layers serve only the window or the command. A full build still finds what is unused.
#![cfg_attr(any(not(feature = "window"), target_family = "wasm"), expect(dead_code, unused_imports))]

mod cancel;
mod diagram;
mod error;
mod export;
mod film;
mod limits;
mod look;
mod notation;
mod pixels;
mod play;
mod puzzle;
mod render;
mod scene;
mod scramble;
mod setting;
mod solve;
#[cfg(test)]
mod testing;
mod text;
mod timeline;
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
#[cfg(all(feature = "window", not(target_family = "wasm")))]
mod window;

pub use cancel::Cancel;
#[cfg(not(target_family = "wasm"))]
pub use cli::run_command_line;
pub use error::{Error, NotationError, Result};
pub use export::{Compression, Progress, RecordOptions, Shard};
#[cfg(not(target_family = "wasm"))]
pub use files::record;
pub use film::Film;
pub use image::RgbaImage;
pub use look::{Camera, Labels, Look, Mask, Scheme, Style, Track};
pub use notation::Alg;
pub use pixels::{Colour, FrameSize, Margin};
pub use play::{Ending, Play, PlayOptions};
pub use puzzle::cube::{Cube, CubeSize, Letters, Lowercase};
pub use render::Renderer;
#[cfg(feature = "unstable-wgpu")]
pub use render::TexturePainter;
pub use scramble::{Event, scramble};
pub use solve::{Method, Solution, SolveOptions, solve};
pub use timeline::{Easing, Fps, Timing};
#[cfg(feature = "unstable-wgpu")]
pub use wgpu;
