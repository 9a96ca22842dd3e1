// Compiled after constants.hlsli, which declares job, object and results.

[numthreads(1, 1, 1)]
void main()
{
    float3x4 to_view = (float3x4)mul(job.view, float4x4(object.world, float4(0, 0, 0, 1)));
    float3 center = mul(to_view, float4(0, 0, 0, 1));
    float3 reach = mul(abs(to_view), float4(object.half_size, 0)) + job.margin;

    results[job.index].low = center - reach;
    results[job.index].high = center + reach;
}
