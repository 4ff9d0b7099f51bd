//! From the flags and one case of a sheet to its film, and to its picture in print.

use super::args::BatchArgs;
use super::source::Case;
use crate::Result;
use crate::diagram::{Diagram, Projection};
use crate::error::invalid;
use crate::export::{Picture, PictureFormat};
use crate::files;
use crate::film::{FileSettings, Film, FilmPlan};
use crate::look::Look;
use crate::method::{Likeness, likeness};
use crate::pixels::Colour;
use crate::play::{Script, ScriptOptions};
use crate::puzzle::{Puzzle, Turn, inverse};
use crate::recipe::{Recipe, Resolved, Scrambling, describe};
use crate::setting::{Settings, Takes};

/// Dark plastic and hidden stickers would be most of a page's ink.
const PLASTIC_IN_PRINT: Colour = Colour::hex(0x565b64);
const HIDDEN_IN_PRINT: Colour = Colour::hex(0xd9dbe0);
/// In perspective, a white sticker in the shade must still stand out.
const HIDDEN_BESIDE_WHITE: Colour = Colour::hex(0x989da7);
/// A cube at rest needs less room than one that may turn.
const ZOOM_AT_REST: f32 = 1.15;

/// What all cases share.
pub(super) struct Films<'a> {
    args: &'a BatchArgs,
    pub recipe: Recipe,
    pub extension: String,
    /// None where the cases are animated.
    pub still: Option<PictureFormat>,
    defaults: Look,
    /// The defaults, changed by the flags.
    pub look: Look,
    /// A film with those flags and no moves.
    pub empty: Film,
}

impl<'a> Films<'a> {
    /// Refuses here, once, the flags that would spoil every case.
    pub(super) fn new(args: &'a BatchArgs, mut recipe: Recipe) -> Result<Self> {
        let extension = args.format.to_ascii_lowercase();
        let still = extension.parse::<PictureFormat>().ok();
        let defaults = match still {
            Some(format) => format.default_look(),
            None => files::recording_format(format!("sample.{extension}").as_ref())?.default_look(),
        };
        recipe.media.is_silent = still.is_some();
        // A sheet is read on white, whatever a video's ground is.
        if args.set.is_some() && still == Some(PictureFormat::Png) && !recipe.completed()?.has("background") {
            recipe.set("background", "transparent")?;
        }
        let flags = recipe.completed()?;
        // What the puzzle has depends on each case.
        let look = flags.restyle(defaults.clone())?.without_what_it_lacks(Puzzle::default());
        flags.check_hold(look.scheme)?;
        flags.load_files(&look)?;
        let (scenes, timing) = (vec![Script::new(ScriptOptions::default())?.into()], flags.timing().clone());
        let (files, media) = (flags.files.clone(), flags.media.clone());
        let empty = FilmPlan { scenes, timing, look: look.clone(), files, media }.film()?;
        let is_for_picture = args.picture.at.is_some() || args.picture.arrows;
        let is_flat = args.picture.view.is_some_and(|view| view != Projection::Perspective);
        if still.is_none() && (is_for_picture || is_flat) && args.pdf.is_none() && args.cards.is_none() {
            return Err(invalid!("--at, --view and --arrows are for png, jpg and svg, not for {extension}"));
        }
        Ok(Self { args, recipe, extension, still, defaults, look, empty })
    }

    /// The film of its first algorithm.
    pub(super) fn film(&self, case: &Case) -> Result<Film> {
        self.resolve(self.recipe.clone(), case, 0)?.film(self.defaults.clone())
    }

    /// Those of a film that a player on a page can use. It has its own size, and no files.
    pub(super) fn player_settings(&self, film: &Film) -> Vec<(&'static str, String)> {
        let is_of_files = |name: &str| {
            FileSettings::row(name).is_ok() || matches!(Recipe::known_name(name), Ok((_, Takes::File(..))))
        };
        let mut settings = describe(film, self.defaults.clone());
        settings.retain(|(name, _)| !is_of_files(name) && !["preset", "size", "margin", "clicks"].contains(name));
        settings
    }

