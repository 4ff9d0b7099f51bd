//! What the renderer's pictures show, on the software adapter.

use image::RgbaImage;

use crate::snapshot::assert_snapshots;
use crate::support::Sandbox;

const SCRAMBLE: &str = "R U2 F' L D' B R' F2 D";
/// Four tenths into the first move.
const MID_TURN: &str = "0.61";

pub(crate) fn picture(args: &[&str]) -> RgbaImage {
    let sandbox = Sandbox::new();
    let size = if args.contains(&"--size") { &[][..] } else { &["--size", "200"] };
    sandbox.ok(&[&["image", "--adapter", "cpu", "-o", "picture.png"], size, args].concat());
    sandbox.image("picture.png")
}

pub(crate) fn mid_turn(moves: &str, args: &[&str]) -> RgbaImage {
    picture(&[&["--setup", SCRAMBLE, "--alg", moves, "--at", MID_TURN], args].concat())
}

/// The least and greatest column, then row, that anything is drawn in.
fn extent(image: &RgbaImage) -> [u32; 4] {
    let drawn = image.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0);
    drawn.fold([u32::MAX, 0, u32::MAX, 0], |[left, right, top, bottom], (x, y, _)| {
        [left.min(x), right.max(x), top.min(y), bottom.max(y)]
    })
}

#[test]
fn cubes_match_their_snapshots() {
    assert_snapshots([
        ("solved", picture(&[])),
        ("turn-x", mid_turn("R", &[])),
        ("turn-y", mid_turn("D'", &[])),
        ("turn-z", mid_turn("F", &[])),
        ("turn-slice", mid_turn("M", &[])),
        ("turn-together", mid_turn("(U D)", &[])),
        ("size-2", mid_turn("U", &["-p", "2"])),
        ("size-5", mid_turn("Rw", &["-p", "5"])),
        ("size-40", mid_turn("9Uw", &["-p", "40"])),
        ("style-stickerless", mid_turn("R", &["--style", "stickerless"])),
        ("style-flat", mid_turn("R", &["--style", "flat"])),
        ("transparent", mid_turn("R", &["--background", "transparent"])),
        (
            "recoloured",
            picture(&["--colors", "japanese", "--body", "white", "--background", "#223", "--camera", "-25,130,10"]),
        ),
    ]);
}

#[test]
fn teaching_aids_match_their_snapshots() {
    let solve = "R U R' U' // pair\nF R U R' U' F' U2 R U R' U R U2 R' // last layer\nU2 D2 R2";
    let captioned =
        |size| picture(&["-a", solve, "--captions", "--title", "Solve", "--timer", "--at", "1.9", "--size", size]);
    assert_snapshots([
        ("aid-track", mid_turn("R", &["--track", "UFR,UL=cyan", "--mask", "cross"])),
        ("aid-hint-stickers", picture(&["-a", SCRAMBLE, "--hint-stickers"])),
        ("aid-back-view", mid_turn("R", &["--back-view", "--size", "320x160"])),
        ("aid-labels-speffz", picture(&["--labels", "speffz"])),
        ("aid-labels-index", mid_turn("U", &["--labels", "index", "-p", "2"])),
        (
            "aid-blind",
            picture(&["--setup", SCRAMBLE, "--solve", "blind", "--captions", "--at", "0.2", "--size", "260"]),
        ),
        ("aid-hint-stickers-64", picture(&["-p", "64", "-a", "20Rw 9Uw", "--hint-stickers", "--size", "320"])),
        (
            "captions-close-up",
            picture(&["-a", "R U // Lift the pair", "--captions", "--title", "F2L", "--zoom", "1.6"]),
        ),
        ("captions-wide", captioned("400x225")),
        ("captions-square", captioned("260")),
        ("captions-tall", captioned("198x352")),
        (
            "captions-setup",
            picture(&["--setup", SCRAMBLE, "-a", "R", "--captions", "--at", "0", "--background", "transparent"]),
        ),
    ]);
}

#[test]
fn every_mask_matches_its_snapshot() {
    let masks = "cross daisy firstlayer f2l ls vls wv zbls ll oll pll eoll ocll coll zbll cll ell cpll epll firstblock \
                 secondblock cmll l6e centers edges corners";
    let mut sheet = RgbaImage::new(4 * 160, 7 * 80);
    let mut renderer = cubereel::Renderer::new(Some("cpu")).unwrap();
    for (index, mask) in (0..).zip(masks.split_whitespace()) {
        let mut look = cubereel::Look::default();
        (look.size, look.mask, look.back_view) = ("160x80".parse().unwrap(), mask.parse().unwrap(), true);
        let film =
            cubereel::Film::new(cubereel::Play::new(Default::default()).unwrap(), Default::default(), look).unwrap();
        image::imageops::replace(
            &mut sheet,
            &renderer.image(&film, film.duration()).unwrap(),
            index % 4 * 160,
            index / 4 * 80,
        );
    }
    assert_snapshots([("masks", sheet)]);
}

