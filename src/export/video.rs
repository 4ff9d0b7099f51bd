//! MP4, WebM, MOV and WebP: what ffmpeg is asked for, and the raw frames that it is fed.

use std::io::Write;

use super::changes::{Canvas, Damage};
use super::stream::{Run, Stream};
use super::yuv::{Alpha, Yuv};
use super::{Job, ffmpeg};
use crate::files::output::Draft;
use crate::pixels::{Frame, Rect};
use crate::{Error, Result};

/// Players guess the colours of a video that is not tagged, and often wrongly. Older versions of
/// ffmpeg take the tags from these options, newer ones from the filter.
const TAGS: &str = "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709";
const TAG_FILTER: &str = "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Codec {
    H264,
    Vp9,
    ProRes,
    WebP,
}

impl Codec {
    pub const fn encoder(self) -> &'static str {
        match self {
            Self::H264 => "libx264",
            Self::Vp9 => "libvpx-vp9",
            Self::ProRes => "prores_ks",
            Self::WebP => "libwebp_anim",
        }
    }

    fn options(self, opaque: bool) -> String {
        let subsampled = format!("-vf {TAG_FILTER} {TAGS} -chroma_sample_location center");
        match self {
            Self::H264 => format!("{subsampled} -preset veryfast -crf 18 -movflags +faststart -f mp4"),
            Self::Vp9 => {
                format!("{subsampled} -crf 24 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1 -auto-alt-ref 0 -f webm")
            }
            Self::ProRes => {
                let planes = if opaque { "yuv444p10le" } else { "yuva444p10le" };
                let convert = format!("scale=out_color_matrix=bt709:out_range=tv,format={planes}");
                format!("-vf {convert},{TAG_FILTER} {TAGS} -profile:v 4444 -qscale:v 4 -vendor apl0 -f mov")
            }
            Self::WebP => "-pix_fmt bgra -quality 90 -loop 0 -f webp".into(),
        }
    }
}

/// The frame that ffmpeg is given next, kept so that only what changes is converted.
enum Raw {
    Yuv(Yuv),
    Rgba(Canvas<[u8; 4]>),
}

impl Raw {
    /// With ffmpeg's name for its layout.
    fn new(job: &Job<'_>, codec: Codec) -> (Self, &'static str) {
        let look = job.film.look();
        let yuv = |alpha| Self::Yuv(Yuv::new(look.size, alpha));
        match (codec, job.options.matte) {
            (Codec::ProRes | Codec::WebP, _) => (Self::Rgba(Canvas::new(look.size, [0; 4])), "rgba"),
            _ if look.background.is_opaque() => (yuv(Alpha::None), "yuv420p"),
            (Codec::H264, Some(matte)) => (yuv(Alpha::Matte(matte)), "yuv420p"),
            _ => (yuv(Alpha::Plane), "yuva420p"),
        }
    }

    fn update(&mut self, frame: &Frame, rect: Rect) {
        match self {
            Self::Yuv(yuv) => yuv.update(frame, rect),
            Self::Rgba(canvas) => {
                (rect.y..).zip(canvas.rows_mut(rect)).for_each(|(y, row)| frame.read_row(rect.x, y, row))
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

pub(super) fn record(stream: Stream<'_>, codec: Codec, draft: &Draft) -> Result<()> {
    let job = stream.job;
    let look = job.film.look();
    let (mut raw, layout) = Raw::new(job, codec);
    let input = format!("-f rawvideo -pix_fmt {layout} -video_size {} -framerate {} -i pipe:0", look.size, job.fps);
    let options = format!("{input} -c:v {} {}", codec.encoder(), codec.options(look.background.is_opaque()));
    let mut damage = Damage::default();
    ffmpeg::encode(options.split(' '), draft, job.path, &job.options.cancel, |pipe| {
        stream.feed([|Run { frame, mut indices }| {
            damage.advance(&frame).into_iter().for_each(|rect| raw.update(&frame, rect));
            indices.try_for_each(|_| pipe.write_all(raw.bytes())).map_err(Error::io("write", job.path))
        }])
    })
}
