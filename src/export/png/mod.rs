//! Frames as PNG files.
//!
//! A frame is long runs of a few colours, whose edges repeat from row to row. Unfiltered rows
//! matched a run at a time are smaller than zlib makes them at several times the cost, so the fast
//! setting has its own compressor. See `docs/performance.md`.

mod huffman;
mod matcher;
#[cfg(test)]
mod tests;

use super::Compression;
use crate::pixels::{Frame, Rect};
use crate::{Error, Result};

pub(crate) fn encode(frame: &Frame, compression: Compression) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, frame.size.width, frame.size.height);
    let is_rgb = compression == Compression::Small && frame.background.is_opaque();
    encoder.set_color(if is_rgb { png::ColorType::Rgb } else { png::ColorType::Rgba });
    encoder.set_deflate_compression(png::DeflateCompression::Level(9));
    encoder.set_filter(png::Filter::NoFilter);
    let written = encoder.write_header().and_then(|mut writer| match compression {
        Compression::Fast => writer.write_chunk(png::chunk::IDAT, &compress(frame, frame.size.rect())),
        Compression::Small if is_rgb => {
            writer.write_image_data(&image::DynamicImage::from(frame.to_image()).into_rgb8())
        }
        Compression::Small => writer.write_image_data(&frame.to_image()),
    });
    written.map_err(|cause| Error::Environment(format!("cannot encode a PNG: {cause}")))?;
    Ok(bytes)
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
    let mut stream = huffman::deflate(&runs.tokens(), vec![0x78, 0x01]);
    stream.extend(checksum.finish().to_be_bytes());
    stream
}
