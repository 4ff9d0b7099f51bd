use proptest::prelude::*;

use super::*;
use crate::scramble::{Random, random_moves};
use crate::testing::{cube_after, seeded, size};

/// A 2x2 after `R U`.
const NET: &str = "     U U
     F F
F D  R R  U B  L L
L L  F D  R R  U B
     D B
     D B
";

fn scrambled(n: usize) -> Cube {
    Cube::solved(size(n)).after(&random_moves(size(n), 40, &mut Random::new(n as u64)))
}

/// The cube in colour letters, `scheme` being those of U, R, F, D, L and B.
fn painted(cube: &Cube, scheme: &str) -> String {
    cube.colours().map(|face| scheme.as_bytes()[face as usize] as char).collect()
}

#[derive(Debug)]
struct Reading {
    cube: Cube,
    colours: Option<[StickerColour; 6]>,
}

fn read_state(text: &str) -> Result<Reading> {
    read_cube(text).map(|(cube, colours)| Reading { cube, colours })
}

fn scheme_of(reading: &Reading) -> String {
    reading.colours.unwrap().map(StickerColour::letter).iter().collect()
}

#[test]
fn facelets_may_be_spaced_wrapped_and_in_any_case() {
    for n in [2, 3, 4, 7] {
        let cube = scrambled(n);
        let letters: Vec<char> = cube.to_string().to_lowercase().chars().collect();
        for (width, gap) in [(1, " "), (n, "\r\n"), (n * n, "\n\n"), (n * n, ", "), (20, "\n")] {
            let text = letters.chunks(width).map(String::from_iter).collect::<Vec<_>>().join(gap);
            let reading = read_state(&format!("\u{feff}# mine\n{text}\n")).unwrap();
            assert_eq!((reading.cube, reading.colours), (cube.clone(), None));
        }
    }
}

#[test]
fn a_net_is_read_by_its_shape() {
    for text in [
        NET.to_owned(),
        NET.replace(' ', ""),
        NET.trim().replace('\n', "\r\n\r\n"),
        NET.replace("  ", "|").replace('\n', "|\n+---+\n"),
        NET.replace('U', "\x1b[48;2;255;255;255mU\x1b[0m"),
    ] {
        assert_eq!(text.parse::<Cube>().unwrap(), cube_after(2, "R U"), "{text}");
    }
}

#[test]
fn the_scheme_is_read_from_the_cube() {
    // Western, Japanese and the mirror image of Western.
    for scheme in ["WRGYOB", "WRGBOY", "WOGYRB"] {
        for n in 2..=7 {
            let reading = read_state(&painted(&scrambled(n), scheme)).unwrap();
            assert_eq!((scheme_of(&reading), reading.cube), (scheme.to_owned(), scrambled(n)));
        }
    }
}

#[test]
fn a_cube_held_another_way_up_keeps_its_colours() {
    for n in [3, 4] {
        let cube = cube_after(n, "R U R' U R U2 R'");
        let reading = read_state(&painted(&cube, "YOGWRB")).unwrap();
        assert_eq!((scheme_of(&reading), reading.cube), ("YOGWRB".to_owned(), cube));
    }
}

#[test]
fn impossible_cubes_are_read_as_they_stand() {
    for row in include_str!("../../../../tests/vectors/unsolvable-3x3.tsv").lines().skip(1) {
        let cube: Cube = row[..54].parse().unwrap();
        assert_eq!(cube.to_string(), row[..54]);
        let reading = read_state(&painted(&cube, "WRGYOB")).unwrap();
        assert_eq!(painted(&reading.cube, &scheme_of(&reading)), painted(&cube, "WRGYOB"));
    }
    assert_eq!(scheme_of(&read_state(&"W".repeat(24)).unwrap()), "WRGYOB");
}

#[test]
fn errors_name_the_cause_and_the_place() {
    for (text, words) in [
        ("UUUU\nRRXR".to_owned(), "line 2, column 3: this is neither"),
        ("WWWW RRRR GGFG YYYY OOOO BBBB".to_owned(), "line 1, column 13: face letters"),
        ("U".repeat(53), "53 stickers; the nearest is the 3x3, with 54"),
        (String::new(), "0 stickers"),
        ("U".repeat(100_000), "128x128"),
        (NET.replace("F D  R R  U B  L L\nL L", "F D  R R  U B  L\nL L L"), "line 3, column 16: this row"),
        (NET.replacen("     D B\n", "", 1), "has 6 rows, not 5"),
        (NET.replace("     ", "          "), "line 2, column 11: this face is not in line"),
    ] {
        let message = read_state(&text).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_text_is_refused_or_read_whole(text in "([URFw ]{0,9}[\\n\\x1b#é]){0,8}|[WYGBRO]{24}") {
        if let Ok(reading) = read_state(&text) {
            prop_assert_eq!(painted(&reading.cube, &scheme_of(&reading)), text);
        }
    }
}

#[test]
fn colour_words_and_labelled_faces_read_as_letters_do() {
    let plain = super::read_cube("WGWG RRRR GYGY YBYB OOOO WBWB").unwrap();
    for text in [
        "     Wh Gr\n     Wh Gr\nOR OR Gr Ye Rd Rd Wh Bu\nOR OR Gr Ye Rd Rd Wh Bu\n     Ye Bu\n     Ye Bu\n",
        "white green white green, red red red red, green yellow green yellow, ybyb oooo White BLUE w b",
        "Front: GY GY\r\nTop face (white):\r\nWG\r\nWG\r\nL: OO OO\r\nBack WBWB\r\nright = RRRR\r\nBOTTOM: YBYB",
    ] {
        assert_eq!(super::read_cube(text).unwrap(), plain, "{text}");
    }
    for (text, cause) in [
        ("Top: WWWW Front: GGG Left: OOOO Right: RRRR Back: BBBB Down: YYYY", "the front face has 3 stickers"),
        ("Top: WWWW Front: GGGG Left: OOOO Right: RRRR Back: BBBB", "the bottom face has 0"),
        ("WWWW Front: GGGG", "line 1, column 1: these stickers have no face"),
    ] {
        assert!(super::read_cube(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}
