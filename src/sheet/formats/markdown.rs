//! Markdown's marks, which are no part of a name or of moves.
//!
//! A Markdown library would take the `*` and the brackets of moves for its own, so only what
//! surely is a mark goes.

const TAGS: &str = "a b br code details div em h1 h2 h3 h4 i img kbd li p pre small span strong sub summary sup u ul";

pub(super) fn is_markdown(text: &str, is_table: bool) -> bool {
    let has_marks = |line: &str| line.matches("**").count() >= 2 || line.contains(" `") || line.starts_with('`');
    text.lines().any(|line| is_rule(line) && line.contains('|') || (!is_table && has_marks(line)))
}

/// The line under a table's headings.
pub(super) fn is_rule(line: &str) -> bool {
    line.contains('-') && line.chars().all(|c| "|-: \t\r".contains(c))
}

/// The cells of a line of a table. They count from 1, which sets them apart from the text around them.
pub(super) fn cells(line: &str) -> Vec<String> {
    let line = line.replace("\\|", "\0");
    let cells = line.trim().strip_prefix('|').unwrap_or(&line).split('|');
    std::iter::once(String::new()).chain(cells.map(|cell| plain_text(&cell.replace('\0', "|")))).collect()
}

pub(super) fn plain_text(text: &str) -> String {
    if text.trim_start().starts_with("```") {
        return String::new();
    }
    let text = text.replace("**", "").replace("__", "").replace("&nbsp;", " ").replace("\\'", "'");
    let (mut plain, mut rest) = (String::new(), text.trim());
    while let Some(first) = rest.chars().next() {
        let begins_word = !plain.ends_with(|c: char| c.is_alphanumeric() || c == '\'');
        let (kept, after) = match first {
            '!' => link(&rest[1..]).map(|(_, after)| ("", after)),
            '[' => link(rest),
            '<' => tag(rest),
            // After a move it is a prime.
            '`' if begins_word => rest[1..].split_once('`'),
            _ => None,
        }
        .unwrap_or(rest.split_at(first.len_utf8()));
        plain += kept;
        rest = after;
    }
    let is_stressed = |mark: &char| plain.len() > 2 && plain.starts_with(*mark) && plain.ends_with(*mark);
    if ['*', '_'].iter().any(is_stressed) { plain[1..plain.len() - 1].to_owned() } else { plain }
}

/// A mark is looked for only this far, which keeps the work linear.
fn near(text: &str) -> &str {
    &text[..text.floor_char_boundary(600)]
}

/// The words of a link, and what follows it. `[U](R U)` is moves.
fn link(text: &str) -> Option<(&str, &str)> {
    if let Some(inside) = text.strip_prefix("[[") {
        let end = near(inside).find("]]").filter(|&end| !inside[..end].contains([',', '[', ']']))?;
        return Some((inside[..end].rsplit('|').next()?, &inside[end + 2..]));
    }
    let close = near(text.strip_prefix('[')?).find(']')? + 1;
    let target = text[close + 1..].strip_prefix('(')?;
    let end = near(target).find(')')?;
    target[..end].contains(['/', '.', '#']).then(|| (&text[1..close], &target[end + 1..]))
}

fn tag(text: &str) -> Option<(&str, &str)> {
    let end = near(text).find('>')?;
    let name = text[1..end].trim_start_matches('/').split([' ', '/']).next()?.to_ascii_lowercase();
    TAGS.split(' ').any(|known| known == name).then(|| (if name == "br" { "\n" } else { "" }, &text[end + 1..]))
}
