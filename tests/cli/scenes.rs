//! Lesson files that hold everything: settings, themes and scenes.

use serde_json::Value;

use crate::support::Sandbox;

fn manifest(sandbox: &Sandbox, args: &[&str]) -> Value {
    sandbox.ok(&[args, &["--shard", "1/100000", "--record", "frames"]].concat());
    let manifest = serde_json::from_str(&sandbox.text("frames/manifest.json")).unwrap();
    std::fs::remove_dir_all(sandbox.path("frames")).unwrap();
    manifest
}

#[test]
fn a_flag_beats_the_file_which_beats_its_theme_and_each_has_its_own_folder() {
    let sandbox = Sandbox::new();
    let theme = "\u{feff}# Ours\r\n// @set size 100\r\n// @set accent red\r\n// @set text-colour teal\r\n\
        // @set fps 12\r\n// @set logo “art/my logo.png”, bottom left\r\n";
    sandbox.write("brand/theme.txt", theme);
    sandbox.write("brand/art/my logo.png", include_bytes!("../../examples/lessons/channel/logo.png"));
    sandbox.write("lessons/cube.txt", sandbox.ok(&["state", "-a", "F"]));
    sandbox.write(
        "lessons/a.txt",
        "// @set accent blue\n// @set theme ..\\brand\\theme.txt\n// @set state-file cube.txt\nR",
    );
    let with = |flags: &[&str]| manifest(&sandbox, &[&["--alg-file", "lessons/a.txt"], flags].concat());
    let own = with(&[]);
    assert_eq!(
        [&own["look"]["accent"], &own["look"]["text-color"], &own["timing"]["fps"]],
        ["#0000ff", "#008080", "12"]
    );
    assert_eq!((own["start"].as_str().unwrap(), &own["width"]), (sandbox.text("lessons/cube.txt").trim(), &100.into()));
    let flagged = with(&["--accent", "lime", "--logo", "none", "--preset", "shorts"]);
    assert_eq!([&flagged["look"]["accent"], &flagged["look"]["size"]], ["#00ff00", "1080x1920"]);
    assert!(flagged["look"]["logo"].is_null() && flagged["pictures"] != own["pictures"]);
    assert_eq!(with(&["--preset", "shorts", "--size", "540x960"])["look"]["margin"], "100,60,200,60");
    assert_eq!(with(&["--preset", "none"])["look"]["size"], "100x100");
    assert_eq!(with(&["--theme", "none"])["timing"]["fps"], "60");
}

#[test]
fn a_file_may_leave_its_moves_to_a_seed_or_a_link() {
    let sandbox = Sandbox::new();
    let played = |args: &[&str]| ["start", "moves", "solution"].map(|name| manifest(&sandbox, args)[name].clone());
    assert_eq!(played(&["-a", "// @set seed 7"]), played(&["--seed", "7"]));
    let state = |args: &[&str]| sandbox.ok(&[&["state"], args].concat());
    assert_eq!(state(&["-a", "// @set url alg.cubing.net/?setup=F&alg=R"]), state(&["-a", "F R"]));
    assert_eq!(state(&["-a", "// @set url alg.cubing.net/?setup=F&alg=R\nU"]), state(&["-a", "F U"]));
}

#[test]
fn a_scene_is_the_film_that_it_would_be_alone() {
    let sandbox = Sandbox::new();
    let (top, first) = ("// @set size 96\n// @set fps 8\n// @set style flat\n", "// @set setup F\nR\n");
    let second = "// @set puzzle pyraminx\n// @set background pink\n// @set case on\nR u\n";
    let frames = |text: &str| {
        sandbox.ok(&["-a", text, "--record", "frames"]);
        let names = sandbox.list("frames").into_iter().filter(|name| name.ends_with(".png"));
        names.map(|name| sandbox.read(&format!("frames/{name}"))).collect::<Vec<_>>()
    };
    let (mut apart, later) = (frames(&format!("{top}{first}")), frames(&format!("{top}{second}")));
    apart.pop();
    assert!(frames(&format!("{top}{first}// @scene\n{second}")) == [apart, later].concat());
    let state = |text: &str| sandbox.ok(&["state", "-a", text]);
    assert_eq!(state(&format!("{first}// @scene\nU\n// @scene\n// @card The end")), state("U"));
}

