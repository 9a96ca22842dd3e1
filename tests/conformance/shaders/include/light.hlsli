#pragma once
#include "deeper/limits.hlsli"

struct Light { float3 position; };
