//! A moment as a drawing, in any projection.

use std::sync::Arc;
use std::time::Duration;

use image::RgbaImage;

use super::cut_plan::CutPlan;
use super::last_layer::{self, Arrow};
use super::plan::FILL;
use super::{CubePlan, PlanStyle, cube_solid, cut_solid};
use crate::Result;
use crate::error::invalid;
use crate::film::{Film, Moment};
use crate::look::{Look, StickerPaint};
use crate::pixels::{Colour, Frame, FrameSize, Patch};
use crate::puzzle::cube::Cube;
use crate::puzzle::{Puzzle, State};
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
        Self::of_shapes(&moment, shapes(&moment, projection, &[]))
    }

    /// The same, perhaps with arrows that show where the pieces of the last layer go.
    pub(crate) fn of(moment: &Moment<'_>, projection: Projection, with_arrows: bool) -> Result<Self> {
        let shapes = match projection {
            _ if !with_arrows => shapes(moment, projection, &[]),
            Projection::Perspective => [shapes(moment, projection, &[]), draw_arrows(moment)?.shapes].concat(),
            Projection::Net | Projection::Top => shapes(moment, projection, &last_layer::arrows(cube_of(moment)?)?),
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

/// `arrows` are for a cube that lies flat.
fn shapes(moment: &Moment<'_>, projection: Projection, arrows: &[Arrow]) -> Vec<Shape> {
    let Look { style, body, .. } = *moment.look;
    let (paint, label) = (&|place| moment.sticker(place), &|place| moment.label(place));
    let style = PlanStyle { area: moment.area, zoom: moment.zoom, style, body, paint, label };
    let mut shapes = match (projection, moment.puzzle()) {
        (Projection::Perspective, Puzzle::Cube(size)) => cube_solid::shapes(moment, size),
        (Projection::Net, Puzzle::Cube(size)) => CubePlan::net(style, size).shapes(arrows),
        (Projection::Top, Puzzle::Cube(size)) => CubePlan::top(style, size).shapes(arrows),
        (Projection::Perspective, Puzzle::Cut(puzzle)) => cut_solid::shapes(moment, puzzle.mechanism()),
        (Projection::Net, Puzzle::Cut(_)) => net(moment.puzzle(), style),
        (Projection::Top, Puzzle::Cut(puzzle)) => CutPlan::top(puzzle.mechanism()).shapes(style),
    };
    if projection == Projection::Perspective {
        shapes.extend(moment.arrows().into_iter().flat_map(|arrows| arrows.shapes));
    }
    shapes
}

/// The net of any puzzle, with whatever `style` puts on its stickers.
pub(crate) fn net(puzzle: Puzzle, style: PlanStyle<'_>) -> Vec<Shape> {
    match puzzle {
        Puzzle::Cube(size) => CubePlan::net(style, size).shapes(&[]),
        Puzzle::Cut(puzzle) => CutPlan::net(puzzle.mechanism()).shapes(style),
    }
}

/// Only the arrows of the view in perspective, to lie over a rendered frame.
pub(crate) fn draw_arrows(moment: &Moment<'_>) -> Result<Drawing> {
    let shapes = cube_solid::arrows(moment, cube_of(moment)?)?;
    Ok(Drawing { rect: moment.area, background: moment.look.background, shapes })
}

fn cube_of<'a>(moment: &'a Moment<'_>) -> Result<&'a Cube> {
    let lacking = || invalid!("arrows are drawn on the last layer of a cube, and not on a {}", moment.puzzle());
    moment.pose.state.as_cube().ok_or_else(lacking)
}

/// The net in the usual colours, as a 4:3 `<svg>` element with no ids and no background.
pub(crate) fn net_svg(state: &State) -> Result<String> {
    let (size, background) = (FrameSize { width: 480, height: 360 }, Colour::TRANSPARENT);
    let Look { style, body, scheme, .. } = Look::default();
    let scheme = scheme.fitted_to(state.puzzle())?;
    let paint = &|place| StickerPaint::plain(scheme.colour(state.colour(place)));
    let style = PlanStyle { area: size.rect(), zoom: 1.0 / FILL, style, body, paint, label: &|_| None };
    let drawing = Drawing { rect: size.rect(), background, shapes: net(state.puzzle(), style) };
    Ok(Svg { size, background, wallpaper: None, drawings: &[drawing] }.to_string())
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
