cbuffer PerFrame : register(b0) { float4x4 viewProj; float time; };
cbuffer Clouds : register(b1) { float cover; };
