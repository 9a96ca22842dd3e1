// Code that the buffer does not reach.
#define ROOT "RootFlags(0), " \
             "CBV(b0)"

Texture2D<float4> colour : register(t0);
SamplerState linear_sampler : register(s0);
RWStructuredBuffer<vector<float, 2> > points;
groupshared float tile[8][8];
static const float2 TAPS[2] = { { 0.5f, -1e-3 }, float2(.25, 2.) };
float declared_only(float x);

struct Vertex { float4 position : SV_Position; nointerpolation uint id : ID; };

[numthreads(8, 8, 1)]
void unused_entry(uint3 id : SV_DispatchThreadID)
{
    struct B { float local; };
    [unroll] for (int i = 0; i < 2; ++i) { tile[i][i] = TAPS[i].x > 0 ? '}' : 2; }
}

cbuffer A { float4 before; }
cbuffer B { float2 a; float3 b; }
float after() { return a.x; }
