//! Sound, subtitles and chapters, as ffmpeg reads them back.
#![cfg(unix)]

use serde_json::Value;

use crate::support::{Outcome, Sandbox};

const SMALL: [&str; 8] = ["--size", "64", "--fps", "25", "--turn-time", "0.4", "--hold", "0.4"];
const RATE: f64 = 48_000.0;
const FRAME: f64 = 0.04;

fn record(sandbox: &Sandbox, args: &[&str]) -> Outcome {
    sandbox.run(&[&SMALL[..], args].concat())
}

fn tone(sandbox: &Sandbox, name: &str, hertz: u32, seconds: f64) {
    sandbox.tool(&format!("ffmpeg -v error -f lavfi -i sine=f={hertz}:d={seconds}:r=44100 -af volume=4 tone.{name}"));
}

fn samples(sandbox: &Sandbox, name: &str) -> Vec<f64> {
    let bytes = sandbox.tool(&format!("ffmpeg -v error -i {name} -ac 1 -ar 48000 -f s16le -"));
    bytes.as_chunks().0.iter().map(|&pair| f64::from(i16::from_le_bytes(pair))).collect()
}

/// The seconds at which sound follows a tenth of a second without.
fn onsets(samples: &[f64]) -> Vec<f64> {
    let heard: Vec<usize> = (0..samples.len()).filter(|&at| samples[at].abs() > 1000.0).collect();
    heard.chunk_by(|at, next| next - at < 4800).map(|sound| sound[0] as f64 / RATE).collect()
}

/// The amplitude of one pitch in the tenth of a second from `start`.
fn strength(samples: &[f64], hertz: f64, start: f64) -> f64 {
    let part = &samples[(start * RATE) as usize..][..4800];
    let along = |wave: fn(f64) -> f64| {
        part.iter()
            .zip(0..)
            .map(|(value, at)| value * wave(std::f64::consts::TAU * hertz * f64::from(at) / RATE))
            .sum::<f64>()
    };
    along(f64::sin).hypot(along(f64::cos)) / 2400.0
}

#[track_caller]
fn assert_within_a_frame(found: &[f64], expected: &[f64]) {
    let is_near = |(found, expected): (&f64, &f64)| (found - expected).abs() < FRAME;
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(is_near), "{found:?}");
}

fn probe(sandbox: &Sandbox, name: &str) -> Value {
    serde_json::from_slice(&sandbox.tool(&format!("ffprobe -v error -show_streams -show_chapters -of json {name}")))
        .unwrap()
}

#[test]
fn each_clip_and_click_starts_within_a_frame_of_its_time_in_every_format() {
    let sandbox = Sandbox::new();
    tone(&sandbox, "flac", 440, 0.2);
    sandbox.write("my lesson/sounds/a b.flac", sandbox.read("tone.flac"));
    let lesson =
        "// @set clicks\nR y // @audio \"sounds\\a b.flac\"\n// @card Next 1s\n// @scene\nU2 // @audio sounds/a b.flac";
    sandbox.write("my lesson/a.txt", lesson);
    for name in ["a.mp4", "a.webm", "a.mov"] {
        record(&sandbox, &["--alg-file", "my lesson/a.txt", "--record", name]).expect(0);
        let heard = samples(&sandbox, name);
        assert_within_a_frame(&onsets(&heard), &[0.4, 0.8, 3.0, 3.6]);
        assert_within_a_frame(&[heard.len() as f64 / RATE], &[4.0 + FRAME]);
    }
}

#[test]
fn music_drops_under_a_clip_and_the_next_clip_waits_for_it() {
    let sandbox = Sandbox::new();
    tone(&sandbox, "mp3", 200, 1.5);
    tone(&sandbox, "wav", 1000, 1.2);
    tone(&sandbox, "ogg", 3000, 0.5);
    let lesson = "// @pause 1s\nR\nU // @audio tone.wav\nF // @audio tone.ogg\n// @pause 4s";
    record(&sandbox, &["-a", lesson, "--audio", "tone.mp3", "--record", "a.mp4"]).expect(0);
    let heard = samples(&sandbox, "a.mp4");
    let [before, under, after] = [0.5, 2.2, 5.2].map(|start| strength(&heard, 200.0, start));
    assert!(before > 4000.0 && under < before / 4.0 && after > 0.9 * before, "{before} {under} {after}");
    let is_on = |hertz, start| strength(&heard, hertz, start) > 8000.0;
    assert_eq!([1.68, 1.82, 2.88, 3.02].map(|start| is_on(1000.0, start)), [false, true, true, false]);
    assert_eq!([2.88, 3.02].map(|start| is_on(3000.0, start)), [false, true]);
}

#[test]
fn espeak_reads_each_caption_while_its_subtitle_is_on_show() {
    let sandbox = Sandbox::new();
    let lesson = "// @set voice espeak:en-us\n// @pause 3s\n. // Now\n// @pause 2s\n. // --help $(reboot)";
    record(&sandbox, &["-a", lesson, "--subtitles", "a.srt", "--record", "a.mp4"]).expect(0);
    let found = onsets(&samples(&sandbox, "a.mp4"));
    assert_within_a_frame(&found[..1], &[0.4]);
    assert!(found[1] > 3.8 && found[1] < 3.9, "{found:?}");
    assert!(sandbox.text("a.srt").contains("00:00:03,800 --> "));
    let outcome = record(&sandbox, &["-a", lesson, "--voice", "espeak:nobody", "--record", "b.mp4"]);
    assert!(outcome.code != Some(0) && outcome.stderr.contains("voice does not exist"), "{outcome:?}");
}

