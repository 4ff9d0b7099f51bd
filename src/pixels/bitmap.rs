//! A picture that the user brings, and its fitting to a frame.

use std::io::Cursor;
use std::sync::{Arc, Mutex, PoisonError};

use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};

use super::{Colour, Patch, Rect};
use crate::error::invalid;
use crate::{Result, limits};

/// A window and its export each want one size again and again.
const KEPT_FITS: usize = 2;

#[derive(Debug)]
pub(crate) struct Bitmap {
    /// With colours multiplied by their alpha, so that scaling leaves no fringe.
    image: RgbaImage,
    /// That of its file.
    pub checksum: u32,
    fits: Mutex<Vec<(Colour, Arc<Patch>)>>,
}

impl Bitmap {
    /// A PNG or a JPEG, turned as the camera that took it says.
    pub(crate) fn decode(file: &[u8]) -> Result<Self> {
        let format = image::guess_format(file).ok().filter(|it| matches!(it, ImageFormat::Png | ImageFormat::Jpeg));
        let format = format.ok_or_else(|| invalid!("this is not a PNG or a JPEG; save it as one of those"))?;
        let damaged = |cause| invalid!("this picture is damaged or cut short: {cause}");
        let mut reader = ImageReader::with_format(Cursor::new(file), format);
        reader.no_limits();
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > limits::PICTURE_PIXELS {
            let most = limits::PICTURE_PIXELS / 1_000_000;
            return Err(invalid!("this picture is {width}x{height}, and the limit is {most} million pixels"));
        }
        if format == ImageFormat::Jpeg && !is_whole_jpeg(file) {
            return Err(invalid!("this picture is cut short"));
        }
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut upright = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        upright.apply_orientation(orientation);
        let mut image = upright.into_rgba8();
        for pixel in image.pixels_mut().filter(|pixel| pixel[3] != 255) {
            pixel.0 = Colour::from_rgba(pixel.0).premultiplied();
        }
        Ok(Self { image, checksum: crc32fast::hash(file), fits: Mutex::default() })
    }

    /// One clear pixel.
    #[cfg(target_family = "wasm")]
    pub(crate) fn blank() -> Self {
        Self { image: RgbaImage::new(1, 1), checksum: 0, fits: Mutex::default() }
    }

    /// Its width over its height.
    pub(crate) fn aspect(&self) -> f32 {
        self.image.width() as f32 / self.image.height() as f32
    }

    /// Scaled to cover `rect`, with what sticks out cut off evenly, and laid on `ground`.
    pub(crate) fn covering(&self, rect: Rect, ground: Colour) -> Arc<Patch> {
        let mut fits = self.fits.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, patch)) = fits.iter().find(|(colour, patch)| (*colour, patch.rect) == (ground, rect)) {
            return patch.clone();
        }
        let under = ground.premultiplied();
        let laid_on = |pixel: &image::Rgba<u8>| {
            let through = |channel: u8| ((u32::from(channel) * u32::from(255 - pixel[3]) + 127) / 255) as u8;
            std::array::from_fn(|i| pixel[i].saturating_add(through(under[i])))
        };
        let pixels = self.scaled(rect.width, rect.height).pixels().map(laid_on).collect();
        let patch = Arc::new(Patch::from_premultiplied(rect, pixels, ground));
        fits.truncate(KEPT_FITS - 1);
        fits.insert(0, (ground, patch.clone()));
        patch
    }

    fn scaled(&self, width: u32, height: u32) -> RgbaImage {
        let (own_width, own_height) = self.image.dimensions();
        if (own_width, own_height) == (width, height) {
            return self.image.clone();
        }
        let scale = (own_width as f32 / width as f32).min(own_height as f32 / height as f32);
        let shown = |side: u32, own: u32| ((side as f32 * scale).round() as u32).clamp(1, own);
        let (across, down) = (shown(width, own_width), shown(height, own_height));
        let middle = imageops::crop_imm(&self.image, (own_width - across) / 2, (own_height - down) / 2, across, down);
        // Averaging is quick and keeps no rows of floats, but only suits a large reduction.
        if scale >= 3.0 {
            imageops::thumbnail(&*middle, width, height)
        } else {
            imageops::resize(&*middle, width, height, FilterType::Triangle)
        }
    }
}

/// The decoder fills in what is missing without a word. In a whole file, the mark of the end
/// follows the start of the last scan. Phones append other data after it.
fn is_whole_jpeg(file: &[u8]) -> bool {
    let (mut at, mut has_scanned) = (2, false);
    while let Some(&[first, mark]) = file.get(at..at + 2) {
        at += match (first, mark) {
            (0xff, 0xd9) => return has_scanned,
            // These marks stand alone. All others begin a segment, which gives its length.
            (0xff, 0x00 | 0x01 | 0xd0..=0xd8 | 0xff) | (..0xff, _) => 1,
            (0xff, _) => {
                has_scanned |= mark == 0xda;
                2 + file.get(at + 2..at + 4).map_or(0, |length| usize::from(length[0]) << 8 | usize::from(length[1]))
            }
        };
    }
    false
}
