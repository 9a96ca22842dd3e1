// Generated from Rust by gpu-constants. Do not edit.

#ifndef GPU_CONSTANTS_HEADER_10C895345217FF0A
#define GPU_CONSTANTS_HEADER_10C895345217FF0A

// For SPIR-V, compile with -fvk-use-dx-layout. Without it:
//   Bounds.high would be at offset 16, not 12
#if defined(__spirv__) && !defined(GPU_CONSTANTS_SPIRV_GUARD)
#define GPU_CONSTANTS_SPIRV_GUARD
cbuffer gpu_constants_guard : register(b0)
{
    float gpu_constants_array[1] : packoffset(c0);
    float gpu_constants_tail : packoffset(c0.y); // Needs -fvk-use-dx-layout: see above. Or give a constant buffer the `portable` layout, and pad a structured one with `pad_before` and `pad_to`.
};
#endif

#ifndef GPU_CONSTANTS_STRUCT_Job
#define GPU_CONSTANTS_STRUCT_Job 0x7ea22000
// Travels in the command list itself.
struct Job // 72 bytes in the `root_constants` layout
{
    column_major float4x4 view; // offset 0, mul(view, v)
    // Added on every side of the bounds.
    float margin;               // offset 64
    // Which of the results to write.
    uint index;                 // offset 68
};
#elif GPU_CONSTANTS_STRUCT_Job != 0x7ea22000
#error "struct Job differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_BUFFER_job
#define GPU_CONSTANTS_BUFFER_job 0x6436e86f
ConstantBuffer<Job> job : register(b0); // 72 bytes
#elif GPU_CONSTANTS_BUFFER_job != 0x6436e86f
#error "buffer job differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_STRUCT_Object
#define GPU_CONSTANTS_STRUCT_Object 0x02bb1cec
// A box around its own origin, in the upload heap.
struct Object // 60 bytes
{
    row_major float3x4 world; // offset 0, mul(world, v)
    float3 half_size;         // offset 48
};
#elif GPU_CONSTANTS_STRUCT_Object != 0x02bb1cec
#error "struct Object differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_BUFFER_object
#define GPU_CONSTANTS_BUFFER_object 0x5fa57144
ConstantBuffer<Object> object : register(b1); // 64 bytes
#elif GPU_CONSTANTS_BUFFER_object != 0x5fa57144
#error "buffer object differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_STRUCT_Bounds
#define GPU_CONSTANTS_STRUCT_Bounds 0x15b51d90
// A box along the axes of the view.
struct Bounds // 24 bytes in the `structured` layout
{
    float3 low;  // offset 0
    float3 high; // offset 12
};
#elif GPU_CONSTANTS_STRUCT_Bounds != 0x15b51d90
#error "struct Bounds differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_BUFFER_results
#define GPU_CONSTANTS_BUFFER_results 0x281961fd
RWStructuredBuffer<Bounds> results : register(u0); // stride 24
#elif GPU_CONSTANTS_BUFFER_results != 0x281961fd
#error "buffer results differs between two headers: regenerate both, or rename one"
#endif

#endif
