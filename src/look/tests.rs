use super::mask::Emphasis;
use super::*;
use crate::puzzle::cube::{Face, Facelet};
use crate::setting::Settings;
use crate::testing::size;

/// `#` is full, `+` dim and `.` grey, in facelet order with a space between faces.
fn pattern(mask: &str, n: usize) -> String {
    let mask: Mask = mask.parse().unwrap();
    let face = |face| -> String {
        let symbol = |home| match mask.emphasis(home, size(n)) {
            Emphasis::Full => '#',
            Emphasis::Dim => '+',
            Emphasis::Grey => '.',
        };
        Facelet::of_face(face, size(n)).map(symbol).collect()
    };
    Face::ALL.map(face).join(" ")
}

/// Written from the manual's tables. The faces are U, R, F, D, L and B, each as it lies in the net.
const PATTERNS: [(&str, &str); 27] = [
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
    ("Centers", "....#.... ....#.... ....#.... ....#.... ....#.... ....#...."),
    ("Edges", ".#.#.#.#. .#.#.#.#. .#.#.#.#. .#.#.#.#. .#.#.#.#. .#.#.#.#."),
    ("Corners", "#.#...#.# #.#...#.# #.#...#.# #.#...#.# #.#...#.# #.#...#.#"),
    ("none", "######### ######### ######### ######### ######### #########"),
];

#[test]
fn every_mask_shows_its_written_pattern() {
    assert!(Mask::names().eq(PATTERNS.map(|(name, _)| name)));
    for (mask, shown) in PATTERNS {
        assert_eq!(pattern(mask, 3), shown, "{mask}");
    }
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
        western.held(top, front).unwrap().0.map(|colour| western.face_of(&colour.to_string()).unwrap().letter())
    };
    assert_eq!(String::from_iter(order(Some("yellow"), None)), "DLFURB");
    assert_eq!(String::from_iter(order(Some("Yellow"), Some("blue"))), "DRBULF");
    assert_eq!(String::from_iter(order(Some("green"), None)), "FRDBLU");
    assert_eq!(String::from_iter(order(None, Some("red"))), "UBRDFL");
    assert!(western.held(Some("white"), Some("yellow")).is_err());
    assert!(western.held(Some("black"), None).is_err());
    let colourblind: Scheme = "colorblind".parse().unwrap();
    let names = ["white", "red", "green", "yellow", "orange", "blue"];
    assert_eq!(names.map(|name| colourblind.face_of(name).unwrap()), Face::ALL);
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
    assert!(look.check(size(4)).is_ok());
    assert_eq!(look.check(size(3)).unwrap_err().to_string(), "a 3x3 has no piece UFr");
    look.zoom = f32::NAN;
    assert!(look.check(size(4)).is_err());
}
