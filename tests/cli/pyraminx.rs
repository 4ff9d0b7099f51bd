//! The Pyraminx, through every command.

use image::RgbaImage;
use serde_json::Value;

use crate::image::{draw, unmatched};
use crate::snapshot::assert_snapshots;
use crate::support::Sandbox;

const SOLVED: &str = "FFFFFFFFFLLLLLLLLLRRRRRRRRRDDDDDDDDD";
const SCRAMBLE: &str = "U L' B R' U B' l r";

fn run(sandbox: &Sandbox, args: &[&str]) -> String {
    sandbox.ok(&[args, &["-p", "pyraminx"]].concat()).trim_end().to_owned()
}

fn json(bytes: impl AsRef<[u8]>) -> Value {
    serde_json::from_slice(bytes.as_ref()).unwrap()
}

#[test]
fn a_bare_recording_is_a_scramble_and_its_reversal() {
    let sandbox = Sandbox::new();
    run(&sandbox, &["--record", "out/", "--seed", "1", "--size", "96", "--fps", "4"]);
    let manifest = json(sandbox.read("out/manifest.json"));
    let [moves, solution] = ["moves", "solution"].map(|key| manifest[key].as_str().unwrap());
    assert_eq!(manifest["puzzle"], "pyraminx");
    assert_eq!(run(&sandbox, &["scramble", "--seed", "1"]), moves);
    assert_eq!(run(&sandbox, &["state", "-a", &format!("{moves} {solution}")]), SOLVED);

    let count = manifest["frames"].as_u64().unwrap();
    let [first, middle, last] =
        [0, count / 2, count - 1].map(|index| sandbox.image(&format!("out/frame_{index:05}.png")));
    assert!(first == last && first != middle);
}

#[test]
fn it_is_recorded_in_every_format() {
    let sandbox = Sandbox::new();
    let job = ["-a", "R u", "--size", "96", "--fps", "10", "--hold", "0", "--background", "white"];
    let start = draw(&sandbox, "start.png", &[&job[..], &["-p", "pyraminx", "--at", "start"]].concat());
    for name in ["a.gif", "a.apng", "a.mp4", "a.webm", "a.mov", "a.webp"] {
        run(&sandbox, &[&job[..], &["--record", name]].concat());
        let first = if name.ends_with("webp") {
            let mut decoder = image_webp::WebPDecoder::new(std::io::Cursor::new(sandbox.read(name))).unwrap();
            let mut pixels = vec![0; decoder.output_buffer_size().unwrap()];
            decoder.read_frame(&mut pixels).unwrap();
            let colours = pixels.chunks(pixels.len() / (96 * 96));
            RgbaImage::from_raw(96, 96, colours.flat_map(|pixel| [pixel[0], pixel[1], pixel[2], 255]).collect())
                .unwrap()
        } else {
            let decode = ["-v", "error", "-y", "-i", name, "-frames:v", "1", "-pix_fmt", "rgba", "first.png"];
            assert!(sandbox.program("ffmpeg").args(decode).status().unwrap().success());
            sandbox.image("first.png")
        };
        assert!(unmatched(&start, &first) < 0.08, "{name}: {}", unmatched(&start, &first));
    }
}

#[test]
fn a_scramble_its_net_and_its_solution_agree() {
    let sandbox = Sandbox::new();
    for line in sandbox.ok(&["scramble", "--event", "pyram", "--seed", "5", "-n", "4", "--json", "--net"]).lines() {
        let row = json(line);
        let [scramble, state, net] = ["scramble", "state", "net"].map(|key| row[key].as_str().unwrap());
        assert_eq!(run(&sandbox, &["state", "-a", scramble]), state);
        // The stickers alone say which puzzle it is.
        sandbox.write("net.txt", format!("\u{feff}{}\r\n", net.replace('\n', "\r\n")));
        let solution = sandbox.ok(&["solve", "--state-file", "net.txt"]);
        assert_eq!(sandbox.ok(&["state", "--state", state, "-a", &solution]).trim_end(), SOLVED);
    }
}

