//! Every file format, read back by another decoder and compared with the PNG frames.

use std::io::Cursor;

use image::RgbaImage;

use crate::support::{Outcome, Sandbox};

const TURNS: [&str; 8] = ["--alg", "R U'", "--turn-time", "0.2", "--hold", "0.2", "--fps", "25"];
const TRANSPARENT: [&str; 2] = ["--background", "transparent"];

type Pixel = [u8; 4];

/// The frames of one film, to hold its other recordings against.
struct Reference {
    sandbox: Sandbox,
    args: Vec<&'static str>,
    frames: Vec<RgbaImage>,
}

impl Reference {
    fn new(args: &[&[&'static str]]) -> Self {
        let (sandbox, args) = (Sandbox::new(), args.concat());
        sandbox.ok(&[&args[..], &["--record", "frames"]].concat());
        let names = sandbox.list("frames").into_iter().filter(|name| name.ends_with(".png"));
        let frames = names.map(|name| sandbox.image(&format!("frames/{name}"))).collect();
        Self { sandbox, args, frames }
    }

    fn record(&self, name: &str, more: &[&str]) {
        self.sandbox.ok(&[&self.args[..], more, &["--record", name]].concat());
    }

    /// Records `name`, and has ffmpeg play it at 25 frames a second.
    fn play(&self, name: &str, more: &[&str]) -> Vec<RgbaImage> {
        self.record(name, more);
        // ffmpeg's own VP9 decoder drops alpha.
        let decoder = if name.ends_with(".webm") { "-c:v libvpx-vp9" } else { "" };
        let exact = "-sws_flags accurate_rnd+full_chroma_int";
        let args = format!("-v error {decoder} -i {name} {exact} -vf fps=25 -pix_fmt rgba -f rawvideo -");
        let output = self.sandbox.program("ffmpeg").args(args.split_whitespace()).output().expect("ffmpeg is needed");
        assert!(output.status.success() && output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
        let (width, height) = self.frames[0].dimensions();
        let frames = output.stdout.chunks(self.frames[0].len());
        frames.map(|bytes| RgbaImage::from_raw(width, height, bytes.to_vec()).unwrap()).collect()
    }

    /// Each pixel of the frames, with the one that was played in its place.
    #[track_caller]
    fn pairs<'a>(&'a self, played: &'a [RgbaImage]) -> impl Iterator<Item = (Pixel, Pixel)> + Clone {
        assert_eq!(played.len(), self.frames.len());
        self.frames.iter().zip(played).flat_map(|(own, played)| pixels(own).zip(pixels(played)))
    }

    /// Asserts that in every frame, the mean error on both a black and a white page is under `most`.
    #[track_caller]
    fn assert_close(&self, played: &[RgbaImage], most: f64) {
        assert_eq!(played.len(), self.frames.len());
        for (index, (own, played)) in self.frames.iter().zip(played).enumerate() {
            for page in [[0; 3], [255; 3]] {
                let error =
                    mean(pixels(own).zip(pixels(played)).map(|(own, played)| gap(on(page, own), on(page, played))));
                assert!(error < most, "frame {index} is off by {error}");
            }
        }
    }
}

fn pixels(image: &RgbaImage) -> impl Iterator<Item = Pixel> + Clone {
    image.as_chunks().0.iter().copied()
}

fn on(page: [u8; 3], pixel: Pixel) -> Pixel {
    let alpha = f64::from(pixel[3]) / 255.0;
    let [r, g, b] = [0, 1, 2].map(|i| (f64::from(pixel[i]) * alpha + f64::from(page[i]) * (1.0 - alpha)).round() as u8);
    [r, g, b, 255]
}

fn gap(a: Pixel, b: Pixel) -> u8 {
    (0..4).map(|i| a[i].abs_diff(b[i])).max().unwrap()
}

fn mean(values: impl Iterator<Item = u8>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + f64::from(value), count + 1.0));
    sum / count
}

