cbuffer B : register(b0)
{
    float4x4 late : packoffset(c8);
    float3 a : packoffset(c0);
    float b : packoffset(c0.w);
    float2 c[2] : packoffset(c2);
    uint d : packoffset( c5 . y );
    int2 e : packoffset(c6.b);
};
