use super::*;
use crate::film::Film;
use crate::pixels::Frame;
use crate::puzzle::StickerId;
use crate::puzzle::cut::CutPuzzle;
use crate::recipe::Recipe;
use crate::timeline::Time;

fn film(puzzle: &str, moves: &str, settings: &[(&str, &str)]) -> Film {
    let all = [&[("puzzle", puzzle), ("alg", moves), ("size", "200x160")], settings].concat();
    all.iter().fold(Recipe::default(), |recipe, (name, text)| recipe.with(name, text).unwrap()).film().unwrap()
}

#[test]
fn keeping_the_backdrop_changes_no_pixel() {
    let mut renderer = Renderer::new(Some("cpu")).unwrap();
    for film in [
        film("3", "R L M (U D') x", &[("labels", "speffz")]),
        film("4", "2B Dw F", &[("hint-stickers", "on"), ("back-view", "on"), ("background", "transparent")]),
        film("3", "L D R", &[("size", "800"), ("style", "stickerless")]),
        film("3", "L U", &[("spin", "50"), ("back-view", "on")]),
        film("20", "7Lw 3U", &[("camera", "0,0"), ("zoom", "2")]),
        film(
            "pyraminx",
            "R b (u Dw) [l] Fw",
            &[("labels", "index"), ("hint-stickers", "on"), ("style", "stickerless")],
        ),
    ] {
        for time in (0..20).map(|tick| Time::from_seconds(0.5 + 0.07 * f64::from(tick))) {
            let mut moment = film.moment(time);
            let kept = renderer.frame(&moment.scene()).unwrap();
            moment.is_steady = false;
            let mut whole = moment.scene();
            whole.views.iter_mut().flat_map(|view| &mut view.batches).for_each(|batch| batch.is_turning = false);
            assert!(kept.to_image() == renderer.frame(&whole).unwrap().to_image(), "{time:?}");
        }
    }
}

/// Slabs and cubies meet along lines that the background must never show through.
#[test]
fn no_seam_lets_the_background_through() {
    let mut renderer = Renderer::new(Some("cpu")).unwrap();
    let views = [(2, "0,0"), (3, "30,35"), (4, "1,91"), (3, "0,3.8"), (30, "45,0")];
    // Close up, faces are drawn in two parts.
    let looks = [("finish", "fast"), ("finish", "studio"), ("zoom", "8")];
    for ((n, camera), look) in views.into_iter().flat_map(|view| looks.map(|look| (view, look))) {
        let film = film(&n.to_string(), "Rw' U x R", &[("camera", camera), ("background", "transparent"), look]);
        for time in [0.0, 0.505, 0.6, 0.76, 0.9, 1.26, 1.4].map(Time::from_seconds) {
            let image = renderer.frame(&film.moment(time).scene()).as_ref().map(Frame::to_image).unwrap();
            let in_core = |x: u32, y: u32| (x as f32 - 100.0).hypot(y as f32 - 80.0) < 36.0;
            assert!(
                image.enumerate_pixels().all(|(x, y, pixel)| pixel[3] == 255 || !in_core(x, y)),
                "{n} {camera} {time:?}"
            );
        }
    }
}

/// The ball that touches its faces is inside it however its layers stand.
#[test]
fn no_seam_of_a_pyraminx_lets_the_background_through() {
    let mut renderer = Renderer::new(Some("cpu")).unwrap();
    // From 1.47 degrees up, the eye is in the plane of the cut under U.
    let cameras = ["22,42", "1.47,0", "1.47,77", "-40,100", "90,0"];
    for (camera, finish) in cameras.into_iter().flat_map(|camera| [(camera, "fast"), (camera, "studio")]) {
        let settings = [("camera", camera), ("background", "transparent"), ("size", "400"), ("finish", finish)];
        let film = film("pyraminx", "U Rw l B'", &settings);
        for time in (0..30).map(|tick| Time::from_seconds(0.5 + 0.034 * f64::from(tick))) {
            let image = renderer.frame(&film.moment(time).scene()).unwrap().to_image();
            let in_core = |x: u32, y: u32| (x as f32 - 200.0).hypot(y as f32 - 200.0) < 54.0;
            assert!(
                image.enumerate_pixels().all(|(x, y, pixel)| pixel[3] == 255 || !in_core(x, y)),
                "{camera} {time:?}"
            );
        }
    }
}

#[test]
fn each_view_of_a_scene_is_drawn_as_it_would_be_alone() {
    let mut renderer = Renderer::new(Some("cpu")).unwrap();
    let left = film("20", "R U", &[("margin", "0,100,0,0")]);
    let right = film("pyraminx", "R U", &[("margin", "0,0,0,100"), ("labels", "index"), ("style", "flat")]);
    for time in [0.0, 0.6, 0.65, 0.8].map(Time::from_seconds) {
        let scenes = [&left, &right].map(|film| film.moment(time).scene());
        let both = crate::scene::Scene {
            views: scenes.iter().flat_map(|scene| scene.views.clone()).collect(),
            ..scenes[0].clone()
        };
        let together = renderer.frame(&both).unwrap().to_image();
        let alone = scenes.map(|scene| renderer.frame(&scene).unwrap().to_image());
        assert!(together.enumerate_pixels().all(|(x, y, pixel)| pixel == alone[usize::from(x >= 100)].get_pixel(x, y)));
    }
}

