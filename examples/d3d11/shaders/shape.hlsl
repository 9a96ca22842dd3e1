// Compiled after constants.hlsli, which declares view_proj, world, color and is_disc.

struct Varyings
{
    float4 position : SV_Position;
    float2 local : LOCAL;
};

// A clockwise strip of four vertices, which needs no vertex buffer.
Varyings vertex_main(uint vertex : SV_VertexID)
{
    Varyings varyings;
    varyings.local = float2(vertex >> 1, vertex & 1) * 2 - 1;
    float3 placed = mul(world, float4(varyings.local, 0, 1));
    varyings.position = mul(view_proj, float4(placed, 1));
    return varyings;
}

float4 pixel_main(Varyings varyings) : SV_Target
{
    if (is_disc && length(varyings.local) > 1)
    {
        discard;
    }
    return float4(color, 1);
}
