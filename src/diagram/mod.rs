//! A cube and its look to flat drawings and to text. Knows nothing of wgpu.

mod areas;
mod arrows;
mod last_layer;
mod plan;
mod solid;
mod text;

use crate::Result;
use crate::film::Moment;
use crate::puzzle::cube::Face;
use crate::value::named;
use crate::vector::{Drawing, Shape};
pub(crate) use last_layer::simplifying_turn;
pub(crate) use plan::net_svg;
pub(crate) use text::text_net;

/// Where each face lies in the net, in faces across and down.
pub(crate) const NET: [(Face, [usize; 2]); 6] =
    [(Face::U, [1, 0]), (Face::L, [0, 1]), (Face::F, [1, 1]), (Face::R, [2, 1]), (Face::B, [3, 1]), (Face::D, [1, 2])];

/// How a picture shows the cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Projection {
    /// In perspective, as a film does.
    #[default]
    Perspective,
    /// All six faces, unfolded.
    Net,
    /// The U face, with the side stickers of its layer around it.
    Top,
}

named!(Projection, "a view", "3d" => Self::Perspective, "net" => Self::Net, "top" => Self::Top);

/// The shot's cube on its stage.
pub(crate) fn draw(moment: &Moment<'_>, view: Projection, with_arrows: bool) -> Result<Drawing> {
    let shapes = match view {
        Projection::Perspective => {
            let arrows = if with_arrows { solid::arrows(moment)? } else { Vec::new() };
            solid::shapes(moment).into_iter().chain(arrows).collect()
        }
        Projection::Net | Projection::Top => {
            let arrows = if with_arrows { last_layer::arrows(&moment.pose.cube)? } else { Vec::new() };
            let plan = if view == Projection::Net { plan::Plan::net(moment) } else { plan::Plan::top(moment) };
            plan.shapes(&arrows)
        }
    };
    Ok(in_area(moment, shapes))
}

/// Only the arrows of the 3D view, to lie over a rendered frame.
pub(crate) fn draw_arrows(moment: &Moment<'_>) -> Result<Drawing> {
    Ok(in_area(moment, solid::arrows(moment)?))
}

fn in_area(moment: &Moment<'_>, shapes: Vec<Shape>) -> Drawing {
    Drawing { rect: moment.area, background: moment.look.background, shapes }
}
