//! `cubereel batch`.

use crate::support::{Outcome, Sandbox};

const PLL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/pll.csv");

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn page(sandbox: &Sandbox) -> String {
    String::from_utf8(sandbox.read("out/index.html")).unwrap()
}

#[test]
fn the_example_becomes_21_different_pictures_and_a_page() {
    let sandbox = Sandbox::new();
    sandbox.ok(&[&["batch", PLL][..], &words("--out out --case --view top --arrows --size 96")].concat());
    let mut names = sandbox.list("out");
    assert_eq!(names.pop().unwrap(), "index.html");
    let pictures: std::collections::HashSet<_> =
        names.iter().map(|name| sandbox.read(&format!("out/{name}"))).collect();
    assert_eq!(pictures.len(), 21);
    let page = page(&sandbox);
    assert!(names.iter().all(|name| page.contains(&format!("<img src=\"{name}\""))));
    assert!(page.contains("M2 U M2 U2 M2 U M2"));
}

#[test]
fn a_row_is_the_picture_that_its_cells_give_as_flags() {
    let sandbox = Sandbox::new();
    sandbox.write("sheet.csv", "Mask;Puzzle;Setup;Alg;Name\noll;4;F;Rw;own\n;;;R;plain\n");
    for (format, common) in [("png", "--size 64"), ("svg", "--case --view net"), ("png", "--at 0.6 --size 64")] {
        sandbox.ok(&words(&format!("batch sheet.csv --out out -p 2 --mask f2l --format {format} {common}")));
        for (name, flags) in [("own", "-p 4 --mask oll --setup F -a Rw"), ("plain", "-p 2 --mask f2l -a R")] {
            sandbox.ok(&words(&format!("image -o alone.{format} {flags} {common}")));
            assert!(sandbox.read(&format!("alone.{format}")) == sandbox.read(&format!("out/{name}.{format}")));
        }
    }
}

#[test]
fn a_row_is_the_animation_that_recording_it_gives() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "One: U\nTwo: R\n");
    sandbox.ok(&words("batch list.txt --out out --format GIF --size 48 --fps 10"));
    sandbox.ok(&words("-a R --record alone.gif --size 48 --fps 10"));
    assert!(sandbox.read("out/Two.gif") == sandbox.read("alone.gif"));
    sandbox.ok(&words("batch list.txt --out out --format mp4 --size 48 --fps 10"));
    assert_eq!(&sandbox.read("out/One.mp4")[4..8], b"ftyp");
    assert!(page(&sandbox).contains("<video src=\"One.mp4\""));
}

#[test]
fn bad_rows_are_reported_and_the_others_made() {
    let sandbox = Sandbox::new();
    sandbox.write("sheet.csv", "name,alg,setup,puzzle,mask\nA,R Q\n\nB,R\nC,R,4R\nD,R,,gigaminx\nE,R,,,nothing\nF,U\n");
    let outcome = sandbox.run(&words("batch sheet.csv --out out --format svg")).expect(2);
    for fault in ["row 2 (\"A\"): line 1, column 3", "row 5 (\"C\"): its setup", "gigaminx", "row 7", "4 of 6 rows"] {
        assert!(outcome.stderr.contains(fault), "{fault}: {outcome:?}");
    }
    assert_eq!(sandbox.list("out"), ["B.svg", "F.svg", "index.html"]);
    assert_eq!(page(&sandbox).matches("<figure class=\"failed\">").count(), 4);
}

#[test]
fn names_stay_inside_the_folder_and_stay_text() {
    let sandbox = Sandbox::new();
    let list = "../up: R\n<script>x</script>: U\nUP: F\n";
    Outcome::of(&mut sandbox.command(&words("batch - --out out --format svg")), list).expect(0);
    assert_eq!(sandbox.list("."), ["out"]);
    assert_eq!(sandbox.list("out"), ["UP-2.svg", "index.html", "script-x-script.svg", "up.svg"]);
    assert!(page(&sandbox).contains("&lt;script&gt;x") && !page(&sandbox).contains("<script>x"));
}

#[test]
fn bad_input_is_refused_before_anything_is_written() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "R\n");
    sandbox.write("long.txt", "R\n".repeat(100_001));
    for (line, cause) in [
        ("batch missing.csv --out out", "cannot read missing.csv"),
        ("batch long.txt --out out", "100000 rows"),
        ("batch list.txt --out list.txt", "not a folder"),
        ("batch list.txt --out out --format gif --view top", "for png, jpg and svg"),
        ("batch list.txt --out out --format gif --fps 60", "50"),
        ("batch list.txt --out out --size 8 --margin 9,9,9,9", "margin"),
    ] {
        sandbox.refuses(&words(line), cause);
    }
    assert_eq!(sandbox.list("."), ["list.txt", "long.txt"]);
}

#[test]
fn a_file_that_no_batch_wrote_is_kept_under_another_name() {
    let sandbox = Sandbox::new();
    sandbox.write("out/Aa.svg", "my drawing");
    let batch = |list| Outcome::of(&mut sandbox.command(&words("batch - --out out --format svg")), list).expect(0);
    assert!(batch("Aa: R\nAb: U\n").stderr.contains("Aa.old.svg"));
    sandbox.write("out/Ab.svg", "retouched");
    assert_eq!(batch("Aa: F\nAb: D\n").stderr.matches("warning").count(), 1);
    assert_eq!(sandbox.list("out"), ["Aa.old.svg", "Aa.svg", "Ab.old.svg", "Ab.svg", "index.html"]);
    sandbox.write("out/index.html", page(&sandbox) + "<p>My notes");
    assert!(batch("Aa: F\n").stderr.contains("index.old.html") && !batch("Aa: F\n").stderr.contains("warning"));
    assert_eq!([sandbox.read("out/Aa.old.svg"), sandbox.read("out/Ab.old.svg")], [&b"my drawing"[..], b"retouched"]);
}

#[test]
fn the_pages_of_earlier_batches_name_the_files_that_may_be_replaced() {
    for page in [include_str!("../fixtures/batch/without-list.html"), include_str!("../fixtures/batch/list-1.html")] {
        let sandbox = Sandbox::new();
        // Its CRC-32 is the well-known check value cbf43926.
        sandbox.write("out/Aa.svg", "123456789");
        sandbox.write("out/index.html", page);
        Outcome::of(&mut sandbox.command(&words("batch - --out out --format svg")), "Aa: R\n").expect(0);
        assert_eq!(sandbox.list("out"), ["Aa.svg", "index.html"]);
    }
}

#[test]
fn only_its_own_page_is_replaced_without_force() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "R\n");
    sandbox.write("out/index.html", "my home page");
    let batch = words("batch list.txt --out out --format svg");
    sandbox.refuses(&batch, "--force");
    assert_eq!((page(&sandbox).as_str(), sandbox.list("out").len()), ("my home page", 1));
    sandbox.ok(&[&batch[..], &["--force"]].concat());
    sandbox.ok(&batch);
    assert_eq!(sandbox.list("out"), ["1.svg", "index.html"]);
}
