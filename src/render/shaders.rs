//! The source of each shader: the constants that Rust writes, then the files of `shaders/` that it needs.

use glam::Vec3;

use crate::scene::material;
use crate::vector::GlyphAtlas;

const VIEW: &str = include_str!("../../shaders/view.wgsl");
const PLASTIC: &str = include_str!("../../shaders/plastic.wgsl");
const AIDS: &str = include_str!("../../shaders/aids.wgsl");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Shader {
    Block,
    Kite,
    Decal,
}

impl Shader {
    pub(super) fn source(self) -> String {
        let files: &[&str] = match self {
            Self::Block => &[VIEW, PLASTIC, include_str!("../../shaders/block.wgsl")],
            Self::Kite => &[VIEW, PLASTIC, AIDS, include_str!("../../shaders/kite.wgsl")],
            Self::Decal => &[VIEW, AIDS, include_str!("../../shaders/decal.wgsl")],
        };
        constants() + &files.concat()
    }
}

fn constants() -> String {
    let numbers = [
        ("BASE_SHADE", material::BASE_SHADE),
        ("KEY_SHADE", material::KEY_SHADE),
        ("GROOVE", material::GROOVE),
        ("STICKER_BORDER", material::STICKER_BORDER),
        ("HIGHLIGHT_BORDER", material::HIGHLIGHT_BORDER),
        ("TIGHT_CORNER", material::TIGHT_CORNER),
        ("INNER_CORNER", material::INNER_CORNER),
        ("WIDE_CORNER", material::WIDE_CORNER),
        ("HINT_SHADE", material::HINT_SHADE),
        ("HINT_RIM_SHADE", material::HINT_RIM_SHADE),
        // The range of a texel of the atlas, in half cells.
        ("GLYPH_SPREAD", 2.0 * GlyphAtlas::SPREAD / GlyphAtlas::CELL_EMS),
    ];
    let directions = [("KEY_LIGHT", material::KEY_LIGHT), ("RIM_LIGHT", material::RIM_LIGHT)];
    let numbers = numbers.map(|(name, number)| format!("const {name} = {number:?};\n"));
    let directions = directions.map(|(name, Vec3 { x, y, z })| format!("const {name} = vec3f({x:?}, {y:?}, {z:?});\n"));
    numbers.concat() + &directions.concat()
}
