//! The kinds of recording: what each is like by default, what it cannot hold, and what encodes it.

use crate::Result;
use crate::error::invalid;
use crate::look::Look;
use crate::pixels::{Colour, FrameSize};
use crate::setting::Wording;
use crate::timeline::Fps;

/// To add a format, add its row here. One that ffmpeg does not encode also needs a `Sink`.
pub(crate) const FORMATS: [Format; 7] = [GIF, APNG, MP4, WEBM, MOV, WEBP, FRAMES];

const GIF: Format = Format {
    name: "GIF",
    extension: "gif",
    // Delays are in hundredths of a second, and viewers slow down any under two.
    most_fps: Some(50),
    alpha: Alpha::OneBit,
    encoder: Encoder::Gif,
    ..APNG
};

const APNG: Format = Format {
    name: "APNG",
    extension: "apng",
    default_size: FrameSize::PICTURE,
    most_fps: None,
    alpha: Alpha::Full,
    needs_even_sides: false,
    in_page: Some(InPage::Image),
    encoder: Encoder::Apng,
    sound: &[],
};

const MP4: Format = Format {
    name: "MP4",
    extension: "mp4",
    alpha: Alpha::None,
    needs_even_sides: true,
    encoder: Encoder::Ffmpeg(&[
        Codec {
            name: "libx264",
            input: Input::Yuv,
            options: "-preset veryfast -crf 18 -movflags +faststart -f mp4",
            alpha_since: 0,
        },
        // Fedora's ffmpeg has only this one. It has no mode of constant quality, so the quantiser is held low.
        Codec {
            name: "libopenh264",
            input: Input::Yuv,
            options: "-b:v 100M -qmin 18 -qmax 20 -g 250 -movflags +faststart -f mp4",
            alpha_since: 0,
        },
    ]),
    sound: &[("aac", "-b:a 192k")],
    ..WEBM
};

const WEBM: Format = Format {
    name: "WebM",
    extension: "webm",
    default_size: FrameSize::VIDEO,
    in_page: Some(InPage::Video),
    encoder: Encoder::Ffmpeg(&[Codec {
        name: "libvpx-vp9",
        input: Input::Yuv,
        options: "-crf 24 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1 -auto-alt-ref 0 -f webm",
        alpha_since: 0,
    }]),
    sound: &[("libopus", "-b:a 128k"), ("libvorbis", "-q:a 6")],
    ..APNG
};

const MOV: Format = Format {
    name: "MOV",
    extension: "mov",
    in_page: None,
    encoder: Encoder::Ffmpeg(&[Codec {
        name: "prores_ks",
        input: Input::RgbaToYuv444,
        options: "-profile:v 4444 -qscale:v 4 -vendor apl0 -f mov",
        alpha_since: 7,
    }]),
    sound: &[("pcm_s16le", "")],
    ..WEBM
};

const WEBP: Format = Format {
    name: "WebP",
    extension: "webp",
    encoder: Encoder::Ffmpeg(&[Codec {
        name: "libwebp_anim",
        input: Input::Rgba,
        options: "-pix_fmt bgra -quality 90 -loop 0 -f webp",
        alpha_since: 0,
    }]),
    ..APNG
};

