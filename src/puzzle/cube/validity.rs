//! Tells the cubes that turns can solve from the impossible ones, and says what is wrong with those.

use super::{CORNERS, Cube, CubeSize, Cubie, EDGES, Face, Facelet, Piece, Rotation, Wing, is_odd};
use crate::Result;

/// A check's finding: what is wrong, as it completes "this cube cannot be solved: ".
type Verdict<T = ()> = Result<T, String>;

/// What a message calls colours and places: the colours' names where they are known, and else face letters.
#[derive(Clone, Copy)]
pub(super) struct Names<'a>(pub Option<&'a [&'a str]>);

impl Names<'_> {
    pub(super) fn colour(self, colour: Face) -> String {
        self.0.map_or(colour.to_string(), |names| names[colour as usize].to_owned())
    }

    fn colours(self, colours: &[Face]) -> String {
        let names: Vec<_> = colours.iter().map(|&colour| self.colour(colour)).collect();
        names.join(if self.0.is_some() { "-" } else { "" })
    }

    fn place(self, faces: &[Face]) -> String {
        if self.0.is_none() {
            return letters(faces);
        }
        let in_order =
            [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L].into_iter().filter(|it| faces.contains(it));
        format!("the {}", in_order.map(Face::word).collect::<Vec<_>>().join(" "))
    }
}

/// Whether turns can solve the cube that shows these colours.
pub(super) fn is_real(size: CubeSize, colours: impl Iterator<Item = Face>) -> bool {
    check(&Cube::only_colours(size, colours), Names(None)).is_ok()
}

impl Cube {
    /// The quick form of [`check_solvable`](Self::check_solvable), which gives no reason.
    pub(crate) fn is_solvable(&self) -> bool {
        check(self, Names(None)).is_ok()
    }

    /// The rotation that takes each colour to the face whose middle centre shows it. None on an even
    /// cube, or where the centres are impossible.
    pub(crate) fn hold_by_centres(&self) -> Option<Rotation> {
        if self.size().get().is_multiple_of(2) {
            return None;
        }
        let centres = Face::ALL.map(|face| self.colours_at([face])[0]);
        Rotation::all().find(|rotation| centres.map(|colour| rotation.face(colour)) == Face::ALL)
    }

    /// The colours that `cubie` shows on `faces`.
    pub(crate) fn colours_on<const SIDES: usize>(&self, cubie: Cubie, faces: [Face; SIDES]) -> [Face; SIDES] {
        faces.map(|face| self.colour(cubie.facelet(face, self.size())))
    }

    /// The colours of the corner, middle edge or middle centre that touches `faces`.
    pub(crate) fn colours_at<const SIDES: usize>(&self, faces: [Face; SIDES]) -> [Face; SIDES] {
        self.colours_on(Cubie::touching(&faces, self.size()), faces)
    }
}

pub(super) fn check(cube: &Cube, names: Names<'_>) -> Verdict {
    let size = cube.size();
    if let Some(counts) = uneven_counts(cube.colours(), size.stickers_a_face(), names) {
        return Err(format!("each colour needs {} stickers, but {counts}", size.stickers_a_face()));
    }
    if size.get().is_multiple_of(2) {
        check_twists(&read(cube, held_by_corners(cube), &CORNERS, names)?, &CORNERS, names)?;
    } else {
        let orientation = held_by_centres(cube, names)?;
        let (corners, edges) = (read(cube, orientation, &CORNERS, names)?, read(cube, orientation, &EDGES, names)?);
        check_twists(&corners, &CORNERS, names)?;
        check_twists(&edges, &EDGES, names)?;
        check_parity(&corners, &edges, names)?;
    }
    // Wings and centres can be swapped freely within their orbits, so having the right ones is enough.
    for depth in 1..size.get() / 2 {
        check_wings(cube, depth, names)?;
        for column in 1..size.get().div_ceil(2) {
            check_centres(cube, depth, column, names)?;
        }
    }
    Ok(())
}

/// Lists the colours that do not occur `expected` times.
fn uneven_counts(colours: impl Iterator<Item = Face>, expected: usize, names: Names<'_>) -> Option<String> {
    let mut counts = [0; 6];
    colours.for_each(|colour| counts[colour as usize] += 1);
    let wrong = Face::ALL.into_iter().zip(counts).filter(|&(_, count)| count != expected);
    let wrong: Vec<_> = wrong.map(|(colour, count)| format!("{} has {count}", names.colour(colour))).collect();
    (!wrong.is_empty()).then(|| wrong.join(", "))
}

fn held_by_centres(cube: &Cube, names: Names<'_>) -> Verdict<Rotation> {
    cube.hold_by_centres().ok_or_else(|| {
        let centres = Face::ALL.map(|face| cube.colours_at([face])[0]);
        format!("the centres are in an impossible arrangement: the faces URFDLB show {}", names.colours(&centres))
    })
}