#[test]
fn piper_gets_all_the_text_on_its_input_with_moves_in_words() {
    let sandbox = Sandbox::new();
    tone(&sandbox, "wav", 440, 0.2);
    sandbox.mock(
        "piper",
        "echo \"$@\" > arguments; tee text | while read -r _; do n=$((n+1)); cp tone.wav \"$4/$n.wav\"; done",
    );
    sandbox.write("voices/a.onnx", "");
    sandbox.write("voices/a.onnx.json", "");
    sandbox.write("voices/a.txt", "// @set voice piper:a.onnx\nR' U2 // Do R' `twice`; \"then\" Rw");
    let mut command = sandbox.command(&[&SMALL[..], &["--alg-file", "voices/a.txt", "--record", "a.mp4"]].concat());
    let path = format!("{}:{}", sandbox.path("bin").display(), std::env::var("PATH").unwrap());
    Outcome::of(command.env("PATH", path), "").expect(0);
    assert_eq!(sandbox.text("text"), "Do R prime `twice`; \"then\" R wide\nR prime\nU two\n");
    assert!(sandbox.text("arguments").contains("voices/a.onnx --output_dir "));
    assert_within_a_frame(&onsets(&samples(&sandbox, "a.mp4")), &[0.4, 0.95, 1.35]);
}

#[test]
fn what_cannot_be_heard_is_reported_before_anything_is_drawn() {
    let sandbox = Sandbox::new();
    sandbox.write("text.wav", "not sound");
    sandbox.write("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\ntone.mp3\n#EXT-X-ENDLIST\n");
    tone(&sandbox, "mp3", 440, 1.0);
    sandbox.tool("ffmpeg -v error -f lavfi -i anullsrc=r=8000:cl=mono -t 1201 long.flac");
    let before = sandbox.list("");
    for (args, cause) in [
        (&["-a", "R", "--clicks", "--record", "a.gif"][..], "GIF cannot hold sound, and this has clicks"),
        (&["-a", "R // @audio tone.mp3", "--record", "frames"], "leave the sound out with --mute"),
        (&["-a", "R", "--audio", "text.wav", "--record", "a.mp4"], "the music: text.wav holds no sound"),
        (&["-a", "R", "--audio", "list.m3u8", "--record", "a.mp4"], "holds no sound"),
        (&["-a", "R\nU // @audio gone.wav", "--record", "a.mp4"], "line 2, column 13: @audio: cannot read gone.wav"),
        (&["-a", "R // @audio long.flac", "--record", "a.mp4"], "limit of 20 minutes"),
        (&["-a", "R", "--voice", "piper:gone.onnx", "--record", "a.mp4"], "cannot read gone.onnx"),
        (&["-a", "// @set voice /bin/sh\nR", "--record", "a.mp4"], "a voice is espeak"),
        (&["-a", "R", "--subtitles", "a.txt", "--record", "a.mp4"], "ends in .srt or .vtt"),
    ] {
        sandbox.refuses(&[args, &["--adapter", "no such adapter"]].concat(), cause);
    }
    assert_eq!(sandbox.list(""), before);

    sandbox.mock("ffmpeg", "exec ffmpeg \"$@\"");
    let without_voice = |args: &[&str]| Outcome::of(sandbox.command(args).env("PATH", sandbox.path("bin")), "");
    let outcome = without_voice(&["-a", "R", "--voice", "espeak", "--record", "a.mp4"]).expect(1);
    assert!(outcome.stderr.contains("apt install espeak-ng"), "{outcome:?}");
    without_voice(&["image", "-a", "R // @audio gone.wav", "--voice", "espeak", "-o", "a.svg"]).expect(0);
}

#[test]
fn a_mute_film_keeps_its_timing() {
    let sandbox = Sandbox::new();
    tone(&sandbox, "wav", 440, 1.0);
    record(&sandbox, &["-a", "R // @audio tone.wav", "--mute", "--record", "a.mp4"]).expect(0);
    let streams = probe(&sandbox, "a.mp4")["streams"].clone();
    assert_eq!((streams.as_array().unwrap().len(), &streams[0]["nb_frames"]), (1, &"46".into()));
}

#[test]
fn subtitles_and_chapters_keep_their_text_as_text() {
    let sandbox = Sandbox::new();
    let (words, title) = ("a <b>bold</b> {\\an8} & --> 角", "One=1; #\\ 角\\");
    let lesson = format!("// @title {title}\nR U' // {words}\n// @title Two\nF");
    for name in ["a.srt", "a.vtt"] {
        record(&sandbox, &["-a", &lesson, "--subtitles", name, "--record", "a.mp4"]).expect(0);
        let read = String::from_utf8(sandbox.tool(&format!("ffmpeg -v error -i {name} -f ass -"))).unwrap();
        let plain = read.replace(['\u{2060}', '\r'], "").replace("\\{", "{").replace("\\}", "}");
        let lines: Vec<&str> = plain.lines().filter_map(|line| line.strip_prefix("Dialogue: 0,")).collect();
        let expected = [
            format!("0:00:00.00,0:00:01.20,Default,,0,0,0,,{words}\\NR U'"),
            "0:00:01.20,0:00:02.00,Default,,0,0,0,,F".into(),
        ];
        assert_eq!(lines, expected, "{name}");
    }
    let chapters = probe(&sandbox, "a.mp4")["chapters"].clone();
    let chapter =
        |it: &Value| [&it["start_time"], &it["tags"]["title"]].map(|text| text.as_str().unwrap().trim().to_owned());
    assert_eq!(
        chapters.as_array().unwrap().iter().map(chapter).collect::<Vec<_>>(),
        [["0.000000", title], ["1.200000", "Two"]]
    );
}