/// The values of `entries`, as ffprobe reads them.
fn probe(sandbox: &Sandbox, name: &str, entries: &str) -> Vec<String> {
    let mut ffprobe = sandbox.program("ffprobe");
    ffprobe.args(["-v", "error", "-of", "default=nw=1:nk=1", "-show_entries", entries, &format!("file:{name}")]);
    Outcome::of(&mut ffprobe, "").expect(0).stdout.lines().map(String::from).collect()
}

/// Width, height and seconds of each picture of a GIF or APNG, which must loop for ever.
fn pictures(sandbox: &Sandbox, name: &str) -> Vec<(u32, u32, f64)> {
    let file = Cursor::new(sandbox.read(name));
    if name.ends_with(".gif") {
        let decoder = gif::DecodeOptions::new().read_info(file).unwrap();
        assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
        let frames = decoder.into_iter().map(Result::unwrap).inspect(|frame| assert!(frame.palette.is_none()));
        return frames.map(|frame| (frame.width.into(), frame.height.into(), f64::from(frame.delay) / 100.0)).collect();
    }
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let (animation, mut buffer) =
        (reader.info().animation_control.unwrap(), vec![0; reader.output_buffer_size().unwrap()]);
    assert_eq!(animation.num_plays, 0);
    let next = |_| {
        reader.next_frame(&mut buffer).unwrap();
        let frame = reader.info().frame_control.unwrap();
        (frame.width, frame.height, f64::from(frame.delay_num) / f64::from(frame.delay_den))
    };
    (0..animation.num_frames).map(next).collect()
}

#[test]
fn apng_is_lossless() {
    for background in ["white", "transparent", "#20406080"] {
        let film = Reference::new(&[&TURNS, &["--size", "97x121", "--captions", "--background", background]]);
        assert!(film.play("a.apng", &[]) == film.frames, "on {background}");
    }
}

#[test]
fn gif_is_close_has_no_bands_and_never_flickers() {
    let film = Reference::new(&[&TURNS, &["--size", "240", "--captions", "--background", "#e8d9c0"]]);
    let played = film.play("a.gif", &[]);
    film.assert_close(&played, 1.5);
    assert!(film.pairs(&played).all(|(own, played)| own != [0xe8, 0xd9, 0xc0, 255] || played == own));
    for (own, played) in film.frames.windows(2).zip(played.windows(2)) {
        let changes =
            |frames: &[RgbaImage]| pixels(&frames[0]).zip(pixels(&frames[1])).map(|(a, b)| a != b).collect::<Vec<_>>();
        assert!(changes(own).into_iter().zip(changes(played)).all(|(should, does)| should || !does));
    }
    // A band is an error that a whole patch of a smooth area shares.
    for (own, played) in film.frames.iter().zip(&played) {
        for (x, y) in (0..60 * 60).map(|patch| (patch % 60 * 4, patch / 60 * 4)) {
            let patch =
                |image: &RgbaImage| -> Vec<Pixel> { (0..16).map(|i| image[(x + i % 4, y + i / 4)].0).collect() };
            let (own, played) = (patch(own), patch(played));
            let green = |patch: &[Pixel]| mean(patch.iter().map(|pixel| pixel[1]));
            let smooth = own.iter().all(|&pixel| gap(pixel, own[0]) < 8);
            assert!(!smooth || (green(&own) - green(&played)).abs() < 3.5, "{own:?} became {played:?}");
        }
    }
}

#[test]
fn gif_keeps_flat_colours_exact() {
    let colours = ["--colors", "#fefefd,#c41e3b,#019e61,#ffd501,#ff5801,#0151ba"];
    let film = Reference::new(&[&TURNS, &colours, &["--size", "128", "--style", "flat"]]);
    let played = film.play("a.gif", &[]);
    for [r, g, b] in [[0xfe, 0xfe, 0xfd], [0xc4, 0x1e, 0x3b], [0x01, 0x9e, 0x61], [0xff, 0xd5, 0x01]] {
        let errors =
            film.pairs(&played).filter(|&(own, _)| own == [r, g, b, 255]).map(|(own, played)| gap(own, played));
        // The pixel at the very tip of a sticker counts as an edge.
        assert!(mean(errors.map(|error| error.min(1))) < 0.01);
    }
}

