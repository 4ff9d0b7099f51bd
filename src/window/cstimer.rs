//! Times to and from csTimer.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::times::Times;
use crate::practice::Attempt;
use crate::scramble::AnyEvent;
use crate::sheet::{ExportedDate, ExportedTime, read_times};
use crate::value::clock;
use crate::{Error, Result};

/// Attempts as csTimer exports them, with dates in `zone`, and a drill's case as the comment.
pub(super) fn csv(attempts: &[&Attempt], zone: &TimeZone) -> Result<Vec<u8>> {
    let mut csv = csv::WriterBuilder::new().delimiter(b';').from_writer(Vec::new());
    // Moves and cases never begin so, but a spreadsheet would run an edited line that did.
    let as_text = |text: &str| text.trim_start_matches(['=', '+', '-', '@', '\t', '\r', ' ']).to_owned();
    let rows = attempts.iter().zip(1u64..).map(|(attempt, number)| {
        let date = zone.to_datetime(Timestamp::from_second(attempt.date).unwrap_or_default());
        let (date, time) = (date.strftime("%F %T").to_string(), clock(attempt.centiseconds.into()));
        [number.to_string(), attempt.written(), as_text(&attempt.case), as_text(&attempt.scramble), date, time]
    });
    let header = ["No.", "Time", "Comment", "Scramble", "Date", "P.1"].map(String::from);
    let failed = |cause: &dyn std::fmt::Display| Error::Environment(format!("cannot write CSV: {cause}"));
    [header].into_iter().chain(rows).try_for_each(|row| csv.write_record(row)).map_err(|cause| failed(&cause))?;
    csv.into_inner().map_err(|cause| failed(&cause))
}

pub(super) struct Import {
    attempts: Vec<Attempt>,
    /// Rows that hold no time.
    unread: usize,
}

/// A CSV names no event, so its times are taken to be of `event`, and its dates to be in `zone`.
pub(super) fn read(path: &Path, event: AnyEvent, zone: &TimeZone) -> Result<Import> {
    let (times, unread) = read_times(path)?;
    let mut repeats: HashMap<u64, u64> = HashMap::new();
    let attempt = |ExportedTime { session, event: own, centiseconds, penalty, scramble, date }| {
        let date = match date {
            ExportedDate::Instant(second) => second,
            ExportedDate::Local(text) => {
                let instant = text.parse::<DateTime>().and_then(|date| zone.to_timestamp(date));
                instant.map_or(0, Timestamp::as_second)
            }
        };
        let scramble = scramble.split_whitespace().collect::<Vec<_>>().join(" ");
        let id = id_of(&format!("{date} {centiseconds} {scramble}"));
        // Old exports have no dates, so two solves may be alike in all that they say.
        let id = id + *repeats.entry(id).and_modify(|count| *count += 1).or_default();
        // The sessions of drills are cubereel's own.
        let session = if session.ends_with(" drill") { session + " (csTimer)" } else { session };
        let event = own.unwrap_or(event).to_string();
        Attempt { id, event, centiseconds, penalty, scramble, date, session, ..Attempt::default() }
    };
    Ok(Import { attempts: times.into_iter().map(attempt).collect(), unread })
}

/// The same solve has the same id in every export, so that importing twice adds nothing. This is FNV-1a,
/// cut to what JSON readers keep exact.
fn id_of(solve: &str) -> u64 {
    solve.bytes().fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
        >> 12
}

impl Import {
    /// Adds those that are new, and says so.
    pub(super) fn add_to(&self, times: &mut Times) -> Result<String> {
        times.catch_up()?;
        let new: Vec<Attempt> = self.attempts.iter().filter(|attempt| !times.has(attempt.id)).cloned().collect();
        let mut news = format!("Imported {} of {} times", new.len(), self.attempts.len() + self.unread);
        let reasons = [(self.attempts.len() - new.len(), "here already"), (self.unread, "unreadable")];
        for (count, reason) in reasons.into_iter().filter(|&(count, _)| count > 0) {
            news += &format!("; {count} {} {reason}", if count == 1 { "was" } else { "were" });
        }
        times.append(new)?;
        Ok(news)
    }

    /// The event and the name of the one with the most times.
    pub(super) fn largest_session(&self) -> Option<(AnyEvent, String)> {
        let mut counts: BTreeMap<(&str, &str), usize> = BTreeMap::new();
        for attempt in &self.attempts {
            *counts.entry((&attempt.event, &attempt.session)).or_default() += 1;
        }
        let ((event, session), _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
        Some((event.parse().ok()?, session.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXPORT: &str = r#"{"session1":[[[0,14209],"R U","",1700000000],[[2000,9000],"F","",1700000100],[[-1,5000],"D","",1700000200],["?"]],
        "session2":"[[[0,61000,30000],\"Rw U\",\"\"]]",
        "properties":{"sessionData":"{\"1\":{\"name\":1,\"opt\":{}},\"2\":{\"name\":\"Big\",\"opt\":{\"scrType\":\"444wca\"}}}"}}"#;

    #[test]
    fn an_export_comes_in_once_with_its_sessions_and_goes_out_and_in_again_as_csv() {
        let folder = tempfile::tempdir().unwrap();
        let (mut times, event) = (Times::new(Some(folder.path().into())), AnyEvent::default());
        let import = |name: &str, bytes: &[u8], times: &mut Times| {
            std::fs::write(folder.path().join(name), bytes).unwrap();
            read(&folder.path().join(name), event, &TimeZone::UTC).and_then(|import| import.add_to(times))
        };
        assert_eq!(
            import("all.txt", EXPORT.as_bytes(), &mut times).unwrap(),
            "Imported 4 of 5 times; 1 was unreadable"
        );
        let written = |attempts: Vec<&Attempt>| attempts.iter().map(|it| it.written()).collect::<Vec<_>>();
        assert_eq!(written(times.of_session(event, "csTimer 1")), ["14.20", "11.00+", "DNF(5.00)"]);
        assert_eq!(written(times.of_session("444".parse().unwrap(), "Big")), ["1:01.00"]);
        assert!(times.of_session(event, "").is_empty());

        let table = csv(&times.of_session(event, "csTimer 1"), &TimeZone::UTC).unwrap();
        assert_eq!(import("one.csv", &table, &mut times).unwrap(), "Imported 0 of 3 times; 3 were here already");
        assert!(
            import("other.txt", b"R U R' U'", &mut times).unwrap_err().to_string().contains("no times from csTimer")
        );
    }
}
