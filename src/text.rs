//! Characters as people really type them.

/// A puzzle's name after "a" or "an", as it is spoken.
pub(crate) fn with_article(puzzle: impl ToString) -> String {
    let name = puzzle.to_string();
    let has_vowel = ["fto", "8", "11x", "18x"].iter().any(|start| name.starts_with(start));
    format!("{} {name}", if has_vowel { "an" } else { "a" })
}

pub(crate) fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The plain character that phones, word processors and PDFs replaced with `c`.
#[inline]
pub(crate) fn plain(c: char) -> char {
    if matches!(c, ' '..='~') && c != '`' { c } else { look_alike(c) }
}

fn look_alike(c: char) -> char {
    match c {
        _ if is_line_break(c) => '\n',
        '’' | '‘' | '‛' | '′' | '‵' | '´' | 'ʼ' | 'ʹ' | 'ʻ' | '`' | '｀' | 'ˊ' | 'ˈ' | 'ꞌ' => '\'',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '×' | '✕' | '∗' => '*',
        '、' => ',',
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '·' | '•' | '・' | '↑' | '↓' => ' ',
        // What cannot be seen: joiners, a soft hyphen, variation selectors and marks of byte order or direction.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}
