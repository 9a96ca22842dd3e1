// Generated from Rust by gpu-constants. Do not edit.

#ifndef GPU_CONSTANTS_HEADER_3625110CC247F572
#define GPU_CONSTANTS_HEADER_3625110CC247F572

#ifndef GPU_CONSTANTS_CONSTANT_MAX_LIGHTS
#define GPU_CONSTANTS_CONSTANT_MAX_LIGHTS 0x7027456a
static const uint MAX_LIGHTS = 4u;
#elif GPU_CONSTANTS_CONSTANT_MAX_LIGHTS != 0x7027456a
#error "constant MAX_LIGHTS differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_CBUFFER_Object
#define GPU_CONSTANTS_CBUFFER_Object 0x5b961b59
// Per-draw constants.
cbuffer Object : register(b0) // 128 bytes
{
    row_major float3x4 world;   // offset 0, mul(world, v)
    column_major float4x4 clip; // offset 48, mul(clip, v)
    float3 tint;                // offset 112
    bool lit;                   // offset 124
};
#elif GPU_CONSTANTS_CBUFFER_Object != 0x5b961b59
#error "cbuffer Object differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_STRUCT_Light
#define GPU_CONSTANTS_STRUCT_Light 0x6c4e4980
struct Light // 28 bytes
{
    float3 position; // offset 0
    // The distance at which the light has faded out.
    float range;     // offset 12
    float3 color;    // offset 16
};
#elif GPU_CONSTANTS_STRUCT_Light != 0x6c4e4980
#error "struct Light differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_CBUFFER_Frame
#define GPU_CONSTANTS_CBUFFER_Frame 0x0f797956
// Per-frame constants.
cbuffer Frame : register(b1) // 144 bytes
{
    float3 ambient;   // offset 0
    uint light_count; // offset 12
    Light lights[4];  // offset 16, stride 32
};
#elif GPU_CONSTANTS_CBUFFER_Frame != 0x0f797956
#error "cbuffer Frame differs between two headers: regenerate both, or rename one"
#endif

#endif
