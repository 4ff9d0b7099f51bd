//! The logo and the font, as settings name them.

use std::fmt;
use std::path::Path;

use crate::Result;
use crate::error::invalid;
use crate::value;

const PICTURE_ENDINGS: [&str; 3] = [".png", ".jpg", ".jpeg"];
const FONT_ENDINGS: [&str; 6] = [".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Logo {
    pub file: String,
    pub is_at_top: bool,
    pub is_at_left: bool,
}

impl Logo {
    /// `FILE`, `FILE,CORNER` or `none`.
    pub(crate) fn read(text: &str) -> Result<Option<Self>> {
        let (file, (is_at_top, is_at_left)) = match text.rsplit_once(',') {
            Some((file, corner)) => match read_corner(corner) {
                Some(corner) => (value::unquoted(file.trim()), corner),
                None if ends_in(file, &PICTURE_ENDINGS) => {
                    return Err(invalid!(
                        "a corner is top-left, top-right, bottom-left or bottom-right, not {:?}",
                        corner.trim()
                    ));
                }
                None => (text, (true, false)),
            },
            None => (text, (true, false)),
        };
        Ok(value::file(file)?.map(|file| Self { file, is_at_top, is_at_left }))
    }

    /// The same text, where the path starts from `folder`.
    pub(crate) fn in_folder(text: &str, folder: &Path) -> String {
        match Self::read(text) {
            Ok(Some(logo)) => Self { file: value::path_in(&logo.file, folder), ..logo }.to_string(),
            _ => text.to_owned(),
        }
    }
}

/// Whether it is at the top, and whether at the left.
fn read_corner(text: &str) -> Option<(bool, bool)> {
    match text.to_ascii_lowercase().replace([' ', '-', '_'], "").as_str() {
        "topleft" | "tl" | "nw" => Some((true, true)),
        "topright" | "tr" | "ne" => Some((true, false)),
        "bottomleft" | "bl" | "sw" => Some((false, true)),
        "bottomright" | "br" | "se" => Some((false, false)),
        _ => None,
    }
}

impl fmt::Display for Logo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, side) =
            (if self.is_at_top { "top" } else { "bottom" }, if self.is_at_left { "left" } else { "right" });
        write!(f, "{},{row}-{side}", self.file)
    }
}

fn ends_in(name: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| name.trim().to_ascii_lowercase().ends_with(ending))
}

/// Otherwise it is the name of an installed family.
pub(crate) fn is_font_file(text: &str) -> bool {
    text.contains(['/', '\\']) || ends_in(text, &FONT_ENDINGS)
}

pub(super) fn font_in_folder(text: &str, folder: &Path) -> String {
    if is_font_file(text) { value::path_in(text, folder) } else { text.to_owned() }
}
