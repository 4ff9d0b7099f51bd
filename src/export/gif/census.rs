//! The colours of a film, counted in a sample of its frames.

use std::collections::BTreeMap;

use super::palette::Rgb;
use crate::Result;
use crate::cube::Face;
use crate::export::{Job, matte};
use crate::flat::Frame;
use crate::look::{Colour, Style};
use crate::render::Renderer;

const SAMPLES: std::ops::RangeInclusive<u64> = 12..=96;
/// Rows read from each sample, whatever its size.
const ROWS: u32 = 192;
/// Neighbours that differ by no more than this in every channel are part of a smooth area.
const SMOOTH: u8 = 2;
/// How much more an error matters in a smooth area, where it shows as a band, than on an edge.
const SMOOTH_WEIGHT: f32 = 8.0;

pub(super) struct Census {
    /// Colours that the palette must hold exactly.
    pub exact: Vec<Rgb>,
    pub weights: BTreeMap<Rgb, f32>,
}

impl Census {
    pub fn of(job: &Job<'_>, renderer: &mut Renderer) -> Result<Self> {
        let (look, matte) = (job.film.look(), job.options.matte);
        let faces = Face::ALL.map(|face| look.scheme.colour(face));
        let unlit = faces.into_iter().chain([look.body]).filter(|_| look.style == Style::Flat);
        let exact = unlit.chain([look.background]).filter_map(|colour| matte::cut_out(colour.rgba(), matte)).collect();
        let mut census = Self { exact, weights: BTreeMap::new() };
        let samples = (job.frames / 10).clamp(*SAMPLES.start(), *SAMPLES.end()).min(job.frames);
        for sample in 0..samples {
            job.options.cancel.check()?;
            let index = sample * job.frames / samples;
            census.count(&renderer.frame(&job.film.shot(job.fps.time_of(index)).scene())?, matte);
        }
        Ok(census)
    }

    fn count(&mut self, frame: &Frame, matte: Option<Colour>) {
        let stride = frame.size.height.div_ceil(ROWS) as usize;
        for patch in frame.patches.iter().filter(|patch| !patch.rect.is_empty()) {
            for row in patch.pixels.chunks(patch.rect.width as usize).step_by(stride) {
                for area in row.chunk_by(|a, b| (0..4).all(|i| a[i].abs_diff(b[i]) <= SMOOTH)) {
                    let weight = if area.len() > 3 { SMOOTH_WEIGHT } else { 1.0 };
                    for run in area.chunk_by(|a, b| a == b) {
                        if let Some(colour) = matte::cut_out(run[0], matte) {
                            let colour = if area.len() > 3 { colour } else { colour.map(|channel| channel & !7 | 4) };
                            *self.weights.entry(colour).or_default() += weight * run.len() as f32;
                        }
                    }
                }
            }
        }
    }
}
