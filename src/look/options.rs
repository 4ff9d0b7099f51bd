//! The whole look, and its settings by name.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::brand::font_in_folder;
use super::{Camera, Labels, Logo, Mask, Preset, Scheme, Track};
use crate::Result;
use crate::error::invalid;
use crate::notation::Alg;
use crate::pixels::{Colour, FrameSize, Margin};
use crate::puzzle::cube::{Letters, Lowercase};
use crate::puzzle::{Puzzle, Turn};
use crate::setting::Takes::{AnyText, Choice, File, Switch, Value};
use crate::setting::{Setting, Settings, field, write, write_given, write_switch};
use crate::value::{self, named};

/// What the puzzle is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Rounded stickers on plastic.
    #[default]
    Stickers,
    /// Coloured plastic.
    Stickerless,
    /// Unlit and without a shadow: exact colours, for print.
    Flat,
}

named!(Style, "a style", "stickers" => Self::Stickers, "stickerless" => Self::Stickerless, "flat" => Self::Flat);

/// How much care goes into the light.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Finish {
    #[default]
    Fast,
    /// Reflections, gaps and cast shadows.
    Studio,
}

named!(Finish, "a finish", "fast" => Self::Fast, "studio" => Self::Studio);

/// How captions show the moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum CaptionStyle {
    /// Rows that scroll.
    #[default]
    List,
    /// Only those of the line under way, with room for more words.
    Step,
    /// One large move.
    Move,
    /// Every line at once, with the one under way lit.
    Table,
}

named!(CaptionStyle, "a caption style", "list" => Self::List, "step" => Self::Step, "move" => Self::Move, "table" => Self::Table);

/// How a puzzle is shown. Start from the default and set fields:
///
/// ```
/// let mut look = cubereel::Look::default();
/// look.size = "512".parse()?;
/// look.mask = "oll".parse()?;
/// # Ok::<(), cubereel::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Look {
    /// The picture's size; 1280x720 by default.
    pub size: FrameSize,
    /// A border that cube and text keep out of.
    pub margin: Margin,
    /// What is behind the puzzle; it may be transparent.
    pub background: Colour,
    /// The colours of the faces.
    pub scheme: Scheme,
    /// What the puzzle is made of.
    pub style: Style,
    /// The colour of the plastic.
    pub body: Colour,
    /// Where the puzzle is seen from.
    pub camera: Camera,
    /// From 0.05 to 20. At 1 the puzzle stays inside the picture during every turn.
    pub zoom: f32,
    /// Degrees a second that the camera goes round the puzzle.
    pub spin: f32,
    /// Whether a soft shadow lies under the puzzle; by default, unless the background is transparent.
    pub shadow: Option<bool>,
    /// Which stickers are shown.
    pub mask: Mask,
    /// Rotations that say how the solved cube is held when mask and tracked pieces are chosen; by
    /// default, those that the moves begin with.
    pub mask_rotation: Option<Alg>,
    /// Pieces to highlight.
    pub track: Track,
    /// What is written on the stickers.
    pub labels: Option<Labels>,
    /// Whether the hidden faces' stickers float behind the puzzle.
    pub hint_stickers: bool,
    /// Whether a second puzzle shows the view from behind.
    pub back_view: bool,
    /// Whether the moves and their comments are shown.
    pub captions: bool,
    /// How they are shown.
    pub caption_style: CaptionStyle,
    /// Whether an arrow lies on the layer that turns next.
    pub turn_arrows: bool,
    /// Text above the puzzle; empty for none.
    pub title: String,
    /// Whether a running clock is shown.
    pub timer: bool,
    pub(crate) finish: Finish,
    /// Whether what turns is smeared, as by a camera's shutter.
    pub(crate) motion_blur: bool,
    /// It fixes the layout. Its size and margin are in their own fields.
    pub(crate) preset: Option<Preset>,
    /// A file, or an installed family.
    pub(crate) font: Option<String>,
    /// By default, whichever of black and white suits the background.
    pub(crate) text_colour: Option<Colour>,
    pub(crate) accent: Colour,
    pub(crate) logo: Option<Logo>,
    /// The file of the background picture.
    pub(crate) wallpaper: Option<String>,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            size: FrameSize::VIDEO,
            margin: Margin::default(),
            background: Colour::hex(0xc9ced6),
            scheme: Scheme::default(),
            style: Style::default(),
            body: Colour::hex(0x1b1c20),
            camera: Camera::default(),
            zoom: 1.0,
            spin: 0.0,
            shadow: None,
            mask: Mask::default(),
            mask_rotation: None,
            track: Track::default(),
            labels: None,
            hint_stickers: false,
            back_view: false,
            captions: false,
            caption_style: CaptionStyle::default(),
            turn_arrows: false,
            title: String::new(),
            timer: false,
            finish: Finish::default(),
            motion_blur: false,
            preset: None,
            font: None,
            text_colour: None,
            accent: Colour::hex(0x1f5fe0),
            logo: None,
            wallpaper: None,
        }
    }
}

const TEACHING: &str = "Teaching";
const BRAND: &str = "Brand";

