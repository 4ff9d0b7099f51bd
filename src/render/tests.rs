use super::*;
use crate::film::Film;
use crate::look::Look;
use crate::pixels::Frame;
use crate::setting::Settings;
use crate::testing::play;
use crate::timeline::{Time, Timing};

fn film(n: usize, moves: &str, settings: &[(&str, &str)]) -> Film {
    let mut look = Look { size: "200x160".parse().unwrap(), ..Look::default() };
    settings.iter().for_each(|(name, text)| look.set(name, text).unwrap());
    Film::new(play(n, moves), Timing::default(), look).unwrap()
}

#[test]
fn keeping_the_backdrop_changes_no_pixel() {
    let mut renderer = Renderer::new(Some("cpu")).unwrap();
    for film in [
        film(3, "R L M (U D') x", &[("labels", "speffz")]),
        film(4, "2B Dw F", &[("hint-stickers", "on"), ("back-view", "on"), ("background", "transparent")]),
        film(20, "7Lw 3U", &[("camera", "0,0"), ("zoom", "2")]),
    ] {
        for time in (0..20).map(|tick| Time::from_seconds(0.5 + 0.07 * f64::from(tick))) {
            let mut moment = film.moment(time);
            let kept = renderer.frame(&moment.scene()).unwrap();
            moment.is_steady = false;
            assert!(kept.to_image() == renderer.frame(&moment.scene()).unwrap().to_image(), "{time:?}");
        }
    }
}

/// Slabs and cubies meet along lines that the background must never show through.
#[test]
fn no_seam_lets_the_background_through() {
    let mut renderer = Renderer::new(Some("cpu")).unwrap();
    for (n, camera) in [(2, "0,0"), (3, "30,35"), (4, "1,91"), (3, "0,3.8"), (30, "45,0")] {
        let film = film(n, "Rw' U x R", &[("camera", camera), ("background", "transparent")]);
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

#[test]
fn a_lost_device_is_an_error() {
    let mut renderer = Renderer::new(Some("cpu")).unwrap();
    let film = film(3, "(R U)20", &[]);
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
    let (film, time) = (film(3, "R U // pair", &[("captions", "on")]), std::time::Duration::from_millis(600));
    let expected = renderer.image(&film, time).unwrap();
    let (gpu, rect) = (renderer.gpu(), film.look().size.rect());
    let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
    let texture = |width, format| resources::texture(&gpu.device, resources::extent(width, 160), format, usage);
    let mut painter = TexturePainter::new(&gpu.device, &gpu.queue);
    assert!(painter.draw(&film, time, &texture(199, TextureFormat::Rgba8Unorm)).is_err());
    assert!(painter.draw(&film, time, &texture(200, TextureFormat::Rgba8UnormSrgb)).is_err());

    let target = texture(200, TextureFormat::Rgba8Unorm);
    painter.draw(&film, time, &target).unwrap();
    let mut reader = readback::Reader::default();
    let copy = reader.submit(gpu, gpu.device.create_command_encoder(&Default::default()), &target, rect, rect);
    let drawn = reader.finish(gpu, copy, film.look().background).unwrap();
    // The viewport's place rounds a few edge pixels the other way.
    let unlike = drawn.pixels.iter().zip(expected.pixels()).filter(|(drawn, expected)| **drawn != expected.0);
    assert!(unlike.count() < 40);
}
