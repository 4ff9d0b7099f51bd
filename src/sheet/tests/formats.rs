//! The same cases, however their file was saved.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use proptest::prelude::*;
use zip::write::SimpleFileOptions;

use super::*;
use crate::puzzle::cube::{Cubie, Face, Facelet};
use crate::testing::{cube_after, seeded, size};

const CLEAN: &str = "name,alg,setup\nSune é,R U R’,\nComm,\"[R, U]\",y\n";

/// A workbook of worksheets with these names and `sheetData`, and these shared strings.
fn workbook(worksheets: &[(&str, String)], strings: &[&str]) -> Vec<u8> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id: usize, kind, to: &str| format!(r#"<Relationship Id="r{id}" Type="{TYPES}/{kind}" Target="{to}"/>"#);
    let each = |part: &dyn Fn(usize) -> String| (0..worksheets.len()).map(part).collect::<String>();
    let tabs = each(&|id| format!(r#"<sheet name="{}" r:id="r{id}"/>"#, worksheets[id].0));
    let links = each(&|id| link(id, "worksheet", &format!("worksheets/{id}.xml")));
    let strings: String = strings.iter().map(|text| format!("<si><t>{text}</t></si>")).collect();
    let mut parts = vec![
        (
            "_rels/.rels".to_owned(),
            format!("<Relationships>{}</Relationships>", link(0, "officeDocument", "xl/workbook.xml")),
        ),
        ("xl/workbook.xml".to_owned(), format!(r#"<workbook xmlns:r="{TYPES}"><sheets>{tabs}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels".to_owned(), format!("<Relationships>{links}</Relationships>")),
        ("xl/sharedStrings.xml".to_owned(), format!("<sst>{strings}</sst>")),
    ];
    parts.extend(worksheets.iter().enumerate().map(|(id, (_, rows))| {
        (format!("xl/worksheets/{id}.xml"), format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"))
    }));
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The `sheetData` of lines whose cells are parted by `|`.
fn cells(lines: &str) -> String {
    let cell = |text: &str| match text.parse::<f64>() {
        Ok(_) => format!("<c><v>{text}</v></c>"),
        Err(_) => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    lines.lines().map(|line| format!("<row>{}</row>", line.split('|').map(cell).collect::<String>())).collect()
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let expected = ["Sune é=R U R’/", "Comm=[R, U]/y"];
    for file in [
        CLEAN.into(),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into(),
        CLEAN.replace('\n', "\r").trim().into(),
        CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        encoding_rs::WINDOWS_1252.encode(CLEAN).0.into(),
        format!("Algorithms,,\nby me; mostly\n\n{CLEAN},,\n# the end\nname,alg,setup\n").into(),
        "sep=;\nSetup;Moves;Case\n;R U R’;Sune é\n\n;;\ny;[R, U];Comm;a note\n".into(),
        "\tCASE NAME \tMoves\tAlgorithm (main)\tSet-up\n\tSune é\t3\tR U R’\n\tComm\t4\t[R, U]\ty\n".into(),
        "\"name\", \"alg\", notes, setup\n \"Sune é\" , R U R’, \"5\"\" tall,\nfast\"\nComm, \"[R, U]\", \"open, y"
            .into(),
        "```\n| name | alg | setup |\n|---|---|---|\n| Sune é | R U R’ | |\n| Comm | [R, U] | y |\n```".into(),
        CLEAN.replace('"', "").into(),
        r#"[{"name": "Sune é", "alg": "R U R’"}, {"Case": "Comm", "algs": ["[R, U]"], "setup": "y"}]"#.into(),
        workbook(&[("One", cells("My sheet\n\n|Name|Alg|Setup\n|Sune é|R U R’\n\n|Comm|[R, U]|y|note"))], &[]),
    ] {
        let sheet = sheet(file.clone());
        assert_eq!(summary(&sheet), expected, "{}", String::from_utf8_lossy(&file));
        assert!(sheet.warnings.is_empty());
    }
}

/// LibreOffice saved all three from one workbook, which has merged groups, a hidden worksheet, a comment,
/// two lines in a cell, and a name that became a date.
#[test]
fn workbooks_of_each_kind_read_as_they_are_shown() {
    let files: [&[u8]; 3] = [
        include_bytes!("../../../tests/fixtures/sheets/cases.xlsx"),
        include_bytes!("../../../tests/fixtures/sheets/cases.xls"),
        include_bytes!("../../../tests/fixtures/sheets/cases.ods"),
    ];
    for file in files {
        let sheet = sheet(file);
        let expected = [
            "27=R U R' U R U2 R'|R' U2 R U R' U R/",
            "2-Jan=R U2 R' U' R U' R'/",
            "T & P=F R U R' U' F'/",
            "H=M2 U M2 U2 M2 U M2/",
            "Z=#N/A/ !row 3 of \"PLL\"",
        ];
        assert_eq!(summary(&sheet), expected);
        let groups: Vec<&str> = sheet.cases.iter().map(|case| case.group.as_str()).collect();
        assert_eq!(groups, ["OLL · Cross", "OLL · Cross", "OLL · Lines", "PLL", "PLL"]);
        assert!(sheet.warnings.is_empty());
    }
}

#[test]
fn a_puzzle_is_read_as_it_was_typed() {
    let cases = sheet("alg;puzzle\nR;3.0\nR;4,0\nR;5.00E+00\nR;６ｘ６\nR;7×7\nR;2.5").cases;
    assert_eq!(
        cases.iter().map(|case| case.setting("puzzle")).collect::<Vec<_>>(),
        ["3", "4", "5", "6x6", "7×7", "2.5"]
    );
}

#[test]
fn a_list_has_names_before_colons() {
    let list = "# Mine\r\nF: R U // a: b\r\n\r\n[F: R] U // c: d\rOLL #21 (H)： R,U\nSexy: [R, U]\nR\tU";
    assert_eq!(
        summary(&sheet(list)),
        ["F=R U // a: b/", "2=[F: R] U // c: d/", "OLL #21 (H)=R,U/", "Sexy=[R, U]/", "5=R\tU/"]
    );
    assert_eq!(summary(&sheet("Algorithms\nT: [R, U]\nF: [R, U]\n")), ["T=[R, U]/", "2=F: [R, U]/"]);
    assert_eq!(summary(&read("R U\n\"[R, U]\"\n", Extension::Table).unwrap()), ["1=R U/", "2=[R, U]/"]);
}

#[test]
fn a_doubtful_row_is_marked_and_the_others_are_kept() {
    let table = "name,alg\n\nA,R,U,F\nB,#REF!\nC,\n\"D\nd\",R,a note\nE,";
    assert_eq!(summary(&sheet(table)), ["A=R/ !row 3", "B=#REF!/ !row 4", "C=/ !row 5", "D\nd=R/", "E=/ !row 7"]);
    assert_eq!(summary(&sheet("name,alg,setup\nJ,R U,#N/A")), ["J=R U/#N/A !row 2"]);
    assert!(sheet("name,alg,notes,source\nComm,R,U,F").cases[0].doubt.as_ref().unwrap().contains("put quotes"));
    let list = sheet("F: [R, U]\nR U': D\nT:");
    assert_eq!(summary(&list), ["F=[R, U]/ !row 1", "R U'=D/ !row 2", "T=/ !row 3"]);
    assert!(list.cases[0].fault.as_ref().unwrap().contains("\"[F: …]\" for a conjugate or \"case F: …\""));
}

#[test]
fn every_worksheet_is_read() {
    let far = r#"<row r="1048576"><c r="A1048576" t="s"><v>0</v></c><c r="XFD1048576"><v>1</v></c></row>"#;
    let worksheets = [
        ("About", cells("Read me")),
        ("OLL", cells("case|alg|puzzle\n21|R|4")),
        ("PLL", cells("name|alg|alg 2") + far),
    ];
    let sheet = sheet(workbook(&worksheets, &["T"]));
    assert_eq!(summary(&sheet), ["21=R/", "T=/ !row 1048576 of \"PLL\""]);
    assert_eq!(sheet.cases[0].setting("puzzle"), "4");
}

#[test]
fn a_file_without_algorithms_is_refused() {
    assert!(refusal("name,alg\n", true).contains("no algorithms"));
    assert!(refusal("Dear diary,\ntoday it rained.", false).contains("no algorithms"));
    assert!(refusal(&workbook(&[], &[])[..100], false).contains("damaged"));
    assert!(refusal("[{\"name\": \"T\",\n \"alg\": ]", false).contains("line 2"));
}

#[test]
fn limits_are_kept() {
    assert_eq!(sheet(format!("alg,name\n{}", "R\n\n".repeat(100_000))).cases.len(), 100_000);
    assert!(refusal("R\n".repeat(100_001), false).contains("100000 rows"));
    assert!(refusal(" ".repeat(limits::SHEET_BYTES + 1), false).contains("32 MiB"));
    assert!(refusal(workbook(&[("One", " ".repeat(limits::WORKBOOK_BYTES))], &[]), false).contains("unpacks"));
    assert!(refusal(vec![0x92; limits::SHEET_BYTES / 2], false).contains("32 MiB"));
    assert!(refusal(workbook(&[], &[&"<a/>".repeat(2_000_000)]), false).contains("XML tags"));
    let shared = cells("alg") + &r#"<row><c t="s"><v>0</v></c></row>"#.repeat(40);
    assert!(refusal(workbook(&[("One", shared)], &[&"R".repeat(1 << 20)]), false).contains("32 MiB"));
}

#[test]
fn the_example_holds_the_21_last_layer_permutations() {
    let rows = sheet(include_str!("../../../examples/pll.csv")).cases;
    assert_eq!(rows.len(), 21);
    let turns = ["", "U", "U2", "U'"];
    let mut seen: HashSet<_> = turns.map(|turn| cube_after(3, turn).to_string()).into();
    for SheetCase { name, algs, .. } in rows {
        let moves = &algs[0].moves;
        let cube = cube_after(3, moves);
        let may_move = |at: &Facelet| at.face != Face::U && Cubie::depth(at.cubie(size(3)), Face::U, size(3)) == 0;
        assert!(Facelet::all(size(3)).filter(|at| !may_move(at)).all(|at| cube.colour(at) == at.face), "{name}");
        let alike = turns.iter().flat_map(|before| turns.map(|after| format!("{before} {moves} {after}")));
        let alike: HashSet<_> = alike.map(|moves| cube_after(3, &moves).to_string()).collect();
        assert!(seen.is_disjoint(&alike), "{name}");
        seen.extend(alike);
    }
    // Every arrangement of four corners and four edges whose parities agree.
    assert_eq!(seen.len(), 24 * 24 / 2);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn quoted_cells_come_back_whole(names in prop::collection::vec("a[a\",;\t\n é]{0,6}a", 1..5), separator in "[,;\t]") {
        let lines = names.iter().map(|name| format!("\"{}\"{separator}R\n", name.replace('"', "\"\"")));
        let read = sheet(format!("name{separator}alg\n{}", lines.collect::<String>()));
        prop_assert_eq!(read.cases.into_iter().map(|row| row.name).collect::<Vec<_>>(), names);
    }

    #[test]
    fn any_text_gives_named_rows_or_a_refusal(text in "(alg|name|R|R U' F|Sune|[\",;\t\r\n :#\\[é]){0,40}", is_table: bool) {
        if let Ok(sheet) = read(text, if is_table { Extension::Table } else { Extension::Other }) {
            prop_assert!(sheet.cases.iter().all(|row| !row.name.is_empty() && row.place.row > 0));
        }
    }
}
