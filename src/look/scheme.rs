//! Which colour belongs on which face.

use std::fmt;
use std::str::FromStr;

use crate::error::invalid;
use crate::pixels::Colour;
use crate::puzzle::cube::{CubeSize, Face, StickerColour};
use crate::puzzle::{FaceId, Puzzle, State, usual_colour_name};
use crate::text::with_article;
use crate::{Error, Result};

const WHITE: u32 = 0xf8f8f6;
const RED: u32 = 0xe01b2c;
const GREEN: u32 = 0x0fb54b;
const YELLOW: u32 = 0xffdc14;
const ORANGE: u32 = 0xff8410;
const BLUE: u32 = 0x1262e8;

/// Those of the puzzles with more faces, and of a Clock. Each differs from its neighbours in lightness too.
const OTHER_SHADES: [(&str, u32); 8] = [
    ("purple", 0x8a2be2),
    ("grey", 0x979ca5),
    ("pink", 0xff8fd8),
    ("cream", 0xf7e9a8),
    ("lime", 0xa4ee2f),
    ("sky", 0x7fd8ff),
    ("navy", 0x14315f),
    ("ice", 0xdde8f4),
];

/// How far a name may be from a scheme's colour and still mean it.
const NEAR_ENOUGH: u32 = 130 * 130;

/// The faces of the puzzle with the most.
const MOST_FACES: usize = 12;

/// The colours of a puzzle's faces. It parses from `western`, `japanese` or `colorblind`, whose
/// shades suit any puzzle, or from a colour for each face with commas between: U, R, F, D, L, B
/// for a cube, and for any other puzzle in the order in which its state is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scheme {
    colours: [Colour; MOST_FACES],
    count: usize,
    /// Each colour stays on its face, even if together they happen to be a named scheme.
    is_literal: bool,
}

impl Scheme {
    const WESTERN: Self = Self::of_cube([WHITE, RED, GREEN, YELLOW, ORANGE, BLUE]);
    const JAPANESE: Self = Self::of_cube([WHITE, RED, GREEN, BLUE, ORANGE, YELLOW]);
    /// Red, orange and green differ in lightness too, and green leans to blue.
    const COLOURBLIND: Self = Self::of_cube([WHITE, 0x9c0f38, 0x1fc7ab, 0xffee3a, 0xee7600, 0x1445d0]);

    pub(crate) const NAMED: [(&str, Self); 3] =
        [("western", Self::WESTERN), ("japanese", Self::JAPANESE), ("colorblind", Self::COLOURBLIND)];

    const fn of_cube(faces: [u32; 6]) -> Self {
        let mut scheme = Self { colours: [Colour::TRANSPARENT; MOST_FACES], count: faces.len(), is_literal: false };
        let mut face = 0;
        while face < faces.len() {
            scheme.colours[face] = Colour::hex(faces[face]);
            face += 1;
        }
        scheme
    }

    pub(crate) fn of(colours: impl IntoIterator<Item = Colour>) -> Self {
        let mut scheme = Self { colours: [Colour::TRANSPARENT; MOST_FACES], count: 0, is_literal: false };
        for colour in colours.into_iter().take(MOST_FACES) {
            scheme.colours[scheme.count] = colour;
            scheme.count += 1;
        }
        scheme
    }

    pub(crate) fn colours(&self) -> &[Colour] {
        &self.colours[..self.count]
    }

    pub(crate) fn colour(&self, face: FaceId) -> Colour {
        self.colours[face.index()]
    }

    fn literal(self) -> Self {
        Self { is_literal: self.is_named(), ..self }
    }

    fn is_named(self) -> bool {
        Self::NAMED.iter().any(|&(_, named)| named == self)
    }

    /// The scheme with a colour for each of the puzzle's faces. A cube's scheme lends its shades
    /// to any puzzle whose own colours lie otherwise.
    pub(crate) fn fitted_to(self, puzzle: Puzzle) -> Result<Self> {
        let own: Vec<&str> = puzzle.profile().iter().flat_map(|it| it.faces).map(|face| face.colour).collect();
        let lends = match own.len() {
            0 => false,
            6 => self.is_named() && own != StickerColour::ALL.map(StickerColour::name),
            _ => self.count == Face::ALL.len(),
        };
        if lends { Ok(self.arranged(&own)) } else { self.check_count(puzzle).map(|()| self) }
    }

    /// Refuses a list of colours that is not one for each face. A named scheme suits any puzzle.
    pub(crate) fn check_count(self, puzzle: Puzzle) -> Result<()> {
        let faces = puzzle.face_names();
        if self.count == faces.len() || self.is_named() {
            return Ok(());
        }
        Err(invalid!(
            "{} takes {} colours, for {}, not {}",
            with_article(puzzle),
            faces.len(),
            faces.join(","),
            self.count
        ))
    }

    /// The same cube held with the colour `top` up and `front` in front. A colour that is not
    /// given stays where it is if it can.
    ///
    /// ```
    /// let yellow_up = cubereel::Scheme::default().held(Some("yellow"), None)?;
    /// # Ok::<(), cubereel::Error>(())
    /// ```
    pub fn held(self, top: Option<&str>, front: Option<&str>) -> Result<Self> {
        self.held_on(Puzzle::default(), top, front)
    }

