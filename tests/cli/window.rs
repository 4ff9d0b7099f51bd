//! The real window, on an X server or a Wayland compositor of the test's own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::support::{Outcome, Sandbox};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(90);
const NEEDS: &str = "the window's tests need these: apt install xvfb xdotool weston libxkbcommon-x11-0";

/// Ends with the test, however that ends.
struct Process(Child);

impl Process {
    /// Starts it, and passes on the lines that it prints.
    fn start(command: &mut Command) -> (Self, Receiver<String>) {
        let mut child = command.stdout(Stdio::piped()).spawn().expect(NEEDS);
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        (Self(child), lines)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked to end, Xvfb removes its socket.
        if let Ok(None) = self.0.try_wait() {
            let _ = Command::new("kill").arg(self.0.id().to_string()).status();
            let _ = self.0.wait();
        }
    }
}

struct Window<'a> {
    sandbox: &'a Sandbox,
    display: String,
    id: String,
    turns: Receiver<String>,
    cubereel: Process,
    _server: Process,
}

impl<'a> Window<'a> {
    fn open(sandbox: &'a Sandbox, args: &[&str]) -> Self {
        let mut xvfb = sandbox.program("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 1024x768x24 -nolisten tcp -noreset".split(' ')).stderr(Stdio::null());
        let (_server, number) = Process::start(&mut xvfb);
        let display = format!(":{}", number.recv_timeout(PATIENCE).expect(NEEDS));
        let mut command = sandbox.command(args);
        command.args(["--print-moves", "--size", "800x600", "--turn-time", "0.03", "--hold", "0"]);
        let (cubereel, turns) = Process::start(command.env("DISPLAY", &display).env("WINIT_X11_SCALE_FACTOR", "1"));
        let mut window = Self { sandbox, display, id: String::new(), turns, cubereel, _server };
        window.id = window.xdotool("search --sync --onlyvisible --name ^cubereel$").trim().to_owned();
        window.xdotool(&format!("mousemove 30 300 windowfocus --sync {}", window.id));
        window
    }

    fn xdotool(&self, words: &str) -> String {
        let mut command = self.sandbox.program("timeout");
        command.args([&PATIENCE.as_secs().to_string(), "xdotool"]).args(words.split(' ')).env("DISPLAY", &self.display);
        let outcome = Outcome::of(&mut command, "");
        assert_eq!(outcome.code, Some(0), "{words}: {outcome:?}; {NEEDS}");
        outcome.stdout
    }

    fn next_turns(&self, count: usize) -> String {
        let turns: Vec<_> = (0..count).map(|_| self.turns.recv_timeout(PATIENCE).expect("a turn")).collect();
        turns.join(" ")
    }

    /// The turns before `last`, which is typed to mark their end.
    fn turns_before(&self, last: &str) -> String {
        self.xdotool(&format!("key {last}"));
        let turns: Vec<_> = std::iter::repeat_with(|| self.next_turns(1)).take_while(|turn| turn != last).collect();
        turns.join(" ")
    }

