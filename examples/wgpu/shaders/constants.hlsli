// Generated from Rust by gpu-constants. Do not edit.

#ifndef GPU_CONSTANTS_HEADER_C79201295D0CB834
#define GPU_CONSTANTS_HEADER_C79201295D0CB834

#ifndef GPU_CONSTANTS_CONSTANT_BONES
#define GPU_CONSTANTS_CONSTANT_BONES 0x105c29cd
static const uint BONES = 48u;
#elif GPU_CONSTANTS_CONSTANT_BONES != 0x105c29cd
#error "constant BONES differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_CONSTANT_LIGHTS
#define GPU_CONSTANTS_CONSTANT_LIGHTS 0x30b38bb1
static const uint LIGHTS = 4u;
#elif GPU_CONSTANTS_CONSTANT_LIGHTS != 0x30b38bb1
#error "constant LIGHTS differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_STRUCT_Light
#define GPU_CONSTANTS_STRUCT_Light 0x6c4e4980
struct Light // 32 bytes in the `portable` layout
{
    float3 position; // offset 0
    // The distance at which the light has faded out.
    float range;     // offset 12
    float3 color;    // offset 16
};
#elif GPU_CONSTANTS_STRUCT_Light != 0x6c4e4980
#error "struct Light differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_STRUCT_Frame
#define GPU_CONSTANTS_STRUCT_Frame 0x072b2e1f
// Bound once for the whole picture.
struct Frame // 224 bytes in the `portable` layout
{
    column_major float4x4 clip_from_world; // offset 0, mul(clip_from_world, v)
    float3 eye;                            // offset 64
    float3 ambient;                        // offset 80
    Light lights[4];                       // offset 96, stride 32
};
#elif GPU_CONSTANTS_STRUCT_Frame != 0x072b2e1f
#error "struct Frame differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_BUFFER_frame
#define GPU_CONSTANTS_BUFFER_frame 0x6c774a5e
ConstantBuffer<Frame> frame : register(b0); // 224 bytes
#elif GPU_CONSTANTS_BUFFER_frame != 0x6c774a5e
#error "buffer frame differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_CONSTANT_Material_Skin
#define GPU_CONSTANTS_CONSTANT_Material_Skin 0x2d195b2d
static const uint Material_Skin = 0u;
#elif GPU_CONSTANTS_CONSTANT_Material_Skin != 0x2d195b2d
#error "constant Material_Skin differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_CONSTANT_Material_Tiles
#define GPU_CONSTANTS_CONSTANT_Material_Tiles 0x09611f6c
static const uint Material_Tiles = 1u;
#elif GPU_CONSTANTS_CONSTANT_Material_Tiles != 0x09611f6c
#error "constant Material_Tiles differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_CONSTANT_Material_Glow
#define GPU_CONSTANTS_CONSTANT_Material_Glow 0x7632fb6b
static const uint Material_Glow = 2u;
#elif GPU_CONSTANTS_CONSTANT_Material_Glow != 0x7632fb6b
#error "constant Material_Glow differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_STRUCT_Object
#define GPU_CONSTANTS_STRUCT_Object 0x59d2ae00
// Bound at another dynamic offset for each draw.
struct Object // 2336 bytes in the `portable` layout
{
    // From the bind pose to the world. By rows a bone takes 48 bytes, not 64. Nor could it go by
    // columns: wgpu 31 refuses DXC's SPIR-V for a `column_major float3x4`.
    row_major float3x4 bones[48]; // offset 0, stride 48, mul(bones[i], v)
    float3 color;                 // offset 2304
    uint material;                // offset 2316, one of Material_*
    // Draws the object's reflection in the floor instead.
    bool mirrored;                // offset 2320
};
#elif GPU_CONSTANTS_STRUCT_Object != 0x59d2ae00
#error "struct Object differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_BUFFER_object
#define GPU_CONSTANTS_BUFFER_object 0x3bb5c6c5
ConstantBuffer<Object> object : register(b1); // 2336 bytes
#elif GPU_CONSTANTS_BUFFER_object != 0x3bb5c6c5
#error "buffer object differs between two headers: regenerate both, or rename one"
#endif

#endif
