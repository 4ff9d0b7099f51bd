//! Finds repeats in rows of pixels by comparing whole runs of a colour, not bytes.

use super::huffman::{Bits, Code, LONGEST_COPY, SHORTEST_COPY, Token, WINDOW};

pub(super) const PIXEL: u32 = 4;
/// Pixels that are compared at once, since most of a row is plain.
const CHUNK: usize = 16;
const HASH_BITS: u32 = 10;

#[derive(Clone, Copy)]
struct Run {
    colour: u32,
    /// Where it starts in the stream.
    offset: u32,
    /// In bytes. A run of none stands for the end of a row.
    length: u32,
}

pub(super) struct Matcher {
    /// Of all the rows so far, after an end that matches nothing.
    runs: Vec<Run>,
    /// The last run of each colour and of each pair of colours. Trying older ones too saves a tenth
    /// of the bytes, but slowly.
    by_colour: [u16; 1 << HASH_BITS],
    by_pair: [u16; 1 << HASH_BITS],
    /// Room for `find_ends`.
    ends: Vec<u32>,
}

const END: Run = Run { colour: 0, offset: 0, length: 0 };

impl Default for Matcher {
    fn default() -> Self {
        Self { runs: vec![END], by_colour: [0; 1 << HASH_BITS], by_pair: [0; 1 << HASH_BITS], ends: Vec::new() }
    }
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

impl Matcher {
    /// Later rows copy nothing from those so far. It has room for 65,535 runs in between.
    pub(super) fn forget(&mut self) {
        self.runs.truncate(1);
        self.by_colour.fill(0);
        self.by_pair.fill(0);
    }

    /// Writes pixels that stand at `offset` in the stream, after the pixel `left`.
    pub(super) fn compress(
        &mut self,
        left: Option<&[u8; 4]>,
        pixels: &[[u8; 4]],
        offset: u32,
        code: &Code,
        out: &mut Bits,
    ) {
        let first = self.runs.len();
        self.push_runs(pixels, offset);
        let Self { runs, by_colour, by_pair, .. } = self;
        // How far into the stream the tokens go.
        let mut done = offset;
        let mut goes_on = left == pixels.first();
        for (index, pair) in (first..).zip(runs[first..].windows(2)) {
            let run = pair[0];
            let same_colour = std::mem::replace(&mut by_colour[hash(run.colour, 0)], index as u16);
            let same_pair = std::mem::replace(&mut by_pair[hash(run.colour, pair[1].colour)], index as u16);
            if !std::mem::take(&mut goes_on) && done == run.offset {
                let is_same = runs[usize::from(same_pair)].colour == run.colour
                    && run.offset - runs[usize::from(same_pair)].offset <= WINDOW;
                let (length, distance) =
                    copy_from(runs, usize::from(if is_same { same_pair } else { same_colour }), index);
                match length {
                    0 => code.write_pixel(run.colour.to_le_bytes(), out),
                    _ => code.write(Token::copy(length, distance), out),
                }
                done += length.max(PIXEL);
            }
            // What is left of the run repeats the pixel before it.
            while done < run.offset + run.length {
                let left = run.offset + run.length - done;
                let length = if left <= LONGEST_COPY { left } else { LONGEST_COPY.min(left - SHORTEST_COPY) };
                code.write(Token::copy(length, PIXEL), out);
                done += length;
            }
        }
    }

    fn push_runs(&mut self, pixels: &[[u8; 4]], offset: u32) {
        let (count, mut start) = (find_ends(pixels, &mut self.ends), 0);
        self.runs.extend(self.ends[..count].iter().map(|&end| {
            let start = std::mem::replace(&mut start, end);
            let colour = u32::from_le_bytes(pixels[start as usize]);
            Run { colour, offset: offset + start * PIXEL, length: (end - start) * PIXEL }
        }));
        self.runs.push(END);
    }
}

/// The length and distance of the copy that begins run `index` from the earlier run `source`.
#[inline]
fn copy_from(runs: &[Run], source: usize, index: usize) -> (u32, u32) {
    let (from, to) = (runs[source], runs[index]);
    // Copying the end of a longer run lets the copy go on into the runs after it.
    let distance = to.offset - from.offset - from.length.saturating_sub(to.length);
    if from.colour != to.colour || distance > WINDOW {
        return (0, 0);
    }
    let mut length = from.length.min(to.length);
    if from.length >= to.length {
        for (from, to) in runs[source + 1..].iter().zip(&runs[index + 1..]) {
            length += if from.colour == to.colour { from.length.min(to.length) } else { 0 };
            if from.colour != to.colour || from.length != to.length || to.length == 0 {
                break;
            }
        }
    }
    (length.min(LONGEST_COPY / PIXEL * PIXEL), distance)
}