#[test]
fn gif_erases_where_the_cube_has_been() {
    let film = Reference::new(&[&TURNS, &TRANSPARENT, &["--size", "99", "--spin", "200"]]);
    let hard = film.play("hard.gif", &[]);
    assert!(film.pairs(&hard).all(|(own, played)| played[3] == if own[3] < 128 { 0 } else { 255 }));
    let matted = film.play("matted.gif", &["--matte", "#f0f"]);
    assert!(film.pairs(&matted).all(|(own, played)| played[3] == if own[3] == 0 { 0 } else { 255 }));
    let rim = film.pairs(&matted).filter(|(own, _)| (1..255).contains(&own[3]));
    assert!(mean(rim.map(|(own, played)| gap(on([255, 0, 255], own), played))) < 12.0);
}

#[test]
fn the_sune_example_is_small() {
    let sandbox = Sandbox::new();
    let look = ["--case", "--mask", "oll", "--top", "yellow", "--captions"];
    sandbox.ok(&[&["--alg", "R U R' U R U2 R'", "--record", "sune.gif"], &look[..]].concat());
    assert!(sandbox.read("sune.gif").len() < 1_500_000);
    let pictures = pictures(&sandbox, "sune.gif");
    assert_eq!((pictures[0].0, pictures[0].1, pictures[5].2), (512, 512, 0.02));
    assert!(pictures[0].2 >= 0.5 && pictures[1..].iter().all(|&(width, height, _)| width * height < 512 * 400));
}

#[test]
fn animations_last_exactly_as_long_as_their_frames() {
    let sandbox = Sandbox::new();
    // With a quarter turn of 0.25 s. The long holds overflow a delay's field.
    for (name, fps, hold, seconds) in [
        ("a.gif", "30", "0.5", 39.0 / 30.0),
        ("b.gif", "4", "700", 5602.0 / 4.0),
        ("a.apng", "60", "0.5", 76.0 / 60.0),
        ("b.apng", "30000/1001", "3", 189.0 * 1001.0 / 30000.0),
        ("c.apng", "10.00001", "2", 44.0 / 10.00001),
    ] {
        let timing = ["--fps", fps, "--hold", hold];
        sandbox.ok(&[&["--alg", "R", "--size", "32", "--record", name], &timing[..], &TRANSPARENT].concat());
        let pictures = pictures(&sandbox, name);
        let total: f64 = pictures.iter().map(|picture| picture.2).sum();
        assert!((total - seconds).abs() < 1e-5 && pictures.len() < 20, "{name}: {pictures:?}");
        assert!(pictures[1..].iter().all(|&(width, height, _)| width * height < 32 * 32));
        assert_eq!(probe(&sandbox, name, "packet=pts").len(), pictures.len());
    }
}

#[test]
fn a_film_of_one_frame_makes_a_file_in_every_format() {
    let sandbox = Sandbox::new();
    for name in ["a.gif", "a.apng", "a.mp4", "a.webm", "a.mov", "a.webp"] {
        sandbox.ok(&["--setup", "R", "--hold", "0", "--size", "2", "--record", name]);
        assert_eq!(probe(&sandbox, name, "frame=width,height")[..2], ["2", "2"], "{name}");
    }
}

#[test]
fn mp4_has_the_right_colours_and_starts_fast() {
    let film = Reference::new(&[&TURNS, &["--size", "200x160", "--captions", "--background", "#20c040"]]);
    let played = film.play("a.mp4", &[]);
    film.assert_close(&played, 8.0);
    // With the matrix of BT.601 this green would be off by 20.
    assert!(played.iter().all(|frame| gap(frame[(2, 2)].0, [0x20, 0xc0, 0x40, 255]) <= 2));
    let entries = "stream=codec_name,pix_fmt,color_range,color_space,color_transfer,color_primaries:format=duration";
    assert_eq!(
        probe(&film.sandbox, "a.mp4", entries),
        ["h264", "yuv420p", "tv", "bt709", "bt709", "bt709", "0.840000"]
    );
    let bytes = film.sandbox.read("a.mp4");
    let place = |atom: &[u8]| bytes.windows(4).position(|name| name == atom).unwrap();
    assert!(place(b"moov") < place(b"mdat"));
}

