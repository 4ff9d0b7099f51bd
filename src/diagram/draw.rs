//! A moment as a drawing, in any projection.

use std::slice::from_ref;
use std::sync::Arc;
use std::time::Duration;

use glam::Vec2;
use image::RgbaImage;

use super::cut_plan::CutPlan;
use super::journeys::{self, Journey};
use super::last_layer::{self, Arrow};
use super::plan::FILL;
use super::{CubePlan, PlanStyle, cube_solid, cut_solid, square1_plan};
use crate::Result;
use crate::error::invalid;
use crate::film::{Film, Moment};
use crate::look::{Look, StickerPaint};
use crate::pixels::{Colour, Frame, FrameSize, Patch};
use crate::puzzle::cut::{Solver, middle};
use crate::puzzle::{State, Turn};
use crate::scene::Lens;
use crate::scene::clock::ClockFace;
use crate::text::with_article;
use crate::timeline::Pose;
use crate::value::named;
use crate::vector::svg::Svg;
use crate::vector::{Drawing, Shape};

/// How a picture shows the puzzle. It parses from `3d`, `net` or `top`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Projection {
    /// In perspective, as a film does.
    #[default]
    Perspective,
    /// All its faces, unfolded.
    Net,
    /// From above, as algorithm sheets show it.
    Top,
}

named!(Projection, "a view", "3d" => Self::Perspective, "net" => Self::Net, "top" => Self::Top);

/// One moment of a film as shapes and text. It needs no adapter.
///
/// ```
/// use cubereel::{Diagram, Projection, Recipe};
///
/// let film = Recipe::default().with("puzzle", "pyraminx")?.with("alg", "R U R' U'")?.with("size", "300")?.film()?;
/// for projection in [Projection::Perspective, Projection::Net, Projection::Top] {
///     let diagram = Diagram::new(&film, film.duration(), projection);
///     assert!(diagram.to_svg().starts_with("<svg "));
///     assert_eq!(diagram.to_image().dimensions(), (300, 300));
/// }
/// # Ok::<(), cubereel::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Diagram {
    size: FrameSize,
    background: Colour,
    wallpaper: Option<Arc<Patch>>,
    /// The puzzle, then the text.
    drawings: Vec<Drawing>,
}

impl Diagram {
    /// The film at `time`. A net or a top view shows the state before any turn that is under way.
    pub fn new(film: &Film, time: Duration, projection: Projection) -> Self {
        let moment = film.moment(time.into());
        Self::of_shapes(&moment, shapes(&moment, projection, &Arrows::default()))
    }

    /// The same, perhaps with arrows that show where the pieces of the last layer go.
    pub(crate) fn of(moment: &Moment<'_>, projection: Projection, with_arrows: bool) -> Result<Self> {
        let shapes = match projection {
            _ if !with_arrows => shapes(moment, projection, &Arrows::default()),
            Projection::Perspective => {
                [shapes(moment, projection, &Arrows::default()), draw_arrows(moment)?.shapes].concat()
            }
            Projection::Net | Projection::Top => shapes(moment, projection, &Arrows::of(&moment.pose.state)?),
        };
        Ok(Self::of_shapes(moment, shapes))
    }

    fn of_shapes(moment: &Moment<'_>, shapes: Vec<Shape>) -> Self {
        let Look { size, background, .. } = *moment.look;
        let puzzle =
            Drawing { rect: moment.bounds(), background, shapes: if moment.is_card { Vec::new() } else { shapes } };
        let wallpaper = moment.wallpaper.clone();
        Self { size, background, wallpaper, drawings: [vec![puzzle], moment.overlays()].concat() }
    }

    /// An `<svg>` element, which is also a whole file. Any number of them can stand in one page.
    pub fn to_svg(&self) -> String {
        let (size, background, wallpaper) = (self.size, self.background, self.wallpaper.as_deref());
        Svg { size, background, wallpaper, drawings: &self.drawings }.to_string()
    }

    /// Its pixels, with straight alpha.
    pub fn to_image(&self) -> RgbaImage {
        self.to_frame().to_image()
    }

    pub(crate) fn into_drawings(self) -> (FrameSize, Vec<Drawing>) {
        (self.size, self.drawings)
    }

    pub(crate) fn to_frame(&self) -> Frame {
        let wallpaper = self.wallpaper.clone();
        let mut frame = Frame { size: self.size, background: self.background, wallpaper, patches: Vec::new() };
        self.drawings.iter().for_each(|drawing| drawing.lay_on(&mut frame));
        frame
    }
}

/// Where the pieces of a last layer go.
#[derive(Default)]
struct Arrows {
    of_cube: Vec<Arrow>,
    of_megaminx: Vec<Journey>,
}

impl Arrows {
    fn of(state: &State) -> Result<Self> {
        match state {
            State::Cube(cube) => Ok(Self { of_cube: last_layer::arrows(cube)?, ..Self::default() }),
            State::Cut(cut) if matches!(cut.puzzle().description().solver, Solver::Megaminx) => {
                Ok(Self { of_megaminx: journeys::of_last_layer(cut)?, ..Self::default() })
            }
            _ => Err(invalid!(
                "arrows are drawn on the last layer of a cube or a megaminx, and not on {}",
                with_article(state.puzzle())
            )),
        }
    }
}