/// A mean error would miss one wrong sticker, so each is sampled, square on to its face.
#[test]
fn every_sticker_shows_the_colour_of_the_model() {
    let colours = [[255, 255, 255], [255, 0, 0], [0, 255, 0], [255, 255, 0], [255, 0, 255], [0, 0, 255]];
    let look = [
        "--colors",
        "#fff,#f00,#0f0,#ff0,#f0f,#00f",
        "--style",
        "flat",
        "--background",
        "transparent",
        "--size",
        "320",
    ];
    for n in [2, 3, 7, 16] {
        let play = ["-p", &n.to_string(), "--seed", "5"];
        let state = Sandbox::new().ok(&[&["state"][..], &play].concat());
        for (face, camera) in state.as_bytes().chunks(n * n).zip(["90,0", "0,90", "0,0", "-90,0", "0,-90", "0,180"]) {
            let image = picture(&[&play[..], &look, &["--camera", camera]].concat());
            let [left, right, top, bottom] = extent(&image);
            for (index, letter) in face.iter().enumerate() {
                let middle = |first: u32, last: u32, cell: usize| {
                    first + (last + 1 - first) * (2 * cell as u32 + 1) / (2 * n as u32)
                };
                let pixel = image.get_pixel(middle(left, right, index % n), middle(top, bottom, index / n));
                assert_eq!(
                    pixel.0[..3],
                    colours[b"URFDLB".iter().position(|face| face == letter).unwrap()],
                    "{n} {camera} {index}"
                );
            }
        }
    }
}

#[test]
fn the_cube_fills_the_frame_and_never_leaves_it() {
    let sandbox = Sandbox::new();
    for (size, [width, height]) in [("240x135", [240, 135]), ("135x240", [135, 240])] {
        let args = ["--adapter", "cpu", "--background", "transparent", "--size", size, "--fps", "20", "--hold", "0"];
        sandbox.ok(&[&args[..], &["-a", "R U F L D B x y z", "--spin", "50", "--record", "out/"]].concat());
        for name in sandbox.list("out").iter().filter(|name| name.ends_with(".png")) {
            let [left, right, top, bottom] = extent(&sandbox.image(&format!("out/{name}")));
            assert!(left > 0 && top > 0 && right < width - 1 && bottom < height - 1, "{size} {name}");
        }
        let [left, right, top, bottom] = extent(&sandbox.image("out/frame_00000.png"));
        assert!((right - left).min(bottom - top) + 1 >= 135 * 3 / 4);
    }
}

#[test]
fn nothing_is_drawn_in_the_margin() {
    let text = ["--captions", "--title", "A title", "--timer", "-a", "R U // pair", "--zoom", "3"];
    let image = picture(&[&text[..], &["--background", "transparent", "--margin", "30,10,50,20"]].concat());
    let [left, right, top, bottom] = extent(&image);
    assert!(left >= 20 && right < 190 && top >= 30 && bottom < 150);
}

/// With straight alpha, a see-through edge pixel keeps the colour of the plastic.
#[test]
fn transparent_edges_have_no_fringe() {
    let image = picture(&[
        "--background",
        "transparent",
        "--style",
        "flat",
        "--body",
        "#f0f0f0",
        "--colors",
        "white,white,white,white,white,white",
    ]);
    let edge: Vec<_> = image.pixels().filter(|pixel| (1..255).contains(&pixel[3])).collect();
    assert!(edge.len() > 200 && edge.iter().all(|pixel| pixel.0[..3].iter().all(|&channel| channel >= 232)));
}

#[test]
fn a_mask_follows_how_the_cube_is_held() {
    let cross = |args: &[&str]| picture(&[&["--mask", "cross", "--camera", "-30,35"], args].concat());
    let white_cross_below = cross(&["--top", "yellow"]);
    assert!(cross(&["-a", "z2"]) == white_cross_below);
    assert!(cross(&["--setup", "z2", "--mask-rotation", "z2"]) == white_cross_below);
    assert!(cross(&["--setup", "z2"]) != white_cross_below);
}

#[test]
fn a_character_that_no_font_has_gets_a_warning() {
    let outcome = Sandbox::new().run(&["image", "--title", "Würfel Кубик 魔 \u{10fff0}", "-o", "title.svg"]).expect(0);
    assert!(outcome.stderr.contains("warning: no font has \u{10fff0} (U+10FFF0), so"), "{outcome:?}");
}
