#define QUALITY 2
#define FLAGS (2 * 4 + 1)

cbuffer B
{
#if QUALITY > 2
    float4 ultra;
#elif QUALITY == 2 && !defined(CHEAP)
    float3 high;
#   ifdef NEVER
#       error not reached
#   else
    uint nested;
#   endif
#else
    float low;
#endif
#if 0
    Prose that isn't code.
#endif
#if (FLAGS > 8) && UNDEFINED_IS_ZERO == 0 && defined QUALITY
    float2 flagged;
#endif
#ifndef __cplusplus
    int shader_only; /* float commented;
    float out; */ // float too;
#endif
#if 0x10 == 020 && 7 / 2 == 3
    bool arithmetic;
#endif
};
