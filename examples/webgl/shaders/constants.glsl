// Generated from Rust by gpu-constants. Do not edit.

#ifndef GPU_CONSTANTS_HEADER_92B19B7638797770
#define GPU_CONSTANTS_HEADER_92B19B7638797770

#ifndef GPU_CONSTANTS_STRUCT_Paint
#define GPU_CONSTANTS_STRUCT_Paint 0x6d2716bf
struct Paint
{
    highp vec3 color; // uniform3fv
    // Whether it fades towards the quad's left edge.
    bool fades;       // uniform1iv
};
#elif GPU_CONSTANTS_STRUCT_Paint != 0x6d2716bf
#error struct Paint differs between two headers: regenerate both, or rename one
#endif

#ifndef GPU_CONSTANTS_UNIFORMS_Quad
#define GPU_CONSTANTS_UNIFORMS_Quad 0x6f3bf574
// Per-draw uniforms.
uniform highp mat3x2 model; // uniformMatrix3x2fv, model * v
uniform Paint paint;        // member by member
#elif GPU_CONSTANTS_UNIFORMS_Quad != 0x6f3bf574
#error uniforms Quad differs between two headers: regenerate both, or rename one
#endif

#endif
