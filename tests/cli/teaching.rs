//! The methods that teach: their films, their lesson files and their sheets of steps.

use cubereel::{Diagram, Film, Projection, Recipe};
use serde_json::Value;

use crate::snapshot::assert_snapshots;
use crate::support::{Outcome, Sandbox};

const SCRAMBLE: &str = "D2 B' L2 F' R2 D2 B U2 F' L2 U' R' F2 D L' B R U' F2 L";
const REAL: &str = "YBOOWGYBBWYYRRBWWWGYOOGGYRORWGWYBROGBYRYOWBGBGROOBRRGW";

fn film(settings: &[(&str, &str)]) -> Film {
    settings.iter().try_fold(Recipe::default(), |recipe, (name, text)| recipe.with(name, text)).unwrap().film().unwrap()
}

/// The text of a frame, row by row.
fn text_at(film: &Film, seconds: f64) -> Vec<String> {
    let svg = Diagram::new(film, std::time::Duration::from_secs_f64(seconds), Projection::Perspective).to_svg();
    let text = |part: &str| part.rsplit('>').next().unwrap().replace("&#39;", "'").replace("&apos;", "'");
    svg.split("</text>").map(text).filter(|text| !text.trim().is_empty()).collect()
}

#[test]
fn the_explanation_is_a_lesson_file_that_makes_the_same_film() {
    let sandbox = Sandbox::new();
    for (method, play) in [
        ("beginner", vec!["--setup", SCRAMBLE]),
        ("beginner", vec!["-p", "2", "--setup", SCRAMBLE, "--cross", "green"]),
        ("cfop", vec!["--setup", SCRAMBLE, "--stage", "pair-2"]),
        ("roux", vec!["--state", REAL]),
    ] {
        sandbox.write("lesson.txt", sandbox.ok(&[&["solve", "-m", method, "--explain"][..], &play].concat()));
        let end = sandbox.run(&["state", "--alg-file", "lesson.txt", "--format", "json"]).expect(0);
        let is_solved = serde_json::from_str::<Value>(&end.stdout).unwrap()["solved"] == true;
        assert_eq!((is_solved, end.stderr.as_str()), (method != "cfop", ""), "{method}");
        for at in ["9", "20.5", "100"] {
            let picture = |name, args: &[&str]| sandbox.ok(&[&["image", "--at", at, "-o", name][..], args].concat());
            picture("file.svg", &["--alg-file", "lesson.txt"]);
            picture("solver.svg", &[&["--solve", method, "--captions"][..], &play].concat());
            // The file of a stage also has a setup to show, which takes room.
            assert!(method == "cfop" || sandbox.read("file.svg") == sandbox.read("solver.svg"), "{method} at {at}");
        }
    }
}

#[test]
fn a_lesson_speaks_of_the_cubes_own_colours() {
    let sandbox = Sandbox::new();
    let mine = "Top: Ye Ye Rd Ye Ye Rd Ye Ye Rd\nFront: rrw rrw rrw\nRight: ggg ggg ggg\nBack: yoo yoo yoo\n\
                left face (blue): bbb bbb bbb\nD = wwo wwo wwo\n";
    sandbox.write("mine.txt", mine);
    let lesson = sandbox.ok(&["solve", "--state-file", "mine.txt", "-m", "beginner", "--explain"]);
    assert!(lesson.contains("white centre at the bottom and the green centre facing you"), "{lesson}");
    assert!(lesson.contains("Find the white-green edge") && !lesson.contains("white-red edge"), "{lesson}");

    let black =
        [("setup", "R"), ("colors", "black,red,green,yellow,orange,blue"), ("solve", "cfop"), ("captions", "on")];
    assert!(text_at(&film(&black), 2.0).join(" ").contains("with black at the bottom"));
}

#[test]
fn json_names_the_cases_and_counts_no_rotation() {
    let args = ["solve", "-m", "cfop", "--cross", "yellow", "--json", "--case", "-a", "y R U R' U R U2 R'"];
    let answer: Value = serde_json::from_str(&Sandbox::new().ok(&args)).unwrap();
    assert_eq!((&answer["stages"][0]["name"], &answer["stages"][0]["case"]), (&"oll".into(), &"OLL 27".into()));
    let moves = answer["solution"].as_str().unwrap().split(' ').filter(|one| !one.starts_with(['x', 'y', 'z']));
    assert_eq!(answer["length"], moves.count());
}

