//! `cubereel scramble`.

use cubereel::Cube;
use serde_json::{Value, json};

use crate::support::{Outcome, Sandbox};

const EXPORT: &str = "\
scramble\tid\tcompetition_id\tevent_id\tgroup_id\tis_extra\tround_type_id\tscramble_num
R U F'\t1\t<b>Open2020\t333\tA\t0\tf\t3
R U2\t2\t<b>Open2020\t222\tB\t1\t1\t1
R Q\t3\t<b>Open2020\t333\tA\t0\tf\t4
";

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_seed_gives_the_same_scrambles_however_many_are_asked_for() {
    let sandbox = Sandbox::new();
    let drawn = sandbox.run(&["scramble", "-n", "40"]).expect(0);
    let seed = drawn.stderr.trim_end().strip_prefix("Seed ").unwrap();
    assert_eq!(drawn.stdout.lines().count(), 40);
    assert!(drawn.stdout.starts_with(&sandbox.ok(&["scramble", "--event", "333", "--count", "3", "--seed", seed])));
}

#[test]
fn json_gives_the_state_that_the_scramble_and_random_state_reach() {
    let sandbox = Sandbox::new();
    for (puzzle, event) in [("2x2", "222"), ("3x3", "333"), ("9x9", "9x9")] {
        let [first, second] =
            &objects(&sandbox.ok(&["scramble", "-p", puzzle, "-n", "2", "--seed", "7", "--json"]))[..]
        else {
            panic!("{puzzle}")
        };
        assert_eq!(
            json!([second["number"], second["event"], second["puzzle"], second["seed"]]),
            json!([2, event, puzzle, 7])
        );
        let moves = second["scramble"].as_str().unwrap();
        assert_eq!(second["length"], moves.split(' ').count());
        assert_eq!(second["state"], sandbox.ok(&["state", "-p", puzzle, "--alg", moves]).trim_end());
        assert_eq!(first["state"], sandbox.ok(&["state", "-p", puzzle, "--random-state", "--seed", "7"]).trim_end());
    }
}

#[test]
fn an_export_gives_its_scrambles_with_their_rounds() {
    let sandbox = Sandbox::new();
    sandbox.write("export.tsv", EXPORT);
    let outcome = sandbox.run(&["scramble", "--from", "export.tsv", "-n", "2", "--json"]).expect(0);
    let [drawn] = &objects(&outcome.stdout)[..] else { panic!("{}", outcome.stdout) };
    let fields = ["scramble", "line", "competition", "round", "round_name", "group", "number_in_group", "extra"];
    assert_eq!(
        json!(fields.map(|field| &drawn[field])),
        json!(["R U F'", 2, "<b>Open2020", "f", "final", "A", 3, false])
    );
    assert!(outcome.stderr.contains("on line 4") && outcome.stderr.contains("only 1 of the 2"));
    assert_eq!(
        Outcome::of(&mut sandbox.command(&["scramble", "-p", "2", "--from", "-"]), EXPORT).expect(0).stdout,
        "R U2\n"
    );
}

#[test]
fn each_net_reads_back_as_the_state_of_its_scramble() {
    let sandbox = Sandbox::new();
    let args = ["scramble", "-e", "555bf", "-n", "3", "--seed", "1", "--net"];
    let (printed, described) = (sandbox.ok(&args), objects(&sandbox.ok(&[&args[..], &["--json"]].concat())));
    let blocks: Vec<_> = printed.split_terminator("\n\n").filter_map(|block| block.split_once('\n')).collect();
    assert_eq!(blocks.len(), 3);
    for ((moves, net), object) in blocks.into_iter().zip(described) {
        assert_eq!([&object["scramble"], &object["net"]], [moves, net]);
        assert_eq!(object["state"], net.parse::<Cube>().unwrap().to_string());
    }
}

#[test]
fn a_sheet_holds_what_was_printed_and_keeps_a_file_s_text_as_text() {
    let sandbox = Sandbox::new();
    let printed = sandbox.ok(&["scramble", "-e", "333fm", "-n", "4", "--sheet", "out/sheet.html"]);
    let page = String::from_utf8(sandbox.read("out/sheet.html")).unwrap();
    let rows = page.split("<code>").skip(1).filter_map(|row| row.split_once("</code>"));
    assert!(rows.map(|(moves, _)| moves.split_whitespace().collect::<Vec<_>>().join(" ")).eq(printed.lines()));
    assert!(page.contains("<h1>3x3 fewest moves scrambles</h1>") && page.matches("<svg").count() == 4);

    sandbox.write("export.tsv", EXPORT);
    sandbox.ok(&["scramble", "--from", "export.tsv", "--sheet", "out/sheet.html"]);
    let page = String::from_utf8(sandbox.read("out/sheet.html")).unwrap();
    assert!(page.contains("&lt;b&gt;Open2020, final, group A, scramble 3"));
    assert_eq!(sandbox.list("out"), ["sheet.html"]);
}

#[test]
fn a_closed_output_ends_the_printing_but_not_the_sheet() {
    let sandbox = Sandbox::new();
    for args in [&["-n", "1000000"][..], &["-n", "5", "--sheet", "sheet.html"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = sandbox.command(&[&["scramble", "-p", "5", "--seed", "1"], args].concat());
        assert!(command.stdout(writer).status().unwrap().success());
    }
    assert_eq!(String::from_utf8(sandbox.read("sheet.html")).unwrap().matches("<li>").count(), 5);
}

#[test]
fn what_cannot_be_done_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("export.tsv", EXPORT);
    for (args, cause) in [
        (&["--event", "magic"][..], "a puzzle that cubereel lacks"),
        (&["--event", "333", "--puzzle", "4"], "cannot be used with"),
        (&["--from", "export.tsv", "--sheet", "export.tsv"], "must end in .html"),
        (&["-n", "100001", "--sheet", "sheet.html"], "at most 100000"),
        (&["--count", "0"], "1..=1000000"),
        (&["--from", "export.tsv", "--event", "444bf"], "the file has 222, 333"),
    ] {
        sandbox.refuses(&[&["scramble"], args].concat(), cause);
    }
}
