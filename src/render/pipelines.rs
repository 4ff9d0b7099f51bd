//! Shaders and pipelines. Each is built when it is first drawn with, which keeps start-up short.

use std::collections::HashMap;

use wgpu::{BindGroupLayout, Device, RenderPipeline, ShaderModule, TextureFormat};

use super::instances::{BLOCK_LAYOUT, DECAL_LAYOUT, KITE_LAYOUT};
use super::shaders::Shader;
use crate::look::Style;
use crate::scene::{DecalKind, Instances, KiteKind, View};

/// What a pipeline draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Material {
    Block { style: Style, whole_slabs: bool },
    Kite { style: Style, kind: KiteKind },
    Decal(DecalKind),
    Overlay,
}

impl Material {
    pub(super) fn of(instances: &Instances, view: &View) -> Self {
        match *instances {
            Instances::Blocks(_) => Self::Block { style: view.style, whole_slabs: view.stickers.is_some() },
            Instances::Kites(kind, _) => Self::Kite { style: view.style, kind },
            Instances::Decals(kind, _) => Self::Decal(kind),
        }
    }

    /// Whether it hides what is behind it.
    pub(super) fn is_plastic(self) -> bool {
        matches!(self, Self::Block { .. } | Self::Kite { kind: KiteKind::Plastic, .. })
    }

    fn vertex_stage(self) -> (Shader, &'static str, Option<wgpu::VertexBufferLayout<'static>>) {
        match self {
            Self::Block { .. } => (Shader::Block, "block_vertex", Some(BLOCK_LAYOUT)),
            Self::Kite { .. } => (Shader::Kite, "kite_vertex", Some(KITE_LAYOUT)),
            Self::Decal(_) => (Shader::Decal, "decal_vertex", Some(DECAL_LAYOUT)),
            Self::Overlay => (Shader::Decal, "overlay_vertex", None),
        }
    }

    fn fragment_entry(self, stencil: Stencil) -> &'static str {
        match self {
            _ if stencil == Stencil::Mark => "mark_fragment",
            Self::Block { .. } | Self::Kite { kind: KiteKind::Plastic, .. } => "plastic_fragment",
            Self::Kite { kind: KiteKind::Shadow, .. } | Self::Decal(DecalKind::Shadow) => "shadow_fragment",
            Self::Kite { kind: KiteKind::HintSticker, .. } | Self::Decal(DecalKind::HintSticker) => "hint_fragment",
            Self::Decal(DecalKind::Glyph) => "glyph_fragment",
            Self::Overlay => "overlay_fragment",
        }
    }

    /// The values of its shader's `override` constants.
    fn switches(self) -> Vec<(&'static str, f64)> {
        let of_style = |style| vec![("STICKERLESS", style == Style::Stickerless), ("LIT", style != Style::Flat)];
        let switches = match self {
            Self::Block { style, whole_slabs } => [of_style(style), vec![("WHOLE_SLABS", whole_slabs)]].concat(),
            Self::Kite { style, .. } => of_style(style),
            Self::Decal(_) | Self::Overlay => Vec::new(),
        };
        switches.into_iter().map(|(name, is_on)| (name, f64::from(is_on))).collect()
    }
}

/// How a draw treats the stencil, which marks the pixels that opaque plastic hides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Stencil {
    /// There is none.
    Absent,
    /// Draws no colour, and marks the pixels that plastic covers fully.
    Mark,
    /// Draws only where the mark equals the pass's reference.
    Match,
}

impl Stencil {
    pub(super) const FORMAT: TextureFormat = TextureFormat::Stencil8;

    fn state(self) -> Option<wgpu::DepthStencilState> {
        let face = match self {
            Self::Absent => return None,
            Self::Mark => wgpu::StencilFaceState { pass_op: wgpu::StencilOperation::Replace, ..Default::default() },
            Self::Match => wgpu::StencilFaceState { compare: wgpu::CompareFunction::Equal, ..Default::default() },
        };
        let stencil = wgpu::StencilState {
            front: face,
            back: face,
            read_mask: 0xff,
            write_mask: if self == Self::Mark { 0xff } else { 0 },
        };
        Some(wgpu::DepthStencilState {
            format: Self::FORMAT,
            depth_write_enabled: None,
            depth_compare: None,
            stencil,
            bias: Default::default(),
        })
    }
}

