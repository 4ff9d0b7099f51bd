//! The Skewb, the Megaminx, the FTO, the Square-1 and the Clock, through every command.

use image::RgbaImage;
use serde_json::Value;

use crate::image::{draw, unmatched};
use crate::snapshot::assert_snapshots;
use crate::support::Sandbox;

/// A name, an event, moves that mix it, a turn, and a mask with a piece to track.
const PUZZLES: [(&str, &str, &str, &str, [&str; 2]); 5] = [
    ("skewb", "skewb", "R U' L B' R U", "R", ["L2L", "UFR"]),
    ("megaminx", "minx", "R++ D-- R-- D++ U F' L2", "R--", ["S2L", "F-R"]),
    ("fto", "fto", "R U' BL F D' L BR", "R", ["L3T", "U-R-F-L"]),
    ("square1", "sq1", "(0,-4) / (3,0) / (1,4) / (0,-3) / (-1,2) / (-2,-2) / (-1,5) / (0,-2) /", "/", ["OBL", "UFR"]),
    ("clock", "clock", "UR2+ DL5- U3+ y2 R4- ALL1+", "UR3+", ["Cross", "UR"]),
];

fn json(bytes: impl AsRef<[u8]>) -> Value {
    serde_json::from_slice(bytes.as_ref()).unwrap()
}

#[test]
fn a_scramble_its_net_its_sheet_and_its_solution_agree() {
    let sandbox = Sandbox::new();
    for (puzzle, event, ..) in PUZZLES {
        let row = json(sandbox.ok(&["scramble", "-e", event, "--seed", "7", "--json", "--net", "--sheet", "s.html"]));
        let [scramble, state, net] = ["scramble", "state", "net"].map(|key| row[key].as_str().unwrap());
        assert_eq!(sandbox.ok(&["state", "-p", puzzle, "-a", scramble]).trim_end(), state);
        assert!(sandbox.text("s.html").contains("<svg "));
        // The state alone says which puzzle it is.
        sandbox.write("net.txt", format!("\u{feff}{}\r\n", net.replace('\n', "\r\n")));
        let solution = sandbox.ok(&["solve", "--state-file", "net.txt"]);
        let end = json(sandbox.ok(&["state", "--state", state, "-a", &solution, "--format", "json"]));
        assert_eq!((&end["puzzle"], &end["solved"]), (&puzzle.into(), &true.into()));
    }
}

#[test]
fn a_recording_moves_and_comes_back() {
    let sandbox = Sandbox::new();
    for (puzzle, _, moves, ..) in PUZZLES {
        let job = ["--solve", "reverse", "--size", "96", "--fps", "4", "--turn-arrows"];
        sandbox.ok(&[&job[..], &["-p", puzzle, "-a", moves, "--record", puzzle]].concat());
        let manifest = json(sandbox.read(&format!("{puzzle}/manifest.json")));
        assert_eq!(manifest["puzzle"], puzzle);
        let count = manifest["frames"].as_u64().unwrap();
        let [middle, last] = [count / 2, count - 1].map(|it| sandbox.image(&format!("{puzzle}/frame_{it:05}.png")));
        let solved = draw(&sandbox, "solved.png", &["-p", puzzle, "-a", "", "--size", "96"]);
        assert!(last == solved && middle != solved, "{puzzle}");
    }
}

#[test]
fn links_sheets_and_exports_may_name_them() {
    let sandbox = Sandbox::new();
    let (mut sheet, mut export) = (String::from("name,alg,puzzle\n"), String::from("event_id\tscramble\n"));
    for (puzzle, event, moves, ..) in PUZZLES {
        let link =
            format!("alpha.twizzle.net/edit/?puzzle={puzzle}&alg={}", moves.replace('+', "%2B").replace(' ', "+"));
        assert_eq!(sandbox.ok(&["state", "--url", &link]), sandbox.ok(&["state", "-p", puzzle, "-a", moves]));
        sheet += &format!("{puzzle},\"{moves}\",{event}\n");
        export += &format!("{event}\t{moves}\n");
    }
    sandbox.write("algs.csv", sheet);
    sandbox.write("export.tsv", export);
    sandbox.ok(&["batch", "algs.csv", "--out", "sheet", "--view", "top", "--format", "png"]);
    for (puzzle, event, moves, ..) in PUZZLES {
        let alone = draw(&sandbox, "alone.png", &["-p", puzzle, "-a", moves, "--view", "top"]);
        assert!(sandbox.image(&format!("sheet/{puzzle}.png")) == alone, "{puzzle}");
        assert_eq!(sandbox.ok(&["scramble", "--from", "export.tsv", "--event", event]).trim_end(), moves);
    }
}

