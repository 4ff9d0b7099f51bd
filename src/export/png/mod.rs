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
use crate::pixels::{Frame, Rect};
use crate::{Error, Result};

const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];

/// It remembers what it can use again for the next frame.
#[derive(Default)]
pub(crate) struct Encoder {
    spans: Option<Spans>,
    /// Kept for its memory.
    stream: Vec<u8>,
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
        let mut encoder = png::Encoder::new(bytes, frame.size.width, frame.size.height);
        let is_rgb = (compression == Compression::Small || frame.wallpaper.is_some()) && frame.background.is_opaque();
        encoder.set_color(if is_rgb { png::ColorType::Rgb } else { png::ColorType::Rgba });
        encoder.set_deflate_compression(png::DeflateCompression::Level(9));
        encoder.set_filter(if frame.wallpaper.is_some() { png::Filter::Adaptive } else { png::Filter::NoFilter });
        let written = encoder.write_header().and_then(|mut writer| match compression {
            Compression::Fast => writer.write_chunk(png::chunk::IDAT, self.compress(frame, is_rgb)),
            Compression::Small if is_rgb => {
                writer.write_image_data(&image::DynamicImage::from(frame.to_image()).into_rgb8())
            }
            Compression::Small => writer.write_image_data(&frame.to_image()),
        });
        written.map_err(|cause| Error::Environment(format!("cannot encode a PNG: {cause}")))
    }

    fn compress(&mut self, frame: &Frame, is_rgb: bool) -> &[u8] {
        self.spans.take_if(|spans| Some(&spans.wallpaper) != frame.wallpaper.as_ref());
        self.stream = match &frame.wallpaper {
            Some(wallpaper) => {
                let spans = self.spans.get_or_insert_with(|| Spans::new(wallpaper.clone(), if is_rgb { 3 } else { 4 }));
                self.stream.clear();
                spans.compress(frame, std::mem::take(&mut self.stream))
            }
            None => compress(frame, frame.size.rect()),
        };
        &self.stream
    }
}

/// The zlib stream of a rectangle of the frame, as unfiltered rows of RGBA.
pub(super) fn compress(frame: &Frame, rect: Rect) -> Vec<u8> {
    let mut checksum = simd_adler32::Adler32::new();
    let mut runs = matcher::Runs::default();
    let mut row = vec![[0; 4]; rect.width as usize];
    for y in rect.y..rect.bottom() {
        frame.read_row(rect.x, y, &mut row);
        checksum.write(&[matcher::NO_FILTER]);
        checksum.write(row.as_flattened());
        runs.push_row(&row);
    }
    let mut stream = huffman::deflate(&runs.tokens(), ZLIB_HEADER.into());
    stream.extend(checksum.finish().to_be_bytes());
    stream
}
