//! The whole look, and its settings by name.

use super::{Camera, Labels, Mask, Scheme, Track};
use crate::Result;
use crate::error::invalid;
use crate::notation::Alg;
use crate::pixels::{Colour, FrameSize, Margin};
use crate::puzzle::cube::{CubeSize, Lowercase, Rotation, Turn};
use crate::value::{self, named};

const ZOOMS: std::ops::RangeInclusive<f32> = 0.05..=20.0;
const SPINS: std::ops::RangeInclusive<f32> = -3600.0..=3600.0;

/// What the cube is made of.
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

/// How a cube is shown. Start from the default and set fields:
///
/// ```
/// let mut look = cubereel::Look::default();
/// look.size = "512".parse()?;
/// look.mask = "oll".parse()?;
/// # Ok::<(), cubereel::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Look {
    /// The picture's size; 1280x720 by default.
    pub size: FrameSize,
    /// A border that cube and text keep out of.
    pub margin: Margin,
    /// What is behind the cube; it may be transparent.
    pub background: Colour,
    /// The colours of the faces.
    pub scheme: Scheme,
    /// What the cube is made of.
    pub style: Style,
    /// The colour of the plastic.
    pub body: Colour,
    /// Where the cube is seen from.
    pub camera: Camera,
    /// From 0.05 to 20. At 1 the cube stays inside the picture during every turn.
    pub zoom: f32,
    /// Degrees a second that the camera goes round the cube.
    pub spin: f32,
    /// Whether a soft shadow lies under the cube; by default, unless the background is transparent.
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
    /// Whether the hidden faces' stickers float behind the cube.
    pub hint_stickers: bool,
    /// Whether a second cube shows the view from behind.
    pub back_view: bool,
    /// Whether the moves and their comments are shown.
    pub captions: bool,
    /// Text above the cube; empty for none.
    pub title: String,
    /// Whether a running clock is shown.
    pub timer: bool,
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
            title: String::new(),
            timer: false,
        }
    }
}

pub(crate) fn read_zoom(text: &str) -> Result<f32> {
    value::number(text, "zoom", ZOOMS)
}

impl Look {
    /// Sets one setting, named and spelt as its flag is. A flag without a value takes `on` or `off`.
    pub(crate) fn set(&mut self, name: &str, text: &str) -> Result<()> {
        match name {
            "size" => self.size = text.parse()?,
            "margin" => self.margin = text.parse()?,
            "background" => self.background = text.parse()?,
            "colors" => self.scheme = text.parse()?,
            "style" => self.style = text.parse()?,
            "body" => self.body = Colour::read_opaque(text)?,
            "camera" => self.camera = text.parse()?,
            "zoom" => self.zoom = read_zoom(text)?,
            "spin" => self.spin = value::number(text, "spin", SPINS)?,
            "shadow" => self.shadow = Some(value::switch(text)?),
            "mask" => self.mask = text.parse()?,
            "mask-rotation" => self.mask_rotation = Some(text.parse()?),
            "track" => self.track = text.parse()?,
            "labels" => self.labels = Some(text.parse()?),
            "hint-stickers" => self.hint_stickers = value::switch(text)?,
            "back-view" => self.back_view = value::switch(text)?,
            "captions" => self.captions = value::switch(text)?,
            "title" => self.title = text.to_owned(),
            "timer" => self.timer = value::switch(text)?,
            _ => return Err(invalid!("{name:?} is not a setting")),
        }
        Ok(())
    }

    /// Every setting that has a value, as [`set`](Self::set) takes it.
    pub(crate) fn settings(&self) -> Vec<(&'static str, String)> {
        let switch = |on: bool| if on { "on" } else { "off" }.to_owned();
        let all = [
            ("size", Some(self.size.to_string())),
            ("margin", Some(self.margin.to_string())),
            ("background", Some(self.background.to_string())),
            ("colors", Some(self.scheme.to_string())),
            ("style", Some(self.style.to_string())),
            ("body", Some(self.body.to_string())),
            ("camera", Some(self.camera.to_string())),
            ("zoom", Some(self.zoom.to_string())),
            ("spin", Some(self.spin.to_string())),
            ("shadow", self.shadow.map(switch)),
            ("mask", Some(self.mask.to_string())),
            ("mask-rotation", self.mask_rotation.as_ref().map(Alg::to_string)),
            ("track", Some(self.track.to_string())),
            ("labels", self.labels.as_ref().map(Labels::to_string)),
            ("hint-stickers", Some(switch(self.hint_stickers))),
            ("back-view", Some(switch(self.back_view))),
            ("captions", Some(switch(self.captions))),
            ("title", Some(self.title.clone())),
            ("timer", Some(switch(self.timer))),
        ];
        all.into_iter().filter_map(|(name, text)| Some((name, text?))).collect()
    }

    /// Refuses values that are out of range, or that a cube of this size lacks.
    pub(crate) fn check(&self, size: CubeSize) -> Result<()> {
        // Fields are public, so the numbers may not have come through `set`.
        let mut copy = Self::default();
        self.settings().iter().try_for_each(|(name, text)| copy.set(name, text))?;
        if self.margin.inside(self.size).is_empty() {
            return Err(invalid!("the margin {} leaves nothing of a {} picture", self.margin, self.size));
        }
        self.mask.check(size)?;
        self.track.check(size)?;
        self.held(size).map(drop)
    }

    /// The mask's rotation, if one is given.
    pub(crate) fn held(&self, size: CubeSize) -> Result<Option<Rotation>> {
        let Some(moves) = &self.mask_rotation else { return Ok(None) };
        let turns = Turn::all_of(moves, size, Lowercase::Wide)?;
        if let Some(turn) = turns.iter().find(|turn| !turn.is_whole()) {
            return Err(invalid!("a mask's rotation is made of x, y and z, not {turn}"));
        }
        Ok(Some(Rotation::of_turns(&turns)))
    }

    pub(crate) fn has_shadow(&self) -> bool {
        self.style != Style::Flat && self.shadow.unwrap_or(self.background != Colour::TRANSPARENT)
    }
}
