//! What is fuzzed, apart from the window's files. Whatever a reader accepts is also put to use.

use super::fuzz::{fuzz, fuzz_bytes};
use crate::archive::{self, Request};
use crate::notation::Alg;
use crate::puzzle::{State, read_state};
use crate::recipe::Recipe;
use crate::sheet::{FileNames, SheetReader};
use crate::{Cancel, Diagram, Result};

/// Longer algorithms only take longer, and leave time for fewer inputs.
const MOST_STEPS: usize = 2000;

fn draw(recipe: &Recipe) -> Result<()> {
    let film = recipe.film()?;
    film.warnings();
    Diagram::new(&film, film.duration() / 2, Default::default()).to_svg();
    Ok(())
}

#[test]
fn fuzz_notation() {
    let samples = [
        "R U R' U' F2 D2' x y' z2 M E S",
        "[R U R', D]2 [F: (R U)3]' (U D') {r u}",
        "3Rw 2-3r' 2L2 m e' Rw2 // a comment\n/* another */ R . . U @1.5s # last",
        "(R U)x3 (R U)*2 Ri R’ RUR'U' (Rs)2x",
        "x R@0 U'@120 2Rw2@120 (F@200 U@300)",
        "R/*3*/ ^(F U) U/*5*/",
        "U L' r b' [l] Rw Dw'",
        "R++ D-- U' bR2' dL 2BR Fv x2 (DBL y)2",
        "BR' Rw Rs 2F (BL) Lo T UR",
        "(1,0) / (-3, 0) / [/, (3,3)]2 0,-1/",
        "UR3+ DL2- ALL6+ y2 BU1+ z UL",
    ];
    fuzz(&samples, |text| {
        let mut outcome = Ok(());
        for puzzle in crate::Puzzle::others().chain([super::size(5).into()]) {
            outcome = use_moves(puzzle.parse_alg(text).map_err(Into::into), State::solved(puzzle));
            if outcome.is_ok() {
                break;
            }
        }
        outcome
    });
}

/// The moves print as text that reads as the same moves.
fn use_moves(alg: Result<Alg>, mut state: State) -> Result<()> {
    let alg = alg?;
    alg.doubts(false);
    alg.likely_puzzle();
    if alg.step_count() <= MOST_STEPS {
        match state.puzzle().parse_alg(&alg.to_string()) {
            Ok(again) => assert!(again.moves().eq(alg.moves()), "printed as {alg}"),
            // A bare conjugate is printed in brackets, which may be one too many.
            Err(fault) => assert!(fault.message().contains("nested deeper"), "printed as {alg}"),
        }
        state.apply(&alg)?;
    }
    Ok(())
}

#[test]
fn fuzz_cues() {
    let samples = [
        "// @title The cross @mask cross\nR U // Lift it @camera -30,35,5 1s @zoom 1.5 0.5s\nF @2s D",
        "R /* @track UFR=red,DF */ U // @turn-time 0.1 @mask f2l+UF 2s\n// By @me, @@zoom\n(R U)2",
        "// @set setup R U\n// @set turn-arrows on\n// @set caption-style move\n// @mask-rotation z2 @arrow DFR\n(U' R')2 y",
        "// @set preset shorts\n// @card Hi | there 1s\n// @scene A\n// @set case\nR // 你好 سلام @pause 1s\n// Look @pause 1s\nU // @scene\n// @set puzzle pyraminx\nu'",
        include_str!("../../tests/fixtures/lesson-1.txt"),
    ];
    fuzz(&samples, |text| {
        if text.parse::<Alg>()?.step_count() > MOST_STEPS {
            return Ok(());
        }
        draw(&Recipe::default().with("alg", text)?.with("captions", "on")?.with("timer", "on")?)
    });
}

#[test]
fn fuzz_solves() {
    let samples = [
        include_str!("../../examples/solves/cfop.txt"),
        include_str!("../../examples/solves/roux.txt"),
        "// @set case\n// @set time 2\n// @card Hi\nx . y (R U R' U')2 // one @pause 1s\n(U D') M2 z",
        "// @set solve reverse\n// Look @pause 1s\nx@0 x'@0 . R@0 // @mask cross\nL'@0 ^(U@9) // @zoom 2",
    ];
    fuzz(&samples, |text| {
        if text.parse::<Alg>()?.step_count() > MOST_STEPS {
            return Ok(());
        }
        let recipe = Recipe::default().with("alg", text)?.with("splits", "on")?.with("replay", "3")?;
        draw(&recipe).and(draw(&recipe.with("analyze", "on")?))
    });
}

#[test]
fn fuzz_links() {
    let samples = [
        "https://alg.cubing.net/?puzzle=4x4x4&setup=Rw_U-&alg=R_%2F%2F_a%0A(U_F)_x3_@1s&type=alg&stage=OLL&title=Hi",
        "alg.cubing.net/?alg=%5BR,_U%5D&scheme=custom&custom_scheme=grobyw",
        "alpha.twizzle.net/edit/?puzzle=pyraminx&setup-alg=U&alg=BR+Lv%27&setup-anchor=end",
        "twizzle.net/?puzzle=square1&alg=(1,0)+%2F+(3,3)",
        "twizzle.net/?puzzle=megaminx&alg=R%2B%2B+DR&stickering=OLL",
        "twizzle.net/?alg=x+R+U&stickering=PLL&title=a%20b",
        "https://cubedb.net/?rank=3&title=A_B&scramble=R_U&alg=U-_R-&time=1:03.13#top",
        "alg.garron.us/?alg=R/*0*/_U-/*90*/&ini=F&cube=3x3x3&animtype=solve",
        "example.org/visualcube.php?pzl=2&case=RU&stage=cross-x2&view=plan&sch=y,r,b,fff,o,g",
    ];
    fuzz(&samples, |text| draw(&Recipe::from_link(text)?));
}

