//! Small facts about orders of things.

/// Whether it takes an odd number of swaps to sort them.
pub(super) fn is_odd<T: Ord>(items: &[T]) -> bool {
    (0..items.len()).map(|index| smaller_later(items, index)).sum::<usize>() % 2 == 1
}

/// Their place among all orders of themselves, where the sorted one is 0.
pub(super) fn rank<T: Ord>(items: &[T]) -> usize {
    (0..items.len()).fold(0, |rank, index| rank * (items.len() - index) + smaller_later(items, index))
}

fn smaller_later<T: Ord>(items: &[T], index: usize) -> usize {
    items[index + 1..].iter().filter(|&later| *later < items[index]).count()
}
