use proptest::prelude::*;

use super::*;
use crate::error::NotationError;
use crate::testing::seeded;

fn flat(text: &str) -> String {
    let alg: Alg = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
    let words = alg.expand().into_iter().map(|step| match step.kind {
        StepKind::Move(written) => written.to_string(),
        StepKind::Pause(pause) => pause.to_string(),
    });
    words.collect::<Vec<_>>().join(" ")
}

fn refusal(text: &str) -> NotationError {
    text.parse::<Alg>().map(|alg| alg.to_string()).expect_err(text)
}

#[test]
fn reads_what_people_paste() {
    for (typed, meant) in [
        ("RUR'U'", "R U R' U'"),
        ("[R,U][R,U]", "R U R' U' R U R' U'"),
        ("R,U,F", "R U F"),
        ("U F// note", "U F"),
        ("R’ R‘ R′ R´ Rʼ R` Ri", "R' R' R' R' R' R' R'"),
        ("R'2 R² R1 R3 R2'", "R2' R2 R R3 R2'"),
        ("X Y Z RW", "x y z Rw"),
        ("[r] [u'] [f2] [l] [d']", "x y' z2 x' y"),
        ("(R)3 (U)*3 (F)×3", "R R R U U U F F F"),
        ("(R)x3 (U) x3 (F) x 3", "R R R U U U F F F"),
        ("(R U)2'", "U' R' U' R'"),
        ("(R) x2 (U)x (F)x' (D) x3'", "R x2 U x F x' D x3'"),
        ("(R) x 3Rw", "R x 3Rw"),
        ("(R)\nx3", "R x3"),
        ("[R U] {R U}", "R U R U"),
        ("F: [R, U]", "F R U R' U' F'"),
        ("D\nF: R\nD", "D F R F' D"),
        ("[F: R, U]", "F R U R' U' F'"),
        ("[U/M']", "U M' U2 M U"),
        ("[U/M']'", "U' M' U2' M U'"),
        ("R # one\nU /* two\nlines */ F", "R U F"),
        ("R @1.5s U . F…", "R @1.5s U . F . . ."),
        ("R U (14 HTM)", "R U"),
        ("R U (2 STM, 2 QTM) // note\nF", "R U F"),
        ("R U F (3f)", "R U F"),
        ("R U (3f)", "R U 3f"),
        ("R (f)", "R f"),
        ("\u{feff}R·U↑F↓\tD\r\nL\u{a0}B\u{200b}M", "R U F D L B M"),
        ("Ｒ２（Ｕ＇）２", "R2 U' U'"),
        ("R2U R2Uw R2'3Rw R3U", "R2 U R2 Uw R2' 3Rw R3 U"),
        ("2–3r 2-3R 1R", "2-3Rw 2-3Rw R"),
        ("()3 [] R", "R"),
        ("(R U)*2' (F)×2", "U' R' U' R' F F"),
        ("\u{202a}R↑\u{fe0f}U\u{202c}", "R U"),
        ("RU: [F, D]", "R U F D F' D' U' R'"),
        ("R U: F", "R U F U' R'"),
    ] {
        assert_eq!(flat(typed), meant, "{typed}");
    }
}

#[test]
fn ambiguous_text_is_refused_with_both_spellings() {
    for (typed, spellings) in [
        ("(R U)x2", [")2", ") x2"]),
        ("(R U) x 2", [")2", ") x2"]),
        ("F2L: R U R'", ["[F2L: …]", "// F2L"]),
        ("y3Rw", ["y3 Rw", "y 3Rw"]),
        ("U'4r", ["U'4 r", "U' 4r"]),
        ("(R U)3Fw", [")3 Fw", ") 3Fw"]),
    ] {
        let error = refusal(typed);
        assert!(spellings.iter().all(|spelling| error.message().contains(spelling)), "{error}");
    }
}

#[test]
fn errors_point_at_the_fault() {
    for (typed, line, column, cause) in [
        ("R U 2'", 1, 5, "belongs to no move"),
        ("R\r\nU Q", 2, 3, "Q is not a move"),
        ("’ R", 1, 1, "prime"),
        ("R (U [F, D]", 1, 3, "never closed"),
        ("R U)", 1, 4, "closes nothing"),
        ("(R U]", 1, 5, "expected )"),
        ("[R, U, F]", 1, 6, "expected ]"),
        ("[R, ]", 1, 3, "both sides"),
        ("R /* U", 1, 3, "never closed"),
        ("R0", 1, 2, "from 1"),
        ("3-2Rw", 1, 1, "2-3"),
        ("U2-3Rw", 1, 2, "U 2-3Rw"),
        ("2M", 1, 1, "no layer number"),
        ("R @camera", 1, 3, "cue"),
        ("Ｒ В", 1, 3, "U+0412"),
    ] {
        let error = refusal(typed);
        assert_eq!((error.line(), error.column()), (line, column), "{error}");
        assert!(error.message().contains(cause), "{error}");
    }
    assert!(refusal("Ｒ U Q F").to_string().ends_with("\n  Ｒ U Q F\n       ^"));
}

