//! Shaders and pipelines. Each is built when it is first drawn with, which keeps start-up short.

use std::collections::HashMap;

use wgpu::{BindGroupLayout, Device, RenderPipeline, ShaderModule, TextureFormat, VertexAttribute, vertex_attr_array};

use crate::look::Style;
use crate::scene::{Block, Decal, DecalKind};

const BLOCK_SHADER: &str = concat!(include_str!("../../shaders/view.wgsl"), include_str!("../../shaders/block.wgsl"));
const DECAL_SHADER: &str = concat!(include_str!("../../shaders/view.wgsl"), include_str!("../../shaders/decal.wgsl"));

const ATTRIBUTES: [VertexAttribute; 10] = vertex_attr_array![
    0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4,
    5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Uint32x4, 9 => Uint32x4,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Material {
    Block { style: Style, whole_slabs: bool },
    Decal(DecalKind),
    Overlay,
}

/// How a draw treats the stencil, which marks the pixels that opaque plastic hides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Stencil {
    /// There is none.
    Absent,
    /// Draws no colour, and marks the pixels that blocks cover fully.
    Mark,
    /// Draws only where the mark equals the pass's reference.
    Match,
}

impl Stencil {
    pub const FORMAT: TextureFormat = TextureFormat::Stencil8;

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
    modules: HashMap<&'static str, ShaderModule>,
    built: HashMap<(Material, Stencil), RenderPipeline>,
}

impl Pipelines {
    pub fn new(device: &Device, format: TextureFormat) -> Self {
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
        let bindings =
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries });
        Self { device: device.clone(), format, bindings, modules: HashMap::new(), built: HashMap::new() }
    }

    pub fn get(&mut self, material: Material, stencil: Stencil) -> &RenderPipeline {
        if !self.built.contains_key(&(material, stencil)) {
            let pipeline = self.build(material, stencil);
            self.built.insert((material, stencil), pipeline);
        }
        &self.built[&(material, stencil)]
    }

    fn build(&mut self, material: Material, stencil: Stencil) -> RenderPipeline {
        let instances = |bytes: usize| wgpu::VertexBufferLayout {
            array_stride: bytes as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            // Both kinds of instance are a row of four-component vectors.
            attributes: &ATTRIBUTES[..bytes / 16],
        };
        let (source, vertex, buffer) = match material {
            Material::Block { .. } => (BLOCK_SHADER, "block_vertex", Some(instances(size_of::<Block>()))),
            Material::Decal(_) => (DECAL_SHADER, "decal_vertex", Some(instances(size_of::<Decal>()))),
            Material::Overlay => (DECAL_SHADER, "overlay_vertex", None),
        };
        let (fragment, switches) = match material {
            Material::Block { style, whole_slabs } => {
                let switches = [
                    ("STICKERLESS", style == Style::Stickerless),
                    ("LIT", style != Style::Flat),
                    ("WHOLE_SLABS", whole_slabs),
                ];
                (
                    if stencil == Stencil::Mark { "mark_fragment" } else { "block_fragment" },
                    switches.map(|(name, on)| (name, f64::from(on))).to_vec(),
                )
            }
            Material::Decal(DecalKind::Shadow) => ("shadow_fragment", Vec::new()),
            Material::Decal(DecalKind::Sticker) => ("sticker_fragment", Vec::new()),
            Material::Decal(DecalKind::Glyph) => ("glyph_fragment", Vec::new()),
            Material::Overlay => ("overlay_fragment", Vec::new()),
        };
        let module = &*self.modules.entry(source).or_insert_with(|| {
            self.device.create_shader_module(wgpu::ShaderModuleDescriptor {
                label: None,
                source: wgpu::ShaderSource::Wgsl(source.into()),
            })
        });
        let layout =
            wgpu::PipelineLayoutDescriptor { bind_group_layouts: &[Some(&self.bindings)], ..Default::default() };
        let options = wgpu::PipelineCompilationOptions { constants: &switches, ..Default::default() };
        // An overlay brings its own background.
        let blend = (material != Material::Overlay).then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(fragment),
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
                    blend,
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
