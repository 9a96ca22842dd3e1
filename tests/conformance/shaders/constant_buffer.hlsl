struct View { float4x4 clip; float3 eye; float exposure[2]; };
struct Other { uint unrelated; };

ConstantBuffer<Other> other : register(b0, space2);
ConstantBuffer<View> B : register(b0, space1);
