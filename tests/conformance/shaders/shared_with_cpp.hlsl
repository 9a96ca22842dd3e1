// A header that C++ includes too.
#ifdef __cplusplus
#include <cstdint>
#define ALIGNED alignas(16)
#define UNIFORM(name, type, slot)
#else
#define ALIGNED
#define alignas(x)
#define UNIFORM(name, type, slot) ConstantBuffer<type> name : register(b##slot)
#endif

struct alignas(16) Camera
{
    float4x4 clip;
    uint2 size;
#ifdef __cplusplus
    void reset() { *this = {}; }
#else
    inline float aspect() { return size.x / size.y; }
#endif
};

struct ALIGNED Cameras { Camera all[2]; uint count; };

UNIFORM(B, Cameras, 1);
