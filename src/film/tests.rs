use proptest::prelude::*;

use super::*;
use crate::look::Look;
use crate::pixels::Rect;
use crate::recipe::{Recipe, Scrambling};
use crate::testing::sound::studio;
use crate::testing::{pyraminx_after, seeded, state_after};
use crate::timeline::Time;
use crate::vector::Shape;

/// Its turns take a second, and so do its holds.
fn film(text: &str, settings: &[(&str, &str)]) -> Film {
    let mut recipe = Recipe::of_lesson(text, "".as_ref(), &studio()).unwrap();
    for (name, value) in [("turn-time", "1"), ("hold", "1"), ("captions", "on")].iter().chain(settings) {
        recipe.set(name, value).unwrap();
    }
    recipe.resolve(Scrambling::WhenAsked).unwrap().film(Look::default()).unwrap()
}

fn text_at(film: &Film, seconds: f64) -> String {
    let shapes = film.moment(Time::from_seconds(seconds)).text.into_iter().flat_map(|drawing| drawing.shapes);
    let text = |shape| if let Shape::Text { row, .. } = shape { Some(row.text.clone()) } else { None };
    shapes.filter_map(text).collect::<Vec<_>>().join(" ")
}

/// In hundredths of a second.
fn clip_starts(film: &Film) -> Vec<u64> {
    film.soundtrack(film.length()).unwrap().speech.iter().map(|(start, _)| (start + 240) / 480).collect()
}

#[test]
fn only_a_line_with_a_clip_waits_for_the_last_one() {
    let film =
        film("R // One @audio 5\nU // Two\n// @camera 0,0 0s @audio 3\nF // Three", &[("caption-style", "step")]);
    assert_eq!((clip_starts(&film), film.length().seconds()), (vec![100, 600], 10.0));
    assert_eq!([1.5, 2.5, 5.9, 6.1].map(|seconds| text_at(&film, seconds)), ["One R", "Two U", "Two U", "Three F"]);
    let has_moved = |seconds| film.moment(Time::from_seconds(seconds)).view_from_world.is_near_identity();
    assert!(!has_moved(5.9) && has_moved(6.0));
    // The clock times the moves, and not the wait.
    assert_eq!(film.segments()[0].timeline().stopwatch(Time::from_seconds(6.5)).seconds(), 2.5);
}

#[test]
fn words_with_a_clip_or_a_pause_need_no_moves() {
    let film = film(
        "// One @audio 2\n// Two @pause 3s\n// Three @pause 1s\n(R U)2\n// Four @audio 2",
        &[("caption-style", "step")],
    );
    let texts = [0.5, 3.9, 4.1, 8.5, 9.1].map(|seconds| text_at(&film, seconds));
    assert_eq!(texts, ["One", "Two", "Three R ( U )2 1 of 2", "Three R ( U )2 2 of 2", "Four"]);
    assert_eq!((clip_starts(&film), film.length().seconds()), (vec![100, 900], 12.0));
}

#[test]
fn the_voice_reads_a_caption_and_then_names_each_move_as_it_is_made() {
    let voice = [("voice", "espeak")];
    let spoken = film("R U' // Lift it\nF // Mine @audio 1\n(D B)2", &voice);
    // Two words and a breath; one word; two; the line's own clip; then a trigger, named once.
    assert_eq!(clip_starts(&spoken), [100, 335, 441, 647, 747, 853]);
    let starts: Vec<u64> =
        spoken.segments()[0].timeline().beats().iter().map(|(start, _)| start.centiseconds()).collect();
    assert_eq!(starts, [335, 441, 647, 747, 853, 953, 1053]);
    // Moves at speed go on under the caption.
    let quick = film("// @turn-time 0.1\nR U' // Lift it", &voice);
    assert_eq!((clip_starts(&quick), quick.length().centiseconds()), (vec![100], 435));
}

#[test]
fn turns_click_as_they_land_but_rotations_and_pauses_do_not() {
    let film = film("R y . (U D')\n// @scene\n// @set puzzle 2x2\nF", &[("clicks", "on")]);
    assert_eq!(film.soundtrack(film.length()).unwrap().clicks, [2 * 48_000, 5 * 48_000, 8 * 48_000]);
}

const SCENES: &str = "// @set mask oll\n// @card Hello | there 3s\n// @scene One\n// @set setup F\nR // First\n// @card Now\n\
    U // Second @title Two\n// @scene\n// @set puzzle pyraminx\n// @set title Three\nu\n// @card Bye 1s";

#[test]
fn scenes_start_afresh_and_cards_stand_outside_their_holds() {
    let film = film(SCENES, &[("caption-style", "step")]);
    let texts = [0.0, 3.5, 4.5, 6.0, 7.5, 8.5, 10.5, 13.0].map(|seconds| text_at(&film, seconds));
    assert_eq!(
        texts,
        ["Hello there", "One Setup F", "One First R", "Now", "One Second U", "Two Second U", "Three u", "Bye"]
    );
    let state = |seconds: f64| film.state_at(Time::from_seconds(seconds).duration());
    assert_eq!(
        [3.0, 8.9, 9.0, 99.0].map(state),
        [state_after(3, "F"), state_after(3, "F R U"), pyraminx_after(""), pyraminx_after("u")]
    );
    assert_eq!(film.segments().iter().map(|it| it.look.mask.to_string()).collect::<Vec<_>>(), ["OLL", "OLL", "none"]);
    assert!(film.moment(Time::ZERO).scene().views.is_empty() && !film.moment(film.subject_time()).is_card);
}

