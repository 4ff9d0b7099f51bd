//! Finding an `ffmpeg` that can do a job, and running it so that it never outlives a recording.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

use crate::export::{Codec, Format};
use crate::files::output::Draft;
use crate::platform::Platform;
use crate::{Cancel, Error, Result};

/// Of what ffmpeg says. The first complaint is the cause, and the rest follow from it.
const REASON_BYTES: u64 = 2000;
const POLL: Duration = Duration::from_millis(10);
/// How samples pass to and from ffmpeg.
pub(super) const RAW_SOUND: [&str; 6] =
    ["-f", if cfg!(target_endian = "big") { "s16be" } else { "s16le" }, "-ar", "48000", "-ac", "2"];

/// Where to look for it, in order.
fn programs(platform: Platform) -> &'static [&'static str] {
    match platform {
        // Homebrew's build with every encoder is not put on PATH, on Apple Silicon or on Intel.
        Platform::MacOs => {
            &["ffmpeg", "/opt/homebrew/opt/ffmpeg-full/bin/ffmpeg", "/usr/local/opt/ffmpeg-full/bin/ffmpeg"]
        }
        Platform::Linux | Platform::Windows => &["ffmpeg"],
    }
}

/// How to get an ffmpeg that has every encoder we use.
pub(crate) fn advice(platform: Platform) -> &'static str {
    match platform {
        Platform::Windows => "install it with `winget install ffmpeg`",
        Platform::MacOs => "install it with `brew install ffmpeg-full`",
        Platform::Linux => {
            "install it with `apt install ffmpeg` on Debian and Ubuntu, `pacman -S ffmpeg` on Arch, \
             or from RPM Fusion on Fedora"
        }
    }
}

/// An ffmpeg, and what it says of itself.
#[derive(Clone, Debug)]
pub(crate) struct Ffmpeg {
    pub program: &'static str,
    pub version: String,
    encoders: String,
}

impl Ffmpeg {
    /// Each that works, or else why the first does not.
    pub(crate) fn find_all() -> Result<Vec<Self>> {
        let mut found: Vec<_> = programs(Platform::CURRENT).iter().map(|program| Self::ask(program)).collect();
        if found.iter().any(Result::is_ok) {
            found.retain(Result::is_ok);
        }
        found.into_iter().collect()
    }

    fn ask(program: &'static str) -> Result<Self> {
        let output = Command::new(program).arg("-encoders").stdin(Stdio::null()).output().map_err(cannot_run)?;
        let banner = String::from_utf8_lossy(&output.stderr);
        if !output.status.success() {
            return Err(failure("ffmpeg does not work", output.status, &banner));
        }
        let version = banner.split_whitespace().skip_while(|&word| word != "version").nth(1);
        let version = version.unwrap_or("of unknown version").to_owned();
        Ok(Self { program, version, encoders: String::from_utf8_lossy(&output.stdout).into_owned() })
    }

    fn has(&self, encoder: &str) -> bool {
        self.encoders.lines().any(|line| line.split_whitespace().nth(1) == Some(encoder))
    }

    /// The best of the format's codecs that one of `all` has, with the first that has it.
    pub(crate) fn choose(all: &[Self], format: Format) -> Option<(Self, Codec)> {
        let with_ffmpeg = |codec: &Codec| Some((all.iter().find(|ffmpeg| ffmpeg.has(codec.name))?.clone(), *codec));
        format.codecs().iter().find_map(with_ffmpeg)
    }

    /// The same among those on this machine, with an error that says what to do.
    pub(super) fn for_format(format: Format) -> Result<(Self, Codec)> {
        let lack = match Self::find_all() {
            Ok(all) => match Self::choose(&all, format) {
                Some(chosen) => return Ok(chosen),
                None => format!("ffmpeg {} lacks its encoder, {}", all[0].version, format.codec_names()),
            },
            Err(cause) => cause.to_string(),
        };
        let (name, advice) = (format.name, advice(Platform::CURRENT));
        Err(Error::Environment(format!(
            "cannot record {name}: {lack}\nRecord to .gif or .apng, which are built in. For a full ffmpeg, {advice}."
        )))
    }

