#include "constants.hlsli"

struct Vertex
{
    float4 position : SV_Position;
    float3 normal : NORMAL;
};

Vertex vs_main(float3 position : POSITION, float3 normal : NORMAL)
{
    Vertex result;
    result.position = mul(frame.view_proj, float4(mul(object.world, float4(position, 1)), 1));
    result.normal = mul(object.world, float4(normal, 0));
    return result;
}

float4 ps_main(Vertex input) : SV_Target
{
    float3 color = object.albedo;
    if (object.shading & Shading_LIT)
    {
        float facing = dot(normalize(input.normal), frame.sun_direction);
        color *= (object.shading & Shading_TWO_SIDED) ? abs(facing) : saturate(facing);
    }
    return float4(frame.tonemap == Tonemap_Reinhard ? color / (1 + color) : color, 1);
}
