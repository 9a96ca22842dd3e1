typedef float3 Colour;
typedef Colour Tint, Palette[3];
typedef row_major float3x4 Bone;
typedef float2x3 Loose;
typedef struct { float u; int2 v; } Pair;
typedef struct Tagged { Pair pairs[2]; uint w; } Tagged_t;

cbuffer B
{
    Tint a;
    Palette b[2];
    Bone c[2];
    Loose d;
    Pair f;
    float g;
    Tagged_t h;
    Tagged i;
};