#[test]
fn mp4_puts_the_matte_behind_a_transparent_film() {
    let film = Reference::new(&[&TURNS, &TRANSPARENT, &["--size", "128"]]);
    let played = film.play("a.mp4", &["--matte", "#36c"]);
    assert!(mean(film.pairs(&played).map(|(own, played)| gap(on([0x33, 0x66, 0xcc], own), played))) < 8.0);
}

#[test]
fn webm_and_mov_keep_alpha_at_odd_sizes() {
    for background in ["transparent", "#c03020"] {
        let film = Reference::new(&[&TURNS, &["--size", "161x129", "--shadow", "on", "--background", background]]);
        for (name, codec, most) in [("a.webm", "vp9", 8.0), ("a.mov", "prores", 2.0)] {
            let played = film.play(name, &[]);
            film.assert_close(&played, most);
            assert!(mean(film.pairs(&played).map(|(own, played)| own[3].abs_diff(played[3]))) < 0.7, "{name}");
            let entries = "stream=codec_name,color_space:format=duration";
            assert_eq!(probe(&film.sandbox, name, entries), [codec, "bt709", "0.840000"]);
        }
    }
}

/// Only the newest versions of ffmpeg can read an animated WebP.
#[test]
fn webp_loops_and_keeps_alpha() {
    let film = Reference::new(&[&TURNS, &TRANSPARENT, &["--size", "161x129"]]);
    film.record("a.webp", &[]);
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(film.sandbox.read("a.webp"))).unwrap();
    assert_eq!((decoder.loop_count(), decoder.loop_duration()), (image_webp::LoopCount::Forever, 840));
    decoder.set_background_color([0; 4]).unwrap();
    let mut played = Vec::new();
    for _ in 0..decoder.num_frames() {
        let mut frame = RgbaImage::new(161, 129);
        let milliseconds = decoder.read_frame(&mut frame).unwrap();
        played.extend(std::iter::repeat_n(frame, milliseconds as usize / 40));
    }
    film.assert_close(&played, 6.0);
    assert!(film.pairs(&played).all(|(own, played)| own[3] == played[3]));
}

#[test]
fn awkward_names_stay_names() {
    let sandbox = Sandbox::new();
    for (name, codec) in [("-y.MP4", "h264"), ("a:b/c:d %03d $(e) 'é'.mp4", "h264"), ("-x/-.Gif", "gif")] {
        sandbox.ok(&["--alg", "R", "--fps", "4", "--size", "32", "--record", name]);
        assert_eq!(probe(&sandbox, name, "stream=codec_name"), [codec]);
    }
    assert_eq!(sandbox.list("."), ["-x", "-y.MP4", "a:b"]);
}

#[test]
fn what_a_format_cannot_hold_is_refused_with_a_way_out() {
    let sandbox = Sandbox::new();
    for (args, way_out) in [
        ("--record a.png", "cubereel image"),
        ("--record a.avi", ".gif, .apng, .mp4, .webm, .mov, .webp"),
        ("--record a.gif --fps 50.01", "at most 50"),
        ("--record a.gif --background #ffffff80", "--matte"),
        ("--record a.gif --background transparent --shadow on", "--matte"),
        ("--record a.mp4 --background transparent", ".webm"),
        ("--record a.mp4 --size 641x360", "--size 642x360"),
        ("--record a.mp4 --shard 1/2 --seed 1", "folder"),
    ] {
        sandbox.refuses(&args.split(' ').collect::<Vec<_>>(), way_out);
    }
    assert!(sandbox.list(".").is_empty());
}