#[test]
fn fuzz_states() {
    let samples = [
        "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB",
        "Top: white white white white\nFront: Gr Gr Gr Gr\nR: rrrr\nleft face (orange) oooo\nBack bbbb Down yyyy",
        "yyyy oooo gggg wwww rrrr bbbb",
        "    W W\n    W W\nO O G G R R B B\nO O G G R R B B\n    Y Y\n    Y Y\n",
        "FFFFFFFFFLLLLLLLLLRRRRRRRRRDDDDDDDDD",
        &super::state_after(4, "Rw U F'").to_string(),
        &super::after("skewb", "R U").to_string(),
        &super::after("megaminx", "R++ U").to_string(),
        &super::after("fto", "R U").to_string(),
        &super::after("square1", "1,0/-3,0").to_string(),
        &super::after("clock", "UR3+ y2 z U1- DL").to_string(),
    ];
    fuzz(&samples, |text| {
        let reading = read_state(text, None)?;
        let state = reading.state.clone();
        assert_eq!(state.to_string().parse::<State>().unwrap(), state);
        // An impossible state can still be drawn.
        let _ = reading.check_solvable().map_err(|error| error.to_string());
        draw(&Recipe::default().with("state", text)?)
    });
}

fn fuzz_file(name: &str, samples: &[&str], read: impl Fn(&std::path::Path) -> Result<()>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let mut samples: Vec<Vec<u8>> = samples.iter().map(|&sample| sample.into()).collect();
    let first = format!("\u{feff}{}", String::from_utf8_lossy(&samples[0]));
    samples.push(first.encode_utf16().flat_map(u16::to_le_bytes).collect());
    fuzz_bytes(samples, |bytes| {
        std::fs::write(&path, bytes).unwrap();
        read(&path)
    });
}

#[test]
fn fuzz_sheets() {
    let samples = [
        "name,alg,setup,puzzle,mask\r\nSune é,R U R’,,3,oll\r\n\"A \"\"b\"\"\",\"[R, U]\nF\",y\r\n",
        "sep=;\nCase;Algorithm\nAa;x R' U R'\n",
        "Name\tMoves\nT\tR U R' U'\n",
        "# A list\nAa: R U\n1. R U2\nF R // note\n",
        ",UBL,RDF\nUBL,,\"[U2, R' D' R]\"\nRDF,\"U: R D R', U2\",X\n\nSune,,T\nR U R' U R U2 R' (7),,F R U' or R U2 R'\n",
        "## OLL\n| Case | Alg |\n|-|-|\n| **H** ![](a.png) | `M2 U M2`<br>R U R' |\n\n### T\n- Alt: R U R' - é\n",
        r#"{"OLL": [{"name": "é", "algs": ["R U R'", {"alg": "F R'"}]}], "rows": [["a", "R U R'"]], "T": "1,0/3,0/"}"#,
    ];
    fuzz_file("sheet.txt", &samples, |path| {
        let mut names = FileNames::default();
        for row in SheetReader::default().read(path)?.cases {
            let name = names.stem(&row.name);
            assert!(!name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\']), "{name}");
        }
        Ok(())
    });
}

/// An xls is nothing but offsets and lengths, so it is damaged in place: each three bytes say where, and with what.
#[test]
fn fuzz_old_workbooks() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fuzz_bytes(vec![b"abcdef".into(), vec![0, 9, 255, 8, 200, 0]], |patches| {
        let mut bytes = include_bytes!("../../tests/fixtures/sheets/cases.xls").to_vec();
        for patch in patches.chunks_exact(3).take(4) {
            let place = usize::from(u16::from_be_bytes([patch[0], patch[1]])) % bytes.len();
            bytes[place] = patch[2];
        }
        std::fs::write(file.path(), bytes).unwrap();
        SheetReader::default().read(file.path()).map(drop)
    });
}

#[test]
fn fuzz_lists_of_scrambles() {
    let samples = [
        "scrambleId\tcompetitionId\teventId\troundTypeId\tgroupId\tisExtra\tscrambleNum\tscramble\n\
         1\tOpen2020\t333\tf\tA\t0\t1\tR U F\n2\tOpen2020\t333mbf\t1\tA\t1\t2\tR U|F Rw\n",
        "1. R++ D-- R++ D-- U'\n   R-- D++ U\n\n2. R-- D++ U\n",
        "1. R U F\n2) L D // easy\n# more\nB2 D'\n",
        "Generated By csTimer\n1. DNF(9.00)[é]  R U F @2026-01-02 10:00\nPuzzle;Scramble\n333;\"R U F\nD\"\n",
        r#"{"session1":[[[0,14200],"R U F","",1]],"events":[{"id":"333","rounds":[{"scrambles":["R"]}]}]}"#,
    ];
    fuzz_file("list.txt", &samples, |path| {
        let draw = |event: &str| {
            let request = Request { event: event.parse()?, count: 2, seed: 1 };
            archive::draw(path, request, &Cancel::default(), &mut drop).map(|draw| drop(draw.warnings()))
        };
        draw("333").or_else(|_| draw("minx"))
    });
}