#[test]
fn a_megaminx_scramble_of_seven_lines_is_one_scramble() {
    let sandbox = Sandbox::new();
    let scrambles = sandbox.ok(&["scramble", "-e", "minx", "-n", "2", "--seed", "1"]);
    let in_lines = scrambles.replace("U R", "U\r\n  R").replace("U' R", "U'\r\n  R");
    assert_eq!(in_lines.lines().count(), 14);
    sandbox.write("list.txt", in_lines);
    let drawn = sandbox.ok(&["scramble", "--from", "list.txt", "-e", "minx", "-n", "2"]);
    assert!(drawn.lines().count() == 2 && drawn.lines().all(|line| scrambles.lines().any(|given| given == line)));
}

#[test]
fn a_blocked_slice_and_what_a_puzzle_lacks_are_refused_at_their_place() {
    let sandbox = Sandbox::new();
    for (args, cause) in [
        (&["state", "-p", "sq1", "-a", "1,0/\n1,0/"][..], "line 2, column 4"),
        (&["image", "-p", "sq1", "-a", "(2,0) /", "-o", "a.png"], "line 1, column 7"),
        (&["state", "-p", "sq1", "--case", "-a", "1,0/3,0/3,0/-1,-1/-2,1/-3,0/"], "a last turn such as (-1,0)"),
        (&["state", "-p", "megaminx", "-a", "R DR"], "DR can be read two ways"),
        (&["state", "-p", "skewb", "--notation", "sarah", "-a", "R U"], "U is not sarah notation"),
        (&["state", "-p", "clock", "-a", "UR3"], "line 1, column"),
        (&["solve", "--state", "1 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 0"], "the dial at UL"),
        (&["image", "-p", "fto", "--arrows", "-o", "a.png"], "a cube or a megaminx"),
    ] {
        sandbox.refuses(args, cause);
    }
    assert!(sandbox.list("").is_empty());
}

#[test]
fn they_look_as_they_should_in_frames_and_in_svg() {
    let (sandbox, mut pictures) = (Sandbox::new(), Vec::new());
    for (puzzle, _, moves, turn, [mask, piece]) in PUZZLES {
        let scenes: [&[&str]; 4] = [
            &["--setup", moves, "-a", turn, "--at", "0.62"],
            &["-a", turn, "--at", "start", "--turn-arrows", "--mask", mask, "--track", piece],
            &["-a", moves, "--view", "net"],
            &["-a", moves, "--view", "top"],
        ];
        let mut all = RgbaImage::new(4 * 256, 256);
        for (column, args) in (0..).zip(scenes) {
            let args = [args, &["-p", puzzle, "--size", "256", "--background", "white"]].concat();
            let [png, svg] = ["a.png", "a.svg"].map(|file| draw(&sandbox, file, &args));
            let difference = unmatched(&png, &svg).max(unmatched(&svg, &png));
            assert!(difference < 0.03, "{args:?}: {difference}");
            image::imageops::replace(&mut all, &png, 256 * column, 0);
        }
        pictures.push((puzzle, all));
    }
    assert_snapshots(pictures);
}

#[test]
fn a_skewbs_solution_is_written_in_the_notation_of_its_moves() {
    let sandbox = Sandbox::new();
    for (notation, moves) in [("sarah", "S y2 S L B"), ("sarah", "L"), ("rubikskewb", "r b' R f l")] {
        let flags = ["-p", "skewb", "--notation", notation, "-a"];
        let solution = sandbox.ok(&[&["solve"], &flags[..], &[moves]].concat());
        let both = format!("{moves} {solution}");
        assert_eq!(json(sandbox.ok(&[&["state", "--format", "json"], &flags[..], &[&both]].concat()))["solved"], true);
    }
}

#[test]
fn what_may_be_misread_gets_a_remark() {
    let sandbox = Sandbox::new();
    sandbox.write("skewb.txt", "L R U B U' R U' B' L B U'");
    sandbox.write("row.txt", "R++ D-- R++ D++ R-- D-- R++ D++ R-- D++ U");
    let t_perm = "R U R' U' R' F R2 U' R' U' R U R' F'";
    for (args, remark) in [
        (&["scramble", "--from", "skewb.txt"][..], "scrambles for a skewb"),
        (&["solve", "-p", "mega", "--input", "row.txt"], "all seven on one line"),
        (&["state", "--url", "alpha.twizzle.net/edit/?puzzle=megaminx&alg=R++ D--"], "R%2B%2B"),
        (
            &["image", "-p", "mega", "-a", t_perm, "--case", "--view", "top", "--arrows", "-o", "t.svg"],
            "last layer U\n",
        ),
        (&["state", "-p", "sq1", "-a", "/ (3,0) // (0,3) /"], "two ways"),
        (&["solve", "--state", "UFL UL UBL UB UBR UR UFR UF / DF DFR DR DBR DB DBL DL DFL"], "square or flipped"),
    ] {
        let stderr = sandbox.run(args).stderr;
        assert!(stderr.contains(remark), "{args:?}: {stderr}");
    }
}
