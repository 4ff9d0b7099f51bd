//! The colours of a film, counted in a sample of its frames.

use std::collections::BTreeSet;

use super::palette::Census;
use crate::Result;
use crate::export::{Recording, matte};
use crate::film::KeyColours;
use crate::pixels::{Colour, Patch};
use crate::render::Renderer;

/// The fewest and most frames that are sampled during turns.
const SAMPLES: [usize; 2] = [14, 64];
/// Rows read from each sample, whatever its size.
const ROWS: u32 = 192;
/// Neighbours that differ by no more than this in every channel are part of a smooth area.
const SMOOTH: u8 = 2;
/// What a pixel counts for in a smooth area, where an error shows as a band. On an edge it counts for 1.
const SMOOTH_WEIGHT: f32 = 2000.0;
/// What each shade of a face counts for, in case that face shows only between samples.
const UNSEEN_WEIGHT: f32 = 4.0 * SMOOTH_WEIGHT;

pub(super) async fn take(recording: Recording<'_>, renderer: &mut Renderer) -> Result<Census> {
    let (film, matte) = (recording.film, recording.matte);
    let shown = |colour: &Colour| matte::cut_out(colour.rgba(), matte);
    let KeyColours { exact, shaded } = film.key_colours();
    let mut census = Census {
        exact: exact.iter().filter_map(shown).collect(),
        weights: shaded.iter().filter_map(shown).map(|shade| (shade, UNSEEN_WEIGHT)).collect(),
    };
    let count = (recording.frames as usize / 20).clamp(SAMPLES[0], SAMPLES[1]);
    let index_at = |time| recording.fps.frames_in(time).min(recording.frames) - 1;
    let samples: BTreeSet<u64> = film.telling_times(count, SAMPLES[1]).into_iter().map(index_at).collect();
    let mut counted = None;
    for index in samples {
        recording.options.cancel.check()?;
        let mut frame = renderer.draw(&film.scene(recording.fps.time_of(index))).await?;
        // The picture is the same in every sample, and must not outweigh the puzzle.
        let wallpaper =
            frame.wallpaper.take_if(|wallpaper| counted.replace(wallpaper.clone()).as_ref() != Some(wallpaper));
        for patch in wallpaper.iter().chain(&frame.patches) {
            census.count(patch, frame.size.height.div_ceil(ROWS), matte);
        }
    }
    Ok(census)
}

impl Census {
    fn count(&mut self, patch: &Patch, stride: u32, matte: Option<Colour>) {
        let alike = |a: &[u8; 4], b: &[u8; 4]| (0..4).all(|i| a[i].abs_diff(b[i]) <= SMOOTH);
        let rows = (patch.rect.y..patch.rect.bottom()).step_by(stride as usize);
        for (row, below) in rows.filter_map(|y| patch.row(y).zip(patch.row(y + 1))) {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let mut around =
                    [&row[x.max(1) - 1], &below[x + run.len() / 2]].into_iter().chain(row.get(x + run.len()));
                let smooth = if run.len() > 2 {
                    alike(&run[0], &below[x + run.len() / 2])
                } else {
                    around.all(|near| alike(&run[0], near))
                };
                x += run.len();
                let Some(colour) = matte::cut_out(run[0], matte) else { continue };
                // Edges have thousands of colours, and need no precision.
                let (colour, weight) =
                    if smooth { (colour, SMOOTH_WEIGHT) } else { (colour.map(|channel| channel & !7 | 4), 1.0) };
                *self.weights.entry(colour).or_default() += weight * run.len() as f32;
            }
        }
    }
}
