//! The best few of many candidates, for beam searches.

/// Keeps the items of lowest cost, in order. Among equals, the first offered wins.
#[derive(Clone)]
pub(crate) struct Shortlist<T> {
    items: Vec<(usize, T)>,
    room: usize,
    /// The cost that a newcomer must beat.
    bar: usize,
}

impl<T> Shortlist<T> {
    pub(crate) fn new(room: usize) -> Self {
        Self { items: Vec::new(), room, bar: usize::MAX }
    }

    #[inline]
    pub(crate) fn offer(&mut self, cost: usize, item: impl FnOnce() -> T) {
        if cost < self.bar {
            self.items.insert(self.items.partition_point(|&(other, _)| other <= cost), (cost, item()));
            self.items.truncate(self.room);
            self.bar = self.items.get(self.room - 1).map_or(usize::MAX, |&(worst, _)| worst);
        }
    }

    /// Each item with its cost, the best first.
    pub(crate) fn into_items(self) -> Vec<(usize, T)> {
        self.items
    }
}
