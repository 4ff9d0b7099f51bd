//! The sizes past which input is refused, before any work is done on it.

use std::ops::RangeInclusive;

/// Cubies along an edge.
pub(crate) const CUBE_SIZES: RangeInclusive<usize> = 2..=128;
/// Bytes of notation.
pub(crate) const NOTATION_BYTES: usize = 16 << 20;
/// Brackets within brackets.
pub(crate) const NESTING: usize = 64;
/// Moves and pauses, once groups are expanded.
pub(crate) const MOVES: usize = 1_000_000;
/// Moves of a solve that is analysed.
pub(crate) const SOLVE_MOVES: usize = 5_000;
/// Scrambles from one command.
pub(crate) const SCRAMBLES: usize = 1_000_000;
/// Cases in a sheet.
pub(crate) const SHEET_ROWS: usize = 100_000;
/// Bytes of text in a sheet.
pub(crate) const SHEET_BYTES: usize = 32 << 20;
/// Bytes of a workbook, and of its XML once unpacked.
pub(crate) const WORKBOOK_BYTES: usize = 64 << 20;
/// Cells of a sheet, the blank ones that a workbook lists included.
pub(crate) const SHEET_CELLS: usize = 4_000_000;
/// Pixels along a side of a picture.
pub(crate) const PIXELS: u32 = 8192;
/// Frames in one recording.
pub(crate) const FRAMES: u64 = 1_000_000;
/// The same in a browser, which holds the whole file in memory.
#[cfg(target_family = "wasm")]
pub(crate) const BROWSER_FRAMES: u64 = 108_000;
/// Pixels along a side of a picture there.
#[cfg(target_family = "wasm")]
pub(crate) const BROWSER_PIXELS: u32 = 4096;
/// Frames a second.
pub(crate) const FPS: u64 = 240;
/// Any one length of time that is given in seconds.
pub(crate) const SECONDS: u64 = 1_000_000;
/// Bytes of a saved puzzle, or of the window's settings.
pub(crate) const SAVED_BYTES: usize = 64 << 20;
/// Pictures on a sheet of steps.
pub(crate) const SHEET_STEPS: usize = 5_000;
/// Scenes in a lesson file.
pub(crate) const SCENES: usize = 1_000;
/// Bytes of a logo or a background picture.
pub(crate) const PICTURE_BYTES: usize = 64 << 20;
/// Pixels of one.
pub(crate) const PICTURE_PIXELS: u64 = 64_000_000;
/// Bytes of a font file.
pub(crate) const FONT_BYTES: usize = 128 << 20;
/// Seconds of one clip.
pub(crate) const CLIP_SECONDS: u64 = 20 * 60;
/// Seconds of a video with sound, and of all its clips together.
pub(crate) const SOUND_SECONDS: u64 = 4 * 3600;
/// Different captions and moves that a voice reads in one scene.
pub(crate) const SPOKEN_TEXTS: usize = 2_000;
/// Characters in one of them.
pub(crate) const SPOKEN_LENGTH: usize = 2_000;
