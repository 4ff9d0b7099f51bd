//! `cubereel image`. SVG files are decoded by `rsvg-convert`, which must be installed.

use image::{Rgba, RgbaImage};

use crate::snapshot::assert_snapshots;
use crate::support::{Outcome, Sandbox};

const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
const G_PERM: &str = "R2 U R' U R' U' R U' R2 U' D R' U R D' U";
const SUNE: &str = "R U R' U R U2 R' // Sune";
/// Pure colours for U, R, F, D, L and B, which no light or body could be taken for.
const PURE: [&str; 6] = ["--colors", "white,red,lime,yellow,magenta,blue", "--style", "flat", "--body", "black"];

/// Draws `name`, and decodes it.
pub(crate) fn draw(sandbox: &Sandbox, name: &str, args: &[&str]) -> RgbaImage {
    sandbox.ok(&[&["image", "-o", name], args].concat());
    if name.ends_with(".png") {
        return sandbox.image(name);
    }
    let decoded = sandbox.program("rsvg-convert").args([name, "-o", "decoded.png"]).output();
    let decoded = decoded.expect("rsvg-convert is missing; Debian has it in librsvg2-bin");
    assert!(decoded.status.success(), "{decoded:?}");
    sandbox.image("decoded.png")
}

/// The face letter of a pure colour, and a dot for any other.
fn letter(Rgba([r, g, b, a]): Rgba<u8>) -> char {
    let pure = [[1, 1, 1], [1, 0, 0], [0, 1, 0], [1, 1, 0], [1, 0, 1], [0, 0, 1]].map(|rgb| rgb.map(|on| 255 * on));
    "URFDLB".chars().zip(pure).find(|&(_, rgb)| rgb == [r, g, b] && a == 255).map_or('.', |(letter, _)| letter)
}

/// The rows of stickers in a picture, found by scanning it rather than by knowing its layout.
fn sticker_rows(image: &RgbaImage) -> Vec<String> {
    let line = |y: u32| {
        let letters: Vec<char> = (0..image.width()).map(|x| letter(*image.get_pixel(x, y))).collect();
        letters.chunk_by(char::eq).map(|run| run[0]).filter(|&letter| letter != '.').collect::<String>()
    };
    let lines: Vec<String> = (0..image.height()).map(line).collect();
    lines.split(String::is_empty).filter_map(|row| row.get(row.len() / 2).cloned()).collect()
}

/// The fraction of pixels of `a` that are plainly unlike those of `b` at and next to their place, so
/// that it does not matter how edges are smoothed.
pub(crate) fn unmatched(a: &RgbaImage, b: &RgbaImage) -> f64 {
    assert_eq!(a.dimensions(), b.dimensions());
    let shown = |Rgba([r, g, b, a]): Rgba<u8>| [r, g, b, 255].map(|channel| i32::from(channel) * i32::from(a) / 255);
    let is_unmatched = |&(x, y, &pixel): &(u32, u32, &Rgba<u8>)| {
        let near = (0..9).filter_map(|i| b.get_pixel_checked((x + i % 3).checked_sub(1)?, (y + i / 3).checked_sub(1)?));
        (0..4).any(|channel| {
            let gaps = near.clone().map(|&other| shown(other)[channel] - shown(pixel)[channel]);
            gaps.clone().all(|gap| gap > 40) || gaps.clone().all(|gap| gap < -40)
        })
    };
    a.enumerate_pixels().filter(is_unmatched).count() as f64 / a.pixels().len() as f64
}

#[test]
fn every_sticker_of_every_view_has_the_colour_of_the_model() {
    let sandbox = Sandbox::new();
    for n in [2, 3, 4, 7, 18] {
        let play = ["-p", &n.to_string(), "--seed", "5"];
        let net = sandbox.ok(&[&["state", "--format", "net"], &play[..]].concat()).replace(' ', "");
        let net: Vec<&str> = net.lines().collect();
        let [left, front, right, back] = [0, 1, 2, 3].map(|face| &net[n][face * n..][..n]);
        let around = (0..n).map(|row| format!("{}{}{}", &left[row..=row], net[row], &right[n - 1 - row..n - row]));
        let top: Vec<String> = [back.chars().rev().collect()].into_iter().chain(around).chain([front.into()]).collect();
        let rows = |name: &str, args: &[&str]| sticker_rows(&draw(&sandbox, name, &[&play, &PURE[..], args].concat()));
        for name in ["a.png", "a.svg"] {
            assert_eq!(rows(name, &["--view", "net", "--size", "960x720"]), net, "{n} {name}");
            assert_eq!(rows(name, &["--view", "top"]), top, "{n} {name}");
        }
        let around_equator = [(0, "0,-90"), (1, "0,0"), (2, "0,90"), (3, "0,180")];
        let sides =
            around_equator.map(|(face, at)| (at, net[n..2 * n].iter().map(|row| &row[face * n..][..n]).collect()));
        for (camera, face) in sides.into_iter().chain([("90,0", net[..n].to_vec()), ("-90,0", net[2 * n..].to_vec())]) {
            assert_eq!(rows("a.svg", &["--camera", camera, "--size", "600"]), face, "{n} from {camera}");
        }
    }
}

