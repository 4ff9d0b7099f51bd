//! Which shader and which mesh each kind of instance is drawn with.

use super::instances::{BLOCK_LAYOUT, DECAL_LAYOUT, KITE_LAYOUT};
use super::meshes::Mesh;
use super::shaders::Shader;
use crate::look::Style;
use crate::scene::{Batch, BlockKind, DecalKind, Instances, KiteKind, View};

/// The size of a pixel, in cubies, from which no bevel shows on a whole slab.
const FINE: f32 = 0.05;
/// That from which a cubie's rim is so thin that its triangles cost more than its middle saves.
const SMALL: f32 = 0.006;

/// What a pipeline draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Material {
    /// A software adapter pays for all of a shader at every pixel, so the middle of a face has a plainer
    /// one, and only what may meet the outline works that out.
    Block {
        style: Style,
        grain: Grain,
        mesh: Mesh,
        has_outline: bool,
    },
    Kite {
        style: Style,
        kind: KiteKind,
        mesh: Mesh,
    },
    StudioBlock {
        style: Style,
        grain: Grain,
    },
    StudioKite {
        style: Style,
    },
    Decal(DecalKind),
    Overlay,
}

/// What each block is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Grain {
    Cubies,
    Slabs,
    /// Slabs whose cubies are too small to show their bevels.
    FineSlabs,
}

impl Material {
    /// Those that a batch is drawn with, in turn.
    pub(super) fn of(batch: &Batch, view: &View) -> Vec<Self> {
        let (style, is_in_studio) = (view.style, view.shade.is_some());
        let grain = match view.stickers {
            None => Grain::Cubies,
            Some(_) if batch.lens.pixel_size() < FINE => Grain::Slabs,
            Some(_) => Grain::FineSlabs,
        };
        match batch.instances {
            Instances::Blocks(..) if is_in_studio => vec![Self::StudioBlock { style, grain }],
            Instances::Blocks(kind, _) => {
                let part = |mesh| Self::Block {
                    style,
                    grain,
                    mesh,
                    has_outline: kind == BlockKind::AtOutline && mesh != Mesh::Middle,
                };
                let is_small = grain == Grain::Cubies && batch.lens.pixel_size() > SMALL;
                if is_small { vec![part(Mesh::Quad)] } else { vec![part(Mesh::Middle), part(Mesh::Rim)] }
            }
            Instances::Kites(KiteKind::Plastic, _) if is_in_studio => vec![Self::StudioKite { style }],
            Instances::Kites(kind, ref kites) => {
                let has_middles = batch.lens.pixel_size() <= SMALL && kites.iter().any(|kite| kite.flat > 0.0);
                let meshes: &[Mesh] = if has_middles { &[Mesh::KiteMiddle, Mesh::KiteRim] } else { &[Mesh::Quad] };
                meshes.iter().map(|&mesh| Self::Kite { style, kind, mesh }).collect()
            }
            Instances::Decals(kind, _) => vec![Self::Decal(kind)],
        }
    }

    /// Whether it hides what is behind it.
    pub(super) fn is_plastic(self) -> bool {
        !matches!(
            self,
            Self::Decal(_) | Self::Overlay | Self::Kite { kind: KiteKind::Shadow | KiteKind::HintSticker, .. }
        )
    }

    /// Whether it does so at every pixel.
    pub(super) fn is_opaque(self) -> bool {
        matches!(self, Self::Block { has_outline: false, .. } | Self::Kite { mesh: Mesh::KiteMiddle, .. })
    }

    pub(super) fn mesh(self) -> Mesh {
        if let Self::Block { mesh, .. } | Self::Kite { mesh, .. } = self { mesh } else { Mesh::Quad }
    }

    pub(super) fn vertex_stage(self) -> (Shader, &'static str, Option<wgpu::VertexBufferLayout<'static>>) {
        match self {
            Self::Block { mesh: Mesh::Middle, grain: Grain::Cubies, .. } => {
                (Shader::Block, "middle_vertex", Some(BLOCK_LAYOUT))
            }
            Self::Block { .. } => (Shader::Block, "block_vertex", Some(BLOCK_LAYOUT)),
            Self::Kite { mesh: Mesh::KiteMiddle, .. } => (Shader::Kite, "middle_vertex", Some(KITE_LAYOUT)),
            Self::Kite { .. } => (Shader::Kite, "kite_vertex", Some(KITE_LAYOUT)),
            Self::StudioBlock { .. } => (Shader::StudioBlock, "studio_block_vertex", Some(BLOCK_LAYOUT)),
            Self::StudioKite { .. } => (Shader::StudioKite, "studio_kite_vertex", Some(KITE_LAYOUT)),
            Self::Decal(_) => (Shader::Decal, "decal_vertex", Some(DECAL_LAYOUT)),
            Self::Overlay => (Shader::Decal, "overlay_vertex", None),
        }
    }

