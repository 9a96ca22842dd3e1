#include "include/light.hlsli"
#include "include/light.hlsli"
#define FOG_FILE "include/deeper/fog.hlsli"
#include FOG_FILE

cbuffer B
{
    Light lights[MAX_LIGHTS];
#include "include/members.hlsli"
    Fog fog;
};
