//! Which files of a folder a batch wrote, so that the next one replaces those and no others.
//!
//! The list stands in the folder's page. Until that is written it grows in a journal, so that a
//! batch that is stopped still knows its own files.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use super::output;
use crate::{Error, Result};

const JOURNAL: &str = ".cubereel-batch";
/// Begins each line of the list, and holds its version. A checksum and a name follow.
const ENTRY: &str = "cubereel-1 ";
const SEAL: &str = "cubereel-page-1 ";

pub(crate) struct Ledger {
    folder: PathBuf,
    /// The checksum of each file as it was written.
    written: BTreeMap<String, u32>,
    /// Files that are ours by a page that has no list.
    shown: HashSet<String>,
}

impl Ledger {
    /// `page` is the folder's page, if cubereel wrote it.
    pub(crate) fn open(folder: &Path, page: Option<&Path>) -> Self {
        let mut ledger = Self { folder: folder.to_owned(), written: BTreeMap::new(), shown: HashSet::new() };
        if let Some(page) = page {
            ledger.read_list(page);
            if ledger.written.is_empty() {
                ledger.read_pictures(page);
            }
        }
        ledger.read_list(&folder.join(JOURNAL));
        ledger
    }

    fn read_list(&mut self, path: &Path) {
        let entry = |line: String| {
            let (checksum, name) = line.strip_prefix(ENTRY)?.split_once(' ')?;
            Some((name.to_owned(), u32::from_str_radix(checksum, 16).ok()?))
        };
        self.written.extend(lines_of(path).filter_map(entry));
    }

    /// A picture that is newer than its page has been put there since.
    fn read_pictures(&mut self, page: &Path) {
        let changed = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
        let source = |line: String| Some(line.split_once(" src=\"")?.1.split_once('"')?.0.to_owned());
        let names = lines_of(page).filter_map(source);
        self.shown = names.filter(|name| changed(&self.folder.join(name)) <= changed(page)).collect();
    }

    /// Has `write` make the file of this name. A file in its place that no batch wrote, or that has
    /// been changed since, first gets another name, which is returned.
    pub(crate) fn write(&mut self, name: &str, write: impl FnOnce(&Path) -> Result<()>) -> Result<Option<PathBuf>> {
        let path = self.folder.join(name);
        let mut kept = None;
        if output::check_replaceable(&path)?.is_some() && !self.owns(name) {
            let other = output::free_name(&path, "old");
            fs::rename(&path, &other).map_err(Error::io("rename", &path))?;
            kept = Some(other);
        }
        if let Err(error) = write(&path) {
            if let Some(other) = kept {
                fs::rename(&other, &path).map_err(Error::io("rename", &other))?;
            }
            return Err(error);
        }
        if let Some(other) = kept.take_if(|other| have_same_bytes(other, &path)) {
            let _ = fs::remove_file(other);
        }
        let checksum = checksum_of(&path).map_err(Error::io("read", &path))?;
        self.written.insert(name.to_owned(), checksum);
        // Without the journal, the worst is that a stopped batch's files are kept as the user's.
        let _ = self.add_to_journal(&entry(name, checksum));
        Ok(kept)
    }

    fn owns(&self, name: &str) -> bool {
        match self.written.get(name) {
            Some(&known) => checksum_of(&self.folder.join(name)).is_ok_and(|checksum| checksum == known),
            None => self.shown.contains(name),
        }
    }

    fn add_to_journal(&self, line: &str) -> Result<()> {
        let path = self.folder.join(JOURNAL);
        output::check_replaceable(&path)?;
        let mut journal = File::options().append(true).create(true).open(&path).map_err(Error::io("write", &path))?;
        journal.write_all(line.as_bytes()).map_err(Error::io("write", &path))
    }

    /// Writes the page, followed by the list as a comment. An earlier page that has been edited first
    /// gets another name, which is returned.
    pub(crate) fn close(mut self, path: &Path, mut page: String) -> Result<Option<PathBuf>> {
        let kept = is_edited(path).then(|| output::free_name(path, "old"));
        if let Some(other) = &kept {
            fs::rename(path, other).map_err(Error::io("rename", path))?;
        }
        for name in self.shown {
            if let Ok(checksum) = checksum_of(&self.folder.join(&name)) {
                self.written.entry(name).or_insert(checksum);
            }
        }
        page += "<!-- The files that the next batch may replace:\n";
        for (name, &checksum) in &self.written {
            // No name of ours has a `>`, which could end the comment.
            if self.folder.join(name).exists() && !name.contains('>') {
                page += &entry(name, checksum);
            }
        }
        page += &seal(&page);
        output::write(path, page.as_bytes())?;
        let _ = fs::remove_file(self.folder.join(JOURNAL));
        Ok(kept)
    }
}

/// Ends the list with the checksum of all before it.
fn seal(page: &str) -> String {
    format!("{SEAL}{:08x}\n-->\n", crc32fast::hash(page.as_bytes()))
}

/// A page without a seal cannot tell.
fn is_edited(page: &Path) -> bool {
    let text = String::from_utf8_lossy(&fs::read(page).unwrap_or_default()).into_owned();
    text.rfind(SEAL).is_some_and(|at| text[at..] != seal(&text[..at]))
}

fn have_same_bytes(first: &Path, second: &Path) -> bool {
    let length = |path: &Path| path.symlink_metadata().ok().map(|file| file.len());
    length(first) == length(second) && fs::read(first).is_ok_and(|bytes| fs::read(second).ok() == Some(bytes))
}

fn entry(name: &str, checksum: u32) -> String {
    format!("{ENTRY}{checksum:08x} {name}\n")
}

/// Nothing, for what is not a readable file.
fn lines_of(path: &Path) -> impl Iterator<Item = String> + use<> {
    let file = if path.is_file() { File::open(path).ok() } else { None };
    file.into_iter().flat_map(|file| BufReader::new(file).lines().map_while(io::Result::ok))
}

fn checksum_of(path: &Path) -> io::Result<u32> {
    if !path.is_file() {
        return Err(io::ErrorKind::NotFound.into());
    }
    let (mut file, mut checksum) = (BufReader::new(File::open(path)?), crc32fast::Hasher::new());
    loop {
        let bytes = file.fill_buf()?;
        let count = bytes.len();
        if count == 0 {
            return Ok(checksum.finalize());
        }
        checksum.update(bytes);
        file.consume(count);
    }
}
