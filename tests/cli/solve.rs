//! `cubereel solve`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use cubereel::Cube;
use serde_json::{Value, json};

use crate::support::{Outcome, Sandbox};

const STATES: &str = include_str!("../vectors/states-3x3.txt");

fn solves(facelets: &str, moves: &str) -> bool {
    let mut cube: Cube = facelets.parse().unwrap();
    cube.apply(&moves.parse().unwrap()).unwrap();
    cube.is_solved()
}

fn piped(args: &[&str], input: &str) -> Outcome {
    Outcome::of(&mut Sandbox::new().command(&[&["solve", "--input", "-"], args].concat()), input)
}

#[test]
fn the_state_that_the_play_ends_in_is_solved() {
    let sandbox = Sandbox::new();
    for (args, solution) in [
        (&["--setup", "R", "--alg", "U F2"][..], "F2 U' R'\n"),
        (&["--case", "--alg", "R U' F"], "R U' F\n"),
        (&["-p", "2", "--alg", "L"], "R'\n"),
        (&["--alg", "x y"], "\n"),
        (&[], "\n"),
    ] {
        assert_eq!(sandbox.ok(&[&["solve"], args].concat()), solution, "{args:?}");
    }
    for (puzzle, method) in [("3", "old-pochmann"), ("4", "blind"), ("6", "short")] {
        let state = sandbox.ok(&["state", "-p", puzzle, "--seed", "5"]);
        assert!(solves(&state, &sandbox.ok(&["solve", "-p", puzzle, "--seed", "5", "--method", method])));
    }
}

#[test]
fn a_file_is_answered_line_by_line_in_order() {
    let states: Vec<_> = STATES.lines().take(60).collect();
    let solutions = piped(&["--max-moves", "20"], &states.join("\n")).expect(0).stdout;
    assert_eq!(solutions.lines().count(), states.len());
    for (state, solution) in states.iter().zip(solutions.lines()) {
        assert!(solves(state, solution) && solution.split(' ').count() <= 20, "{state}");
    }
}

#[test]
fn a_bad_line_gets_its_error_and_the_others_their_solutions() {
    let twisted = "UUBUUUUUURRURRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLRBBBBBBBB";
    let input = format!(
        "\u{feff}R U\r\n\r\nR Q\r\n{twisted}\r\n{}\r\n \"wywyrrrrgbgbywywoooogbgb\", // a 2x2\r\n",
        &twisted[1..]
    );
    let outcome = piped(&[], &input).expect(2);
    let lines: Vec<_> = outcome.stdout.lines().collect();
    assert_eq!([lines[0], lines[1], lines[5]], ["U' R'", "", "R2"]);
    assert!(lines[2].starts_with("error: line 3: column 3: "), "{}", lines[2]);
    assert!(lines[3].starts_with("error: line 4: ") && lines[3].contains("the corner at UBR is twisted"));
    assert!(lines[4].starts_with("error: line 5: no cube has 53 stickers") && lines.len() == 6);
    assert!(outcome.stderr.contains("3 lines could not be solved, the first being line 3"));
}

#[test]
fn lines_follow_the_play_flags() {
    assert_eq!(piped(&["--case"], "R U").expect(0).stdout, "R U\n");
    assert_eq!(piped(&["-p", "2", "--seed", "1"], "L").expect(0).stdout, "R'\n");
    assert!(piped(&["-p", "4"], &STATES[..54]).expect(2).stdout.contains("that of a 3x3"));
    let spaced = piped(&[], "UDUD RRRR FBFB DUDU LLLL FBFB").expect(0);
    assert!(spaced.stderr.contains("line 1: this is read as moves"));
    assert!(piped(&["--alg", "R"], "").expect(2).stderr.contains("--alg"));
}

#[test]
fn each_answer_comes_before_the_next_line_is_sent() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["solve", "--input", "-"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut stdin, mut answers) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (moves, solution) in [("R", "R'"), ("F2 D", "D' F2")] {
        writeln!(stdin, "{moves}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), solution);
    }
    // With nobody left to read it, the next answer ends the command quietly.
    drop(answers);
    writeln!(stdin, "U").unwrap();
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn stages_can_be_explained_picked_and_described() {
    let sandbox = Sandbox::new();
    let state = &STATES[..54];
    let blind = |args: &[&str]| sandbox.ok(&[&["solve", "--state", state, "--method", "blind"], args].concat());
    let explained = blind(&["--explain"]);
    assert!(explained.starts_with("// edges: ") && solves(state, &explained));
    assert!(
        blind(&["--explain", "--labels", "αβγδεζηθικλμνξοπρστυφχψω"])
            .lines()
            .next()
            .is_some_and(|memo| !memo.is_ascii())
    );

    let whole: Value = serde_json::from_str(&blind(&["--json"])).unwrap();
    assert_eq!(whole["solution"], blind(&[]).trim_end());
    assert_eq!(whole["length"], blind(&[]).split(' ').count());
    let corners: Value = serde_json::from_str(&blind(&["--json", "--stage", "corners"])).unwrap();
    assert_eq!(corners["stages"][0], *whole["stages"].as_array().unwrap().last().unwrap());
    assert!(solves(corners["state"].as_str().unwrap(), &blind(&["--stage", "corners"])));
}

#[test]
fn json_has_the_documented_fields() {
    let outcome = piped(&["--json", "-p", "2"], "R2\nM").expect(2);
    let objects: Vec<Value> = outcome.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let solved = json!({
        "line": 1, "puzzle": "2x2", "state": "UDUDRRRRFBFBDUDULLLLFBFB", "method": "short", "solution": "R2", "length": 1,
        "stages": [{ "name": "corners", "case": null, "memo": null, "moves": "R2" }],
    });
    assert_eq!(objects, [solved, json!({ "line": 2, "error": "column 1: a 2x2 has no inner layer to turn" })]);
}

#[test]
fn what_cannot_be_done_is_refused() {
    let sandbox = Sandbox::new();
    for (args, cause) in [
        (&["--alg", "R U F", "--max-moves", "2"][..], "no solution of 2 or fewer moves"),
        (&["--alg", "R", "-p", "5", "--max-moves", "20"], "a 2x2, a 3x3, a pyraminx or a skewb"),
        (&["--alg", "R", "-p", "5", "--method", "blind"], "short"),
        (&["--alg", "R", "--method", "reverse"], "short, beginner, cfop, roux, blind, old-pochmann"),
        (&["--alg", "R", "--stage", "cross"], "no stage \"cross\""),
        (&["--state", "UUUFUUUUURRRRRRRRRFFFUFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"], "UL and FL are swapped"),
        (&["--input", "missing.txt"], "missing.txt"),
    ] {
        sandbox.refuses(&[&["solve"], args].concat(), cause);
    }
}
