//! The source of each shader: the constants that Rust writes, then the files of `shaders/` that it needs.

use glam::Vec3;

use crate::scene::{EYE_DISTANCE, material, shade};
use crate::vector::GlyphAtlas;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Shader {
    Block,
    Kite,
    StudioBlock,
    StudioKite,
    Decal,
}

macro_rules! files {
    ($($name:literal),*) => {
        &[$(include_str!(concat!("../../shaders/", $name, ".wgsl"))),*]
    };
}

impl Shader {
    pub(super) fn source(self) -> String {
        let files: &[&str] = match self {
            Self::Block => files!("view", "plastic", "middle", "block", "block_fast"),
            Self::Kite => rarer::kite(),
            Self::StudioBlock => rarer::studio_block(),
            Self::StudioKite => rarer::studio_kite(),
            Self::Decal => files!("view", "aids", "decal"),
        };
        constants() + &files.concat()
    }
}

/// These stay functions, so that a page which shows a plain cube need not load their text.
mod rarer {
    #[inline(never)]
    pub(super) fn kite() -> &'static [&'static str] {
        std::hint::black_box(files!("view", "plastic", "aids", "middle", "kite", "kite_fast"))
    }

    #[inline(never)]
    pub(super) fn studio_block() -> &'static [&'static str] {
        std::hint::black_box(files!("view", "plastic", "block", "studio", "block_studio"))
    }

    #[inline(never)]
    pub(super) fn studio_kite() -> &'static [&'static str] {
        std::hint::black_box(files!("view", "plastic", "kite", "studio", "kite_studio"))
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
        ("INSIDE_SHADE", material::INSIDE_SHADE),
        ("SHADE_WIDTH", shade::WIDTH as f32),
        ("SHADE_ROWS", shade::MOST_ROWS as f32),
        ("SHADE_TILE", shade::TILE as f32),
        ("EYE_DISTANCE", EYE_DISTANCE),
        ("SHADOW_CORE", material::SHADOW_CORE),
        ("SHADOW_FADE", material::SHADOW_FADE),
        ("HINT_SHADE", material::HINT_SHADE),
        ("HINT_RIM_SHADE", material::HINT_RIM_SHADE),
        // The range of a texel of the atlas, in half cells.
        ("GLYPH_SPREAD", 2.0 * GlyphAtlas::SPREAD / GlyphAtlas::CELL_EMS),
    ];
    let directions =
        [("KEY_LIGHT", material::KEY_LIGHT), ("RIM_LIGHT", material::RIM_LIGHT), ("STUDIO_KEY", material::STUDIO_KEY)];
    let numbers = numbers.map(|(name, number)| format!("const {name} = {number:?};\n"));
    let directions = directions.map(|(name, Vec3 { x, y, z })| format!("const {name} = vec3f({x:?}, {y:?}, {z:?});\n"));
    numbers.concat() + &directions.concat()
}