#[test]
fn a_flag_beats_the_file_and_a_bad_line_is_placed() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "\u{feff}// @set puzzle 2x2\r\n// @set setup \"F\"\r\n// @set captions\r\nR // Hello\r\n");
    let state = |args: &[&str]| sandbox.ok(&[&["state"][..], args].concat());
    assert_eq!(state(&["--alg-file", "a.txt"]), state(&["-p", "2", "-a", "F R"]));
    assert_eq!(state(&["--alg-file", "a.txt", "--setup", "U"]), state(&["-p", "2", "-a", "U R"]));
    for (flags, has_caption) in [(&[][..], true), (&["--no-captions"], false)] {
        sandbox.ok(&[&["image", "--alg-file", "a.txt", "-o", "a.svg"][..], flags].concat());
        assert_eq!(String::from_utf8(sandbox.read("a.svg")).unwrap().contains("Hello"), has_caption);
    }
    sandbox.refuses(&["state", "-a", "\n// @set zoom big\nR"], "line 2, column 4: @set zoom");
    sandbox.refuses(&["state", "-a", "// @set record a.gif\nR"], "a file never names an output");
    sandbox.refuses(&["state", "-a", "// @set speed 2\nR"], "\"speed\" is not a setting");
    assert!(sandbox.run(&["state", "-a", "R\n// @set zoom 2"]).expect(0).stderr.contains("before the first move"));
}

#[test]
fn a_trigger_is_written_once_with_a_count_and_a_step_stands_alone() {
    let moves = "F // First\n(R U R' U')3 // Second\n@1s // Third\nD // Last";
    let styled = |style| film(&[("alg", moves), ("captions", "on"), ("caption-style", style), ("hold", "0")]);
    assert_eq!(text_at(&styled("step"), 0.1), ["First", "F"]);
    assert_eq!(text_at(&styled("step"), 1.6), ["Second", "R", "(", "U", "R′", "U′", ")3", "2 of 3"]);
    assert_eq!(text_at(&styled("move"), 1.6), ["Second", "2 of 3", "U"]);
    for style in ["list", "step", "move"] {
        assert_eq!(text_at(&styled(style), 3.5), ["Third"]);
    }
}

#[test]
fn lessons_and_arrows_match_their_snapshots() {
    let sandbox = Sandbox::new();
    let picture = |args: &[&str]| {
        sandbox.ok(&[&["image", "--adapter", "cpu", "-o", "a.png"][..], args].concat());
        sandbox.image("a.png")
    };
    let lesson = ["--setup", SCRAMBLE, "--solve", "beginner", "--stage", "first-layer", "--captions"];
    let arrow = |args: &[&str]| picture(&[&["--turn-arrows", "--size", "160"][..], args].concat());
    assert_snapshots([
        ("teach-corner", picture(&[&lesson[..], &["--at", "28", "--size", "480x270"]].concat())),
        ("arrow-half-turn", arrow(&["-a", "F2"])),
        ("arrow-face-on", arrow(&["-a", "F'", "--camera", "0,0"])),
        ("arrow-pyraminx", arrow(&["-p", "pyraminx", "--setup", "L'", "-a", "// @arrow DF\nR"])),
        ("arrow-after-rotation", arrow(&["--setup", "R U R'", "-a", "// @arrow DFR @track DFR\nU y U", "--at", "1"])),
    ]);
}

#[test]
fn a_sheet_has_a_picture_and_the_words_of_each_step() {
    let sandbox = Sandbox::new();
    let moves = "// @title One <b>\n(R U)2 // Lift & <i>turn\nF' // Żółw";
    for (each, pictures) in [("line", 3), ("move", 6)] {
        sandbox.ok(&["steps", "-a", moves, "--each", each, "-o", "a.html"]);
        let page = String::from_utf8(sandbox.read("a.html")).unwrap();
        assert_eq!((page.matches("<figure><svg").count(), page.contains("(R U)2")), (pictures, each == "line"));
        assert!(page.contains("Lift &amp; &lt;i&gt;turn") && page.contains("One &lt;b&gt;") && !page.contains("<i>"));
    }
    sandbox.ok(&["steps", "-a", moves, "-o", "a.PDF"]);
    let read = Outcome::of(sandbox.program("pdftotext").args(["a.PDF", "-"]), "").expect(0);
    assert_eq!(read.stderr, "");
    assert!(["One <b>", "Lift & <i>turn", "(R U)2", "Żółw"].iter().all(|text| read.stdout.contains(text)), "{read:?}");

    sandbox.refuses(&["steps", "-a", "R", "-o", "a.docx"], ".html or a .pdf");
    sandbox.refuses(&["steps", "-o", "b.pdf"], "no steps");
    sandbox.refuses(&["steps", "-a", "(R U)9999", "--each", "move", "-o", "b.pdf"], "at most 5000");
}

#[test]
fn a_stored_lesson_file_plays_whole() {
    let film = film(&[("alg", include_str!("../fixtures/lesson-with-settings.txt"))]);
    let (start, end) = (film.state_at(std::time::Duration::ZERO), film.state_at(film.duration()));
    assert_eq!(
        (start.to_string(), end.is_solved()),
        (Sandbox::new().ok(&["state", "-p", "2", "-a", "R U2 F'"]).trim().into(), true)
    );
    assert!(film.warnings().is_empty() && text_at(&film, 3.0).join(" ").starts_with("A 2x2 is eight corners"));
}
