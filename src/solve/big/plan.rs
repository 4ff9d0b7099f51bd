//! Chooses the cycles that put one orbit in order.

use super::cycles::Cycle;
use crate::solve::reduction::orbit::{PLACES, permute};
use crate::solve::reduction::shortlist::Shortlist;
use crate::{Cancel, Result};

/// What each place of an orbit holds, and what it should. Equal labels are interchangeable pieces.
#[derive(Clone, Copy)]
pub(super) struct Labels {
    pub orientation: [u8; PLACES],
    pub wanted: [u8; PLACES],
}

impl Labels {
    pub(super) fn wrong(&self) -> usize {
        self.orientation.iter().zip(&self.wanted).filter(|(orientation, wanted)| orientation != wanted).count()
    }

    fn after(mut self, cycle: &Cycle) -> Self {
        let [a, b, c] = cycle.places.map(usize::from);
        (self.orientation[b], self.orientation[c], self.orientation[a]) =
            (self.orientation[a], self.orientation[b], self.orientation[c]);
        Self { orientation: permute(&self.orientation, &cycle.drift), wanted: permute(&self.wanted, &cycle.drift) }
    }
}

/// Cycles of few moves that give every place its label. Where no two labels are equal, the pieces
/// must be an even permutation away from that.
///
/// For each number of wrong pieces, from the most down, the `width` shortest ways to get there are
/// each followed by every cycle that leaves fewer.
pub(super) fn plan(
    start: Labels,
    cycles: &'static [Cycle],
    width: usize,
    cancel: &Cancel,
) -> Result<Vec<&'static Cycle>> {
    let mut reached = vec![(start, Vec::new())];
    let mut offers = vec![Shortlist::new(width); start.wrong()];
    let mut beam = vec![(0, 0)];
    while !offers.is_empty() {
        let wrong = offers.len();
        for &(length, index) in &beam {
            cancel.check()?;
            let Labels { orientation, wanted } = &reached[index].0;
            let fits = |from: u8, to: u8| usize::from(orientation[usize::from(from)] == wanted[usize::from(to)]);
            for cycle in cycles {
                let [a, b, c] = cycle.places;
                let left = wrong + fits(a, a) + fits(b, b) + fits(c, c) - fits(a, b) - fits(b, c) - fits(c, a);
                if let Some(shortlist) = offers.get_mut(left) {
                    shortlist.offer(length + cycle.len(), || (index, cycle));
                }
            }
        }
        beam.clear();
        for (length, (index, cycle)) in offers.pop().into_iter().flat_map(Shortlist::into_items) {
            let (labels, path) = &reached[index];
            beam.push((length, reached.len()));
            reached.push((labels.after(cycle), [path, &[cycle][..]].concat()));
        }
    }
    Ok(beam.first().map_or_else(Vec::new, |&(_, index)| reached.swap_remove(index).1))
}
