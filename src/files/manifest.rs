//! `manifest.json`: names the job that a folder of frames holds.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::export::Recording;
use crate::film::Segment;
use crate::notation::Notation;
use crate::puzzle::spell;
use crate::setting::Settings;
use crate::timeline::Fps;
use crate::typeset::Font;

const FORMAT: u32 = 1;
const FEWEST_DIGITS: usize = 5;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Manifest {
    format: u32,
    puzzle: String,
    seed: Option<u64>,
    start: String,
    moves: String,
    solution: String,
    fps: serde_json::Number,
    width: u32,
    height: u32,
    pub frames: u64,
    /// Whatever else decides the pixels.
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl Manifest {
    pub(super) fn of(recording: Recording<'_>) -> Self {
        let (film, options) = (recording.film, recording.film.script().options());
        let [moves, solution] = film.script().turns().map(|turns| spell(&turns));
        let by_name = |settings: Vec<(&str, String)>| Value::from_iter(settings);
        let mut source = json!({
            "setup": options.setup.source(),
            "moves": options.source(),
            "case": options.case,
            "solve": options.ending.to_string(),
            "stage": options.stage,
            "lowercase": options.lowercase.to_string(),
        });
        let notation = options.moves.dialect().notation();
        if notation != Notation::Sign {
            source["notation"] = notation.to_string().into();
        }
        if let Some(method) = options.analysis {
            source["analyze"] = method.to_string().into();
        }
        let settings = |segment: &Segment| by_name([segment.look.settings(), segment.timing().settings()].concat());
        if !film.neighbours().is_empty() {
            let describe = |segment: &Segment| {
                let (start, options) = (segment.script().start().to_string(), segment.script().options());
                let analyze = options.analysis.map(|method| method.to_string());
                json!({ "start": start, "moves": options.moves.source(), "analyze": analyze, "settings": settings(segment) })
            };
            source["beside"] = film.neighbours().iter().flat_map(|it| it.segments()).map(describe).collect();
        }
        if film.segments().len() > 1 {
            source["scenes"] = film.segments()[1..].iter().map(settings).collect();
        }
        let timing = [vec![("fps", recording.fps.to_string())], film.timing().settings()].concat();
        let rest = [
            ("cubereel", env!("CARGO_PKG_VERSION").into()),
            ("source", source),
            ("timing", by_name(timing)),
            ("look", by_name(film.look().settings())),
            ("fonts", film.fonts().into_iter().map(describe_font).collect()),
            ("pictures", film.picture_checksums().into_iter().map(|checksum| format!("{checksum:08x}")).collect()),
            ("compression", recording.compression.to_string().into()),
        ];
        Self {
            format: FORMAT,
            puzzle: film.script().puzzle().to_string(),
            seed: options.seed,
            start: film.script().start().to_string(),
            moves,
            solution,
            fps: fps_as_number(recording.fps),
            width: film.look().size.width,
            height: film.look().size.height,
            frames: recording.frames,
            rest: rest.into_iter().map(|(name, value)| (name.to_owned(), value)).collect(),
        }
    }

    /// Nothing, unless these are the bytes of a manifest that cubereel wrote.
    pub(super) fn read(bytes: &[u8]) -> Option<Self> {
        let text = super::input::decode(bytes).ok()?;
        serde_json::from_str(&text).ok().filter(|manifest: &Self| manifest.format == FORMAT)
    }

    /// The fonts of both, in words, if those are all that they differ in.
    pub(super) fn other_fonts(&self, other: &Self) -> Option<[String; 2]> {
        let mut manifests = [self, other].map(|manifest| json!(manifest));
        let fonts = manifests.each_mut().map(|manifest| manifest["fonts"].take());
        let in_words = |fonts: Value| {
            let named = |font: &Value| {
                format!("{} ({})", font["name"].as_str().unwrap_or("?"), font["crc32"].as_str().unwrap_or("?"))
            };
            fonts.as_array().into_iter().flatten().map(named).collect::<Vec<_>>().join(", ")
        };
        (manifests[0] == manifests[1]).then(|| fonts.map(in_words))
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        format!("{:#}\n", json!(self)).into_bytes()
    }

    pub(super) fn frame_name(&self, index: u64) -> String {
        let digits = self.frames.saturating_sub(1).to_string().len().max(FEWEST_DIGITS);
        format!("frame_{index:0digits$}.png")
    }

    /// Whether `name` is one of this recording's frames.
    pub(super) fn has_frame(&self, name: &str) -> bool {
        let index = name.strip_prefix("frame_").and_then(|rest| rest.strip_suffix(".png")?.parse().ok());
        index.is_some_and(|index| index < self.frames && self.frame_name(index) == name)
    }
}

/// The checksum of its file tells versions of one font apart.
fn describe_font(font: &Font) -> Value {
    let file: &[u8] = (**font.file().0).as_ref();
    json!({ "name": font.name(), "crc32": format!("{:08x}", crc32fast::hash(file)) })
}

/// A whole rate is written without a decimal point.
fn fps_as_number(fps: Fps) -> serde_json::Number {
    match fps.ratio() {
        (whole, 1) => whole.into(),
        _ => serde_json::Number::from_f64(fps.per_second()).unwrap_or(0.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_1_still_opens() {
        let manifest = Manifest::read(include_bytes!("../../tests/fixtures/manifest-1.json")).unwrap();
        assert_eq!((manifest.frames, manifest.seed, manifest.puzzle.as_str()), (151, Some(7), "3x3"));
        assert!(manifest.has_frame("frame_00150.png"));
        assert!(
            !["frame_00151.png", "frame_150.png", "frame_+0150.png", "frame_000150.png"]
                .iter()
                .any(|name| manifest.has_frame(name))
        );
        let named = |frames| Manifest { frames, ..Manifest::read(&manifest.to_bytes()).unwrap() }.frame_name(7);
        assert_eq!([100_000, 100_001].map(named), ["frame_00007.png", "frame_000007.png"]);
    }
}
