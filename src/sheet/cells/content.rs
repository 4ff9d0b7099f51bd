//! What a cell holds, as far as the cell alone shows.

use super::census::Census;
use super::labels::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    /// Surely moves, though perhaps mistyped, and perhaps after a label.
    Moves,
    /// Such as `F`, `Rb` or `UBL`: moves or a label, by what stands around it.
    Short,
    /// What a formula leaves when it fails, such as `#N/A`.
    Error,
    Number,
    Text,
}

impl Content {
    pub(crate) fn of(text: &str) -> Self {
        if is_error(text) {
            return Self::Error;
        }
        if text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
            return Self::Number;
        }
        let lines = text.lines().map(trimmed).filter(|line| !line.is_empty() && !is_comment(line));
        let mut content = Self::Text;
        for line in lines {
            let census = Census::of(line);
            if census.is_moves() || (!census.is_clean() && Census::of(&Line::read(line).moves).is_moves()) {
                return Self::Moves;
            }
            if census.is_short() {
                content = Self::Short;
            }
        }
        content
    }
}

/// In any language of a spreadsheet program: `#REF!`, `#NAME?`, `#NV`, `#¡VALOR!`.
fn is_error(text: &str) -> bool {
    let Some(name) = text.strip_prefix('#') else { return text.starts_with("Err:") && text.len() == 7 };
    let is_word = name.len() <= 24 && name.contains(char::is_uppercase) && !name.contains([' ', '\n']);
    is_word && !name.contains(char::is_lowercase) && (name.ends_with(['!', '?']) || name.contains('/') || name == "NV")
}

/// Without the white space, visible or not, that typing and pasting leave around a cell.
pub(crate) fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'))
}

/// Also the fences and rules of a sheet that was copied as Markdown. `#27` is a name.
pub(crate) fn is_comment(text: &str) -> bool {
    let is_numbered = text.strip_prefix('#').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    ["#", "//", "```", "---", ":--"].iter().any(|mark| text.starts_with(mark)) && !is_numbered && !is_error(text)
}

/// Where a sheet had a picture or a video.
pub(crate) fn is_link(text: &str) -> bool {
    let is_address = ["http://", "https://"].iter().any(|start| text.starts_with(start)) && !text.contains([' ', '\t']);
    let is_tag = text.starts_with("<img src=") && text.find('>') == Some(text.len() - 1) && !text.contains(" on");
    is_address || is_tag || text.starts_with("=IMAGE(")
}
