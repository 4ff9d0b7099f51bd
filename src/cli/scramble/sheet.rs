//! A printable page of scrambles, each beside its net.

use std::io::Write;
use std::path::Path;

use super::output::Scramble;
use crate::diagram::net_svg;
use crate::error::invalid;
use crate::files::output::Draft;
use crate::method::AlgSet;
use crate::puzzle::{Profile, Puzzle, Turn};
use crate::scramble::{AnyEvent, in_lines};
use crate::vector::svg::Escaped;
use crate::{Result, limits};

const STYLE: &str = include_str!("sheet.css");

/// The page while its rows are being written. Only a finished one appears under its name.
pub(super) struct ScrambleSheet(Draft);

impl ScrambleSheet {
    /// Refuses what cannot become a sheet, before any work is done for it.
    pub(super) fn check(path: &Path, rows: usize) -> Result<()> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if extension != "html" && extension != "htm" {
            return Err(invalid!("--sheet writes a web page, so {} must end in .html", path.display()));
        }
        if rows > limits::SHEET_ROWS {
            return Err(invalid!("a sheet holds at most {} scrambles, not {rows}", limits::SHEET_ROWS));
        }
        Ok(())
    }

    pub(super) fn begin(path: &Path, event: AnyEvent, set: Option<AlgSet>, seed: u64) -> Result<Self> {
        let title = format!("{} scrambles", set.map_or(event.title(), AlgSet::title));
        let hold = if set.is_some() { "your last layer up; the pictures have white there" } else { event.hold() };
        let (net_width, type_size) = match event.puzzle.profile() {
            // A Megaminx's lines, and the 15 moves of a Pyraminx or a Clock, must fit beside the net.
            Some(Profile { net_size: [width, _], .. }) => {
                (*width as usize * 50 / 480, if *width > 480 { 10 } else { 12 })
            }
            // Larger cubes need larger nets for their stickers to be told apart, and have more moves to fit.
            None => {
                let n = event.puzzle.cube_size().unwrap_or_default().get();
                ((38 + 4 * n).min(100), if n < 5 { 13 } else { 10 })
            }
        };
        let sheet = Self(Draft::new(path)?);
        sheet.write(&format!(
            r#"<!DOCTYPE html>
<html lang="en" style="--net-width: {net_width}mm; --type-size: {type_size}pt">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{STYLE}</style>
<h1>{title}</h1>
<p>Start with {hold}. For practice, not for official competitions. Seed {seed}.</p>
<ol>
"#
        ))?;
        Ok(sheet)
    }

    pub(super) fn row(scramble: &Scramble) -> Result<String> {
        // Moves of equal width fall into columns, which keeps the eye from losing its place.
        let width = scramble.moves.iter().map(|turn| turn.to_string().len()).max().unwrap_or(0);
        let written = |turn: &Turn| {
            let width = if turn.puzzle() == Puzzle::Square1 { 0 } else { width };
            format!("{:width$} ", turn.to_string())
        };
        let line = |turns: &[Turn]| turns.iter().map(written).collect::<String>().trim_end().to_owned();
        let moves = in_lines(&scramble.moves).map(line).collect::<Vec<_>>().join("\n");
        let origin = scramble.origin.as_ref().map(|origin| format!("<small>{}</small>", Escaped(&origin.to_string())));
        let (number, origin, net) = (scramble.number, origin.unwrap_or_default(), net_svg(&scramble.state)?);
        Ok(format!("<li><b>{number}</b><div><code>{moves}</code>{origin}</div>\n{net}</li>\n"))
    }

    pub(super) fn write(&self, html: &str) -> Result<()> {
        self.0.file().write_all(html.as_bytes()).map_err(self.0.failed())
    }

    pub(super) fn finish(self) -> Result<()> {
        self.write("</ol>\n</html>\n")?;
        self.0.publish()
    }
}