    /// The turns of one of its algorithms, and what is odd about them.
    pub(super) fn turns(&self, case: &Case, alg: usize) -> Result<(Vec<Turn>, Vec<String>)> {
        let script = self.resolve(self.recipe.clone(), case, alg)?.script()?;
        Ok((script.turns().concat(), script.warnings().to_vec()))
    }

    pub(super) fn picture(&self, case: &Case, format: PictureFormat) -> Picture {
        let mut picture = self.args.picture.picture(format);
        if let Some(case) = case.built_in {
            picture.projection = self.args.picture.view.unwrap_or(case.projection());
            picture.arrows |= case.has_arrows() && self.args.picture.at.is_none();
        }
        picture
    }

    /// The puzzle alone, on white paper.
    pub(super) fn printed(&self, case: &Case) -> Result<Diagram> {
        let mut recipe = self.recipe.clone();
        recipe.media.is_silent = true;
        for (name, text) in [("size", "512"), ("margin", "0"), ("background", "transparent")] {
            recipe.set(name, text)?;
        }
        let look = Look { body: PLASTIC_IN_PRINT, ..PictureFormat::Svg.default_look() };
        let film = self.resolve(recipe, case, 0)?.film(look)?;
        let Picture { projection, arrows, .. } = self.picture(case, PictureFormat::Svg);
        let mut moment = film.moment(self.args.picture.time(&film)).bare();
        moment.paint.grey = if projection == Projection::Top { HIDDEN_IN_PRINT } else { HIDDEN_BESIDE_WHITE };
        if projection == Projection::Perspective && case.built_in.is_some() {
            moment.zoom *= ZOOM_AT_REST;
        }
        Diagram::of(&moment, projection, arrows)
    }

    fn resolve(&self, mut recipe: Recipe, case: &Case, alg: usize) -> Result<Resolved> {
        let Case { written, built_in } = case;
        if let Some(fault) = written.fault_of(alg) {
            return Err(invalid!("{fault}"));
        }
        recipe.set_from("alg", written.algs.get(alg).map_or("", |alg| &alg.moves), String::new())?;
        for &(name, ref text) in written.settings.iter().rev() {
            recipe.set_from(name, text, if name == "setup" { "its setup".into() } else { String::new() })?;
        }
        if let Some(case) = built_in {
            recipe = recipe.completed()?;
            recipe.suggest_look_of(*case)?;
        }
        let mut resolved = recipe.resolve(Scrambling::Later)?;
        if resolved.options.case {
            drop_setup_of_case(&mut resolved.options);
        }
        Ok(resolved)
    }
}

/// A sheet's setup is often the scramble for its case, and the case must not be set up twice. All that
/// stays of such a setup is how it holds the puzzle.
fn drop_setup_of_case(options: &mut ScriptOptions) {
    if options.setup.is_empty() {
        return;
    }
    let puzzle = options.start.puzzle();
    let [setup, moves] = [&options.setup, &options.moves].map(|alg| Turn::all_of(alg, puzzle, options.lowercase));
    let (Ok(setup), Ok(moves)) = (setup, moves) else { return };
    let scrambled = options.start.clone().after(&setup);
    if scrambled.is_solved() || options.start.first_blocked(&setup).is_some() {
        return;
    }
    if let Some(hold) = scrambled.after(&moves).rotations_from_fresh() {
        let held = options.start.clone().after(&hold).after(&inverse(&puzzle.case_rotations(&moves)));
        options.setup = puzzle.alg_of(&held.rotations_from_fresh().unwrap_or_default());
    } else if setup.len() > 2 && likeness(puzzle, &inverse(&setup), &moves).is_some_and(|it| it != Likeness::Different)
    {
        options.setup = puzzle.alg_of(&[]);
    }
}
