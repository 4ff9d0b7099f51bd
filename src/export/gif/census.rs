//! The colours of a film, counted in a sample of its frames.

use std::collections::{BTreeMap, BTreeSet};

use super::palette::Rgb;
use crate::Result;
use crate::export::{Job, matte};
use crate::look::Style;
use crate::pixels::{Colour, Patch};
use crate::play::Change;
use crate::puzzle::cube::Face;
use crate::render::Renderer;
use crate::timeline::Time;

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

pub(super) struct Census {
    /// Colours that the palette must hold exactly.
    pub exact: Vec<Rgb>,
    pub weights: BTreeMap<Rgb, f32>,
}

impl Census {
    pub fn of(job: &Job<'_>, renderer: &mut Renderer) -> Result<Self> {
        let (look, matte) = (job.film.look(), job.options.matte);
        let shown = |colour: Colour| matte::cut_out(colour.rgba(), matte);
        let faces = Face::ALL.map(|face| look.scheme.colour(face));
        let unlit = faces.into_iter().chain([look.body]).filter(|_| look.style == Style::Flat);
        let shades = faces.iter().flat_map(|face| (0..7).map(|step| face.mix(Colour::hex(0), 0.05 * step as f32)));
        let mut census = Self {
            exact: unlit.chain([look.background]).filter_map(shown).collect(),
            weights: shades.filter_map(shown).map(|shade| (shade, UNSEEN_WEIGHT)).collect(),
        };
        for index in samples(job) {
            job.options.cancel.check()?;
            let frame = renderer.frame(&job.film.moment(job.fps.time_of(index)).scene())?;
            frame.patches.iter().for_each(|patch| census.count(patch, frame.size.height.div_ceil(ROWS), matte));
        }
        Ok(census)
    }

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

/// Frames spread through the time, through the turns, and around the cues that bring new colours.
fn samples(job: &Job<'_>) -> BTreeSet<u64> {
    let (timeline, play) = (job.film.timeline(), job.film.play());
    let count = (job.frames as usize / 20).clamp(SAMPLES[0], SAMPLES[1]);
    let through_time = (0..count).step_by(3).map(|sample| timeline.length().times(sample as u64, count as u64));
    let through_turns = (0..count).filter(|_| !play.steps().is_empty()).map(|sample| {
        let (start, end) = timeline.beat(sample * play.steps().len() / count);
        // Each catches its turn at another angle.
        start + (end - start).times(2 + sample as u64 * 3 % 7, 10)
    });
    let repaints = play.cues().iter().filter(|cue| matches!(cue.change, Change::Mask(_) | Change::Track(_)));
    let stride = repaints.clone().count().div_ceil(SAMPLES[1]).max(1);
    let around_cues = repaints.step_by(stride).map(|cue| timeline.after(cue.step));
    let around_cues = around_cues.flat_map(|start| [start, start + Time::from_seconds(0.2)]);
    let times = through_time.chain([timeline.length()]).chain(through_turns).chain(around_cues);
    times.map(|time| job.fps.frames_in(time).min(job.frames) - 1).collect()
}