#[test]
fn a_fault_in_a_scene_or_a_theme_is_placed_in_its_file() {
    let sandbox = Sandbox::new();
    sandbox.write("moves.txt", "// @set zoom 2\nR U");
    sandbox.write("bad.txt", "\n// @set zoom big");
    sandbox.write("self.txt", "// @set theme self.txt");
    for (text, cause) in [
        ("R\r\n// @scene\r\n// @set puzzle pyraminx\r\nR M", "a.txt: line 4, column 3"),
        ("R\n// @scene\nU // @mask nothing", "a.txt: line 3, column 12: @mask"),
        ("R\n// @scene\n// @set size 100\nU", "line 3, column 4: @set size: this holds for the whole film"),
        ("R\n// @scene\n// @set logo gone.png\nU", "line 3, column 4: @set logo: cannot read gone.png"),
        ("R\n// @scene\n// @set background transparent\nU", "holds for the whole film"),
        ("// @set theme moves.txt\nR", "moves.txt: line 2: a theme holds only"),
        ("// @set theme bad.txt\nR", "bad.txt: line 2, column 4: @set zoom"),
        ("// @set theme self.txt\nR", "a theme cannot name another"),
        ("// @set theme .\nR", "is not a plain file"),
        ("// @set subtitles a.srt\nR", "a file never names an output"),
        (&"// @scene\n".repeat(1001), "at most 1000 scenes"),
    ] {
        sandbox.write("a.txt", text);
        sandbox.refuses(&["image", "--alg-file", "a.txt", "-o", "a.png"], cause);
    }
}

#[test]
fn a_sheet_of_steps_has_every_scene_and_its_text_in_any_script() {
    let sandbox = Sandbox::new();
    let lesson = "// @card Hello\n// @scene 第一步\nR // 白色角块\n// @scene Two\n// @set puzzle 2x2\nU' // Кубик";
    sandbox.ok(&["steps", "-a", lesson, "-o", "a.pdf"]);
    let text = String::from_utf8(sandbox.tool("pdftotext a.pdf -")).unwrap();
    assert!(["第一步", "1. 白色角块", "Two", "3. Кубик", "U'"].iter().all(|part| text.contains(part)), "{text}");
    assert!(sandbox.read("a.pdf").len() < 60_000);
}

#[test]
fn what_a_lesson_may_well_mean_otherwise_gets_a_warning() {
    let sandbox = Sandbox::new();
    for (lesson, warning) in [
        ("// @card Solve in under 30s\nR", "write 30.0s for that, or 30s 2s"),
        ("R // Look @puase 2s", "write @pause for the cue"),
        ("// @set setup R U\n// @scene One\nU' R'", "move it below its @scene"),
        ("// @set voice espeak\nR // 先转右面", "is English"),
    ] {
        let said = sandbox.run(&["image", "-a", lesson, "-o", "a.svg"]).expect(0).stderr;
        assert!(said.contains(warning), "{said}");
    }
    sandbox.refuses(&["state", "-a", "// @set backround red\nR"], "did you mean background?");
}

#[test]
fn a_background_of_higher_rank_takes_the_place_of_a_picture() {
    let sandbox = Sandbox::new();
    sandbox.write("picture.png", include_bytes!("../../examples/lessons/channel/logo.png"));
    sandbox.write("theme.txt", "// @set background-image picture.png\n// @set background navy");
    let picture = |more: &[&str]| {
        manifest(&sandbox, &[&["--theme", "theme.txt"], more].concat())["look"]["background-image"].is_string()
    };
    assert!(picture(&["-a", "R"]));
    assert!(!picture(&["-a", "R", "--background", "transparent"]) && !picture(&["-a", "// @set background red\nR"]));
}

#[test]
fn a_scene_begins_with_its_first_caption_and_a_cue_needs_no_space_after_chinese() {
    let sandbox = Sandbox::new();
    let lesson = "// Mine\n// @scene\n// @set setup F\nR // 先转右面。@pause 2 seconds";
    sandbox.ok(&["-a", lesson, "--size", "32", "--fps", "1", "--subtitles", "a.srt", "--record", "a.gif"]);
    assert_eq!(sandbox.text("a.srt").trim(), "1\n00:00:00,000 --> 00:00:03,250\n先转右面。\nR");
}
