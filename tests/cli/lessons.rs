//! The lessons under `examples/`.

use cubereel::{Cube, CubeSize};

use crate::snapshot::assert_snapshots;
use crate::support::Sandbox;

struct Lesson {
    path: String,
    setup: String,
}

/// Facelets of a 3x3.
const CROSS: [usize; 8] = [16, 25, 28, 30, 32, 34, 43, 52];
const FRONT_RIGHT_PAIR: [usize; 5] = [12, 15, 23, 26, 29];

impl Lesson {
    fn new(name: &str) -> Self {
        let path = format!("{}/examples/lessons/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(&path).unwrap();
        Self { path, setup: text.lines().find_map(|line| line.strip_prefix("// @set setup ")).unwrap().into() }
    }

    /// For each sticker, whether it has its centre's colour after the line that holds `words`.
    fn solved_after(&self, words: &str) -> Vec<bool> {
        let text = std::fs::read_to_string(&self.path).unwrap();
        let mut cube = Cube::solved(CubeSize::default());
        cube.apply(&format!("{}\n{}", self.setup, &text[..text.find(words).unwrap()]).parse().unwrap()).unwrap();
        let state = cube.to_string().into_bytes();
        (0..54).map(|index| state[index] == state[index / 9 * 9 + 4]).collect()
    }

    fn has_solved(&self, words: &str, stickers: &[usize]) -> bool {
        let solved = self.solved_after(words);
        stickers.iter().all(|&index| solved[index])
    }

    fn frame(&self, seconds: &str) -> image::RgbaImage {
        let sandbox = Sandbox::new();
        let play = ["--alg-file", &self.path, "--setup", &self.setup, "--captions", "--hold", "2", "--at", seconds];
        let outcome =
            sandbox.run(&[&["image", "--size", "400x225", "--adapter", "cpu", "-o", "frame.png"], &play[..]].concat());
        assert_eq!(outcome.expect(0).stderr.matches("warning").count(), 0);
        sandbox.image("frame.png")
    }
}

#[test]
fn the_cross_is_built_an_edge_at_a_time_and_then_a_pair() {
    let lesson = Lesson::new("cross-and-pair");
    let steps = ["Only the four", "White-green", "White-orange", "White-blue", "White-red"];
    for (lines, edge) in steps.windows(2).zip([[28, 25], [32, 16], [34, 52], [30, 43]]) {
        assert!(!lesson.has_solved(lines[0], &edge) && lesson.has_solved(lines[1], &edge), "{lines:?}");
    }
    assert!(!lesson.has_solved("Hide the corner", &FRONT_RIGHT_PAIR));
    assert!(lesson.has_solved("Open the slot", &[&CROSS[..], &FRONT_RIGHT_PAIR].concat()));
}

#[test]
fn the_full_solve_goes_through_its_stages() {
    let lesson = Lesson::new("full-solve");
    let slots = [&FRONT_RIGHT_PAIR[..], &[21, 24, 27, 41, 44], &[14, 17, 35, 48, 51], &[33, 39, 42, 50, 53]];
    for (pairs, line) in ["// Cross", "First pair", "Second pair", "Third pair", "Fourth pair"].into_iter().enumerate()
    {
        assert!(lesson.has_solved(line, &CROSS));
        assert_eq!(slots.iter().filter(|slot| lesson.has_solved(line, slot)).count(), pairs, "{line}");
    }
    let top: Vec<_> = (0..9).collect();
    assert!(!lesson.has_solved("Fourth pair", &top) && lesson.has_solved("// OLL", &top));
    assert!(lesson.solved_after("// OLL").contains(&false) && !lesson.solved_after("// PLL").contains(&false));
}

#[test]
fn each_corner_shot_brings_its_letter_home() {
    let lesson = Lesson::new("old-pochmann-corners");
    let explained = Sandbox::new().ok(&["solve", "-a", &lesson.setup, "--method", "old-pochmann", "--explain"]);
    assert!(explained.starts_with("// corners: CL NI\n"), "{explained}");
    for (line, corner) in [("C is home", [8, 9, 20]), ("L is home", [24, 27, 44]), ("N is home", [2, 11, 45])] {
        assert!(lesson.has_solved(line, &corner), "{line}");
    }
    assert!(!lesson.solved_after("I is home").contains(&false));
}

#[test]
fn every_example_plays_without_a_flag_and_is_plain_notation() {
    for name in ["first-corner", "cross-and-pair", "full-solve", "old-pochmann-corners"] {
        let path = format!("{}/examples/lessons/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(Sandbox::new().run(&["image", "--alg-file", &path, "-o", "a.png"]).expect(0).stderr, "", "{name}");
        let text = std::fs::read_to_string(path).unwrap();
        let is_plain = |line: &str| line.split("//").next().unwrap().chars().all(|c| "RLUDFBxyz23'(). ".contains(c));
        assert!(text.lines().all(is_plain), "{name}");
    }
}

#[test]
fn a_lesson_in_format_1_glides_and_fades_as_its_snapshots_do() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/lesson-1.txt").into();
    let lesson = Lesson { path, ..Lesson::new("cross-and-pair") };
    assert_snapshots([("lesson-fade", lesson.frame("4.4")), ("lesson-glide", lesson.frame("14.3"))]);
}
