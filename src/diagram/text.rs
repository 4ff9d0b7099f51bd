//! The net as text.

use super::NET;
use crate::look::Scheme;
use crate::pixels::Colour;
use crate::puzzle::cube::{Cube, Facelet};

/// Up to this size a net of square coloured stickers fits 80 columns.
const MOST_WITH_SQUARES: usize = 6;

/// U above F, then L F R B in a row, then D below F, in face letters and with no final line break.
/// With `colours` each letter stands on its colour, for a terminal. Both read back as the state.
pub(crate) fn text_net(cube: &Cube, colours: Option<Scheme>) -> String {
    let n = cube.size().get();
    let padding = if colours.is_some() && n <= MOST_WITH_SQUARES { " " } else { "" };
    let sticker = |place: Facelet| {
        let face = cube.colour(place);
        let Some(colour) = colours.map(|scheme| scheme.colour(face)) else { return format!("{face} ") };
        format!("\x1b[48;5;{};38;5;{}m{padding}{face} \x1b[0m", palette_index(colour), palette_index(colour.ink()))
    };
    let line = |line: usize| {
        let strip = |across: usize| match NET.iter().find(|(_, place)| *place == [across, line / n]) {
            Some(&(face, _)) => (0..n).map(|column| sticker(Facelet { face, row: line % n, column })).collect(),
            None => " ".repeat(n * (2 + padding.len())),
        };
        [0, 1, 2, 3].map(strip).join(" ").trim_end().to_owned()
    };
    (0..3 * n).map(line).collect::<Vec<_>>().join("\n")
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
    use crate::testing::cube_after;

    #[test]
    fn a_net_reads_back_plain_or_coloured() {
        for (n, colours) in [2, 3, 6, 7].into_iter().flat_map(|n| [(n, None), (n, Some(Scheme::default()))]) {
            let cube = cube_after(n, "R U' Fw2 D L' B x");
            assert_eq!(text_net(&cube, colours).parse::<Cube>().unwrap(), cube);
        }
    }

    #[test]
    fn a_terminal_gets_its_own_nearest_colours() {
        let xterm = [(0x000000, 16), (0xffffff, 231), (0xff8700, 208), (0x005fd7, 26), (0x00af5f, 35)];
        assert!(xterm.into_iter().all(|(rgb, index)| palette_index(Colour::hex(rgb)) == index));
    }
}
