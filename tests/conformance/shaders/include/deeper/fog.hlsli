#include "limits.hlsli"

struct Fog { float bands[MAX_LIGHTS]; };
