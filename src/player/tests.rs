//! The player alone, as any host would drive it. The window's tests cover the rest.

use std::time::Duration;

use super::*;
use crate::Cancel;
use crate::look::Camera;
use crate::pixels::FrameSize;
use crate::play::Ending;
use crate::puzzle::{Puzzle, spell};
use crate::recipe::Recipe;
use crate::testing::{pyraminx, pyraminx_after};

fn player() -> Player {
    let demo = Demo { scramble: Default::default(), seed: Some(7), ending: Ending::Reverse };
    Player::new(Recipe::default().film().unwrap(), demo, 1)
}

/// Acts, and does any job at once.
fn act(player: &mut Player, action: PlayerAction) {
    player.act(action);
    if let Some(job) = player.take_job() {
        let id = job.id;
        player.finish(id, job.run(&Cancel::default()));
    }
}

#[test]
fn a_job_that_was_overtaken_is_ignored() {
    let mut player = player();
    player.act(PlayerAction::Paste("R".into()));
    let slow = player.take_job().unwrap();
    act(&mut player, PlayerAction::Paste("U F".into()));
    player.finish(slow.id, slow.run(&Cancel::default()));
    act(&mut player, PlayerAction::PlayOrPause);
    player.advance(Duration::from_secs(9));
    assert_eq!(spell(&player.take_completed()), "U F");
}

#[test]
fn a_link_brings_a_pyraminx_with_its_camera_and_undo_brings_the_cube_back() {
    let mut player = player();
    act(&mut player, PlayerAction::OpenLink("alpha.twizzle.net/edit/?puzzle=pyraminx&alg=R+u".into()));
    act(&mut player, PlayerAction::SeekEnd);
    assert_eq!(player.moment(Framing::filling(FrameSize::PICTURE)).unwrap().pose.state, pyraminx_after("R u"));
    assert_eq!(player.look().camera, Camera::for_puzzle(pyraminx()));

    let own_colours = crate::Look { scheme: "red,green,blue,black".parse().unwrap(), ..player.look().clone() };
    act(&mut player, PlayerAction::SetLook(own_colours.into()));
    (0..2).for_each(|_| act(&mut player, PlayerAction::Undo));
    assert_eq!((player.puzzle(), player.look()), (Puzzle::default(), &crate::Look::default()));
}

#[test]
fn each_puzzle_gets_its_own_colours_back() {
    let mut player = player();
    let mut chosen = Vec::new();
    for (puzzle, colours) in [(Puzzle::default(), "japanese"), (pyraminx(), "white,orange,purple,pink")] {
        act(&mut player, PlayerAction::Reset(puzzle));
        let look = crate::Look { scheme: colours.parse().unwrap(), ..player.look().clone() };
        chosen.push((puzzle, look.scheme));
        act(&mut player, PlayerAction::SetLook(look.into()));
    }
    for (puzzle, scheme) in chosen.repeat(2) {
        act(&mut player, PlayerAction::Reset(puzzle));
        assert_eq!(player.look().scheme, scheme);
    }
}
