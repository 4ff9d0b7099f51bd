use super::*;
use crate::look::{Camera, Look};
use crate::play::{Ending, Script, ScriptOptions};
use crate::puzzle::Turning;
use crate::setting::Settings;
use crate::testing::{options, script, state_after};

fn timing(settings: &[(&str, &str)]) -> Timing {
    let mut timing = Timing::default();
    settings.iter().for_each(|(name, text)| timing.set(name, text).unwrap());
    timing
}

fn at(seconds: f64) -> Time {
    Time::from_seconds(seconds)
}

#[test]
fn frames_are_counted_exactly() {
    for (moves, settings, fps, frames) in [
        ("R U F D", &[("hold", "0")][..], "60", 61),
        ("R2 U3 . F11", &[("hold", "0"), ("turn-time", "1")], "10", 66),
        // In floats, 3 × 0.1 × 10 is a little over 3.
        ("R U F", &[("hold", "0"), ("turn-time", "0.1")], "10", 4),
        ("R", &[("hold", "0"), ("turn-time", "1.001")], "30000/1001", 31),
        ("R", &[("hold", "0"), ("turn-time", "100")], "29.97", 2998),
        ("(U2 D) @1.5s", &[], "8", 24),
        ("R U2 F . B", &[("duration", "7.01")], "100", 802),
        ("R // @turn-time 1\nU", &[("hold", "0")], "4", 6),
        ("", &[("hold", "0")], "60", 1),
    ] {
        let timeline = Timeline::new(script(3, moves), &timing(settings), &Narration::default());
        assert_eq!(fps.parse::<Fps>().unwrap().frames_in(timeline.length()), frames, "{moves}");
    }
    for fps in ["0", "240.1", "1/0", "0/0", "-1", "nan", "0.001", ""] {
        assert!(fps.parse::<Fps>().is_err(), "{fps}");
    }
}

#[test]
fn a_rest_comes_before_the_solution_and_the_stopwatch_restarts() {
    let script = Script::new(ScriptOptions { ending: Ending::Reverse, ..options(3, "R U") }).unwrap();
    let timeline = Timeline::new(script, &Timing::default(), &Narration::default());
    assert_eq!(Fps::default().frames_in(timeline.length()), 151);
    let resting = timeline.at(at(1.25));
    assert!(resting.state == state_after(3, "R U") && resting.twists.is_empty() && resting.steps == (2..2));
    assert_eq!([0.2, 0.75, 1.4, 1.6, 2.5].map(|time| timeline.stopwatch(at(time)).centiseconds()), [0, 25, 50, 10, 50]);
}

#[test]
fn turns_in_flight_are_eased_and_keep_their_direction() {
    let quarters = |moves, easing, seconds| {
        let timeline = Timeline::new(
            script(3, moves),
            &timing(&[("hold", "0"), ("turn-time", "1"), ("easing", easing)]),
            &Narration::default(),
        );
        timeline.at(at(seconds)).twists.iter().map(|twist| twist.amount).collect::<Vec<_>>()
    };
    assert_eq!(quarters("R2", "linear", 0.75), [1.0]);
    assert_eq!(quarters("R2'", "linear", 0.75), [-1.0]);
    assert_eq!(quarters("(U D)", "smooth", 0.25), [0.15625, -0.15625]);
    assert!(quarters("R", "step", 0.99).is_empty());
}

#[test]
fn seeking_agrees_with_playing_from_the_start() {
    let timeline =
        Timeline::new(script(4, "(R Uw' 2F)100"), &timing(&[("hold", "0"), ("turn-time", "1")]), &Narration::default());
    for repeats in [1, 21, 22, 64, 100] {
        assert_eq!(timeline.at(at(f64::from(3 * repeats))).state, state_after(4, &format!("(R Uw' 2F){repeats}")));
    }
}

#[test]
fn a_glide_that_is_interrupted_goes_on_from_where_it_was() {
    let moves = "// @camera 0,170\nR // @camera 40,-170 2s\nU // @camera 0,0 1s\nF";
    let timeline =
        Timeline::new(script(3, moves), &timing(&[("hold", "0"), ("turn-time", "1")]), &Narration::default());
    let keyframes = Keyframes::new(&timeline, &Look::default(), &state_after(3, ""));
    let angles = |seconds| {
        let Camera { latitude, longitude, .. } = keyframes.camera(at(seconds));
        (latitude, longitude.rem_euclid(360.0))
    };
    assert_eq!([0.0, 1.0, 2.0, 3.0].map(angles), [(0.0, 170.0), (0.0, 170.0), (20.0, 180.0), (0.0, 0.0)]);
}

fn flowing(moves: &str) -> Timeline {
    let settings = [("easing", "flow"), ("hold", "0"), ("turn-time", "1")];
    Timeline::new(script(4, moves), &timing(&settings), &Narration::default())
}