#[test]
fn a_lost_device_is_an_error() {
    let mut renderer = Renderer::new(Some("cpu")).unwrap();
    let film = film("3", "(R U)20", &[]);
    let folder = tempfile::tempdir().unwrap();
    let device = renderer.gpu().device.clone();
    let lose = |progress: crate::Progress| {
        if progress.done > 40 {
            device.destroy()
        }
    };
    let error = crate::record(&mut renderer, &film, folder.path(), &Default::default(), lose).unwrap_err();
    assert!(matches!(error, crate::Error::Environment(_)) && error.to_string().contains("graphics device"), "{error}");
    for entry in
        folder.path().read_dir().unwrap().map(Result::unwrap).filter(|entry| entry.file_name() != "manifest.json")
    {
        image::open(entry.path()).unwrap();
    }
}

#[cfg(feature = "unstable-wgpu")]
#[test]
fn somebody_elses_texture_gets_the_same_frame() {
    use wgpu::{TextureFormat, TextureUsages};

    let mut renderer = Renderer::new(Some("cpu")).unwrap();
    let (film, time) = (film("3", "R U // pair", &[("captions", "on")]), std::time::Duration::from_millis(600));
    let expected = renderer.image(&film, time).unwrap();
    let (gpu, rect) = (renderer.gpu(), film.look().size.rect());
    let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
    let texture = |width, format| resources::texture(&gpu.device, "test", resources::extent(width, 160), format, usage);
    let mut painter = TexturePainter::new(&gpu.device, &gpu.queue);
    assert!(painter.draw(&film, time, &texture(199, TextureFormat::Rgba8Unorm)).is_err());
    assert!(painter.draw(&film, time, &texture(200, TextureFormat::Rgba8UnormSrgb)).is_err());

    let target = texture(200, TextureFormat::Rgba8Unorm);
    painter.draw(&film, time, &target).unwrap();
    let mut reader = readback::Reader::default();
    let copy = reader.submit(gpu, gpu.device.create_command_encoder(&Default::default()), &target, rect, rect);
    let drawn = pollster::block_on(reader.finish(gpu, copy, film.look().background)).unwrap();
    // The viewport's place rounds a few edge pixels the other way, and so may the GPU's blending of text.
    let differ = |drawn: [u8; 4], expected: [u8; 4]| (0..4).any(|at| drawn[at].abs_diff(expected[at]) > 1);
    let unlike = drawn.pixels.iter().zip(expected.pixels()).filter(|(drawn, expected)| differ(**drawn, expected.0));
    assert!(unlike.count() < 40);
}

/// A highlight is as wide as a corner is round, and must not tint what it frames.
#[test]
fn a_tracked_piece_of_a_pyraminx_keeps_its_colour() {
    let settings = [("camera", "19.47,0"), ("style", "flat"), ("colors", "lime,red,blue,yellow"), ("track", "DF")];
    let film = film("pyraminx", "", &settings);
    let moment = film.moment(Time::ZERO);
    let image = Renderer::new(Some("cpu")).unwrap().frame(&moment.scene()).unwrap().to_image();
    let sticker = CutPuzzle::named("pyraminx").mechanism().sticker(StickerId(6));
    let pixel = moment.lenses()[0].pixel_of(crate::puzzle::cut::middle(&sticker.corners));
    assert_eq!(image.get_pixel(pixel.x as u32, pixel.y as u32).0, [0, 255, 0, 255]);
}

/// Faces that are thought to be clear of the outline skip it, and would show a hard edge if they were not.
#[test]
fn no_outline_reaches_a_face_that_is_drawn_without_one() {
    use crate::scene::{BlockKind, Instances};
    let mut renderer = Renderer::new(Some("cpu")).unwrap();
    for camera in ["30,35", "8,35", "8.5,8", "-9,80", "0,0", "60,9"] {
        let film = film("5", "2Rw 3U", &[("camera", camera), ("background", "transparent"), ("size", "400")]);
        for time in [0.0, 0.52, 0.6, 0.73, 0.85].map(Time::from_seconds) {
            let mut scene = film.moment(time).scene();
            let skipping = renderer.frame(&scene).unwrap().to_image();
            for batch in &mut scene.views[0].batches {
                if let Instances::Blocks(kind, _) = &mut batch.instances {
                    *kind = BlockKind::AtOutline;
                }
            }
            assert!(skipping == renderer.frame(&scene).unwrap().to_image(), "{camera} {time:?}");
        }
    }
}

#[test]
fn the_flat_middle_of_a_polygon_is_as_the_whole_shader_would_draw_it() {
    use crate::scene::Instances;
    let mut renderer = Renderer::new(Some("cpu")).unwrap();
    for (puzzle, moves) in [("skewb", "R"), ("megaminx", "U"), ("fto", "F"), ("square1", "/ (3,0)")] {
        for (style, camera) in [("stickers", "30,35"), ("stickerless", "8,-70")] {
            let settings = [("camera", camera), ("style", style), ("background", "transparent"), ("size", "1000")];
            let mut scene = film(puzzle, moves, &settings).moment(Time::from_seconds(0.61)).scene();
            let with_middles = renderer.frame(&scene).unwrap().to_image();
            let mut count = 0;
            for batch in &mut scene.views[0].batches {
                if let Instances::Kites(_, kites) = &mut batch.instances {
                    count += kites.iter_mut().map(|kite| std::mem::take(&mut kite.flat)).filter(|&it| it > 0.2).count();
                }
            }
            let without = renderer.frame(&scene).unwrap().to_image();
            // Where a smoothed edge is between two of its steps, rounding decides.
            let unlike =
                with_middles.iter().zip(without.iter()).filter(|(one, other)| one.abs_diff(**other) > 3).count();
            assert!(count > 10 && unlike < 1500, "{puzzle} {style}: {count} middles, {unlike} unlike");
        }
    }
}
