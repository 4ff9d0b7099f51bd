//! Shaders and pipelines. Each is built when it is first drawn with, which keeps start-up short.

use std::collections::HashMap;

use wgpu::{BindGroupLayout, Device, RenderPipeline, ShaderModule, TextureFormat};

use super::materials::Material;
use super::shaders::Shader;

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
    /// The viewport, one image, a sampler and the shade map, as `shaders/view.wgsl` declares them.
    pub bindings: BindGroupLayout,
    modules: HashMap<Shader, ShaderModule>,
    built: HashMap<(Material, Stencil), RenderPipeline>,
}

impl Pipelines {
    pub(super) fn new(device: &Device, format: TextureFormat) -> Self {
        use wgpu::BindingType::{Buffer, Sampler, Texture};
        let view_dimension = wgpu::TextureViewDimension::D2;
        let image = Texture { sample_type: Default::default(), view_dimension, multisampled: false };
        let uniform =
            Buffer { ty: wgpu::BufferBindingType::Uniform, has_dynamic_offset: false, min_binding_size: None };
        let types = [uniform, image, Sampler(wgpu::SamplerBindingType::Filtering), image];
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
        let (fragment, switches) = (material.fragment_entry(stencil == Stencil::Mark), material.switches());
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
                    blend: (!material.is_opaque()).then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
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
