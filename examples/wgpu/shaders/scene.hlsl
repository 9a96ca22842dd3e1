#include "constants.hlsli"

struct Vertex
{
    float3 position : POSITION;
    float3 normal : NORMAL;
    float bone : BONE;
    float brightness : BRIGHTNESS;
};

struct Surface
{
    float4 clip : SV_Position;
    float3 position : POSITION;
    float3 normal : NORMAL;
    float3 color : COLOR;
};

static const float3 MIRROR = float3(1, -1, 1);

Surface vertex_main(Vertex vertex)
{
    uint lower = min(uint(vertex.bone), BONES - 2);
    float weight = vertex.bone - lower;
    float3x4 skin = object.bones[lower] * (1 - weight) + object.bones[lower + 1] * weight;

    Surface surface;
    surface.position = mul(skin, float4(vertex.position, 1));
    surface.normal = mul(skin, float4(vertex.normal, 0));
    surface.color = object.color * vertex.brightness;
    float3 seen_at = object.mirrored ? surface.position * MIRROR : surface.position;
    surface.clip = mul(frame.clip_from_world, float4(seen_at, 1));
    return surface;
}

float3 lit(float3 position, float3 normal, float3 to_eye, float3 color, float gloss)
{
    float3 sum = color * frame.ambient;
    for (uint i = 0; i < LIGHTS; i++)
    {
        Light light = frame.lights[i];
        float3 to_light = normalize(light.position - position);
        float fade = saturate(1 - distance(light.position, position) / light.range);
        float highlight = gloss * pow(saturate(dot(normal, normalize(to_light + to_eye))), 48);
        sum += (color + highlight) * light.color * fade * fade * saturate(dot(normal, to_light));
    }
    return sum;
}

// 1 on a tile, and less in the gaps between tiles.
float tiling(float2 position)
{
    float2 pixels_from_gap = abs(position - round(position)) / fwidth(position);
    return lerp(0.45, 1, saturate(min(pixels_from_gap.x, pixels_from_gap.y)));
}

// Makes a sphere a ball of light: brightest where the eye looks through its centre.
float glow(float facing)
{
    float off_centre = sqrt(saturate(1 - facing * facing));
    return pow(saturate(facing), 6) * 0.004 / (pow(off_centre, 2.4) + 1e-4);
}

float4 pixel_main(Surface surface) : SV_Target
{
    float3 normal = normalize(surface.normal);
    float3 to_eye = normalize((object.mirrored ? frame.eye * MIRROR : frame.eye) - surface.position);
    float tile = tiling(surface.position.xz); // Outside the branches, since it takes derivatives.

    float3 light;
    if (object.material == Material_Skin)
        light = lit(surface.position, normal, to_eye, surface.color, 0.6);
    else if (object.material == Material_Tiles)
        light = lit(surface.position, normal, to_eye, surface.color * tile, 0);
    else
        light = surface.color * glow(dot(normal, to_eye));

    // Alpha is premultiplied: tiles and glows have none, and so add to what is behind them.
    float4 color = float4(1 - exp(-light), object.material == Material_Skin);
    return object.mirrored ? color * 0.35 * exp(-1.1 * surface.position.y) : color;
}