#[test]
fn links_sheets_and_exports_may_name_it() {
    let sandbox = Sandbox::new();
    let state = run(&sandbox, &["state", "-a", "R' L R L' u"]);
    let link = "https://alpha.twizzle.net/edit/?puzzle=pyraminx&alg=R%27+L+R+L%27+u";
    assert_eq!(sandbox.ok(&["state", "--url", link]).trim_end(), state);

    sandbox.write("algs.csv", "name,alg,puzzle\nSledge,R’ L R L’,Pyra\nSexy,R U R' U',3x3\n");
    sandbox.ok(&["batch", "algs.csv", "--out", "sheet", "--case", "--view", "top", "--format", "png"]);
    let alone = draw(&sandbox, "alone.png", &["-p", "pyraminx", "-a", "R' L R L'", "--case", "--view", "top"]);
    assert!(sandbox.image("sheet/Sledge.png") == alone);

    sandbox.write("export.tsv", "event_id\tscramble\n333\tR U\npyram\tU L' b\n");
    assert_eq!(sandbox.ok(&["scramble", "--from", "export.tsv", "--event", "pyram"]), "U L' b\n");
}

#[test]
fn what_it_lacks_is_refused_by_name() {
    let sandbox = Sandbox::new();
    for (args, cause) in [
        (&["state", "-a", "U x"][..], "line 1, column 3: a pyraminx has no move x"),
        (&["state", "-a", "Dw", "--notation", "twizzle"], "Dw is not twizzle notation"),
        (&["state", "--notation", "sign"], "a pyraminx has no sign notation"),
        (&["state", "--lowercase", "slice"], "--lowercase is for cubes"),
        (&["solve", "-a", "U", "--method", "blind"], "`blind` is for cubes"),
        (&["image", "-o", "a.png", "--top", "red"], "--top: a pyraminx has no face on top"),
        (&["image", "-o", "a.png", "--front", "white"], "this pyraminx has no white face"),
        (&["image", "-o", "a.png", "--labels", "speffz"], "a pyraminx has no lettering scheme"),
        (&["image", "-o", "a.png", "--arrows"], "not on a pyraminx"),
        (&["image", "-o", "a.png", "--mask", "oll"], "a pyraminx has no mask OLL"),
        (&["image", "-o", "a.png", "--track", "UFR"], "a pyraminx has no piece UFR"),
    ] {
        sandbox.refuses(&[args, &["-p", "pyraminx"]].concat(), cause);
    }
    sandbox.refuses(&["image", "-o", "a.png", "--mask", "L4E"], "has no mask L4E");
    assert!(sandbox.list("").is_empty());
}

#[test]
fn it_looks_as_it_should_in_frames_and_in_svg() {
    let sandbox = Sandbox::new();
    let scenes: [(&str, &[&str]); 7] = [
        ("turning", &["--setup", SCRAMBLE, "-a", "R", "--at", "0.62"]),
        ("stickerless", &["--setup", SCRAMBLE, "-a", "u", "--at", "0.6", "--style", "stickerless"]),
        ("teaching", &["-a", "R U' R' // insert", "--mask", "L4E", "--track", "DF", "--captions", "--at", "start"]),
        ("hints", &["--setup", SCRAMBLE, "--hint-stickers"]),
        ("labels", &["--labels", "index", "--back-view"]),
        ("net", &["--setup", SCRAMBLE, "--view", "net"]),
        ("top", &["--setup", SCRAMBLE, "--view", "top"]),
    ];
    assert_snapshots(scenes.map(|(name, args)| {
        let args = [args, &["-p", "pyraminx", "--size", "256", "--background", "white"]].concat();
        let [png, svg]: [RgbaImage; 2] = ["a.png", "a.svg"].map(|file| draw(&sandbox, file, &args));
        let difference = unmatched(&png, &svg).max(unmatched(&svg, &png));
        assert!(difference < 0.03, "{name}: {difference}");
        (format!("pyraminx-{name}"), png)
    }));
}
