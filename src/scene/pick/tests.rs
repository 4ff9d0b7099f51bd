use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::*;
use crate::look::Camera;
use crate::puzzle::cube::{Cube, CubeSize, Face, Facelet};
use crate::puzzle::cut::CutPuzzle;
use crate::puzzle::{StickerId, Turning};
use crate::scene::Lens;
use crate::scene::cube::normal;
use crate::testing::size;

const CAMERAS: [&str; 9] = ["30,35", "-30,215", "0,0", "90,0", "-90,0", "10,100,45", "-50,-60,170", "40,150", "0,-90"];

fn centre(place: Facelet, size: CubeSize) -> Vec3 {
    Vec3::from(place.cubie(size).0.map(|layer| layer as f32)) - size.last() as f32 / 2.0 + normal(place.face) / 2.0
}

fn lens(camera: &str, size: CubeSize) -> Lens {
    let rotation = camera.parse::<Camera>().unwrap().view_from_world();
    Lens::new(rotation, size.get() as f32 / 2.0, 3f32.sqrt(), Vec2::new(400.0, 300.0), 280.0)
}

/// Every sticker that faces each camera, on several sizes.
fn visible() -> Vec<(Lens, CubeSize, Facelet)> {
    let views = [2, 3, 4, 7, 20].into_iter().flat_map(|n| CAMERAS.map(|camera| (lens(camera, size(n)), size(n))));
    let stickers = views.flat_map(|(lens, size)| Facelet::all(size).map(move |place| (lens, size, place)));
    let faces_eye = |&(lens, size, place): &(Lens, CubeSize, Facelet)| {
        (lens.eye() - centre(place, size)).normalize().dot(normal(place.face)) > 0.1
    };
    let all: Vec<_> = stickers.filter(faces_eye).collect();
    assert!(Face::ALL.iter().all(|&face| all.iter().any(|(.., place)| place.face == face)));
    all
}

#[test]
fn every_visible_sticker_is_picked_where_it_is_drawn() {
    for (lens, size, place) in visible() {
        let grab = Grab::on_cube(&lens, size, lens.pixel_of(centre(place, size))).unwrap();
        assert_eq!(grab.place, place.id(size));
    }
    assert!(Grab::on_cube(&lens("30,35", size(3)), size(3), Vec2::new(130.0, 40.0)).is_none());
}

#[test]
fn a_drag_towards_a_neighbouring_face_takes_the_sticker_there() {
    for (lens, size, place) in visible().into_iter().filter(|(_, size, _)| size.get() < 20) {
        for towards in Face::ALL.into_iter().filter(|face| face.axis() != place.face.axis()) {
            let from = lens.pixel_of(centre(place, size));
            let way = (lens.pixel_of(centre(place, size) + normal(towards) * 0.1) - from).normalize();
            let handle = Grab::on_cube(&lens, size, from).unwrap().handle(way * 10.0).unwrap();
            let twist = handle.twist(way * handle.step.length());
            let turn = twist.turn.with_amount(twist.amount.round() as i32).on_cube().unwrap();
            let cube = Cube::solved(size).after(&[turn]);
            assert!(
                Facelet::of_face(towards, size).any(|now| cube.home_index(now) == place.index(size)),
                "{place:?} to {towards}"
            );
        }
    }
}

#[test]
fn a_drag_on_a_pyraminx_turns_the_tip_the_vertex_or_the_face() {
    let (lens, mechanism) = (lens("20,0", size(3)), CutPuzzle::named("pyraminx").mechanism());
    let centre = |place| lens.pixel_of(crate::puzzle::cut::middle(&mechanism.sticker(StickerId(place)).corners));
    // From one sticker of F towards another in the same row, or along the same edge.
    for (from, towards, turn) in [(3, 1, "U"), (1, 3, "U'"), (5, 7, "D"), (6, 3, "R"), (1, 6, "L"), (0, 4, "BL")] {
        let grab = Grab::on_other(&lens, &crate::testing::pyraminx_after(""), centre(from)).unwrap();
        let drag = centre(towards) - centre(from);
        let twist = grab.handle(drag).unwrap().twist(drag);
        assert_eq!(
            (grab.place.0, twist.turn.with_amount(twist.amount.signum() as i32).to_string()),
            (from, turn.into())
        );
    }
    let tip = Grab::on_other(&lens, &crate::testing::pyraminx_after(""), centre(0)).unwrap();
    assert_eq!(tip.handle(Vec2::X).unwrap().turn.to_string(), "u");
}

#[test]
fn the_sticker_stays_under_the_pointer() {
    let (lens, grabbed) = (lens("0,0", size(3)), Vec3::new(0.0, 1.0, 1.5));
    let drag = Vec2::new(-30.0, 0.0);
    let twist = Grab::on_cube(&lens, size(3), lens.pixel_of(grabbed)).unwrap().handle(drag).unwrap().twist(drag);
    assert_eq!(twist.turn.to_string(), "U");
    let turned = glam::Quat::from_rotation_y(-twist.amount * TAU / 4.0) * grabbed;
    assert!(lens.pixel_of(turned).distance(lens.pixel_of(grabbed) + drag) < 2.0);
}
