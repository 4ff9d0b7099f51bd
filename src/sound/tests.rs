use proptest::prelude::*;

use super::*;
use crate::testing::seeded;
use crate::testing::sound::level;

const SECOND: u64 = SAMPLE_RATE;

/// Music on the left, and speech on the right from second 3 to second 4.
fn track() -> Soundtrack {
    let (music, speech) = (Some(level([10_000, 0], 0.7)), vec![(3 * SECOND, level([0, 8000], 1.0))]);
    Soundtrack { length: 10 * SECOND, speech, clicks: Vec::new(), music, music_volume: 1.0 }
}

#[test]
fn music_repeats_drops_under_speech_without_a_step_and_fades_out() {
    let all = track().mix(0..10 * SECOND).unwrap();
    let at = |seconds: f64| all[(seconds * SECOND as f64) as usize];
    assert_eq!(
        [at(0.0), at(2.5), at(3.0), at(3.99), at(6.0)],
        [[6000, 0], [6000, 0], [1200, 8000], [1200, 8000], [6000, 0]]
    );
    assert!(all.windows(2).all(|pair| pair[0][0].abs_diff(pair[1][0]) <= 1) && all[all.len() - 1] == [0, 0]);
    assert_eq!(all.iter().filter(|sample| sample[1] != 0).count() as u64, SECOND);
}

#[test]
fn a_click_is_heard_at_once_and_dies_away_and_many_never_clip() {
    let one = Soundtrack { clicks: vec![1000], ..Soundtrack::default() }.mix(0..6000).unwrap();
    let loudest = |samples: &[Sample]| samples.iter().map(|sample| sample[0].unsigned_abs()).max().unwrap();
    assert!(loudest(&one[..1000]) == 0 && loudest(&one[1000..1048]) > 3000 && loudest(&one[3500..]) < 50);
    let many = Soundtrack { clicks: (0..40).collect(), ..track() }.mix(0..200).unwrap();
    assert!(loudest(&many) > 30_000 && many[10..20].iter().all(|sample| sample[0] > 0));
}

#[test]
fn a_voice_is_one_of_two_programs_and_never_an_option() {
    for (text, written) in
        [("eSpeak", "espeak"), ("espeak-ng: en-us+f3", "espeak:en-us+f3"), ("piper:C:\\a.onnx", "piper:C:\\a.onnx")]
    {
        assert_eq!(Voice::read(text).unwrap().unwrap().to_string(), written);
    }
    for text in ["sh", "/bin/sh", "piper", "espeak:-w", "espeak:../a", "espeak:a b"] {
        assert!(Voice::read(text).is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn any_part_mixes_alone_as_it_does_in_the_whole(start in 2 * SECOND..5 * SECOND, cut in 0..4000_u64) {
        let track = Soundtrack { clicks: (0..200).map(|index| 2 * SECOND + 900 * index).collect(), ..track() };
        let parts = [start..start + cut, start + cut..start + 4000].map(|times| track.mix(times).unwrap());
        prop_assert!(parts.concat() == track.mix(start..start + 4000).unwrap());
    }
}
