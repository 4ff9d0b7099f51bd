//! `cubereel doctor`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;

use super::console::Console;
use crate::export::{FORMATS, Format};
use crate::files::folders::Folders;
use crate::files::media::{ESPEAK, PIPER, Speaker};
use crate::files::{Ffmpeg, disk_media, ffmpeg};
use crate::film::Film;
use crate::look::Look;
use crate::pixels::FrameSize;
use crate::platform::Platform;
use crate::play::{Play, PlayOptions};
use crate::render::{AdapterChoice, Renderer};
use crate::timeline::Timing;
use crate::typeset::Weight;
use crate::{Error, Result};

#[derive(Args)]
pub(super) struct DoctorArgs {
    /// Try this adapter: part of its name, cpu, or the back end vulkan, dx12 or metal [default: the best GPU, else the software one]
    #[arg(long, value_name = "NAME")]
    adapter: Option<String>,
}

impl DoctorArgs {
    /// Prints the whole report, and only then fails if no frame can be drawn.
    pub(super) fn run(&self, console: &Console) -> Result<()> {
        let drawn = draw(self.adapter.as_deref());
        let drawing = drawn.as_ref().map_or("does not work".into(), |adapter| format!("works, on {adapter}"));
        let sections = [
            ("cubereel", vec![env!("CARGO_PKG_VERSION").into()]),
            ("Adapters", adapters(self.adapter.as_deref())),
            ("Drawing", vec![drawing]),
            (
                "Built in",
                vec![format_names(|format| format.codecs().is_empty()), "PNG, JPEG and SVG pictures; PDF".into()],
            ),
            ("ffmpeg", encoders()),
            ("Voices", [ESPEAK, PIPER].iter().map(voice).collect()),
            ("Fonts", fonts()),
            ("Display", vec![display(self.adapter.as_deref())]),
            ("Folders", folders()),
        ];
        for (heading, lines) in sections {
            console.print(format_args!("{heading:10}{}", lines.join("\n          ")))?;
        }
        drawn.map(drop)
    }
}

/// Draws a real frame, since an adapter that is listed may still not work. Returns its name.
fn draw(adapter: Option<&str>) -> Result<String> {
    let mut renderer = Renderer::new(adapter)?;
    let look = Look { size: FrameSize::new(64, 64)?, ..Look::default() };
    let film = Film::new(Play::new(PlayOptions::default())?, Timing::default(), look)?;
    let (image, name) = (renderer.image(&film, Duration::ZERO)?, renderer.adapter_name());
    if image.get_pixel(32, 32) == image.get_pixel(0, 0) {
        return Err(Error::Environment(format!("{name} drew an empty frame; try another with --adapter")));
    }
    Ok(name)
}

fn adapters(wanted: Option<&str>) -> Vec<String> {
    let describe = |adapter: wgpu::Adapter| {
        let info = adapter.get_info();
        let kind = match info.device_type {
            wgpu::DeviceType::DiscreteGpu => "discrete GPU",
            wgpu::DeviceType::IntegratedGpu => "integrated GPU",
            wgpu::DeviceType::VirtualGpu => "virtual GPU",
            wgpu::DeviceType::Cpu => "software",
            wgpu::DeviceType::Other => "unknown kind",
        };
        format!("{}: {kind}, {:?}, {}", info.name, info.backend, info.driver_info)
    };
    let found: Vec<_> = AdapterChoice::new(wanted).iter().flat_map(AdapterChoice::list).map(describe).collect();
    if found.is_empty() { vec!["none".into()] } else { found }
}

fn format_names(wanted: impl Fn(&Format) -> bool) -> String {
    FORMATS.into_iter().filter(wanted).map(|format| format.name).collect::<Vec<_>>().join(", ")
}

fn encoders() -> Vec<String> {
    let needs_ffmpeg = |format: &Format| !format.codecs().is_empty();
    let advice = format!("for {}, {}", format_names(needs_ffmpeg), ffmpeg::advice(Platform::CURRENT));
    let all = match Ffmpeg::find_all() {
        Ok(all) => all,
        Err(cause) => return vec![cause.to_string(), advice],
    };
    let mut lines: Vec<_> =
        all.iter().map(|ffmpeg| format!("version {}, as {}", ffmpeg.version, ffmpeg.program)).collect();
    let mut lacks_any = false;
    for format in Format::files().filter(needs_ffmpeg) {
        match Ffmpeg::choose(&all, format) {
            Some((ffmpeg, codec)) => {
                lines.push(format!("{}: has {}", format.name, codec.name));
                lines.extend(ffmpeg.alpha_warning(codec).map(|warning| format!("  {warning}")));
            }
            None => {
                lines.push(format!("{}: lacks {}", format.name, format.codec_names()));
                lacks_any = true;
            }
        }
    }
    lines.extend(lacks_any.then_some(advice));
    lines
}

fn voice(speaker: &Speaker) -> String {
    let Speaker { program, advice } = speaker;
    if speaker.is_installed() { format!("{program}: found") } else { format!("{program}: not on PATH; {advice}") }
}

/// Which font would draw some of the scripts that the bundled one lacks.
fn fonts() -> Vec<String> {
    let (media, letters) =
        (disk_media(), [("Chinese", "字"), ("Japanese", "あ"), ("Korean", "한"), ("Arabic", "ع"), ("Hindi", "ह")]);
    let describe = |(language, letter): (&str, &str)| match media.font_with(letter, Weight::Regular) {
        Some(font) => format!("{language}: {}", font.family()),
        None => format!("{language}: none; install the Noto fonts"),
    };
    letters.map(describe).into()
}

#[cfg(feature = "window")]
fn display(adapter: Option<&str>) -> String {
    crate::window::try_out(adapter)
}

#[cfg(not(feature = "window"))]
fn display(_: Option<&str>) -> String {
    "not needed: this build has no window".into()
}

fn folders() -> Vec<String> {
    let Folders { config, data } = Folders::of_user();
    let describe =
        |folder: Option<PathBuf>| folder.map_or("none, as there is no home".into(), |folder| describe_folder(&folder));
    vec![format!("config: {}", describe(config)), format!("data: {}", describe(data)), "cache: none is kept".into()]
}

fn describe_folder(folder: &Path) -> String {
    let nearest = folder.ancestors().find(|ancestor| ancestor.exists());
    let state = match nearest.filter(|nearest| tempfile::tempfile_in(nearest).is_ok()) {
        None => " (cannot be written)",
        Some(nearest) if nearest != folder => " (not made yet)",
        Some(_) => "",
    };
    format!("{}{state}", folder.display())
}
