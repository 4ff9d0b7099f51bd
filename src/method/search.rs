//! The fewest moves that bring a few pieces to a goal, by iterative deepening.

use super::goal::Want;
use super::spot::SPOTS;
use super::{Goal, HeldCube, Moves, Spot};
use crate::puzzle::cube::CubeTurn;

/// No stage that is searched for takes more.
const DEEPEST: usize = 16;
/// A corner's sticker can be in so many places, and so can an edge's.
const PLACES: usize = 24;
const MOST_PIECES: usize = 12;

/// Where the stickers are that a search follows.
type Position = [Spot; MOST_PIECES];

pub(crate) struct Search {
    turns: Vec<Turning>,
    /// The goal, less the pieces that no turn moves.
    wants: Vec<(Spot, Want)>,
    bounds: Vec<Distances>,
    /// For each spot, its number among the corners' or the edges' stickers.
    numbers: [usize; SPOTS],
}

struct Turning {
    turn: CubeTurn,
    /// Where it takes the sticker of each spot.
    targets: [Spot; SPOTS],
}

/// How many moves it takes to solve some of the pieces, for every way that they can lie.
struct Distances {
    /// Indices into a position.
    pieces: Vec<usize>,
    moves: Vec<u8>,
}

impl Search {
    /// Each of `layers` may be turned either way or twice. Each of `groups` names up to four of the
    /// goal's solved pieces, whose distances guide the search.
    pub(crate) fn new(layers: &str, goal: &Goal, groups: &[&str]) -> Self {
        let turning = |turn: CubeTurn| Turning { turn, targets: Spot::ALL.map(|spot| spot.after(turn)) };
        let amounts = |turn: &CubeTurn| [1, -1, 2].map(|times| turning(turn.with_quarters(times * turn.quarters())));
        let turns: Vec<Turning> = Moves::read(layers).turns().iter().flat_map(amounts).collect();
        let mut wants = goal.wants.clone();
        wants.retain(|&(home, _)| turns.iter().any(|turning| turning.targets[home.index()] != home));
        let is_alike = |first: Spot, second: Spot| first.faces().len() == second.faces().len();
        let number = |spot: Spot| Spot::ALL[..spot.index()].iter().filter(|&&other| is_alike(spot, other)).count();
        let mut search = Self { turns, wants, bounds: Vec::new(), numbers: Spot::ALL.map(number) };
        search.bounds = groups.iter().map(|group| search.distances(&Goal::solved(&[group]))).collect();
        search
    }

    fn distances(&self, group: &Goal) -> Distances {
        let pieces: Vec<usize> = (0..self.wants.len()).filter(|&at| group.wants.contains(&self.wants[at])).collect();
        let mut moves = vec![u8::MAX; PLACES.pow(pieces.len() as u32)];
        let mut reached = vec![self.position(&HeldCube::SOLVED)];
        moves[self.index(&reached[0], &pieces)] = 0;
        for distance in 1.. {
            let mut further = Vec::new();
            for position in &reached {
                for turning in &self.turns {
                    let mut next = *position;
                    pieces.iter().for_each(|&piece| next[piece] = turning.targets[next[piece].index()]);
                    let known = &mut moves[self.index(&next, &pieces)];
                    if *known == u8::MAX {
                        *known = distance;
                        further.push(next);
                    }
                }
            }
            if further.is_empty() {
                break;
            }
            reached = further;
        }
        Distances { pieces, moves }
    }

    fn position(&self, cube: &HeldCube) -> Position {
        std::array::from_fn(|piece| self.wants.get(piece).map_or(Spot::ALL[0], |&(home, _)| cube.find(home)))
    }

    fn index(&self, position: &Position, pieces: &[usize]) -> usize {
        pieces.iter().fold(0, |index, &piece| index * PLACES + self.numbers[position[piece].index()])
    }

    /// Up to `most` of the shortest ways to the goal; none if its turns cannot reach it.
    pub(crate) fn shortest(&self, cube: &HeldCube, most: usize) -> Vec<Moves> {
        let mut found = Vec::new();
        for length in 0..=DEEPEST {
            self.extend(self.position(cube), &mut Vec::new(), length, most, &mut found);
            if !found.is_empty() {
                break;
            }
        }
        found
    }

    /// Tries each way to add `left` turns to `path`, which holds indices of turns.
    fn extend(&self, position: Position, path: &mut Vec<usize>, left: usize, most: usize, found: &mut Vec<Moves>) {
        let is_too_far = |bound: &Distances| usize::from(bound.moves[self.index(&position, &bound.pieces)]) > left;
        if found.len() == most || self.bounds.iter().any(is_too_far) {
            return;
        }
        if left == 0 {
            if self.wants.iter().zip(position).all(|(&(home, want), place)| want.is_met(home, place)) {
                found.push(Moves::of(&path.iter().map(|&index| self.turns[index].turn).collect::<Vec<_>>()));
            }
            return;
        }
        for (index, turning) in self.turns.iter().enumerate() {
            // Layers of one axis commute, so one order of them is enough.
            let repeats = |&last: &usize| self.turns[last].turn.axis() == turning.turn.axis() && last / 3 >= index / 3;
            if !path.last().is_some_and(repeats) {
                path.push(index);
                self.extend(position.map(|place| turning.targets[place.index()]), path, left - 1, most, found);
                path.pop();
            }
        }
    }
}
