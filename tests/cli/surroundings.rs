//! An ffmpeg that is missing, incomplete or dying; signals; `doctor`, `completions` and `man`.
#![cfg(unix)]

use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::support::{Outcome, Sandbox};

const RECORD: [&str; 6] = ["--alg", "R U", "--size", "128", "--record", "out/a.mp4"];

/// A sandbox with an earlier video, and an ffmpeg that lists only libx264 and otherwise runs `script`.
fn with_mock(script: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("out/a.mp4", "earlier");
    let listing = "echo 'ffmpeg version 0.7' >&2; echo ' V..... libx264 H.264, not libvpx-vp9'; exit";
    sandbox.mock("ffmpeg", &format!("[ $1 = -encoders ] && {{ {listing}; }}\n{script}"));
    sandbox
}

/// The command, with nothing on its PATH but the sandbox's `bin`.
fn isolated(sandbox: &Sandbox, args: &[&str]) -> Command {
    let mut command = sandbox.command(args);
    command.env("PATH", sandbox.path("bin"));
    command
}

fn run(sandbox: &Sandbox, args: &[&str]) -> Outcome {
    Outcome::of(&mut isolated(sandbox, args), "")
}

#[track_caller]
fn assert_holds(text: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| text.contains(part)), "{parts:?} in {text}");
}

#[track_caller]
fn assert_untouched(sandbox: &Sandbox) {
    assert_eq!((sandbox.list("out"), sandbox.read("out/a.mp4")), (vec!["a.mp4".into()], b"earlier".into()));
}

fn signal(name: &str, process: &str) -> bool {
    Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).output().unwrap().status.success()
}

