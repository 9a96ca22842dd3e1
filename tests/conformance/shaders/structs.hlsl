struct Base { float3 position; };

struct Light : Base
{
    float range;
    struct { float2 angles; } cone;
    uint flags;

    float3 reach(float3 direction) { return position + direction * range; }
    bool has(uint flag) { if (flag == 0) { return true; } return (flags & flag) != 0; }
};

class Fog { float density; };

cbuffer B
{
    float a;
    Light lights[3];
    float b;
    struct { int v; } unnamed;
    Fog fog;
    int c;
};