    fn quit(mut self) {
        self.xdotool("key ctrl+q");
        assert_eq!(self.turns.recv_timeout(PATIENCE), Err(mpsc::RecvTimeoutError::Disconnected));
        assert_eq!(self.cubereel.0.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn keys_drags_scramble_solve_resize_and_quit() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, &["--camera", "0,0", "--seed", "1"]);
    window.xdotool("type --delay 2 ruRUm2fwd");
    assert_eq!(window.next_turns(7), "R U R' U' M S Dw");

    // Face on, the cube is some 270 pixels wide around 400,280.
    window.xdotool("mousemove 490 190 mousedown 1 mousemove 400 192 mousemove 290 195 mouseup 1");
    assert_eq!(window.next_turns(1), "U");
    window.xdotool("key Return");
    assert_eq!(window.next_turns(8), "U' Dw' S' M' U R U' R'");

    window.xdotool("key F2");
    let scramble = window.turns_before("y");
    let length = scramble.split(' ').count();
    assert!((20..=65).contains(&length), "{scramble}");
    window.xdotool("key Return");
    let all = format!("{scramble} y {}", window.next_turns(length + 1));
    assert_eq!(sandbox.ok(&["state", "--alg", &all]), sandbox.ok(&["state"]));

    // Now it is some 360 pixels wide around 510,360, so this drag was beside it before.
    window.xdotool(&format!("windowsize --sync {} 1020 760", window.id));
    assert_eq!(window.turns_before("x"), "");
    window.xdotool("mousemove 630 480 mousedown 3 mousemove 630 400 mousemove 630 220 mouseup 3");
    assert_eq!(window.next_turns(1), "R");
    window.quit();
}

#[test]
fn flags_win_over_saved_settings_and_space_plays_the_seeds_scramble() {
    let (sandbox, settings) = (Sandbox::new(), include_str!("../fixtures/window/settings-1.json"));
    sandbox.write(".home/.config/cubereel/settings.json", settings);
    let window = Window::open(&sandbox, &["--keys", "letters", "--seed", "7", "--scramble-length", "4"]);
    window.xdotool("key space");
    let scramble = window.next_turns(4);
    let state = |args: &[&str]| sandbox.ok(&[&["state", "--puzzle", "4"], args].concat());
    assert_eq!(state(&["--alg", &scramble]), state(&["--seed", "7", "--scramble-length", "4"]));
    assert_eq!(state(&["--alg", &format!("{scramble} {}", window.next_turns(4))]), state(&[]));
    window.xdotool("type 2r");
    assert_eq!(window.next_turns(1), "2R");
    window.quit();
    assert_eq!(sandbox.read(".home/.config/cubereel/settings.json"), settings.as_bytes());
}

#[test]
fn ctrl_c_closes_an_idle_window() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, &[]);
    assert_eq!(window.turns_before("x"), "");
    Outcome::of(sandbox.program("sh").args(["-c", &format!("kill -INT {}", window.cubereel.0.id())]), "").expect(0);
    assert_eq!(window.turns.recv_timeout(PATIENCE), Err(mpsc::RecvTimeoutError::Disconnected));
    assert_eq!(window.cubereel.0.wait().unwrap().code(), Some(130));
}

#[test]
fn doctor_opens_a_window_as_the_command_would() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox, &[]);
    let report = |display: &str| Outcome::of(sandbox.command(&["doctor"]).env("DISPLAY", display), "").expect(0).stdout;
    assert!(report(&window.display).contains(&format!("(DISPLAY={}): works", window.display)));

    sandbox.write("lib/libxkbcommon-x11.so.0", "not a library");
    let without_library = |args| {
        Outcome::of(
            sandbox.command(args).env("DISPLAY", &window.display).env("LD_LIBRARY_PATH", sandbox.path("lib")),
            "",
        )
    };
    assert!(without_library(&["doctor"]).stdout.contains("apt install libxkbcommon-x11-0"));
    assert!(without_library(&[]).expect(1).stderr.contains("apt install libxkbcommon-x11-0"));
}

#[cfg(target_os = "linux")]
#[test]
fn on_wayland_the_window_has_an_app_id_and_draws() {
    let sandbox = Sandbox::new();
    let session = [("XDG_RUNTIME_DIR", sandbox.path("")), ("WAYLAND_DISPLAY", "own".into())];
    let mut weston = sandbox.program("weston");
    weston.args(["--backend=headless-backend.so", "--socket=own", "--no-config"]).envs([session[0].clone()]);
    let (mut compositor, _) = Process::start(weston.stderr(Stdio::null()));
    while !sandbox.path("own").exists() {
        assert!(compositor.0.try_wait().unwrap().is_none(), "{NEEDS}");
        std::thread::sleep(Duration::from_millis(10));
    }
    // The Wayland library prints each request that the window makes.
    let mut shell = sandbox.program("sh");
    shell.args(["-c", "exec \"$0\" 2>&1", env!("CARGO_BIN_EXE_cubereel")]).envs(session).env("WAYLAND_DEBUG", "client");
    let (_window, requests) = Process::start(&mut shell);
    for request in [".set_app_id(\"cubereel\")", ".attach(wl_buffer"] {
        while !requests.recv_timeout(PATIENCE).expect(request).contains(request) {}
    }
}

#[test]
fn without_a_display_the_error_points_to_record() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run(&[]).expect(1).stderr.contains("--record"));
    sandbox.refuses(&["--alg", "R Q"], "column 3");
    sandbox.refuses(&["--keys", "dvorak"], "cstimer");
}
