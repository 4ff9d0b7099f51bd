//! The folder of pictures, with its page.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::args::BatchArgs;
use super::films::Films;
use super::player::PlayerSource;
use crate::Result;
use crate::cli::console::Console;
use crate::cli::flags::AS_FLAGS;
use crate::error::invalid;
use crate::export::{Format, InPage, LazyRenderer, Picture, RecordOptions};
use crate::files::{Ledger, Prepared, output};
use crate::film::Film;
use crate::handout::{AlgSheet, PageMedia};
use crate::timeline::Time;

const INDEX: &str = "index.html";

pub(super) struct Folder {
    index: PathBuf,
    ledger: Ledger,
    media: PageMedia,
    player: Option<PlayerSource>,
    recording: RecordOptions,
    /// All cases share one device.
    renderer: LazyRenderer,
}

impl Folder {
    /// Writes nothing yet.
    pub(super) fn open(path: &Path, args: &BatchArgs, films: &Films<'_>, console: &Console) -> Result<Self> {
        let recording = RecordOptions { cancel: console.interrupt(), wording: AS_FLAGS, ..RecordOptions::default() };
        if films.still.is_none() {
            Prepared::new(&films.empty, &Path::new("sample").with_extension(&films.extension), &recording)?;
        }
        output::check_name(path).map_err(AS_FLAGS.blame("out"))?;
        if path.exists() && !path.is_dir() {
            return Err(invalid!("--out: {} is not a folder", path.display()));
        }
        let index = path.join(INDEX);
        let has_page = output::check_replaceable(&index)?.is_some();
        let is_ours = has_page && is_our_page(&index);
        if has_page && !is_ours && !args.force {
            return Err(invalid!("cubereel did not write {}; use another folder, or --force", index.display()));
        }
        let is_video = Format::of_extension(Some(&films.extension)).is_ok_and(|it| it.in_page == Some(InPage::Video));
        let player = args.has_player().then(|| PlayerSource::find(args.player_from.as_deref())).transpose()?;
        Ok(Self {
            ledger: Ledger::open(path, is_ours.then_some(&index)),
            media: PageMedia {
                size: [films.look.size.width(), films.look.size.height()],
                is_video,
                player_script: player.as_ref().map(PlayerSource::script),
            },
            player,
            renderer: LazyRenderer::new(films.empty.files().adapter.as_deref()),
            index,
            recording,
        })
    }

    /// Writes a picture of the film, or else all of it. Returns a warning if a file had to make way.
    pub(super) fn write(&mut self, name: &str, film: &Film, still: Option<(Picture, Time)>) -> Result<Option<String>> {
        let Self { ledger, recording, renderer, .. } = self;
        let kept = ledger.write(name, |path| match still {
            Some((picture, time)) => output::write(path, &picture.encode(film, time, renderer)?),
            None => Prepared::new(film, path, recording)?.record(path, renderer.get()?, |_| {}).map(drop),
        })?;
        Ok(kept.map(|kept| format!("{name} is not as a batch left it, so it is kept as {}", kept.display())))
    }

    /// Writes the page, and returns its path.
    pub(super) fn close(mut self, sheet: &AlgSheet, console: &Console) -> Result<PathBuf> {
        if let (Some(player), Some(folder)) = (&self.player, self.index.parent()) {
            console.warn(player.copy_to(folder, &mut self.ledger)?);
        }
        let edited = self.ledger.close(&self.index, sheet.to_html(self.media))?;
        console.warn(edited.map(|kept| format!("{INDEX} has been edited, so it is kept as {}", kept.display())));
        Ok(self.index)
    }
}

fn is_our_page(path: &Path) -> bool {
    let mut head = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(1024).read_to_end(&mut head));
    read.is_ok() && String::from_utf8_lossy(&head).contains(AlgSheet::SIGNATURE)
}
