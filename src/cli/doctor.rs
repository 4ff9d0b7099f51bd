//! `cubereel doctor`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;

use super::console::Console;
use crate::export::{FORMATS, Format};
use crate::files::folders::Folders;
use crate::files::{Ffmpeg, ffmpeg};
use crate::film::Film;
use crate::look::Look;
use crate::pixels::FrameSize;
use crate::play::{Play, PlayOptions};
use crate::render::{Gpu, Renderer};
use crate::timeline::Timing;
use crate::{Error, Result};

#[derive(Args)]
pub(super) struct DoctorArgs {
    /// Try this adapter: part of its name, or cpu [default: the best GPU, else the software one]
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
            ("Adapters", adapters()),
            ("Drawing", vec![drawing]),
            ("Built in", vec![format_names(|format| format.codec().is_none())]),
            ("ffmpeg", encoders()),
            ("Display", vec![display()]),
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

fn adapters() -> Vec<String> {
    let describe = |adapter: &wgpu::Adapter| {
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
    let found: Vec<_> = Gpu::adapters(&Gpu::instance()).iter().map(describe).collect();
    if found.is_empty() { vec!["none".into()] } else { found }
}

fn format_names(wanted: impl Fn(&Format) -> bool) -> String {
    FORMATS.into_iter().filter(wanted).map(|format| format.name).collect::<Vec<_>>().join(", ")
}

fn encoders() -> Vec<String> {
    let advice = format!("for {}, {}", format_names(|format| format.codec().is_some()), ffmpeg::ADVICE);
    let ffmpeg = match Ffmpeg::find() {
        Ok(ffmpeg) => ffmpeg,
        Err(cause) => return vec![cause.to_string(), advice],
    };
    let needs = || Format::files().filter_map(|format| Some((format.name, format.codec()?.name)));
    let verdicts = needs()
        .map(|(name, encoder)| format!("{name}: {} {encoder}", if ffmpeg.has(encoder) { "has" } else { "lacks" }));
    let advice = needs().any(|(_, encoder)| !ffmpeg.has(encoder)).then_some(advice);
    [format!("version {}", ffmpeg.version)].into_iter().chain(verdicts).chain(advice).collect()
}

fn display() -> String {
    if !cfg!(feature = "window") {
        return "not needed: this build has no window".into();
    }
    if cfg!(any(windows, target_os = "macos")) {
        return "the desktop".into();
    }
    let named = |(system, variable): (&str, &str)| {
        let name = std::env::var_os(variable).filter(|name| !name.is_empty())?;
        Some(format!("{system} ({variable}={})", name.display()))
    };
    let found = [("Wayland", "WAYLAND_DISPLAY"), ("X11", "DISPLAY")].into_iter().find_map(named);
    found.unwrap_or("none: the window needs WAYLAND_DISPLAY or DISPLAY, and everything else works without".into())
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
