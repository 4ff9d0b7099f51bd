//! A snapshot test of your own pictures. `cargo test --example snapshot` compares with the
//! reference; `cargo run --example snapshot` rewrites it, for you to look at.

use std::error::Error;
use std::time::Duration;

use cubereel::{Film, Look, Play, PlayOptions, Renderer, RgbaImage, Timing};

const REFERENCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/snapshot.png");

fn picture() -> cubereel::Result<RgbaImage> {
    let mut play = PlayOptions::default();
    play.moves = "M2 E2 S2".parse()?;
    let mut look = Look::default();
    look.size = "160".parse()?;
    let film = Film::new(Play::new(play)?, Timing::default(), look)?;
    // The software adapter draws nearly the same pixels on every machine.
    Renderer::new(Some("cpu"))?.image(&film, Duration::from_millis(1400))
}

fn main() -> Result<(), Box<dyn Error>> {
    Ok(picture()?.save(REFERENCE)?)
}

#[test]
fn the_picture_matches_its_reference() -> Result<(), Box<dyn Error>> {
    let (expected, actual) = (image::open(REFERENCE)?.to_rgba8(), picture()?);
    assert_eq!(expected.dimensions(), actual.dimensions());
    // Counting channels that are far off catches one wrong sticker, which a mean error would miss.
    let far_off = expected.iter().zip(actual.iter()).filter(|(a, b)| a.abs_diff(**b) > 12).count();
    assert!(far_off < 40, "{far_off} channels differ");
    Ok(())
}
