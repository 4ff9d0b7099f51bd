//! Reconstructions: `analyze`, `alg`, `compare`, and a solve's video.

use serde_json::Value;

use crate::snapshot::assert_snapshots;
use crate::support::{Outcome, Sandbox};

const CFOP: &str = include_str!("../../examples/solves/cfop.txt");
const ROUX: &str = include_str!("../../examples/solves/roux.txt");

fn with_solves() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("cfop.txt", CFOP);
    sandbox.write("roux.txt", ROUX);
    sandbox
}

fn setup_of(solve: &str) -> &str {
    solve.lines().find_map(|line| line.strip_prefix("// @set setup ")).unwrap()
}

fn last_time(solve: &str) -> f64 {
    solve.trim().rsplit('@').next().unwrap().parse::<f64>().unwrap() / 1000.0
}

#[test]
fn an_analysis_solves_the_scramble_and_its_times_add_up() {
    let sandbox = with_solves();
    for (file, solve, method) in [("cfop.txt", CFOP, "cfop"), ("roux.txt", ROUX, "roux")] {
        let text = sandbox.ok(&["analyze", "--alg-file", file, "--shorter"]);
        let state = sandbox.ok(&["state", "--setup", setup_of(solve), "-a", &text, "--format", "json"]);
        assert!(state.contains(r#""solved":true"#) && text.contains('2') && !text.contains('@'), "{text}");
        let json: Value = serde_json::from_str(&sandbox.ok(&["analyse", "--alg-file", file, "--json"])).unwrap();
        let stages = json["stages"].as_array().unwrap();
        let sum: f64 = stages.iter().map(|stage| stage["seconds"].as_f64().unwrap()).sum();
        assert!(
            json["method"] == method && json["seconds"] == last_time(solve) && (sum - last_time(solve)).abs() < 1e-6
        );
        let given = solve.lines().filter(|line| !line.starts_with("//")).flat_map(str::split_whitespace).count();
        assert!(stages[0]["name"] == "inspection" && stages[stages.len() - 1]["end"] == given, "{json}");
    }
    let untimed = sandbox.ok(&["analyze", "--case", "-a", "y R U R' U R U2 R'", "--time", "1.4", "--json"]);
    assert!(untimed.contains(r#""seconds":1.4"#) && untimed.contains(r#""case":"OLL 27""#), "{untimed}");
    sandbox.refuses(&["analyze", "-a", "R@5 U@4"], "line 1, column 6: this time goes backwards");
    sandbox.refuses(&["analyze", "-a", "(R U)3000"], "at most 5000 moves");
    sandbox.refuses(&["analyze", "--setup", "R"], "no moves");
}

#[test]
fn a_list_of_solves_is_read_by_its_header_and_a_bad_line_stops_nothing() {
    let sandbox = Sandbox::new();
    let list = "\u{feff}Name\tSolution\tScramble\tTime\r\nA\tR’\t\"R\"\t0:01.50\r\n\r\nB\tQ\tR\t\r\nC\tU'\tU\tDNF\r\n";
    let outcome = Outcome::of(&mut sandbox.command(&["analyze", "--input", "-", "--json"]), list).expect(2);
    let lines: Vec<Value> = outcome.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.iter().map(|it| it["line"].as_u64().unwrap()).collect::<Vec<_>>(), [2, 4, 5]);
    assert!(lines[0]["seconds"] == 1.5 && lines[2]["solved"] == true && lines[2]["seconds"].is_null());
    assert!(lines[1]["error"].as_str().unwrap().starts_with("the moves, column 1: Q is not a move"), "{lines:?}");
}

#[test]
fn alg_rewrites_in_the_order_given() {
    let sandbox = Sandbox::new();
    let alg = |flags: &[&str]| sandbox.ok(&[&["alg", "-a"], flags].concat());
    assert_eq!(alg(&["r U R' U R U2 r'", "--invert"]), "r U2 R' U' R U' r'\n");
    assert_eq!(alg(&["R", "--mirror", "M", "--rotate", "y"]), "B'\n");
    assert_eq!(alg(&["R", "--rotate", "y", "--mirror", "M"]), "F'\n");
    assert_eq!(alg(&["y R y' B M", "--no-rotations", "--simplify", "--count"]), "B2 M // 3 HTM, 4 QTM, 2 STM, 2 ETM\n");
    assert_eq!(
        alg(&["R (U')", "--notation", "niss", "--json"]),
        "{\"moves\":\"R U\",\"htm\":2,\"qtm\":2,\"stm\":2,\"etm\":2}\n"
    );
    let state = |flags: &[&str]| sandbox.ok(&[&["state", "-p", "5", "-a"], flags].concat());
    assert_eq!(state(&["[m, U R U'] r E", "--notation", "bld"]), state(&["[3L, U R U'] 2R 2-4Dw"]));
    sandbox.refuses(&["alg", "-a", "R", "--rotate", "U"], "--rotate: another hold is made by rotations");
    sandbox.refuses(&["alg", "-p", "clock", "-a", "UR1+", "--mirror", "M"], "cannot be mirrored");
}

#[test]
fn subtitles_join_quarter_turns_and_a_links_time_sets_the_length() {
    let sandbox = Sandbox::new();
    let small = ["--size", "32", "--fps", "10", "--hold", "0", "--adapter", "cpu"];
    sandbox.ok(&[&small[..], &["-a", "U@100 U@200 R@500 L'@520", "--subtitles", "a.srt", "--record", "a/"]].concat());
    assert!(sandbox.text("a.srt").contains("U2 M"), "{}", sandbox.text("a.srt"));
    let link = "https://cubedb.net/?puzzle=3&scramble=R_U&alg=U-_R-&time=3.1";
    sandbox.ok(&[&small[..], &["--url", link, "--record", "b/"]].concat());
    sandbox.ok(&[&small[..], &["--url", link, "--replay", "2", "--record", "c/"]].concat());
    // Each folder also has its manifest.
    assert_eq!(["b", "c"].map(|folder| sandbox.list(folder).len() - 1), [32, 48]);
}

#[test]
fn compared_solves_start_their_clocks_together() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "// @set time 1\nR U");
    sandbox.write("b.txt", "// @set time 1\n// @set setup x2\nx2 R U");
    let flags = ["--size", "320x160", "--fps", "8", "--title", "", "--shadow", "off", "--adapter", "cpu"];
    sandbox.ok(&[&["compare", "a.txt", "b.txt", "--record", "out/"], &flags[..]].concat());
    let differing = |frame: usize| {
        let picture = sandbox.image(&format!("out/frame_{frame:05}.png"));
        let halves = (0..160).flat_map(|y| (0..160).map(move |x| [(x, y), (x + 160, y)]));
        halves
            .filter(|pair| {
                pair.map(|(x, y)| picture.get_pixel(x, y)[2]).windows(2).any(|it| it[0].abs_diff(it[1]) > 40)
            })
            .count()
    };
    // The hold and the inspection take seven frames.
    assert_eq!(sandbox.list("out").len() - 1, 20);
    assert!(differing(0) > 500 && (7..20).all(|frame| differing(frame) < 20));
    sandbox.refuses(&["compare", "a.txt", "--record", "out/"], "2 values");
    sandbox.write("bad.txt", "R\nQ");
    sandbox.refuses(&["compare", "a.txt", "bad.txt", "--record", "out/"], "bad.txt: line 2");
}

#[test]
fn the_table_the_end_card_and_a_comparison_look_right() {
    let sandbox = with_solves();
    let picture = |flags: &[&str]| {
        let solve = ["image", "--alg-file", "cfop.txt", "--analyze", "--splits", "--adapter", "cpu", "-o", "a.png"];
        sandbox.ok(&[&solve[..], flags].concat());
        sandbox.image("a.png")
    };
    let wide = picture(&["--preset", "youtube", "--size", "640x360", "--at", "6"]);
    let tall = picture(&["--preset", "shorts", "--size", "360x640", "--at", "25", "--replay", "0.5"]);
    let card = picture(&["--size", "480x270", "--at", &(last_time(CFOP) + 5.0).to_string()]);
    let flags = ["--analyze", "--splits", "--size", "640x360", "--fps", "0.2", "--adapter", "cpu", "--record", "both/"];
    sandbox.ok(&[&["compare", "cfop.txt", "roux.txt"], &flags[..]].concat());
    let both = sandbox.image("both/frame_00001.png");
    assert_snapshots([("splits-wide", wide), ("splits-tall", tall), ("splits-card", card), ("compare", both)]);
}

#[test]
fn a_visualcube_address_gives_the_picture_of_its_flags() {
    let sandbox = Sandbox::new();
    let picture = |flags: &[&str]| {
        sandbox.ok(&[&["image", "-o", "a.svg"], flags].concat());
        sandbox.text("a.svg")
    };
    let (site, scheme) =
        ("https://example.org/visualcube.php?fmt=svg", ["--colors", "yellow,red,blue,white,orange,green"]);
    let sune = ["-a", "R U R' U R U2 R'", "--case", "--mask", "oll", "--view", "top"];
    assert_eq!(
        picture(&["--url", &format!("{site}&pzl=3&view=plan&stage=oll&case=RUR%27URU2R%27")]),
        picture(&[&sune[..], &scheme].concat())
    );
    // The rotation takes the cross from the bottom to the front.
    let cross = ["--mask", "cross", "--mask-rotation", "x'"];
    assert_eq!(picture(&["--url", &format!("{site}&stage=cross-x")]), picture(&[&cross[..], &scheme].concat()));
}

#[test]
fn what_a_solver_says_of_their_own_solve_is_heeded() {
    let sandbox = with_solves();
    let own = sandbox.ok(&["analyze", "-p", "4", "--setup", "Rw U", "-a", "y y' // Look\nU' // Edges\nRw' // Centres"]);
    assert!(own.starts_with("y y' // Look\nU' // Edges: 1 move\nRw' // Centres: 1 move\n// Other"), "{own}");
    let unscrambled = sandbox.run(&["analyze", "-a", "R U // scramble\nU' R'"]).expect(0);
    assert!(unscrambled.stderr.contains("give its scramble as the setup") && unscrambled.stdout.contains("Other"));
    assert!(sandbox.ok(&["analyze", "--setup", "M2", "-a", "2-2Rw'@5 2-2Rw'@90"]).starts_with("M2 //"));
    assert!(sandbox.ok(&["analyze", "--alg-file", "cfop.txt", "--analyze-as", "roux"]).contains("First block"));
    sandbox.write("theme.txt", "// @set caption-style step");
    let picture = |flags: &[&str]| {
        sandbox.ok(&[&["image", "--alg-file", "cfop.txt", "--analyze", "--splits", "-o", "a.svg"], flags].concat());
        sandbox.text("a.svg")
    };
    assert!(
        picture(&["--theme", "theme.txt"]) == picture(&[]) && picture(&["--caption-style", "step"]) != picture(&[])
    );
}
