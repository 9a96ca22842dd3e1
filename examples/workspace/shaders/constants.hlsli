// Generated from Rust by gpu-constants. Do not edit.

#ifndef GPU_CONSTANTS_HEADER_AEBABA0E378B8E1D
#define GPU_CONSTANTS_HEADER_AEBABA0E378B8E1D

#ifndef GPU_CONSTANTS_CONSTANT_Tonemap_Linear
#define GPU_CONSTANTS_CONSTANT_Tonemap_Linear 0x4ced6934
static const uint Tonemap_Linear = 0u;
#elif GPU_CONSTANTS_CONSTANT_Tonemap_Linear != 0x4ced6934
#error "constant Tonemap_Linear differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_CONSTANT_Tonemap_Reinhard
#define GPU_CONSTANTS_CONSTANT_Tonemap_Reinhard 0x3f864e24
static const uint Tonemap_Reinhard = 1u;
#elif GPU_CONSTANTS_CONSTANT_Tonemap_Reinhard != 0x3f864e24
#error "constant Tonemap_Reinhard differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_STRUCT_Frame
#define GPU_CONSTANTS_STRUCT_Frame 0x2b2dea80
// Per-frame constants.
struct Frame // 80 bytes
{
    column_major float4x4 view_proj; // offset 0, mul(view_proj, v)
    float3 sun_direction;            // offset 64
    uint tonemap;                    // offset 76, one of Tonemap_*
};
#elif GPU_CONSTANTS_STRUCT_Frame != 0x2b2dea80
#error "struct Frame differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_BUFFER_frame
#define GPU_CONSTANTS_BUFFER_frame 0x52c56f7b
ConstantBuffer<Frame> frame : register(b0); // 80 bytes
#elif GPU_CONSTANTS_BUFFER_frame != 0x52c56f7b
#error "buffer frame differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_CONSTANT_Shading_LIT
#define GPU_CONSTANTS_CONSTANT_Shading_LIT 0x6e86ce93
static const uint Shading_LIT = 1u;
#elif GPU_CONSTANTS_CONSTANT_Shading_LIT != 0x6e86ce93
#error "constant Shading_LIT differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_CONSTANT_Shading_TWO_SIDED
#define GPU_CONSTANTS_CONSTANT_Shading_TWO_SIDED 0x6d8f7fbe
static const uint Shading_TWO_SIDED = 2u;
#elif GPU_CONSTANTS_CONSTANT_Shading_TWO_SIDED != 0x6d8f7fbe
#error "constant Shading_TWO_SIDED differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_STRUCT_Object
#define GPU_CONSTANTS_STRUCT_Object 0x0fc07ae2
// Per-draw constants.
struct Object // 64 bytes
{
    row_major float3x4 world; // offset 0, mul(world, v)
    float3 albedo;            // offset 48
    uint shading;             // offset 60, any of Shading_*
};
#elif GPU_CONSTANTS_STRUCT_Object != 0x0fc07ae2
#error "struct Object differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_BUFFER_object
#define GPU_CONSTANTS_BUFFER_object 0x5e3164b7
ConstantBuffer<Object> object : register(b1); // 64 bytes
#elif GPU_CONSTANTS_BUFFER_object != 0x5e3164b7
#error "buffer object differs between two headers: regenerate both, or rename one"
#endif

#endif