    pub(crate) fn held_on(self, puzzle: Puzzle, top: Option<&str>, front: Option<&str>) -> Result<Self> {
        if top.is_none() && front.is_none() {
            return Ok(self);
        }
        let scheme = self.fitted_to(puzzle)?;
        let faces = puzzle.face_names();
        let place = |name: &str| faces.iter().position(|face| face == name).map(FaceId::new);
        let mut wanted = Vec::new();
        for (colour, face, where_it_is) in [(top, "U", "top"), (front, "F", "front")] {
            let Some(colour) = colour else { continue };
            let place = place(face).ok_or_else(|| invalid!("{} has no face on {where_it_is}", with_article(puzzle)))?;
            wanted.push((place, scheme.face_on(puzzle, colour)?));
        }
        // The smallest cube is held in all the ways that any is, and a Square-1 is made in as many.
        let is_square1 = puzzle == Puzzle::Square1;
        let small = if puzzle.cube_size().is_some() || is_square1 { CubeSize::of::<2>().into() } else { puzzle };
        let holds = small.orientations().into_iter().map(|turns| face_colours(&State::solved(small).after(&turns)));
        let has_moved = |hold: &Vec<FaceId>, name| place(name).is_some_and(|face| hold[face.index()] != face);
        let hold = holds
            .filter(|hold| wanted.iter().all(|&(place, colour)| hold[place.index()] == colour))
            .min_by_key(|hold| ["F", "U", "D"].map(|name| has_moved(hold, name)))
            .ok_or_else(|| invalid!("{} cannot be on top with {} in front", top.unwrap_or(""), front.unwrap_or("")))?;
        let held = Self::of(hold.into_iter().map(|colour| scheme.colour(colour)));
        Ok(if is_square1 { held.literal() } else { held })
    }

    /// This scheme's shades of the real colours that have these names, one for each face.
    pub(crate) fn arranged(self, names: &[&str]) -> Self {
        let shade = |name: &&str| match (other_shade(name), self.face_of(name)) {
            (Some(shade), _) => shade,
            (None, Ok(face)) => self.colour(face),
            (None, Err(_)) => usual_shade(name).or(name.parse().ok()).unwrap_or(Colour::BLACK),
        };
        Self::of(names.iter().map(shade))
    }

    /// What a person would call the colours of a cube's faces.
    pub(crate) fn names(&self) -> [&'static str; 6] {
        let usual = StickerColour::ALL.map(StickerColour::name);
        let others = ["black", "grey", "purple", "pink", "brown", "turquoise"];
        std::array::from_fn(|face| {
            let distance =
                |name: &&str| usual_shade(name).or(name.parse().ok()).map(|it| it.distance_squared(self.colours[face]));
            let is_this = |name: &&str| self.face_of(name).is_ok_and(|found| found.index() == face);
            let nearest = || usual.into_iter().chain(others).min_by_key(distance);
            usual.into_iter().filter(is_this).min_by_key(distance).or_else(nearest).unwrap_or_default()
        })
    }

    /// As [`face_of`](Self::face_of). Fitted to another puzzle, a scheme has no name for an error to give.
    fn face_on(&self, puzzle: Puzzle, name: &str) -> Result<FaceId> {
        if puzzle.cube_size().is_some() {
            return self.face_of(name);
        }
        let name = usual_colour_name(name).unwrap_or(name);
        let shade = other_shade(name).map_or_else(|| name.to_owned(), |shade| shade.to_string());
        shade.parse::<Colour>()?;
        self.face_of(&shade).map_err(|_| invalid!("this {puzzle} has no {name} face"))
    }

    /// The face whose colour is nearest to `name`.
    pub(crate) fn face_of(&self, name: &str) -> Result<FaceId> {
        // A cube's green is not CSS's green, so both readings of a name are tried.
        let readings = [Some(name.parse()?), usual_shade(name)];
        let distance =
            |face: &usize| readings.iter().flatten().map(|wanted| wanted.distance_squared(self.colours[*face])).min();
        let nearest = (0..self.count).min_by_key(distance).filter(|face| distance(face) <= Some(NEAR_ENOUGH));
        nearest.map(FaceId::new).ok_or_else(|| invalid!("the colour scheme {self} has no {name} face"))
    }
}

/// The shade on a cube of the colour that has this name.
fn usual_shade(name: &str) -> Option<Colour> {
    let index = StickerColour::ALL.iter().position(|known| known.name().eq_ignore_ascii_case(name.trim()))?;
    Some(Scheme::WESTERN.colours[index])
}

fn other_shade(name: &str) -> Option<Colour> {
    OTHER_SHADES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim())).map(|&(_, rgb)| Colour::hex(rgb))
}

/// The colour of each face of a solved puzzle.
fn face_colours(solved: &State) -> Vec<FaceId> {
    let mut colours: Vec<FaceId> = solved.puzzle().stickers().map(|place| solved.colour(place)).collect();
    colours.dedup();
    colours
}

/// The Western scheme: white up, green in front and red on the right.
impl Default for Scheme {
    fn default() -> Self {
        Self::WESTERN
    }
}

impl FromStr for Scheme {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().to_ascii_lowercase().replace("colour", "color");
        if let Some(&(_, scheme)) = Self::NAMED.iter().find(|(known, _)| *known == name) {
            return Ok(scheme);
        }
        let count = text.split(',').count();
        if count != Face::ALL.len() && Puzzle::others().all(|puzzle| puzzle.face_names().len() != count) {
            return Err(invalid!(
                "a scheme is western, japanese, colorblind or a colour for each face, such as six colours for \
                 U,R,F,D,L,B, not {text:?}"
            ));
        }
        Ok(Self::of(text.split(',').map(Colour::read_opaque).collect::<Result<Vec<_>>>()?).literal())
    }
}

impl fmt::Display for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::NAMED.iter().find(|(_, scheme)| scheme == self) {
            Some((name, _)) => f.write_str(name),
            None => f.write_str(&self.colours().iter().map(Colour::to_string).collect::<Vec<_>>().join(",")),
        }
    }
}
