//! The web player of an algorithm page. The command does not hold it, since building it takes other tools.

use std::path::{Path, PathBuf};

use crate::error::invalid;
use crate::files::{Ledger, output};
use crate::{Error, Result};

const SCRIPT: &str = "cube-reel.js";
/// Where its files stand beside the page.
const FOLDER: &str = "cube-reel";
/// Where `scripts/web build` leaves them in a checkout.
const BUILT: &str = "web/dist/site/cube-reel";

pub(super) enum PlayerSource {
    /// Its files are copied from here.
    Folder(PathBuf),
    /// That of its script, which somebody serves.
    Address(String),
    /// The page shows only its pictures until the files are put beside it.
    Missing,
}

impl PlayerSource {
    pub(super) fn find(given: Option<&str>) -> Result<Self> {
        let Some(given) = given else { return Ok(built_nearby().map_or(Self::Missing, Self::Folder)) };
        if given.starts_with("https://") || given.starts_with("http://") {
            let script = if given.contains(".js") { "" } else { SCRIPT };
            let slash = if script.is_empty() || given.ends_with('/') { "" } else { "/" };
            return Ok(Self::Address(format!("{given}{slash}{script}")));
        }
        let path = Path::new(given);
        let folder = if path.is_file() { path.parent().unwrap_or(path) } else { path };
        let places = [Path::new(".").join(folder), folder.join(FOLDER), folder.join(BUILT)];
        match places.into_iter().find(|place| place.join(SCRIPT).is_file()) {
            Some(place) => Ok(Self::Folder(place)),
            None => Err(invalid!("--player-from: {given} has no {SCRIPT}; `scripts/web build` makes {BUILT}")),
        }
    }

    /// As the page names it.
    pub(super) fn script(&self) -> String {
        match self {
            Self::Address(address) => address.clone(),
            Self::Folder(_) | Self::Missing => format!("{FOLDER}/{SCRIPT}"),
        }
    }

    /// Puts its files beside the page in `out`, and returns the warnings.
    pub(super) fn copy_to(&self, out: &Path, ledger: &mut Ledger) -> Result<Vec<String>> {
        let folder = match self {
            Self::Folder(folder) => folder,
            Self::Missing if !out.join(FOLDER).join(SCRIPT).is_file() => {
                return Ok(vec![format!(
                    "the player's files were not found, so the page shows only its pictures; make them with \
                     `scripts/web build`, then copy {BUILT} into {} or name it with --player-from",
                    out.display()
                )]);
            }
            Self::Missing | Self::Address(_) => return Ok(Vec::new()),
        };
        let mut warnings = Vec::new();
        for (file, bytes) in files_in(folder)? {
            let name = format!("{FOLDER}/{file}");
            let kept = ledger.write(&name, |path| output::write(path, &bytes))?;
            warnings.extend(
                kept.map(|kept| format!("{name} is not as a batch left it, so it is kept as {}", kept.display())),
            );
        }
        Ok(warnings)
    }
}

/// In the checkout that this program was built in, or that it is run in.
fn built_nearby() -> Option<PathBuf> {
    let starts = [std::env::current_exe(), std::env::current_dir()].into_iter().flatten();
    let mut places = starts.flat_map(|start| start.ancestors().map(|above| above.join(BUILT)).collect::<Vec<_>>());
    places.find(|place| place.join(SCRIPT).is_file())
}

/// The player's own, and none of what else a folder may hold.
fn files_in(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in folder.read_dir().map_err(Error::io("read", folder))? {
        let path = entry.map_err(Error::io("read", folder))?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if path.is_file() && (name.starts_with("cube-reel") || name.starts_with("Inter-")) {
            files.push((name, std::fs::read(&path).map_err(Error::io("read", &path))?));
        }
    }
    Ok(files)
}
