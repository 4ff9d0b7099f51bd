//! Reading the small values that flags, cues and settings share.

use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use crate::error::invalid;
use crate::{Error, Result, limits};

/// A finite number within `range`; `what` names it in the error.
pub(crate) fn number(text: &str, what: &str, range: RangeInclusive<f32>) -> Result<f32> {
    let parsed = text.trim().replace('−', "-").parse().ok().filter(|number| range.contains(number));
    parsed.ok_or_else(|| out_of_range(text, what, range))
}

pub(crate) fn whole_number(text: &str, what: &str, most: u64) -> Result<u64> {
    let parsed = text.trim().parse().ok().filter(|&number| number <= most);
    parsed.ok_or_else(|| invalid!("{what} is a whole number from 0 to {most}, not {text:?}"))
}

/// As [`number`], for one that a program has set.
pub(crate) fn within(number: f32, what: &str, range: RangeInclusive<f32>) -> Result<f32> {
    if range.contains(&number) { Ok(number) } else { Err(out_of_range(&number.to_string(), what, range)) }
}

fn out_of_range(text: &str, what: &str, range: RangeInclusive<f32>) -> Error {
    invalid!("{what} is a number from {} to {}, not {text:?}", range.start(), range.end())
}

/// A plain decimal, exactly, in billionths; further digits are rounded.
pub(crate) fn billionths(text: &str) -> Option<u64> {
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    let digits = format!("{whole}{fraction:0<10}");
    if whole.len() + fraction.len() == 0 || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let tenths: u64 = digits[..whole.len() + 10].parse().ok()?;
    Some(tenths.checked_add(5)? / 10)
}

/// A length of time such as `0.25` or `1.5s`.
pub(crate) fn seconds(text: &str) -> Result<Duration> {
    let number = ["seconds", "second", "sec", "s"].iter().find_map(|unit| text.trim().strip_suffix(unit));
    let nanoseconds = billionths(number.unwrap_or(text).trim()).ok_or_else(|| not_a_time(text))?;
    at_most_limit(Duration::from_nanos(nanoseconds))
}

pub(crate) fn at_most_limit(length: Duration) -> Result<Duration> {
    if length > Duration::from_secs(limits::SECONDS) {
        return Err(not_a_time(&length.as_secs_f64().to_string()));
    }
    Ok(length)
}

fn not_a_time(text: &str) -> Error {
    invalid!("a time is seconds from 0 to {}, such as 0.25, not {text:?}", limits::SECONDS)
}

/// A length of time for something that must take some.
pub(crate) fn positive_seconds(text: &str) -> Result<Duration> {
    positive(seconds(text)?)
}

pub(crate) fn positive(length: Duration) -> Result<Duration> {
    if length.is_zero() { Err(invalid!("this time must be more than 0")) } else { Ok(length) }
}

/// How long a solve took, from its result: `9.58` or `1:02.30`; with a penalty, `9.58+2`, `11.58+` or `DNF(9.58)`.
pub(crate) fn solve_time(text: &str) -> Result<Duration> {
    let text = text.trim();
    if let Some(with_penalty) = text.strip_suffix('+') {
        return positive(minutes_and_seconds(with_penalty)?.saturating_sub(Duration::from_secs(2)));
    }
    let of_dnf = text.strip_prefix("DNF").and_then(|rest| rest.trim_start().strip_prefix('(')?.strip_suffix(')'));
    minutes_and_seconds(text.strip_suffix("+2").or(of_dnf).unwrap_or(text))
}

fn minutes_and_seconds(text: &str) -> Result<Duration> {
    let Some((minutes, rest)) = text.split_once(':') else { return positive_seconds(text) };
    let minutes = minutes.trim().parse::<u32>().map_err(|_| not_a_time(text))?;
    let rest = seconds(rest).ok().filter(|rest| rest.as_secs() < 60).ok_or_else(|| not_a_time(text))?;
    positive(at_most_limit(Duration::from_secs(60 * u64::from(minutes)) + rest)?)
}

/// A time as cubers write it.
pub(crate) fn clock(centiseconds: u64) -> String {
    let (seconds, hundredths) = (centiseconds / 100, centiseconds % 100);
    match seconds / 60 {
        0 => format!("{seconds}.{hundredths:02}"),
        minutes => format!("{minutes}:{:02}.{hundredths:02}", seconds % 60),
    }
}

/// Text that is taken as it is.
pub(crate) fn text(text: &str) -> Result<String> {
    Ok(text.to_owned())
}

/// The name of a file; nothing for `none`, which undoes that of a theme.
pub(crate) fn file(text: &str) -> Result<Option<String>> {
    match text.trim() {
        "" => Err(invalid!("give the name of a file, or none")),
        name => Ok((!name.eq_ignore_ascii_case("none")).then(|| name.to_owned())),
    }
}

/// The path that a file in `folder` means by `text`. Files travel between systems, so either slash will do.
pub(crate) fn path_in(text: &str, folder: &Path) -> String {
    match file(text) {
        Ok(Some(name)) => folder.join(name.replace('\\', "/")).to_string_lossy().into_owned(),
        _ => text.to_owned(),
    }
}

/// People quote a value as they would in a shell, and word processors curl the quotes.
pub(crate) fn unquoted(text: &str) -> &str {
    let within = |(open, close): (char, char)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inside| !inside.contains([open, close]))
    };
    [('"', '"'), ('“', '”')].into_iter().find_map(within).unwrap_or(text)
}

/// The name that `typed` is likely a slip for.
pub(crate) fn likely_meant<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let distances = names.map(|name| (strsim::osa_distance(&typed.to_lowercase(), name), name));
    distances.filter(|&(distance, name)| distance <= name.len().div_ceil(4)).min().map(|(_, name)| name)
}

/// `on` or `off`.
pub(crate) fn switch(text: &str) -> Result<bool> {
    choose(text, "a switch", &[("on", true), ("off", false)])
}

/// The choice that `text` names, in any case.
pub(crate) fn choose<T: Copy>(text: &str, what: &str, choices: &[(&str, T)]) -> Result<T> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    found.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        invalid!("{what} is one of {}, not {text:?}", names.join(", "))
    })
}

/// Gives an enum its `NAMES`, and `FromStr` and `Display` by those names.
macro_rules! named {
    ($type:ty, $what:literal, $($name:literal => $variant:expr),+ $(,)?) => {
        impl $type {
            pub(crate) const NAMES: &[&str] = &[$($name),+];
            pub(crate) const CHOICES: &[(&str, Self)] = &[$(($name, $variant)),+];
        }

        impl std::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(text: &str) -> $crate::Result<Self> {
                $crate::value::choose(text, $what, Self::CHOICES)
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let index = Self::CHOICES.iter().position(|(_, choice)| choice == self);
                f.write_str(index.map_or("", |index| Self::NAMES[index]))
            }
        }
    };
}
pub(crate) use named;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seconds_are_literal_decimals() {
        for (text, nanos) in [("0.1", 100_000_000), (".5s", 500_000_000), ("2", 2_000_000_000), ("0.0000000015", 2)] {
            assert_eq!(seconds(text).unwrap(), Duration::from_nanos(nanos));
        }
        for text in ["", ".", "-1", "nan", "inf", "1e3", "1.2.3", "1000001", "99999999999999999999", "0.1é"] {
            assert!(seconds(text).is_err(), "{text}");
        }
    }
}
