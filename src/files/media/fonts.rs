//! The fonts that are installed.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use fontdb::{Database, FaceInfo, ID, Stretch, Style};
use unicode_script::{Script, UnicodeScript};

use crate::error::invalid;
use crate::files::input;
use crate::typeset::{Font, FontBytes, Weight, can_draw};
use crate::{Result, limits};

/// Families that suit video, by their beginnings: Noto, then those of macOS and of Windows.
const CHINESE: [&str; 6] =
    ["Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei"];
const JAPANESE: [&str; 5] = ["Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic", "Meiryo"];
const KOREAN: [&str; 4] = ["Noto Sans CJK KR", "Noto Sans KR", "Apple SD Gothic Neo", "Malgun Gothic"];
const OTHERS: [&str; 5] = ["Noto Sans", "Segoe UI", "Nirmala UI", "Geeza Pro", "Kohinoor"];

pub(super) struct InstalledFonts {
    database: Database,
    /// The fonts of a collection share its bytes.
    files: HashMap<PathBuf, FontBytes>,
    loaded: HashMap<(ID, Weight), Font>,
    /// What was found for each cluster that was asked for.
    found: HashMap<(String, Weight), Option<Font>>,
}

impl InstalledFonts {
    pub(super) fn find() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        Self { database, files: HashMap::new(), loaded: HashMap::new(), found: HashMap::new() }
    }

    /// A family, or one font of it such as `Lato Black`.
    pub(super) fn named(&mut self, name: &str, weight: Weight) -> Result<Font> {
        let plain = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        let is_of_family = |face: &&FaceInfo| face.families.iter().any(|(family, _)| plain(family) == plain(name));
        let best = self.database.faces().filter(is_of_family).min_by_key(|face| fitness(face, weight));
        let exact = || self.database.faces().find(|face| plain(&face.post_script_name) == plain(name));
        let Some(face) = best.or_else(exact) else {
            let start: String = plain(name).chars().take(4).collect();
            let alike = self.database.faces().map(family).filter(|family| plain(family).starts_with(&start));
            let hint = alike.min_by_key(|family| (family.len().abs_diff(name.len()), *family));
            let hint = hint.map(|family| format!(" (there is {family:?})")).unwrap_or_default();
            return Err(invalid!(
                "no font called {name:?} is installed{hint}; install it, or name its .ttf or .otf file"
            ));
        };
        self.load(face.id, weight).map_err(|cause| cause.within(name))
    }

    pub(super) fn with(&mut self, cluster: &str, weight: Weight) -> Option<Font> {
        let key = (cluster.to_owned(), weight);
        if let Some(found) = self.found.get(&key) {
            return found.clone();
        }
        let script = cluster.chars().next().map_or(Script::Common, |c| c.script());
        let mut faces: Vec<&FaceInfo> = self.database.faces().collect();
        faces.sort_by_cached_key(|&face| (rank(family(face), script), family(face), fitness(face, weight)));
        let has_it =
            |id: &ID| self.database.with_face_data(*id, |file, index| can_draw(file, index, cluster)) == Some(true);
        let best = faces.into_iter().map(|face| face.id).find(has_it);
        let font = best.and_then(|id| self.load(id, weight).ok());
        self.found.insert(key, font.clone());
        font
    }

    fn load(&mut self, id: ID, weight: Weight) -> Result<Font> {
        if let Some(font) = self.loaded.get(&(id, weight)) {
            return Ok(font.clone());
        }
        let Some((fontdb::Source::File(path), index)) = self.database.face_source(id) else {
            return Err(invalid!("this font has no file"));
        };
        if !self.files.contains_key(&path) {
            let bytes = input::read_bytes(&path, limits::FONT_BYTES)?;
            self.files.insert(path.clone(), Arc::new(bytes));
        }
        let font = Font::new(self.files[&path].clone(), index, weight)?;
        self.loaded.insert((id, weight), font.clone());
        Ok(font)
    }
}

fn family(face: &FaceInfo) -> &str {
    face.families.first().map_or("", |(family, _)| family)
}

/// How well a family suits a script; the least is best.
fn rank(family: &str, script: Script) -> usize {
    let own = format!("Noto Sans {}", script.full_name().replace('_', " "));
    let favourites: &[&str] = match script {
        Script::Han | Script::Bopomofo => &CHINESE,
        Script::Hiragana | Script::Katakana => &JAPANESE,
        Script::Hangul => &KOREAN,
        _ => &[&own],
    };
    let known = favourites.iter().chain(&OTHERS).position(|start| family.starts_with(start));
    known.unwrap_or(if family.contains("Sans") { 100 } else { 101 })
}

/// How well one of a family suits a weight; the least is best. Names settle ties, so that machines agree.
fn fitness(face: &FaceInfo, weight: Weight) -> (bool, bool, u16, String) {
    // Of two that are as near, the heavier sets titles better apart.
    let distance = face.weight.0.abs_diff(weight.number() + 1);
    (face.style != Style::Normal, face.stretch != Stretch::Normal, distance, face.post_script_name.clone())
}
