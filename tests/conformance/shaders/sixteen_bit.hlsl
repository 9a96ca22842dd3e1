cbuffer B
{
    half a;
    half3 b;
    float c;
    uint16_t d;
    int16_t4 e;
    min16float2 f;
    float16_t g[2];
    min16uint h;
};
