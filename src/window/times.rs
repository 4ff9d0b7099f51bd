//! The times, in a file that is only ever appended to: one JSON object a line, each with its
//! format. A later line with the same id replaces an earlier one.

use std::collections::{BTreeSet, HashMap};
use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::files::output;
use crate::practice::Attempt;
use crate::scramble::AnyEvent;
use crate::window::paths::check_plain;
use crate::window::stored;
use crate::{Error, Result};

/// Format 2 added sessions and cases. A time without either is still written in format 1, so that an
/// earlier release shows an event's main session, and mixes nothing into it.
const FORMAT: u32 = 2;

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

    fn of_event(&self, event: AnyEvent) -> impl Iterator<Item = &Attempt> {
        let id = event.to_string();
        self.attempts.iter().filter(move |attempt| attempt.event == id && !attempt.removed)
    }

    /// Oldest first.
    pub(super) fn of_session(&self, event: AnyEvent, session: &str) -> Vec<&Attempt> {
        self.of_event(event).filter(|attempt| attempt.session == session).collect()
    }

    /// The names of those that hold whole solves, the main one aside.
    pub(super) fn sessions(&self, event: AnyEvent) -> BTreeSet<&str> {
        let solves = self.of_event(event).filter(|attempt| attempt.case.is_empty() && !attempt.session.is_empty());
        solves.map(|attempt| attempt.session.as_str()).collect()
    }

    /// Also if it has been removed since.
    pub(super) fn has(&self, id: u64) -> bool {
        self.index_of_id.contains_key(&id)
    }

    /// Attempts that cannot be written are still kept for as long as the window is open.
    pub(super) fn append(&mut self, attempts: Vec<Attempt>) -> Result<()> {
        let written = match &self.path {
            Some(path) => check_plain(path)
                .and_then(|()| append_lines(path, &attempts).map_err(Error::io("add the time to", path))),
            None => Err(Error::Environment("there is no home folder to keep times in".into())),
        };
        // Another window's attempts come first, as they do in the file.
        let read = self.catch_up();
        attempts.into_iter().for_each(|attempt| self.take(attempt));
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
}

fn append_lines(path: &Path, attempts: &[Attempt]) -> io::Result<()> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
    // Where the file system has no locks, the single appending write below still keeps lines whole.
    let _ = file.lock();
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    let mut lines = if last == *b"\n" { String::new() } else { "\n".to_owned() };
    for attempt in attempts {
        let format = if attempt.session.is_empty() && attempt.case.is_empty() { 1 } else { FORMAT };
        lines += &(serde_json::to_string(&Record { format, attempt })? + "\n");
    }
    file.write_all(lines.as_bytes())?;
    output::sync(&file)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::cstimer;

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
        Attempt { id, event, centiseconds: 900, scramble, ..Attempt::default() }
    }

    fn ids(times: &Times) -> Vec<u64> {
        times.of_session(AnyEvent::default(), "").iter().map(|attempt| attempt.id).collect()
    }

    #[test]
    fn format_1_becomes_cstimers_csv() {
        for text in
            [FIXTURE.to_owned(), format!("\u{feff}{}\r\n", FIXTURE.replace('\n', "\r\n")), FIXTURE.trim().into()]
        {
            let times = opened(&holding(&text));
            assert_eq!(times.unreadable, 0);
            assert_eq!(
                String::from_utf8(
                    cstimer::csv(&times.of_session(AnyEvent::default(), ""), &jiff::tz::TimeZone::UTC).unwrap()
                )
                .unwrap(),
                "No.;Time;Comment;Scramble;Date;P.1\n\
                 1;14.34+;;R U2 F';2023-11-14 22:13:20;12.34\n\
                 2;DNF(1:02.50);;D L';2023-11-14 22:15:00;1:02.50\n\
                 3;9.07;;B2 R;2023-11-14 22:20:00;9.07\n"
            );
        }
    }

    #[test]
    fn format_2_keeps_sessions_and_drills_apart_and_plain_times_stay_in_format_1() {
        let folder = holding(&format!("{FIXTURE}{}", include_str!("../../tests/fixtures/window/times-2.jsonl")));
        let (mut times, event) = (opened(&folder), AnyEvent::default());
        assert_eq!((ids(&times), times.sessions(event)), (vec![1, 2, 5], ["Warm-up"].into()));
        assert_eq!(times.of_session(event, "PLL drill")[0].case, "Ja");
        times.append(vec![attempt(98), Attempt { session: "Warm-up".into(), ..attempt(99) }]).unwrap();
        let file = std::fs::read_to_string(folder.path().join("times.jsonl")).unwrap();
        assert!(file.contains(r#"{"format":1,"id":98,"#) && file.contains(r#"{"format":2,"id":99,"#));
    }

    #[test]
    fn a_line_torn_anywhere_loses_nothing_else() {
        let last_line = FIXTURE.trim_end().rfind('\n').unwrap() + 1;
        for cut in (last_line + 1..FIXTURE.len() - 1).step_by(17) {
            let folder = holding(&FIXTURE[..cut]);
            opened(&folder).append(vec![attempt(99)]).unwrap();
            let times = opened(&folder);
            assert_eq!((ids(&times), times.unreadable), (vec![1, 2, 99], 1));
        }
    }

    #[test]
    fn two_windows_share_the_file() {
        let folder = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| {
            for (mut times, first) in [(opened(&folder), 0), (opened(&folder), 20)] {
                scope.spawn(move || (first..first + 20).for_each(|id| times.append(vec![attempt(id)]).unwrap()));
            }
        });
        let mut all = ids(&opened(&folder));
        all.sort_unstable();
        assert_eq!(all, (0..40).collect::<Vec<_>>());
    }
}
