//! What is made of cells, however they are laid out.

use super::*;

/// Tests write these by their keys. Those that differ in a digit solve one case.
const ALGS: [(&str, &str); 9] = [
    ("$sune2", "R' U2 R U R' U R"),
    ("$sune", "R U R' U R U2 R'"),
    ("$anti2", "R' U' R U' R' U2 R"),
    ("$anti", "R U2 R' U' R U' R'"),
    ("$t", "R U R' U' R' F R2 U' R' U' R U R' F'"),
    ("$f", "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"),
    ("$h", "M2 U M2 U2 M2 U M2"),
    ("$c1", "[R' D' R, U2]"),
    ("$c2", "[U2, R' D' R]"),
];

fn spelt(text: &str) -> String {
    ALGS.iter().fold(text.to_owned(), |text, (key, moves)| text.replace(key, moves))
}

/// `group>name=moves|moves#note` for each case.
fn outline(sheet: &Sheet) -> String {
    let case = |case: &SheetCase| {
        let group = if case.group.is_empty() { String::new() } else { format!("{}>", case.group) };
        let algs: Vec<&str> = case.algs.iter().map(|alg| alg.moves.as_str()).collect();
        let notes: String = case.notes.iter().map(|note| format!("#{note}")).collect();
        format!("{group}{}={}{notes}", case.name, algs.join("|"))
    };
    sheet.cases.iter().map(case).collect::<Vec<_>>().join("; ")
}

