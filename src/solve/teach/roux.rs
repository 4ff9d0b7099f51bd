//! Roux: two blocks, the top's corners by CMLL, and six edges with M and U alone.

use std::sync::LazyLock;

use super::teacher::{ABOVE, FRONT, FRONT_LEFT, Teacher};
use super::{last_layer, words};
use crate::Result;
use crate::method::goals::{BOTH_BLOCKS, FIRST_BLOCK, LAST_SIX};
use crate::method::pieces::{LAST_EDGES, LEFT_BLOCK, RIGHT_BLOCK};
use crate::method::{CMLL, Goal, HeldCube, Moves, Search};
use crate::puzzle::cube::Face;

/// How many solves are followed at once, and how many of the shortest ways are tried for each step.
const BEAM: usize = 16;
const WAYS: usize = 3;

static FIRST: LazyLock<Block> = LazyLock::new(|| Block::new(Face::L, "U R M r F D L B"));
static SECOND: LazyLock<Block> = LazyLock::new(|| Block::new(Face::R, "U R M r"));
static LAST_STEPS: LazyLock<[Search; 3]> =
    LazyLock::new(|| LAST_SIX.each_ref().map(|goal| Search::new("U M", goal, &[])));

/// A block is built as a square at its front or its back, and then the other pair.
struct Block {
    side: Face,
    squares: [Search; 2],
    whole: Search,
}

const ENDS: [Face; 2] = [Face::F, Face::B];

impl Block {
    fn new(side: Face, layers: &str) -> Self {
        let [front, back] = ENDS.map(|end| format!("D{side} {end}{side} D{end}{side}"));
        let squares = [&front, &back].map(|square| Search::new(layers, &Goal::solved(&[square]), &[square]));
        let all = Goal::solved(&[if side == Face::L { LEFT_BLOCK } else { RIGHT_BLOCK }]);
        Self { side, squares, whole: Search::new(layers, &all, &[&front, &back]) }
    }

    /// The shortest of the plans that build it.
    fn build(&self, plans: Vec<Plan>) -> Vec<Plan> {
        let mut with_square = Vec::new();
        for plan in plans {
            for (end, search) in self.squares.iter().enumerate() {
                let ends = [&plan.ends[..], &[end]].concat();
                with_square.extend(Plan { ends, ..plan.clone() }.with_each(search));
            }
        }
        shortest(shortest(with_square).into_iter().flat_map(|plan| plan.with_each(&self.whole)).collect())
    }
}

/// A solve as far as it has got.
#[derive(Clone)]
struct Plan {
    /// The rotation, each block's square and pair, CMLL, the centres, and the three last steps.
    steps: Vec<Moves>,
    /// For each block, the index of the end where its square is.
    ends: Vec<usize>,
    cube: HeldCube,
}

impl Plan {
    fn then(&self, moves: Moves) -> Self {
        let cube = self.cube.after(moves.turns());
        Self { cube, steps: [&self.steps[..], &[moves]].concat(), ends: self.ends.clone() }
    }

    fn with_each(&self, search: &Search) -> Vec<Self> {
        search.shortest(&self.cube, WAYS).into_iter().map(|moves| self.then(moves)).collect()
    }

    /// Edges are told good or bad with the top or the bottom centre on top.
    fn with_level_centres(&self) -> Vec<Self> {
        let turns: &[&str] = if is_oriented(&self.cube, "U") { &[""] } else { &["M'", "M"] };
        turns.iter().map(|turn| self.then(Moves::read(turn))).collect()
    }

    /// The corners need not line up with the blocks yet, so no turn of the top follows.
    fn with_corners(&self) -> Self {
        let turns = CMLL.recognise(&self.cube).map(|found| [found.before.turns(), found.case.moves.turns()].concat());
        self.then(Moves::of(&turns.unwrap_or_default()))
    }
}

fn shortest(mut plans: Vec<Plan>) -> Vec<Plan> {
    plans.sort_by_key(|plan| plan.steps.iter().map(Moves::len).sum::<usize>());
    plans.truncate(BEAM);
    plans
}

fn best_plan(teacher: &Teacher, first_colour: Face) -> Option<Plan> {
    let start = Plan { steps: Vec::new(), ends: Vec::new(), cube: teacher.cube };
    let held = teacher.ways_to_put_down(first_colour).into_iter().map(|rotation| start.then(rotation)).collect();
    let blocks = SECOND.build(FIRST.build(held));
    let mut plans: Vec<Plan> = blocks.iter().flat_map(|plan| plan.with_corners().with_level_centres()).collect();
    for search in LAST_STEPS.iter() {
        plans = shortest(plans.iter().flat_map(|plan| plan.with_each(search)).collect());
    }
    plans.into_iter().next()
}

