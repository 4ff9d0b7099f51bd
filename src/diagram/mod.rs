//! A cube and its look to flat drawings and to text. Knows nothing of wgpu.

mod areas;
mod arrows;
mod last_layer;
mod plan;
mod solid;
mod text;

pub(crate) use last_layer::simplifying_turn;
pub(crate) use plan::net_svg;
pub(crate) use text::text_net;

use crate::Result;
use crate::cube::Face;
use crate::flat::{Drawing, Shape};
use crate::scene::Shot;
use crate::value::named;

/// Where each face lies in the net, in faces across and down.
pub(crate) const NET: [(Face, [usize; 2]); 6] =
    [(Face::U, [1, 0]), (Face::L, [0, 1]), (Face::F, [1, 1]), (Face::R, [2, 1]), (Face::B, [3, 1]), (Face::D, [1, 2])];

/// How a picture shows the cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum View {
    /// In perspective, as a film does.
    #[default]
    Solid,
    /// All six faces, unfolded.
    Net,
    /// The U face, with the side stickers of its layer around it.
    Top,
}

named!(View, "a view", "3d" => Self::Solid, "net" => Self::Net, "top" => Self::Top);

/// The shot's cube on its stage.
pub(crate) fn draw(shot: &Shot<'_>, view: View, with_arrows: bool) -> Result<Drawing> {
    let shapes = match view {
        View::Solid => {
            let arrows = if with_arrows { solid::arrows(shot)? } else { Vec::new() };
            solid::shapes(shot).into_iter().chain(arrows).collect()
        }
        View::Net | View::Top => {
            let arrows = if with_arrows { last_layer::arrows(&shot.moment.cube)? } else { Vec::new() };
            let plan = if view == View::Net { plan::Plan::net(shot) } else { plan::Plan::top(shot) };
            plan.shapes(&arrows)
        }
    };
    Ok(on_stage(shot, shapes))
}

/// Only the arrows of the 3D view, to lie over a rendered frame.
pub(crate) fn draw_arrows(shot: &Shot<'_>) -> Result<Drawing> {
    Ok(on_stage(shot, solid::arrows(shot)?))
}

fn on_stage(shot: &Shot<'_>, shapes: Vec<Shape>) -> Drawing {
    Drawing { rect: shot.stage, background: shot.look.background, shapes }
}