#[test]
fn subtitles_and_chapters_follow_the_frames() {
    let film = film(SCENES, &[]);
    let subtitle = |it: Subtitle| (it.times.start.count(1), it.times.end.count(1), it.rows.join("/"));
    let expected = [(3, 4, "Setup/F"), (4, 5, "First/R"), (7, 9, "Second/U"), (9, 12, "u")];
    assert_eq!(
        film.subtitles().into_iter().map(subtitle).collect::<Vec<_>>(),
        expected.map(|(a, b, text)| (a, b, text.into()))
    );
    let chapters: Vec<_> =
        film.chapters().into_iter().map(|it| format!("{} {}", it.start.count(1), it.title)).collect();
    assert_eq!(chapters, ["0 Hello", "3 One", "5 Now", "8 Two", "9 Three", "12 Bye"]);
}

#[test]
fn stages_are_chapters_where_nothing_titles_them() {
    let names = |settings: &[(&str, &str)]| {
        film("R U F", settings).chapters().into_iter().map(|it| it.title).collect::<Vec<_>>()
    };
    assert_eq!(names(&[("solve", "blind")])[..2], ["Start", "Edges"]);
    assert_eq!(names(&[("solve", "cfop"), ("captions", "off")])[..2], ["Start", "Cross"]);
    assert!(names(&[("solve", "short"), ("title", "Only one")]).is_empty());
}

#[test]
fn the_puzzle_stands_in_one_place_throughout_a_series() {
    let long = "R U R' U' ".repeat(12);
    for (name, value) in
        [("size", "1280x720"), ("size", "512"), ("preset", "youtube"), ("preset", "shorts"), ("preset", "square")]
    {
        let area = |text: &str| film(text, &[(name, value)]).moment(Time::ZERO).area;
        assert_eq!(area("R"), area(&long), "{value}");
        if name == "preset" {
            assert_eq!(area("R"), area(&format!("// @title A title\n{long} // {}", "Words ".repeat(30))), "{value}");
        }
    }
}

#[test]
fn every_caption_of_a_lesson_fits_every_preset_and_what_cannot_is_warned_of() {
    for preset in ["youtube", "shorts", "square"] {
        for method in ["beginner", "roux"] {
            let settings = [
                ("setup", "D2 B' L2 F' R2 D2 B U2 F' L2 U' R' F2 D L'"),
                ("solve", method),
                ("preset", preset),
                ("logo", "a"),
            ];
            assert_eq!(film("", &settings).warnings(), [""; 0], "{preset} {method}");
        }
    }
    assert!(film(&format!("R // {}", "Words ".repeat(150)), &[]).warnings()[0].contains("cut short"));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn text_and_logo_keep_clear_of_each_other_the_puzzle_and_the_margin(
        size in (1..900_u32, 1..900_u32),
        preset in prop::sample::select(&["", "youtube", "shorts", "square", "thumbnail"][..]),
        corner in prop::sample::select(&["a,tl", "a,tr", "a,bl", "a,br", "none"][..]),
        style in prop::sample::select(&["list", "step", "move"][..]),
        (title, comment) in ("[a-z ]{0,50}", "[a-z ]{0,200}"),
        switches in prop::array::uniform2(prop::sample::select(&["on", "off"][..])),
    ) {
        let size = format!("{}x{}", size.0, size.1);
        let mut settings = vec![("size", &*size), ("logo", corner), ("caption-style", style), ("title", &title)];
        settings.extend([("timer", switches[0]), ("captions", switches[1])]);
        settings.extend((!preset.is_empty()).then_some(("preset", preset)));
        let film = film(&format!("// @card {title} | {comment} 1s\n(R U R' U')2 F D B L F2 D2 B2 L2 // {comment}"), &settings);
        for seconds in [0.0, 2.5] {
            let moment = film.moment(Time::from_seconds(seconds));
            let mut rects: Vec<Rect> = moment.overlays().iter().map(|drawing| drawing.rect).collect();
            prop_assert!(rects.iter().all(|&rect| rect.intersection(moment.frame) == rect), "{rects:?}");
            let is_apart = |rects: &[Rect]| rects.iter().enumerate().all(|(index, rect)| rects[..index].iter().all(|other| other.intersection(*rect).is_empty()));
            prop_assert!(is_apart(&rects), "{rects:?}");
            rects.truncate(moment.text.len());
            rects.extend((!moment.is_card).then_some(moment.area));
            prop_assert!(is_apart(&rects), "{rects:?}");
        }
    }
}
