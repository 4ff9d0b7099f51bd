//! One moment of a film as a PNG, JPEG or SVG file.

use image::codecs::jpeg::JpegEncoder;

use super::{matte, png};
use crate::diagram::{self, Diagram, Projection};
use crate::error::invalid;
use crate::film::Film;
use crate::look::Look;
use crate::pixels::{Colour, Frame, FrameSize};
use crate::render::Renderer;
use crate::timeline::Time;
use crate::value::named;
use crate::{Error, Result};

/// High enough that text and the edges of stickers show no fringe.
const JPEG_QUALITY: u8 = 92;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PictureFormat {
    Png,
    Jpeg,
    Svg,
}

named!(PictureFormat, "a picture's format", "png" => Self::Png, "svg" => Self::Svg, "jpg" => Self::Jpeg, "jpeg" => Self::Jpeg);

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

impl From<Renderer> for LazyRenderer {
    fn from(renderer: Renderer) -> Self {
        Self { adapter: None, renderer: Some(renderer) }
    }
}

/// What kind of picture to make.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Picture {
    pub format: PictureFormat,
    pub projection: Projection,
    /// Whether arrows show where the pieces of the last layer go.
    pub arrows: bool,
}

impl Picture {
    /// The bytes of the file that shows `film` at `time`. Only the pixels of a 3D view open the renderer.
    pub(crate) fn encode(&self, film: &Film, time: Time, renderer: &mut LazyRenderer) -> Result<Vec<u8>> {
        pollster::block_on(self.encode_async(film, time, renderer))
    }

    pub(crate) async fn encode_async(&self, film: &Film, time: Time, renderer: &mut LazyRenderer) -> Result<Vec<u8>> {
        let moment = film.moment(time);
        match self.format {
            PictureFormat::Svg => Ok(Diagram::of(&moment, self.projection, self.arrows)?.to_svg().into_bytes()),
            PictureFormat::Png => {
                png::Encoder::default().encode(&self.frame(film, time, renderer).await?, film.files().compression)
            }
            PictureFormat::Jpeg => {
                let opaque = moment.look.background.is_opaque().then_some(moment.look.background);
                let matte = opaque.or(film.files().matte).ok_or_else(|| {
                    invalid!("a JPEG cannot hold a transparent background; write a .png, or give it a matte")
                })?;
                jpeg(&self.frame(film, time, renderer).await?, matte)
            }
        }
    }

    async fn frame(&self, film: &Film, time: Time, renderer: &mut LazyRenderer) -> Result<Frame> {
        let moment = &film.moment(time);
        if self.projection != Projection::Perspective {
            return Ok(Diagram::of(moment, self.projection, self.arrows)?.to_frame());
        }
        let arrows = (self.arrows && !moment.is_card).then(|| diagram::draw_arrows(moment)).transpose()?;
        let mut frame = renderer.get()?.draw(&film.scene(time)).await?;
        if let Some(arrows) = arrows {
            arrows.lay_on(&mut frame);
        }
        Ok(frame)
    }
}

fn jpeg(frame: &Frame, matte: Colour) -> Result<Vec<u8>> {
    let mut image = frame.to_image();
    image.pixels_mut().for_each(|pixel| pixel.0 = matte::flatten(pixel.0, matte));
    let mut bytes = Vec::new();
    let written = JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY).encode_image(&image);
    written.map_err(|cause| Error::Environment(format!("cannot encode a JPEG: {cause}")))?;
    Ok(bytes)
}
