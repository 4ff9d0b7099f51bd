//! With Debian's Noto fonts, which `scripts/test` installs.

use std::collections::BTreeSet;

use proptest::prelude::*;
use skrifa::{FontRef, MetadataProvider};

use super::*;
use crate::files::disk_media;
use crate::platform::Platform;
use crate::testing::seeded;

fn cover(text: &str) -> Coverage {
    let media = disk_media();
    Coverage::new([text].into_iter(), Weight::Regular, None, |cluster| media.font_with(cluster, Weight::Regular))
}

fn rows(text: &str, ems: f32) -> Vec<std::sync::Arc<Row>> {
    let coverage = cover(text);
    assert_eq!(coverage.lacking, [""; 0], "install fonts-noto-core and fonts-noto-cjk");
    Paragraph::new(text, &coverage.typeface).rows(ems)
}

/// What the font's own table of characters gives, which is all that text without shaping would use.
fn unshaped(font: &Font, c: char) -> u32 {
    let (file, index) = font.file();
    FontRef::from_index((**file).as_ref(), index).unwrap().charmap().map(c).unwrap().to_u32()
}

fn left_of(row: &Row, part: &str) -> f32 {
    let at = row.text.find(part).unwrap();
    row.glyphs.iter().find(|glyph| glyph.bytes.contains(&at)).unwrap().place.x
}

#[test]
fn arabic_joins_and_runs_from_the_right_around_moves_that_do_not() {
    let row = &rows("R U′ ملعب سهل", 99.0)[0];
    assert!(row.is_right_to_left);
    let from_the_left = ["س", "ب", "م", "R", "U", "′"].map(|part| left_of(row, part));
    assert!(from_the_left.is_sorted(), "{from_the_left:?}");
    let within_word = row.glyphs.iter().find(|glyph| row.text[glyph.bytes.clone()] == *"ع").unwrap();
    assert_ne!(within_word.id, unshaped(&within_word.font, 'ع'));
}

#[test]
fn a_hindi_vowel_goes_before_its_consonant_and_consonants_fuse() {
    let syllable = &rows("कि", 99.0)[0];
    assert_eq!(syllable.glyphs[1].id, unshaped(&syllable.glyphs[1].font, 'क'));
    assert_eq!(rows("क्ष", 99.0)[0].glyphs.len(), 1);
}

#[test]
fn decomposed_accents_and_syllables_look_as_composed_ones_do() {
    for (composed, decomposed) in [("Việt café", "Vie\u{323}\u{302}t cafe\u{301}"), ("한", "\u{1112}\u{1161}\u{11ab}")]
    {
        assert_eq!(rows(composed, 99.0), rows(decomposed, 99.0));
    }
    // This one has no composed form, so its mark must take no room.
    assert_eq!(rows("q\u{301}", 99.0)[0].width, rows("q", 99.0)[0].width);
}

#[test]
fn chinese_characters_take_the_forms_of_the_language_around_them() {
    for (text, family) in [("角块", "Noto Sans CJK SC"), ("角の", "Noto Sans CJK JP"), ("角은", "Noto Sans CJK KR")]
    {
        assert_eq!(cover(text).used.iter().map(Font::family).collect::<Vec<_>>(), [family]);
    }
}

#[test]
fn rows_break_where_the_script_allows() {
    let texts = |text, ems| rows(text, ems).iter().map(|row| row.text.clone()).collect::<Vec<_>>();
    assert_eq!(texts("把角块放好，再做「小鱼」。", 5.0), ["把角块放", "好，再做", "「小鱼」。"]);
    assert_eq!(texts("흰색 코너를 놓으세요", 4.5), ["흰색", "코너를", "놓으세요"]);
    assert_eq!(texts("Insert the  pair, white-green", 5.0), ["Insert the", "pair,", "white-", "green"]);
}

#[test]
fn the_warning_says_what_to_install() {
    let coverage = Coverage::new(["Würfel Кубик 魔 ก\u{200d}"].into_iter(), Weight::Bold, None, |_| None);
    assert!(coverage.typeface.row("魔").has_gaps && !coverage.typeface.row("Кубик").has_gaps);
    let lacking = coverage.lacking.iter().map(String::as_str).collect();
    let warning = lack_warning(&lacking, Platform::Linux).unwrap();
    for part in ["魔 (U+9B54)", "Noto Sans CJK and Noto Sans Thai", "apt install fonts-noto-cjk fonts-noto-core"] {
        assert!(warning.contains(part), "{warning}");
    }
    assert!(!lack_warning(&lacking, Platform::Windows).unwrap().contains("apt"));
    assert_eq!(lack_warning(&BTreeSet::new(), Platform::Linux), None);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn wrapping_keeps_every_letter_within_the_width(text in "[a-z ,角。한ع -]{0,60}", ems in 3.0..20.0_f32) {
        let rows = rows(&text, ems);
        // Kerning and joining may differ a little between a row and its words.
        prop_assert!(rows.iter().all(|row| row.width <= ems + 0.5));
        prop_assert_eq!(rows.iter().map(|row| row.text.replace(' ', "")).collect::<String>(), text.replace(' ', ""));
    }
}
