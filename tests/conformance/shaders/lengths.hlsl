static const uint GROUPS = 2, LANES = GROUPS * 2 + 1;
const static int HALVED = LANES / 2;
#define ROUND_UP(n, to) (((n) + (to) - 1) / (to))

cbuffer B
{
    float a[LANES];
    uint4 b[ROUND_UP(LANES, 4u)];
    float2 c[HALVED << 1];
    float d[(uint)GROUPS + 1];
    int e[HALVED % 2 + 2];
    float f[0x2][1];
};