#[test]
fn limits_hold_before_anything_is_expanded() {
    let nested = |open: &str, close: &str, depth| format!("{}R{}", open.repeat(depth), close.repeat(depth));
    assert_eq!(flat(&nested("(", ")", 64)), "R");
    assert_eq!(nested("[U: ", "]", 64).parse::<Alg>().unwrap().expand().len(), 129);
    assert_eq!("((R)1000)1000".parse::<Alg>().unwrap().expand().len(), 1_000_000);
    for text in [nested("(", ")", 65), nested("[U: ", "]", 65), nested("U: ", "", 100_000)] {
        assert!(refusal(&text).message().contains("nested"));
    }
    for text in ["((R)1000)1000 U".into(), nested("[U, ", "]", 30), nested("(", ")999999", 60), "R".repeat(1_000_001)] {
        assert!(refusal(&text).message().contains("1000000 moves"));
    }
    assert!(refusal(&" ".repeat((16 << 20) + 1)).message().contains("16 MiB"));
}

/// Each `3` makes the parser look ahead in vain. If that cost a pass over the text, this would hang.
#[test]
fn looking_ahead_does_not_go_over_the_text_again() {
    assert_eq!("R3 ".repeat(500_000).parse::<Alg>().unwrap().expand().len(), 500_000);
}

#[test]
fn moves_in_round_brackets_are_joined() {
    let alg: Alg = "(U D') [U D'] (R .) (R L')2'".parse().unwrap();
    let joined: Vec<_> = alg.expand().iter().map(|step| u8::from(step.with_previous)).collect();
    assert_eq!(joined, [0, 1, 0, 0, 0, 0, 0, 1, 0, 1]);
}

#[test]
fn a_printed_move_is_not_taken_for_a_count_or_a_repeat() {
    for text in ["R U F (3f)1e999\n[r]", "R U F (3f) ()", "R U F (3f)1\nx3", "(R)\nx3"] {
        assert_eq!(flat(&text.parse::<Alg>().unwrap().to_string()), flat(text));
    }
}

fn notation() -> impl Strategy<Value = String> {
    let step = "(([2-9]|2-[3-9])?[URFDLBurfdlb]w?|[MESmesxyz])[2-4]?'?|\\.|@[0-9]\\.[0-9]s";
    step.prop_recursive(4, 40, 4, |inner| {
        let sequence = prop::collection::vec(inner, 1..4).prop_map(|words| words.join("\n")).boxed();
        let body = (sequence.clone(), "[,:/]", sequence.clone()).prop_map(|(a, join, b)| format!("[{a}{join}{b}]"));
        let group = prop_oneof![body, sequence.prop_map(|a| format!("({a})"))];
        (group, "[23]?'?").prop_map(|(group, repeat)| group + &repeat)
    })
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn printing_then_parsing_keeps_the_steps(text in notation()) {
        let printed = text.parse::<Alg>().unwrap().to_string();
        prop_assert_eq!(flat(&printed), flat(&text));
    }

    #[test]
    fn any_text_is_read_or_refused_at_a_place(text in "[RUxwrMfi0-4'’ \\n\\r()\\[\\]{},:/*#@.s×Ｒ²-]{0,24}|\\PC{0,12}") {
        match text.parse::<Alg>() {
            Ok(alg) => prop_assert_eq!(alg.expand().len(), alg.step_count()),
            Err(error) => prop_assert!(text.get(error.bytes()).is_some()),
        }
    }
}

#[test]
fn a_timers_moves_keep_their_times() {
    let times = |text: &str| text.parse::<Alg>().unwrap().times().iter().map(|it| it.as_millis()).collect::<Vec<_>>();
    assert_eq!(times("R@0 U@120 R'@260 U'@900"), [0, 120, 260, 900]);
    assert_eq!(times("z2 y // inspection\n(R2 ＠5, U@5) . 2-2Lw'@70"), [0, 0, 5, 5, 70]);
    assert_eq!(times("x R/*0*/ U'/*304*/"), [0, 0, 304]);
    for untimed in ["R@2s U", "R/*5*/ U", "R/*5*/ U/*4*/", "R /* 5 */"] {
        assert_eq!(times(untimed), [], "{untimed}");
    }
    for (text, place, cause) in [
        ("R@0 U@120 F@119", "@119", "backwards"),
        ("R@0 U F@119", "U", "no time"),
        ("R U@5", "R", "no time"),
        ("R@0 y", "y", "no time"),
        ("(R@1 U@2)2", "@1", "backwards"),
        ("(R U)@5", "@5", "follows its move"),
        ("R@5@6", "@6", "follows its move"),
        ("R@1.5", "@1.5", "milliseconds"),
        ("R@99999999999", "@99999999999", "at most"),
    ] {
        let error = text.parse::<Alg>().unwrap_err();
        assert!(&text[error.bytes()] == place && error.message().contains(cause), "{text}: {error}");
    }
}

#[test]
fn moves_on_the_inverse_come_last_and_undone() {
    let flat = |text: &str, notation| {
        let alg = Alg::parse(text, Dialect::Cube(notation)).unwrap();
        assert_eq!(Alg::parse(&alg.to_string(), Dialect::Cube(notation)).unwrap(), alg);
        alg.moves().map(|it| it.to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(flat("^(U') // on the inverse\nR", Notation::Sign), "R U");
    assert_eq!(flat("F ^(U R) (D L) ^ (B)2", Notation::Sign), "F D L B' B' R' U'");
    assert_eq!(flat("F (U R) [D, (L)] ^(B) (3 HTM)", Notation::Niss), "F D L D' L' B' R' U'");
    for (text, cause) in [("R ^U", "^(R U)"), ("[R, ^(U)]", "within other brackets")] {
        assert!(text.parse::<Alg>().unwrap_err().message().contains(cause), "{text}");
    }
}
