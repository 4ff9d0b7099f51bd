//! `cubereel batch`.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;

use super::console::Console;
use super::flags::{AS_FLAGS, blank_recipe};
use super::image::PictureArgs;
use super::look::FilmArgs;
use crate::error::invalid;
use crate::export::{Format, InPage, LazyRenderer, Picture, PictureFormat, RecordOptions};
use crate::files::{self, Ledger, Prepared, input, output};
use crate::film::{Film, FilmPlan};
use crate::look::Look;
use crate::pixels::FrameSize;
use crate::play::{Script, ScriptOptions};
use crate::puzzle::Puzzle;
use crate::recipe::{Recipe, Scrambling};
use crate::sheet::{Card, FileNames, Page, Row, Sheet};
use crate::{Error, Result};

const INDEX: &str = "index.html";

#[derive(Args)]
#[command(next_help_heading = "Sheet")]
pub(super) struct BatchArgs {
    /// CSV, TSV or xlsx with the columns name and alg, and perhaps setup, puzzle and mask; or lines of "name: moves"
    file: PathBuf,
    /// The folder for one file a row, and an index.html of them all
    #[arg(short, long, value_name = "DIR", allow_hyphen_values = true)]
    out: PathBuf,
    /// What to make of each row
    #[arg(long, default_value = "png", ignore_case = true, value_parser = page_formats())]
    format: String,
    /// Start from the case that each row's moves solve
    #[arg(long)]
    case: bool,
    /// The puzzle of the rows that name none [default: 3x3]
    #[arg(short, long, value_name = "P")]
    puzzle: Option<String>,
    /// What r means from 4x4 up: wide, or slice as in parity sheets [default: wide]
    #[arg(long, value_name = "HOW")]
    lowercase: Option<String>,
    /// How every row's moves are read: sign on a cube; wca, twizzle, sheet, sarah, rubikskewb or tnoodle on the others [default: sign, or wca with every further move that has one reading]
    #[arg(long, value_name = "NAME")]
    notation: Option<String>,
    /// Overwrite an index.html that cubereel did not write
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    film: FilmArgs,
}

impl BatchArgs {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let started = Instant::now();
        let sheet = Sheet::read(&self.file)?;
        console.warn(&sheet.warnings);
        let mut maker = Maker::new(&self, console)?;
        let mut ledger = self.open_folder()?;
        let cards = maker.make_all(&sheet.rows, &mut ledger, console)?;
        let (rows, made) = (cards.len(), cards.iter().filter(|card| card.file.is_ok()).count());
        let title = if input::is_stdin(&self.file) { None } else { self.file.file_stem() };
        let page = Page {
            title: &title.map_or("Algorithms".into(), |title| title.to_string_lossy()),
            size: [maker.size.width(), maker.size.height()],
            is_video: Format::of_extension(Some(&maker.extension))
                .is_ok_and(|format| format.in_page == Some(InPage::Video)),
            cards,
        };
        let index = self.out.join(INDEX);
        let edited = ledger.close(&index, page.to_string())?;
        console.warn(edited.map(|kept| format!("{INDEX} has been edited, so it is kept as {}", kept.display())));
        let seconds = started.elapsed().as_secs_f64();
        console.note(format_args!("Made {made} of {rows} rows in {seconds:.2} s; see {}", index.display()));
        if made < rows { Err(invalid!("{} of {rows} rows could not be made", rows - made)) } else { Ok(()) }
    }

    /// The flags, which each row adds to.
    fn recipe(&self) -> Result<Recipe> {
        let mut recipe = self.film.added_to(blank_recipe())?;
        for (name, text) in [("puzzle", &self.puzzle), ("lowercase", &self.lowercase), ("notation", &self.notation)] {
            if let Some(text) = text {
                recipe.set(name, text)?;
            }
        }
        recipe.play.case = self.case;
        Ok(recipe)
    }

    fn open_folder(&self) -> Result<Ledger> {
        output::check_name(&self.out).map_err(AS_FLAGS.blame("out"))?;
        if self.out.exists() && !self.out.is_dir() {
            return Err(invalid!("--out: {} is not a folder", self.out.display()));
        }
        let index = self.out.join(INDEX);
        let has_page = output::check_replaceable(&index)?.is_some();
        let is_ours = has_page && is_our_page(&index);
        if has_page && !is_ours && !self.force {
            return Err(invalid!("cubereel did not write {}; use another folder, or --force", index.display()));
        }
        Ok(Ledger::open(&self.out, is_ours.then_some(&index)))
    }
}

/// The extensions of what a web page can show.
fn page_formats() -> Vec<&'static str> {
    let animated = Format::files().filter(|format| format.in_page.is_some()).map(|format| format.extension);
    PictureFormat::NAMES.iter().copied().chain(animated).collect()
}

