//! Where gpu-constants meets Direct3D 11: a dynamic buffer that holds one struct.

use std::marker::PhantomData;

use gpu_constants::{Destination, GpuConstants};
use windows::Win32::Graphics::Direct3D11::{
    D3D11_BIND_CONSTANT_BUFFER, D3D11_BUFFER_DESC, D3D11_CPU_ACCESS_WRITE, D3D11_MAP_WRITE_DISCARD,
    D3D11_MAPPED_SUBRESOURCE, D3D11_USAGE_DYNAMIC, ID3D11Buffer, ID3D11DeviceContext,
};

use crate::Result;
use crate::direct3d::Gpu;

pub struct ConstantBuffer<'gpu, T> {
    context: &'gpu ID3D11DeviceContext,
    buffer: ID3D11Buffer,
    contents: PhantomData<T>,
}

impl<'gpu, T: GpuConstants> ConstantBuffer<'gpu, T> {
    /// Makes the buffer, and binds it to register `b<slot>` of the vertex and pixel shaders.
    pub fn bound_to(gpu: &'gpu Gpu, slot: u32) -> Result<Self> {
        let description = D3D11_BUFFER_DESC {
            // Already the multiple of 16 that Direct3D asks for.
            ByteWidth: T::SIZE.try_into()?,
            Usage: D3D11_USAGE_DYNAMIC,
            BindFlags: D3D11_BIND_CONSTANT_BUFFER.0.cast_unsigned(),
            CPUAccessFlags: D3D11_CPU_ACCESS_WRITE.0.cast_unsigned(),
            ..Default::default()
        };
        let mut buffer = None;
        // SAFETY: both pointers are to locals, and the buffer is bound on the device that made it.
        unsafe {
            gpu.device.CreateBuffer(&raw const description, None, Some(&raw mut buffer))?;
            gpu.context.VSSetConstantBuffers(slot, Some(&[buffer.clone()]));
            gpu.context.PSSetConstantBuffers(slot, Some(&[buffer.clone()]));
        }
        Ok(Self { context: &gpu.context, buffer: buffer.ok_or("no buffer")?, contents: PhantomData })
    }

    /// Sets what later draws read. Earlier ones keep their values: a discard gives fresh memory.
    pub fn write(&self, value: &T) -> Result<()> {
        let mut mapped = D3D11_MAPPED_SUBRESOURCE::default();
        // SAFETY: the buffer is dynamic, and not mapped yet.
        unsafe { self.context.Map(&self.buffer, 0, D3D11_MAP_WRITE_DISCARD, 0, Some(&raw mut mapped)) }?;

        // The memory is uninitialised and may be write-combined. Packing fills it and never reads it.
        // SAFETY: the buffer has `T::SIZE` bytes, and they are ours alone until `Unmap`.
        let destination = unsafe { Destination::from_raw_parts(mapped.pData.cast(), T::SIZE) };
        let packed = value.pack_into(destination);

        // SAFETY: the buffer is mapped, and `destination` is gone.
        unsafe { self.context.Unmap(&self.buffer, 0) };
        Ok(packed?)
    }
}