/// The rotation under which most corner stickers are at home. Any would give the same verdict,
/// but this one lets a nearly solved cube name its odd piece.
fn held_by_corners(cube: &Cube) -> Rotation {
    let stickers: Vec<_> =
        CORNERS.into_iter().flat_map(|faces| cube.colours_at(faces).into_iter().zip(faces)).collect();
    let astray = |rotation: &Rotation| stickers.iter().filter(|&&(colour, face)| rotation.face(colour) != face).count();
    Rotation::all().min_by_key(astray).unwrap_or(Rotation::IDENTITY)
}

/// The corners or the middle edges, if the cube has each of them once.
fn read<const SIDES: usize>(
    cube: &Cube,
    orientation: Rotation,
    places: &[[Face; SIDES]],
    names: Names<'_>,
) -> Verdict<Vec<Piece>> {
    let kind = if SIDES == 3 { "corner" } else { "edge" };
    let identify = |place: &[Face; SIDES]| {
        let shown = cube.colours_at(*place);
        let mut colours = shown.map(|colour| orientation.face(colour));
        Piece::showing(colours, places).ok_or_else(|| {
            colours.reverse();
            let (place, shown) = (names.place(place), names.colours(&shown));
            match Piece::showing(colours, places) {
                Some(_) => format!("the {kind} at {place} is mirrored: its colours {shown} run the wrong way round"),
                None => format!("there is no such piece as the {kind} at {place}, with the colours {shown}"),
            }
        })
    };
    let pieces: Vec<_> = places.iter().map(identify).collect::<Verdict<_>>()?;
    match first_repeat(&pieces, |piece| piece.home) {
        Some(twins) => {
            let [first, second] = twins.map(|place| names.place(&places[place]));
            Err(format!("the {kind}s at {first} and {second} are the same piece"))
        }
        None => Ok(pieces),
    }
}

fn check_twists<const SIDES: usize>(pieces: &[Piece], places: &[[Face; SIDES]], names: Names<'_>) -> Verdict {
    let total = pieces.iter().map(|piece| usize::from(piece.twist)).sum::<usize>() % SIDES;
    let (kind, fault) = match (SIDES, total) {
        (_, 0) => return Ok(()),
        (3, 1) => ("corner", "twisted clockwise"),
        (3, _) => ("corner", "twisted anticlockwise"),
        _ => ("edge", "flipped"),
    };
    let twisted: Vec<_> = (0..pieces.len()).filter(|&place| pieces[place].twist != 0).collect();
    Err(match twisted[..] {
        [place] if astray(pieces).is_empty() => format!("the {kind} at {} is {fault}", names.place(&places[place])),
        // In a scrambled cube, turning any one of them back mends it.
        _ => format!("one {kind} is {fault}"),
    })
}

fn check_parity(corners: &[Piece], edges: &[Piece], names: Names<'_>) -> Verdict {
    if is_odd(corners) == is_odd(edges) {
        return Ok(());
    }
    Err(match (&astray(corners)[..], &astray(edges)[..]) {
        (&[a, b], []) => {
            format!("the corners at {} and {} are swapped", names.place(&CORNERS[a]), names.place(&CORNERS[b]))
        }
        ([], &[a, b]) => format!("the edges at {} and {} are swapped", names.place(&EDGES[a]), names.place(&EDGES[b])),
        _ => "two pieces are swapped".to_owned(),
    })
}

/// Checks the 24 edge pieces that lie `depth` layers from a corner.
fn check_wings(cube: &Cube, depth: usize, names: Names<'_>) -> Verdict {
    let places: Vec<_> = Wing::all().collect();
    let wings: Vec<_> =
        places.iter().map(|place| cube.colours_on(place.cubie(depth, cube.size()), place.faces)).collect();
    let name = |place: usize| {
        let Wing { faces: [a, b], near } = places[place];
        let edge = if EDGES.contains(&[a, b]) { [a, b] } else { [b, a] };
        format!("{} in layer {}{near}", names.place(&edge), depth + 1)
    };
    if let Some(place) = wings.iter().position(|[a, b]| a.axis() == b.axis()) {
        let (place, shown) = (name(place), names.colours(&wings[place]));
        return Err(format!("there is no such piece as the edge at {place}, with the colours {shown}"));
    }
    let Some(twins) = first_repeat(&wings, |&wing| wing) else { return Ok(()) };
    let ([a, b], [first, second]) = (wings[twins[0]], twins.map(name));
    Err(if wings.contains(&[b, a]) {
        format!("the edges at {first} and {second} are the same piece")
    } else {
        format!("one of the edges at {first} and {second} is flipped")
    })
}

/// Checks the 24 centres that turns can bring to this row and column.
fn check_centres(cube: &Cube, row: usize, column: usize, names: Names<'_>) -> Verdict {
    let last = cube.size().last();
    let quarters = [(row, column), (column, last - row), (last - row, last - column), (last - column, row)];
    let orbit = Face::ALL.into_iter().flat_map(|face| quarters.map(|(row, column)| Facelet { face, row, column }));
    uneven_counts(orbit.map(|facelet| cube.colour(facelet)), 4, names).map_or(Ok(()), |counts| {
        let (row, column) = (row + 1, column + 1);
        Err(format!("the centres that can reach row {row}, column {column} need 4 of each colour, but {counts}"))
    })
}

