//! Frames as PNG files.
//!
//! A frame is long runs of a few colours, whose edges repeat from row to row. Unfiltered rows
//! matched a run at a time are smaller than zlib makes them at several times the cost, so the fast
//! setting has its own compressor. See `docs/architecture.md`.

mod huffman;
mod matcher;
mod on_colour;
mod on_picture;
mod spans;
#[cfg(test)]
mod tests;

use self::on_colour::OnColour;
use self::on_picture::OnPicture;
use crate::film::Compression;
use crate::pixels::Frame;
use crate::{Error, Result};

/// The closing chunk of every PNG.
pub(super) const END_BYTES: usize = 12;

/// It remembers what it can use again for the next frame.
#[derive(Default)]
pub(crate) struct Encoder {
    on_colour: Option<OnColour>,
    on_picture: Option<OnPicture>,
}

impl Encoder {
    pub(crate) fn encode(&mut self, frame: &Frame, compression: Compression) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.encode_into(frame, compression, &mut bytes)?;
        Ok(bytes)
    }

    /// Replaces `bytes`, whose memory is then used again.
    pub(crate) fn encode_into(&mut self, frame: &Frame, compression: Compression, bytes: &mut Vec<u8>) -> Result<()> {
        bytes.clear();
        let mut encoder = png::Encoder::new(&mut *bytes, frame.size.width, frame.size.height);
        let is_rgb = (compression == Compression::Small || frame.wallpaper.is_some()) && frame.background.is_opaque();
        encoder.set_color(if is_rgb { png::ColorType::Rgb } else { png::ColorType::Rgba });
        encoder.set_deflate_compression(png::DeflateCompression::Level(9));
        encoder.set_filter(if frame.wallpaper.is_some() { png::Filter::Adaptive } else { png::Filter::NoFilter });
        let written = encoder.write_header().and_then(|mut writer| match compression {
            Compression::Fast => Ok(()),
            Compression::Small if is_rgb => {
                writer.write_image_data(&image::DynamicImage::from(frame.to_image()).into_rgb8())
            }
            Compression::Small => writer.write_image_data(&frame.to_image()),
        });
        written.map_err(|cause| Error::Environment(format!("cannot encode a PNG: {cause}")))?;
        if compression == Compression::Fast {
            self.insert_pixels(frame, is_rgb, bytes);
        }
        Ok(())
    }

    /// Puts their chunk into a file that lacks it. They are compressed in place, as copying megabytes would show.
    fn insert_pixels(&mut self, frame: &Frame, is_rgb: bool, file: &mut Vec<u8>) {
        let end = file.split_off(file.len() - END_BYTES);
        let start = file.len();
        file.extend(*b"\0\0\0\0IDAT");
        self.on_picture.take_if(|known| Some(&known.wallpaper) != frame.wallpaper.as_ref());
        self.on_colour.take_if(|known| known.size != frame.size);
        let bytes = std::mem::take(file);
        *file = match &frame.wallpaper {
            Some(wallpaper) => {
                let new = || OnPicture::new(wallpaper.clone(), if is_rgb { 3 } else { 4 });
                self.on_picture.get_or_insert_with(new).compress(frame, bytes)
            }
            None => self.on_colour.get_or_insert_with(|| OnColour::new(frame.size)).compress(frame, bytes),
        };
        let (length, checksum) = ((file.len() - start - 8) as u32, crc32fast::hash(&file[start + 4..]));
        file[start..start + 4].copy_from_slice(&length.to_be_bytes());
        file.extend(checksum.to_be_bytes().into_iter().chain(end));
    }
}
