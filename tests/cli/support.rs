//! Running the binary as a user would.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use image::RgbaImage;
use tempfile::TempDir;

/// An empty folder that is the working folder and the home of the commands run in it.
pub(crate) struct Sandbox(TempDir);

#[derive(Debug)]
pub(crate) struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// `program`, with no display and no settings. Caches are shared, so that tables and shaders
    /// are built once.
    pub(crate) fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("HOME", self.path(".home"))
            .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"] {
            command.env_remove(name);
        }
        command
    }

    pub(crate) fn command(&self, args: &[&str]) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_cubereel"));
        command.args(args);
        command
    }

    pub(crate) fn run(&self, args: &[&str]) -> Outcome {
        Outcome::of(&mut self.command(args), "")
    }

    /// The stdout of a run that must succeed.
    #[track_caller]
    pub(crate) fn ok(&self, args: &[&str]) -> String {
        self.run(args).expect(0).stdout
    }

    /// Asserts that the input is refused as bad, with `cause` in the message.
    #[track_caller]
    pub(crate) fn refuses(&self, args: &[&str], cause: &str) {
        let outcome = self.run(args).expect(2);
        assert!(outcome.stderr.contains(cause), "{args:?}: {outcome:?}");
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    /// Puts a shell script into the sandbox's `bin`.
    pub(crate) fn mock(&self, name: &str, script: &str) {
        self.write("mock", format!("#!/bin/sh\nPATH=/bin:/usr/bin\n{script}\n"));
        // A file that this process has written may still be open in another test's child, and would not run.
        let install = format!("mkdir -p bin; cp mock bin/{name}; chmod +x bin/{name}");
        assert!(self.program("sh").args(["-c", &install]).status().unwrap().success());
    }

    /// The stdout of another program, such as ffmpeg, whose arguments have no spaces.
    #[track_caller]
    pub(crate) fn tool(&self, line: &str) -> Vec<u8> {
        let mut words = line.split_whitespace();
        let output = self.program(words.next().unwrap()).args(words).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    pub(crate) fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub(crate) fn image(&self, name: &str) -> RgbaImage {
        image::load_from_memory(&self.read(name)).unwrap().to_rgba8()
    }

    /// The names in a folder, sorted, hidden ones too.
    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.retain(|name| name != ".home");
        names.sort();
        names
    }
}

impl Outcome {
    pub(crate) fn of(command: &mut Command, stdin: &str) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            scope.spawn(move || input.write_all(stdin.as_bytes()));
            child.wait_with_output().unwrap()
        });
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self { code: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    #[track_caller]
    pub(crate) fn expect(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{self:?}");
        self
    }
}
