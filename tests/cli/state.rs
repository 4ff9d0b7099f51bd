//! `cubereel state`, and through it the PLAY flags.

use crate::support::{Outcome, Sandbox};

const SOLVED: &str = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";

#[test]
fn every_vector_gives_its_state() {
    let sandbox = Sandbox::new();
    for row in include_str!("../vectors/notation.tsv").lines().skip(1) {
        let [n, alg, facelets] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        assert_eq!(sandbox.ok(&["state", "-p", n, "--alg", &alg.replace("\\n", "\n")]).trim_end(), facelets, "{alg}");
    }
}

#[test]
fn sources_agree() {
    let sandbox = Sandbox::new();
    let expected = sandbox.ok(&["state", "-a", "F R U'"]);
    let after_f = sandbox.ok(&["state", "-a", "F"]).to_lowercase();
    sandbox.write("moves.txt", "\u{feff}F // one\r\nR U’\r\n");
    for args in [
        &["--setup", "F", "--alg", "R U'"][..],
        &["--state", &after_f, "--alg", "R U'"],
        &["--alg-file", "moves.txt"],
        &["--case", "--alg", "U R' F'"],
        &["--url", "https://alg.cubing.net/?setup=F&alg=R_U-"],
        &["--url", "https://alg.cubing.net/?setup=D&puzzle=4x4x4&alg=R_U-", "--setup", "F", "-p", "3x3x3"],
    ] {
        assert_eq!(sandbox.ok(&[&["state"], args].concat()), expected, "{args:?}");
    }
    assert_eq!(Outcome::of(&mut sandbox.command(&["state", "--alg-file", "-"]), "F R U'").expect(0).stdout, expected);
}

#[test]
fn a_scramble_is_generated_only_when_asked_for() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.ok(&["state"]).trim_end(), SOLVED);
    assert_eq!(
        sandbox.ok(&["state", "--seed", "7", "--scramble-length", "3"]),
        sandbox.ok(&["state", "-a", "D F D", "--seed", "1"])
    );
    assert_eq!(sandbox.ok(&["state", "--seed", "7", "--solve", "reverse"]).trim_end(), SOLVED);
    let drawn = sandbox.run(&["state", "--scramble-length", "20"]).expect(0);
    let seed = drawn.stderr.trim().strip_prefix("Seed ").unwrap();
    assert_eq!(sandbox.ok(&["state", "--seed", seed]), drawn.stdout);
}

#[test]
fn bad_input_is_refused_with_its_cause_and_place() {
    let sandbox = Sandbox::new();
    for (args, cause) in [
        (&["-a", "R U\nF Q"][..], "--alg: line 2, column 3: Q is not a move; a comment starts with //\n  F Q\n    ^"),
        (&["--setup", "4R"], "--setup: line 1, column 1: a 3x3 has only 3 layers"),
        (&["-a", "R 4R"], "--alg: line 1, column 3"),
        (&["-p", "129"], "from 2 to 128"),
        (&["-p", "3x4"], "not a cube"),
        (&["-p", "4", "--state", SOLVED], "that of a 3x3"),
        (&["--state", SOLVED, "--solve", "reverse"], "a given state"),
        (&["-a", "R", "--alg-file", "x"], "cannot be used with"),
        (&["--setup", "R", "--scramble-length", "5"], "cannot be used with"),
        (&["-a", "R", "--case", "--solve", "short"], "cannot be used with"),
        (&["--scramble-length", "1000001"], "1000001"),
        (&["--alg-file", "missing.txt"], "missing.txt"),
    ] {
        sandbox.refuses(&[&["state"], args].concat(), cause);
    }
}

#[test]
fn an_empty_file_of_moves_gets_a_warning() {
    let outcome = Outcome::of(&mut Sandbox::new().command(&["state", "--alg-file", "-"]), "\n").expect(0);
    assert!(outcome.stdout.trim_end() == SOLVED && outcome.stderr.contains("is empty"), "{outcome:?}");
}

#[test]
fn a_closed_stdout_ends_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Sandbox::new().command(&["state", "-p", "128"]).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn the_net_is_laid_out_as_a_cross_and_reads_back() {
    let sandbox = Sandbox::new();
    let expected = "     U F\n     U F\nL L  F D  R R  U B\nL L  F D  R R  U B\n     D B\n     D B\n";
    assert_eq!(sandbox.ok(&["state", "-p", "2", "-a", "R", "--format", "net"]), expected);
    for n in ["2", "3", "4", "128"] {
        sandbox.write("net.txt", sandbox.ok(&["state", "-p", n, "--seed", "3", "--format", "net"]));
        assert_eq!(sandbox.ok(&["state", "--state-file", "net.txt"]), sandbox.ok(&["state", "-p", n, "--seed", "3"]));
    }
}

#[test]
fn json_keeps_its_fields() {
    let sandbox = Sandbox::new();
    let json = |args: &[&str]| sandbox.ok(&[&["state", "--format", "json"], args].concat());
    assert_eq!(json(&["-p", "2", "-a", "R"]), include_str!("../fixtures/state-1.json"));
    assert!(json(&["--seed", "7", "--solve", "reverse"]).contains(r#""solved":true,"solvable":true,"seed":7}"#));
    let flipped_edge = "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
    assert!(json(&["--state", flipped_edge]).contains(r#""solved":false,"solvable":false"#));
}

#[test]
fn no_case_undoes_the_case_of_a_link() {
    let (sandbox, link) = (Sandbox::new(), "https://alg.cubing.net/?alg=R_U&type=alg");
    assert_eq!(sandbox.ok(&["state", "--url", link]), sandbox.ok(&["state", "-a", "U' R'"]));
    assert_eq!(sandbox.ok(&["state", "--url", link, "--no-case"]), sandbox.ok(&["state", "-a", "R U"]));
}
