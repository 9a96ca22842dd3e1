//! Direct3D's own plumbing. Nothing in here or below uses gpu-constants.

mod compiler;
mod target;

pub use target::{Pixel, Target};
use windows::Win32::Foundation::HMODULE;
use windows::Win32::Graphics::Direct3D::{
    D3D_DRIVER_TYPE_HARDWARE, D3D_FEATURE_LEVEL_11_0, D3D_PRIMITIVE_TOPOLOGY_TRIANGLESTRIP,
};
use windows::Win32::Graphics::Direct3D11::{
    D3D11_CREATE_DEVICE_FLAG, D3D11_SDK_VERSION, D3D11CreateDevice, ID3D11Device, ID3D11DeviceContext,
};

use crate::Result;

pub struct Gpu {
    pub device: ID3D11Device,
    pub context: ID3D11DeviceContext,
}

impl Gpu {
    /// Opens the default adapter.
    pub fn new() -> Result<Self> {
        let (mut device, mut context) = (None, None);
        // SAFETY: both pointers are to locals.
        unsafe {
            D3D11CreateDevice(
                None,
                D3D_DRIVER_TYPE_HARDWARE,
                HMODULE::default(),
                D3D11_CREATE_DEVICE_FLAG::default(),
                Some(&[D3D_FEATURE_LEVEL_11_0]),
                D3D11_SDK_VERSION,
                Some(&raw mut device),
                None,
                Some(&raw mut context),
            )
        }
        .map_err(|error| format!("no Direct3D 11 device: {error}"))?;
        Ok(Self { device: device.ok_or("no device")?, context: context.ok_or("no context")? })
    }

    /// Compiles and binds the source's `vertex_main` and `pixel_main`.
    pub fn use_shaders(&self, source: &str) -> Result<()> {
        let vertex_code = compiler::compile(source, c"vertex_main", c"vs_5_0")?;
        let pixel_code = compiler::compile(source, c"pixel_main", c"ps_5_0")?;
        let (mut vertex, mut pixel) = (None, None);
        // SAFETY: the pointers are to locals, and the context keeps what is bound to it alive.
        unsafe {
            self.device.CreateVertexShader(&vertex_code, None, Some(&raw mut vertex))?;
            self.device.CreatePixelShader(&pixel_code, None, Some(&raw mut pixel))?;
            self.context.VSSetShader(vertex.as_ref(), None);
            self.context.PSSetShader(pixel.as_ref(), None);
        }
        Ok(())
    }

    pub fn draw_quad(&self) {
        // SAFETY: neither call takes a pointer, and the draw reads no vertex buffer.
        unsafe {
            self.context.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLESTRIP);
            self.context.Draw(4, 0);
        }
    }
}