    /// One that can decode a clip, which any can. It is looked for only once.
    pub(super) fn for_sound() -> Result<&'static Self> {
        static FOUND: OnceLock<Ffmpeg> = OnceLock::new();
        if let Some(found) = FOUND.get() {
            return Ok(found);
        }
        let advice = advice(Platform::CURRENT);
        let mut all = Self::find_all()
            .map_err(|cause| Error::Environment(format!("sound needs ffmpeg, but {cause}; {advice}")))?;
        Ok(FOUND.get_or_init(|| all.swap_remove(0)))
    }

    /// The options for the best of the format's encoders of sound that it has.
    pub(super) fn sound_options(&self, format: Format) -> Result<String> {
        let Some((name, options)) = format.sound.iter().find(|(name, _)| self.has(name)) else {
            let names: Vec<&str> = format.sound.iter().map(|&(name, _)| name).collect();
            let (version, names, advice) = (&self.version, names.join(" or "), advice(Platform::CURRENT));
            return Err(Error::Environment(format!(
                "ffmpeg {version} lacks the encoder for this sound, {names}; {advice}"
            )));
        };
        Ok(format!("-c:a {name} {options}"))
    }

    /// It asks nothing, and says only what goes wrong.
    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(self.program);
        command.args(["-nostdin", "-loglevel", "error"]).stdin(Stdio::null());
        command
    }

    /// What is wrong with the transparency that it writes with `codec`, if anything is.
    pub(crate) fn alpha_warning(&self, codec: Codec) -> Option<String> {
        // Builds from git are named by their commit or their date, and are taken to be new.
        let major: u32 = self.version.trim_start_matches('n').split_once('.')?.0.parse().ok()?;
        let (version, needed) = (&self.version, codec.alpha_since);
        (major < needed).then(|| {
            format!(
                "Macs with Apple Silicon show the transparency that ffmpeg {version} writes as opaque; \
                 for those, use ffmpeg {needed} or later, or a folder of frames"
            )
        })
    }
}

/// Otherwise a folder named `-x` would be an option, and one named `a:b` a protocol.
pub(super) fn file_argument(path: &Path) -> OsString {
    let mut argument = OsString::from("file:");
    argument.push(path);
    argument
}

/// Runs any program to its end. `what` says what it means if that fails.
pub(super) fn run(
    command: &mut Command,
    what: &str,
    cancel: &Cancel,
    not_started: impl Fn(io::Error) -> Error,
) -> Result<()> {
    cancel.check()?;
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().map_err(&not_started)?;
    let complaints = child.stderr.take();
    let (status, reason) = thread::scope(|scope| {
        let reason = scope.spawn(|| complaints.map(first_words).unwrap_or_default());
        (wait(child, || cancel.is_cancelled()), reason.join().unwrap_or_default())
    });
    cancel.check()?;
    let status = status.map_err(not_started)?;
    if status.success() { Ok(()) } else { Err(failure(what, status, &reason)) }
}

pub(super) fn cannot_run(cause: io::Error) -> Error {
    Error::Environment(match cause.kind() {
        ErrorKind::NotFound => "there is no ffmpeg on PATH".into(),
        _ => format!("cannot run ffmpeg: {cause}"),
    })
}

fn failure(what: &str, status: ExitStatus, reason: &str) -> Error {
    let lines: String = reason.trim().lines().map(|line| format!("\n  {line}")).collect();
    Error::Environment(format!("{what} ({status}){}{lines}", if lines.is_empty() { "" } else { ":" }))
}

