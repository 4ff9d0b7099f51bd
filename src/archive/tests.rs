use std::io::{Cursor, Write};

use proptest::prelude::*;
use zip::write::SimpleFileOptions;

use super::*;
use crate::puzzle::cube::Lowercase;
use crate::puzzle::{Turn, spell};
use crate::testing::{seeded, size};

const VERSION_2: &str = "\
scramble\tid\tcompetition_id\tevent_id\tgroup_id\tis_extra\tround_type_id\tscramble_num
R U2 F'\t1\tOpen2019\t333\tA\t0\tf\t3
(1, 0) / (3, 3)\t2\tOpen2019\tsq1\tA\t0\tf\t1
D B Rw|L F Uw'\t3\tOpen2019\t333mbf\tA\t0\tf\t1
L2 D\t4\tÖppna2020\t333\tB\t1\td\t1
";
const VERSION_1: &str = "\
scrambleId\tcompetitionId\teventId\troundTypeId\tgroupId\tisExtra\tscrambleNum\tscramble
1\tOpen2019\t333\tf\tA\t0\t3\tR U2 F'
2\tOpen2019\tsq1\tf\tA\t0\t1\t(1, 0) / (3, 3)
3\tOpen2019\t333mbf\tf\tA\t0\t1\tD B Rw|L F Uw'
4\tÖppna2020\t333\td\tB\t1\t1\tL2 D
";

fn request(event: &str, count: usize, seed: u64) -> Request {
    Request { event: event.parse().unwrap(), count, seed }
}

fn from_file(bytes: impl AsRef<[u8]>, event: &str) -> Result<Draw> {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes.as_ref()).unwrap();
    draw(file.path(), request(event, 9, 1), &Cancel::default(), &mut |_| {})
}

/// Each scramble with its origin, sorted.
fn listed(draw: &Draw) -> Vec<String> {
    let origin = |origin: &Option<Origin>| origin.as_ref().map(|origin| format!(" ({origin})")).unwrap_or_default();
    let mut lines: Vec<_> = draw.scrambles.iter().map(|one| spell(&one.turns) + &origin(&one.origin)).collect();
    lines.sort();
    lines
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn every_form_of_the_export_gives_the_same_scrambles() {
    let quoted = VERSION_1.lines().map(|line| format!("\"{}\"\r\n", line.replace('\t', "\",\"")));
    for file in [
        VERSION_1.into(),
        VERSION_2.into(),
        format!("\u{feff}Scrambles\n\n{}\t\t\n", VERSION_2.replace('\n', "\t\r\n")).into(),
        VERSION_2.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        quoted.collect::<String>().into(),
        zipped(&[("README.md", "R"), ("WCA_export_Scrambles.tsv", VERSION_1)]),
        zipped(&[("__MACOSX/._WCA_export_scrambles.tsv", "R"), ("export/WCA_export_scrambles.tsv", VERSION_2)]),
    ] {
        let draw = from_file(file, "333").unwrap();
        let expected =
            ["L2 D (Öppna2020, first round, group B, extra 1)", "R U2 F' (Open2019, final, group A, scramble 3)"];
        assert_eq!(listed(&draw), expected);
        assert_eq!(draw.warnings(), ["the file has only 2 of the 9 scrambles wanted"]);
    }
}

#[test]
fn each_cube_of_a_multi_blind_row_is_a_scramble() {
    let draw = from_file(VERSION_2, "333mbf").unwrap();
    assert_eq!(listed(&draw).iter().map(|line| &line[..6]).collect::<Vec<_>>(), ["D B Rw", "L F Uw"]);
}

#[test]
fn a_plain_list_may_be_numbered_and_commented() {
    let draw = from_file("# Monday\n1. R U’\n\n  2) F2 D\n2R U // wide\n", "333oh").unwrap();
    assert_eq!((listed(&draw), draw.unreadable), (vec!["F2 D".into(), "M' U".into(), "R U'".into()], None));
}

#[test]
fn unreadable_rows_are_counted() {
    let long = "R ".repeat(LONGEST_LINE);
    let text = format!("{VERSION_2}R 4Rw\t5\tX\t333\tA\t0\tf\t1\nR U\t6\n\t7\tX\t333\tA\t0\tf\t1\n{long}");
    let draw = from_file(text, "333").unwrap();
    assert_eq!(draw.available, 2);
    assert_eq!(draw.warnings()[0], "4 rows could not be read, the first on line 6: a 3x3 has only 3 layers");
}

#[test]
fn a_file_without_the_event_says_what_it_has() {
    let whole = zipped(&[("WCA_export_scrambles.tsv", VERSION_2)]);
    for (file, words) in [
        (VERSION_1.into(), "event 222; the file has 333, 333mbf, sq1"),
        (VERSION_1.replace("sq1", "magic").into(), "333mbf; its events on puzzles that cubereel lacks are magic"),
        (b"competitionId\teventId\tbest\n".to_vec(), "no scramble column"),
        (b"Hello\n".to_vec(), "no scrambles for a 2x2; 1 row could not be read, on line 1"),
        (Vec::new(), "no scrambles"),
        (zipped(&[("WCA_export.sql", "")]), "not the SQL one"),
        (whole[..whole.len() / 2].to_vec(), "cut short"),
    ] {
        let error = from_file(file, "222").unwrap_err();
        assert!(matches!(&error, Error::Invalid(message) if message.contains(words)), "{error}");
    }
}

#[test]
fn every_row_is_as_likely_in_every_place() {
    let text = "R\nU\nF\nD\nL\nB\nR2\nU2\n";
    let mut counts = [[0.0; 8]; 3];
    for seed in 0..2400 {
        let draw = scan(text.as_bytes(), request("333", 3, seed), &Cancel::default(), |_| {}).unwrap();
        draw.scrambles.iter().enumerate().for_each(|(place, one)| counts[place][one.line as usize - 1] += 1.0);
    }
    for place in counts {
        let chi_square: f64 = place.iter().map(|count| (count - 300.0) * (count - 300.0) / 300.0).sum();
        // The 99.9th percentile for seven degrees of freedom.
        assert!(chi_square < 24.3, "{place:?}");
    }
}

#[test]
fn a_long_scan_reports_progress_and_can_be_cancelled() {
    let text = "R U F D L B\n".repeat(300_000);
    let (cancel, mut reports) = (Cancel::default(), Vec::new());
    let stopped = scan(text.as_bytes(), request("333", 1, 0), &cancel, |done| {
        reports.push(done >> 20);
        if reports.len() == 2 {
            cancel.cancel();
        }
    });
    assert!(matches!(stopped, Err(Error::Cancelled)));
    assert_eq!(reports, [1, 2]);
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn the_quick_check_passes_only_what_the_parser_reads(moves in "([1-4]?[RUxMQ]w?[2']? ?){1,2}", n in 2..5usize) {
        if scan::is_plain(&moves, size(n)) {
            let turns = Turn::all_of(&moves.parse().unwrap(), size(n).into(), Lowercase::Wide).unwrap();
            prop_assert_eq!(turns.len(), moves.split(' ').count());
        }
    }
}
