//! Scrambles a cube as a competition would, and solves it.

use cubereel::{Cube, CubeSize, Method, SolveOptions};

fn main() -> cubereel::Result<()> {
    let scramble = cubereel::scramble("333".parse()?, 7)?;
    let mut cube = Cube::solved(CubeSize::new(3)?);
    cube.apply(&scramble)?;
    println!("Scramble: {scramble}\nState:    {cube}");

    let mut options = SolveOptions::default();
    println!("Solution: {}", cubereel::solve(&cube, &options)?);

    options.method = Method::Blind;
    println!("\n{}", cubereel::solve(&cube, &options)?.explanation());
    Ok(())
}