#[derive(Debug)]
pub(super) struct Pipelines {
    device: Device,
    format: TextureFormat,
    /// The viewport, one image and its sampler, as `shaders/view.wgsl` declares them.
    pub bindings: BindGroupLayout,
    modules: HashMap<Shader, ShaderModule>,
    built: HashMap<(Material, Stencil), RenderPipeline>,
}

impl Pipelines {
    pub(super) fn new(device: &Device, format: TextureFormat) -> Self {
        use wgpu::BindingType::{Buffer, Sampler, Texture};
        let types = [
            Buffer { ty: wgpu::BufferBindingType::Uniform, has_dynamic_offset: false, min_binding_size: None },
            Texture {
                sample_type: Default::default(),
                view_dimension: wgpu::TextureViewDimension::D2,
                multisampled: false,
            },
            Sampler(wgpu::SamplerBindingType::Filtering),
        ];
        let entry = |(binding, ty)| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
            ty,
            count: None,
        };
        let entries: Vec<_> = (0..).zip(types).map(entry).collect();
        let bindings = device
            .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: Some("view"), entries: &entries });
        Self { device: device.clone(), format, bindings, modules: HashMap::new(), built: HashMap::new() }
    }

    pub(super) fn get(&mut self, material: Material, stencil: Stencil) -> &RenderPipeline {
        if !self.built.contains_key(&(material, stencil)) {
            let pipeline = self.build(material, stencil);
            self.built.insert((material, stencil), pipeline);
        }
        &self.built[&(material, stencil)]
    }

    fn build(&mut self, material: Material, stencil: Stencil) -> RenderPipeline {
        let (shader, vertex, buffer) = material.vertex_stage();
        let (fragment, switches) = (material.fragment_entry(stencil), material.switches());
        let label = format!("{material:?}, stencil {stencil:?}");
        let module = &*self.modules.entry(shader).or_insert_with(|| {
            self.device.create_shader_module(wgpu::ShaderModuleDescriptor {
                label: Some(&format!("{shader:?}")),
                source: wgpu::ShaderSource::Wgsl(shader.source().into()),
            })
        });
        let layout =
            wgpu::PipelineLayoutDescriptor { bind_group_layouts: &[Some(&self.bindings)], ..Default::default() };
        let options = wgpu::PipelineCompilationOptions { constants: &switches, ..Default::default() };
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(&label),
            layout: Some(&self.device.create_pipeline_layout(&layout)),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(vertex),
                compilation_options: options.clone(),
                buffers: &[buffer],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(fragment),
                compilation_options: options,
                targets: &[Some(wgpu::ColorTargetState {
                    format: self.format,
                    blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                    write_mask: if stencil == Stencil::Mark {
                        wgpu::ColorWrites::empty()
                    } else {
                        wgpu::ColorWrites::ALL
                    },
                })],
            }),
            primitive: Default::default(),
            depth_stencil: stencil.state(),
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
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
        all.extend([DecalKind::Shadow, DecalKind::HintSticker, DecalKind::Glyph].map(Material::Decal));
        for &(_, style) in Style::CHOICES {
            all.extend([false, true].map(|whole_slabs| Material::Block { style, whole_slabs }));
            all.extend(
                [KiteKind::Plastic, KiteKind::HintSticker, KiteKind::Shadow].map(|kind| Material::Kite { style, kind }),
            );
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
            declared.extend(module.entry_points.iter().map(|entry| (shader, entry.name.clone())));
            let mut stages =
                vec![(ShaderStage::Vertex, vertex), (ShaderStage::Fragment, material.fragment_entry(Stencil::Absent))];
            if material.is_plastic() {
                stages.push((ShaderStage::Fragment, material.fragment_entry(Stencil::Mark)));
            }
            for (stage, entry) in stages {
                let [hlsl, msl, glsl] = translate(&module, material, stage, entry);
                assert!(hlsl.contains(entry) && msl.contains(entry) && glsl.contains("void main()"), "{material:?}");
                translated.insert((shader, entry.to_owned()));
            }
        }
        assert_eq!(translated, declared);
    }
}
