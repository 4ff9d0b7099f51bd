//! The address of a picture by VisualCube, which many hosts serve.

use std::collections::HashMap;

use super::{Link, quoted};

/// In the order U, R, F, D, L, B.
const USUAL_SCHEME: &str = "yrbwog";
#[rustfmt::skip]
const COLOURS: [(char, &str); 12] = [
    ('w', "white"), ('y', "yellow"), ('r', "red"), ('o', "orange"), ('b', "blue"), ('g', "green"),
    ('m', "purple"), ('p', "pink"), ('n', "black"), ('d', "dimgrey"), ('l', "grey"), ('s', "silver"),
];
/// The stages that have other names here, or are made of pieces.
#[rustfmt::skip]
const STAGES: [(&str, &str); 6] = [
    ("fl", "firstlayer"), ("oell", "eoll"), ("vh", "zbls"), ("f2b", "firstblock+secondblock"),
    ("line", "DF+DB+centers"), ("f2l_1", "cross+centers+FR+DFR"),
];

impl Link {
    /// `case` is moves that lead from the picture to a solved cube.
    pub(super) fn read_visualcube(&mut self, fields: &HashMap<&str, String>, case: String) {
        let field = |name: &str| fields.get(name).map(String::as_str);
        self.puzzle = field("pzl").map(str::to_owned);
        self.is_top_view = field("view") == Some("plan");
        if self.alg.is_empty() {
            (self.ends_at_setup, self.alg) = (!case.is_empty(), case);
        }
        if let Some(stage) = field("stage") {
            self.set_stage(stage);
        }
        self.scheme = scheme(field("sch").unwrap_or(USUAL_SCHEME));
        if self.scheme.is_none() {
            self.warnings.push(format!("the link's colour scheme, {}, is not used", quoted(&fields["sch"])));
            self.scheme = scheme(USUAL_SCHEME);
        }
        for (name, what) in [("fd", "stickers"), ("fc", "stickers' colours"), ("arw", "arrows")] {
            if fields.contains_key(name) {
                self.warnings.push(format!("the link's {what}, {name}, are not used"));
            }
        }
    }

    /// In `cross-x2`, the rotation moves the mask.
    fn set_stage(&mut self, stage: &str) {
        let (name, rotation) = stage.split_once('-').unwrap_or((stage, ""));
        match STAGES.into_iter().find(|(theirs, _)| theirs.eq_ignore_ascii_case(name)) {
            Some((_, ours)) => self.mask = Some(ours.to_owned()),
            None => self.set_mask(Some(name.to_owned())),
        }
        if !rotation.is_empty() {
            self.mask_rotation = format!("({rotation})'");
        }
    }
}

/// Six initials, or six names or hexadecimal colours between commas.
fn scheme(text: &str) -> Option<String> {
    let of_initial = |initial: char| COLOURS.into_iter().find(|&(known, _)| known == initial).map(|it| it.1.to_owned());
    let of_word = |word: &str| match word.trim() {
        word if word.len() == 1 => of_initial(word.chars().next()?),
        word if word.bytes().all(|byte| byte.is_ascii_hexdigit()) => Some(format!("#{word}")),
        word => Some(word.to_owned()),
    };
    let colours: Option<Vec<String>> = if text.contains(',') {
        text.split(',').map(of_word).collect()
    } else {
        text.chars().map(of_initial).collect()
    };
    colours.filter(|colours| colours.len() == 6).map(|colours| colours.join(","))
}
