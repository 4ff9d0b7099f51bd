//! `--record DIR`: its frames, its manifest, and the files that it must never harm.

use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Outcome, Sandbox};

const SMALL: [&str; 6] = ["--adapter", "cpu", "--size", "64x48", "--record", "out"];

fn with_small<'a>(args: &[&'a str]) -> Vec<&'a str> {
    [&SMALL, args].concat()
}

fn manifest(sandbox: &Sandbox) -> Value {
    serde_json::from_slice(&sandbox.read("out/manifest.json")).unwrap()
}

fn recording(frames: usize) -> Vec<String> {
    (0..frames).map(|index| format!("frame_{index:05}.png")).chain(["manifest.json".into()]).collect()
}

fn contents(sandbox: &Sandbox) -> Vec<(String, Vec<u8>)> {
    sandbox.list("out").into_iter().map(|name| (name.clone(), sandbox.read(&format!("out/{name}")))).collect()
}

/// Starts a recording, and returns once its first frame is written.
fn start(sandbox: &Sandbox, args: &[&str]) -> Child {
    let mut child = sandbox.command(args).stderr(Stdio::null()).spawn().unwrap();
    while !sandbox.path("out/frame_00000.png").exists() {
        assert!(child.try_wait().unwrap().is_none() || sandbox.path("out/frame_00000.png").exists());
        std::thread::sleep(Duration::from_millis(5));
    }
    child
}

#[test]
fn a_scramble_and_its_reversal_are_recorded_from_a_reported_seed() {
    let sandbox = Sandbox::new();
    let outcome = sandbox.run(&with_small(&["--fps", "4"])).expect(0);
    let manifest = manifest(&sandbox);
    let (seed, frames) = (manifest["seed"].as_u64().unwrap(), manifest["frames"].as_u64().unwrap() as usize);
    assert!(seed < 1 << 53 && outcome.stdout.is_empty() && outcome.stderr.lines().count() == 1, "{outcome:?}");
    assert!(outcome.stderr.contains(&format!("{frames} frames")) && outcome.stderr.contains(&format!("seed {seed}")));
    assert_eq!(sandbox.list("out"), recording(frames));
    assert_eq!(sandbox.read("out/frame_00000.png"), sandbox.read(&format!("out/frame_{:05}.png", frames - 1)));
    let moves = manifest["moves"].as_str().unwrap();
    assert_eq!(moves.split(' ').count(), 20);
    assert_eq!(sandbox.ok(&["state", "-a", moves]), sandbox.ok(&["state", "--seed", &seed.to_string()]));
}

#[test]
fn the_manifest_names_the_job_and_the_ends_show_its_states() {
    let sandbox = Sandbox::new();
    let outcome =
        sandbox.run(&with_small(&["-p", "2", "--setup", "R2", "-a", "[U, F]", "--hold", "0", "-q"])).expect(0);
    assert_eq!(outcome.stderr, "");
    let expected = json!({"format": 1, "puzzle": "2x2", "seed": null, "start": "UDUDRRRRFBFBDUDULLLLFBFB",
        "moves": "U F U' F'", "solution": "", "fps": 60, "width": 64, "height": 48, "frames": 61});
    expected
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(name, value)| assert_eq!(&manifest(&sandbox)[name], value, "{name}"));
    for (frame, moves) in [("out/frame_00000.png", "R2"), ("out/frame_00060.png", "R2 [U, F]")] {
        sandbox.ok(&["image", "-p", "2", "-a", moves, "--size", "64x48", "--adapter", "cpu", "-o", "still.png"]);
        assert!(sandbox.image(frame) == sandbox.image("still.png"));
    }
}

#[test]
fn small_compression_keeps_the_pixels() {
    let [fast, small] = ["fast", "small"].map(|compression| {
        let sandbox = Sandbox::new();
        sandbox.ok(&with_small(&["-a", "R", "--hold", "0", "--compression", compression]));
        (sandbox.image("out/frame_00007.png"), sandbox.read("out/frame_00007.png").len())
    });
    assert!(fast.0 == small.0 && small.1 < fast.1);
}

#[test]
fn recording_again_replaces_only_the_earlier_recording() {
    let sandbox = Sandbox::new();
    sandbox.ok(&with_small(&["-a", "R U", "--hold", "0"]));
    let others = ["frame_00099.png", "frame_1.png", "notes.txt"];
    others.iter().for_each(|name| sandbox.write(&format!("out/{name}"), name));
    sandbox.ok(&with_small(&["-a", "R", "--hold", "0"]));
    let mut expected = [recording(16), others.map(String::from).to_vec()].concat();
    expected.sort();
    assert_eq!(sandbox.list("out"), expected);
    others.iter().for_each(|name| assert_eq!(sandbox.read(&format!("out/{name}")), name.as_bytes()));
}

