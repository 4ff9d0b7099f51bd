//! The kinds of recording, what each is like by default, and what each cannot hold.

use std::path::Path;

use super::video::Codec;
use crate::Result;
use crate::error::invalid;
use crate::look::Look;
use crate::pixels::{Colour, FrameSize};
use crate::timeline::Fps;

/// A GIF's delays are in hundredths of a second, and viewers slow down any under two.
const GIF_FPS: u64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    /// A folder of PNG files and their manifest.
    Frames,
    Gif,
    Apng,
    Mp4,
    Webm,
    Mov,
    Webp,
}

impl Format {
    /// Every format that is a single file.
    pub const FILES: [Self; 6] = [Self::Gif, Self::Apng, Self::Mp4, Self::Webm, Self::Mov, Self::Webp];

    /// In lower case and without the dot; empty for a folder of frames.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Frames => "",
            Self::Gif => "gif",
            Self::Apng => "apng",
            Self::Mp4 => "mp4",
            Self::Webm => "webm",
            Self::Mov => "mov",
            Self::Webp => "webp",
        }
    }

    /// What menus and messages call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Frames => "PNG frames",
            Self::Gif => "GIF",
            Self::Apng => "APNG",
            Self::Mp4 => "MP4",
            Self::Webm => "WebM",
            Self::Mov => "MOV",
            Self::Webp => "WebP",
        }
    }

    /// The file format with this extension, in any case and without the dot.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::FILES.into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension.trim()))
    }

    /// The format that a path's extension chooses.
    pub fn of_path(path: &Path) -> Result<Self> {
        if path.as_os_str().is_empty() {
            return Err(invalid!("the path to record to is empty; write . for this folder"));
        }
        let names_folder = path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) || path.is_dir();
        let Some(extension) = path.extension().filter(|_| !names_folder) else { return Ok(Self::Frames) };
        let extension = extension.to_string_lossy().to_lowercase();
        Self::from_extension(&extension).ok_or_else(|| match &*extension {
            "png" | "svg" => invalid!(
                "a .{extension} file is one picture, which `cubereel image -o FILE` draws; \
                 for an animation record to .apng, or to a folder of frames"
            ),
            _ => invalid!(
                "cubereel cannot record .{extension}; use .{}, or end the path with / for a folder of frames",
                Self::FILES.map(Self::extension).join(", .")
            ),
        })
    }

    pub fn default_size(self) -> FrameSize {
        if matches!(self, Self::Gif | Self::Apng | Self::Webp) { FrameSize::PICTURE } else { FrameSize::VIDEO }
    }

    pub fn default_fps(self) -> Fps {
        if self == Self::Gif { Fps::whole(GIF_FPS) } else { Fps::default() }
    }

    /// How ffmpeg encodes it; nothing for the formats that are built in.
    pub(super) const fn codec(self) -> Option<Codec> {
        match self {
            Self::Frames | Self::Gif | Self::Apng => None,
            Self::Mp4 => Some(Codec::H264),
            Self::Webm => Some(Codec::Vp9),
            Self::Mov => Some(Codec::ProRes),
            Self::Webp => Some(Codec::WebP),
        }
    }

    /// The name of the encoder that ffmpeg must have for it, if it needs ffmpeg.
    pub fn encoder(self) -> Option<&'static str> {
        self.codec().map(Codec::encoder)
    }

    /// Refuses what this format would have to spoil.
    pub fn check(self, look: &Look, fps: Fps, matte: Option<Colour>) -> Result<()> {
        let FrameSize { width, height } = look.size;
        let needs_matte = !look.background.is_opaque() && matte.is_none();
        let see_through = |what: &str| {
            invalid!(
                "{} cannot hold {what}; record to .webm, .mov, .webp or .apng, \
                 or name a colour to put behind it with --matte",
                self.name()
            )
        };
        match self {
            Self::Gif if fps.per_second() > GIF_FPS as f64 => Err(invalid!(
                "a GIF plays at most {GIF_FPS} frames a second, not {fps}; lower --fps, or record to .apng or .webp"
            )),
            Self::Gif if needs_matte && look.background.opacity() > 0.0 => {
                Err(see_through("a half-transparent background"))
            }
            Self::Gif if needs_matte && look.has_shadow() => {
                Err(see_through("a soft shadow on a transparent background"))
            }
            Self::Mp4 if needs_matte => Err(see_through("a transparent background")),
            Self::Mp4 if width % 2 + height % 2 > 0 => Err(invalid!(
                "the sides of an MP4 must be even, so {} cannot be played; use --size {}x{}, or record to .webm",
                look.size,
                width.next_multiple_of(2),
                height.next_multiple_of(2)
            )),
            _ => Ok(()),
        }
    }
}
