//! What a lesson file or a flag asks of the files that a film becomes.

use std::str::FromStr;

use crate::pixels::Colour;
use crate::setting::Takes::Value;
use crate::setting::{Setting, Settings, field, write, write_given};
use crate::timeline::Fps;
use crate::value::{self, named};

/// How hard PNG frames are compressed. The pixels are the same either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Compression {
    /// Quick to write.
    #[default]
    Fast,
    /// Smaller files, many times slower.
    Small,
}

named!(Compression, "a compression", "fast" => Self::Fast, "small" => Self::Small);

/// [`RecordOptions`](crate::RecordOptions) beat them.
#[derive(Clone, Debug, Default)]
pub(crate) struct FileSettings {
    pub fps: Option<Fps>,
    pub matte: Option<Colour>,
    pub compression: Compression,
    pub adapter: Option<String>,
}

#[rustfmt::skip]
impl Settings for FileSettings {
    const HEADING: &'static str = "Look";
    const TABLE: &'static [Setting<Self>] = &[
        Setting::new("fps", Value("F"), field!(fps, Fps::from_str, write_given),
            "Frames a second, such as 29.97 or 30000/1001 [default: 60; for GIF 50, which is also its limit]")
            .under("Timing"),
        Setting::new("matte", Value("COLOR"), field!(matte, Colour::read_opaque, write_given),
            "What the edges of a transparent GIF blend into"),
        Setting::new("compression", Value("HOW"), field!(compression, Compression::from_str, write),
            "How hard PNG files are compressed: fast or small [default: fast]"),
        Setting::new("adapter", Value("NAME"), field!(adapter, value::text, write_given),
            "Part of an adapter's name, cpu, or the back end vulkan, dx12 or metal [default: the best GPU, else the software one]"),
    ];
}
