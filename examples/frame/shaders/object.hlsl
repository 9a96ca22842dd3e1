#include "constants.hlsli"

struct Varyings
{
    float4 position : SV_Position;
    float3 color : COLOR;
};

Varyings main(float3 local : POSITION)
{
    float3 placed = mul(world, float4(local, 1));
    float3 light = ambient;
    for (uint i = 0; i < min(light_count, MAX_LIGHTS); i++)
    {
        light += lights[i].color * saturate(1 - distance(placed, lights[i].position) / lights[i].range);
    }

    Varyings varyings;
    varyings.position = mul(clip, float4(placed, 1));
    varyings.color = lit ? tint * light : tint;
    return varyings;
}
