//! Chooses the first face, and runs a method from it.

use super::teacher::Teacher;
use super::{beginner, cfop, roux};
use crate::Result;
use crate::error::invalid;
use crate::method::{HeldCube, Spot};
use crate::puzzle::cube::{Cube, Face, Rotation};
use crate::solve::{Method, Solution, SolveOptions};

/// Solves a solvable cube by `beginner`, `cfop` or `roux`.
pub(in crate::solve) fn solve(cube: &Cube, options: &SolveOptions) -> Result<Solution> {
    let (method, size, names) = (options.method, cube.size(), options.colour_names());
    let (teach, first_stage): (fn(&mut Teacher, Face) -> Result<()>, _) = match (method, size.get()) {
        (Method::Beginner, 2) => (beginner::teach_2x2, "first-layer"),
        (Method::Beginner, 3) => (beginner::teach, "cross"),
        (Method::Cfop, 3) => (cfop::teach, "cross"),
        (Method::Roux, 3) => (roux::teach, "first-block"),
        _ => {
            let sizes = if method == Method::Beginner { "the 2x2 and the 3x3" } else { "the 3x3" };
            return Err(invalid!("the method `{method}` is for {sizes}; the method `short` solves a {size}"));
        }
    };
    let mut lessons = Vec::new();
    for first_colour in first_colours(options.cross.as_deref(), names)? {
        // A 2x2 has no centres, so each of its bottom corners could say which colour belongs where.
        for hold in Rotation::all().filter(|&hold| suits(cube, hold, first_colour)) {
            options.cancel.check()?;
            let mut teacher = Teacher::new(HeldCube::new(cube, hold), size, names);
            teach(&mut teacher, first_colour)?;
            lessons.push(teacher.into_solution());
        }
    }
    let first_length = |lesson: &Solution| lesson.stages().find(|stage| stage.name == first_stage).map(|it| it.len());
    Ok(lessons.into_iter().min_by_key(|lesson| (first_length(lesson), lesson.len())).unwrap_or_default())
}

fn first_colours(cross: Option<&str>, names: [&str; 6]) -> Result<Vec<Face>> {
    let named = |wanted: &str| Face::ALL.into_iter().find(|&face| names[face as usize].eq_ignore_ascii_case(wanted));
    match cross.map(str::trim) {
        None => Ok(vec![named("white").unwrap_or(Face::U)]),
        Some(best) if best.eq_ignore_ascii_case("best") => Ok(Face::ALL.to_vec()),
        Some(colour) => match named(colour) {
            Some(face) => Ok(vec![face]),
            None => {
                Err(invalid!("this cube has no {colour:?} face to begin with; choose {} or best", names.join(", ")))
            }
        },
    }
}

/// Whether `hold` leaves the centres solved; or on a 2x2, a corner of the first colour.
fn suits(cube: &Cube, hold: Rotation, first_colour: Face) -> bool {
    if let Some(by_centres) = cube.hold_by_centres() {
        return hold == by_centres;
    }
    let held = HeldCube::new(cube, hold);
    let mut first_face = Spot::ALL.into_iter().filter(|spot| spot.face() == hold.face(first_colour));
    first_face.any(|spot| spot.faces().len() == 3 && held.has_solved(spot))
}
