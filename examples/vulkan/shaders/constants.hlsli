// Generated from Rust by gpu-constants. Do not edit.

#ifndef GPU_CONSTANTS_HEADER_976DE15C3D0E6EC4
#define GPU_CONSTANTS_HEADER_976DE15C3D0E6EC4

#ifndef GPU_CONSTANTS_CONSTANT_GROUP_SIZE
#define GPU_CONSTANTS_CONSTANT_GROUP_SIZE 0x17dee643
static const uint GROUP_SIZE = 64u;
#elif GPU_CONSTANTS_CONSTANT_GROUP_SIZE != 0x17dee643
#error "constant GROUP_SIZE differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_CONSTANT_ATTRACTORS
#define GPU_CONSTANTS_CONSTANT_ATTRACTORS 0x166a3904
static const uint ATTRACTORS = 2u;
#elif GPU_CONSTANTS_CONSTANT_ATTRACTORS != 0x166a3904
#error "constant ATTRACTORS differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_STRUCT_Attractor
#define GPU_CONSTANTS_STRUCT_Attractor 0x75249422
struct Attractor // 16 bytes in the `portable` layout
{
    float3 position; // offset 0
    float strength;  // offset 12
};
#elif GPU_CONSTANTS_STRUCT_Attractor != 0x75249422
#error "struct Attractor differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_STRUCT_World
#define GPU_CONSTANTS_STRUCT_World 0x5f55b71e
// The forces, which are the same in every step.
struct World // 96 bytes in the `portable` layout
{
    // From a position to the air's velocity there.
    row_major float3x4 wind; // offset 0, mul(wind, v)
    float drag;              // offset 48
    Attractor attractors[2]; // offset 64, stride 16
};
#elif GPU_CONSTANTS_STRUCT_World != 0x5f55b71e
#error "struct World differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_BUFFER_world
#define GPU_CONSTANTS_BUFFER_world 0x43b00a58
ConstantBuffer<World> world : register(b0); // 96 bytes
#elif GPU_CONSTANTS_BUFFER_world != 0x43b00a58
#error "buffer world differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_STRUCT_Particle
#define GPU_CONSTANTS_STRUCT_Particle 0x55a442e8
struct Particle // 32 bytes in the `structured` layout
{
    float3 position; // offset 0
    float age;       // offset 12
    float3 velocity; // offset 16
    uint pinned;     // offset 28, bool in Rust
};
#elif GPU_CONSTANTS_STRUCT_Particle != 0x55a442e8
#error "struct Particle differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_BUFFER_particles
#define GPU_CONSTANTS_BUFFER_particles 0x2a7a1a39
RWStructuredBuffer<Particle> particles : register(u1); // stride 32
#elif GPU_CONSTANTS_BUFFER_particles != 0x2a7a1a39
#error "buffer particles differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_STRUCT_Step
#define GPU_CONSTANTS_STRUCT_Step 0x59ada603
struct Step // 16 bytes in the `push_constants` layout
{
    float seconds; // offset 0
    // Added to every velocity.
    float3 kick;   // offset 4
};
#elif GPU_CONSTANTS_STRUCT_Step != 0x59ada603
#error "struct Step differs between two headers: regenerate both, or rename one"
#endif

#ifndef GPU_CONSTANTS_BUFFER_this_step
#define GPU_CONSTANTS_BUFFER_this_step 0x41909162
#ifdef __spirv__
[[vk::push_constant]] ConstantBuffer<Step> this_step; // 16 bytes
#endif
#elif GPU_CONSTANTS_BUFFER_this_step != 0x41909162
#error "buffer this_step differs between two headers: regenerate both, or rename one"
#endif

#endif
