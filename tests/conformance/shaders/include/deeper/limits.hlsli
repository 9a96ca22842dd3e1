#ifndef LIMITS_HLSLI
#define LIMITS_HLSLI
static const uint MAX_LIGHTS = 3;
#endif