/// Names, and the arguments of pictures that hold every aid.
const SCENES: [(&str, &[&str]); 14] = [
    ("top-arrows", &["--view", "top", "--case", "-a", T_PERM, "--arrows", "--top", "yellow"]),
    ("top-cycles", &["--view", "top", "--case", "-a", G_PERM, "--arrows", "-p", "5", "--style", "stickerless"]),
    ("top-mask", &["--view", "top", "--case", "-a", SUNE, "--mask", "oll", "--captions", "--title", "OLL 27"]),
    ("top-labels", &["--view", "top", "-p", "2", "-a", "R", "--labels", "speffz", "--track", "DFR", "--zoom", "0.8"]),
    ("net-labels", &["--view", "net", "-a", "R U", "--labels", "index", "--track", "UF=cyan", "--size", "280x210"]),
    ("net-arrows", &["--view", "net", "--case", "-a", T_PERM, "--arrows", "--timer", "--margin", "0,0,20,40"]),
    ("net-big", &["--view", "net", "-p", "20", "-a", "7Rw 5Uw", "--background", "#ff000040"]),
    ("top-big", &["--view", "top", "-p", "20", "--case", "-a", T_PERM, "--arrows", "--background", "transparent"]),
    ("3d-arrows", &["--case", "-a", G_PERM, "--arrows", "--top", "yellow"]),
    ("3d-turning", &["-p", "4", "--setup", "F U'", "-a", "2R", "--at", "0.6", "--track", "UFR", "--mask", "cross"]),
    ("3d-hints", &["--setup", "R U F", "--hint-stickers", "--style", "flat", "--background", "transparent"]),
    ("3d-back", &["-a", "M2 E2", "--back-view", "--style", "stickerless", "--size", "300x160"]),
    ("3d-body", &["-p", "2", "-a", "R", "--body", "white", "--camera", "-25,140,15", "--zoom", "1.5", "--margin", "9"]),
    ("3d-big", &["-p", "18", "--setup", "7Rw 5Uw", "-a", "9Fw", "--at", "0.6", "--size", "300"]),
];

/// Draws a scene small, and on one background whatever the format.
fn draw_scene(sandbox: &Sandbox, name: &str, args: &[&str]) -> RgbaImage {
    let defaults = [["--size", "200"], ["--background", "#c9ced6"]];
    let defaults = defaults.iter().filter(|[flag, _]| !args.contains(flag)).flatten().copied();
    draw(sandbox, name, &defaults.chain(args.iter().copied()).collect::<Vec<_>>())
}

#[test]
fn views_and_aids_look_as_they_should_in_both_formats() {
    let sandbox = Sandbox::new();
    let pictures = SCENES.map(|(name, args)| {
        let [png, svg] = ["a.png", "a.svg"].map(|file| draw_scene(&sandbox, file, args));
        let is_rendered = name.starts_with("3d");
        // Text is in the viewer's font; the renderer has its own gloss; hairlines are smoothed in many ways.
        let has_text = args.iter().any(|arg| ["--labels", "--title", "--timer"].contains(arg));
        let allowed = match (is_rendered, has_text || name.ends_with("big")) {
            (true, true) => 0.04,
            (true, _) => 0.03,
            (_, true) => 0.01,
            _ => 0.001,
        };
        let difference = unmatched(&png, &svg).max(unmatched(&svg, &png));
        assert!(difference < allowed, "{name}: {difference}");
        (format!("image-{name}"), if is_rendered { svg } else { png })
    });
    assert_snapshots(pictures);
}

#[test]
fn labels_and_arrows_fall_where_the_renderer_puts_them() {
    let sandbox = Sandbox::new();
    for (play, aid) in [(["-a", "R", "--at", "0.6"], "--labels=speffz"), (["-a", T_PERM, "--at", "end"], "--arrows")] {
        let changed = |name: &str| -> Vec<bool> {
            let [plain, aided] = ["-q", aid].map(|flag| draw(&sandbox, name, &[&play[..], &[flag]].concat()));
            plain.pixels().zip(aided.pixels()).map(|(a, b)| (0..3).any(|i| a[i].abs_diff(b[i]) > 64)).collect()
        };
        let (png, svg) = (changed("a.png"), changed("a.svg"));
        let [both, either] =
            [2, 1].map(|least| png.iter().zip(&svg).filter(|&(&a, &b)| u8::from(a) + u8::from(b) >= least).count());
        assert!(both > 1000 && 3 * both > either, "{aid}: {both} of {either} pixels");
    }
}

