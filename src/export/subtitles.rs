//! Captions as SubRip and WebVTT files.

use crate::film::{Film, Subtitle};
use crate::timeline::Time;
use crate::value::named;

/// It cannot be seen, and keeps SubRip's readers from taking what it parts for markup.
const JOINER: char = '\u{2060}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SubtitleFormat {
    Srt,
    Vtt,
}

named!(SubtitleFormat, "a format of subtitles", "srt" => Self::Srt, "vtt" => Self::Vtt);

impl SubtitleFormat {
    pub(crate) fn write(self, film: &Film) -> String {
        let mut file = String::from(if self == Self::Vtt { "WEBVTT\n\n" } else { "" });
        let lasts = |subtitle: &Subtitle| subtitle.times.start.count(1000) < subtitle.times.end.count(1000);
        for (Subtitle { times, rows }, number) in film.subtitles().into_iter().filter(lasts).zip(1..) {
            file += &format!("{number}\n{} --> {}\n", self.time(times.start), self.time(times.end));
            for row in rows {
                file += &self.escaped(&row);
                file.push('\n');
            }
            file.push('\n');
        }
        file
    }

    fn time(self, time: Time) -> String {
        let (seconds, thousandths) = (time.count(1), time.count(1000) % 1000);
        let point = if self == Self::Srt { ',' } else { '.' };
        format!("{:02}:{:02}:{:02}{point}{thousandths:03}", seconds / 3600, seconds / 60 % 60, seconds % 60)
    }

    /// On one line, since a blank one would end the subtitle.
    fn escaped(self, text: &str) -> String {
        let words: Vec<&str> =
            text.split(|c: char| c.is_control() || c.is_whitespace()).filter(|it| !it.is_empty()).collect();
        let line = words.join(" ");
        if self == Self::Vtt {
            return line.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        }
        let (mut plain, last_closing) = (String::new(), line.rfind(['>', '}']));
        for (at, c) in line.char_indices() {
            plain.push(c);
            let rest = &line[at + c.len_utf8()..];
            let begins_markup = match c {
                '<' | '{' => last_closing > Some(at),
                '\\' => rest.starts_with(['N', 'n', 'h']),
                '-' => rest.starts_with('>'),
                _ => false,
            };
            plain.extend(begins_markup.then_some(JOINER));
        }
        plain
    }
}
