cbuffer Material : register(b0) { float4 albedo; };
cbuffer Scene : register(b1) { float4x4 viewProj; float time; };
