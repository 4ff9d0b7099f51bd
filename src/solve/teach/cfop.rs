//! CFOP: an optimal cross, four pairs by their usual algorithms, OLL and PLL.

use std::sync::LazyLock;

use super::teacher::{ABOVE, BELOW, FRONT, FRONT_LEFT, Teacher};
use super::{last_layer, words};
use crate::Result;
use crate::method::goals::{BOTTOM_CROSS, CROSS_SEARCH, THREE_LAYERS, TOP_ORIENTED, TWO_LAYERS};
use crate::method::pieces::CROSS;
use crate::method::{Case, CaseSet, F2L, Goal, HeldCube, Match, Moves, OLL, PLL, Spot};
use crate::puzzle::cube::{Axis, Face, Rotation};

/// How many solves are followed at once, and how many optimal crosses they begin with.
const BEAM: usize = 16;
const CROSSES: usize = 4;
// Effort, in tenths of a move. People regrip for F and B, and lose sight of pieces when they rotate.
const MOVE: usize = 10;
const ROTATION: usize = 12;
const FRONT_TURN: usize = 7;
const BACK_TURN: usize = 10;

static SLOTS: LazyLock<[Slot; 4]> = LazyLock::new(|| {
    let from_behind = |moves: &Moves| moves.rotated(Rotation::about(Axis::Y, 2));
    [
        Slot::new("FR", &Moves::clone),
        Slot::new("FL", &Moves::mirrored),
        Slot::new("BL", &from_behind),
        Slot::new("BR", &|moves| from_behind(&moves.mirrored())),
    ]
});

/// Where a pair goes, with the algorithms of the front right slot as they are made there.
struct Slot {
    edge: &'static str,
    corner: String,
    cases: CaseSet,
    /// The ways to lift whatever is in it.
    lifts: [Moves; 3],
}

impl Slot {
    fn new(edge: &'static str, adapted: &dyn Fn(&Moves) -> Moves) -> Self {
        let corner = format!("D{edge}");
        let mut cases: Vec<Case> =
            F2L.cases().iter().map(|case| Case { moves: adapted(&case.moves), ..*case }).collect();
        cases.retain(|case| case.moves.turns_of(Face::B) == 0);
        let lifts = ["(R U R')", "(R U' R')", "(R U2 R')"].map(|lift| adapted(&Moves::read(lift)));
        Self { edge, cases: CaseSet::new(cases, Goal::solved(&[edge, &corner])), corner, lifts }
    }

    fn is_solved(&self, cube: &HeldCube) -> bool {
        self.cases.goal().is_met(cube)
    }

    fn holds(&self, place: Spot) -> bool {
        self.cases.goal().pieces().any(|own| own.is_on_piece_of(place))
    }

    /// Every way to solve it after these lifts, or after more of them where a piece is in another slot.
    fn ways(&'static self, cube: HeldCube, lifts: Vec<&'static Moves>, found: &mut Vec<(Vec<&Moves>, Match<'static>)>) {
        let has_a_piece = |other: &&Slot| self.cases.goal().pieces().any(|home| other.holds(cube.find(home)));
        let blocking: Vec<&Slot> = SLOTS.iter().filter(|other| other.edge != self.edge).filter(has_a_piece).collect();
        if blocking.is_empty() {
            found.extend(self.cases.recognise(&cube).map(|case| (lifts, case)));
        } else if lifts.len() < 2 {
            for lift in blocking.iter().flat_map(|other| &other.lifts) {
                self.ways(cube.after(lift.turns()), [&lifts[..], &[lift]].concat(), found);
            }
        }
    }
}

#[derive(Clone)]
struct Pair {
    rotation: Moves,
    slot: &'static Slot,
    lifts: Vec<&'static Moves>,
    found: Match<'static>,
}

/// A solve as far as it has got.
#[derive(Clone)]
struct Plan {
    rotation: Moves,
    cross: Moves,
    pairs: Vec<Pair>,
    cube: HeldCube,
    effort: usize,
}

impl Plan {
    fn make(&mut self, moves: &Moves) {
        self.cube = self.cube.after(moves.turns());
        let regrips = FRONT_TURN * moves.turns_of(Face::F) + BACK_TURN * moves.turns_of(Face::B);
        let rotations = moves.turns().len() - moves.len();
        self.effort += MOVE * moves.len() + ROTATION * rotations + regrips;
    }

