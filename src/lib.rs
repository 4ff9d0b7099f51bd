//! A Rubik's cube of any size: parse moves, scramble, solve, draw a frame or record a video.

mod cancel;
mod cli;
mod cube;
mod diagram;
mod error;
mod export;
mod flat;
mod input;
mod limits;
mod look;
mod notation;
mod output;
mod play;
mod render;
mod scene;
mod scramble;
mod sheet;
mod solve;
#[cfg(test)]
mod testing;
mod timeline;
mod value;
#[cfg(feature = "window")]
mod window;

pub use cancel::Cancel;
pub use cli::run_command_line;
pub use cube::{Cube, CubeSize, Letters, Lowercase};
pub use error::{Error, Result};
pub use export::{Compression, Progress, RecordOptions, Shard, record};
pub use look::{Camera, Colour, FrameSize, Labels, Look, Margin, Mask, Scheme, Style, Track};
pub use notation::{Alg, NotationError};
pub use play::{Ending, Play, PlayOptions};
pub use render::Renderer;
pub use scene::Film;
pub use scramble::{Event, scramble};
pub use solve::{Method, Solution, SolveOptions, solve};
pub use timeline::{Easing, Fps, Timing};
