//! A printable page of scrambles, each beside its net.

use std::io::Write;
use std::path::Path;

use super::output::Scramble;
use crate::diagram::net_svg;
use crate::error::invalid;
use crate::files::output::Draft;
use crate::scramble::AnyEvent;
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

    pub(super) fn begin(path: &Path, event: AnyEvent, seed: u64) -> Result<Self> {
        let (title, hold) = (format!("{} scrambles", event.title()), event.hold());
        // Larger cubes need larger nets for their stickers to be told apart, and have more moves to fit.
        let n = event.puzzle.cube_size().unwrap_or_default().get();
        let net_width = (38 + 4 * n).min(100);
        let type_size = match event.puzzle.cube_size() {
            Some(_) if n < 5 => 13,
            Some(_) => 10,
            // A Pyraminx's 15 moves fit one line.
            None => 12,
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
        let moves: Vec<_> = scramble.moves.iter().map(ToString::to_string).collect();
        let width = moves.iter().map(String::len).max().unwrap_or(0);
        let moves: String = moves.iter().map(|written| format!("{written:width$} ")).collect();
        let origin = scramble.origin.as_ref().map(|origin| format!("<small>{}</small>", Escaped(&origin.to_string())));
        let (number, origin, net) = (scramble.number, origin.unwrap_or_default(), net_svg(&scramble.state)?);
        Ok(format!("<li><b>{number}</b><div><code>{}</code>{origin}</div>\n{net}</li>\n", moves.trim_end()))
    }

    pub(super) fn write(&self, html: &str) -> Result<()> {
        self.0.file().write_all(html.as_bytes()).map_err(self.0.failed())
    }

    pub(super) fn finish(self) -> Result<()> {
        self.write("</ol>\n</html>\n")?;
        self.0.publish()
    }
}