pub(super) fn teach(teacher: &mut Teacher, first_colour: Face) -> Result<()> {
    let (steps, ends) = best_plan(teacher, first_colour).map(|plan| (plan.steps, plan.ends)).unwrap_or_default();
    let [rotation, left_square, left_pair, right_square, right_pair, _, centres, orient, sides, slice] = &steps[..]
    else {
        return teacher.end_stage("first-block", None, &BOTH_BLOCKS);
    };
    let [first, last, left, right] = [Face::D, Face::U, Face::L, Face::R].map(|at| teacher.after(rotation).colour(at));
    teacher.turn(
        rotation,
        format!("Hold the cube with the {first} centre at the bottom and the {left} centre on the left."),
    );
    teacher.end_introduction();

    teacher.begin_stage("First block".into(), "firstblock");
    teacher.camera = FRONT_LEFT;
    teacher.say(FRONT_LEFT, format!("Build a block of five pieces around the {left} centre, with {first} below. The centres between left and right do not matter yet."));
    teach_block(teacher, &FIRST, ends[0], [left_square, left_pair]);
    teacher.end_stage("first-block", None, &FIRST_BLOCK)?;

    teacher.begin_stage("Second block".into(), "secondblock");
    teacher.say(FRONT, format!("Build the same around the {right} centre. Use only U, R, the middle slice M, and r, which is R with that slice: they leave the first block alone."));
    teach_block(teacher, &SECOND, ends[1], [right_square, right_pair]);
    teacher.end_stage("second-block", None, &BOTH_BLOCKS)?;

    teacher.begin_stage("CMLL".into(), "cmll");
    let cmll = CMLL.recognise(&teacher.cube);
    if let Some(found) = cmll {
        teacher.say(ABOVE, format!("Now the four {last} corners. See which of them have {last} on top, and which of their other colours match."));
        last_layer::teach_case(
            teacher,
            found,
            found.case.name,
            "solves all four corners, whatever it does to the edges",
            false,
        );
    }
    let lined_up = teacher.top_turn_until(|cube| CMLL.goal().is_met(cube));
    let goal = if lined_up.is_some() { &*BOTH_BLOCKS } else { CMLL.goal() };
    teacher.end_stage("cmll", cmll.map(|found| found.case.name), goal)?;

    teacher.begin_stage("Orient the edges".into(), "l6e");
    teacher.turn(centres, format!("Turn the middle slice until the {first} or the {last} centre is on top."));
    let bad: Vec<&str> = LAST_EDGES.split(' ').filter(|edge| !is_oriented(&teacher.cube, edge)).collect();
    teacher.say(ABOVE, format!("Six edges are left. With the {first} or {last} centre on top, an edge is good if its {first} or {last} side faces up or down."));
    teacher.watch(&bad, false);
    let found = if bad.is_empty() {
        "No edge is bad.".to_owned()
    } else {
        format!("The frames mark {}.", words::counted(bad.len(), "bad edge"))
    };
    teacher
        .turn(orient, format!("{found} M and U turn all six the right way, with the {first} or {last} centre on top."));
    teacher.end_stage("eo", None, &LAST_SIX[0])?;

    teacher.begin_stage("Left and right edges".into(), "l6e");
    teacher.watch(&["UL", "UR"], false);
    for edge in ["UL", "UR"] {
        teacher.point_out(edge, "");
    }
    teacher.turn(
        sides,
        format!("Bring both between their corners, and line up the top. That finishes the {left} and {right} sides."),
    );
    teacher.end_stage("ul-ur", None, &LAST_SIX[1])?;

    teacher.begin_stage("The middle slice".into(), "l6e");
    teacher.turn(
        slice,
        "Only the middle slice is left. Half turns of the top swap its edges, and M brings the centres home.",
    );
    teacher.end_stage("ep", None, &LAST_SIX[2])
}

/// `steps` are the moves of the square and of the pair.
fn teach_block(teacher: &mut Teacher, block: &Block, square_end: usize, steps: [&Moves; 2]) {
    let (side, end, other_end) = (block.side, ENDS[square_end], ENDS[1 - square_end]);
    let square = [format!("D{side}"), format!("D{end}{side}"), format!("{end}{side}")];
    let pair = [format!("D{other_end}{side}"), format!("{other_end}{side}")];
    let joins = [
        format!("Join the three into a square with the {} centre, at the {}.", teacher.colour(side), end.word()),
        format!("Pair the two up, and put them in at the {} to finish the block.", other_end.word()),
    ];
    for ((pieces, moves), words) in [&square[..], &pair].into_iter().zip(steps).zip(joins) {
        let names: Vec<&str> = pieces.iter().map(String::as_str).collect();
        if moves.is_empty() {
            continue;
        }
        for name in &names {
            teacher.watch(&[name], true);
            teacher.point_out(name, "");
        }
        teacher.watch(&names, false);
        teacher.turn(moves, words);
    }
}

/// Whether the piece that belongs there has its top or bottom colour on the top or the bottom.
fn is_oriented(cube: &HeldCube, home: &str) -> bool {
    Goal::default().and_oriented(&[home]).is_met(cube)
}
