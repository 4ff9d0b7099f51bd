use super::emphasis::Emphasis;
use super::*;
use crate::puzzle::{Puzzle, State};
use crate::setting::Settings;
use crate::testing::{after, pyraminx, pyraminx_after, size, state_after};

/// `#` is full, `+` dim and `.` grey, in the order of a state, with a space between faces.
fn pattern_on(mask: &str, solved: &State) -> String {
    let (puzzle, emphases) = (solved.puzzle(), mask.parse::<Mask>().unwrap().resolve(solved));
    let symbol = |home| match emphases.of(home) {
        Emphasis::Full => '#',
        Emphasis::Dim => '+',
        Emphasis::Grey => '.',
    };
    let symbols: Vec<char> = puzzle.stickers().map(symbol).collect();
    symbols.chunks(symbols.len() / puzzle.face_names().len()).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

fn pattern(mask: &str, n: usize) -> String {
    pattern_on(mask, &state_after(n, ""))
}

/// Written from the manual's tables. The faces are U, R, F, D, L and B, each as it lies in the net.
const PATTERNS: [(&str, &str); 34] = [
    ("Cross", "....+.... ....+..#. ....+..#. .#.###.#. ....+..#. ....+..#."),
    ("Daisy", "....#.... ....#..#. ....#..#. .#.###.#. ....#..#. ....#..#."),
    ("FirstLayer", "....+.... ....+.### ....+.### ######### ....+.### ....+.###"),
    ("F2L", "......... ...###### ...###### ######### ...###### ...######"),
    ("LS", "....+.... ...#++#++ ...++#++# ++#++++++ ...++++++ ...++++++"),
    ("VLS", "######### ...#++#++ ...++#++# ++#++++++ ...++++++ ...++++++"),
    ("WV", "#+#+++#+# ...#++#++ ...++#++# ++#++++++ ...++++++ ...++++++"),
    ("ZBLS", ".#.###.#. ...#++#++ ...++#++# ++#++++++ ...++++++ ...++++++"),
    ("LL", "######### ###++++++ ###++++++ +++++++++ ###++++++ ###++++++"),
    ("OLL", "######### ...++++++ ...++++++ +++++++++ ...++++++ ...++++++"),
    ("PLL", "+++++++++ ###++++++ ###++++++ +++++++++ ###++++++ ###++++++"),
    ("EOLL", ".#.###.#. ...++++++ ...++++++ +++++++++ ...++++++ ...++++++"),
    ("OCLL", "#+#+++#+# ...++++++ ...++++++ +++++++++ ...++++++ ...++++++"),
    ("COLL", "#+#+++#+# #.#++++++ #.#++++++ +++++++++ #.#++++++ #.#++++++"),
    ("ZBLL", "#+#+++#+# ###++++++ ###++++++ +++++++++ ###++++++ ###++++++"),
    ("CLL", "#+#+++#+# #+#++++++ #+#++++++ +++++++++ #+#++++++ #+#++++++"),
    ("ELL", "+#+#+#+#+ +#+++++++ +#+++++++ +++++++++ +#+++++++ +#+++++++"),
    ("CPLL", "+++++++++ #+#++++++ #+#++++++ +++++++++ #+#++++++ #+#++++++"),
    ("EPLL", "+++++++++ +#+++++++ +#+++++++ +++++++++ +#+++++++ +#+++++++"),
    ("FirstBlock", "......... ......... ...#..#.. #..#..#.. ...###### .....#..#"),
    ("SecondBlock", "......... ...###### ...+.#+.# +.#+.#+.# ...++++++ ...#.+#.+"),
    ("CMLL", "#.#...#.# #.#++++++ #.#+.++.+ +.++.++.+ #.#++++++ #.#+.++.+"),
    ("L6E", "+#+###+#+ +#+++++++ +#++#++#+ +#++#++#+ +#+++++++ +#++#++#+"),
    ("EO", ".#.###.#. ....#.... ...###... .#.###.#. ....#.... ...###..."),
    ("EOline", ".#.###.#. ....#.... ...###.#. .#.###.#. ....#.... ...###.#."),
    ("EOcross", ".#.###.#. ....#..#. ...###.#. .#.###.#. ....#..#. ...###.#."),
    ("2x2x2", "....+.... ....+.... ....+.... ...##.##. ...##.##. ....##.##"),
    ("2x2x3", "....+.... ....+.... ...##.##. ##.++.++. ...++#++# ....++.++"),
    ("L2C", "....#.... ....+.... ....#.... ....+.... ....+.... ....+...."),
    ("L2E", ".#.+++.#. .+.+++.+. .#.+++.+. .+.+++.+. .+.+++.+. .#.+++.+."),
    ("Centers", "....#.... ....#.... ....#.... ....#.... ....#.... ....#...."),
    ("Edges", ".#.#.#.#. .#.#.#.#. .#.#.#.#. .#.#.#.#. .#.#.#.#. .#.#.#.#."),
    ("Corners", "#.#...#.# #.#...#.# #.#...#.# #.#...#.# #.#...#.# #.#...#.#"),
    ("none", "######### ######### ######### ######### ######### #########"),
];

#[test]
fn every_mask_shows_its_written_pattern() {
    assert!(Mask::names(Puzzle::default()).into_iter().chain(["none"]).eq(PATTERNS.map(|(name, _)| name)));
    for (mask, shown) in PATTERNS {
        assert_eq!(pattern(mask, 3), shown, "{mask}");
    }
}

/// F points up: its tip, then rows of 3 and 5. L, R and D point down: rows of 5, 3 and 1.
#[test]
fn every_mask_of_the_pyraminx_shows_its_written_pattern() {
    let patterns = [
        ("Tips", "#...#...# #...#...# #...#...# #...#...#"),
        ("Centers", "#.#.##.## ##.##.#.# ##.##.#.# ##.##.#.#"),
        ("Edges", ".#.#..#.. ..#..#.#. ..#..#.#. ..#..#.#."),
        ("V", "....##.## ##...##.# ...##.### ##.######"),
        ("Layer", "....##### ##...##.# ...##.### #########"),
        ("TopFirst", "####..... ..###..#. ###..#... ........."),
        ("L4E", "####++#++ ++###++#+ ###++#+++ ++#++++++"),
        ("L3E", "####+++++ ++###++#+ ###++#+++ +++++++++"),
    ];
    assert_eq!(Mask::names(pyraminx()), patterns.map(|(name, _)| name));
    for (mask, shown) in patterns {
        assert_eq!(pattern_on(mask, &pyraminx_after("")), shown, "{mask}");
    }
    // After y, the edge that is at the front on the bottom came from the right.
    assert_eq!(pattern_on("DF", &pyraminx_after("y")), pattern_on("DR", &pyraminx_after("")));
    for (mask, cause) in [("oll", "no mask OLL; its masks are Tips"), ("UF", "no piece UF; it has the centres")] {
        assert!(mask.parse::<Mask>().unwrap().check(pyraminx()).unwrap_err().to_string().contains(cause));
    }
    assert!(["l4e", "LR"].iter().all(|mask| mask.parse::<Mask>().unwrap().check(Puzzle::default()).is_err()));
}

#[test]
fn a_pyraminx_takes_the_shades_of_a_scheme_and_can_be_held_another_way() {
    let names = |scheme: Scheme| ["green", "red", "blue", "yellow"].map(|name| scheme.face_of(name).unwrap().index());
    assert_eq!(names(Scheme::default().fitted_to(pyraminx()).unwrap()), [0, 1, 2, 3]);
    // A turn about the top takes the left face to the front, and the front to the right.
    assert_eq!(names(Scheme::default().held_on(pyraminx(), None, Some("red")).unwrap()), [2, 0, 1, 3]);
    assert!(Scheme::default().held_on(pyraminx(), Some("red"), None).is_err());
    assert!("red,green,blue,black".parse::<Scheme>().unwrap().fitted_to(Puzzle::default()).is_err());
}

#[test]
fn masks_suit_any_size_and_join_with_pieces() {
    for (mask, n, shown) in [
        ("pll", 2, "++++ ##++ ##++ ++++ ##++ ##++"),
        ("cross+FR+dfr", 3, "....+.... ...#+.##. ....+#.## .#####.#. ....+..#. ....+..#."),
        ("second-block", 3, "......... ...###### ...+.#+.# +.#+.#+.# ...++++++ ...#.+#.+"),
        (
            "UFr+Ubl",
            4,
            ".....#........#. ................ ..#............. ................ ................ ................",
        ),
    ] {
        assert_eq!(pattern(mask, n), shown, "{mask}");
    }
}

#[test]
fn a_scheme_is_held_another_way_up() {
    let western = Scheme::default();
    let order = |top, front| {
        let letter = |colour: &crate::Colour| b"URFDLB"[western.face_of(&colour.to_string()).unwrap().index()] as char;
        western.held(top, front).unwrap().colours().iter().map(letter).collect::<Vec<_>>()
    };
    assert_eq!(String::from_iter(order(Some("yellow"), None)), "DLFURB");
    assert_eq!(String::from_iter(order(Some("Yellow"), Some("blue"))), "DRBULF");
    assert_eq!(String::from_iter(order(Some("green"), None)), "FRDBLU");
    assert_eq!(String::from_iter(order(None, Some("red"))), "UBRDFL");
    assert!(western.held(Some("white"), Some("yellow")).is_err());
    assert!(western.held(Some("black"), None).is_err());
    let colourblind: Scheme = "colorblind".parse().unwrap();
    let names = ["white", "red", "green", "yellow", "orange", "blue"];
    assert_eq!(names.map(|name| colourblind.face_of(name).unwrap().index()), [0, 1, 2, 3, 4, 5]);
}

#[test]
fn cameras_face_what_the_manual_says() {
    use glam::Vec3;
    for (text, facing, up) in [
        ("0,0", Vec3::Z, Vec3::Y),
        ("0,90", Vec3::X, Vec3::Y),
        ("0,-90", Vec3::NEG_X, Vec3::Y),
        ("90,0", Vec3::Y, Vec3::NEG_Z),
        ("-90,0", Vec3::NEG_Y, Vec3::Z),
        ("0,0,90", Vec3::Z, Vec3::NEG_X),
    ] {
        let view = text.parse::<Camera>().unwrap().view_from_world();
        assert!((view * facing).abs_diff_eq(Vec3::Z, 1e-5) && (view * up).abs_diff_eq(Vec3::Y, 1e-5), "{text}");
        assert!(Camera::of_rotation(view).view_from_world().angle_between(view) < 2e-3, "{text}");
    }
}

#[test]
fn settings_read_back_as_they_were_written() {
    let mut look = Look::default();
    for (name, text) in [
        ("size", "300"),
        ("background", "#11223344"),
        ("colors", "black,red,lime,yellow,pink,#123"),
        ("camera", "-30.5,35,10"),
        ("shadow", "off"),
        ("mask", "cross+UFr"),
        ("mask-rotation", "z2 y"),
        ("track", "DFR,UF=cyan"),
        ("labels", "speffz"),
        ("captions", "on"),
    ] {
        look.set(name, text).unwrap();
    }
    let mut copy = Look::default();
    look.settings().iter().for_each(|(name, text)| copy.set(name, text).unwrap());
    assert_eq!(copy, look);
    assert!(look.check(size(4).into()).is_ok());
    assert_eq!(look.check(size(3).into()).unwrap_err().to_string(), "a 3x3 has no piece UFr");
    look.zoom = f32::NAN;
    assert!(look.check(size(4).into()).is_err());
}

#[test]
fn a_dimmed_colour_is_nearer_to_itself_than_to_any_other_or_to_grey() {
    let settings = [("mask", "pll"), ("mask", "centers")];
    let [dimmed, greyed] =
        settings.map(|(name, text)| crate::Recipe::default().with(name, text).unwrap().film().unwrap());
    let corner_of = |film: &crate::Film, face: usize| {
        film.moment(film.length()).sticker(crate::puzzle::StickerId::new(9 * face + 8)).colour
    };
    let own = Scheme::default();
    for face in 0..6 {
        let rivals = own.colours().iter().copied().chain([corner_of(&greyed, 0), "saddlebrown".parse().unwrap()]);
        let nearest = rivals.min_by_key(|rival| rival.distance_squared(corner_of(&dimmed, face)));
        assert_eq!(nearest, Some(own.colours()[face]));
    }
}

/// The method builds a block that the rest of the solve, by R, Rw and U, need not break.
#[test]
fn an_ftos_masks_follow_benciscos_method() {
    let puzzle: Puzzle = "fto".parse().unwrap();
    let shown = |mask: &str| {
        let emphases = mask.parse::<Mask>().unwrap().resolve(&State::solved(puzzle));
        puzzle.stickers().filter(|&sticker| emphases.of(sticker) == Emphasis::Full).collect::<Vec<_>>()
    };
    let stays = |mask: &str, turn: &str| shown(mask).iter().all(|&place| after("fto", turn).home(place) == place);
    assert!(["R", "Rw", "U"].iter().all(|turn| stays("FC+F2T", turn)) && stays("LBT", "U"));
    let stages = ["FC", "F2T", "SC", "L2C", "LBT", "L3T"].map(|mask| shown(mask).len());
    assert_eq!((stages, shown("FC+F2T+SC+L2C+LBT+L3T").len()), ([9, 12, 9, 18, 6, 18], 72));
}

#[test]
fn a_mask_picks_single_stickers() {
    assert_eq!(pattern("ufr:u+UF: f", 3), "........# ......... .#....... ......... ......... .........");
    let mask: Mask = "cross+UFR:D".parse().unwrap();
    assert_eq!(mask.to_string(), "Cross+UFR:D");
    assert!(mask.check(Puzzle::default()).unwrap_err().to_string().contains("UFR has no sticker on \"D\""));
    assert_eq!(pattern_on("DF:F", &pyraminx_after("")).matches('#').count(), 1);
}
