//! A compute shader and its root signature.

use std::mem::ManuallyDrop;

use windows::Win32::Graphics::Direct3D12::{
    D3D_ROOT_SIGNATURE_VERSION_1, D3D12_COMPUTE_PIPELINE_STATE_DESC, D3D12_ROOT_CONSTANTS,
    D3D12_ROOT_DESCRIPTOR, D3D12_ROOT_PARAMETER, D3D12_ROOT_PARAMETER_TYPE_32BIT_CONSTANTS,
    D3D12_ROOT_PARAMETER_TYPE_CBV, D3D12_ROOT_PARAMETER_TYPE_UAV, D3D12_ROOT_SIGNATURE_DESC,
    D3D12_SHADER_BYTECODE, D3D12SerializeRootSignature, ID3D12PipelineState, ID3D12RootSignature,
};

use super::{Gpu, compiler};
use crate::Result;

/// One entry of a root signature. A slot is a register's number, in space 0.
#[derive(Clone, Copy)]
pub enum Parameter {
    Constants { slot: u32, dwords: u32 },
    ConstantBuffer { slot: u32 },
    UnorderedAccess { slot: u32 },
}

pub struct Pipeline {
    pub(super) state: ID3D12PipelineState,
    pub(super) root_signature: ID3D12RootSignature,
}

impl Pipeline {
    /// Compiles the source's `main`.
    pub fn new(gpu: &Gpu, source: &str, parameters: &[Parameter]) -> Result<Self> {
        let code = compiler::compile(source, c"main", c"cs_5_1")?;
        let root_signature = root_signature(gpu, parameters)?;
        let description = D3D12_COMPUTE_PIPELINE_STATE_DESC {
            pRootSignature: ManuallyDrop::new(Some(root_signature.clone())),
            CS: D3D12_SHADER_BYTECODE { pShaderBytecode: code.as_ptr().cast(), BytecodeLength: code.len() },
            ..Default::default()
        };
        // SAFETY: the description and the code that it points at outlive the call.
        let state = unsafe { gpu.device.CreateComputePipelineState(&raw const description) };
        drop(ManuallyDrop::into_inner(description.pRootSignature));
        Ok(Self { state: state?, root_signature })
    }
}

fn root_signature(gpu: &Gpu, parameters: &[Parameter]) -> Result<ID3D12RootSignature> {
    let parameters: Vec<D3D12_ROOT_PARAMETER> = parameters.iter().copied().map(describe).collect();
    let description = D3D12_ROOT_SIGNATURE_DESC {
        NumParameters: parameters.len().try_into()?,
        pParameters: parameters.as_ptr(),
        ..Default::default()
    };
    let mut blob = None;
    // SAFETY: the description and the parameters that it points at outlive the calls.
    unsafe {
        D3D12SerializeRootSignature(
            &raw const description,
            D3D_ROOT_SIGNATURE_VERSION_1,
            &raw mut blob,
            None,
        )?;
        Ok(gpu.device.CreateRootSignature(0, compiler::bytes(&blob.ok_or("no root signature")?))?)
    }
}

fn describe(parameter: Parameter) -> D3D12_ROOT_PARAMETER {
    let mut described = D3D12_ROOT_PARAMETER::default();
    match parameter {
        Parameter::Constants { slot, dwords } => {
            described.ParameterType = D3D12_ROOT_PARAMETER_TYPE_32BIT_CONSTANTS;
            described.Anonymous.Constants =
                D3D12_ROOT_CONSTANTS { ShaderRegister: slot, RegisterSpace: 0, Num32BitValues: dwords };
        }
        Parameter::ConstantBuffer { slot } => {
            described.ParameterType = D3D12_ROOT_PARAMETER_TYPE_CBV;
            described.Anonymous.Descriptor = D3D12_ROOT_DESCRIPTOR { ShaderRegister: slot, RegisterSpace: 0 };
        }
        Parameter::UnorderedAccess { slot } => {
            described.ParameterType = D3D12_ROOT_PARAMETER_TYPE_UAV;
            described.Anonymous.Descriptor = D3D12_ROOT_DESCRIPTOR { ShaderRegister: slot, RegisterSpace: 0 };
        }
    }
    described
}
