//! Films side by side, each in its own part of the picture, with their clocks started together.

use super::assembly::{contents_of, looks_of};
use super::contents::Contents;
use super::layout::logo_strip;
use super::{Film, FilmPlan};
use crate::Result;
use crate::error::invalid;
use crate::look::{Logo, Look};
use crate::pixels::{Margin, Rect};
use crate::timeline::Time;

impl Film {
    /// The first has its way in all that they share: the picture, which text it has, and the music.
    /// They are laid out alike, and have no voice and no end card.
    pub(crate) fn side_by_side(mut plans: Vec<FilmPlan>) -> Result<Self> {
        let first = plans.first().ok_or_else(|| invalid!("there is nothing to compare"))?.look.clone();
        let whole = first.margin.inside(first.size);
        let cells = cells(without_logo(whole, first.logo.as_ref()), plans.len());
        let (mut scripts, mut looks, mut counts) = (Vec::new(), Vec::new(), Vec::new());
        for (plan, &cell) in plans.iter_mut().zip(&cells) {
            (plan.timing.voice, plan.timing.has_end_card, plan.media.is_silent) = (None, false, true);
            let own = plan.take_timed_scripts()?;
            looks.extend(looks_of(&own, &in_cell(&plan.look, &first, cell, scripts.is_empty())));
            counts.push(own.len());
            scripts.extend(own);
        }
        let contents = Contents { logo_area: Some(whole), ..contents_of(&scripts, &looks) };
        let (mut films, mut done) = (Vec::new(), 0);
        for (plan, count) in plans.into_iter().zip(counts) {
            films.push(plan.laid_out(&scripts[done..done + count], &looks[done..done + count], &contents)?);
            done += count;
        }
        start_together(&mut films);
        let neighbours = films.split_off(1);
        let mut film = films.remove(0);
        film.neighbours = neighbours;
        Ok(film)
    }
}

fn without_logo(whole: Rect, logo: Option<&Logo>) -> Rect {
    let Some(logo) = logo else { return whole };
    let strip = logo_strip(whole).min(whole.height);
    Rect { y: whole.y + if logo.is_at_top { strip } else { 0 }, height: whole.height - strip, ..whole }
}

/// Equal parts, row by row, in the grid that makes their shorter sides longest.
fn cells(whole: Rect, count: usize) -> Vec<Rect> {
    let count = count as u32;
    let size_with = |columns: u32| [whole.width / columns, whole.height / count.div_ceil(columns)];
    let fitting = (1..=count).filter(|&columns| count.is_multiple_of(columns));
    let columns = fitting.max_by_key(|&columns| size_with(columns).into_iter().min()).unwrap_or(1);
    let [width, height] = size_with(columns);
    let cell = |index: u32| Rect {
        x: whole.x + index % columns * width,
        y: whole.y + index / columns * height,
        width,
        height,
    };
    (0..count).map(cell).collect()
}

fn in_cell(own: &Look, first: &Look, cell: Rect, has_logo: bool) -> Look {
    let Look { size, preset, background, captions, caption_style, timer, .. } = *first;
    let [right, bottom] = [size.width - cell.right(), size.height - cell.bottom()];
    let margin = Margin::new(cell.y as u16, right as u16, bottom as u16, cell.x as u16);
    let logo = if has_logo { first.logo.clone() } else { None };
    let wallpaper = first.wallpaper.clone();
    Look { size, margin, preset, background, wallpaper, captions, caption_style, timer, logo, ..own.clone() }
}

/// Scene by scene, each waits for the others to end, and then for the longest inspection.
fn start_together(films: &mut [Film]) {
    let mut start = Time::ZERO;
    for index in 0..films.iter().map(|film| film.segments.len()).max().unwrap_or(0) {
        let mut segments: Vec<_> = films.iter_mut().filter_map(|film| film.segments.get_mut(index)).collect();
        let zero = start + segments.iter().map(|segment| segment.timeline().clock_start()).max().unwrap_or_default();
        for segment in &mut segments {
            segment.start = zero - segment.timeline().clock_start();
            start = start.max(segment.end());
        }
    }
}
