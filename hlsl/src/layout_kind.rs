//! The ways in which a shader receives a struct.

/// A value of `#[gpu(layout = "…")]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum LayoutKind {
    /// A Direct3D constant buffer.
    #[default]
    Cbuffer,
    /// An element of a `StructuredBuffer`, or what `ByteAddressBuffer.Load<T>` reads.
    Structured,
    /// A uniform buffer that is the same in HLSL, GLSL and WGSL: std140.
    Portable,
    /// Direct3D 12's root constants.
    RootConstants,
    /// Vulkan's push constants.
    PushConstants,
    /// Direct3D 9's `float4` registers.
    D3d9,
    /// WebGL's loose uniforms.
    WebGl,
}

impl LayoutKind {
    /// Every one, the default first.
    pub const ALL: [Self; 7] = [
        Self::Cbuffer,
        Self::Structured,
        Self::Portable,
        Self::RootConstants,
        Self::PushConstants,
        Self::D3d9,
        Self::WebGl,
    ];

    /// The attribute's value.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Cbuffer => "cbuffer",
            Self::Structured => "structured",
            Self::Portable => "portable",
            Self::RootConstants => "root_constants",
            Self::PushConstants => "push_constants",
            Self::D3d9 => "d3d9",
            Self::WebGl => "webgl",
        }
    }
}
