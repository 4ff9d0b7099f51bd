//! Reads a state from text: one line or a net, in face letters or colour letters.

use glam::Vec3;

use super::pieces::CutPiece;
use super::polygon::TOLERANCE;
use super::{CutPuzzle, CutState, Mechanism};
use crate::Result;
use crate::error::invalid;
use crate::puzzle::cube::StickerColour;
use crate::puzzle::state_text::{StickerLetter, fault};
use crate::puzzle::{FaceId, StickerId};

impl CutState {
    /// The state, and the real colour of each face where the text is in colour letters.
    pub(in crate::puzzle) fn read(
        puzzle: CutPuzzle,
        text: &str,
        rows: &[Vec<StickerLetter>],
    ) -> Result<(Self, Option<Vec<&'static str>>)> {
        let mechanism = puzzle.mechanism();
        let letters = in_order(puzzle, rows)?;
        let faces = mechanism.description.faces;
        let face_names: Vec<&str> = faces.iter().map(|face| face.name).collect();
        let colours = real_colours(faces.iter().map(|face| face.colour).collect(), &letters);
        let count_among = |names: &[&str]| letters.iter().filter(|letter| find(names, letter).is_some()).count();
        let is_in_colours = count_among(&colours) > count_among(&face_names);
        let names = if is_in_colours { &colours } else { &face_names };

        let stray = |letter: &StickerLetter| {
            let (faces, colours) = (initials(&face_names), initials(&colours));
            fault(
                text,
                letter.at,
                format!("a {puzzle} is written either in its faces, {faces}, or in its colours, {colours}"),
            )
        };
        let shown = letters.iter().map(|letter| find(names, letter).ok_or_else(|| stray(letter)));
        let shown: Vec<FaceId> = shown.collect::<Result<_>>()?;
        check_counts(puzzle, &shown, names)?;
        let as_usual = identify(puzzle, &shown, names);
        if as_usual.is_ok() || !is_in_colours {
            return Ok((as_usual?, is_in_colours.then_some(colours)));
        }
        // Some makers' colours run the other way round.
        let mirrored = |face: FaceId| mirror_image(mechanism, face);
        match identify(puzzle, &shown.into_iter().map(mirrored).collect::<Vec<_>>(), names) {
            Ok(state) => {
                let colours = (0..faces.len()).map(|face| colours[mirrored(FaceId::new(face)).index()]).collect();
                Ok((state, Some(colours)))
            }
            Err(_) => Ok((as_usual?, None)),
        }
    }
}

/// The usual colours, with any that the letters lack replaced by one that they have instead.
fn real_colours(mut colours: Vec<&'static str>, letters: &[StickerLetter]) -> Vec<&'static str> {
    let is_typed = |colour: &str| letters.iter().any(|letter| find(&[colour], letter).is_some());
    for other in StickerColour::ALL.map(StickerColour::name) {
        if is_typed(other)
            && !colours.contains(&other)
            && let Some(lacking) = colours.iter_mut().find(|colour| !is_typed(colour))
        {
            *lacking = other;
        }
    }
    colours
}

fn find(names: &[&str], letter: &StickerLetter) -> Option<FaceId> {
    names.iter().position(|name| name.starts_with(|c: char| c.eq_ignore_ascii_case(&letter.letter))).map(FaceId::new)
}

fn initials(names: &[&str]) -> String {
    names.iter().map(|name| name[..1].to_uppercase()).collect::<Vec<_>>().join(" ")
}

/// The letters in the order of the stickers. Rows as long as those of the net are the net.
fn in_order(puzzle: CutPuzzle, rows: &[Vec<StickerLetter>]) -> Result<Vec<StickerLetter>> {
    let (mut letters, net) = (rows.concat(), puzzle.mechanism().net_rows());
    let wanted = puzzle.mechanism().stickers.len();
    if letters.len() != wanted {
        return Err(invalid!("a {puzzle} has {wanted} stickers, not {}", letters.len()));
    }
    if rows.iter().map(Vec::len).eq(net.iter().map(Vec::len)) {
        for (&(place, _), &letter) in net.iter().flatten().zip(rows.iter().flatten()) {
            letters[place.index()] = letter;
        }
    }
    Ok(letters)
}

fn check_counts(puzzle: CutPuzzle, shown: &[FaceId], names: &[&str]) -> Result<()> {
    let wanted = shown.len() / names.len();
    let counts = (0..names.len()).map(|face| (names[face], shown.iter().filter(|shown| shown.index() == face).count()));
    let wrong: Vec<_> =
        counts.filter(|&(_, count)| count != wanted).map(|(name, count)| format!("{name} has {count}")).collect();
    if wrong.is_empty() {
        return Ok(());
    }
    Err(invalid!("each colour of a {puzzle} has {wanted} stickers, but {}", wrong.join(" and ")))
}

/// Works out which piece is which: each belongs where the rotation that lines its stickers up with
/// their colours takes it.
fn identify(puzzle: CutPuzzle, shown: &[FaceId], names: &[&str]) -> Result<CutState> {
    let mechanism = puzzle.mechanism();
    let mut homes: Vec<StickerId> = mechanism.places().collect();
    let mut is_taken = vec![false; homes.len()];
    for piece in &mechanism.pieces {
        let fits = |destinations: &&Vec<StickerId>| {
            piece
                .stickers
                .iter()
                .all(|place| mechanism.sticker(destinations[place.index()]).face == shown[place.index()])
        };
        let mut fitting = mechanism.orientations.iter().map(|way| &way.destinations).filter(fits).peekable();
        let fault = if fitting.peek().is_some() { "as another does" } else { "and no piece has those in that order" };
        let Some(destinations) =
            fitting.find(|destinations| !is_taken[destinations[piece.stickers[0].index()].index()])
        else {
            let CutPiece { kind, name, stickers } = piece;
            let colours: Vec<_> = stickers.iter().map(|place| names[shown[place.index()].index()]).collect();
            return Err(invalid!(
                "this is no {puzzle}: the {kind} at {name} shows {}, {fault}; check that each face \
 was read the way up that it has in the net",
                colours.join(", ")
            ));
        };
        for place in &piece.stickers {
            homes[place.index()] = destinations[place.index()];
            is_taken[destinations[place.index()].index()] = true;
        }
    }
    Ok(CutState::of_homes(puzzle, homes))
}

/// The face that left and right exchange `face` with.
fn mirror_image(mechanism: &Mechanism, face: FaceId) -> FaceId {
    let faces = &mechanism.solid.faces;
    let normal = faces[face.index()].plane.normal * Vec3::new(-1.0, 1.0, 1.0);
    faces.iter().position(|other| other.plane.normal.distance(normal) < TOLERANCE).map_or(face, FaceId::new)
}
