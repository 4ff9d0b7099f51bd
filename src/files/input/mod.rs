//! Users' files to text, however they were saved. A path of `-` is stdin.

mod lines;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub(crate) use self::lines::{Line, Lines};
use crate::error::invalid;
use crate::{Error, Result};

/// How much of a file decides its encoding.
const SAMPLE_BYTES: usize = 8192;

/// How files begin that people take for text.
const DOCUMENTS: [(&[u8], &str); 5] = [
    (b"PK\x03\x04", "a zip archive or an office document"),
    (b"\xd0\xcf\x11\xe0", "an old or encrypted office document"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "rich text"),
];

/// The whole of a text file that has at most `most_bytes`.
pub(crate) fn read_text(path: &Path, most_bytes: usize) -> Result<String> {
    decode(&read_bytes(path, most_bytes)?).map_err(in_file(path))
}

/// The whole of a file. Past `most_bytes` it is refused, and the rest is never read.
pub(crate) fn read_bytes(path: &Path, most_bytes: usize) -> Result<Vec<u8>> {
    read_at_most(open(path)?, path, most_bytes)
}

/// The same for a file that is open already.
pub(crate) fn read_at_most(source: impl Read, path: &Path, most_bytes: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take((most_bytes as u64).saturating_add(1)).read_to_end(&mut bytes).map_err(unreadable(path))?;
    if bytes.len() > most_bytes {
        return Err(invalid!("{} is larger than the limit of {}", name(path), byte_count(most_bytes)));
    }
    Ok(bytes)
}

pub(crate) fn open(path: &Path) -> Result<Box<dyn Read>> {
    if is_stdin(path) { Ok(Box::new(io::stdin())) } else { Ok(Box::new(File::open(path).map_err(unreadable(path))?)) }
}

pub(crate) fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call the file.
pub(crate) fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// For `map_err`: an input that cannot be read is the user's to mend, so it counts as bad input.
pub(crate) fn unreadable(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| invalid!("cannot read {}: {cause}", name(path))
}

/// For `map_err`: names the file whose content is at fault.
pub(crate) fn in_file(path: &Path) -> impl FnOnce(Error) -> Error {
    move |error| error.within(name(path))
}

fn byte_count(bytes: usize) -> String {
    if bytes > 0 && bytes.is_multiple_of(1 << 20) { format!("{} MiB", bytes >> 20) } else { format!("{bytes} bytes") }
}

/// Reads UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    let (encoding, mark) = encoding_of(bytes)?;
    let body = &bytes[mark..];
    let mut text = match encoding.decode_without_bom_handling_and_without_replacement(body) {
        Some(text) => text.into_owned(),
        None if encoding == UTF_8 && mark == 0 => WINDOWS_1252.decode_without_bom_handling(body).0.into_owned(),
        None => return Err(invalid!("this {} text is damaged or cut short", encoding.name())),
    };
    // DOS ends a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\x1a').len());
    if text.contains('\0') { Err(binary()) } else { Ok(text) }
}

/// The encoding of a file that begins with `head`, and the length of its byte order mark.
/// Unmarked 8-bit text is called UTF-8, as only the whole of it can show that it is not.
fn encoding_of(head: &[u8]) -> Result<(&'static Encoding, usize)> {
    if let Some((_, kind)) = DOCUMENTS.iter().find(|(magic, _)| head.starts_with(magic)) {
        return Err(invalid!("this is {kind}; save it as plain text"));
    }
    let sample = &head[..head.len().min(SAMPLE_BYTES)];
    // In UTF-16, one byte of every ASCII character is zero.
    let zeros = |first: usize| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (encoding, mark) = Encoding::for_bom(head).unwrap_or(match (zeros(0), zeros(1)) {
        (even, odd) if (even + odd) * 16 <= sample.len() => (UTF_8, 0),
        (even, odd) if even > odd => (UTF_16BE, 0),
        _ => (UTF_16LE, 0),
    });
    let text = encoding.decode_without_bom_handling(&sample[mark..]).0;
    let is_stray = |c: &char| c.is_ascii_control() && !matches!(c, '\t'..='\r' | '\x1a' | '\x1b');
    if text.contains('\0') || text.chars().filter(is_stray).count() > 1 + sample.len() / 50 {
        return Err(binary());
    }
    Ok((encoding, mark))
}

fn binary() -> Error {
    invalid!("this is binary data, not text")
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "R U’ // café\r\n";

    #[test]
    fn every_encoding_gives_the_same_text() {
        let marked = format!("\u{feff}{TEXT}");
        let mut files = vec![b"R U\x92 // caf\xe9\r\n".to_vec(), format!("{TEXT}\x1a").into_bytes()];
        for text in [TEXT, &marked] {
            files.push(text.as_bytes().to_vec());
            files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        for file in files {
            assert_eq!(decode(&file).unwrap(), TEXT, "{file:?}");
        }
        assert_eq!(decode(b"").unwrap(), "");
    }

    #[test]
    fn what_is_not_text_is_named() {
        for (file, cause) in [
            (&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10"[..], "binary"),
            (b"\x01\x02\x03\x04", "binary"),
            (b"PK\x03\x04rest", "zip"),
            (b"{\\rtf1 R U}", "rich text"),
            (b"\xff\xfeR\0U", "cut short"),
        ] {
            assert!(decode(file).unwrap_err().to_string().contains(cause), "{file:?}");
        }
    }

    #[test]
    fn a_missing_or_oversized_file_is_bad_input() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("moves.txt");
        assert!(matches!(read_text(&path, 4), Err(Error::Invalid(message)) if message.contains("moves.txt")));
        assert!(matches!(read_text(folder.path(), 4), Err(Error::Invalid(_))));
        std::fs::write(&path, "R U'").unwrap();
        assert_eq!(read_text(&path, 4).unwrap(), "R U'");
        assert!(matches!(read_text(&path, 3), Err(Error::Invalid(message)) if message.contains("limit of 3 bytes")));
    }
}
