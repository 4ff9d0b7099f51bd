//! What a look makes of a film's text and pictures: fonts, colours and places.

use std::sync::Arc;

use super::contents::{Contents, card_parts};
use super::ink::Ink;
use super::layout::{Layout, Needs};
use crate::Result;
use crate::look::{CaptionStyle, Labels, Look, Preset};
use crate::media::Media;
use crate::pixels::{Colour, Patch};
use crate::typeset::{Coverage, Font, Typeface, Weight};
use crate::vector::{Drawing, Shape};

/// Stands for all that moves, counts and clocks are written with.
const NOTATION: &str = "RUFLDBxw0123456789()′.:…×";
/// The same for what tables and end cards add to that.
const SPLITS: &str = "Scramble Setup moves TPS 0123456789.:~…";

/// Scenes that look alike share one.
#[derive(Debug)]
pub(super) struct Design {
    /// Only what matters here is set in it.
    look: Look,
    regular: Coverage,
    bold: Coverage,
    pub ink: Ink,
    pub layout: Layout,
    pub logo: Option<Drawing>,
    pub wallpaper: Option<Arc<Patch>>,
    /// Those of the files of both.
    pub checksums: Vec<u32>,
    /// All that a thumbnail says.
    pub headline: String,
}

/// The look, with all that makes no difference to a design left at its default.
fn what_matters(look: &Look) -> Look {
    let Look {
        size, margin, preset, background, text_colour, accent, captions, caption_style, timer, back_view, ..
    } = *look;
    let (font, logo, wallpaper, labels) =
        (look.font.clone(), look.logo.clone(), look.wallpaper.clone(), look.labels.clone());
    let plain = Look { size, margin, preset, background, captions, caption_style, timer, back_view, ..Look::default() };
    Look { text_colour, accent, font, logo, wallpaper, labels, ..plain }
}

impl Design {
    pub(super) fn new(look: &Look, contents: &Contents<'_>, media: &Media) -> Result<Self> {
        let cover = |weight: Weight, texts: Vec<&str>| -> Result<Coverage> {
            let own = look.font.as_ref().map(|font| media.font(font, weight)).transpose()?;
            Ok(Coverage::new(texts.into_iter(), weight, own, |cluster| media.font_with(cluster, weight)))
        };
        let (headings, subheadings): (Vec<&str>, Vec<&str>) =
            contents.cards.iter().map(|card| card_parts(card)).unzip();
        let alphabet = look.labels.as_ref().map(Labels::alphabet);
        let bold = contents.titles.iter().copied().chain(headings).chain(alphabet.as_deref());
        let mut bold: Vec<&str> = bold.chain((look.captions || look.timer).then_some(NOTATION)).collect();
        let mut regular: Vec<&str> = contents.comments.iter().copied().chain(subheadings).collect();
        if look.has_table() {
            bold.extend(contents.comments.iter().chain([&SPLITS]));
            regular.extend([NOTATION, SPLITS]);
        }
        let (bold, regular) = (cover(Weight::Bold, bold)?, cover(Weight::Regular, regular)?);

        let logo = look.logo.as_ref().map(|logo| media.bitmap(&logo.file)).transpose()?;
        let picture = look.wallpaper.as_ref().map(|file| media.bitmap(file)).transpose()?;
        let logo_aspect = logo.as_ref().map(|logo| logo.aspect());
        let layout =
            Layout::new(&Needs { look, contents, regular: &regular.typeface, bold: &bold.typeface, logo_aspect });
        let wallpaper = picture.as_ref().map(|picture| picture.covering(look.size.rect(), look.background));
        let placed = logo.as_ref().zip(layout.logo).map(|(logo, rect)| logo.covering(rect, Colour::TRANSPARENT));
        Ok(Self {
            look: what_matters(look),
            ink: Ink::new(look, wallpaper.as_deref(), layout.text_area()),
            logo: placed.map(|patch| Drawing {
                rect: patch.rect,
                background: look.background,
                shapes: vec![Shape::Picture(patch)],
            }),
            checksums: logo.iter().chain(&picture).map(|bitmap| bitmap.checksum).collect(),
            headline: contents.headline.unwrap_or_default().to_owned(),
            regular,
            bold,
            layout,
            wallpaper,
        })
    }

    pub(super) fn suits(&self, look: &Look) -> bool {
        self.look == what_matters(look)
    }

    pub(super) fn regular(&self) -> &Typeface {
        &self.regular.typeface
    }

    pub(super) fn bold(&self) -> &Typeface {
        &self.bold.typeface
    }

    pub(super) fn fonts(&self) -> impl Iterator<Item = &Font> {
        self.bold.used.iter().chain(&self.regular.used)
    }

    pub(super) fn lacking(&self) -> impl Iterator<Item = &str> {
        self.bold.lacking.iter().chain(&self.regular.lacking).map(String::as_str)
    }

    pub(super) fn background(&self) -> Colour {
        self.look.background
    }

    pub(super) fn caption_style(&self) -> CaptionStyle {
        self.look.caption_style
    }

    /// Pixels along the shorter side of the whole picture.
    pub(super) fn shorter_side(&self) -> f32 {
        self.look.size.width.min(self.look.size.height) as f32
    }

    pub(super) fn is_thumbnail(&self) -> bool {
        self.look.preset == Some(Preset::Thumbnail)
    }
}
