//! The times, in a file that is only ever appended to: one JSON object a line, each with its
//! format. A later line with the same id replaces an earlier one.

use std::collections::HashMap;
use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Serialize;

use crate::files::output;
use crate::practice::Attempt;
use crate::scramble::AnyEvent;
use crate::value::clock;
use crate::window::paths::check_plain;
use crate::window::stored;
use crate::{Error, Result};

const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Record<'a> {
    format: u32,
    #[serde(flatten)]
    attempt: &'a Attempt,
}

#[derive(Debug, Default)]
pub(crate) struct Times {
    path: Option<PathBuf>,
    attempts: Vec<Attempt>,
    index_of_id: HashMap<u64, usize>,
    /// The bytes of the whole lines that have been read.
    read: u64,
    /// Lines that were torn, or are of a later format. They stay in the file.
    pub unreadable: usize,
}

impl Times {
    /// Reads nothing yet.
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        Self { path: folder.map(|folder| folder.join("times.jsonl")), ..Self::default() }
    }

    /// Oldest first.
    pub(super) fn of_event(&self, event: AnyEvent) -> Vec<&Attempt> {
        let id = event.to_string();
        self.attempts.iter().filter(|attempt| attempt.event == id && !attempt.removed).collect()
    }

    /// An attempt that cannot be written is still kept for as long as the window is open.
    pub(super) fn append(&mut self, attempt: Attempt) -> Result<()> {
        let written = match &self.path {
            Some(path) => {
                check_plain(path).and_then(|()| append_line(path, &attempt).map_err(Error::io("add the time to", path)))
            }
            None => Err(Error::Environment("there is no home folder to keep times in".into())),
        };
        // Another window's attempts come first, as they do in the file.
        let read = self.catch_up();
        self.take(attempt);
        written.and(read)
    }

    /// Reads the lines that have been added since the last time.
    pub(super) fn catch_up(&mut self) -> Result<()> {
        let Some(path) = self.path.clone().filter(|path| path.exists()) else { return Ok(()) };
        check_plain(&path)?;
        self.read_on(&path).map_err(Error::io("read", &path))
    }

    fn read_on(&mut self, path: &Path) -> io::Result<()> {
        let mut file = BufReader::new(File::open(path)?);
        if file.get_ref().metadata()?.len() < self.read {
            *self = Self { path: self.path.take(), ..Self::default() };
        }
        file.seek(SeekFrom::Start(self.read))?;
        let mut line = Vec::new();
        while file.read_until(b'\n', &mut line)? > 0 {
            // An unfinished line may still be being written, so it is read again next time.
            let is_whole = line.ends_with(b"\n");
            self.read += if is_whole { line.len() as u64 } else { 0 };
            let text = String::from_utf8_lossy(&line);
            match stored::parse(text.trim_start_matches('\u{feff}'), "a time", FORMAT) {
                Ok(attempt) => self.take(attempt),
                Err(_) => self.unreadable += usize::from(is_whole && !text.trim().is_empty()),
            }
            if !is_whole {
                break;
            }
            line.clear();
        }
        Ok(())
    }

    fn take(&mut self, attempt: Attempt) {
        let index = *self.index_of_id.entry(attempt.id).or_insert(self.attempts.len());
        match self.attempts.get_mut(index) {
            Some(earlier) => *earlier = attempt,
            None => self.attempts.push(attempt),
        }
    }

    /// An event's attempts as csTimer exports them, with dates in `zone`.
    pub(super) fn csv(&self, event: AnyEvent, zone: &TimeZone) -> Result<Vec<u8>> {
        let mut csv = csv::WriterBuilder::new().delimiter(b';').from_writer(Vec::new());
        let rows = self.of_event(event).into_iter().zip(1u64..).map(|(attempt, number)| {
            let date = zone.to_datetime(Timestamp::from_second(attempt.date).unwrap_or_default());
            // Moves never begin so, but a spreadsheet would run an edited line that did.
            let scramble = attempt.scramble.trim_start_matches(['=', '+', '-', '@', '\t', '\r', ' ']).to_owned();
            let (date, time) = (date.strftime("%F %T").to_string(), clock(attempt.centiseconds.into()));
            [number.to_string(), attempt.written(), String::new(), scramble, date, time]
        });
        let header = ["No.", "Time", "Comment", "Scramble", "Date", "P.1"].map(String::from);
        let failed = |cause: &dyn std::fmt::Display| Error::Environment(format!("cannot write CSV: {cause}"));
        [header].into_iter().chain(rows).try_for_each(|row| csv.write_record(row)).map_err(|cause| failed(&cause))?;
        csv.into_inner().map_err(|cause| failed(&cause))
    }
}

fn append_line(path: &Path, attempt: &Attempt) -> io::Result<()> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
    // Where the file system has no locks, the single appending write below still keeps lines whole.
    let _ = file.lock();
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    let after_torn_line = if last == *b"\n" { "" } else { "\n" };
    let json = serde_json::to_string(&Record { format: FORMAT, attempt })?;
    file.write_all(format!("{after_torn_line}{json}\n").as_bytes())?;
    output::sync(&file)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::practice::Penalty;

    const FIXTURE: &str = include_str!("../../tests/fixtures/window/times-1.jsonl");

    fn opened(folder: &tempfile::TempDir) -> Times {
        let mut times = Times::new(Some(folder.path().into()));
        times.catch_up().unwrap();
        times
    }

    fn holding(text: &str) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("times.jsonl"), text).unwrap();
        folder
    }

    fn attempt(id: u64) -> Attempt {
        let (event, scramble) = ("333".into(), "R U".into());
        Attempt { id, event, centiseconds: 900, penalty: Penalty::None, scramble, date: 0, removed: false }
    }

    fn ids(times: &Times) -> Vec<u64> {
        times.of_event(AnyEvent::default()).iter().map(|attempt| attempt.id).collect()
    }

    #[test]
    fn format_1_becomes_cstimers_csv() {
        for text in
            [FIXTURE.to_owned(), format!("\u{feff}{}\r\n", FIXTURE.replace('\n', "\r\n")), FIXTURE.trim().into()]
        {
            let times = opened(&holding(&text));
            assert_eq!(times.unreadable, 0);
            assert_eq!(
                String::from_utf8(times.csv(AnyEvent::default(), &TimeZone::UTC).unwrap()).unwrap(),
                "No.;Time;Comment;Scramble;Date;P.1\n\
                 1;14.34+;;R U2 F';2023-11-14 22:13:20;12.34\n\
                 2;DNF(1:02.50);;D L';2023-11-14 22:15:00;1:02.50\n\
                 3;9.07;;B2 R;2023-11-14 22:20:00;9.07\n"
            );
        }
    }

    #[test]
    fn a_line_torn_anywhere_loses_nothing_else() {
        let last_line = FIXTURE.trim_end().rfind('\n').unwrap() + 1;
        for cut in (last_line + 1..FIXTURE.len() - 1).step_by(17) {
            let folder = holding(&FIXTURE[..cut]);
            opened(&folder).append(attempt(99)).unwrap();
            let times = opened(&folder);
            assert_eq!((ids(&times), times.unreadable), (vec![1, 2, 99], 1));
        }
    }

    #[test]
    fn two_windows_share_the_file() {
        let folder = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| {
            for (mut times, first) in [(opened(&folder), 0), (opened(&folder), 20)] {
                scope.spawn(move || (first..first + 20).for_each(|id| times.append(attempt(id)).unwrap()));
            }
        });
        let mut all = ids(&opened(&folder));
        all.sort_unstable();
        assert_eq!(all, (0..40).collect::<Vec<_>>());
    }
}