fn wait_for_file(sandbox: &Sandbox, name: &str, writer: &mut Child) {
    while !sandbox.path(name).exists() {
        assert!(writer.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_missing_ffmpeg_or_encoder_is_found_before_an_adapter_is_opened() {
    let sandbox = Sandbox::new();
    let outcome = run(&sandbox, &["--adapter", "none such", "--record", "out/a.mp4"]).expect(1);
    assert_holds(&outcome.stderr, &["no ffmpeg on PATH", ".gif", "install"]);
    assert!(sandbox.list(".").is_empty());
    run(&sandbox, &["--alg", "R", "--size", "16", "--record", "a.gif"]).expect(0);

    let outcome = run(&with_mock(""), &["--adapter", "none such", "--record", "a.webm"]).expect(1);
    assert_holds(&outcome.stderr, &["ffmpeg 0.7 lacks", "libvpx-vp9", ".gif"]);
}

#[test]
fn a_dying_ffmpeg_gives_its_reason_and_spares_the_earlier_file() {
    let spoil = "for output; do :; done; echo half > ${output#file:}";
    for (script, reason) in [
        ("echo 'out of cheese' >&2; exit 3".into(), "out of cheese"),
        (format!("{spoil}; cat > /dev/null; echo \"$output: disk full\" >&2; exit 1"), "out/a.mp4: disk full"),
        ("echo first >&2; yes noise | head -n 100000 >&2; kill -9 $$".into(), "first"),
        (format!("{spoil}; head -c 100 > /dev/null"), "ffmpeg failed"),
        ("cat > /dev/null".into(), "ffmpeg failed"),
    ] {
        let sandbox = with_mock(&script);
        let outcome = run(&sandbox, &RECORD).expect(1);
        assert!(outcome.stderr.contains(reason) && outcome.stderr.len() < 4000, "{script}: {outcome:?}");
        assert_untouched(&sandbox);
    }
}

#[test]
fn ctrl_c_leaves_no_file_and_no_process_even_if_ffmpeg_hangs() {
    for reading in ["", "cat > /dev/null"] {
        let sandbox = with_mock(&format!("{reading}\necho $$ > id.part; mv id.part id; exec sleep 100"));
        let mut recording = isolated(&sandbox, &RECORD).stderr(Stdio::null()).spawn().unwrap();
        wait_for_file(&sandbox, "id", &mut recording);
        assert!(signal("INT", &recording.id().to_string()));
        assert_eq!(recording.wait().unwrap().code(), Some(130));
        assert!(!signal("0", &String::from_utf8(sandbox.read("id")).unwrap()));
        assert_untouched(&sandbox);
    }
}

#[test]
fn a_recording_under_nohup_outlives_its_terminal() {
    let finish = "cat > /dev/null; for output; do :; done; echo finished > ${output#file:}";
    let sandbox = with_mock(&format!("touch started; until [ -e go ]; do sleep 0.01; done; {finish}"));
    let mut nohup = sandbox.program("nohup");
    nohup.arg(env!("CARGO_BIN_EXE_cubereel")).args(RECORD).stdout(Stdio::null()).stderr(Stdio::null());
    let mut recording = nohup.env("PATH", format!("{}:/bin:/usr/bin", sandbox.path("bin").display())).spawn().unwrap();
    wait_for_file(&sandbox, "started", &mut recording);
    assert!(signal("HUP", &recording.id().to_string()));
    sandbox.write("go", "");
    assert_eq!((recording.wait().unwrap().code(), sandbox.read("out/a.mp4")), (Some(0), b"finished\n".into()));
}

#[test]
fn the_back_end_is_taken_from_the_flag_and_then_from_the_variable() {
    let sandbox = Sandbox::new();
    let draw = |variable, flags: &[&str]| {
        Outcome::of(
            sandbox.command(&["image", "--size", "16", "-o", "a.png"]).args(flags).env("WGPU_BACKEND", variable),
            "",
        )
    };
    let own = if cfg!(target_os = "macos") { "metal" } else { "vulkan" };
    draw(own, &[]).expect(0);
    assert_holds(&draw("dx12", &[]).expect(1).stderr, &["WGPU_BACKEND", own]);
    draw("dx12", &["--adapter", own]).expect(0);
}

#[test]
fn doctor_reports_and_needs_only_an_adapter() {
    let sandbox = Sandbox::new();
    assert_holds(
        &sandbox.ok(&["doctor"]),
        &["works, on", "MP4: has", "WebP: has", "Display", ".home/.config/cubereel"],
    );
    assert_holds(&run(&sandbox, &["doctor"]).expect(0).stdout, &["no ffmpeg on PATH", "install"]);
    assert_holds(&run(&with_mock(""), &["doctor"]).expect(0).stdout, &["0.7", "MP4: has", "WebM: lacks", "install"]);
    assert!(sandbox.list(".").is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn doctor_fails_without_an_adapter_and_says_what_to_install() {
    let sandbox = Sandbox::new();
    let no_drivers = ["VK_ICD_FILENAMES", "VK_DRIVER_FILES"].map(|name| (name, sandbox.path("none.json")));
    let outcome = Outcome::of(sandbox.command(&["doctor"]).envs(no_drivers), "").expect(1);
    assert_holds(&outcome.stdout, &["does not work", "MP4: has"]);
    assert_holds(&outcome.stderr, &["mesa-vulkan-drivers"]);
}

#[test]
fn completions_complete() {
    let sandbox = Sandbox::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_holds(&sandbox.ok(&["completions", shell]), &["hint-stickers", "doctor"]);
    }
    sandbox.write("script", sandbox.ok(&["completions", "bash"]));
    let ask =
        ". ./script; COMP_WORDS=(cubereel --rec); COMP_CWORD=1; _cubereel cubereel --rec cubereel; echo $COMPREPLY";
    assert_eq!(Outcome::of(sandbox.program("bash").args(["-c", ask]), "").stdout, "--record\n");
    sandbox.refuses(&["completions", "teletype"], "zsh");
}

#[test]
fn the_manual_page_has_every_command_and_flag() {
    let sandbox = Sandbox::new();
    let (page, help) = (sandbox.ok(&["man"]).replace("\\-", "-"), sandbox.ok(&["--help"]));
    assert_eq!(page.matches("\n.TH ").count(), 1);
    let listed = help.split_once("Commands:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name))
        .collect();
    assert!(commands.len() >= 6);
    for command in commands {
        let section =
            page.split("\n.SS ").find(|section| section.starts_with(&format!("\"cubereel {command}"))).unwrap();
        let help = sandbox.ok(&[command, "--help"]);
        let flags = help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --"));
        let flags = flags.filter_map(|line| line.split_whitespace().find(|word| word.starts_with("--")));
        assert_holds(section, &flags.filter(|flag| !["--help", "--quiet"].contains(flag)).collect::<Vec<_>>());
    }
}

#[test]
fn help_begins_with_the_ten_common_flags() {
    let help = Sandbox::new().ok(&["--help"]);
    let rows = help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --"));
    let flags: Vec<_> = rows.filter_map(|row| row.split_whitespace().find(|word| word.starts_with("--"))).collect();
    let common = "--alg --alg-file --record --puzzle --setup --case --solve --mask --captions --size";
    assert_eq!(flags[..10].join(" "), common);
}
