//! The choice of a voice.

use std::fmt;
use std::path::Path;

use crate::error::invalid;
use crate::{Result, value};

/// Only these two programs are ever run, so a lesson file cannot name another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Voice {
    /// One of espeak-ng's voices, or its default.
    Espeak(Option<String>),
    /// The path of a model.
    Piper(String),
}

impl Voice {
    /// `espeak`, `espeak:VOICE`, `piper:MODEL` or `none`.
    pub(crate) fn read(text: &str) -> Result<Option<Self>> {
        let (program, name) = split(text);
        let is_name = name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_+/".contains(c));
        match (program.as_str(), name) {
            ("none" | "off", "") => Ok(None),
            ("espeak" | "espeak-ng", "") => Ok(Some(Self::Espeak(None))),
            ("espeak" | "espeak-ng", _) if is_name => Ok(Some(Self::Espeak(Some(name.to_owned())))),
            ("piper", model) if !model.is_empty() => Ok(Some(Self::Piper(model.to_owned()))),
            _ => Err(invalid!(
                "a voice is espeak, espeak:VOICE as in espeak:en-us, piper:MODEL.onnx or none, not {text:?}"
            )),
        }
    }

    /// As far as its name tells. Piper's models are named after their language.
    pub(crate) fn is_english(&self) -> bool {
        match self {
            Self::Espeak(name) => name.as_ref().is_none_or(|name| name == "en" || name.starts_with("en-")),
            Self::Piper(model) => model.rsplit(['/', '\\']).next().is_some_and(|file| file.starts_with("en_")),
        }
    }

    /// The same text, where a model's path starts from `folder`.
    pub(crate) fn in_folder(text: &str, folder: &Path) -> String {
        match split(text) {
            (program, model) if program == "piper" && !model.is_empty() => {
                format!("piper:{}", value::path_in(model, folder))
            }
            _ => text.to_owned(),
        }
    }
}

fn split(text: &str) -> (String, &str) {
    let (program, name) = text.split_once(':').unwrap_or((text, ""));
    (program.trim().to_ascii_lowercase(), name.trim())
}

impl fmt::Display for Voice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Espeak(None) => f.write_str("espeak"),
            Self::Espeak(Some(name)) => write!(f, "espeak:{name}"),
            Self::Piper(model) => write!(f, "piper:{model}"),
        }
    }
}
