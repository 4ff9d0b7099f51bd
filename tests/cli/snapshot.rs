//! Compares pictures with the references in `tests/snapshots`.

use std::path::Path;

use image::{Rgba, RgbaImage, imageops};

/// Adapters round differently along edges. A pixel is wrong if a channel is off by more than
/// this, and a picture is wrong if more than one pixel in `WRONG_PIXELS_IN` is.
const CHANNEL_TOLERANCE: u8 = 12;
const WRONG_PIXELS_IN: usize = 2000;

/// Checks every picture, then fails with the names of all that differ. With `UPDATE_SNAPSHOTS`
/// set it rewrites those references, and still fails, so that nobody accepts them unseen.
pub(crate) fn assert_snapshots(pictures: impl IntoIterator<Item = (impl AsRef<str>, RgbaImage)>) {
    let faults: Vec<_> =
        pictures.into_iter().filter_map(|(name, actual)| compare(name.as_ref(), &actual).err()).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn compare(name: &str, actual: &RgbaImage) -> Result<(), String> {
    let reference = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/snapshots/{name}.png"));
    let expected = image::open(&reference).map(|image| image.to_rgba8()).unwrap_or_default();
    let is_wrong = |x, y| expected.get_pixel_checked(x, y).is_none_or(|&pixel| differ(pixel, *actual.get_pixel(x, y)));
    let marked =
        RgbaImage::from_fn(actual.width(), actual.height(), |x, y| Rgba([255 * u8::from(is_wrong(x, y)), 0, 0, 255]));
    let wrong = marked.pixels().filter(|pixel| pixel[0] > 0).count();
    if expected.dimensions() == actual.dimensions() && wrong <= actual.pixels().len() / WRONG_PIXELS_IN {
        return Ok(());
    }
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        let encoder = std::fs::File::create(&reference).unwrap();
        let (compression, filter) = (image::codecs::png::CompressionType::Best, Default::default());
        actual
            .write_with_encoder(image::codecs::png::PngEncoder::new_with_quality(encoder, compression, filter))
            .unwrap();
        return Err(format!("updated {}: look at it, then run the tests again", reference.display()));
    }
    let mut sheet = RgbaImage::new(3 * actual.width(), actual.height());
    for (column, picture) in (0..).zip([&expected, &marked, actual]) {
        imageops::replace(&mut sheet, picture, i64::from(column * actual.width()), 0);
    }
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.diff.png"));
    sheet.save(&path).unwrap();
    Err(format!("{name}: {wrong} pixels differ; {} shows expected, difference and actual", path.display()))
}

/// Colour counts only as far as it shows.
fn differ(a: Rgba<u8>, b: Rgba<u8>) -> bool {
    let shown = |pixel: Rgba<u8>, channel: usize| {
        if channel == 3 { pixel[3] } else { (u32::from(pixel[channel]) * u32::from(pixel[3]) / 255) as u8 }
    };
    (0..4).any(|channel| shown(a, channel).abs_diff(shown(b, channel)) > CHANNEL_TOLERANCE)
}
