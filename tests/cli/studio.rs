//! The studio finish, and motion blur.

use image::RgbaImage;

use crate::look::{mid_turn, picture};
use crate::snapshot::assert_snapshots;
use crate::support::Sandbox;

fn in_studio(args: &[&str]) -> RgbaImage {
    picture(&[&["--finish", "studio"], args].concat())
}

fn brightness(image: &RgbaImage, x: u32, y: u32) -> i32 {
    image.get_pixel(x, y).0[..3].iter().copied().map(i32::from).sum()
}

#[test]
fn it_matches_its_snapshots() {
    let cube = |moves, args: &[&str]| mid_turn(moves, &[&["--finish", "studio", "--size", "300"], args].concat());
    let other = |puzzle, moves, style| {
        in_studio(&["-p", puzzle, "-a", moves, "--at", "0.61", "--style", style, "--size", "300"])
    };
    assert_snapshots([
        ("studio", cube("R", &[])),
        ("studio-stickerless", cube("U", &["--style", "stickerless"])),
        ("studio-dark", cube("M", &["--background", "#101216"])),
        ("studio-20", cube("6Rw", &["-p", "20"])),
        ("studio-megaminx", other("megaminx", "R", "stickers")),
        ("studio-square1", other("square1", "/", "stickerless")),
        ("motion-blur", mid_turn("R", &["--motion-blur", "--turn-time", "0.2", "--background", "transparent"])),
    ]);
}

/// Each colour is turned to every lamp in turn, and must still be nearer to itself than to another.
#[test]
fn no_reflection_or_shade_makes_one_colour_into_another() {
    let tint = |[r, g, b, _]: [u8; 4]| [r, g, b].map(|channel| f32::from(channel) / f32::from(r.max(g).max(b)));
    let mut renderer = cubereel::Renderer::new(Some("cpu")).unwrap();
    let mut middle = |colour: &str, camera: &str, style: &str| {
        let settings = [
            ("front", colour),
            ("camera", camera),
            ("style", style),
            ("finish", "studio"),
            ("size", "64"),
            ("zoom", "3"),
            ("alg", ""),
        ];
        let recipe =
            settings.iter().fold(cubereel::Recipe::default(), |recipe, (name, text)| recipe.with(name, text).unwrap());
        let image = renderer.image(&recipe.film().unwrap(), Default::default()).unwrap();
        // Whatever is not black plastic.
        image
            .pixels()
            .filter(|pixel| pixel.0[..3].iter().any(|&channel| channel > 130))
            .map(|pixel| tint(pixel.0))
            .collect::<Vec<_>>()
    };
    let colours = ["white", "yellow", "red", "orange", "green", "blue"];
    let pure = colours.map(|colour| middle(colour, "0,0", "flat")[0]);
    for (index, colour) in colours.into_iter().enumerate() {
        for camera in ["0,0", "-17,16", "-10,10", "0,-22", "15,15"] {
            let gap = |tint: &[f32; 3], to: usize| {
                (0..3).map(|channel| (tint[channel] - pure[to][channel]).powi(2)).sum::<f32>()
            };
            let tints = middle(colour, camera, "stickers");
            let right = tints.iter().filter(|tint| (0..6).all(|other| gap(tint, index) <= gap(tint, other))).count();
            assert!(
                right > 1500 && right * 100 > tints.len() * 90,
                "{colour} from {camera}: {right} of {}",
                tints.len()
            );
        }
    }
}

#[test]
fn a_turning_layer_shades_the_rest_and_moves_its_shadow_on_the_floor() {
    let at = |time, finish| picture(&["-a", "U", "--hold", "0", "--turn-time", "1", "--at", time, "--finish", finish]);
    let [plain, studio] = ["fast", "studio"].map(|finish| [at("0", finish), at("0.5", finish)]);
    // The fast finish tells which pixels are of layers that stay where they are.
    let pixels = (100..135).flat_map(|y| (60..140).map(move |x| (x, y)));
    let resting = pixels.filter(|&(x, y)| plain[0].get_pixel(x, y) == plain[1].get_pixel(x, y));
    assert!(resting.filter(|&(x, y)| brightness(&studio[0], x, y) - brightness(&studio[1], x, y) > 10).count() > 300);
    let floor = |time| in_studio(&["-a", "D", "--hold", "0", "--turn-time", "1", "--at", time]);
    let (before, during) = (floor("0"), floor("0.5"));
    assert!((0..200).any(|x| (brightness(&before, x, 187) - brightness(&during, x, 187)).abs() > 20));
}

