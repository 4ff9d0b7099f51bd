//! `--input`: an answer for each line of a file, worked out on all cores.

use std::iter;
use std::path::Path;

use serde_json::json;

use super::console::Console;
use super::ordered::in_order;
use crate::error::invalid;
use crate::files::input::{self, Lines};
use crate::{Cancel, Result, limits};

/// What there is to say of one line, beside its answer.
#[derive(Default)]
pub(super) struct Remarks {
    /// From 1.
    pub line: u64,
    pub warnings: Vec<String>,
    /// One that every line of the file may well have, so that it is given only once.
    pub common_warning: Option<String>,
}

pub(super) struct LineInput<'a> {
    pub path: &'a Path,
    /// What a bad line could not be, such as `solved`.
    pub verb: &'static str,
    pub is_json: bool,
    pub console: &'a Console,
}

impl LineInput<'_> {
    /// The lines that `read` makes a job of. It sees them in order.
    pub(super) fn lines<Job>(
        &self,
        mut read: impl FnMut(&str) -> Option<Job>,
    ) -> Result<impl Iterator<Item = Result<(u64, Option<Job>)>>> {
        let mut lines =
            Lines::new(input::open(self.path)?, limits::NOTATION_BYTES).map_err(input::in_file(self.path))?;
        Ok(iter::from_fn(move || {
            loop {
                let line = match lines.next_line().transpose()? {
                    Ok(line) => line,
                    Err(error) => return Some(Err(error)),
                };
                match line.text.map(|text| read(&text)) {
                    Some(None) => {}
                    job => return Some(Ok((line.number, job.flatten()))),
                }
            }
        }))
    }

    /// Each of `jobs` has the number of its line, and is none if that was too long. A bad line gets its
    /// error for an answer, so that the output still lines up with the input.
    pub(super) fn answer<Job: Send>(
        &self,
        jobs: impl Iterator<Item = Result<(u64, Option<Job>)>>,
        answer: impl Fn(Job, &mut Remarks, &Cancel) -> Result<String> + Sync,
    ) -> Result<()> {
        let Self { path, verb, is_json, console } = *self;
        let work = |job: Result<(u64, Option<Job>)>, cancel: &Cancel| {
            let (line, job) = job.map_err(input::in_file(path))?;
            let mut remarks = Remarks { line, ..Remarks::default() };
            let answered = match job {
                None => Err(invalid!("it is longer than {} MiB", limits::NOTATION_BYTES >> 20)),
                Some(job) => answer(job, &mut remarks, cancel),
            };
            Ok((remarks, answered))
        };
        let (mut faults, mut has_warned) = (None, false);
        in_order(jobs, work, |(Remarks { line, mut warnings, common_warning }, answered)| {
            warnings.extend(common_warning.filter(|_| !std::mem::replace(&mut has_warned, true)));
            console.warn(warnings.iter().map(|warning| format!("line {line}: {}", in_one_line(warning))));
            let fault = match answered {
                Ok(text) => return console.print(text),
                Err(fault) => in_one_line(fault),
            };
            faults.get_or_insert((line, 0)).1 += 1;
            console.print(if is_json {
                json!({ "line": line, "error": fault }).to_string()
            } else {
                format!("error: line {line}: {fault}")
            })
        })?;
        let name = input::name(path);
        match faults {
            None => Ok(()),
            Some((line, 1)) => Err(invalid!("{name}: line {line} could not be {verb}")),
            Some((line, count)) => {
                Err(invalid!("{name}: {count} lines could not be {verb}, the first being line {line}"))
            }
        }
    }
}

/// A message without its excerpt, and without the line number that it counted for itself.
fn in_one_line(message: impl ToString) -> String {
    message.to_string().lines().next().unwrap_or_default().replacen("line 1, column", "column", 1)
}
