//! A square texture to draw into and read back.

use std::slice;

use windows::Win32::Graphics::Direct3D11::{
    D3D11_BIND_RENDER_TARGET, D3D11_CPU_ACCESS_READ, D3D11_MAP_READ, D3D11_MAPPED_SUBRESOURCE,
    D3D11_TEXTURE2D_DESC, D3D11_USAGE_STAGING, D3D11_VIEWPORT, ID3D11DeviceContext, ID3D11Texture2D,
};
use windows::Win32::Graphics::Dxgi::Common::{DXGI_FORMAT_R8G8B8A8_UNORM, DXGI_SAMPLE_DESC};

use super::Gpu;
use crate::Result;

/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];

pub struct Target<'gpu> {
    context: &'gpu ID3D11DeviceContext,
    side: usize,
    drawn: ID3D11Texture2D,
    /// The CPU cannot map a render target, so it reads this copy.
    staging: ID3D11Texture2D,
}

impl<'gpu> Target<'gpu> {
    /// Every pixel starts as zero.
    pub fn bound_and_cleared(gpu: &'gpu Gpu, side: u16) -> Result<Self> {
        let square = D3D11_TEXTURE2D_DESC {
            Width: side.into(),
            Height: side.into(),
            MipLevels: 1,
            ArraySize: 1,
            Format: DXGI_FORMAT_R8G8B8A8_UNORM,
            SampleDesc: DXGI_SAMPLE_DESC { Count: 1, Quality: 0 },
            ..Default::default()
        };
        let drawn = D3D11_TEXTURE2D_DESC { BindFlags: D3D11_BIND_RENDER_TARGET.0.cast_unsigned(), ..square };
        let staging = D3D11_TEXTURE2D_DESC {
            Usage: D3D11_USAGE_STAGING,
            CPUAccessFlags: D3D11_CPU_ACCESS_READ.0.cast_unsigned(),
            ..square
        };
        let (drawn, staging) = (texture(gpu, &drawn)?, texture(gpu, &staging)?);

        let viewport =
            D3D11_VIEWPORT { Width: side.into(), Height: side.into(), MaxDepth: 1.0, ..Default::default() };
        let mut view = None;
        // SAFETY: the pointer is to a local, and the context keeps what is bound to it alive.
        unsafe {
            gpu.device.CreateRenderTargetView(&drawn, None, Some(&raw mut view))?;
            gpu.context.ClearRenderTargetView(view.as_ref(), &[0.0; 4]);
            gpu.context.OMSetRenderTargets(Some(&[view]), None);
            gpu.context.RSSetViewports(Some(&[viewport]));
        }
        Ok(Self { context: &gpu.context, side: side.into(), drawn, staging })
    }

    /// Waits for the draws so far, and returns the rows from the top.
    pub fn read(&self) -> Result<Vec<Vec<Pixel>>> {
        let mut mapped = D3D11_MAPPED_SUBRESOURCE::default();
        // SAFETY: the textures have one size and format, and the pointer is to a local.
        unsafe {
            self.context.CopyResource(&self.staging, &self.drawn);
            self.context.Map(&self.staging, 0, D3D11_MAP_READ, 0, Some(&raw mut mapped))?;
        }
        let row = |y: usize| {
            // SAFETY: a row of `side` pixels starts every `RowPitch` bytes, until `Unmap`.
            unsafe {
                slice::from_raw_parts(mapped.pData.byte_add(y * mapped.RowPitch as usize).cast(), self.side)
            }
        };
        let rows = (0..self.side).map(|y| row(y).to_vec()).collect();
        // SAFETY: the texture is mapped, and the rows are copies.
        unsafe { self.context.Unmap(&self.staging, 0) };
        Ok(rows)
    }
}

fn texture(gpu: &Gpu, description: &D3D11_TEXTURE2D_DESC) -> Result<ID3D11Texture2D> {
    let mut texture = None;
    // SAFETY: both pointers outlive the call.
    unsafe { gpu.device.CreateTexture2D(description, None, Some(&raw mut texture)) }?;
    Ok(texture.ok_or("no texture")?)
}
