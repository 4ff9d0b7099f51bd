//! Writes tokens as one DEFLATE block with its own Huffman codes (RFC 1951).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// What a zlib stream has before its block.
pub(super) const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
pub(super) const SHORTEST_COPY: u32 = 3;
pub(super) const LONGEST_COPY: u32 = 258;
/// How far back a copy may reach.
pub(super) const WINDOW: u32 = 32768;

const END_OF_BLOCK: usize = 256;
/// The symbols for bytes and lengths come first, and those for distances after them.
const FIRST_DISTANCE: usize = 286;
const SYMBOLS: usize = FIRST_DISTANCE + 30;
const LONGEST_CODE: u8 = 15;

#[derive(Clone, Copy)]
pub(super) enum Token {
    Byte(u8),
    Copy { length: u32, distance: u32 },
}

/// A number as a symbol that gives its magnitude, and the bits that say the rest.
#[derive(Clone, Copy)]
struct Coded {
    symbol: u16,
    extra_bits: u8,
    extra: u16,
}

impl Coded {
    /// Symbols from `first` on split each power of two into `1 << precision` ranges.
    fn new(first: usize, precision: u32, number: u32) -> Self {
        let extra_bits = (number | 1).ilog2().saturating_sub(precision);
        let symbol = first as u32 + (extra_bits << precision) + (number >> extra_bits);
        Self { symbol: symbol as u16, extra_bits: extra_bits as u8, extra: (number & ((1 << extra_bits) - 1)) as u16 }
    }

    fn length(length: u32) -> Self {
        match length {
            LONGEST_COPY => Self { symbol: FIRST_DISTANCE as u16 - 1, extra_bits: 0, extra: 0 },
            _ => Self::new(END_OF_BLOCK + 1, 2, length - SHORTEST_COPY),
        }
    }

    fn distance(distance: u32) -> Self {
        Self::new(FIRST_DISTANCE, 1, distance - 1)
    }

    /// Its bits in a code, and their number.
    fn written(self, symbols: &[(u32, u8); SYMBOLS]) -> (u32, u8) {
        let (code, bits) = symbols[usize::from(self.symbol)];
        (code | u32::from(self.extra) << bits, bits + self.extra_bits)
    }
}

impl Token {
    pub(super) fn copy(length: u32, distance: u32) -> Self {
        Self::Copy { length, distance }
    }
}

/// How often each symbol is used.
pub(super) struct Counts([u32; SYMBOLS]);

impl Counts {
    /// For a code that can write any token, and gives those that a puzzle is made of about `weight` each.
    pub(super) fn of_all(weight: u32) -> Self {
        let mut counts = Self([1; SYMBOLS]);
        counts.0[END_OF_BLOCK + 1..FIRST_DISTANCE].fill(weight / 8 + 1);
        [0, 1, 255].into_iter().for_each(|byte| counts.0[byte] += 2 * weight);
        counts
    }

    pub(super) fn add(&mut self, token: Token) {
        self.add_many(token, 1);
    }

    pub(super) fn add_many(&mut self, token: Token, count: u32) {
        match token {
            Token::Byte(byte) => self.0[usize::from(byte)] += count,
            Token::Copy { length, distance } => {
                for part in [Coded::length(length), Coded::distance(distance)] {
                    self.0[usize::from(part.symbol)] += count;
                }
            }
        }
    }
}

pub(super) struct Code {
    /// The bits of each symbol, and their number.
    symbols: [(u32, u8); SYMBOLS],
    /// The same for each length of a copy, with its extra bits.
    lengths: [(u32, u8); LONGEST_COPY as usize + 1],
}

impl Code {
    pub(super) fn new(Counts(counts): &Counts) -> Self {
        let lengths = [&counts[..FIRST_DISTANCE], &counts[FIRST_DISTANCE..]].map(code_lengths);
        let all = [codes(&lengths[0]), codes(&lengths[1])].concat();
        let symbols = std::array::from_fn(|symbol| all[symbol]);
        let of_length = |length: usize| Coded::length(SHORTEST_COPY.max(length as u32)).written(&symbols);
        Self { lengths: std::array::from_fn(of_length), symbols }
    }

    pub(super) fn begin_block(&self, out: &mut Bits) {
        write_header(out, &self.symbols.map(|(_, length)| length));
    }

    #[inline(always)]
    pub(super) fn write(&self, token: Token, out: &mut Bits) {
        match token {
            Token::Byte(byte) => out.push(self.symbols[usize::from(byte)]),
            Token::Copy { length, distance } => {
                out.push_all([self.lengths[length as usize], Coded::distance(distance).written(&self.symbols)]);
            }
        }
    }

    #[inline]
    pub(super) fn write_pixel(&self, pixel: [u8; 4], out: &mut Bits) {
        out.push_all(pixel.map(|byte| self.symbols[usize::from(byte)]));
    }

