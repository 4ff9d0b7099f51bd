//! Video: what ffmpeg is asked for, and the raw frames that it or a browser's encoder is fed.

use std::io::{self, Write};

use super::changes::{Canvas, Damage};
use super::format::{Alpha, Codec, Input};
use super::runs::Sink;
use super::yuv::{Yuv, YuvAlpha};
use super::{Recording, Run};
use crate::pixels::{Frame, Rect};

/// Players guess the colours of a video that is not tagged, and often wrongly. Older versions of
/// ffmpeg take the tags from these options, newer ones from the filter.
const TAGS: &str = "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709";
const TAG_FILTER: &str = "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709";

/// The frame that ffmpeg is given next, kept so that only what changes is converted.
enum Pixels {
    Yuv(Yuv),
    Rgba(Canvas<[u8; 4]>),
}

pub(crate) struct RawVideo<'a> {
    recording: Recording<'a>,
    codec: Codec,
    pixels: Pixels,
    /// ffmpeg's name for their layout.
    pub layout: &'static str,
    damage: Damage,
}

impl<'a> RawVideo<'a> {
    pub(crate) fn new(recording: Recording<'a>, codec: Codec) -> Self {
        let yuv = |alpha| Pixels::Yuv(Yuv::new(recording.size(), alpha));
        let (pixels, layout) = match (codec.input, recording.matte) {
            (Input::Rgba | Input::RgbaToYuv444, _) => (Pixels::Rgba(Canvas::new(recording.size(), [0; 4])), "rgba"),
            _ if recording.film.look().background.is_opaque() => (yuv(YuvAlpha::None), "yuv420p"),
            (_, Some(matte)) if recording.format.alpha == Alpha::None => (yuv(YuvAlpha::Matte(matte)), "yuv420p"),
            _ => (yuv(YuvAlpha::Plane), "yuva420p"),
        };
        Self { recording, codec, pixels, layout, damage: Damage::default() }
    }

    /// Those for the input, and those for the output, with spaces between.
    pub(crate) fn ffmpeg_options(&self) -> [String; 2] {
        let Self { recording, codec, layout, .. } = self;
        let colours = match codec.input {
            Input::Yuv => format!(" -vf {TAG_FILTER} {TAGS} -chroma_sample_location center"),
            Input::Rgba => String::new(),
            Input::RgbaToYuv444 => {
                let planes = if recording.film.look().background.is_opaque() { "yuv444p10le" } else { "yuva444p10le" };
                format!(" -vf scale=out_color_matrix=bt709:out_range=tv,format={planes},{TAG_FILTER} {TAGS}")
            }
        };
        let (size, fps) = (recording.size(), recording.fps);
        let input = format!("-f rawvideo -pix_fmt {layout} -video_size {size} -framerate {fps} -i pipe:0");
        [input, format!("-c:v {}{colours} {}", codec.name, codec.options)]
    }

    /// The raw pixels of the next frame.
    pub(crate) fn convert(&mut self, frame: &Frame) -> &[u8] {
        for rect in self.damage.advance(frame) {
            self.pixels.update(frame, rect);
        }
        self.pixels.bytes()
    }

    pub(crate) fn writing_to<W: Write>(self, pipe: W) -> impl Sink + use<'a, W> {
        RawSink { video: self, pipe }
    }
}

struct RawSink<'a, W> {
    video: RawVideo<'a>,
    pipe: W,
}

impl<W: Write> Sink for RawSink<'_, W> {
    fn push(&mut self, Run { frame, indices }: Run) -> io::Result<()> {
        let bytes = self.video.convert(&frame);
        for _ in indices {
            self.pipe.write_all(bytes)?;
        }
        Ok(())
    }

    fn finish(mut self) -> io::Result<()> {
        self.pipe.flush()
    }
}

impl Pixels {
    fn update(&mut self, frame: &Frame, rect: Rect) {
        match self {
            Self::Yuv(yuv) => yuv.update(frame, rect),
            Self::Rgba(canvas) => {
                for (y, row) in (rect.y..).zip(canvas.rows_mut(rect)) {
                    frame.read_row(rect.x, y, row);
                }
            }
        }
    }

    fn bytes(&self) -> &[u8] {
        match self {
            Self::Yuv(yuv) => &yuv.bytes,
            Self::Rgba(canvas) => canvas.pixels.as_flattened(),
        }
    }
}