/// A frame would fill the usual pipe fifty times, and each time wake ffmpeg. It still works if this is refused.
#[cfg(target_os = "linux")]
#[expect(unsafe_code)]
fn widen(pipe: &ChildStdin) {
    use std::os::fd::AsRawFd;
    // SAFETY: the descriptor is open while it is borrowed, and this call takes only a number.
    unsafe { libc::fcntl(pipe.as_raw_fd(), libc::F_SETPIPE_SZ, 1 << 20) };
}

/// Has ffmpeg write `draft`, which the user knows as `name`, from what `feed` pipes to it.
/// `feed` reports a pipe that has closed as an [`Error::Io`].
pub(super) fn encode(
    ffmpeg: &Ffmpeg,
    options: &[OsString],
    draft: &Draft,
    name: &Path,
    cancel: &Cancel,
    feed: impl FnOnce(&mut ChildStdin) -> Result<()>,
) -> Result<()> {
    let (output, mut command) = (file_argument(draft.path()), ffmpeg.command());
    // Without -xerror, ffmpeg exits with 0 when the disk fills up at the very end.
    command.args(["-xerror", "-y"]).args(options).arg(&output);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().map_err(cannot_run)?;
    let (pipe, complaints) = (child.stdin.take(), child.stderr.take());
    #[cfg(target_os = "linux")]
    pipe.iter().for_each(widen);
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

#[cfg(test)]
mod tests {
    use super::*;

    fn ffmpeg(program: &'static str, version: &str, encoders: &[&str]) -> Ffmpeg {
        let encoders = encoders.iter().map(|name| format!(" V....D {name} An encoder\n")).collect();
        Ffmpeg { program, version: version.into(), encoders }
    }

    fn format(extension: &str) -> Format {
        Format::of_extension(Some(extension)).unwrap()
    }

    fn chosen(all: &[Ffmpeg], extension: &str) -> Option<(&'static str, &'static str)> {
        Ffmpeg::choose(all, format(extension)).map(|(ffmpeg, codec)| (ffmpeg.program, codec.name))
    }

    #[test]
    fn homebrews_full_build_makes_up_for_its_plain_one() {
        let &[plain, full, _] = programs(Platform::MacOs) else { panic!("three places") };
        let all = [ffmpeg(plain, "8.0", &["libx264"]), ffmpeg(full, "8.0", &["libx264", "libwebp_anim"])];
        assert_eq!(chosen(&all, "mp4"), Some(("ffmpeg", "libx264")));
        assert_eq!(chosen(&all, "webp"), Some(("/opt/homebrew/opt/ffmpeg-full/bin/ffmpeg", "libwebp_anim")));
        assert!(advice(Platform::MacOs).contains("ffmpeg-full") && advice(Platform::Windows).contains("winget"));
        assert_eq!([Platform::Linux, Platform::Windows].map(programs), [["ffmpeg"]; 2]);
    }

    #[test]
    fn openh264_stands_in_for_x264() {
        let name = |encoders| chosen(&[ffmpeg("ffmpeg", "7.1", encoders)], "mp4").map(|(_, name)| name);
        assert_eq!(name(&["libopenh264", "libx264"]), Some("libx264"));
        assert_eq!(name(&["libopenh264"]), Some("libopenh264"));
        assert_eq!(name(&["libx264rgb"]), None);
    }

    #[test]
    fn only_old_prores_alpha_is_warned_of() {
        let warns =
            |version, extension| ffmpeg("ffmpeg", version, &[]).alpha_warning(format(extension).codecs()[0]).is_some();
        for version in ["5.1.6-0+deb12u1", "n6.1.1", "6.0-full_build-www.gyan.dev"] {
            assert!(warns(version, "mov") && !warns(version, "webm"), "{version}");
        }
        for version in ["7.0", "n7.1", "10.0", "N-118000-g1234", "2025-01-02-git-abc-www.gyan.dev"] {
            assert!(!warns(version, "mov"), "{version}");
        }
    }
}
