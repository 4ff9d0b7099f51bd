//! Frames as PNG files.
//!
//! A frame is long runs of a few colours, whose edges repeat from row to row. Unfiltered rows
//! matched a run at a time are smaller than zlib makes them at several times the cost, so the fast
//! setting has its own compressor. See `docs/performance.md`.

mod huffman;
mod matcher;
mod spans;
#[cfg(test)]
mod tests;

use self::spans::Spans;
use crate::film::Compression;
use crate::pixels::Frame;
use crate::{Error, Result};

/// The closing chunk of every PNG.
pub(super) const END_BYTES: usize = 12;

/// It remembers what it can use again for the next frame.
#[derive(Default)]
pub(crate) struct Encoder {
    spans: Option<Spans>,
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
        self.spans.take_if(|spans| Some(&spans.wallpaper) != frame.wallpaper.as_ref());
        *file = match &frame.wallpaper {
            Some(wallpaper) => {
                let spans = self.spans.get_or_insert_with(|| Spans::new(wallpaper.clone(), if is_rgb { 3 } else { 4 }));
                spans.compress(frame, std::mem::take(file))
            }
            None => compress_runs(frame, std::mem::take(file)),
        };
        let (length, checksum) = ((file.len() - start - 8) as u32, crc32fast::hash(&file[start + 4..]));
        file[start..start + 4].copy_from_slice(&length.to_be_bytes());
        file.extend(checksum.to_be_bytes().into_iter().chain(end));
    }
}

/// Appends the zlib stream of the frame to `bytes`, as unfiltered rows of RGBA.
fn compress_runs(frame: &Frame, mut bytes: Vec<u8>) -> Vec<u8> {
    let mut checksum = simd_adler32::Adler32::new();
    let mut runs = matcher::Runs::default();
    let mut row = vec![[0; 4]; frame.size.width as usize];
    for y in 0..frame.size.height {
        frame.read_row(0, y, &mut row);
        checksum.write(&[matcher::NO_FILTER]);
        checksum.write(row.as_flattened());
        runs.push_row(&row);
    }
    bytes.extend(huffman::ZLIB_HEADER);
    let mut bytes = huffman::deflate(&runs.tokens(), bytes);
    bytes.extend(checksum.finish().to_be_bytes());
    bytes
}