#[test]
fn files_in_the_way_need_force() {
    for (name, text) in [("frame_00003.png", "mine"), ("manifest.json", r#"{"format": 1, "frames": 99}"#)] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("out/{name}"), text);
        sandbox.refuses(&with_small(&["-a", "R", "--hold", "0"]), name);
        assert_eq!(contents(&sandbox), [(name.to_owned(), text.into())]);
        sandbox.ok(&with_small(&["-a", "R", "--hold", "0", "--force"]));
        assert_eq!(sandbox.list("out"), recording(16));
    }
}

#[test]
fn bad_input_is_refused_before_anything_is_removed() {
    let sandbox = Sandbox::new();
    sandbox.ok(&with_small(&["-a", "R", "--hold", "0"]));
    let before = contents(&sandbox);
    for (args, cause) in [
        (&["-a", "R Q"][..], "column 3"),
        (&["-a", "(R)99999"], "the limit is 1000000"),
        (&["--fps", "241"], "240"),
        (&["--zoom", "nan"], "--zoom"),
        (&["--turn-time", "-1"], "--turn-time"),
        (&["--camera", "30"], "--camera"),
        (&["--top", "white", "--front", "yellow"], "cannot be on top"),
        (&["--margin", "40"], "leaves nothing"),
        (&["--mask", "olll"], "--mask"),
        (&["--shard", "1/2"], "--seed"),
        (&["--shard", "1/2", "-a", "U", "--force"], "another job"),
    ] {
        sandbox.refuses(&with_small(args), cause);
    }
    sandbox.refuses(&["--record", "out", "--size", "8193"], "8192");
    sandbox.refuses(&["--record", "out", "--adapter", "no such card"], "no such card");
    sandbox.refuses(&["--record", "out/manifest.json/"], "is a file");
    assert!(contents(&sandbox) == before);
}

#[test]
fn shards_at_once_give_the_bytes_of_one_run_even_after_a_kill() {
    let job = ["--seed", "3", "--scramble-length", "6", "--captions", "--timer"];
    let (single, sharded) = (Sandbox::new(), Sandbox::new());
    single.ok(&with_small(&job));
    let shard = |share| with_small(&[&job[..], &["--shard", share]].concat());
    let mut killed = start(&sharded, &shard("1/3"));
    killed.kill().and_then(|()| killed.wait()).unwrap();
    sharded.write("out/.frame_00001.png.cubereel-part", "torn");
    let running =
        ["3/3", "1/3", "2/3"].map(|share| sharded.command(&shard(share)).stderr(Stdio::null()).spawn().unwrap());
    assert!(running.map(|mut child| child.wait().unwrap()).iter().all(|status| status.success()));
    assert!(contents(&sharded) == contents(&single));
}

#[test]
fn the_recipe_for_gnu_parallel_gives_a_whole_recording() {
    let sandbox = Sandbox::new();
    let mut parallel = sandbox.program("parallel");
    parallel.args(["--quote", env!("CARGO_BIN_EXE_cubereel")]).args(with_small(&["-a", "R U'", "--hold", "0"]));
    Outcome::of(parallel.args(["--shard", "{}/4", ":::", "1", "2", "3", "4"]), "").expect(0);
    assert_eq!(sandbox.list("out"), recording(31));
}

#[test]
fn ctrl_c_leaves_only_whole_frames_and_a_second_recording_is_turned_away() {
    let sandbox = Sandbox::new();
    let mut child = start(&sandbox, &with_small(&["-a", "(R U)999"]));
    let second = sandbox.run(&with_small(&["-a", "R"]));
    Outcome::of(sandbox.program("sh").args(["-c", &format!("kill -INT {}", child.id())]), "").expect(0);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(second.expect(1).stderr.contains("another recording"));
    for name in sandbox.list("out").iter().filter(|name| *name != "manifest.json") {
        assert_eq!(sandbox.image(&format!("out/{name}")).dimensions(), (64, 48));
    }
}

#[test]
fn a_disk_that_fills_is_reported_and_leaves_no_torn_frame() {
    let sandbox = Sandbox::new();
    let mut limited = sandbox.program("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 8; exec \"$0\" -a R --record out", env!("CARGO_BIN_EXE_cubereel")]);
    let outcome = Outcome::of(limited.env("MESA_SHADER_CACHE_DISABLE", "true"), "").expect(1);
    assert!(outcome.stderr.starts_with("error: cannot write out/frame_000"), "{outcome:?}");
    assert_eq!(sandbox.list("out"), ["manifest.json"]);
}

#[test]
fn without_an_adapter_the_error_says_what_to_install() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["--record", "out"]);
    let outcome =
        Outcome::of(command.env("VK_ICD_FILENAMES", "none.json").env("VK_DRIVER_FILES", "none.json"), "").expect(1);
    assert!(outcome.stderr.contains("mesa-vulkan-drivers") && sandbox.list(".").is_empty(), "{outcome:?}");
}