#[test]
fn flow_joins_turns_of_the_same_layers_and_overlaps_parallel_ones() {
    let amounts =
        |moves, seconds| flowing(moves).at(at(seconds)).twists.iter().map(|it| it.amount.abs()).collect::<Vec<_>>();
    // In a hundredth of a beat at its mean speed, a layer would turn by 0.01.
    assert!(amounts("D D", 1.01)[0] > 0.013 && amounts("D D", 0.99)[0] < 0.987);
    assert!(amounts("D D'", 1.01)[0] < 0.001 && amounts("D . D", 2.01)[0] < 0.001);
    assert!((0.005..0.01).contains(&amounts("D R", 1.01)[0]));
    assert_eq!([0.5, 0.9, 1.1, 1.5].map(|seconds| amounts("R L", seconds).len()), [1, 2, 2, 1]);
    assert_eq!([0.0, 2.0].map(|seconds| amounts("R L", seconds).len()), [0, 0]);
}

#[test]
fn flow_never_jumps_and_never_turns_one_piece_two_ways() {
    use crate::puzzle::Turning;
    let timeline = flowing("R L R' L2 Rw x U U2 (U D) D 2U . D' U F F F' B");
    let mut last: Option<[[f32; 4]; 3]> = None;
    for time in (0..=2000).map(|tick| timeline.length().times(tick, 2000)) {
        let pose = timeline.at(time);
        let (mut angles, mut taken) = ([[0.0; 4]; 3], Vec::new());
        let done = timeline.script().steps()[..pose.steps.start].iter().filter_map(|step| step.turn());
        for Twist { turn, amount } in done.map(|turn| Twist::of(turn, 1.0)).chain(pose.twists.iter().copied()) {
            angles[turn.axis_id().index()][turn.layers()].iter_mut().for_each(|angle| *angle += amount);
        }
        for twist in &pose.twists {
            assert!(
                twist.turn.axis_id() == pose.axis() && twist.turn.layers().all(|it| !taken.contains(&it)),
                "{time:?}"
            );
            taken.extend(twist.turn.layers());
        }
        let before = last.replace(angles).unwrap_or(angles);
        assert!(angles.as_flattened().iter().zip(before.as_flattened()).all(|(a, b)| (a - b).abs() < 0.03), "{time:?}");
    }
}

#[test]
fn timed_moves_are_complete_at_their_times_and_the_clock_runs_through_pauses() {
    let timeline = Timeline::new(script(3, "R@0 U@120 R'@260 U'@900"), &Timing::default(), &Narration::default());
    let ends: Vec<Time> = timeline.beats().iter().map(|&(_, end)| end).collect();
    assert_eq!((&ends[..], timeline.length()), (&[0.5, 0.62, 0.76, 1.4].map(at)[..], at(1.9)));
    assert!(!timeline.at(at(0.45)).twists.is_empty() && timeline.at(at(1.0)).twists.is_empty());
    assert_eq!([0.45, 0.5, 1.0, 1.4, 9.0].map(|time| timeline.stopwatch(at(time)).centiseconds()), [0, 0, 50, 90, 90]);
    let split = timeline.whole_split();
    assert_eq!((split.moves, split.length(), split.pauses), (4, Some(at(0.9)), Some(at(0.64))));
}

#[test]
fn a_real_time_leaves_the_inspection_out_and_survives_a_replay() {
    let real = timing(&[("time", "2"), ("hold", "0"), ("replay", "0.25x")]);
    for (timing, length) in [(real.clone(), 2.625), (real.of_replay().unwrap(), 8.625)] {
        let timeline = Timeline::new(script(3, "x2 y R U y F"), &timing, &Narration::default());
        assert_eq!((timeline.length(), timeline.clock_start()), (at(length), at(0.625)));
        let clock = |time: f64| timeline.stopwatch(at(time)).centiseconds();
        assert_eq!([0.6, (0.625 + length) / 2.0, length].map(clock), [0, 100, 200]);
    }
    for result in ["1:02.30", "62.3s", "1:04.30+", "62.3+2", "DNF(1:02.30)"] {
        assert_eq!(timing(&[("time", result)]).time.unwrap().as_millis(), 62_300);
    }
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn timed_turns_never_pass_through_each_other(
        moves in proptest::collection::vec((0..7_usize, proptest::sample::select(vec![0, 0, 5, 20, 60, 150, 700])), 1..25),
        easing in proptest::sample::select(vec!["smooth", "flow"]),
    ) {
        let mut now = 0;
        let mut stamped = |&(index, gap): &(usize, u64)| {
            now += gap;
            (format!("{}@{now}", ["R", "L'", "M2", "U", "D", "F", "r"][index]), now)
        };
        let (words, times): (Vec<String>, Vec<u64>) = moves.iter().map(&mut stamped).unzip();
        let timeline = Timeline::new(script(3, &words.join(" ")), &timing(&[("easing", easing)]), &Narration::default());
        for (&(start, end), time) in timeline.beats().iter().zip(&times) {
            let due = at(0.5 + *time as f64 / 1000.0);
            assert!(start <= end && end <= due && due - end <= at(0.05));
        }
        assert_eq!(timeline.stopwatch(timeline.length()), at(now as f64 / 1000.0));
        for tick in 0..400 {
            let twists = timeline.at(timeline.length().times(tick, 400)).twists;
            assert!(twists.iter().all(|twist| twist.turn.axis_id() == twists[0].turn.axis_id()));
        }
    }
}
