//! Text of any length, a line at a time, in bounded memory.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8, WINDOWS_1252};

use super::{SAMPLE_BYTES, encoding_of};
use crate::Result;
use crate::error::invalid;

const CHUNK_BYTES: usize = 1 << 16;

/// Reads the encodings that [`decode`](super::decode) does, with lines that end in LF, CRLF or CR.
pub(crate) struct Lines<R> {
    source: R,
    /// Only UTF-16 needs one before it can be cut into lines.
    decoder: Option<Decoder>,
    /// Text that has been read, of which all before `start` has been handed out.
    buffer: Vec<u8>,
    start: usize,
    longest: usize,
    after_return: bool,
    number: u64,
    bytes_read: u64,
}

pub(crate) struct Line<'a> {
    /// From 1.
    pub number: u64,
    /// Without its line break; none if it is too long.
    pub text: Option<Cow<'a, str>>,
}

impl<R: Read> Lines<R> {
    /// The text of a line of more than `longest` bytes is skipped.
    pub(crate) fn new(mut source: R, longest: usize) -> Result<Self> {
        let head = chunk(&mut source, SAMPLE_BYTES)?;
        let (encoding, mark) = encoding_of(&head)?;
        let decoder = (encoding != UTF_8).then(|| encoding.new_decoder_without_bom_handling());
        let bytes_read = head.len() as u64;
        let mut lines =
            Self { source, decoder, buffer: Vec::new(), start: 0, longest, after_return: false, number: 0, bytes_read };
        lines.append(&head[mark..]);
        Ok(lines)
    }

    pub(crate) fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    pub(crate) fn next_line(&mut self) -> Result<Option<Line<'_>>> {
        let mut searched = 0;
        let mut too_long = false;
        let end = loop {
            if self.start < self.buffer.len() && std::mem::take(&mut self.after_return) {
                self.start += usize::from(self.buffer[self.start] == b'\n');
            }
            if let Some(offset) = memchr::memchr2(b'\n', b'\r', &self.buffer[self.start + searched..]) {
                break self.start + searched + offset;
            }
            searched = self.buffer.len() - self.start;
            if searched > self.longest {
                too_long = true;
                searched = 0;
                self.start = self.buffer.len();
            }
            if !self.refill()? {
                if searched == 0 && !too_long {
                    return Ok(None);
                }
                break self.buffer.len();
            }
        };
        let bytes = &self.buffer[self.start..end];
        self.after_return = self.buffer.get(end) == Some(&b'\r');
        self.start = self.buffer.len().min(end + 1);
        self.number += 1;
        Ok(Some(Line { number: self.number, text: (!too_long && bytes.len() <= self.longest).then(|| text(bytes)) }))
    }

    /// Reads on, and says whether there was more.
    fn refill(&mut self) -> Result<bool> {
        self.buffer.drain(..std::mem::take(&mut self.start));
        let more = chunk(&mut self.source, CHUNK_BYTES)?;
        self.bytes_read += more.len() as u64;
        self.append(&more);
        Ok(!more.is_empty())
    }

    fn append(&mut self, bytes: &[u8]) {
        let Some(decoder) = &mut self.decoder else { return self.buffer.extend_from_slice(bytes) };
        // Two bytes become three at most, and the decoder may hold back part of a character.
        let mut text = String::with_capacity(2 * bytes.len() + 16);
        let _ = decoder.decode_to_string(bytes, &mut text, false);
        self.buffer.extend_from_slice(text.as_bytes());
    }
}

/// Up to `most_bytes`. It does not wait for more once it has a line's end, since whoever feeds a
/// pipe may be waiting for the answer to that line.
fn chunk(source: &mut impl Read, most_bytes: usize) -> Result<Vec<u8>> {
    let (mut bytes, mut filled) = (vec![0; most_bytes], 0);
    while filled < most_bytes {
        let count = match source.read(&mut bytes[filled..]) {
            Err(cause) if cause.kind() == ErrorKind::Interrupted => continue,
            read => read.map_err(|cause| invalid!("cannot be read: {cause}"))?,
        };
        filled += count;
        if count == 0 || bytes[filled - count..filled].contains(&b'\n') {
            break;
        }
    }
    bytes.truncate(filled);
    Ok(bytes)
}

fn text(bytes: &[u8]) -> Cow<'_, str> {
    let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(bytes: &[u8], longest: usize) -> Vec<Option<String>> {
        let mut lines = Lines::new(bytes, longest).unwrap();
        std::iter::from_fn(|| lines.next_line().unwrap().map(|line| line.text.map(Cow::into_owned))).collect()
    }

    #[test]
    fn lines_are_the_same_across_chunks_breaks_and_encodings() {
        let lines: Vec<_> = (0..40_000).map(|index| "é𝄞".repeat(index % 3) + &"R".repeat(index % 7)).collect();
        let expected: Vec<_> = lines.iter().cloned().map(Some).collect();
        for line_break in ["\n", "\r\n", "\r"] {
            let text = format!("\u{feff}{}", lines.join(line_break));
            let wide: Vec<_> = (text.clone() + line_break).encode_utf16().flat_map(u16::to_be_bytes).collect();
            assert!(all(text.as_bytes(), 99) == expected && all(&wide, 99) == expected, "{line_break:?}");
        }
        assert_eq!(all(b"R\x92", 99), [Some("R’".to_owned())]);
    }

    #[test]
    fn an_overlong_line_is_skipped() {
        let text = format!("R\n{0}\nUUUU\nF\n{0}", "D".repeat(3 * CHUNK_BYTES));
        assert_eq!(all(text.as_bytes(), 3), [Some("R".to_owned()), None, None, Some("F".to_owned()), None]);
    }
}
