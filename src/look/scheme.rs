//! Which colour belongs on which face.

use std::fmt;
use std::str::FromStr;

use crate::error::invalid;
use crate::pixels::Colour;
use crate::puzzle::cube::{Face, Rotation, StickerColour};
use crate::{Error, Result};

/// How far a name may be from a scheme's colour and still mean it.
const NEAR_ENOUGH: u32 = 130 * 130;

/// The six colours of a cube. It parses from `western`, `japanese`, `colorblind`, or six
/// comma-separated colours in the order U, R, F, D, L, B.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scheme(pub(crate) [Colour; 6]);

impl Scheme {
    const WESTERN: Self = Self::of([0xf8f8f6, 0xe01b2c, 0x0fb54b, 0xffdc14, 0xff8410, 0x1262e8]);
    const JAPANESE: Self = {
        let [white, red, green, yellow, orange, blue] = Self::WESTERN.0;
        Self([white, red, green, blue, orange, yellow])
    };
    /// Red, orange and green differ in lightness too, and green leans to blue.
    const COLOURBLIND: Self = Self::of([0xf8f8f6, 0x9c0f38, 0x1fc7ab, 0xffee3a, 0xee7600, 0x1445d0]);

    pub(crate) const NAMED: [(&str, Self); 3] =
        [("western", Self::WESTERN), ("japanese", Self::JAPANESE), ("colorblind", Self::COLOURBLIND)];

    const fn of([u, r, f, d, l, b]: [u32; 6]) -> Self {
        Self([Colour::hex(u), Colour::hex(r), Colour::hex(f), Colour::hex(d), Colour::hex(l), Colour::hex(b)])
    }

    pub(crate) fn colour(&self, face: Face) -> Colour {
        self.0[face as usize]
    }

    /// The same cube held with the colour `top` up and `front` in front. A colour that is not
    /// given stays where it is if it can.
    ///
    /// ```
    /// let yellow_up = cubereel::Scheme::default().held(Some("yellow"), None)?;
    /// # Ok::<(), cubereel::Error>(())
    /// ```
    pub fn held(self, top: Option<&str>, front: Option<&str>) -> Result<Self> {
        let find = |name: Option<&str>| name.map(|name| self.face_of(name)).transpose();
        let (up, forward) = (find(top)?, find(front)?);
        let puts =
            |rotation: &Rotation, face: Option<Face>, place| face.is_none_or(|face| rotation.face(face) == place);
        let rotation = Rotation::all()
            .filter(|rotation| puts(rotation, up, Face::U) && puts(rotation, forward, Face::F))
            .min_by_key(|rotation| [Face::F, Face::U].map(|face| rotation.face(face) != face))
            .ok_or_else(|| invalid!("{} cannot be on top with {} in front", top.unwrap_or(""), front.unwrap_or("")))?;
        Ok(Self(Face::ALL.map(|place| self.colour(rotation.inverse().face(place)))))
    }

    /// This scheme's shades of the six real colours, on the faces U, R, F, D, L and B.
    pub(crate) fn arranged(self, colours: [StickerColour; 6]) -> Self {
        let shade = |colour: StickerColour| {
            self.face_of(colour.name()).map_or(Self::WESTERN.0[colour as usize], |face| self.colour(face))
        };
        Self(colours.map(shade))
    }

    /// The face whose colour is nearest to `name`.
    pub(crate) fn face_of(&self, name: &str) -> Result<Face> {
        // A cube's green is not CSS's green, so both readings of a name are tried.
        let on_cubes = StickerColour::ALL.iter().position(|known| known.name().eq_ignore_ascii_case(name.trim()));
        let readings = [Some(name.parse()?), on_cubes.map(|index| Self::WESTERN.0[index])];
        let distance =
            |face: &Face| readings.iter().flatten().map(|wanted| wanted.distance_squared(self.colour(*face))).min();
        let nearest = Face::ALL.into_iter().min_by_key(distance).filter(|face| distance(face) <= Some(NEAR_ENOUGH));
        nearest.ok_or_else(|| invalid!("the colour scheme {self} has no {name} face"))
    }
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
        let Ok(names) = <[&str; 6]>::try_from(text.split(',').collect::<Vec<_>>()) else {
            return Err(invalid!(
                "a scheme is western, japanese, colorblind or six colours for U,R,F,D,L,B, not {text:?}"
            ));
        };
        let mut scheme = Self::WESTERN;
        for (colour, name) in scheme.0.iter_mut().zip(names) {
            *colour = Colour::read_opaque(name)?;
        }
        Ok(scheme)
    }
}

impl fmt::Display for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::NAMED.iter().find(|(_, scheme)| scheme == self) {
            Some((name, _)) => f.write_str(name),
            None => f.write_str(&self.0.map(|colour| colour.to_string()).join(",")),
        }
    }
}