/// To add a setting, give `Look` its field and add its row here.
#[rustfmt::skip]
impl Settings for Look {
    const HEADING: &'static str = "Look";
    const TABLE: &'static [Setting<Self>] = &[
        Setting::new("preset", Choice("PRESET", || [Preset::NAMES, &["none"]].concat()), field!(preset, Preset::read, write_given),
            "Size, margins that clear the player's own overlays, and one layout for a whole series"),
        Setting::new("size", Value("WxH"), field!(size, FrameSize::from_str, write),
            "WxH, or one number for a square [default: 1280x720; 512 for GIF, APNG, WebP and pictures]"),
        Setting::new("margin", AnyText("T,R,B,L"), field!(margin, Margin::from_str, write),
            "Keep puzzle and text out of a border of so many pixels"),
        Setting::new("background", Value("COLOR"), field!(background, Colour::from_str, write),
            "A CSS name, #rrggbb[aa] or transparent [default: a neutral grey; transparent for SVG]").remembered(),
        Setting::new("colors", Value("SCHEME"), field!(scheme, Scheme::from_str, write),
            "western, japanese, colorblind, or a colour for each face: U,R,F,D,L,B on a cube [default: western]")
            .remembered(),
        Setting::new("style", Choice("STYLE", || Style::NAMES.into()), field!(style, Style::from_str, write),
            "What the puzzle is made of; flat is unlit, with exact colours for print [default: stickers]").remembered(),
        Setting::new("finish", Choice("FINISH", || Finish::NAMES.into()), field!(finish, Finish::from_str, write),
            "studio looks like a photograph, and takes longer [default: fast]").remembered(),
        Setting::new("motion-blur", Switch, field!(motion_blur, value::switch, write_switch),
            "Smear turning layers as a camera does, so that fast moves do not strobe"),
        Setting::new("body", Value("COLOR"), field!(body, Colour::read_opaque, write),
            "The colour of the plastic").remembered(),
        Setting::new("camera", AnyText("LAT,LON[,ROLL]"), field!(camera, Camera::from_str, write),
            "The viewpoint in degrees: on a cube 0,0 faces F, 0,90 R and 90,0 U [default: 30,35 for a cube]"),
        Setting::new("zoom", Value("Z"), field!(zoom, read_zoom, write),
            "At 1 the puzzle stays inside the frame during every turn [default: 1]"),
        Setting::new("spin", Value("DEG_PER_S"), field!(spin, read_spin, write),
            "Take the camera round the puzzle"),
        Setting::new("shadow", Choice("SHADOW", || vec!["on", "off"]), field!(shadow, value::switch, write_shadow),
            "A soft shadow under the puzzle [default: on, but off on a transparent background]").remembered(),
        Setting::new("mask", Value("MASK"), field!(mask, Mask::from_str, write),
            "Show only what a stage cares about: names, pieces and stickers joined by +, as in oll or cross+FR+DFR:D")
            .under(TEACHING),
        Setting::new("mask-rotation", Value("MOVES"), field!(mask_rotation, Alg::from_str, write_source),
            "How the solved puzzle is held when the mask is chosen [default: the moves' leading rotations]")
            .under(TEACHING),
        Setting::new("track", Value("PIECE[=COLOR],..."), field!(track, Track::from_str, write),
            "Highlight pieces as they travel, named by their homes: DFR,FR=cyan").under(TEACHING),
        Setting::new("labels", Value("speffz|index|LETTERS"), field!(labels, Labels::from_str, write_given),
            "Write on the stickers; 24 letters give your own scheme, for the blindfold memo too")
            .under(TEACHING).remembered(),
        Setting::new("hint-stickers", Switch, field!(hint_stickers, value::switch, write_switch),
            "Float the hidden faces' stickers behind the puzzle").under(TEACHING).remembered(),
        Setting::new("back-view", Switch, field!(back_view, value::switch, write_switch),
            "Add a second view, from behind").under(TEACHING).remembered(),
        Setting::new("captions", Switch, field!(captions, value::switch, write_switch),
            "Show the moves, the current one marked, with the comment of its line").under(TEACHING).remembered(),
        Setting::new("caption-style", Choice("STYLE", || CaptionStyle::NAMES.into()), field!(caption_style, CaptionStyle::from_str, write),
            "Scrolling rows, only this step, one big move, or a table of all stages [default: list; step for a method that teaches]").under(TEACHING).remembered(),
        Setting::new("turn-arrows", Switch, field!(turn_arrows, value::switch, write_switch),
            "Draw an arrow on the layer that turns next; --no-turn-arrows leaves it out of a lesson").under(TEACHING).remembered(),
        Setting::new("title", AnyText("TEXT"), field!(title, value::text, write),
            "Show a title").under(TEACHING),
        Setting::new("timer", Switch, field!(timer, value::switch, write_switch),
            "Show a running clock").under(TEACHING).remembered(),
        Setting::new("font", File("FILE|NAME", font_in_folder), field!(font, value::file, write_given),
            "A .ttf or .otf file, or an installed family; other installed fonts supply what it lacks [default: Inter]").under(BRAND),
        Setting::new("text-color", Value("COLOR"), field!(text_colour, Colour::read_opaque, write_given),
            "The colour of titles, captions and moves [default: black or white, to suit the background]").under(BRAND),
        Setting::new("accent", Value("COLOR"), field!(accent, Colour::read_opaque, write),
            "The colour of the mark on the current move, and of the rule under titles").under(BRAND),
        Setting::new("logo", File("FILE[,CORNER]", Logo::in_folder), field!(logo, Logo::read, write_given),
            "A PNG or JPEG, at the top-right, top-left, bottom-right or bottom-left [default: top-right]").under(BRAND),
        Setting::new("background-image", File("FILE", value::path_in), field!(wallpaper, value::file, write_given),
            "A PNG or JPEG that fills the picture behind the puzzle").under(BRAND),
    ];
}

