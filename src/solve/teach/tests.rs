use crate::puzzle::cube::{Cube, Face, Facelet, Rotation};
use crate::scramble::{Random, random_moves};
use crate::solve::{Method, Solution, SolveOptions, solve};
use crate::testing::{cube_after, cube_showing, size, turns};

fn random_states(count: usize) -> impl Iterator<Item = Cube> {
    include_str!("../../../tests/vectors/states-3x3.txt").lines().take(count).map(cube_showing)
}

fn by(method: Method, cube: &Cube, cross: Option<&str>) -> Solution {
    solve(cube, &SolveOptions { method, cross: cross.map(Into::into), ..SolveOptions::default() }).unwrap()
}

fn mean_length(method: Method, count: usize) -> f32 {
    random_states(count).map(|cube| by(method, &cube, None).len()).sum::<usize>() as f32 / count as f32
}

#[test]
fn each_method_keeps_to_its_number_of_moves() {
    for (method, count, most) in [(Method::Beginner, 200, 180.0), (Method::Cfop, 100, 58.0), (Method::Roux, 30, 46.0)] {
        let mean = mean_length(method, count);
        assert!(mean <= most, "{method}: {mean}");
    }
}

/// Each face as it must look after the stage, in facelet order: `#` has its face's colour.
const LOOKS: [(&str, &str); 10] = [
    ("cross", "......... ....#..#. ....#..#. .#.###.#. ....#..#. ....#..#."),
    ("first-layer", "......... ....#.### ....#.### ######### ....#.### ....#.###"),
    ("second-layer", "......... ...###### ...###### ######### ...###### ...######"),
    ("pair-4", "......... ...###### ...###### ######### ...###### ...######"),
    ("top-cross", ".#.###.#. ...###### ...###### ######### ...###### ...######"),
    ("top-edges", ".#.###.#. .#.###### .#.###### ######### .#.###### .#.######"),
    ("oll", "######### ...###### ...###### ######### ...###### ...######"),
    ("first-block", "......... ......... ...#..#.. #..#..#.. ...###### .....#..#"),
    ("second-block", "......... ...###### ...#.##.# #.##.##.# ...###### ...#.##.#"),
    ("ul-ur", "#.##.##.# ######### #.##.##.# #.##.##.# ######### #.##.##.#"),
];

#[test]
fn each_stage_leaves_the_stickers_that_it_is_named_for() {
    for method in [Method::Beginner, Method::Cfop, Method::Roux] {
        for (mut cube, rotation) in random_states(12).zip(Rotation::all().step_by(2)) {
            cube.turn_all(&rotation.turns(size(3)));
            for stage in by(method, &cube, None).stages {
                cube.turn_all(&Solution { stages: vec![stage.clone()] }.cube_turns());
                let Some((_, looks)) = LOOKS.iter().find(|(name, _)| *name == stage.name) else { continue };
                // White is below, and the left centre says the rest.
                let left = cube.colours_at([Face::L])[0];
                let hold = Rotation::all().find(|it| [it.face(Face::D), it.face(Face::L)] == [Face::U, left]).unwrap();
                let marked =
                    Facelet::all(size(3)).zip(looks.replace(' ', "").into_bytes()).filter(|&(_, mark)| mark == b'#');
                assert!(
                    marked.into_iter().all(|(at, _)| cube.colour(at) == hold.face(at.face)),
                    "{}: {cube}",
                    stage.name
                );
            }
        }
    }
}

#[test]
fn a_beginner_needs_only_the_listed_algorithms_and_single_turns() {
    let listed = [
        ("first-layer", &["(R U R' U')"][..]),
        ("second-layer", &["(U R U' R') (U' F' U F)", "(U' L' U L) (U F U' F')"]),
        ("top-cross", &["F (R U R' U') F'"]),
        ("top-edges", &["(R U R' U) (R U2 R')"]),
        ("top-corners", &["(U R U' L') (U R' U' L)"]),
        ("twist", &["(R' D' R D)"]),
    ];
    let small = (0..300).map(|seed| Cube::solved(size(2)).after(&random_moves(size(2), 25, &mut Random::new(seed))));
    for cube in random_states(50).chain(small) {
        for stage in by(Method::Beginner, &cube, None).stages {
            let Some((_, algorithms)) = listed.iter().find(|(name, _)| *name == stage.name) else { continue };
            for moves in stage.instructions.iter().map(|line| &line.direction.as_ref().unwrap().moves) {
                let only_holds = moves.split(' ').all(|one| one.starts_with(['x', 'y', 'z']));
                let once = moves.trim_end_matches(char::is_numeric);
                assert!(["", "U", "U'"].contains(&once) || only_holds || algorithms.contains(&once), "{moves}");
            }
        }
    }
}

#[test]
fn pairs_are_made_with_r_u_l_and_a_little_f() {
    let solutions: Vec<_> = random_states(30).map(|cube| by(Method::Cfop, &cube, None)).collect();
    let pairs = solutions.iter().flat_map(Solution::stages).filter(|stage| stage.name.starts_with("pair"));
    let letters: String = pairs.map(|stage| stage.to_alg().to_string()).collect();
    assert!(letters.chars().all(|letter| "RULFy'2 ".contains(letter)), "{letters}");
    assert!(10 * letters.matches('F').count() < letters.matches(['R', 'U', 'L']).count());
}

#[test]
fn what_is_done_is_left_out_and_cases_are_named() {
    let stages = |method, moves: &str, cross| {
        let solution = by(method, &cube_after(3, moves), cross);
        solution.stages().map(|stage| format!("{} {}", stage.name(), stage.case().unwrap_or("-"))).collect::<Vec<_>>()
    };
    let t_perm = "R U R' U' R' F R2 U' R' U' R U R' F'";
    assert_eq!(stages(Method::Cfop, &format!("{t_perm} R U2 R' U' R U' R'"), Some("yellow"))[0], "oll OLL 27");
    assert_eq!(stages(Method::Cfop, t_perm, Some("Yellow")), ["pll T"]);
    assert_eq!(stages(Method::Cfop, "U", Some("best")), ["pll -"]);
    assert_eq!(stages(Method::Roux, "U2 M2 U2 M2", Some("yellow")), ["ep -"]);
    assert_eq!(stages(Method::Beginner, "z2 U R U' L' U R' U' L", None)[0], "top-corners -");
}

#[test]
fn every_nearly_solved_cube_is_solved() {
    for method in [Method::Beginner, Method::Cfop, Method::Roux] {
        for seed in 0..40 {
            let cube =
                Cube::solved(size(3)).after(&random_moves(size(3), 1 + seed as usize % 3, &mut Random::new(seed)));
            let solution = by(method, &cube, None);
            assert_eq!(turns(3, &solution.explanation()), solution.cube_turns());
        }
    }
}

#[test]
fn a_colour_or_a_size_that_a_method_lacks_is_refused() {
    for (method, n, cross, cause) in [
        (Method::Cfop, 2, None, "is for the 3x3"),
        (Method::Beginner, 4, None, "the 2x2 and the 3x3"),
        (Method::Roux, 3, Some("pink"), "no \"pink\" face"),
        (Method::Short, 3, Some("red"), "chosen colour"),
    ] {
        let options = SolveOptions { method, cross: cross.map(Into::into), ..SolveOptions::default() };
        assert!(solve(&cube_after(n, "R"), &options).unwrap_err().to_string().contains(cause), "{cause}");
    }
}
