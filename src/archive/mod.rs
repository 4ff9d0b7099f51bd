//! Draws scrambles from a file: the WCA's results export, zipped or not, or any list of them.

mod sample;
mod scan;
mod table;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use zip::ZipArchive;

pub(crate) use self::sample::{Archived, Draw, Request};
use self::scan::Scan;
pub(crate) use self::table::Origin;
use crate::error::invalid;
use crate::files::input::{self, Lines};
use crate::sheet::ListSource;
use crate::{Cancel, Error, Result};

const LONGEST_LINE: usize = 1 << 18;
const BYTES_BETWEEN_REPORTS: u64 = 1 << 20;

/// Bytes of text that have been read, and how many there are, unless they come down a pipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BytesRead {
    pub done: u64,
    pub total: Option<u64>,
}

/// Draws uniformly among the event's scrambles, in one pass that keeps only those drawn. Each cube
/// of a multi-blind row is a scramble of its own. The same rows and seed give the same draw.
pub(crate) fn draw(
    path: &Path,
    request: Request,
    cancel: &Cancel,
    progress: &mut dyn FnMut(BytesRead),
) -> Result<Draw> {
    let mut source = match ListSource::open(path)? {
        ListSource::Text(source) => source,
        ListSource::Whole(all) => {
            let mut scan = Scan::new(request);
            all.into_iter().for_each(|listed| scan.take(listed));
            return scan.finish().map_err(input::in_file(path));
        }
    };
    let mut magic = Vec::new();
    source.by_ref().take(4).read_to_end(&mut magic).map_err(input::unreadable(path))?;
    let mut source = magic.chain(source);
    let length = path.metadata().ok().filter(|file| file.is_file() && !input::is_stdin(path)).map(|file| file.len());
    let mut scan = |text: &mut dyn Read, total| scan(text, request, cancel, |done| progress(BytesRead { done, total }));
    let drawn = if magic == b"PK\x03\x04" {
        let file = if length.is_some() { File::open(path).map_err(input::unreadable(path))? } else { spool(source)? };
        with_scramble_table(file, scan)
    } else {
        scan(&mut source, length)
    };
    drawn.map_err(input::in_file(path))
}

/// A zip's index is at its end, so one that comes down a pipe is first put on disk.
fn spool(mut source: impl Read) -> Result<File> {
    let copy = tempfile::tempfile().and_then(|mut file| io::copy(&mut source, &mut file).map(|_| file));
    copy.map_err(Error::io("keep the zip in", &std::env::temp_dir()))
}

fn with_scramble_table(file: File, scan: impl FnOnce(&mut dyn Read, Option<u64>) -> Result<Draw>) -> Result<Draw> {
    let damaged = |cause| invalid!("this zip is damaged or cut short: {cause}");
    let mut zip = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
    let is_table = |name: &str| {
        let name = name.rsplit('/').next().unwrap_or(name).to_ascii_lowercase();
        // macOS adds a hidden twin of each file.
        name.ends_with("scrambles.tsv") && !name.starts_with('.')
    };
    let index = zip.file_names().position(|name| name.is_ok_and(|name| is_table(&name)));
    let index = index
        .ok_or_else(|| invalid!("this zip has no WCA_export_scrambles.tsv; take the TSV export, not the SQL one"))?;
    let mut table = zip.by_index(index).map_err(damaged)?;
    let total = table.size();
    scan(&mut table, Some(total))
}

fn scan(text: impl Read, request: Request, cancel: &Cancel, mut progress: impl FnMut(u64)) -> Result<Draw> {
    let mut lines = Lines::new(text, LONGEST_LINE)?;
    let mut scan = Scan::new(request);
    let mut reported = 0;
    while let Some(line) = lines.next_line()? {
        cancel.check()?;
        scan.read(&line)?;
        if lines.bytes_read() >= reported + BYTES_BETWEEN_REPORTS {
            reported = lines.bytes_read();
            progress(reported);
        }
    }
    progress(lines.bytes_read());
    scan.finish()
}