/// `arrows` are for the views that lie flat.
fn shapes(moment: &Moment<'_>, projection: Projection, arrows: &Arrows) -> Vec<Shape> {
    let (Look { style, body, .. }, scheme) = (moment.look, moment.paint.scheme);
    let (paint, label) = (&|place| moment.sticker(place), &|place| moment.label(place));
    let style = PlanStyle { area: moment.area, zoom: moment.zoom, style: *style, body: *body, scheme, paint, label };
    let mut shapes = match (projection, &moment.pose.state) {
        (Projection::Net, state) => return flat(state, false, style, arrows),
        (Projection::Top, state) => return flat(state, true, style, arrows),
        (_, State::Cube(cube)) => cube_solid::shapes(moment, cube.size()),
        (_, State::Clock(_)) => clock(&moment.pose, &moment.next_turns, style, &moment.lenses()),
        _ => cut_solid::shapes(moment),
    };
    shapes.extend(moment.arrows().into_iter().flat_map(|arrows| arrows.shapes));
    shapes
}

/// The view from the top, or else the net.
fn flat(state: &State, is_top: bool, style: PlanStyle<'_>, arrows: &Arrows) -> Vec<Shape> {
    let plan = match state {
        State::Cube(cube) if is_top => return CubePlan::top(style, cube.size()).shapes(&arrows.of_cube),
        State::Cube(cube) => return CubePlan::net(style, cube.size()).shapes(&arrows.of_cube),
        State::Cut(cut) if is_top => CutPlan::top(cut.puzzle().mechanism()),
        State::Cut(cut) => CutPlan::net(cut.puzzle().mechanism()),
        State::Square1(state) if is_top => square1_plan::top(state),
        State::Square1(state) => square1_plan::net(state),
        State::Clock(_) => {
            let both = Lens::side_by_side(style.area, style.zoom);
            let near = Lens { centre: style.middle(), radius: style.scale_for(Vec2::splat(2.05)), ..both[0] };
            return clock(&Pose::at_rest(state.clone()), &[], style, if is_top { from_ref(&near) } else { &both });
        }
    };
    plan.shapes(style, &arrows.of_megaminx)
}

fn clock(pose: &Pose, next_turns: &[Turn], style: PlanStyle<'_>, lenses: &[Lens]) -> Vec<Shape> {
    let PlanStyle { scheme, body, paint, label, .. } = style;
    ClockFace { pose, next_turns, scheme, body, paint, label }.shapes(lenses)
}

/// The net of any puzzle, with whatever `style` puts on its stickers.
pub(crate) fn net(state: &State, style: PlanStyle<'_>) -> Vec<Shape> {
    flat(state, false, style, &Arrows::default())
}

/// Only the arrows of the view in perspective, to lie over a rendered frame.
pub(crate) fn draw_arrows(moment: &Moment<'_>) -> Result<Drawing> {
    let shapes = match &moment.pose.state {
        State::Cube(cube) => cube_solid::arrows(moment, cube)?,
        state => {
            let (all, lens) = (Arrows::of(state)?.of_megaminx, moment.lenses()[0]);
            let State::Cut(cut) = state else { unreachable!("only a megaminx has journeys") };
            let pixel_of = |place| lens.pixel_of(middle(&cut.puzzle().mechanism().sticker(place).corners));
            journeys::shapes(&all, pixel_of, 1.0 / lens.pixel_size())
        }
    };
    Ok(Drawing { rect: moment.area, background: moment.look.background, shapes })
}

/// The net in the usual colours, as an `<svg>` element with no ids and no background.
pub(crate) fn net_svg(state: &State) -> Result<String> {
    let [width, height] = state.puzzle().profile().map_or([480, 360], |profile| profile.net_size);
    let (size, background) = (FrameSize { width, height }, Colour::TRANSPARENT);
    let Look { style, body, scheme, .. } = Look::default();
    let scheme = scheme.fitted_to(state.puzzle())?;
    let paint = &|place| StickerPaint::plain(scheme.colour(state.colour(place)));
    let style = PlanStyle { area: size.rect(), zoom: 1.0 / FILL, style, body, scheme, paint, label: &|_| None };
    let drawing = Drawing { rect: size.rect(), background, shapes: net(state, style) };
    Ok(Svg { size, background, wallpaper: None, drawings: &[drawing] }.to_string())
}

/// The last turn of the top that would give a case simpler arrows, if one would.
pub(crate) fn simplifying_turn(state: &State) -> Option<Turn> {
    match state {
        State::Cube(cube) => last_layer::simplifying_turn(cube).map(Turn::from),
        State::Cut(cut) => journeys::simplifying_turn(cut),
        State::Square1(_) | State::Clock(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::cube::Face;
    use crate::testing::state_after;

    #[test]
    fn a_net_for_a_page_has_a_shape_for_each_sticker_and_no_ids() {
        let svg = net_svg(&state_after(3, "R U F")).unwrap();
        let stickers = |face: Face| {
            let fill = format!("<path fill=\"{}\"", Look::default().scheme.colours()[face as usize]);
            svg.lines().filter(|line| line.starts_with(&fill)).map(|line| line.matches('z').count()).sum::<usize>()
        };
        assert_eq!(Face::ALL.map(stickers), [9; 6]);
        assert!(svg.starts_with("<svg ") && !svg.contains("id=") && svg.len() < 2000, "{svg}");
    }
}
