//! The `ffmpeg` on PATH: what it can do, and running it so that it never outlives a recording.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use crate::export::Format;
use crate::files::output::Draft;
use crate::{Cancel, Error, Result};

const PROGRAM: &str = "ffmpeg";
/// How to get an ffmpeg that has every encoder we use.
pub(crate) const ADVICE: &str = if cfg!(windows) {
    "install it with `winget install ffmpeg`"
} else if cfg!(target_os = "macos") {
    "install it with `brew install ffmpeg`"
} else {
    "install it with `apt install ffmpeg` on Debian and Ubuntu, `pacman -S ffmpeg` on Arch, \
     or from RPM Fusion on Fedora"
};
/// Of what ffmpeg says. The first complaint is the cause, and the rest follow from it.
const REASON_BYTES: u64 = 2000;
const POLL: Duration = Duration::from_millis(10);

/// What the ffmpeg on PATH says of itself.
pub(crate) struct Ffmpeg {
    pub version: String,
    encoders: String,
}

impl Ffmpeg {
    pub(crate) fn find() -> Result<Self> {
        let output = Command::new(PROGRAM).arg("-encoders").stdin(Stdio::null()).output().map_err(cannot_run)?;
        let banner = String::from_utf8_lossy(&output.stderr);
        if !output.status.success() {
            return Err(failure("ffmpeg does not work", output.status, &banner));
        }
        let version = banner.split_whitespace().skip_while(|&word| word != "version").nth(1);
        let version = version.unwrap_or("of unknown version").to_owned();
        Ok(Self { version, encoders: String::from_utf8_lossy(&output.stdout).into_owned() })
    }

    pub(crate) fn has(&self, encoder: &str) -> bool {
        self.encoders.lines().any(|line| line.split_whitespace().nth(1) == Some(encoder))
    }

    /// Fails where `format` needs an ffmpeg or an encoder that is not there.
    pub(crate) fn check(format: Format) -> Result<()> {
        let Some(encoder) = format.codec().map(|codec| codec.name) else { return Ok(()) };
        let lack = match Self::find() {
            Ok(ffmpeg) if ffmpeg.has(encoder) => return Ok(()),
            Ok(ffmpeg) => format!("ffmpeg {} lacks its encoder, {encoder}", ffmpeg.version),
            Err(cause) => cause.to_string(),
        };
        let name = format.name;
        Err(Error::Environment(format!(
            "cannot record {name}: {lack}\nRecord to .gif or .apng, which are built in. For a full ffmpeg, {ADVICE}."
        )))
    }
}

fn cannot_run(cause: io::Error) -> Error {
    Error::Environment(match cause.kind() {
        ErrorKind::NotFound => "there is no ffmpeg on PATH".into(),
        _ => format!("cannot run ffmpeg: {cause}"),
    })
}

fn failure(what: &str, status: ExitStatus, reason: &str) -> Error {
    let lines: String = reason.trim().lines().map(|line| format!("\n  {line}")).collect();
    Error::Environment(format!("{what} ({status}){}{lines}", if lines.is_empty() { "" } else { ":" }))
}

/// Has ffmpeg write `draft`, which the user knows as `name`, from what `feed` pipes to it.
/// `feed` reports a pipe that has closed as an [`Error::Io`].
pub(super) fn encode(
    options: &str,
    draft: &Draft,
    name: &Path,
    cancel: &Cancel,
    feed: impl FnOnce(&mut ChildStdin) -> Result<()>,
) -> Result<()> {
    // Otherwise a folder named `-x` would be an option, and one named `a:b` a protocol.
    let mut output = OsString::from("file:");
    output.push(draft.path());
    let mut command = Command::new(PROGRAM);
    // Without -xerror, ffmpeg exits with 0 when the disk fills up at the very end.
    command.args(["-nostdin", "-loglevel", "error", "-xerror", "-y"]).args(options.split(' ')).arg(&output);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().map_err(cannot_run)?;
    let (pipe, complaints) = (child.stdin.take(), child.stderr.take());
    let abandoned = Cancel::default();
    let (fed, status, reason) = thread::scope(|scope| {
        let reason = scope.spawn(|| complaints.map(first_words).unwrap_or_default());
        let status = scope.spawn(|| wait(child, || cancel.is_cancelled() || abandoned.is_cancelled()));
        let fed = pipe.map_or(Ok(()), |mut pipe| feed(&mut pipe));
        // An ffmpeg that closed the pipe is left to say why.
        if !matches!(fed, Ok(()) | Err(Error::Io { .. })) {
            abandoned.cancel();
        }
        (fed, status.join(), reason.join().unwrap_or_default())
    });
    cancel.check()?;
    if abandoned.is_cancelled() {
        return fed;
    }
    let status = status.unwrap_or_else(|panic| std::panic::resume_unwind(panic)).map_err(cannot_run)?;
    if fed.is_ok() && status.success() && draft.file().metadata().map_err(draft.failed())?.len() > 0 {
        return Ok(());
    }
    let reason = reason.replace(&*output.to_string_lossy(), &name.to_string_lossy());
    Err(failure(&format!("ffmpeg failed to write {}", name.display()), status, &reason))
}

/// Reads to the end, so that the writer is never blocked.
fn first_words(mut complaints: impl Read) -> String {
    let mut bytes = Vec::new();
    // Whatever was read before a failure is still worth showing.
    let _ = complaints.by_ref().take(REASON_BYTES).read_to_end(&mut bytes);
    let _ = io::copy(&mut complaints, &mut io::sink());
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Kills the child as soon as it is `unwanted`, which also frees whoever is blocked writing to it.
fn wait(mut child: Child, unwanted: impl Fn() -> bool) -> io::Result<ExitStatus> {
    while child.try_wait()?.is_none() {
        if unwanted() {
            child.kill()?;
        }
        thread::sleep(POLL);
    }
    child.wait()
}