    /// `is_marking` is for a pass that only finds the pixels that it hides.
    pub(super) fn fragment_entry(self, is_marking: bool) -> &'static str {
        match self {
            Self::Block { mesh: Mesh::Middle, grain: Grain::Cubies, .. } => "middle_fragment",
            Self::Kite { mesh: Mesh::KiteMiddle, .. } => "middle_fragment",
            _ if is_marking => "mark_fragment",
            Self::Block { .. } | Self::Kite { kind: KiteKind::Plastic, .. } => "plastic_fragment",
            Self::StudioBlock { .. } | Self::StudioKite { .. } => "studio_fragment",
            Self::Kite { kind: KiteKind::Shadow, .. } | Self::Decal(DecalKind::Shadow) => "shadow_fragment",
            Self::Kite { kind: KiteKind::HintSticker, .. } | Self::Decal(DecalKind::HintSticker) => "hint_fragment",
            Self::Decal(DecalKind::RoundShadow) => "round_shadow_fragment",
            Self::Decal(DecalKind::Floor) => "floor_fragment",
            Self::Decal(DecalKind::Glyph) => "glyph_fragment",
            Self::Overlay => "overlay_fragment",
        }
    }

    /// The values of its shader's `override` constants.
    pub(super) fn switches(self) -> Vec<(&'static str, f64)> {
        let of_style = |style| vec![("STICKERLESS", style == Style::Stickerless), ("LIT", style != Style::Flat)];
        let of_block = |style, grain, mesh, has_outline| {
            let of_grain = vec![("WHOLE_SLABS", grain != Grain::Cubies), ("BEVELS", grain != Grain::FineSlabs)];
            [of_style(style), of_grain, vec![("MIDDLE", mesh == Mesh::Middle), ("OUTLINE", has_outline)]].concat()
        };
        let switches = match self {
            Self::Block { style, grain, mesh, has_outline } => of_block(style, grain, mesh, has_outline),
            Self::StudioBlock { style, grain } => of_block(style, grain, Mesh::Quad, true),
            Self::Kite { style, .. } | Self::StudioKite { style } => of_style(style),
            Self::Decal(_) | Self::Overlay => Vec::new(),
        };
        switches.into_iter().map(|(name, is_on)| (name, f64::from(is_on))).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use naga::ShaderStage;
    use naga::back::{glsl, hlsl, msl, pipeline_constants};
    use naga::valid::{Capabilities, ValidationFlags, Validator};

    use super::*;

    fn materials() -> Vec<Material> {
        let mut all = vec![Material::Overlay];
        all.extend(
            [DecalKind::Shadow, DecalKind::RoundShadow, DecalKind::Floor, DecalKind::HintSticker, DecalKind::Glyph]
                .map(Material::Decal),
        );
        for &(_, style) in Style::CHOICES {
            for grain in [Grain::Cubies, Grain::Slabs, Grain::FineSlabs] {
                all.extend(
                    [(Mesh::Middle, false), (Mesh::Rim, false), (Mesh::Rim, true)]
                        .map(|(mesh, has_outline)| Material::Block { style, grain, mesh, has_outline }),
                );
                all.extend([Material::StudioBlock { style, grain }, Material::StudioKite { style }]);
            }
            let kite = |kind, mesh| Material::Kite { style, kind, mesh };
            all.extend([KiteKind::Plastic, KiteKind::HintSticker, KiteKind::Shadow].map(|kind| kite(kind, Mesh::Quad)));
            all.push(kite(KiteKind::Plastic, Mesh::KiteMiddle));
        }
        all
    }

    /// One stage of a pipeline for Direct3D 12, Metal and WebGL 2, in the oldest version of each language.
    fn translate(module: &naga::Module, material: Material, stage: ShaderStage, entry: &str) -> [String; 3] {
        let info = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(module).unwrap();
        let switches = material.switches().into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
        let (module, info) =
            pipeline_constants::process_overrides(module, &info, Some((stage, entry)), &switches).unwrap();
        let entry_point = Some((stage, entry.to_owned()));

        let mut for_direct3d = String::new();
        let options = hlsl::Options { shader_model: hlsl::ShaderModel::V5_1, ..Default::default() };
        let pipeline = hlsl::PipelineOptions { entry_point: entry_point.clone() };
        let written = hlsl::Writer::new(&mut for_direct3d, &options, &pipeline).write(&module, &info, None).unwrap();
        assert!(written.entry_point_names.iter().all(Result::is_ok));

        let options = msl::Options { lang_version: (2, 0), ..Default::default() };
        let pipeline = msl::PipelineOptions { entry_point, ..Default::default() };
        let (for_metal, written) = msl::write_string(&module, &info, &options, &pipeline).unwrap();
        assert!(written.entry_point_names.iter().all(Result::is_ok));

        let mut for_webgl = String::new();
        let options =
            glsl::Options { version: glsl::Version::Embedded { version: 300, is_webgl: true }, ..Default::default() };
        let pipeline = glsl::PipelineOptions { shader_stage: stage, entry_point: entry.to_owned(), multiview: None };
        glsl::Writer::new(&mut for_webgl, &module, &info, &options, &pipeline, Default::default())
            .unwrap()
            .write()
            .unwrap();
        [for_direct3d, for_metal, for_webgl]
    }

    #[test]
    fn every_shader_translates_to_hlsl_msl_and_glsl_es() {
        let (mut declared, mut translated) = (HashSet::new(), HashSet::new());
        for material in materials() {
            let (shader, vertex, _) = material.vertex_stage();
            let module = naga::front::wgsl::parse_str(&shader.source()).unwrap();
            declared.extend(module.entry_points.iter().map(|entry| entry.name.clone()));
            let mut stages =
                vec![(ShaderStage::Vertex, vertex), (ShaderStage::Fragment, material.fragment_entry(false))];
            if material.is_plastic() && !matches!(shader, Shader::StudioBlock | Shader::StudioKite) {
                stages.push((ShaderStage::Fragment, material.fragment_entry(true)));
            }
            for (stage, entry) in stages {
                let [hlsl, msl, glsl] = translate(&module, material, stage, entry);
                assert!(hlsl.contains(entry) && msl.contains(entry) && glsl.contains("void main()"), "{material:?}");
                translated.insert(entry.to_owned());
            }
        }
        assert_eq!(translated, declared);
    }
}
