//! Chapters, as the text that ffmpeg reads them from.

use super::Recording;
use crate::timeline::Time;

/// The chapter list of an MP4 holds no more.
const MOST_CHAPTERS: usize = 255;

/// None for a film without chapters, or a format that cannot hold them.
pub(crate) fn chapter_file(recording: Recording<'_>) -> Option<String> {
    let chapters = if recording.format.sound.is_empty() { Vec::new() } else { recording.film.chapters() };
    let kept = &chapters[..chapters.len().min(MOST_CHAPTERS)];
    let ends = kept.iter().skip(1).map(|next| next.start).chain([recording.length()]);
    let mut text = String::from(";FFMETADATA1\n");
    for (chapter, end) in kept.iter().zip(ends) {
        let [start, end] = [chapter.start, end].map(|time: Time| time.count(1000));
        text += &format!("[CHAPTER]\nTIMEBASE=1/1000\nSTART={start}\nEND={end}\ntitle={}\n", escaped(&chapter.title));
    }
    (!kept.is_empty()).then_some(text)
}

fn escaped(title: &str) -> String {
    let mut text = String::new();
    for c in title.chars() {
        if matches!(c, '=' | ';' | '#' | '\\') {
            text.push('\\');
        }
        text.push(if c.is_control() { ' ' } else { c });
    }
    // ffmpeg takes a backslash at the end of a line for a continuation, even one that is escaped.
    if text.ends_with('\\') { text + " " } else { text }
}
