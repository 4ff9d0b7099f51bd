//! Seeded fuzzing: samples are damaged at random, and a reader must take or refuse each without a panic.
//!
//! As a test it tries a few inputs, always the same. `scripts/fuzz` makes it go on for minutes.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use crate::Result;
use crate::scramble::Random;

const QUICK_INPUTS: usize = 150;
const LONGEST_INPUT: usize = 4096;
/// Inputs that were accepted are damaged further, which reaches deeper than the samples do.
const MOST_KEPT: usize = 2000;

const NUMBERS: &str = "0 1 2 3 7 -1 00 0.0 0.0001 .5 1e9 1e-320 128 129 255 256 65535 65536 99999 2147483647 \
                       2147483648 4294967296 18446744073709551615 99999999999999999999999 NaN inf";
const SIGNS: &str = "()[]{}<>'\"`’′,:;.=&?#%+-_*/\\@|^ \t\n\r\0\u{a0}\u{feff}\u{301}\u{200b}\u{202e}é魔😀İ²２xw";

pub(crate) fn fuzz(samples: &[&str], read: impl Fn(&str) -> Result<()>) {
    let samples = samples.iter().map(|sample| sample.as_bytes().to_vec()).collect();
    fuzz_bytes(samples, |bytes| read(&String::from_utf8_lossy(bytes)));
}

pub(crate) fn fuzz_bytes(samples: Vec<Vec<u8>>, read: impl Fn(&[u8]) -> Result<()>) {
    for sample in &samples {
        read(sample).unwrap_or_else(|error| panic!("the sample {} is refused: {error}", sample.escape_ascii()));
    }
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().expect(name));
    let deadline = number("FUZZ_SECONDS").map(|seconds| Instant::now() + Duration::from_secs(seconds));
    let mut random = Random::new(number("FUZZ_SEED").unwrap_or(1974));
    let (mut kept, mut tried, mut accepted) = (samples.clone(), 0, 0);
    while deadline.map_or(tried < QUICK_INPUTS, |deadline| Instant::now() < deadline) {
        let source = if random.below(4) == 0 { &samples } else { &kept };
        let mut input = source[random.below(source.len())].clone();
        for _ in 0..=random.below(3) {
            damage(&mut input, &samples, &mut random);
        }
        // A hang or a lack of memory ends the process, and this file then holds the cause.
        if let Ok(path) = std::env::var("FUZZ_INPUT") {
            std::fs::write(path, &input).unwrap();
        }
        tried += 1;
        // An error must also be fit to print.
        match catch_unwind(AssertUnwindSafe(|| read(&input).map_err(|error| error.to_string()))) {
            Err(_) => panic!("the reader failed on \"{}\"", input.escape_ascii()),
            Ok(Err(message)) => assert!(!message.is_empty()),
            Ok(Ok(())) => {
                accepted += 1;
                if kept.len() == MOST_KEPT {
                    kept.swap_remove(random.below(MOST_KEPT));
                }
                kept.push(input);
            }
        }
    }
    println!("{tried} inputs, of which {accepted} were accepted");
}

/// Replaces a part of the input with nothing, a sign, a number, itself many times, or part of a sample.
fn damage(input: &mut Vec<u8>, samples: &[Vec<u8>], random: &mut Random) {
    let mut part = some_part(input, random);
    let new: Vec<u8> = match random.below(12) {
        0 => Vec::new(),
        1 => vec![random.below(256) as u8],
        2..=4 => SIGNS.chars().nth(random.below(SIGNS.chars().count())).unwrap().to_string().into(),
        5 | 6 => {
            let start = (part.start..input.len()).find(|&at| input[at].is_ascii_digit()).unwrap_or(part.start);
            part = start..start + input[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            let numbers: Vec<_> = NUMBERS.split_whitespace().collect();
            numbers[random.below(numbers.len())].into()
        }
        7 => input[part.clone()].repeat(1 << random.below(9)),
        _ => {
            let sample = &samples[random.below(samples.len())];
            sample[some_part(sample, random)].to_vec()
        }
    };
    input.splice(part, new);
    input.truncate(LONGEST_INPUT);
}

/// Mostly a short one, and often an empty one.
fn some_part(bytes: &[u8], random: &mut Random) -> std::ops::Range<usize> {
    let start = random.below(bytes.len() + 1);
    let longest = 1 << random.below(6);
    start..bytes.len().min(start + random.below(longest))
}
