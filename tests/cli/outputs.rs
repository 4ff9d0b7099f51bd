//! What becomes of a file that is in the way, and of a name that is none.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;
use std::time::Duration;

use crate::support::Sandbox;

const SMALL: [&str; 6] = ["--alg", "R", "--size", "16", "--hold", "0"];

fn recording_to(path: &str) -> Vec<&str> {
    [&SMALL[..], &["--record", path]].concat()
}

#[test]
fn a_replaced_file_keeps_its_mode_and_a_read_only_one_is_refused() {
    let sandbox = Sandbox::new();
    for (args, name) in [
        (recording_to("a.gif"), "a.gif"),
        (recording_to("frames/"), "frames/frame_00001.png"),
        (vec!["image", "-o", "a.svg"], "a.svg"),
    ] {
        sandbox.ok(&args);
        fs::set_permissions(sandbox.path(name), Permissions::from_mode(0o600)).unwrap();
        sandbox.ok(&args);
        assert_eq!(sandbox.path(name).metadata().unwrap().permissions().mode() & 0o777, 0o600, "{name}");

        sandbox.write(name, "precious");
        fs::set_permissions(sandbox.path(name), Permissions::from_mode(0o444)).unwrap();
        let outcome = sandbox.run(&args);
        assert!(outcome.code != Some(0) && outcome.stderr.contains("read-only"), "{outcome:?}");
        assert_eq!(sandbox.read(name), b"precious");
    }
}

#[test]
fn what_only_looks_like_a_name_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.refuses(&recording_to("-"), "standard output");
    sandbox.refuses(&recording_to(".gif"), "cube.gif");
    sandbox.refuses(&recording_to("out/.MP4"), "no name");
    assert!(sandbox.list(".").is_empty());
}

#[test]
fn a_pipe_in_the_place_of_the_manifest_is_refused() {
    let sandbox = Sandbox::new();
    assert!(sandbox.program("sh").args(["-c", "mkdir out; mkfifo out/manifest.json"]).status().unwrap().success());
    sandbox.refuses(&recording_to("out/"), "not a plain file");
}

#[test]
fn a_shard_that_is_running_cannot_be_started_again() {
    let sandbox = Sandbox::new();
    let shard = ["--alg", "(R U)20000", "--size", "16", "--record", "out/", "--shard", "1/2"];
    let mut first = sandbox.command(&shard).stderr(Stdio::null()).spawn().unwrap();
    while !sandbox.list("out").iter().any(|name| name.starts_with("frame_")) {
        assert!(first.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(10));
    }
    let second = sandbox.run(&shard);
    first.kill().and_then(|()| first.wait()).unwrap();
    assert!(second.expect(1).stderr.contains("only once at a time"));
}
