use super::*;
use crate::testing::{cube_after, cube_showing, turns};

const T: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
const JB_WITHOUT_ITS_LAST_TURN: &str = "R U R' F' R U R' U' R' F R2 U' R'";

/// The cube that `moves` solve, once it has been held as `rotation` says.
fn case(n: usize, rotation: &str, moves: &str) -> Cube {
    cube_after(n, rotation).after(&crate::puzzle::inverse(&turns(n, moves)))
}

/// Such as `B>L` for an edge that goes from the back to the left, and `BR=FR` for a swap.
fn described(cube: &Cube) -> String {
    let n = cube.size().get();
    let name = |Spot([x, z]): Spot| {
        let letter = |half: usize, [low, high]: [char; 2]| match half {
            1 => low.to_string(),
            _ if half == 2 * n - 1 => high.to_string(),
            _ if half == n => String::new(),
            _ => (if half < n { low } else { high }).to_lowercase().to_string(),
        };
        letter(z, ['B', 'F']) + &letter(x, ['L', 'R'])
    };
    let word =
        |arrow: &Arrow| format!("{}{}{}", name(arrow.from), if arrow.is_swap { '=' } else { '>' }, name(arrow.to));
    let mut words: Vec<_> = arrows(cube).unwrap().iter().map(word).collect();
    words.sort();
    words.join(" ")
}

#[test]
fn known_permutations_have_the_arrows_of_their_sheets_however_the_cube_is_held() {
    for (name, moves, expected) in [
        ("solved", "", ""),
        ("T", T, "BR=FR L=R"),
        ("Ua, anticlockwise", "M2 U M U2 M' U M2", "F>R L>F R>L"),
        ("Ub, clockwise", "M2 U' M U2 M' U' M2", "F>L L>R R>F"),
        ("Aa, clockwise", "x R' U R' D2 R U' R' D2 R2 x'", "BL>BR BR>FR FR>BL"),
        ("H", "M2 U M2 U2 M2 U M2", "B=F L=R"),
        ("Z", "M2 U M2 U M' U2 M2 U2 M' U2", "F=R L=B"),
        ("Y", "F R U' R' U' R U R' F' R U R' U' R' F R F'", "BL=FR L=B"),
        ("Jb", &format!("{JB_WITHOUT_ITS_LAST_TURN} U'"), "BR=FR F=R"),
        ("a turn", "U", "B>R BL>BR BR>FR F>L FL>BL FR>FL L>B R>F"),
        ("T, then a rotation", &format!("{T} y"), "BR=FR L=R"),
        ("T from another side", &format!("y {T}"), "B=F BL=BR"),
    ] {
        for rotation in ["", "y", "z2", "x y'"] {
            assert_eq!(described(&case(3, rotation, moves)), expected, "{name} after {rotation}");
        }
    }
}

#[test]
fn other_sizes_move_whole_edges_or_single_wings() {
    assert_eq!(described(&case(2, "x", T)), "BR=FR");
    for n in [4, 5, 128] {
        assert_eq!(described(&case(n, "z y", T)), "BR=FR L=R");
    }
    assert_eq!(described(&case(4, "", "2R2 U2 2R2 Uw2 2R2 2U2")), "B=F");
    let two_wings = described(&case(5, "", "2L' U2 2L' U2 F2 2L' F2 2R U2 2R' U2 2L2"));
    assert_eq!(two_wings, "Br=Fr");
}

#[test]
fn a_missing_last_turn_is_found() {
    let turn = |moves: &str| simplifying_turn(&case(3, "", moves)).map(|turn| turn.to_string());
    assert_eq!(turn(JB_WITHOUT_ITS_LAST_TURN).as_deref(), Some("U'"));
    assert_eq!(turn(&format!("{T} U2")).as_deref(), Some("U2"));
    // Ga is drawn as two cycles of three, not as a swap and a cycle of four.
    let ga = "R2 U R' U R' U' R U' R2 U' D R' U R D'";
    let whole = format!("{ga} {}", turn(ga).unwrap());
    assert_eq!(described(&case(3, "", &whole)).matches('>').count(), 6);
    assert_eq!([T, "M2 U M2 U2 M2 U M2", &whole].map(turn), [None, None, None]);
}

#[test]
fn other_cubes_are_explained() {
    let fault = |cube: Cube| arrows(&cube).unwrap_err().to_string();
    assert!(fault(cube_after(3, "R U R'")).contains("not solved below"));
    assert!(fault(cube_after(3, &format!("{T} x"))).contains("layer is B; the rotation x' brings"));
    let mirrored_corner = cube_showing("UUUUUUUUUFRRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB");
    assert!(fault(mirrored_corner).contains("the one at URF"));
}
