//! Draws a frame into a texture of your own device, as a game or an editor would.

use std::error::Error;
use std::time::Duration;

use cubereel::{Film, Look, Play, PlayOptions, TexturePainter, Timing, wgpu};

fn main() -> Result<(), Box<dyn Error>> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    let adapter = pollster::block_on(instance.request_adapter(&Default::default()))?;
    let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;

    let look = Look::default();
    let texture = device.create_texture(&wgpu::TextureDescriptor {
        label: Some("cube"),
        size: wgpu::Extent3d { width: look.size.width(), height: look.size.height(), depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba8Unorm,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    });

    let mut play = PlayOptions::default();
    play.moves = "R U R' U'".parse()?;
    let film = Film::new(Play::new(play)?, Timing::default(), look)?;
    TexturePainter::new(&device, &queue).draw(&film, Duration::from_millis(600), &texture)?;
    device.poll(wgpu::PollType::wait_indefinitely())?;
    println!("Drew a {}x{} frame on {}", texture.width(), texture.height(), adapter.get_info().name);
    Ok(())
}
