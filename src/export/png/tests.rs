use proptest::prelude::*;

use super::*;
use crate::pixels::{Colour, FrameSize, Patch, Rect};
use crate::scramble::Random;
use crate::testing::seeded;

fn assert_lossless(width: u32, pixels: Vec<[u8; 4]>) {
    let rect = Rect { x: 0, y: 0, width, height: pixels.len() as u32 / width };
    let size = FrameSize::new(rect.width, rect.height).unwrap();
    let frame =
        Frame { size, background: Colour::TRANSPARENT, wallpaper: None, patches: vec![Patch { rect, pixels }.into()] };
    for compression in [Compression::Fast, Compression::Small] {
        assert_holds(&Encoder::default().encode(&frame, compression).unwrap(), &frame);
    }
}

/// Decodes with the png crate, which checks both checksums.
fn assert_holds(file: &[u8], frame: &Frame) {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
    decoder.ignore_checksums(false);
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut decoded = vec![0; frame.to_image().len()];
    decoder.read_info().unwrap().next_frame(&mut decoded).unwrap();
    assert!(decoded == *frame.to_image());
}

#[test]
fn extreme_pictures_are_lossless() {
    let mut random = Random::new(1);
    assert_lossless(1, vec![[0; 4]]);
    // Rows too long for a copy to reach the one above.
    assert_lossless(8192, (0..3 * 8192).map(|index| [(index % 8192 / 100) as u8; 4]).collect());
    // Bytes so uneven that their tree would be too deep.
    let skewed = |random: &mut Random| {
        [random.below(1 << 22).leading_zeros() as u8, random.below(200) as u8, random.below(200) as u8, 255]
    };
    assert_lossless(300, (0..90_000).map(|_| skewed(&mut random)).collect());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn frames_are_lossless_and_the_same_whatever_came_before(seed: u64, width in prop_oneof![1..400_u32, Just(256), Just(258)], is_opaque: bool, has_picture: bool) {
        let (mut random, size) = (Random::new(seed), FrameSize::new(width, 4).unwrap());
        let patch = |rect: Rect, random: &mut Random| {
            let (mut pixel, shades) = ([0, 0, 0, 255], [1, 2, 256][random.below(3)]);
            let mut next = || {
                pixel[random.below(if is_opaque { 3 } else { 4 })] ^= random.below(shades) as u8;
                pixel
            };
            std::sync::Arc::new(Patch { rect, pixels: (0..rect.width * rect.height).map(|_| next()).collect() })
        };
        let (wallpaper, mut encoder) = (has_picture.then(|| patch(size.rect(), &mut random)), Encoder::default());
        let background = if is_opaque { Colour::WHITE } else { Colour::TRANSPARENT };
        for _ in 0..4 {
            let x = random.below(width as usize) as u32;
            let right = [128, 129, x + 1 + random.below(200) as u32][random.below(3)];
            let rect = Rect::between([x, random.below(4) as u32], [right.min(width), 4]);
            let frame = Frame { size, background, wallpaper: wallpaper.clone(), patches: vec![patch(rect, &mut random)] };
            let file = encoder.encode(&frame, Compression::Fast).unwrap();
            assert_holds(&file, &frame);
            prop_assert!(file == Encoder::default().encode(&frame, Compression::Fast).unwrap());
        }
    }

    #[test]
    fn runs_of_a_few_colours_are_lossless(width in 1..200_usize, runs in prop::collection::vec((0..4_u8, prop_oneof![1..4_usize, 1..150_usize]), 1..120)) {
        let mut pixels: Vec<_> = runs.into_iter().flat_map(|(colour, length)| vec![[colour * 80; 4]; length]).collect();
        pixels.resize(pixels.len().next_multiple_of(width), [0; 4]);
        assert_lossless(width as u32, pixels);
    }
}
