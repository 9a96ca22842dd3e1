//! The words that FXC 10.0 or DXC 1.9 refuse in a declaration, and the keywords that they only
//! tolerate in some places (`sample`, `precise`).

use std::collections::HashSet;
use std::sync::LazyLock;

/// Refused in every role.
const KEYWORDS: &str = "\
    _Alignas _Alignof _Atomic _Complex _Decimal128 _Decimal32 _Decimal64 _Generic _Imaginary \
    _Nonnull _Noreturn _Null_unspecified _Nullable _Pragma _Static_assert _Thread_local \
    AppendStructuredBuffer asm_fragment auto BlendState break Buffer ByteAddressBuffer case \
    catch cbuffer centroid char class column_major compile compile_fragment CompileShader \
    ComputeShader const const_cast ConstantBuffer ConsumeStructuredBuffer continue default \
    delete DepthStencilState DepthStencilView discard do DomainShader dynamic_cast else enum \
    explicit export extern false for friend fxgroup GeometryShader globallycoherent goto \
    groupshared HLSL_VERSION HullShader if in inline inout InputPatch interface line lineadj \
    linear LineStream long matrix mutable namespace new nointerpolation noperspective NULL \
    operator out OutputPatch packoffset pixelfragment PixelShader pixelshader point PointStream \
    precise private protected public RasterizerOrderedBuffer RasterizerOrderedByteAddressBuffer \
    RasterizerOrderedStructuredBuffer RasterizerOrderedTexture1D RasterizerOrderedTexture1DArray \
    RasterizerOrderedTexture2D RasterizerOrderedTexture2DArray RasterizerOrderedTexture3D \
    RasterizerState register reinterpret_cast RenderTargetView return row_major RWBuffer \
    RWByteAddressBuffer RWStructuredBuffer RWTexture1D RWTexture1DArray RWTexture2D \
    RWTexture2DArray RWTexture3D sample sampler sampler1D sampler2D sampler3D sampler_state \
    SamplerComparisonState samplerCUBE SamplerState shared short signed sizeof snorm stateblock \
    stateblock_state static static_cast String string struct StructuredBuffer switch tbuffer \
    technique10 technique11 template texture Texture1D texture1D Texture1DArray Texture2D \
    texture2D Texture2DArray Texture2DMS Texture2DMSArray Texture3D texture3D TextureBuffer \
    TextureCube textureCUBE TextureCubeArray this throw triangle triangleadj TriangleStream true \
    try typedef typeid typename uniform union unorm unsigned using vector vertexfragment \
    VertexShader vertexshader virtual void volatile wchar_t while";

/// FXC's effect keywords, which it matches in any letter case.
const KEYWORDS_IN_ANY_CASE: &str = "\
    asm decl pass technique";

/// Each is a type as it stands, and with a suffix such as `3` or `3x4`.
const SCALARS: &str = "\
    bool double dword float float16_t float32_t float64_t half int int16_t int32_t int64_t \
    int8_t4_packed min10float min12int min16float min16int min16uint uint uint16_t uint32_t \
    uint64_t uint8_t4_packed";

/// DXC's own namespaces, templates and constants.
const GLOBALS: &str = "\
    ALL_MEMORY BARRIER_SEMANTIC_FLAG CANDIDATE_NON_OPAQUE_TRIANGLE \
    CANDIDATE_PROCEDURAL_PRIMITIVE CANDIDATE_TYPE COMMITTED_NOTHING \
    COMMITTED_PROCEDURAL_PRIMITIVE_HIT COMMITTED_STATUS COMMITTED_TRIANGLE_HIT DEVICE_SCOPE \
    DispatchNodeInputRecord dx FeedbackTexture2D FeedbackTexture2DArray GROUP_SCOPE \
    GROUP_SHARED_MEMORY GROUP_SYNC GroupNodeInputRecords GroupNodeOutputRecords MEMORY_TYPE_FLAG \
    NODE_INPUT_MEMORY NODE_OUTPUT_MEMORY NodeOutput NodeOutputArray RayQuery REORDER_SCOPE \
    ResourceDescriptorHeap RWDispatchNodeInputRecord RWGroupNodeInputRecords RWTexture2DMS \
    RWTexture2DMSArray RWThreadNodeInputRecord SamplerDescriptorHeap std SubpassInput \
    SubpassInputMS ThreadNodeInputRecord ThreadNodeOutputRecords UAV_MEMORY vk";

/// Families of DXC's own constants.
const GLOBAL_PREFIXES: &str = "\
    HIT_KIND_ RAY_FLAG RAYQUERY_FLAG RAYTRACING_PIPELINE_FLAG_ SAMPLER_FEEDBACK_ \
    STATE_OBJECT_FLAG";

/// Fine for a variable, but read as a built-in type or a modifier where a type is due.
const TYPES: &str = "\
    BuiltInTriangleIntersectionAttributes center EmptyNodeInput EmptyNodeOutput \
    EmptyNodeOutputArray GlobalRootSignature indices LocalRootSignature payload primitives \
    ProceduralPrimitiveHitGroup RayDesc RaytracingAccelerationStructure RaytracingPipelineConfig \
    RaytracingPipelineConfig1 RaytracingShaderConfig reordercoherent StateObjectConfig \
    SubobjectToExportsAssociation TriangleHitGroup vertices";

pub(crate) fn is_keyword(name: &str) -> bool {
    static SET: LazyLock<HashSet<&str>> = LazyLock::new(|| KEYWORDS.split(' ').collect());
    static IN_ANY_CASE: LazyLock<HashSet<&str>> = LazyLock::new(|| KEYWORDS_IN_ANY_CASE.split(' ').collect());
    SET.contains(name) || is_numeric_type(name) || IN_ANY_CASE.contains(name.to_ascii_lowercase().as_str())
}

fn is_numeric_type(name: &str) -> bool {
    static SET: LazyLock<HashSet<&str>> = LazyLock::new(|| SCALARS.split(' ').collect());
    SET.contains(split_dimensions(name).0)
}

/// The stem of a name such as `float3x4`, its rows if it is a matrix's, and its columns or lanes.
pub(crate) fn split_dimensions(name: &str) -> (&str, Option<usize>, usize) {
    let count = |digit: u8| usize::from(digit - b'0');
    match *name.as_bytes() {
        [.., rows @ b'1'..=b'4', b'x', columns @ b'1'..=b'4'] => {
            (&name[..name.len() - 3], Some(count(rows)), count(columns))
        }
        [.., len @ b'1'..=b'4'] => (&name[..name.len() - 1], None, count(len)),
        _ => (name, None, 1),
    }
}

pub(crate) fn is_predeclared(name: &str) -> bool {
    GLOBALS.split(' ').any(|word| word == name)
        || GLOBAL_PREFIXES.split(' ').any(|prefix| name.starts_with(prefix))
}

pub(crate) fn is_refused_as_type(name: &str) -> bool {
    TYPES.split(' ').any(|word| word == name)
}
