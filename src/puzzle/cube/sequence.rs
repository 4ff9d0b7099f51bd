//! Sequences of turns: inverting, shortening and printing them.

use std::fmt::Write;

use super::Turn;

/// How far back along one axis a turn looks for a partner. It keeps the work linear.
const REACH: usize = 512;

/// Flat SiGN: the turns with a space between each two.
pub(crate) fn sign(turns: &[Turn]) -> String {
    let mut text = String::new();
    for turn in turns {
        let space = if text.is_empty() { "" } else { " " };
        let _ = write!(text, "{space}{turn}");
    }
    text
}

pub(crate) fn inverse(turns: &[Turn]) -> Vec<Turn> {
    turns.iter().rev().map(|turn| turn.inverse()).collect()
}

/// Undoes `turns`, without their redundant moves.
pub(crate) fn reversal(turns: &[Turn]) -> Vec<Turn> {
    simplify(inverse(turns))
}

/// Merges and cancels turns of the same layers, also across other turns of their axis.
pub(crate) fn simplify(turns: impl IntoIterator<Item = Turn>) -> Vec<Turn> {
    let mut kept: Vec<Turn> = Vec::new();
    for turn in turns {
        let run = kept.len() - kept.iter().rev().take(REACH).take_while(|old| old.axis() == turn.axis()).count();
        match (run..kept.len()).find(|&index| kept[index].layers() == turn.layers()) {
            Some(index) => match turn.with_quarters(turn.quarters() + kept[index].quarters()).shortest() {
                Some(merged) => kept[index] = merged,
                None => drop(kept.remove(index)),
            },
            None => kept.extend(turn.shortest()),
        }
        if moves_nothing(&kept[run..]) {
            kept.truncate(run);
        }
    }
    kept
}

/// Whether turns of one axis, such as `R 2R Rw'`, leave every layer as it was.
fn moves_nothing(run: &[Turn]) -> bool {
    // A layer can differ from its neighbour only where some turn's range ends.
    let ends = run.iter().flat_map(|turn| [*turn.layers().start(), turn.layers().end() + 1]);
    ends.into_iter().all(|layer| {
        let moving = run.iter().filter(|turn| turn.layers().contains(&layer));
        moving.map(|turn| turn.quarters()).sum::<i32>() % 4 == 0
    })
}
