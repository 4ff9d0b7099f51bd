//! Reads a state from text: one line, a net or face by face, in faces or in colours.

use glam::Vec3;

use super::polygon::TOLERANCE;
use super::{CutPuzzle, CutState, Mechanism, StickerOrder};
use crate::Result;
use crate::error::invalid;
use crate::puzzle::cube::StickerColour;
use crate::puzzle::state_text::{Word, fault};
use crate::puzzle::{FaceId, Piece, StickerId};
use crate::text::with_article;

impl CutState {
    /// The state, and the real colour of each face where the text is in colours.
    pub(in crate::puzzle) fn read(
        puzzle: CutPuzzle,
        text: &str,
        rows: &[Vec<Word>],
    ) -> Result<(Self, Option<Vec<&'static str>>)> {
        let mechanism = puzzle.mechanism();
        let words = in_order(puzzle, rows)?;
        let faces = mechanism.description.profile.faces;
        let face_names: Vec<&str> = faces.iter().map(|face| face.name).collect();
        let colours = real_colours(puzzle, &words);
        let count_among = |names: &[&str]| words.iter().filter(|word| find(puzzle, names, word).is_some()).count();
        let is_in_colours = count_among(&colours) > count_among(&face_names);
        let names = if is_in_colours { &colours } else { &face_names };

        let stray = |word: &Word| {
            let (faces, colours) = (as_written(puzzle, &face_names), as_written(puzzle, &colours));
            fault(
                text,
                word.at,
                format!(
                    "{} is written either in its faces, {faces}, or in its colours, {colours}",
                    with_article(puzzle)
                ),
            )
        };
        let shown = words.iter().map(|word| find(puzzle, names, word).ok_or_else(|| stray(word)));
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

/// The colour of each face. Centres that cannot move tell it. Else it is the usual one, unless the
/// text lacks that and has another instead.
fn real_colours(puzzle: CutPuzzle, words: &[Word]) -> Vec<&'static str> {
    let mechanism = puzzle.mechanism();
    let mut colours: Vec<&str> = mechanism.description.profile.faces.iter().map(|face| face.colour).collect();
    let at_centre = |piece: &Piece| Some(colours[find(puzzle, &colours, &words[piece.stickers[0].index()])?.index()]);
    let centres = mechanism.anatomy.pieces.iter().filter(|piece| piece.kind == "centre" && piece.stickers.len() == 1);
    let of_centres: Vec<&str> = centres.filter_map(at_centre).collect();
    if mechanism.core_layer().is_some() && colours.iter().all(|colour| of_centres.contains(colour)) {
        return of_centres;
    }
    let is_typed = |colour: &str| words.iter().any(|word| find(puzzle, &[colour], word).is_some());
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

fn find(puzzle: CutPuzzle, names: &[&str], word: &Word) -> Option<FaceId> {
    let is_it = |name: &&str| word.is(if puzzle.has_long_names() { name } else { &name[..1] });
    names.iter().position(is_it).map(FaceId::new)
}

fn as_written(puzzle: CutPuzzle, names: &[&str]) -> String {
    let written = |name: &&str| if puzzle.has_long_names() { (*name).to_owned() } else { name[..1].to_uppercase() };
    names.iter().map(written).collect::<Vec<_>>().join(" ")
}

/// The words in the order of the stickers. Rows as long as those of the net are the net.
fn in_order(puzzle: CutPuzzle, rows: &[Vec<Word>]) -> Result<Vec<Word>> {
    let (mut words, mechanism) = (rows.concat(), puzzle.mechanism());
    let wanted = mechanism.stickers.len();
    if words.len() != wanted {
        let how = if puzzle.has_long_names() { "; write each as a word, with spaces or commas between" } else { "" };
        return Err(invalid!("{} has {wanted} stickers, not {}{how}", with_article(puzzle), words.len()));
    }
    let face_of = |word: &Word| puzzle.face_named(word.label.as_ref()?);
    let net = mechanism.net_rows();
    if words.iter().all(|word| face_of(word).is_some()) {
        words.sort_by_key(face_of);
        let is_astray = |&place: &StickerId| face_of(&words[place.index()]) != Some(mechanism.sticker(place).face);
        if mechanism.places().any(|place| is_astray(&place)) {
            let each = wanted / mechanism.solid.faces.len();
            return Err(invalid!(
                "each face of {} is named once, with its {each} stickers after it",
                with_article(puzzle)
            ));
        }
    } else if mechanism.description.sticker_order == StickerOrder::RowByRow
        && rows.iter().map(Vec::len).eq(net.iter().map(Vec::len))
    {
        for (&(place, _), word) in net.iter().flatten().zip(rows.iter().flatten()) {
            words[place.index()] = word.clone();
        }
    }
    Ok(words)
}

fn check_counts(puzzle: CutPuzzle, shown: &[FaceId], names: &[&str]) -> Result<()> {
    let wanted = shown.len() / names.len();
    let counts = (0..names.len()).map(|face| (names[face], shown.iter().filter(|shown| shown.index() == face).count()));
    let wrong: Vec<_> =
        counts.filter(|&(_, count)| count != wanted).map(|(name, count)| format!("{name} has {count}")).collect();
    if wrong.is_empty() {
        return Ok(());
    }
    Err(invalid!("each colour of {} has {wanted} stickers, but {}", with_article(puzzle), wrong.join(" and ")))
}

/// Works out which piece is which: each belongs where the rotation that lines its stickers up with
/// their colours takes it.
fn identify(puzzle: CutPuzzle, shown: &[FaceId], names: &[&str]) -> Result<CutState> {
    let mechanism = puzzle.mechanism();
    let mut homes: Vec<StickerId> = mechanism.places().collect();
    let mut is_taken = vec![false; homes.len()];
    for piece in &mechanism.anatomy.pieces {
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
            let Piece { kind, name, stickers, .. } = piece;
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
