// Generated from Rust by gpu-constants. Do not edit.

#ifndef GPU_CONSTANTS_HEADER_E2639F931F1FD2E9
#define GPU_CONSTANTS_HEADER_E2639F931F1FD2E9

#ifndef GPU_CONSTANTS_CBUFFER_Camera
#define GPU_CONSTANTS_CBUFFER_Camera 0x6d13570b
// Per-frame constants.
cbuffer Camera : register(b0) // 64 bytes
{
    column_major float4x4 view_proj; // offset 0, mul(view_proj, v)
};
#elif GPU_CONSTANTS_CBUFFER_Camera != 0x6d13570b
#error "cbuffer Camera differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_CBUFFER_Shape
#define GPU_CONSTANTS_CBUFFER_Shape 0x1a24adc7
// Per-draw constants.
cbuffer Shape : register(b1) // 64 bytes
{
    row_major float3x4 world; // offset 0, mul(world, v)
    float3 color;             // offset 48
    // The unit disc, or else the square around it.
    bool is_disc;             // offset 60
};
#elif GPU_CONSTANTS_CBUFFER_Shape != 0x1a24adc7
#error "cbuffer Shape differs between two headers: regenerate both, or rename one"
#endif

#endif