const FRAMES: Format =
    Format { name: "PNG frames", extension: "", in_page: None, encoder: Encoder::Frames, sound: &[], ..WEBM };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Format {
    /// What menus and messages call it.
    pub name: &'static str,
    /// In lower case and without the dot; empty for a folder of frames.
    pub extension: &'static str,
    pub default_size: FrameSize,
    most_fps: Option<u64>,
    pub alpha: Alpha,
    needs_even_sides: bool,
    /// How a web page shows it, if browsers can.
    pub in_page: Option<InPage>,
    pub encoder: Encoder,
    /// The encoders of ffmpeg for its sound, best first, each with its options. A format with sound also has chapters.
    pub sound: &'static [(&'static str, &'static str)],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Alpha {
    None,
    OneBit,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InPage {
    Image,
    Video,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoder {
    /// A folder of PNG files and their manifest.
    Frames,
    Gif,
    Apng,
    /// The first of these that it has.
    Ffmpeg(&'static [Codec]),
}

/// One of ffmpeg's encoders, and how it is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Codec {
    pub name: &'static str,
    pub input: Input,
    pub options: &'static str,
    /// The first version of ffmpeg whose transparency every player shows.
    pub alpha_since: u32,
}

/// The pixels that ffmpeg is fed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    /// 4:2:0, converted here, and only where the frame has changed.
    Yuv,
    Rgba,
    /// For ffmpeg to convert to 4:4:4 in ten bits.
    RgbaToYuv444,
}

impl Format {
    /// Every format that is a single file.
    pub(crate) fn files() -> impl Iterator<Item = Self> {
        FORMATS.into_iter().filter(|format| !format.is_folder())
    }

    pub(crate) fn is_folder(self) -> bool {
        self.encoder == Encoder::Frames
    }

    /// None for a format that is built in.
    pub(crate) fn codecs(self) -> &'static [Codec] {
        match self.encoder {
            Encoder::Ffmpeg(codecs) => codecs,
            _ => &[],
        }
    }

    /// For a message.
    pub(crate) fn codec_names(self) -> String {
        self.codecs().iter().map(|codec| codec.name).collect::<Vec<_>>().join(" or ")
    }

    /// The format of a file with this extension, in any case; without one, a folder of frames.
    pub(crate) fn of_extension(extension: Option<&str>) -> Result<Self> {
        let Some(extension) = extension.map(str::to_lowercase) else { return Ok(FRAMES) };
        Self::files().find(|format| format.extension == extension.trim()).ok_or_else(|| {
            let known = Self::extensions(|_| true);
            invalid!("cubereel cannot record .{extension}; use {known}, or end the path with / for a folder of frames")
        })
    }

    /// Those of the file formats that are `wanted`, as a list for a message.
    fn extensions(wanted: impl Fn(&Self) -> bool) -> String {
        let dotted: Vec<_> = Self::files().filter(wanted).map(|format| format!(".{}", format.extension)).collect();
        dotted.join(", ")
    }

    pub(crate) fn default_fps(self) -> Fps {
        self.most_fps.map_or(Fps::default(), Fps::whole)
    }

    /// The look where nothing says otherwise.
    pub(crate) fn default_look(self) -> Look {
        Look { size: self.default_size, ..Look::default() }
    }

    /// Refuses what this format would have to spoil.
    pub(crate) fn check(self, look: &Look, fps: Fps, matte: Option<Colour>, wording: Wording) -> Result<()> {
        let name = self.name;
        if let Some(most) = self.most_fps
            && fps.per_second() > most as f64
        {
            let (setting, others) = (wording.of("fps"), Self::extensions(|format| format.most_fps.is_none()));
            return Err(invalid!(
                "a {name} plays at most {most} frames a second, not {fps}; lower {setting}, or record to one of {others}"
            ));
        }
        if let Some(lost) = self.lost_transparency(look)
            && matte.is_none()
        {
            let (setting, others) = (wording.of("matte"), Self::extensions(|format| format.alpha == Alpha::Full));
            return Err(invalid!(
                "{name} cannot hold {lost}; record to one of {others}, or name a colour to put behind it with {setting}"
            ));
        }
        let (width, height) = (look.size.width.next_multiple_of(2), look.size.height.next_multiple_of(2));
        if self.needs_even_sides && look.size != (FrameSize { width, height }) {
            let (size, setting) = (look.size, wording.of("size"));
            return Err(invalid!(
                "the sides of an {name} must be even, so {size} cannot be played; \
                 use {setting} {width}x{height}, or record to .webm"
            ));
        }
        Ok(())
    }

    /// `source` is what asks for sound, if anything does.
    pub(crate) fn check_sound(self, source: Option<&str>, wording: Wording) -> Result<()> {
        let (Some(source), []) = (source, self.sound) else { return Ok(()) };
        let (name, setting, others) = (self.name, wording.of("mute"), Self::extensions(|it| !it.sound.is_empty()));
        Err(invalid!(
            "{name} cannot hold sound, and this has {source}; record to one of {others}, or leave the sound out with {setting}"
        ))
    }

    fn lost_transparency(self, look: &Look) -> Option<&'static str> {
        match self.alpha {
            _ if look.background.is_opaque() => None,
            Alpha::None => Some("a transparent background"),
            Alpha::OneBit if look.background.opacity() > 0.0 => Some("a half-transparent background"),
            Alpha::OneBit if look.has_shadow() => Some("a soft shadow on a transparent background"),
            Alpha::OneBit | Alpha::Full => None,
        }
    }
}
