// No `;` after the block, several names in a line, and members that take no room.
cbuffer B : register(b3)
{
    float a, b, c[2], d;
    static float shared_by_all = 1.0;
    static const uint COUNT = 3;
    const int e;
    uniform bool f;
    float2 g : SOME_SEMANTIC;
    float3 h = float3(1, 2, 3);
    uint4 i[COUNT];
    ;
    float j[2][3];
    double k;
    double3 l;
    float m : register(c40);
}