    /// Itself where all pairs are solved, and else each way to solve one more.
    fn with_next_pair(self, rotations: &[Moves]) -> Vec<Self> {
        if solved_pairs(&self.cube) == SLOTS.len() {
            return vec![self];
        }
        let mut plans = Vec::new();
        for rotation in rotations {
            let cube = self.cube.after(rotation.turns());
            for slot in SLOTS.iter().filter(|slot| !slot.is_solved(&cube)) {
                let mut ways = Vec::new();
                slot.ways(cube, Vec::new(), &mut ways);
                for (lifts, found) in ways {
                    let mut plan = self.clone();
                    plan.make(rotation);
                    lifts.iter().chain(&[found.before, &found.case.moves]).for_each(|moves| plan.make(moves));
                    plan.pairs.push(Pair { rotation: rotation.clone(), slot, lifts, found });
                    plans.push(plan);
                }
            }
        }
        plans
    }

    fn effort_to_the_end(&self) -> usize {
        let oll = OLL.recognise(&self.cube);
        let pll = PLL.recognise(&oll.map_or(self.cube, |oll| oll.applied_to(self.cube)));
        self.effort + MOVE * [oll, pll].iter().flatten().map(Match::len).sum::<usize>()
    }
}

fn solved_pairs(cube: &HeldCube) -> usize {
    SLOTS.iter().filter(|slot| slot.is_solved(cube)).count()
}

fn best_plan(teacher: &Teacher, first_colour: Face) -> Option<Plan> {
    let mut beam = Vec::new();
    for rotation in teacher.ways_to_put_down(first_colour) {
        let cube = teacher.cube.after(rotation.turns());
        for cross in CROSS_SEARCH.shortest(&cube, CROSSES) {
            let mut plan =
                Plan { rotation: rotation.clone(), cross: cross.clone(), pairs: Vec::new(), cube, effort: 0 };
            plan.make(&cross);
            beam.push(plan);
        }
    }
    // Nobody turns the cube half way round for a pair.
    let rotations = &Moves::of_y()[..3];
    for _ in 0..SLOTS.len() {
        beam = beam.into_iter().flat_map(|plan| plan.with_next_pair(rotations)).collect();
        beam.sort_by_key(|plan| plan.effort);
        beam.truncate(BEAM);
    }
    beam.into_iter().min_by_key(Plan::effort_to_the_end)
}

pub(super) fn teach(teacher: &mut Teacher, first_colour: Face) -> Result<()> {
    let Some(plan) = best_plan(teacher, first_colour) else { return teacher.end_stage("pair-1", None, &TWO_LAYERS) };
    let [first, last, front] = [Face::D, Face::U, Face::F].map(|face| teacher.after(&plan.rotation).colour(face));
    teacher.turn(&plan.rotation, format!("Hold the cube with {first} at the bottom and {front} facing you."));
    teacher.end_introduction();

    teacher.begin_stage("Cross".into(), "cross+centers");
    teacher.watch(&CROSS.split(' ').collect::<Vec<_>>(), false);
    let fewest = words::counted(plan.cross.len(), "move");
    teacher.turn(&plan.cross, format!("Follow the four {first} edges. It takes {fewest} to bring them all to the bottom, each under the centre of its other colour."));
    teacher.watch(&[], false);
    teacher.say(BELOW, format!("The {first} cross is done, and each edge matches its centre."));
    teacher.end_stage("cross", None, &BOTTOM_CROSS)?;

    for pair in &plan.pairs {
        let number = solved_pairs(&teacher.cube).min(3);
        teacher.begin_stage(format!("F2L: pair {}", number + 1), "f2l+centers");
        let case = teach_pair(teacher, pair);
        let goal = Goal::solved(&[CROSS, pair.slot.edge, &pair.slot.corner]);
        teacher.end_stage(["pair-1", "pair-2", "pair-3", "pair-4"][number], case.map(|case| case.name), &goal)?;
    }

    teacher.begin_stage("OLL".into(), "oll");
    let oll = OLL.recognise(&teacher.cube);
    if let Some(found) = oll {
        teacher.say(
            ABOVE,
            format!(
                "Two layers are done. Look at the shape that {last} makes on top, and at where it shows on the sides."
            ),
        );
        last_layer::teach_case(teacher, found, found.case.name, &format!("makes the whole top {last}"), true);
    }
    teacher.end_stage("oll", oll.map(|found| found.case.name), &TOP_ORIENTED)?;

    teacher.begin_stage("PLL".into(), "pll+centers");
    let pll = PLL.recognise(&teacher.cube);
    if let Some(found) = pll {
        last_layer::teach_case(
            teacher,
            found,
            &format!("the {} perm", found.case.name),
            "puts the top's pieces in order",
            true,
        );
    }
    let turn = teacher.top_turn_until(|cube| PLL.goal().is_met(cube)).unwrap_or_default();
    teacher.turn(&turn, "Turn the top until it matches the centres.");
    teacher.end_stage("pll", pll.map(|found| found.case.name), &THREE_LAYERS)
}

/// Returns the pair's case.
fn teach_pair(teacher: &mut Teacher, Pair { rotation, slot, lifts, found }: &Pair) -> Option<&'static Case> {
    let (held, sides) = (teacher.after(rotation), Spot::named(slot.edge).faces());
    let [first, one, other] = [Face::D, sides[0], sides[1]].map(|face| held.colour(face));
    let where_it_is = format!("{} {}", sides[0].word(), sides[1].word());
    teacher.camera = if sides[1] == Face::L { FRONT_LEFT } else { FRONT };
    teacher.turn(
        rotation,
        format!("Turn the cube, so that the slot between the {one} and {other} centres is at the {where_it_is}."),
    );
    teacher.watch(&[&slot.corner, slot.edge], true);
    teacher.point_out(&slot.corner, &format!(" It belongs in the slot at the {where_it_is}."));
    teacher.watch(&[slot.edge, &slot.corner], true);
    teacher.point_out(slot.edge, " It is that corner's partner.");
    teacher.watch(&[slot.edge, &slot.corner], false);
    for lift in lifts {
        teacher.turn(lift, "A piece of the pair is stuck in another slot. Lift it to the top, and turn that side back to keep the cross.");
    }
    let case = usual_case(&teacher.cube, slot);
    let lined_up = teacher.after(found.before);
    let (name, home) =
        if lined_up.find(&slot.corner).is_in(Face::U) { ("corner", &slot.corner[..]) } else { ("edge", slot.edge) };
    teacher.turn(found.before, format!("Turn the top until the {name} is {}.", words::place(lined_up.find(home))));
    let (facing, title) = (words::facing(teacher.find(&slot.corner)), case.map_or("F2L", |case| case.name));
    teacher.turn(&found.case.moves, format!("{title}, with {first} facing {facing}: {}.", found.case.looks));
    case
}

/// Cases are numbered as they look with their slot at the front right.
fn usual_case(cube: &HeldCube, slot: &Slot) -> Option<&'static Case> {
    let brings_it_there = |rotation: &Moves| {
        let edge = rotation.turns().iter().fold(Spot::named(slot.edge), |spot, &turn| spot.after(turn));
        edge.is_on_piece_of(Spot::named("FR"))
    };
    let rotation = Moves::of_y().into_iter().find(brings_it_there)?;
    Some(F2L.recognise(&cube.after(rotation.turns()))?.case)
}
