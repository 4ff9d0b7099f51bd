//! A puzzle and its look to drawings and to text. Knows nothing of wgpu.

mod areas;
mod arrows;
mod cube_plan;
mod cube_solid;
mod cut_plan;
mod cut_solid;
mod draw;
mod journeys;
mod last_layer;
mod plan;
mod shading;
mod square1_plan;
mod text;

pub(crate) use cube_plan::CubePlan;
pub use draw::{Diagram, Projection};
pub(crate) use draw::{draw_arrows, net, net_svg, simplifying_turn};
pub(crate) use plan::PlanStyle;
pub(crate) use text::text_net;
