//! One moment of a film as a PNG or SVG file.

use std::sync::Arc;

use super::{Compression, png};
use crate::Result;
use crate::diagram::{self, Diagram, Projection};
use crate::film::{Film, Moment};
use crate::look::Look;
use crate::pixels::{Colour, Frame, FrameSize};
use crate::render::Renderer;
use crate::timeline::Time;
use crate::value::named;
use crate::vector::Drawing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PictureFormat {
    Png,
    Svg,
}

named!(PictureFormat, "a picture's format", "png" => Self::Png, "svg" => Self::Svg);

impl PictureFormat {
    /// The look where nothing says otherwise.
    pub(crate) fn default_look(self) -> Look {
        let look = Look { size: FrameSize::PICTURE, ..Look::default() };
        if self == Self::Svg { Look { background: Colour::TRANSPARENT, ..look } } else { look }
    }
}

/// A renderer that is opened only once something needs it, since most pictures do not.
#[derive(Debug, Default)]
pub(crate) struct LazyRenderer {
    adapter: Option<String>,
    renderer: Option<Renderer>,
}

impl LazyRenderer {
    /// `adapter` is as [`Renderer::new`] takes it.
    pub(crate) fn new(adapter: Option<&str>) -> Self {
        Self { adapter: adapter.map(str::to_owned), renderer: None }
    }

    pub(crate) fn get(&mut self) -> Result<&mut Renderer> {
        let renderer = self.renderer.take().map_or_else(|| Renderer::new(self.adapter.as_deref()), Ok)?;
        Ok(self.renderer.insert(renderer))
    }
}

/// What kind of picture to make.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Picture {
    pub format: PictureFormat,
    pub projection: Projection,
    /// Whether arrows show where the pieces of the last layer go.
    pub arrows: bool,
    pub compression: Compression,
}

impl Picture {
    /// The bytes of the file that shows `film` at `time`. Only a 3D PNG opens the renderer.
    pub(crate) fn encode(&self, film: &Film, time: Time, renderer: &mut LazyRenderer) -> Result<Vec<u8>> {
        let moment = film.moment(time);
        if (self.format, self.projection) == (PictureFormat::Png, Projection::Perspective) {
            return png::encode(&self.render(&moment, renderer)?, self.compression);
        }
        let diagram = Diagram::of(&moment, self.projection, self.arrows)?;
        match self.format {
            PictureFormat::Svg => Ok(diagram.to_svg().into_bytes()),
            PictureFormat::Png => png::encode(&diagram.to_frame(), self.compression),
        }
    }

    fn render(&self, moment: &Moment<'_>, renderer: &mut LazyRenderer) -> Result<Frame> {
        let arrows = self.arrows.then(|| diagram::draw_arrows(moment)).transpose()?;
        let mut frame = renderer.get()?.frame(&moment.scene())?;
        if let Some(Drawing { rect: area, background, shapes }) = arrows {
            for patch in frame.patches.iter_mut().filter(|patch| !patch.rect.intersection(area).is_empty()) {
                let arrows = Drawing { rect: patch.rect, background, shapes: shapes.clone() };
                *patch = Arc::new(arrows.rasterise_over(&patch.pixels));
            }
        }
        Ok(frame)
    }
}
