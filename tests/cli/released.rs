//! A program written against the library's releases. It may gain lines, but none may have to change.

use std::collections::HashSet;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::process::ExitCode;
use std::str::FromStr;
use std::time::Duration;

use cubereel::{
    Alg, Camera, Cancel, Colour, Compression, Cube, CubeSize, Easing, Ending, Error, Event, Film, Fps, FrameSize,
    Labels, Letters, Look, Lowercase, Margin, Mask, Method, NotationError, Play, PlayOptions, Progress, RecordOptions,
    Renderer, Result, RgbaImage, Scheme, Shard, Solution, SolveOptions, Style, Timing, Track,
};

use crate::support::Sandbox;

/// Fails to compile unless each of the types has all the traits.
macro_rules! implements {
    ($($type:ty),+ => $($traits:tt)+) => {{
        fn check<T: $($traits)+>() {}
        $(check::<$type>();)+
    }};
}

const _: fn() = || {
    implements!(
        Alg, Camera, Cancel, Colour, Compression, Cube, CubeSize, Easing, Ending, Event, Film, Fps, FrameSize, Labels,
        Letters, Look, Lowercase, Margin, Mask, Method, NotationError, Play, PlayOptions, Progress, RecordOptions,
        Scheme, Shard, Solution, SolveOptions, Style, Timing, Track
        => Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
    );
    implements!(
        cubereel::CutPuzzle, cubereel::CutState, cubereel::Diagram, cubereel::Move, cubereel::Projection,
        cubereel::Puzzle, cubereel::Recipe, cubereel::Stage, cubereel::State
        => Clone + Debug + Send + Sync + Unpin + 'static
    );
    implements!(cubereel::ClockState, cubereel::Square1State => Copy + Eq + Debug + Display + Send + Sync + 'static);
    implements!(cubereel::Frames<'static> => Debug + Send);
    implements!(Error, Renderer => Debug + Send + Sync + Unpin + 'static);
    implements!(Error, NotationError => std::error::Error);
    implements!(Error => From<NotationError>);
    implements!(
        Camera, Colour, Compression, CubeSize, Easing, Ending, Event, Fps, FrameSize, Letters, Lowercase, Margin,
        Method, Progress, Scheme, Shard, Style
        => Copy + PartialEq
    );
    implements!(
        Colour, Compression, Cube, CubeSize, Easing, Ending, Event, Fps, FrameSize, Labels, Letters, Lowercase, Margin,
        Mask, Method, NotationError, Progress, Scheme, Shard, Style, Timing, Track
        => Eq
    );
    implements!(Colour, CubeSize, Event, Letters, Style => Hash);
    implements!(CubeSize => Ord);
    implements!(
        Alg, Camera, Cancel, Compression, CubeSize, Easing, Ending, Event, Fps, Letters, Look, Lowercase, Margin, Mask,
        Method, PlayOptions, Progress, RecordOptions, Scheme, Solution, SolveOptions, Style, Timing, Track
        => Default
    );
    implements!(
        Camera, Colour, Compression, Cube, CubeSize, Easing, Ending, Event, Fps, FrameSize, Labels, Letters, Lowercase,
        Margin, Mask, Method, Scheme, Style, Track
        => FromStr<Err = Error> + Display
    );
    implements!(Alg => FromStr<Err = NotationError> + Display);
    implements!(Shard => FromStr<Err = Error>);
    implements!(Solution => Display);
};

// Exact signatures: a parameter that became generic would break a caller that relies on inference.
const _: fn(&Cube, &SolveOptions) -> Result<Solution> = cubereel::solve;
const _: fn(Event, u64) -> Result<Alg> = cubereel::scramble;
const _: fn() -> ExitCode = cubereel::run_command_line;
const _: fn(PlayOptions) -> Result<Play> = Play::new;
const _: fn(&Play) -> &Cube = Play::start;
const _: fn(&Play) -> Cube = Play::end;
const _: fn(&Play) -> &[String] = Play::warnings;
const _: fn(Play, Timing, Look) -> Result<Film> = Film::new;
const _: fn(&Film) -> Vec<String> = Film::warnings;
const _: fn(&mut Cube, &Alg) -> Result<()> = Cube::apply;
const _: fn(&Cube) -> Result<()> = Cube::check_solvable;
const _: fn(Option<&str>) -> Result<Renderer> = Renderer::new;
const _: fn(&mut Renderer, &Film, Duration) -> Result<RgbaImage> = Renderer::image;
const _: fn(&NotationError) -> Range<usize> = NotationError::bytes;
const _: fn(Scheme, Option<&str>, Option<&str>) -> Result<Scheme> = Scheme::held;
const _: fn(CubeSize) -> Event = Event::for_size;
const _: fn(Event) -> CubeSize = Event::size;

// What may be used in a constant.
const ORANGE: Colour = Colour::from_rgba([255, 128, 0, 255]);
const _: ([u8; 4], Colour) = (ORANGE.rgba(), Colour::TRANSPARENT);
const _: (Camera, Margin) = (Camera::new(30.0, 35.0, 0.0), Margin::new(1, 2, 3, 4));
const fn sides(size: FrameSize, cube: CubeSize) -> (u32, u32, usize) {
    (size.width(), size.height(), cube.get())
}

#[cfg(feature = "unstable-wgpu")]
const _: () = {
    use cubereel::TexturePainter;
    use cubereel::wgpu::{Device, Queue, Texture};
    let _: fn(&Device, &Queue) -> TexturePainter = TexturePainter::new;
    let _: fn(&mut TexturePainter, &Film, Duration, &Texture) -> Result<()> = TexturePainter::draw;
    let _: fn() = || implements!(TexturePainter => Debug + Send + Sync);
};

#[test]
fn cubes_are_turned_scrambled_and_solved() -> Result<()> {
    let alg: Alg = "[R, U] // sexy".parse()?;
    assert_eq!((alg.source(), alg.is_empty(), alg.to_string().as_str()), ("[R, U] // sexy", false, "[R, U]"));

    let event = Event::for_size(CubeSize::new(2)?);
    let mut cube = Cube::solved(event.size());
    cube.apply(&cubereel::scramble(event, 7)?)?;
    assert_eq!((cube.to_string().as_str(), cube.size().get()), ("RFLFLDULBUUFBRDDBULRRDFB", 2));
    cube.check_solvable()?;

    for method in [Method::Short, Method::Blind, Method::OldPochmann] {
        let mut options = SolveOptions::default();
        (options.method, options.max_moves, options.letters) = (method, None::<usize>, Letters::default());
        options.cancel = Cancel::default();
        let solution = cubereel::solve(&cube, &options)?;
        assert!(!solution.is_empty() && solution.len() == solution.to_string().split(' ').count());
        let mut copy = cube.clone();
        copy.apply(&solution.explanation().parse()?)?;
        assert!(copy.is_solved());
    }
    Ok(())
}

#[test]
fn errors_keep_their_kinds() {
    let fault = "R\nU Q".parse::<Alg>().unwrap_err();
    assert_eq!((fault.line(), fault.column(), fault.bytes()), (2, 3, 4..5));
    assert!(fault.message().contains('Q'));
    let mut cube = Cube::solved(CubeSize::default());
    assert!(matches!(cube.apply(&"4R".parse().unwrap()), Err(Error::Notation(_))));
    assert!(matches!(CubeSize::new(1), Err(Error::Invalid(message)) if !String::is_empty(&message)));
    assert!(matches!("pyram".parse::<Event>(), Err(Error::Invalid(_))));
    assert_eq!(Error::Environment(String::from("no display")).to_string(), "no display");
}

fn play() -> Result<Play> {
    let mut options = PlayOptions::default();
    options.cube = Cube::solved("4x4".parse()?);
    options.setup = "F".parse()?;
    options.moves = "r U // @camra 0,0".parse()?;
    options.case = false;
    options.ending = Ending::Reverse;
    options.solver = SolveOptions::default();
    options.stage = None::<String>;
    options.lowercase = Lowercase::Slice;
    options.seed = Some(7u64);
    Play::new(options)
}

fn film() -> Result<Film> {
    let mut timing = Timing::default();
    (timing.turn_time, timing.hold) = (Duration::from_millis(200), Duration::ZERO);
    (timing.easing, timing.duration) = (Easing::Linear, None::<Duration>);

    let mut look = Look::default();
    (look.size, look.margin) = (FrameSize::new(64, 48)?, Margin::default());
    (look.background, look.body, look.style) = (ORANGE, "white".parse()?, Style::Stickerless);
    look.scheme = Scheme::default().held(Some("yellow"), None)?;
    (look.camera, look.zoom, look.spin) = (Camera::default(), 1f32, 0f32);
    (look.mask, look.mask_rotation) = ("cross+UFr".parse::<Mask>()?, Some("z2".parse::<Alg>()?));
    (look.track, look.labels) = ("DFR=cyan".parse::<Track>()?, Some("speffz".parse::<Labels>()?));
    (look.hint_stickers, look.back_view, look.captions, look.timer) = (true, true, false, false);
    (look.shadow, look.title) = (Some(false), String::new());
    assert_eq!(sides(look.size, CubeSize::default()), (64, 48, 3));
    Film::new(play()?, timing, look)
}

#[test]
fn a_play_is_drawn_and_recorded() -> Result<()> {
    let (play, film) = (play()?, film()?);
    assert!(!play.start().is_solved() && play.end().is_solved());
    assert_eq!((play.warnings().len(), film.warnings().len(), film.duration()), (1, 1, Duration::from_secs(1)));

    let mut renderer = Renderer::new(Some("cpu"))?;
    assert!(!String::is_empty(&renderer.adapter_name()));
    assert_eq!(renderer.image(&film, Duration::ZERO)?.get_pixel(0, 0).0, ORANGE.rgba());

    let mut options = RecordOptions::default();
    (options.fps, options.matte, options.force) = (Some(Fps::new(9, 1)?), None::<Colour>, false);
    (options.compression, options.shard) = (Compression::Small, Some(Shard::new(1, 2)?));
    let (sandbox, mut last) = (Sandbox::new(), (0u64, 0u64));
    let report = |progress: Progress| last = (progress.done, progress.total);
    let frames: u64 = cubereel::record(&mut renderer, &film, &sandbox.path("frames"), &options, report)?;
    assert_eq!((frames, last), (5, (5, 5)));

    sandbox.write("file", "");
    let outcome = cubereel::record(&mut renderer, &film, &sandbox.path("file/frames"), &options, drop);
    let Err(Error::Io { action, path, source, .. }) = outcome else { panic!("{outcome:?}") };
    let _: (&'static str, &Path, std::io::Error) = (action, &path, source);

    options.cancel.cancel();
    assert!(options.cancel.is_cancelled());
    let outcome = cubereel::record(&mut renderer, &film, &sandbox.path("other"), &options, drop);
    assert!(matches!(outcome, Err(Error::Cancelled)));
    Ok(())
}

#[test]
fn choices_keep_their_names_and_numbers() {
    let endings = [Ending::None, Ending::Reverse, Ending::Solve(Method::OldPochmann)];
    assert_eq!(endings.map(|ending| ending.to_string()), ["none", "reverse", "old-pochmann"]);
    assert_eq!([Method::Short, Method::Blind, Method::OldPochmann].map(|method| method as u8), [0, 1, 2]);
    assert_eq!([Easing::Smooth, Easing::Linear, Easing::Step, Easing::Flow].map(|easing| easing as u8), [0, 1, 2, 3]);
    assert_eq!([Lowercase::Wide, Lowercase::Slice].map(|how| how.to_string()), ["wide", "slice"]);
    assert_eq!([Compression::Fast, Compression::Small].map(|how| how.to_string()), ["fast", "small"]);
    assert_eq!(HashSet::from([Style::Stickers, Style::Stickerless, Style::Flat]).len(), 3);
}
