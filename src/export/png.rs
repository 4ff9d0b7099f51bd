//! Frames as PNG files.

use super::Compression;
use crate::flat::Frame;
use crate::{Error, Result};

pub(crate) fn encode(frame: &Frame, compression: Compression) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, frame.size.width, frame.size.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(if compression == Compression::Fast {
        png::Compression::Fastest
    } else {
        png::Compression::High
    });
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&frame.to_image()));
    written.map_err(|cause| Error::Environment(format!("cannot encode a PNG: {cause}")))?;
    Ok(bytes)
}