#[track_caller]
fn assert_all(extension: Extension, sheets: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    for (text, expected) in sheets {
        let found = read(spelt(text), extension).map(|sheet| outline(&sheet) + &sheet.warnings.concat());
        let found = found.unwrap_or_else(|error| error.to_string());
        if found != spelt(expected) {
            wrong.push(format!("{text:?}\n  gives {found}\n  not {expected}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn tables_are_read_by_any_headings_or_none() {
    assert_all(
        Extension::Table,
        &[
            ("F,$f\nT,$t", "F=$f; T=$t"),
            ("Fall;Züge\nF;$f\nT;$t", "F=$f; T=$t"),
            ("Tapaus,Siirrot\nF,$f\nT,$t", "F=$f; T=$t"),
            ("Algoritmo,Movimientos\nF,$f\nT,$t", "F=$f; T=$t"),
            ("#,Perm,Moves,Solution\n1,F,18,$f\n2,T,14,$t", "F=$f; T=$t"),
            ("Algorithm,PLL\n$f,F\n$t,T", "F=$f; T=$t"),
            ("Case,No.,Alg\nhttps://example.org/a.png,27,$sune\n,26,$anti", "27=$sune; 26=$anti"),
            ("name,alg,notes\nSune,$sune,Like $anti but backwards", "Sune=$sune#Like $anti but backwards"),
            ("name,alg,Mirror\nSune,$sune,$anti2", "Sune=$sune#Mirror: $anti2"),
            ("name,alg\n$sune,$sune", "$sune=$sune"),
            ("name,alg\nSune,$sune\n\nMade by a cuber in the spring of last year,", "Sune=$sune"),
        ],
    );
}

#[test]
fn groups_come_from_columns_and_from_the_lines_above() {
    let grouped = "OLL>Sune=$sune; OLL>Anti=$anti; PLL>T=$t; PLL>F=$f";
    assert_all(
        Extension::Table,
        &[
            ("OLL,Sune,$sune\n,Anti,$anti\nPLL,T,$t\n,F,$f", grouped),
            ("Set,Name,Alg\nOLL,Sune,$sune\nOLL,Anti,$anti\nPLL,T,$t\nPLL,F,$f", grouped),
            ("OLL,,\nname,alg,\nSune,$sune\nAnti,$anti\n,,\nPLL,,\nalg,name,mask\n$t,T,pll\n$f,F", grouped),
            ("name,alg\nOLL,\nSune,$sune\nAnti,$anti\nPLL,\nT,$t\nF,$f", grouped),
            ("OLL\nSune,$sune\nAnti,$anti\n\nPLL\nT,$t\nF,$f", grouped),
            ("OLL,,,PLL,\nSune,$sune,,T,$t\nAnti,$anti,,F,$f", grouped),
            ("Alg,Moves,Use\nT,$t,edges\n\nTapaus,Tarra,Siirrot\nA,UB,$sune\nC,UF,$anti", "T=$t; A=$sune; C=$anti"),
            ("Name,Alg,,Name,Alg\nSune,$sune,,T,$t\nAnti,$anti,,F,$f", "Sune=$sune; Anti=$anti; T=$t; F=$f"),
        ],
    );
}

#[test]
fn alternatives_stand_in_a_cell_in_columns_or_in_the_rows_below() {
    let both = "Sune=$sune|$sune2; Anti=$anti|$anti2";
    assert_all(
        Extension::Table,
        &[
            ("name,alg\nSune,\"$sune\n$sune2\"\nAnti,$anti or $anti2", both),
            ("name,alg\nSune,\"1. $sune\n2. $sune2\"\nAnti,$anti / $anti2", both),
            ("name,Alg 1,Alg 2\nSune,$sune,$sune2\nAnti,$anti,$anti2", both),
            ("Case,Main,OH\nSune,$sune,$sune2\nAnti,$anti,$anti2", both),
            ("name,alg,OH\nSune,$sune,$sune2\nAnti,$anti,$anti2", both),
            ("name,alg\nSune,$sune\n,$sune2\nAnti,$anti\n,$anti2", both),
            ("Sune,\n,$sune\n,$sune2\nAnti,\n,$anti\n,$anti2", both),
            ("Sune,,Anti\n$sune,,$anti\n$sune2,,$anti2", both),
            (",Sune,Anti\nAlg 1,$sune,$anti\nAlg 2,$sune2,$anti2", both),
            // These solve different cases, or are one algorithm.
            ("name,alg\nSune,$sune\n,$t", "Sune=$sune; 2=$t"),
            ("name,alg\nT,\"R U R' U' R' F R2\nU' R' U' R U R' F'\"", "T=R U R' U' R' F R2\nU' R' U' R U R' F'"),
            ("name,alg\nSune,$sune (fast)\nAnti,OH: $anti (7)", "Sune=$sune // fast; Anti=$anti // OH"),
        ],
    );
}

#[test]
fn a_nameless_row_is_doubted_unless_names_stand_midway() {
    let doubts = |text: &str| sheet(spelt(text)).cases.iter().map(|case| case.doubt.is_some()).collect::<Vec<_>>();
    assert_eq!(doubts("name,alg\nSune,$sune\n,$t"), [false, true]);
    assert_eq!(doubts("name,alg\n,$sune\nSune,$sune2\n,$anti\nAnti,$anti2"), [false, false]);
}

#[test]
fn a_grid_has_a_case_in_each_cell() {
    assert_all(
        Extension::Table,
        &[
            (",UBL,RDF\nUBL,,\"$c2\"\nRDF,\"$c1\",", "UBL>UBL RDF=$c2; RDF>RDF UBL=$c1"),
            ("Corners\n\n1st/2nd\tA (UBL)\tP (RDF)\nA\tX\t$c2\nP\t$c1\tX", "A>A P (RDF)=$c2; P>P A (UBL)=$c1"),
            (",UBL,RDF\nUBL,,\"$c2\"\n\nRDF,\"$c1\",", "UBL>UBL RDF=$c2; RDF>RDF UBL=$c1"),
            (",UBL,RDF\nUBL\nRDF,\"R' D' R, U2\"", "RDF>RDF UBL=$c1"),
            ("Case,Right,Left\nSune,$sune,$anti2", "Sune>Sune Right=$sune; Sune>Sune Left=$anti2"),
            ("$sune,$t\n$anti,$f", "1=$sune; 2=$t; 3=$anti; 4=$f"),
            ("$sune,$anti\n$sune2,$anti2", "1=$sune|$sune2; 2=$anti|$anti2"),
        ],
    );
}

#[test]
fn a_name_is_never_played_as_moves() {
    let named = "F=$f; T=$t; Rb=$h";
    assert_all(
        Extension::Other,
        &[
            ("F\n$f\nT\n$t\nRb\n$h", named),
            ("F - $f\nT = $t\nRb\t$h", named),
            ("F:\n  $f\n\nT:\n  $t\n\nRb:\n  $h", named),
            ("- **F**: `$f`\n- **T**: `$t`\n- **Rb**: `$h`", named),
            ("F $f\nT $t\nRb $h\nSune $sune", "F=$f; T=$t; Rb=$h; Sune=$sune"),
            ("F,,Rb\n$f,,$h\n\nT,,E\n$t,,$sune", "F=$f; Rb=$h; T=$t; E=$sune"),
            ("27. $sune\n26) $anti\nOLL 21 $h", "27=$sune; 26=$anti; OLL 21=$h"),
            ("1) F $f\n2) T $t\n3) Rb $h\n4) Sune $sune", "1) F=$f; 2) T=$t; 3) Rb=$h; 4) Sune=$sune"),
            ("F: $f\nT: $t\nRb $h", named),
            ("1. F: $f\n2. T: $t\n3. Rb $h", "1. F=$f; 2. T=$t; 3. Rb=$h"),
            ("1. F: $f\n2. T: $t\n3. $h", "1. F=$f; 2. T=$t; 3=$h"),
            ("1. $sune\n2. $h\n3. F $t", "1=$sune; 2=$h; 3=F $t"),
            // A slip is no name either.
            ("Q U R' U R U2 R'\nR U Q' U R U2 R'", "1=Q U R' U R U2 R'; 2=R U Q' U R U2 R'"),
        ],
    );
}

#[test]
fn lists_have_headings_notes_and_alternatives() {
    assert_all(
        Extension::Other,
        &[
            ("# OLL\nSune: $sune\n\n# Algorithms (PLL)\nH: $h", "OLL>Sune=$sune; Algorithms (PLL)>H=$h"),
            ("H: $h\nSune: $sune // easy, 7 moves", "H=$h; Sune=$sune // easy, 7 moves"),
            ("Sune: $sune\n$sune2\nAlt: $sune\nH: $h", "Sune=$sune|$sune2|$sune; H=$h"),
            ("Sune: $sune\n$t", "Sune=$sune; 2=$t"),
            ("My list\n$sune\n$t", "1=$sune; 2=$t"),
            ("OLL\n\nSune\n$sune\n$sune2\nAn easy one\n\nPLL\n\nT\n$t", "OLL>Sune=$sune|$sune2#An easy one; PLL>T=$t"),
            ("Sune\nOne corner up\n$sune\n\nT\nHeadlights\n$t", "Sune=$sune#One corner up; T=$t#Headlights"),
        ],
    );
    assert_all(
        Extension::Markdown,
        &[
            (
                "# Mine\n## OLL\n### Sune\n![](a.png)\n- $sune\n- $sune2\n## PLL\n### T\n```\n$t\n```",
                "OLL>Sune=$sune|$sune2; PLL>T=$t",
            ),
            (
                "| Algorithm | Name |\n|---|---|\n| `$sune`<br>$sune2 | **Sune** |\n\nSee [a|b](c.md).\n\nCase | Alg\n-|-\nH | $h",
                "Sune=$sune|$sune2; H=$h",
            ),
        ],
    );
}

#[test]
fn json_is_read_in_any_shape() {
    let grouped = "OLL>Sune=$sune|$sune2; PLL>T=$t";
    assert_all(
        Extension::Json,
        &[
            (r#"["$sune", "$t"]"#, "1=$sune; 2=$t"),
            (r#"{"F": "$f", "T": "$t"}"#, "F=$f; T=$t"),
            (r#"[["name", "alg"], ["F", "$f"]]"#, "F=$f"),
            (r#"{"OLL": {"Sune": ["$sune", "$sune2"]}, "PLL": {"T": {"algs": {"$t": {}}}}}"#, grouped),
            (
                r#"{"cases": [{"id": "Sune", "set": "OLL", "a": ["$sune", "$sune2"]}, {"name": "T", "group": "PLL", "algs": [{"alg": "$t"}]}]}"#,
                grouped,
            ),
            (
                "{\"name\": \"F\", \"alg\": \"$f\"}\n{\"name\": \"T\", \"alg\": \"$t\", \"s\": \"$h\"}",
                "F=$f; T=$tmoves under \"s\" are not read",
            ),
        ],
    );
}

#[test]
fn moves_that_are_not_used_are_reported_and_a_column_can_be_picked() {
    let text = spelt("Case,Main,OH\nSune,$sune,$sune2\nAnti,$anti,$anti2");
    let picking = |name: &str| {
        let reader = SheetReader { columns: vec![Pick::Heading(name.into())], ..SheetReader::default() };
        reader.parse(text.clone().into(), Extension::Table)
    };
    for name in ["oh", "C", "3"] {
        let sheet = picking(name).unwrap();
        assert_eq!(outline(&sheet), spelt("Sune=$sune2; Anti=$anti2"));
        assert_eq!(sheet.summary(), r#"a table with moves in "OH", names in "Case": 2 cases, 2 algorithms"#);
        assert_eq!(sheet.warnings, ["2 cells hold moves and are not read, as --column picks others: B2, B3"]);
    }
    assert!(picking("Feet").unwrap_err().to_string().contains(r#""Case", "Main", "OH""#));
    let sheet = sheet(spelt("Just do $sune twice, and then again\nH: $h"));
    assert_eq!(sheet.warnings, ["1 cell holds moves and is not read: row 1"]);
}

#[test]
fn names_are_found_wherever_the_others_stand() {
    let named = "F=$f; T=$t; Rb=$h";
    assert_all(
        Extension::Other,
        &[
            ("F $f\nT $t\nRb $h", named),
            ("$f (F)\n$t (T)\n$h (Rb)", named),
            ("$f - F\n$t - T\n$h - Rb", named),
            ("UBL $c1\nRDF $c2", "UBL=$c1; RDF=$c2"),
            ("(Sune) $sune\n(U) $anti\n(Pi) $h", "Sune=$sune; U=$anti; Pi=$h"),
            ("Title: Mine\nAuthor: Sam\n\nF: $f\nT: $t\nRb: $h", named),
            ("Sune\n$sune\nor\n$sune2\nSetup: $anti\n\nT\n$t", "Sune=$sune|$sune2; T=$t"),
        ],
    );
    assert_all(
        Extension::Table,
        &[
            ("$f,$t\nF,T\n,\n$h,$sune\nRb,E", "F=$f; T=$t; Rb=$h; E=$sune"),
            ("A,,B,\nAB,\"$c1\",BA,\"$c2\"\nAD,\"$c2\",BD,\"$c1\"", "A>AB=$c1; A>AD=$c2; B>BA=$c2; B>BD=$c1"),
            ("F,T\n1/18,1/18\n$f,$t", "F=$f#1/18; T=$t#1/18"),
            ("Name,Sune,T\nPicture,,\nAlg,$sune,$t\nAlt,$sune2,", "Sune=$sune|$sune2; T=$t"),
            ("Case,Alg\n,$sune\nSune,$sune2\n,$anti\nAnti,$anti2", "Sune=$sune|$sune2; Anti=$anti|$anti2"),
            (
                "UBL,RDF,\"$c1\"\nUBL,FDR,\"$c2\"\nUBR,RDF,\"$c2\"\nUBR,FDR,\"$c1\"",
                "UBL>UBL RDF=$c1; UBL>UBL FDR=$c2; UBR>UBR RDF=$c2; UBR>UBR FDR=$c1",
            ),
            (",A,,B,\nA,,,\"$c1\",Pure\nB,\"$c2\",D-side,,", "A>A B=$c1#Pure; B>B A=$c2#D-side"),
            ("Case,AUF,Alg\nSune,U2,\"$sune, $sune2\"", "Sune=$sune|$sune2#AUF: U2"),
        ],
    );
}

#[test]
fn a_plain_list_has_a_case_in_each_line() {
    assert_all(
        Extension::Other,
        &[
            ("Sune: $sune\nChecker: M2 E2 S2 (3 STM)\nT: $t", "Sune=$sune; Checker=M2 E2 S2 (3 STM); T=$t"),
            ("Sune: $sune\nInverse: $anti\nSetup: R U", "Sune=$sune; Inverse=$anti; Setup=R U"),
            ("Sune: $sune\n$anti\nAnti: $anti\n$anti2", "Sune=$sune; 2=$anti; Anti=$anti|$anti2"),
            ("x2\n$sune\n\ny\n$anti", "1=x2; 2=$sune; 3=y; 4=$anti"),
        ],
    );
}

#[test]
fn a_reading_that_may_be_wrong_is_doubted() {
    for (cell, doubt) in [("R U R' U' (sledgehammer)", "as a remark"), ("\"$sune\n$h\"", "different cases")] {
        let sheet = sheet(spelt(&format!("name,alg\nA,{cell}")));
        assert!(sheet.cases[0].doubt.as_ref().unwrap().contains(doubt));
    }
    let stray = sheet(spelt("name,alg\nSune,$sune\n,$t"));
    assert!(stray.cases[1].doubt.as_ref().unwrap().contains("a case of its own"));
}
