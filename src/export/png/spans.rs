//! Parts of rows that are compressed alone, all with one Huffman code.
//!
//! A frame compresses only the spans that have changed, and strings the rest together as they were.
//! The bytes depend on the pixels alone, so shards still agree.

use super::huffman::{Bits, Code, ZLIB_HEADER};

/// What Adler-32 counts up to.
const MODULUS: u64 = 65521;

#[derive(Clone, Default)]
pub(super) struct Span {
    pub bits: Bits,
    /// Of the bytes that it stands for.
    pub checksum: u32,
    pub length: u32,
}

/// Appends the zlib stream of the spans to `bytes`.
pub(super) fn join(spans: &[Span], code: &Code, mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(ZLIB_HEADER);
    let (mut out, mut sums) = (Bits::after(bytes), [1, 0]);
    code.begin_block(&mut out);
    for span in spans {
        out.append(&span.bits);
        sums = joined_sums(sums, span);
    }
    let mut bytes = code.end_block(out);
    bytes.extend(((sums[1] << 16 | sums[0]) as u32).to_be_bytes());
    bytes
}

/// The two sums of Adler-32 for some bytes and then a span's. Each of the span's bytes adds the
/// first sum so far to the second, beyond the 1 that the span's own began with.
fn joined_sums([first, second]: [u64; 2], span: &Span) -> [u64; 2] {
    let (own_first, own_second) = (u64::from(span.checksum & 0xffff), u64::from(span.checksum >> 16));
    let beyond = first + MODULUS - 1;
    [(beyond + own_first) % MODULUS, (second + own_second + u64::from(span.length) * beyond) % MODULUS]
}
