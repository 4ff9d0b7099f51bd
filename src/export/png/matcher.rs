//! Finds repeats in rows of pixels by comparing whole runs of a colour, not bytes.

use super::huffman::{LONGEST_COPY, Token, WINDOW};

/// The byte that starts each row.
pub(super) const NO_FILTER: u8 = 0;
const PIXEL: u32 = 4;
/// Earlier places that are tried for each copy. More make smaller files, slowly.
const CANDIDATES: usize = 2;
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
}

fn hash(first: u32, second: u32) -> usize {
    ((first ^ second.rotate_left(13)).wrapping_mul(0x9e37_79b1) >> (32 - HASH_BITS)) as usize
}

/// How many pixels at the start of `pixels` are like the first.
fn run_length(pixels: &[[u8; 4]]) -> usize {
    let colour = u32::from_ne_bytes(pixels[0]);
    let alike = |pixels: &[[u8; 4]]| pixels.iter().take_while(|&&pixel| u32::from_ne_bytes(pixel) == colour).count();
    // Most runs are a pixel or two, and most pixels are in long ones, which are compared in bulk.
    let short = alike(&pixels[..pixels.len().min(8)]);
    if short < 8 {
        return short;
    }
    let is_plain =
        |chunk: &&[[u8; 4]; 16]| chunk.iter().fold(0, |odd, &pixel| odd | (u32::from_ne_bytes(pixel) ^ colour)) == 0;
    let bulk = 8 + 16 * pixels[8..].as_chunks().0.iter().take_while(is_plain).count();
    bulk + alike(&pixels[bulk..])
}

impl Runs {
    pub fn push_row(&mut self, mut pixels: &[[u8; 4]]) {
        self.runs.push(Run { colour: 0, offset: self.bytes, length: 0 });
        self.bytes += 1;
        while let Some(&first) = pixels.first() {
            let count = run_length(pixels);
            let length = count as u32 * PIXEL;
            self.runs.push(Run { colour: u32::from_le_bytes(first), offset: self.bytes, length });
            self.bytes += length;
            pixels = &pixels[count..];
        }
    }

    pub fn tokens(mut self) -> Vec<Token> {
        let count = self.runs.len();
        // Closing with a row's start lets every run look at the next.
        self.push_row(&[]);
        let runs = &self.runs;
        // The last run of each colour and of each pair of colours, and for each run the one before
        // it with the same pair. Run 0 starts a row, so it matches nothing.
        let (mut by_colour, mut by_pair) = ([0_u32; 1 << HASH_BITS], [0_u32; 1 << HASH_BITS]);
        let mut earlier = Vec::with_capacity(count);
        let mut tokens = Vec::with_capacity(2 * count);
        // Bytes of the stream that the tokens account for.
        let mut done = 0;
        for (index, run) in runs[..count].iter().enumerate() {
            let same_colour = std::mem::replace(&mut by_colour[hash(run.colour, 0)], index as u32);
            let same_pair = std::mem::replace(&mut by_pair[hash(run.colour, runs[index + 1].colour)], index as u32);
            earlier.push(same_pair);
            if run.length == 0 {
                tokens.push(Token::Byte(NO_FILTER));
                done += 1;
            } else if done == run.offset {
                let chain = std::iter::successors(Some(same_pair), |&other| Some(earlier[other as usize]));
                let (mut length, mut distance) = (0, 0);
                for other in chain.take(CANDIDATES).chain([same_colour]) {
                    let copy = self.copy_from(other as usize, index);
                    if copy.0 > length {
                        (length, distance) = copy;
                    }
                }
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