/// The places of the pieces that are not at home.
fn astray(pieces: &[Piece]) -> Vec<usize> {
    (0..pieces.len()).filter(|&place| usize::from(pieces[place].home) != place).collect()
}

fn first_repeat<T, K: PartialEq>(items: &[T], key: impl Fn(&T) -> K) -> Option<[usize; 2]> {
    let mut pairs = (0..items.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
    pairs.find(|&[first, second]| key(&items[first]) == key(&items[second]))
}

fn letters(faces: &[Face]) -> String {
    faces.iter().map(|face| face.letter()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scramble::{Random, random_moves};
    use crate::testing::{cube_after, cube_showing, size};

    fn check(cube: &Cube) -> Verdict {
        super::check(cube, Names(None))
    }

    fn fault(cube: &Cube) -> String {
        check(cube).unwrap_err()
    }

    /// The cube after `moves`, with pairs of its stickers then exchanged.
    fn tampered(n: usize, moves: &str, swaps: &[(usize, usize)]) -> Cube {
        let mut colours: Vec<_> = cube_after(n, moves).colours().collect();
        swaps.iter().for_each(|&(a, b)| colours.swap(a, b));
        Cube::from_colours(&colours).unwrap()
    }

    #[test]
    fn every_unsolvable_vector_gets_its_cause_however_it_is_held() {
        let rows: Vec<_> = include_str!("../../../tests/vectors/unsolvable-3x3.tsv").lines().skip(1).collect();
        assert_eq!(rows.len(), 42);
        for (facelets, cause) in rows.into_iter().filter_map(|row| row.split_once('\t')) {
            let expected = match cause {
                "wrong colour count" => "needs 9 stickers",
                "impossible piece" => "no such piece",
                _ => cause.split(' ').find(|word| word.ends_with("ed")).unwrap(),
            };
            for rotation in Rotation::all() {
                let fault = fault(&cube_showing(facelets).after(&rotation.turns(size(3))));
                assert!(fault.contains(expected), "{facelets}: {fault}");
            }
        }
    }

    #[test]
    fn whatever_turns_reach_is_solvable() {
        let states = include_str!("../../../tests/vectors/states-3x3.txt").lines();
        let turned = include_str!("../../../tests/vectors/notation.tsv").lines().skip(1);
        for facelets in states.chain(turned.filter_map(|row| row.rsplit('\t').next())) {
            assert_eq!(check(&cube_showing(facelets)), Ok(()), "{facelets}");
        }
        for n in [12, 127, 128] {
            let cube = Cube::solved(size(n)).after(&random_moves(size(n), 500, &mut Random::new(1)));
            assert_eq!(check(&cube), Ok(()));
        }
    }

    #[test]
    fn faults_name_their_pieces() {
        for (n, moves, swaps, expected) in [
            (2, "x y", &[(3, 4), (3, 9)][..], "the corner at URF is twisted clockwise"),
            (2, "R U F", &[(3, 9), (3, 4)], "one corner is twisted anticlockwise"),
            (3, "z", &[(7, 19)], "the edge at UF is flipped"),
            (3, "", &[(10, 19)], "the edges at UR and UF are swapped"),
            (3, "", &[(9, 20)], "the corner at URF is mirrored: its colours UFR run the wrong way round"),
            (3, "", &[(19, 16)], "the edges at UR and UF are the same piece"),
            (3, "", &[(4, 31)], "the centres are in an impossible arrangement: the faces URFDLB show DRFULB"),
            (4, "", &[(14, 34)], "one of the edges at UF in layer 2R and UF in layer 2L is flipped"),
            (4, "", &[(34, 53)], "there is no such piece as the edge at UF in layer 2R, with the colours DU"),
            (5, "", &[(22, 52)], "the edge at UF is flipped"),
            (
                5,
                "",
                &[(6, 32)],
                "the centres that can reach row 2, column 2 need 4 of each colour, but U has 3, R has 5",
            ),
            (
                6,
                "",
                &[(8, 45)],
                "the centres that can reach row 2, column 3 need 4 of each colour, but U has 3, R has 5",
            ),
        ] {
            assert_eq!(fault(&tampered(n, moves, swaps)), expected);
        }
    }

    #[test]
    fn even_cubes_allow_the_swaps_and_flips_that_odd_ones_do_not() {
        assert_eq!(check(&tampered(4, "", &[(13, 33), (14, 34)])), Ok(()));
        assert_eq!(check(&tampered(4, "", &[(33, 17), (34, 18)])), Ok(()));
        assert_eq!(check(&tampered(5, "", &[(21, 51), (23, 53)])), Ok(()));
        assert!(check(&tampered(5, "", &[(21, 51), (22, 52), (23, 53)])).is_err());
    }
}