#[test]
fn coloured_plastic_has_a_dark_contour_against_its_own_colour() {
    let args =
        ["-a", "R", "--at", "0.62", "--style", "stickerless", "--colors", "red,red,red,red,red,red", "--size", "600"];
    let image = picture(&[&args[..], &["--background", "red", "--shadow", "off"]].concat());
    // Going in from the side, the first pixels of the puzzle are darker than both the background and its face.
    for y in [250, 300, 350] {
        let edge = (0..600).find(|&x| image.get_pixel(x, y)[0] < 250).unwrap();
        assert!(
            (edge..edge + 4).any(|x| image.get_pixel(x, y)[0] < 150) && image.get_pixel(edge + 20, y)[0] > 190,
            "{y}"
        );
    }
}

#[test]
fn blur_smears_only_what_turns_and_spares_the_first_and_last_frame() {
    let sandbox = Sandbox::new();
    let job = ["-a", "R U", "--hold", "0", "--turn-time", "0.1", "--easing", "linear", "--size", "200"];
    sandbox.ok(&[&job[..], &["--record", "sharp"]].concat());
    sandbox.ok(&[&job[..], &["--record", "blurred", "--motion-blur"]].concat());
    let pair = |index: u32| ["sharp", "blurred"].map(|folder| sandbox.image(&format!("{folder}/frame_{index:05}.png")));
    assert!([0, 12].map(pair).iter().all(|[sharp, blurred]| sharp == blurred));
    let [sharp, blurred] = pair(3);
    let differs = |columns: std::ops::Range<u32>| {
        columns
            .flat_map(|x| (0..200).map(move |y| (x, y)))
            .filter(|&(x, y)| sharp.get_pixel(x, y) != blurred.get_pixel(x, y))
            .count()
    };
    assert!(differs(0..55) == 0 && differs(100..200) > 2000);
    assert!(blurred == picture(&[&job[..], &["--motion-blur", "--at", "0.05"]].concat()));
}

#[test]
fn shards_match_byte_for_byte_in_both_finishes() {
    let sandbox = Sandbox::new();
    for look in [&["--finish", "studio"][..], &["--spin", "40"], &["--motion-blur", "--easing", "flow"]] {
        let job = [&["-a", "R L D", "--hold", "0", "--fps", "12", "--size", "300x200"], look].concat();
        sandbox.ok(&[&job[..], &["--record", &format!("whole{}", look[0])]].concat());
        for share in ["2/3", "1/3", "3/3"] {
            sandbox.ok(&[&job[..], &["--record", &format!("shards{}", look[0]), "--shard", share]].concat());
        }
        for name in sandbox.list(&format!("whole{}", look[0])) {
            let [whole, shard] = ["whole", "shards"].map(|run| sandbox.read(&format!("{run}{}/{name}", look[0])));
            assert!(whole == shard, "{look:?}: {name}");
        }
    }
}

/// A puzzle is drawn in more slabs from the first instant of a turn, and that must not show.
#[test]
fn a_seam_stays_dark_as_a_turn_begins() {
    for (puzzle, turn) in [("2", "U"), ("skewb", "R"), ("megaminx", "U"), ("square1", "/")] {
        let flags = ["-p", puzzle, "-a", turn, "--style", "stickerless", "--easing", "linear", "--size", "400"];
        let [resting, begun] = ["0.5", "0.50005"].map(|time| in_studio(&[&flags[..], &["--at", time]].concat()));
        let middle = (110..290).flat_map(|y| (110..290).map(move |x| (x, y)));
        let gain: i32 = middle.map(|(x, y)| brightness(&begun, x, y) - brightness(&resting, x, y)).sum();
        // A lit seam of one pixel would add about 40,000.
        assert!(gain < 20_000, "{puzzle}: {gain}");
    }
}
