//! Finds repeats in rows of pixels by comparing whole runs of a colour, not bytes.

use super::huffman::{LONGEST_COPY, Token, WINDOW};

/// The byte that starts each row.
pub(super) const NO_FILTER: u8 = 0;
const PIXEL: u32 = 4;
/// Pixels that are compared at once, since most of a row is plain.
const CHUNK: usize = 16;
const HASH_BITS: u32 = 12;

#[derive(Clone, Copy)]
struct Run {
    colour: u32,
    /// Where it starts in the stream.
    offset: u32,
    /// In bytes. A run of none stands for the start of a row.
    length: u32,
}

#[derive(Default)]
pub(super) struct Runs {
    runs: Vec<Run>,
    bytes: u32,
    /// Room for `find_ends`.
    ends: Vec<u32>,
}

fn hash(first: u32, second: u32) -> usize {
    ((first ^ second.rotate_left(13)).wrapping_mul(0x9e37_79b1) >> (32 - HASH_BITS)) as usize
}

/// Puts the column after each run into `ends`, and returns their number.
fn find_ends(pixels: &[[u8; 4]], ends: &mut Vec<u32>) -> usize {
    ends.resize(pixels.len() + 1, 0);
    let (lefts, rights) = (&pixels[..pixels.len().saturating_sub(1)], pixels.get(1..).unwrap_or_default());
    let change = |(left, right): (&[u8; 4], &[u8; 4])| u32::from_ne_bytes(*left) ^ u32::from_ne_bytes(*right);
    let mut count = 0;
    let mut scan = |first: usize, lefts: &[[u8; 4]], rights: &[[u8; 4]]| {
        // Edges come too irregularly for a branch on each pixel to be predicted.
        for (end, pair) in (first as u32 + 1..).zip(lefts.iter().zip(rights)) {
            ends[count] = end;
            count += usize::from(change(pair) != 0);
        }
    };
    let ((left_chunks, left_rest), (right_chunks, right_rest)) =
        (lefts.as_chunks::<CHUNK>(), rights.as_chunks::<CHUNK>());
    for (index, (lefts, rights)) in left_chunks.iter().zip(right_chunks).enumerate() {
        if lefts.iter().zip(rights).fold(0, |changes, pair| changes | change(pair)) != 0 {
            scan(index * CHUNK, lefts, rights);
        }
    }
    scan(left_chunks.len() * CHUNK, left_rest, right_rest);
    ends[count] = pixels.len() as u32;
    count + usize::from(!pixels.is_empty())
}

impl Runs {
    pub(super) fn push_row(&mut self, pixels: &[[u8; 4]]) {
        self.runs.push(Run { colour: 0, offset: self.bytes, length: 0 });
        let first_byte = self.bytes + 1;
        self.bytes = first_byte + pixels.len() as u32 * PIXEL;
        let count = find_ends(pixels, &mut self.ends);
        let mut start = 0;
        self.runs.extend(self.ends[..count].iter().map(|&end| {
            let start = std::mem::replace(&mut start, end);
            let colour = u32::from_le_bytes(pixels[start as usize]);
            Run { colour, offset: first_byte + start * PIXEL, length: (end - start) * PIXEL }
        }));
    }

    pub(super) fn tokens(mut self) -> Vec<Token> {
        let count = self.runs.len();
        // Closing with a row's start lets every run look at the next.
        self.push_row(&[]);
        let runs = &self.runs;
        // The last run of each colour and of each pair of colours. Trying older
        // ones too saves a tenth of the bytes, but slowly. Run 0 starts a row, so it matches nothing.
        let (mut by_colour, mut by_pair) = ([0_u32; 1 << HASH_BITS], [0_u32; 1 << HASH_BITS]);
        let mut tokens = Vec::with_capacity(count);
        // Bytes of the stream that the tokens account for.
        let mut done = 0;
        for (index, run) in runs[..count].iter().enumerate() {
            let same_colour = std::mem::replace(&mut by_colour[hash(run.colour, 0)], index as u32);
            let same_pair = std::mem::replace(&mut by_pair[hash(run.colour, runs[index + 1].colour)], index as u32);
            if run.length == 0 {
                tokens.push(Token::Byte(NO_FILTER));
                done += 1;
            } else if done == run.offset {
                let (length, distance) = match self.copy_from(same_pair as usize, index) {
                    (0, _) => self.copy_from(same_colour as usize, index),
                    copy => copy,
                };
                match length {
                    0 => tokens.extend(run.colour.to_le_bytes().map(Token::Byte)),
                    _ => tokens.push(Token::copy(length, distance)),
                }
                done += length.max(PIXEL);
            }
            // What is left of the run repeats the pixel before it.
            while done < run.offset + run.length {
                let length = (run.offset + run.length - done).min(LONGEST_COPY / PIXEL * PIXEL);
                tokens.push(Token::copy(length, PIXEL));
                done += length;
            }
        }
        tokens
    }

    /// The length and distance of the copy that begins run `index` from the earlier run `source`.
    fn copy_from(&self, source: usize, index: usize) -> (u32, u32) {
        let (from, to) = (self.runs[source], self.runs[index]);
        // Copying the end of a longer run lets the copy go on into the runs after it.
        let distance = to.offset - from.offset - from.length.saturating_sub(to.length);
        if from.colour != to.colour || distance > WINDOW {
            return (0, 0);
        }
        let mut length = from.length.min(to.length);
        if from.length >= to.length {
            for (from, to) in self.runs[source + 1..].iter().zip(&self.runs[index + 1..]) {
                length += if from.colour == to.colour { from.length.min(to.length) } else { 0 };
                if from.colour != to.colour || from.length != to.length || to.length == 0 || length > LONGEST_COPY {
                    break;
                }
            }
        }
        (length.min(LONGEST_COPY / PIXEL * PIXEL), distance)
    }
}