pub(crate) const ZOOMS: RangeInclusive<f32> = 0.05..=20.0;
const SPINS: RangeInclusive<f32> = -3600.0..=3600.0;

pub(crate) fn read_zoom(text: &str) -> Result<f32> {
    value::number(text, "zoom", ZOOMS)
}

/// Those of a mask.
pub(crate) fn read_rotations(moves: &Alg, puzzle: Puzzle) -> Result<Vec<Turn>> {
    let turns = Turn::all_of(moves, puzzle, Lowercase::Wide)?;
    if let Some(turn) = turns.iter().find(|turn| !turn.is_whole()) {
        return Err(invalid!("a mask's rotation is made of rotations, such as y, not {turn}"));
    }
    Ok(puzzle.core_rotations(&turns))
}

fn read_spin(text: &str) -> Result<f32> {
    value::number(text, "spin", SPINS)
}

/// As it was typed, since what its letters mean depends on the puzzle.
fn write_source(moves: &Option<Alg>) -> Option<String> {
    moves.as_ref().map(|moves| moves.source().trim().to_owned())
}

fn write_shadow(shadow: &Option<bool>) -> Option<String> {
    shadow.as_ref().and_then(write_switch)
}

impl Look {
    /// Refuses values that are out of range, or that the puzzle lacks.
    pub(crate) fn check(&self, puzzle: Puzzle) -> Result<()> {
        // Fields are public, so they may not have come through the table.
        value::within(self.zoom, "zoom", ZOOMS)?;
        value::within(self.spin, "spin", SPINS)?;
        self.camera.check()?;
        self.body.opaque()?;
        if self.margin.inside(self.size).is_empty() {
            return Err(invalid!("the margin {} leaves nothing of a {} picture", self.margin, self.size));
        }
        self.scheme.fitted_to(puzzle)?;
        self.mask.check(puzzle)?;
        self.track.check(puzzle)?;
        if let Some(labels) = &self.labels {
            labels.check(puzzle)?;
        }
        self.mask_rotations(puzzle).map(drop)
    }

    /// The same look as defaults for a puzzle: from that puzzle's own camera, and without what it lacks.
    pub(crate) fn suited_to(self, puzzle: Puzzle) -> Self {
        Self { camera: Camera::for_puzzle(puzzle), ..self.without_what_it_lacks(puzzle) }
    }

    /// The same look, without what the puzzle lacks.
    pub(crate) fn without_what_it_lacks(mut self, puzzle: Puzzle) -> Self {
        if self.scheme.fitted_to(puzzle).is_err() {
            self.scheme = Scheme::default();
        }
        if self.mask.check(puzzle).is_err() {
            self.mask = Mask::default();
        }
        if self.track.check(puzzle).is_err() {
            self.track = Track::default();
        }
        if self.mask_rotations(puzzle).is_err() {
            self.mask_rotation = None;
        }
        self.labels.take_if(|labels| labels.check(puzzle).is_err());
        self
    }

    /// The same look with a preset, its size and its margins.
    pub(crate) fn with_preset(self, preset: Preset) -> Self {
        Self { preset: Some(preset), size: preset.size(), margin: preset.margin(preset.size()), ..self }
    }

    /// The same look at another size, with margins in proportion.
    pub(crate) fn resized(self, size: FrameSize) -> Self {
        Self { size, margin: self.margin.rescaled(self.size, size), ..self }
    }

    /// The rotations of the mask, if they are given.
    pub(crate) fn mask_rotations(&self, puzzle: Puzzle) -> Result<Option<Vec<Turn>>> {
        self.mask_rotation.as_ref().map(|moves| read_rotations(moves, puzzle)).transpose()
    }

    /// The letters of a blindfold memo, which are those of the labels.
    pub(crate) fn letters(&self) -> Letters {
        self.labels.as_ref().and_then(Labels::letters).copied().unwrap_or_default()
    }

    pub(crate) fn has_table(&self) -> bool {
        self.captions && self.caption_style == CaptionStyle::Table
    }

    /// The flat style has no light at all.
    pub(crate) fn is_in_studio(&self) -> bool {
        self.finish == Finish::Studio && self.style != Style::Flat
    }

    pub(crate) fn has_shadow(&self) -> bool {
        self.style != Style::Flat && self.shadow.unwrap_or(self.background != Colour::TRANSPARENT)
    }
}
