//! The net as text.

use super::cube_plan::NET;
use crate::look::Scheme;
use crate::pixels::Colour;
use crate::puzzle::cube::{CubeSize, Facelet};
use crate::puzzle::cut::{Mechanism, StickerOrder};
use crate::puzzle::{State, StickerId};

/// Up to this size a net of square coloured stickers fits 80 columns.
const MOST_WITH_SQUARES: usize = 6;

/// The unfolded puzzle in face letters, with no final line break. With `colours`, one for each
/// face, each letter stands on its colour, for a terminal. Both read back as the state.
pub(crate) fn text_net(state: &State, colours: Option<Scheme>) -> String {
    let puzzle = state.puzzle();
    let is_square = colours.is_some() && puzzle.cube_size().is_none_or(|size| size.get() <= MOST_WITH_SQUARES);
    let (padding, names) = (if is_square { " " } else { "" }, puzzle.face_names());
    let width = names.iter().map(String::len).max().unwrap_or(1);
    let sticker = |place: StickerId| {
        let face = state.colour(place);
        let name = format!("{:width$}", names[face.index()]);
        let Some(colour) = colours.map(|scheme| scheme.colour(face)) else { return format!("{name} ") };
        format!("\x1b[48;5;{};38;5;{}m{padding}{name} \x1b[0m", palette_index(colour), palette_index(colour.ink()))
    };
    let blank = " ".repeat(2 + padding.len());
    let lines = match state {
        State::Cube(cube) => cube_lines(cube.size(), sticker, &blank),
        State::Cut(cut) if cut.puzzle().description().sticker_order == StickerOrder::RowByRow => {
            cut_lines(cut.puzzle().mechanism(), sticker, &blank)
        }
        // Their faces lie at all angles, which rows of text cannot follow.
        State::Cut(_) => {
            let stickers: Vec<String> = puzzle.stickers().map(sticker).collect();
            let line = |(name, face): (&String, &[String])| format!("{name:>width$}: {}", face.concat());
            names.iter().zip(stickers.chunks(stickers.len() / names.len())).map(line).collect()
        }
        State::Square1(state) => labelled(&["top", "bottom", "middle"], &state.parts()),
        State::Clock(state) => {
            let hold = state.to_string().split(" / ").nth(2).unwrap_or("").to_owned();
            labelled(&["near", "far", "held"], &[&state.sides()[..], &[hold]].concat())
        }
    };
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

fn labelled(labels: &[&str], parts: &[String]) -> Vec<String> {
    let given = labels.iter().zip(parts).filter(|(_, part)| !part.is_empty());
    given.map(|(label, part)| format!("{label:>6}: {part}")).collect()
}

/// U above F, then L F R B in a row, then D below F.
fn cube_lines(size: CubeSize, sticker: impl Fn(StickerId) -> String, blank: &str) -> Vec<String> {
    let n = size.get();
    let line = |line: usize| {
        let strip = |across: usize| match NET.iter().find(|(_, place)| *place == [across, line / n]) {
            Some(&(face, _)) => {
                (0..n).map(|column| sticker(Facelet { face, row: line % n, column }.id(size))).collect()
            }
            None => blank.repeat(n),
        };
        [0, 1, 2, 3].map(strip).join(" ")
    };
    (0..3 * n).map(line).collect()
}

/// Each sticker stands in the column that is nearest to its place in the net.
fn cut_lines(mechanism: &Mechanism, sticker: impl Fn(StickerId) -> String, blank: &str) -> Vec<String> {
    let rows = mechanism.net_rows();
    let left = rows.iter().map(|row| row[0].1).fold(f32::MAX, f32::min);
    let pitch = rows.iter().flat_map(|row| row.windows(2)).map(|pair| pair[1].1 - pair[0].1).fold(f32::MAX, f32::min);
    let line = |row: &Vec<(StickerId, f32)>| {
        let (mut line, mut written) = (String::new(), 0);
        for &(place, across) in row {
            let column = ((across - left) / pitch).round() as usize;
            line += &(blank.repeat(column.saturating_sub(written)) + &sticker(place));
            written = column + 1;
        }
        line
    };
    rows.iter().map(line).collect()
}

/// The nearest of the 216 colours that terminals share; not all of them take 24-bit colour.
fn palette_index(colour: Colour) -> usize {
    let level = |channel: u8| [48, 115, 155, 195, 235].partition_point(|&threshold| threshold <= channel);
    let [r, g, b, _] = colour.rgba().map(level);
    16 + 36 * r + 6 * g + b
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{pyraminx_after, state_after};

    #[test]
    fn a_net_reads_back_plain_or_coloured() {
        for (n, colours) in [2, 3, 6, 7].into_iter().flat_map(|n| [(n, None), (n, Some(Scheme::default()))]) {
            let cube = state_after(n, "R U' Fw2 D L' B x");
            assert_eq!(text_net(&cube, colours).parse::<State>().unwrap(), cube);
        }
    }

    #[test]
    fn the_net_of_a_pyraminx_is_one_big_triangle() {
        let net = [
            "L L L L F R L R R R R",
            "  L L L F F F R R R",
            "    L F F F F F R",
            "      D D D D D",
            "        D D D",
            "          D",
        ];
        assert_eq!(text_net(&pyraminx_after("u"), None), net.join("\n"));
        let state = pyraminx_after("R U' l B [r]");
        assert_eq!(text_net(&state, Scheme::default().fitted_to(state.puzzle()).ok()).parse::<State>().unwrap(), state);
    }

    #[test]
    fn a_terminal_gets_its_own_nearest_colours() {
        let xterm = [(0x000000, 16), (0xffffff, 231), (0xff8700, 208), (0x005fd7, 26), (0x00af5f, 35)];
        assert!(xterm.into_iter().all(|(rgb, index)| palette_index(Colour::hex(rgb)) == index));
    }
}