#[test]
fn defaults_and_times_follow_the_interface() {
    let sandbox = Sandbox::new();
    let [png, svg] = ["a.png", "in/a/folder.SVG"].map(|name| draw(&sandbox, name, &["--view", "net"]));
    assert_eq!(
        [png, svg].map(|image| (image.dimensions(), image.get_pixel(0, 0)[3])),
        [((512, 512), 255), ((512, 512), 0)]
    );
    let svg = |args: &[&str]| {
        sandbox.ok(&[&["image", "-o", "a.svg"], args].concat());
        sandbox.read("a.svg")
    };
    let (solved, turned) = (svg(&[]), svg(&["--setup", "R"]));
    assert_ne!(solved, turned);
    assert_eq!(
        [svg(&["-a", "R"]), svg(&["-a", "R'", "--case"]), svg(&["-a", "R U", "--at", "0.75"])],
        [&turned[..]; 3]
    );
    assert_eq!([svg(&["-a", "R", "--at", "start"]), svg(&["-a", "R", "--case", "--at", "END"])], [&solved[..]; 2]);
    assert!(sandbox.run(&["image", "-a", "R", "--at", "9", "-o", "a.svg"]).expect(0).stderr.contains("ends at 1.25 s"));
}

#[test]
fn svg_files_are_small() {
    let sandbox = Sandbox::new();
    for (args, most_bytes) in [
        (&["--view", "net", "--seed", "1"][..], 2_000),
        (&["--view", "top", "--case", "-a", G_PERM, "--arrows"], 3_000),
        (&["--seed", "1"], 6_000),
        (&["--view", "net", "-p", "128"], 2_000),
        (&["--view", "net", "-p", "128", "--seed", "1", "--labels", "index"], 1_000_000),
        (&["-p", "128", "--seed", "1"], 1_000_000),
    ] {
        sandbox.ok(&[&["image", "-o", "a.svg"], args].concat());
        assert!(sandbox.read("a.svg").len() < most_bytes, "{args:?}: {}", sandbox.read("a.svg").len());
    }
}

#[test]
fn text_stays_text() {
    let sandbox = Sandbox::new();
    let title = "</text><a>&amp;]]>\u{1}\u{ffff}日本";
    let args = ["--view", "net", "--size", "1000x800", "--title", title, "--captions", "-a", "R // a<b"];
    draw(&sandbox, "a.svg", &args);
    let svg = String::from_utf8(sandbox.read("a.svg")).unwrap();
    for escaped in [">&lt;/text&gt;&lt;a&gt;&amp;amp;]]&gt;??日本</text>", ">a&lt;b</text>"] {
        assert!(svg.contains(escaped), "{svg}");
    }
}

#[test]
fn only_a_3d_png_needs_an_adapter() {
    let sandbox = Sandbox::new();
    let run = |view, name| {
        let mut command = sandbox.command(&["image", "--view", view, "-o", name]);
        Outcome::of(command.args(["--adapter", "no such adapter"]), "").code
    };
    assert_eq!([run("3d", "a.svg"), run("net", "b.png"), run("top", "c.png")], [Some(0); 3]);
    assert_ne!(run("3d", "d.png"), Some(0));
    assert_eq!(sandbox.list("."), ["a.svg", "b.png", "c.png"]);
}

#[test]
fn extreme_sizes_still_give_pictures() {
    let sandbox = Sandbox::new();
    for (view, name) in [("3d", "a.svg"), ("net", "a.svg"), ("net", "a.png"), ("top", "a.png")] {
        for (size, zoom, height) in [("1", "0.05", 1), ("300x2", "1", 2), ("64", "20", 64)] {
            let args = ["--view", view, "--size", size, "--zoom", zoom, "-a", "U", "--arrows", "--captions", "--timer"];
            assert_eq!(draw(&sandbox, name, &args).height(), height);
        }
    }
}

#[test]
fn bad_input_is_refused_and_the_earlier_file_survives() {
    let sandbox = Sandbox::new();
    sandbox.write("a.svg", "earlier");
    for (args, cause) in [
        (&["-o", "a.bmp"][..], "one of .png, .svg"),
        (&["-o", "b.svg/"], "one of .png, .svg"),
        (&["-o", "a.svg", "--at", "-1"], "start, end or seconds"),
        (&["-o", "a.svg", "--view", "side"], "3d, net, top"),
        (&["-o", "a.svg", "--arrows", "-a", "R U"], "not solved below its U layer"),
        (&["-o", "a.svg", "--arrows", "-a", "U", "--at", "0.6"], "middle of a turn"),
        (&["-o", "a.png", "--arrows", "-a", "U", "--camera", "-30,35"], "cannot see"),
    ] {
        sandbox.refuses(&[&["image"], args].concat(), cause);
    }
    assert_eq!((sandbox.list("."), sandbox.read("a.svg")), (vec!["a.svg".to_owned()], b"earlier".to_vec()));
}
