//! Reads a state from text: facelets or a net, in face letters or colour letters.

use std::str::FromStr;

use super::scheme::read_scheme;
use super::{Cube, CubeSize, Face, StickerColour};
use crate::error::invalid;
use crate::limits::CUBE_SIZES;
use crate::puzzle::state_text::{NO_STICKER, StickerLetter, fault, rows};
use crate::{Error, Result};

const NET_LAYOUT: &str = "a net has U above F, then L F R B in a row, then D below F";

/// The cube, which need not be solvable, and the colours of U, R, F, D, L and B where the text is
/// in colour letters.
pub(crate) fn read_cube(text: &str) -> Result<(Cube, Option<[StickerColour; 6]>)> {
    let rows = rows(text)?;
    let is_known = |letter: char| Face::from_letter(letter).is_some() || StickerColour::from_letter(letter).is_some();
    if let Some(stray) = rows.iter().flatten().find(|sticker| !is_known(sticker.letter)) {
        return Err(fault(text, stray.at, NO_STICKER));
    }
    let stickers = match rows.concat() {
        _ if looks_like_net(&rows) => fold_net(text, &rows)?,
        labelled if labelled.iter().any(|sticker| sticker.label.is_some()) => sort_by_label(text, labelled)?,
        in_order => in_order,
    };
    let size = size_with(stickers.len())?;
    let faces: Vec<_> = stickers.iter().filter_map(|sticker| Face::from_letter(sticker.letter)).collect();
    let colours: Vec<_> = stickers.iter().filter_map(|sticker| StickerColour::from_letter(sticker.letter)).collect();
    if faces.len() == stickers.len() {
        return Ok((Cube::from_colours(&faces)?, None));
    }
    let stray = if colours.len() > faces.len() {
        stickers.iter().find(|sticker| StickerColour::from_letter(sticker.letter).is_none())
    } else {
        stickers.iter().find(|sticker| Face::from_letter(sticker.letter).is_none())
    };
    if let Some(stray) = stray {
        return Err(fault(text, stray.at, "face letters U R F D L B and colour letters W Y G B R O cannot be mixed"));
    }
    let scheme = read_scheme(&colours, size);
    let faces: Vec<_> = colours.iter().map(|&colour| scheme[colour as usize]).collect();
    let mut by_face = StickerColour::ALL;
    by_face.sort_by_key(|&colour| scheme[colour as usize]);
    Ok((Cube::from_colours(&faces)?, Some(by_face)))
}

/// Reads facelets or a text net, in face letters or in the colour letters W Y G B R O.
///
/// ```
/// let cube: cubereel::Cube = "wwww rrrr gggg yyyy oooo bbbb".parse()?;
/// assert_eq!(cube.to_string(), "UUUURRRRFFFFDDDDLLLLBBBB");
/// # Ok::<(), cubereel::Error>(())
/// ```
impl FromStr for Cube {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(read_cube(text)?.0)
    }
}

/// The stickers of faces that are named in any order, in facelet order.
fn sort_by_label(text: &str, mut stickers: Vec<StickerLetter>) -> Result<Vec<StickerLetter>> {
    if stickers[0].label.is_none() {
        return Err(fault(text, stickers[0].at, "these stickers have no face, where others have one such as Top:"));
    }
    stickers.sort_by_key(|sticker| sticker.label);
    let count = |face: Face| stickers.iter().filter(|sticker| sticker.label == Some(face)).count();
    let mut counts = Face::ALL.map(count);
    counts.sort_unstable();
    // Most faces are right.
    let usual = counts[3];
    match Face::ALL.into_iter().find(|&face| count(face) != usual) {
        Some(face) => Err(invalid!("the {} face has {} stickers, where others have {usual}", face.word(), count(face))),
        None => Ok(stickers),
    }
}

/// A net is much wider in the middle than at its ends; wrapped facelets are not.
fn looks_like_net(rows: &[Vec<StickerLetter>]) -> bool {
    let [first, middle @ .., last] = rows else { return false };
    let wide = middle.iter().filter(|row| row.len() >= 2 * first.len().max(last.len())).count();
    middle.len() >= 3 && wide >= 2
}

/// The stickers of a net, in facelet order.
fn fold_net(text: &str, rows: &[Vec<StickerLetter>]) -> Result<Vec<StickerLetter>> {
    let n = if rows.len().is_multiple_of(3) { rows.len() / 3 } else { rows[0].len() };
    for (index, row) in rows.iter().enumerate().take(3 * n) {
        let (wanted, found) = (if index / n == 1 { 4 * n } else { n }, row.len());
        if found != wanted {
            let message = format!("this row of a {n}x{n} net needs {wanted} stickers, not {found}; {NET_LAYOUT}");
            return Err(fault(text, row[wanted.min(found - 1)].at, message));
        }
    }
    if rows.len() != 3 * n {
        let message = format!("a {n}x{n} net has {} rows, not {}; {NET_LAYOUT}", 3 * n, rows.len());
        return Err(fault(text, rows[(3 * n).min(rows.len() - 1)][0].at, message));
    }
    // Pasting loses indents, so only one that puts a face squarely elsewhere is believed.
    let elsewhere = [2 * n, 3 * n].map(|column| rows[n][column].indent);
    if let Some(astray) = [rows[n - 1][0], rows[2 * n][0]].iter().find(|first| elsewhere.contains(&first.indent)) {
        return Err(fault(text, astray.at, format!("this face is not in line with F; {NET_LAYOUT}")));
    }
    let corners = [(0, 0), (n, 2 * n), (n, n), (2 * n, 0), (n, 0), (n, 3 * n)];
    let strips = corners.iter().flat_map(|&(top, left)| rows[top..top + n].iter().map(move |row| &row[left..left + n]));
    Ok(strips.flatten().copied().collect())
}

fn size_with(stickers: usize) -> Result<CubeSize> {
    let nearest = CUBE_SIZES.min_by_key(|n| stickers.abs_diff(6 * n * n)).unwrap_or(3);
    let wanted = 6 * nearest * nearest;
    if stickers != wanted {
        return Err(invalid!("no cube has {stickers} stickers; the nearest is the {nearest}x{nearest}, with {wanted}"));
    }
    CubeSize::new(nearest)
}

#[cfg(test)]
mod tests;
