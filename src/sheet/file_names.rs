//! Names of rows to names of files that are safe and distinct on every system.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

const LONGEST_STEM: usize = 100;

/// Hands out file names, no two of which differ only in case.
#[derive(Default)]
pub(crate) struct FileNames {
    /// Each stem in use, and the last number that was put after it.
    taken: HashMap<String, usize>,
}

impl FileNames {
    /// A name without its extension: `OLL 21` gives `OLL-21`, and the next time `OLL-21-2`.
    pub(crate) fn stem(&mut self, name: &str) -> String {
        let plain = safe(name);
        let folded = |stem: &str| stem.to_uppercase().to_lowercase();
        let mut stem = plain.clone();
        while self.taken.contains_key(&folded(&stem)) {
            let number = self.taken.entry(folded(&plain)).or_insert(1);
            *number += 1;
            stem = format!("{plain}-{number}");
        }
        self.taken.insert(folded(&stem), 1);
        stem
    }
}

/// Letters and digits of any script, `_` and `+`, with a hyphen for whatever stood between them.
fn safe(name: &str) -> String {
    // macOS writes accents apart from their letters, and takes both spellings for one file.
    let name: String = name.chars().take(4 * LONGEST_STEM).nfc().collect();
    let words = name.split(|c: char| !(c.is_alphanumeric() || matches!(c, '_' | '+'))).filter(|word| !word.is_empty());
    let mut stem = words.collect::<Vec<_>>().join("-");
    stem.truncate(stem.floor_char_boundary(LONGEST_STEM));
    if stem.is_empty() {
        stem.push_str("case");
    } else if is_windows_device(&stem.to_ascii_uppercase()) {
        stem.push('_');
    }
    stem
}

fn is_windows_device(stem: &str) -> bool {
    let port = stem.strip_suffix(char::is_numeric);
    matches!(stem, "CON" | "PRN" | "AUX" | "NUL") || matches!(port, Some("COM" | "LPT"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_inside_the_folder_and_apart() {
        let mut names = FileNames::default();
        for (name, stem) in [
            ("OLL 21", "OLL-21"),
            ("oll/21", "oll-21-2"),
            ("OLL-21-2", "OLL-21-2-2"),
            ("OLL 21", "OLL-21-3"),
            ("../../etc/passwd", "etc-passwd"),
            ("C:\\Aa.exe", "C-Aa-exe"),
            ("-rf $(x)\n", "rf-x"),
            ("..", "case"),
            ("?", "case-2"),
            ("Sune\u{301}", "Suné"),
            ("Suné", "Suné-2"),
            ("nul", "nul_"),
            ("COM1", "COM1_"),
            ("小鱼 S+", "小鱼-S+"),
            (&"é".repeat(300), &"é".repeat(50)),
        ] {
            assert_eq!(names.stem(name), stem);
        }
    }
}
