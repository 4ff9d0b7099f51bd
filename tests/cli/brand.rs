//! Fonts, logos, background pictures and presets.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use serde_json::Value;

use crate::snapshot::assert_snapshots;
use crate::support::Sandbox;

const RED: Rgba<u8> = Rgba([255, 0, 0, 255]);
const BLUE: Rgba<u8> = Rgba([0, 0, 255, 255]);

fn file_of(image: RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image::DynamicImage::from(image).into_rgb8().write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// Red on the left, and blue on the right.
fn halves(format: ImageFormat) -> Vec<u8> {
    file_of(RgbaImage::from_fn(128, 64, |x, _| if x < 64 { RED } else { BLUE }), format)
}

fn draw(sandbox: &Sandbox, args: &[&str]) -> RgbaImage {
    let outcome = sandbox.run(&[&["image", "--adapter", "cpu", "-o", "a.png"], args].concat()).expect(0);
    assert_eq!(outcome.stderr, "");
    sandbox.image("a.png")
}

fn is_near(pixel: &Rgba<u8>, colour: Rgba<u8>) -> bool {
    (0..4).all(|channel| pixel[channel].abs_diff(colour[channel]) < 12)
}

#[test]
fn a_background_picture_is_just_what_a_transparent_frame_would_be_laid_on() {
    let sandbox = Sandbox::new();
    let picture = RgbaImage::from_fn(160, 120, |x, y| Rgba([x as u8, 2 * y as u8, (x * y % 251) as u8, 255]));
    sandbox.write("ground.png", file_of(picture.clone(), ImageFormat::Png));
    let film = ["-a", "R U", "--size", "160x120", "--fps", "10", "--shadow", "on", "--turn-arrows"];
    sandbox.ok(&[&film[..], &["--background", "transparent", "--record", "bare"]].concat());
    sandbox.ok(&[&film[..], &["--background-image", "ground.png", "--record", "laid"]].concat());
    let names: Vec<_> = sandbox.list("laid").into_iter().filter(|name| name.ends_with(".png")).collect();
    for name in &names {
        let mut expected = picture.clone();
        image::imageops::overlay(&mut expected, &sandbox.image(&format!("bare/{name}")), 0, 0);
        let laid = sandbox.image(&format!("laid/{name}"));
        assert!(laid.iter().zip(expected.iter()).all(|(own, other)| own.abs_diff(*other) <= 4), "{name}");
    }
    assert_eq!(names.len(), 16);
    for name in ["a.gif", "a.apng", "a.mp4"] {
        sandbox.ok(&[&film[..], &["--background-image", "ground.png", "--record", name]].concat());
        sandbox.tool(&format!("ffmpeg -v error -y -i {name} -update 1 last.png"));
        assert!(sandbox.image("last.png").get_pixel(150, 10)[0].abs_diff(150) < 40, "{name}");
    }
}

#[test]
fn pictures_are_cropped_not_stretched_and_turned_as_their_camera_says() {
    let sandbox = Sandbox::new();
    let plain = halves(ImageFormat::Jpeg);
    // Exif's orientation 6: a quarter turn clockwise.
    let exif = b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    sandbox.write("turned.png", [&plain[..2], exif, &plain[2..], b"a phone's own data"].concat());
    let image = draw(&sandbox, &["--background-image", "turned.png", "--size", "200"]);
    assert!(is_near(image.get_pixel(195, 4), RED) && is_near(image.get_pixel(4, 195), BLUE));
    sandbox.write(
        "thirds.png",
        file_of(RgbaImage::from_fn(90, 30, |x, _| if x / 30 == 1 { RED } else { BLUE }), ImageFormat::Png),
    );
    assert_eq!(*draw(&sandbox, &["--background-image", "thirds.png", "--size", "200"]).get_pixel(2, 2), RED);
}

#[test]
fn a_logo_stands_in_its_corner_in_pixels_and_in_svg() {
    let sandbox = Sandbox::new();
    sandbox.write("a,b.png", halves(ImageFormat::Png));
    for (logo, [x, y]) in [("a,b.png", [350, 30]), ("a,b.png,bottom-left", [20, 370]), ("a,b.png, TL", [20, 30])] {
        let args = ["--logo", logo, "--size", "400"];
        sandbox.ok(&[&["image", "-o", "a.svg"], &args[..]].concat());
        sandbox.tool("rsvg-convert a.svg -o svg.png");
        for image in [draw(&sandbox, &args), sandbox.image("svg.png")] {
            assert!(is_near(image.get_pixel(x, y), RED) && is_near(image.get_pixel(x + 32, y), BLUE), "{logo}");
        }
    }
}

#[test]
fn a_bad_picture_or_font_is_named() {
    let sandbox = Sandbox::new();
    let (png, jpeg) = (halves(ImageFormat::Png), halves(ImageFormat::Jpeg));
    sandbox.write("cut.png", &png[..png.len() / 2]);
    sandbox.write("cut.jpg", &jpeg[..jpeg.len() - 40]);
    sandbox.write("logo.svg", "<svg/>");
    sandbox.write("web.ttf", "wOF2 and more");
    sandbox.write("cut.otf", &include_bytes!("../../assets/Inter-Regular.otf")[..9000]);
    // Its header says 9000x9000.
    let frame = jpeg.windows(2).position(|mark| mark == b"\xff\xc0").unwrap();
    sandbox.write("huge.jpg", [&jpeg[..frame + 5], b"\x23\x28\x23\x28", &jpeg[frame + 9..]].concat());
    for (flag, value, cause) in [
        ("--logo", "cut.png", "--logo: cut.png: this picture is damaged"),
        ("--logo", "cut.png,middle", "a corner is"),
        ("--logo", "logo.svg", "not a PNG or a JPEG"),
        ("--background-image", "cut.jpg", "cut short"),
        ("--background-image", "huge.jpg", "limit is 64 million pixels"),
        ("--font", "web.ttf", "a web font"),
        ("--font", "cut.otf", "damaged"),
        ("--font", "Noto Sanz", "no font called \"Noto Sanz\" is installed (there is \"Noto Sans\")"),
        ("--background", "transparent", "a JPEG cannot hold"),
    ] {
        sandbox.refuses(&["image", flag, value, "--view", "net", "-o", "a.jpg"], cause);
    }
}

#[test]
fn the_manifest_names_its_fonts_and_a_shard_with_others_cannot_join() {
    let sandbox = Sandbox::new();
    let shard = |part| {
        ["-a", "R // 角", "--captions", "--font", "mine.otf", "--size", "64", "--shard", part, "--record", "out"]
    };
    sandbox.write("mine.otf", include_bytes!("../../assets/Inter-Regular.otf"));
    sandbox.ok(&shard("1/3"));
    sandbox.ok(&shard("2/3"));
    let manifest: Value = serde_json::from_str(&sandbox.text("out/manifest.json")).unwrap();
    let names: Vec<_> =
        manifest["fonts"].as_array().unwrap().iter().map(|font| font["name"].as_str().unwrap()).collect();
    assert_eq!(names, ["Inter Regular", "Noto Sans CJK SC"]);
    sandbox.write("mine.otf", include_bytes!("../../assets/Inter-SemiBold.otf"));
    sandbox.refuses(&shard("3/3"), "give every machine the same fonts");
}

#[test]
fn text_on_a_transparent_film_has_an_outline_and_no_bar() {
    let image = draw(&Sandbox::new(), &["--title", "Hill", "--background", "transparent", "--size", "600"]);
    let band = image::imageops::crop_imm(&image, 0, 0, 600, 80).to_image();
    let count = |wanted: fn(&Rgba<u8>) -> bool| band.pixels().filter(|pixel| wanted(pixel)).count();
    let (light, dark) =
        (count(|pixel| pixel[3] == 255 && pixel[0] > 240), count(|pixel| pixel[3] == 255 && pixel[0] < 40));
    assert!(light > 300 && dark > 300 && count(|pixel| pixel[3] > 0) < 600 * 80 / 10, "{light} {dark}");
}

#[test]
fn shorts_keep_clear_of_a_phones_overlays_and_a_thumbnail_is_a_small_jpeg() {
    let sandbox = Sandbox::new();
    let film = ["-a", "R U R' U' // Words", "--captions", "--title", "A title", "--background", "white"];
    let image = draw(&sandbox, &[&film[..], &["--preset", "shorts", "--at", "0.6"]].concat());
    let drawn: Vec<_> = image.enumerate_pixels().filter(|(.., pixel)| pixel.0 != [255; 4]).collect();
    assert!(
        image.dimensions() == (1080, 1920)
            && drawn.iter().all(|(x, y, _)| (120..960).contains(x) && (200..1520).contains(y))
    );
    sandbox.ok(&[&["image", "--preset", "thumbnail", "-o", "a.JPG"], &film[..]].concat());
    assert_eq!(image::guess_format(&sandbox.read("a.JPG")).unwrap(), ImageFormat::Jpeg);
    assert!(sandbox.image("a.JPG").dimensions() == (1280, 720) && sandbox.read("a.JPG").len() < 200_000);
}

#[test]
fn layouts_and_scripts_match_their_snapshots() {
    let sandbox = Sandbox::new();
    let lesson = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/lessons/first-corner.txt");
    let frame = |preset, size, at| {
        draw(&sandbox, &["--alg-file", lesson, "--voice", "none", "--preset", preset, "--size", size, "--at", at])
    };
    let written = |title, words: &str| {
        draw(
            &sandbox,
            &["-a", &format!("R U' // {words}"), "--title", title, "--captions", "--size", "480x270", "--at", "0.6"],
        )
    };
    assert_snapshots([
        ("brand-card", frame("youtube", "320x180", "1")),
        ("brand-youtube", frame("youtube", "480x270", "17")),
        ("brand-shorts", frame("shorts", "270x480", "17")),
        ("brand-thumbnail", frame("thumbnail", "320x180", "3")),
        ("script-arabic", written("الطبقة الأولى", "نفّذ R U' حتى تصل الزاوية إلى مكانها.")),
        ("script-asian", written("पहली परत", "白い角を入れます。 흰색 코너 Vie\u{323}\u{302}t")),
    ]);
}
