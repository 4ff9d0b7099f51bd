//! Finding fonts for all the characters of a film, and saying what to install for the rest.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::font::is_invisible;
use super::{Font, Typeface, Weight};
use crate::platform::Platform;

/// A search that finds nothing opens every installed font, so only so many are made.
const MOST_MISSES: usize = 32;
/// Characters that a warning names.
const MOST_NAMED: usize = 8;

/// A typeface for some texts, and how it fares with them.
#[derive(Clone, Debug)]
pub(crate) struct Coverage {
    pub typeface: Typeface,
    /// The fonts that draw any of them.
    pub used: Vec<Font>,
    /// The letters, each with its marks, that no font has.
    pub lacking: Vec<String>,
}

impl Coverage {
    /// `own` comes before the bundled font. `find` is asked for a font with what both lack.
    pub(crate) fn new<'a>(
        texts: impl Iterator<Item = &'a str>,
        weight: Weight,
        own: Option<Font>,
        find: impl Fn(&str) -> Option<Font>,
    ) -> Self {
        let mut fonts: Vec<Font> = own.into_iter().chain([Font::bundled(weight)]).collect();
        let (mut used, mut lacking) = (Vec::new(), Vec::new());
        for cluster in clusters(texts) {
            let known = fonts.iter().find(|font| font.has(&cluster)).cloned();
            let Some(font) = known.or_else(|| if lacking.len() < MOST_MISSES { find(&cluster) } else { None }) else {
                lacking.push(cluster);
                continue;
            };
            for list in [&mut fonts, &mut used] {
                if !list.contains(&font) {
                    list.push(font.clone());
                }
            }
        }
        let typeface = if fonts.len() == 1 { Typeface::bundled(weight) } else { Typeface::of(fonts, weight) };
        Self { typeface, used, lacking }
    }
}

/// Each letter with its marks, once. Kana and Hangul come first, so that the font found for them
/// also gives Chinese characters their Japanese or Korean forms.
fn clusters<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<String> {
    let (mut has_ascii, mut others) = ([false; 128], BTreeSet::new());
    for text in texts {
        if text.is_ascii() {
            text.bytes().for_each(|byte| has_ascii[usize::from(byte)] = true);
            continue;
        }
        for cluster in text.nfc().collect::<String>().graphemes(true) {
            if !others.contains(cluster) {
                others.insert(cluster.to_owned());
            }
        }
    }
    others.extend((0..128).filter(|&byte| has_ascii[usize::from(byte)]).map(|byte: u8| char::from(byte).to_string()));
    let is_blank = |cluster: &String| cluster.chars().all(|c| c.is_whitespace() || is_invisible(c));
    let mut clusters: Vec<String> = others.into_iter().filter(|cluster| !is_blank(cluster)).collect();
    clusters.sort_by_key(|cluster| match script_of(cluster) {
        Script::Hiragana | Script::Katakana => 0,
        Script::Hangul => 1,
        // Signs follow the font of their script.
        Script::Common => 3,
        _ => 2,
    });
    clusters
}

fn script_of(cluster: &str) -> Script {
    cluster.chars().next().map_or(Script::Common, |c| c.script())
}

/// None where nothing is lacking.
pub(crate) fn lack_warning(lacking: &BTreeSet<&str>, platform: Platform) -> Option<String> {
    let name = |cluster: &&str| {
        let first = cluster.chars().next().unwrap_or_default();
        format!("{} (U+{:04X})", if first.is_control() { "a control character" } else { cluster }, first as u32)
    };
    let named: Vec<String> = lacking.iter().take(MOST_NAMED).map(name).collect();
    let more = if lacking.len() > MOST_NAMED { format!(" and {} more", lacking.len() - MOST_NAMED) } else { "".into() };
    let (families, packages): (BTreeSet<String>, BTreeSet<&str>) = lacking.iter().map(|it| font_with(it)).unzip();
    let mut advice = format!("install {}", Vec::from_iter(families).join(" and "));
    match platform {
        _ if cfg!(target_family = "wasm") => advice = advice.replacen("install", "add the font file of", 1),
        Platform::Linux => {
            advice += &format!(" (on Debian and Ubuntu, `apt install {}`)", Vec::from_iter(packages).join(" "));
        }
        Platform::MacOs | Platform::Windows => advice += " from fonts.google.com/noto",
    }
    (!named.is_empty()).then(|| format!("no font has {}{more}, so frames show a ? instead; {advice}", named.join(", ")))
}

/// A family that is likely to have it, and a Debian package that is.
fn font_with(cluster: &str) -> (String, &'static str) {
    let is_emoji = cluster.chars().any(|c| matches!(c, '\u{1f000}'..='\u{1faff}'));
    let is_wide_sign = cluster.chars().any(|c| matches!(c, '\u{3000}'..='\u{30ff}' | '\u{ff00}'..='\u{ffef}'));
    let is_cjk = matches!(script_of(cluster), Script::Han | Script::Hiragana | Script::Katakana | Script::Hangul);
    match script_of(cluster) {
        _ if is_emoji => ("emoji in one colour, such as Noto Emoji or Symbola".into(), "fonts-symbola"),
        _ if is_cjk || is_wide_sign => ("Noto Sans CJK".into(), "fonts-noto-cjk"),
        Script::Common | Script::Inherited | Script::Unknown => ("Noto Sans Symbols".into(), "fonts-noto-core"),
        Script::Latin | Script::Greek | Script::Cyrillic => ("Noto Sans".into(), "fonts-noto-core"),
        script => (format!("Noto Sans {}", script.full_name().replace('_', " ")), "fonts-noto-core"),
    }
}