fn is_our_page(path: &Path) -> bool {
    let mut head = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(1024).read_to_end(&mut head));
    read.is_ok() && String::from_utf8_lossy(&head).contains(Page::SIGNATURE)
}

/// What all rows share, the device above all.
struct Maker<'a> {
    args: &'a BatchArgs,
    extension: String,
    /// None where the rows are animated.
    picture: Option<Picture>,
    recording: RecordOptions,
    recipe: Recipe,
    defaults: Look,
    size: FrameSize,
    renderer: LazyRenderer,
}

impl<'a> Maker<'a> {
    /// Refuses here, once, the flags that would spoil every row.
    fn new(args: &'a BatchArgs, console: &Console) -> Result<Self> {
        let extension = args.format.to_ascii_lowercase();
        let sample = Path::new("sample").with_extension(&extension);
        let still = extension.parse::<PictureFormat>().ok();
        let defaults = match still {
            Some(format) => format.default_look(),
            None => files::recording_format(&sample)?.default_look(),
        };
        let mut recipe = args.recipe()?;
        recipe.media.is_silent = still.is_some();
        let recording = RecordOptions { cancel: console.interrupt(), wording: AS_FLAGS, ..RecordOptions::default() };
        let flags = recipe.completed()?;
        // What the puzzle has depends on each row.
        let look = flags.restyle(defaults.clone())?.without_what_it_lacks(Puzzle::default());
        let size = look.size;
        flags.check_hold(look.scheme)?;
        flags.load_files(&look)?;
        let (scenes, timing) = (vec![Script::new(ScriptOptions::default())?.into()], flags.timing().clone());
        let empty = FilmPlan { scenes, timing, look, files: flags.files.clone(), media: flags.media.clone() }.film()?;
        if still.is_none() {
            if args.picture.at.is_some()
                || args.picture.view.is_some_and(|view| view != Default::default())
                || args.picture.arrows
            {
                return Err(invalid!("--at, --view and --arrows are for png, jpg and svg, not for {extension}"));
            }
            Prepared::new(&empty, &sample, &recording)?;
        }
        let picture = still.map(|format| args.picture.picture(format));
        let renderer = LazyRenderer::new(flags.files.adapter.as_deref());
        Ok(Self { args, extension, picture, recording, recipe, defaults, size, renderer })
    }

    /// A bad row is reported and passed over. A failure of the surroundings ends the work.
    fn make_all<'r>(&mut self, rows: &'r [Row], ledger: &mut Ledger, console: &Console) -> Result<Vec<Card<'r>>> {
        let bar = console.progress(rows.len() as u64, "rows");
        let mut names = FileNames::default();
        let cards = rows.iter().map(|row| {
            self.recording.cancel.check()?;
            let file = format!("{}.{}", names.stem(&row.name), self.extension);
            let about_row = |message: &str| format!("{}, {}: {message}", input::name(&self.args.file), row.label());
            let file = match self.make(row, &file, ledger) {
                Ok(warnings) => {
                    warnings.iter().for_each(|warning| bar.suspend(|| console.warn([about_row(warning)])));
                    Ok(file)
                }
                Err(fault @ (Error::Invalid(_) | Error::Notation(_))) => {
                    bar.suspend(|| console.error(about_row(&fault.to_string())));
                    Err(fault.to_string())
                }
                Err(failure) => return Err(failure),
            };
            bar.inc(1);
            Ok(Card { name: &row.name, moves: &row.moves, setup: &row.setup, file })
        });
        cards.collect()
    }

    /// Writes one row's file, and returns its warnings.
    fn make(&mut self, row: &Row, name: &str, ledger: &mut Ledger) -> Result<Vec<String>> {
        let film = self.film(row)?;
        let kept = ledger.write(name, |path| self.write(&film, path))?;
        let about_kept =
            |kept: PathBuf| format!("{name} is not as a batch left it, so it is kept as {}", kept.display());
        Ok(film.warnings().into_iter().chain(kept.map(about_kept)).collect())
    }

    fn write(&mut self, film: &Film, path: &Path) -> Result<()> {
        match self.picture {
            Some(picture) => {
                output::write(path, &picture.encode(film, self.args.picture.time(film), &mut self.renderer)?)
            }
            None => Prepared::new(film, path, &self.recording)?.record(path, self.renderer.get()?, |_| {}).map(drop),
        }
    }

    fn film(&self, row: &Row) -> Result<Film> {
        if let Some(fault) = &row.fault {
            return Err(invalid!("{fault}"));
        }
        let mut recipe = self.recipe.clone();
        recipe.set_from("alg", &row.moves, String::new())?;
        for (name, text, origin) in
            [("puzzle", &row.puzzle, ""), ("setup", &row.setup, "its setup"), ("mask", &row.mask, "")]
        {
            if !text.is_empty() {
                recipe.set_from(name, text, origin.to_owned())?;
            }
        }
        recipe.resolve(Scrambling::Later)?.film(self.defaults.clone())
    }
}
