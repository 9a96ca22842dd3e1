// Generated from Rust by gpu-constants. Do not edit.

#ifndef GPU_CONSTANTS_HEADER_6874B586F3B1A614
#define GPU_CONSTANTS_HEADER_6874B586F3B1A614

// For SPIR-V, compile with -fvk-use-dx-layout. Without it:
//   Constant.on would be at offset 144, not 132
//   Element.three would be at offset 16, not 12
#if defined(__spirv__) && !defined(GPU_CONSTANTS_SPIRV_GUARD)
#define GPU_CONSTANTS_SPIRV_GUARD
cbuffer gpu_constants_guard : register(b0)
{
    float gpu_constants_array[1] : packoffset(c0);
    float gpu_constants_tail : packoffset(c0.y); // Needs -fvk-use-dx-layout: see above. Or give a constant buffer the `portable` layout, and pad a structured one with `pad_before` and `pad_to`.
};
#endif

#ifndef GPU_CONSTANTS_STRUCT_Inner
#define GPU_CONSTANTS_STRUCT_Inner 0x029dea84
struct Inner // 4 bytes
{
    float x; // offset 0
};
#elif GPU_CONSTANTS_STRUCT_Inner != 0x029dea84
#error "struct Inner differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_CONSTANT_Mode_Five
#define GPU_CONSTANTS_CONSTANT_Mode_Five 0x22272e1a
static const uint Mode_Five = 5u;
#elif GPU_CONSTANTS_CONSTANT_Mode_Five != 0x22272e1a
#error "constant Mode_Five differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_MACRO_packed_at
#define GPU_CONSTANTS_MACRO_packed_at 0x18eb9a05
#define packed_at(array, i) (array)[uint(i) / 4u][uint(i) % 4u]
#elif GPU_CONSTANTS_MACRO_packed_at != 0x18eb9a05
#error "macro packed_at differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_CBUFFER_Constant
#define GPU_CONSTANTS_CBUFFER_Constant 0x0d08b63b
cbuffer Constant : register(b0) // 160 bytes
{
    float one;                        // offset 0
    float2 two;                       // offset 4
    float3 three;                     // offset 16
    column_major float2x2 by_columns; // offset 32, mul(by_columns, v)
    row_major float2x3 by_rows;       // offset 64, mul(by_rows, v)
    float2 list[2];                   // offset 96, stride 16
    Inner inner;                      // offset 128
    bool on;                          // offset 132
    uint mode;                        // offset 136, one of Mode_*
    float4 tight[1];                  // offset 144, stride 16, scalar i is tight[i / 4][i % 4]
};
#elif GPU_CONSTANTS_CBUFFER_Constant != 0x0d08b63b
#error "cbuffer Constant differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_STRUCT_Element
#define GPU_CONSTANTS_STRUCT_Element 0x1e750d05
struct Element // 108 bytes in the `structured` layout
{
    float one;                        // offset 0
    float2 two;                       // offset 4
    float3 three;                     // offset 12
    column_major float2x2 by_columns; // offset 24, mul(by_columns, v)
    row_major float2x3 by_rows;       // offset 40, mul(by_rows, v)
    float2 list[2];                   // offset 64, stride 8
    Inner inner;                      // offset 80
    uint on;                          // offset 84, bool in Rust
    uint mode;                        // offset 88, one of Mode_*
    float4 tight[1];                  // offset 92, stride 16, scalar i is tight[i / 4][i % 4]
};
#elif GPU_CONSTANTS_STRUCT_Element != 0x1e750d05
#error "struct Element differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_BUFFER_elements
#define GPU_CONSTANTS_BUFFER_elements 0x1157d65a
StructuredBuffer<Element> elements : register(t0); // stride 108
#elif GPU_CONSTANTS_BUFFER_elements != 0x1157d65a
#error "buffer elements differs between two headers: regenerate both, or rename one"
#endif

#endif