    /// The first `channels` bytes of each of up to 64 pixels. It has no branch that depends on them.
    pub(super) fn write_pixels(&self, pixels: &[[u8; 4]], channels: usize, out: &mut Bits) {
        let (mut buffer, mut length) = ([0; 64 * 8 + 16], 0);
        let (mut pending, mut count) = (out.pending, u32::from(out.count));
        let mut push = |bytes: &[u8]| {
            // Whole bytes leave first, which makes room for three of the longest codes.
            buffer[length..length + 8].copy_from_slice(&pending.to_le_bytes());
            (length, pending, count) = (length + count as usize / 8, pending >> (count & !7), count % 8);
            for &byte in bytes {
                let (code, bits) = self.symbols[usize::from(byte)];
                (pending, count) = (pending | u64::from(code) << count, count + u32::from(bits));
            }
        };
        for pixel in pixels {
            push(&pixel[..3]);
            if channels == 4 {
                push(&pixel[3..]);
            }
        }
        push(&[]);
        out.bytes.extend_from_slice(&buffer[..length]);
        (out.pending, out.count) = (pending, count as u8);
    }

    pub(super) fn end_block(&self, mut out: Bits) -> Vec<u8> {
        out.push(self.symbols[END_OF_BLOCK]);
        out.finish()
    }
}

/// Gives every symbol's code length in four bits. Packing them tighter would save a hundred bytes.
fn write_header(out: &mut Bits, lengths: &[u8]) {
    let (last_block, dynamic_codes, length_codes) = (1, 2, 19);
    let alphabets =
        [(FIRST_DISTANCE as u32 - 257, 5), ((SYMBOLS - FIRST_DISTANCE) as u32 - 1, 5), (length_codes - 4, 4)];
    [(last_block, 1), (dynamic_codes, 2)].into_iter().chain(alphabets).for_each(|field| out.push(field));
    // The three symbols for repeats are listed first, and go unused.
    (0..length_codes).for_each(|place| out.push((if place < 3 { 0 } else { 4 }, 3)));
    let length_codes = codes(&[4; 16]);
    lengths.iter().for_each(|&length| out.push(length_codes[usize::from(length)]));
}

/// The depth of each symbol in a Huffman tree; 0 for one that is never used.
fn code_lengths(counts: &[u32]) -> Vec<u8> {
    let used = counts.iter().enumerate().filter(|&(_, &count)| count > 0);
    let mut trees: BinaryHeap<_> = used.map(|(symbol, &count)| Reverse((count, symbol))).collect();
    let mut parents = vec![None; counts.len()];
    while let (Some(Reverse(first)), Some(Reverse(second))) = (trees.pop(), trees.pop()) {
        let parent = parents.len();
        parents[first.1] = Some(parent);
        parents[second.1] = Some(parent);
        parents.push(None);
        trees.push(Reverse((first.0 + second.0, parent)));
    }
    let depth = |symbol: usize| std::iter::successors(parents[symbol], |&node| parents[node]).count() as u8;
    let lengths: Vec<u8> = (0..counts.len()).map(depth).collect();
    if lengths.iter().all(|&length| length <= LONGEST_CODE) {
        return lengths;
    }
    // Evening out the counts makes the tree shallower.
    code_lengths(&counts.iter().map(|count| count.div_ceil(4)).collect::<Vec<_>>())
}

/// The canonical code of each length, with its bits in the order that they are written.
fn codes(lengths: &[u8]) -> Vec<(u32, u8)> {
    let mut codes = vec![(0, 0); lengths.len()];
    let mut next = 0_u32;
    for length in 1..=LONGEST_CODE {
        next <<= 1;
        for (code, _) in codes.iter_mut().zip(lengths).filter(|&(_, &own)| own == length) {
            *code = (next.reverse_bits() >> (32 - length), length);
            next += 1;
        }
    }
    codes
}

/// Packs bits from the least significant end of each byte.
#[derive(Clone, Default)]
pub(super) struct Bits {
    bytes: Vec<u8>,
    pending: u64,
    count: u8,
}

impl Bits {
    pub(super) fn after(bytes: Vec<u8>) -> Self {
        Self { bytes, pending: 0, count: 0 }
    }

    /// Keeps its memory.
    pub(super) fn clear(&mut self) {
        self.bytes.clear();
        (self.pending, self.count) = (0, 0);
    }

    /// `other` must have begun empty.
    pub(super) fn append(&mut self, other: &Self) {
        let (words, rest) = other.bytes.as_chunks::<8>();
        for word in words {
            let bits = u64::from_le_bytes(*word);
            self.bytes.extend_from_slice(&(self.pending | bits << self.count).to_le_bytes());
            // In two steps, since a shift by all 64 bits is not allowed.
            self.pending = bits >> 1 >> (63 - self.count);
        }
        rest.iter().for_each(|&byte| self.push((byte.into(), 8)));
        self.push_word(other.pending, other.count);
    }

    #[inline]
    fn push(&mut self, (value, bits): (u32, u8)) {
        self.push_word(value.into(), bits);
    }

    /// They must have under 64 bits together.
    #[inline(always)]
    fn push_all<const N: usize>(&mut self, parts: [(u32, u8); N]) {
        let (word, bits) =
            parts.iter().fold((0, 0), |(word, bits), part| (word | u64::from(part.0) << bits, bits + part.1));
        self.push_word(word, bits);
    }

    #[inline(always)]
    fn push_word(&mut self, word: u64, bits: u8) {
        let earlier = self.count;
        self.pending |= word << earlier;
        self.count += bits;
        if self.count >= 64 {
            self.bytes.extend_from_slice(&self.pending.to_le_bytes());
            (self.pending, self.count) = (word >> (64 - earlier), self.count - 64);
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes.extend_from_slice(&self.pending.to_le_bytes()[..self.count.div_ceil(8).into()]);
        self.bytes
    }
}
