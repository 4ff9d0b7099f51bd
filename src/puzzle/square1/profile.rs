//! The Square-1's names, colours, masks and keys.

use crate::notation::Dialect;
use crate::puzzle::{FaceDescription, Keys, Profile, StageMask, UnitVector};

#[rustfmt::skip]
pub(in crate::puzzle) static PROFILE: Profile = Profile {
    name: "square1",
    title: "Square-1",
    nickname: "squan",
    event: "sq1",
    dialect: Dialect::Square1,
    faces: &[
        FaceDescription::new("U", UnitVector(1.0, 0.0), "yellow"),
        FaceDescription::new("R", UnitVector(0.0, 90.0), "green"),
        FaceDescription::new("F", UnitVector(0.0, 0.0), "red"),
        FaceDescription::new("D", UnitVector(-1.0, 0.0), "white"),
        FaceDescription::new("L", UnitVector(0.0, -90.0), "blue"),
        FaceDescription::new("B", UnitVector(0.0, 180.0), "orange"),
    ],
    hold: "yellow up and red in front, with the middle's short part on the left",
    masks: &[
        StageMask::new("CubeShape", |_| false),
        StageMask::new("CO", |it| it.on("U D") && it.is("corner")),
        StageMask::new("EO", |it| it.on("U D") && it.is("edge")).after(|it| it.on("U D")),
        StageMask::new("OBL", |it| it.on("U D")),
        StageMask::new("CP", |it| it.is("corner")).after(|it| it.on("U D") || it.is("middle")),
        StageMask::new("EP", |it| it.is("edge")).last(),
        StageMask::new("PBL", |it| !it.on("U D")).last(),
        StageMask::new("Parity", |it| it.is("edge") && !it.on("U D")).last(),
        StageMask::new("Edges", |it| it.is("edge")),
        StageMask::new("Corners", |it| it.is("corner")),
    ],
    examples: ["OBL+UF", "", "UFR,DB=cyan"],
    camera: [32.0, 26.0],
    net_size: [230, 500],
    keys: Keys {
        letters: "U:(1,0) D:(0,1) WU:(3,0) WD:(0,3) R:/",
        prompts: &[('W', "A quarter turn: now U or D")],
        help: &[("U, D", "Turn a layer one step"), ("W, then U", "A quarter turn; or D"), ("R", "Slice")],
        cstimer: "I:/ K:/ J:1,0 F:-1,0 H:3,0 G:-3,0 S:0,1 L:0,-1 W:0,3 O:0,-3",
    },
};
