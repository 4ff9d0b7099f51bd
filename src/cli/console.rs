//! Results on stdout; notes, progress and errors on stderr; Ctrl-C; the exit code.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;

use indicatif::{ProgressBar, ProgressStyle};

use crate::{Cancel, Error, Result};

const INTERRUPTED: u8 = 130;
const STDOUT: &str = "the output";

pub(super) struct Console {
    quiet: bool,
    interrupt: OnceLock<Cancel>,
}

impl Console {
    pub(super) fn new(quiet: bool) -> Self {
        Self { quiet, interrupt: OnceLock::new() }
    }

    /// Prints a line of the result.
    pub(super) fn print(&self, line: impl Display) -> Result<()> {
        writeln!(io::stdout().lock(), "{line}").map_err(Self::unwritable)
    }

    /// Whether results may be coloured: on a terminal that can, unless `NO_COLOR` says otherwise.
    pub(super) fn shows_colour() -> bool {
        let variable = |name| std::env::var_os(name).unwrap_or_default();
        let is_wanted = io::stdout().is_terminal() && variable("NO_COLOR").is_empty();
        is_wanted && takes_escape_codes(&variable("TERM"), anstyle_query::windows::enable_ansi_colors())
    }

    /// For `map_err`, on a write to stdout.
    pub(super) fn unwritable(cause: io::Error) -> Error {
        Error::io("write", Path::new(STDOUT))(cause)
    }

    /// Whether the error is only that nobody reads stdout any more.
    pub(super) fn is_closed(error: &Error) -> bool {
        matches!(error, Error::Io { path, source, .. } if path == STDOUT && source.kind() == ErrorKind::BrokenPipe)
    }

    pub(super) fn note(&self, note: impl Display) {
        if !self.quiet {
            Self::tell(note);
        }
    }

    /// Warnings are not notes: they say that the result is not quite what was asked for.
    pub(super) fn warn(&self, warnings: impl IntoIterator<Item = impl Display>) {
        warnings.into_iter().for_each(|warning| Self::tell(format_args!("warning: {warning}")));
    }

    /// Reports an error without ending the command.
    pub(super) fn error(&self, error: impl Display) {
        Self::tell(format_args!("error: {error}"));
    }

    fn tell(message: impl Display) {
        // With stderr closed there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{message}");
    }

    /// A bar that shows only on a terminal, and clears itself when it is dropped.
    pub(super) fn progress(&self, total: u64, unit: &'static str) -> ProgressBar {
        let style = ProgressStyle::with_template("{bar:36} {pos}/{len} {msg}, {eta} left")
            .unwrap_or(ProgressStyle::default_bar());
        if self.quiet { ProgressBar::hidden() } else { ProgressBar::new(total).with_style(style).with_message(unit) }
    }

    /// From now on Ctrl-C throws this switch, so that work can tidy up, and a second Ctrl-C ends
    /// the process at once. Until this is called, the first one does.
    pub(super) fn interrupt(&self) -> Cancel {
        self.interrupt_and(|| {})
    }

    /// The same, for work that sleeps and must be woken to see the switch.
    pub(super) fn interrupt_and(&self, wake: impl Fn() + Send + 'static) -> Cancel {
        let cancel = self.interrupt.get_or_init(|| {
            let cancel = Cancel::default();
            let switch = cancel.clone();
            on_interrupt(move || {
                if switch.is_cancelled() {
                    std::process::exit(INTERRUPTED.into());
                }
                switch.cancel();
                wake();
            });
            cancel
        });
        cancel.clone()
    }

    pub(super) fn conclude(&self, outcome: Result<()>) -> ExitCode {
        let Err(error) = outcome else { return ExitCode::SUCCESS };
        // Ctrl-C also reaches ffmpeg, whose death is then no cause.
        if self.interrupt.get().is_some_and(Cancel::is_cancelled) {
            self.note("Interrupted");
            return INTERRUPTED.into();
        }
        if Self::is_closed(&error) {
            return ExitCode::SUCCESS;
        }
        self.error(&error);
        ExitCode::from(if error.is_bad_input() { 2 } else { 1 })
    }
}

/// `turned_on` says whether a console of Windows agreed to them; elsewhere it is none.
fn takes_escape_codes(term: &OsStr, turned_on: Option<bool>) -> bool {
    // Terminals such as Git Bash's are no console, and name themselves.
    term != "dumb" && (turned_on != Some(false) || !term.is_empty())
}

/// Calls `handler` on Ctrl-C, a request to end, or a hang-up that `nohup` has not ruled out.
#[allow(unsafe_code)]
fn on_interrupt(handler: impl FnMut() + Send + 'static) {
    // SAFETY, here and below: ignoring a signal runs no code.
    #[cfg(unix)]
    let was_ignored = unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) } == libc::SIG_IGN;
    // Without a handler Ctrl-C still ends the process, only less tidily.
    let _ = ctrlc::set_handler(handler);
    #[cfg(unix)]
    if was_ignored {
        unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_console_that_refuses_escape_codes_gets_none() {
        for (term, turned_on, takes) in [
            ("xterm", None, true),
            ("dumb", None, false),
            ("", Some(true), true),
            ("", Some(false), false),
            ("xterm-256color", Some(false), true),
        ] {
            assert_eq!(takes_escape_codes(term.as_ref(), turned_on), takes, "{term} {turned_on:?}");
        }
    }
}
