// What only DXC takes.
enum Pass { DEPTH, COLOUR = 4, POST, PASSES };
enum class Mode : uint { OFF, ON, COUNT };
enum Side { BACK = -1, FRONT = 1 };
enum class Shade { FLAT };
using Colour = float3;
typedef float2x3 Loose;

template <typename T, uint N = (2 > 1)>
struct Stack { T items[N]; T top() { return items[0]; } };

template <typename T>
T squared(T value) { return value * value; }

struct Flags { uint bit_fields : 4, high : 20; int sign : 8; uint whole; };

namespace shading
{
    struct Surface
    {
        Colour albedo;
        Mode mode;
        Surface operator+(Surface other) { return other; }
        bool operator<(Surface other) { return false; }
    };
}
using namespace shading;

typedef float3 VECTOR;
static uint const TAPS = 2;
struct Outer { static const uint TAPS = 3; struct Surface { int2 own; }; float x; };
typedef Outer Alias;
struct Child : Alias { Surface inherited[Alias::TAPS]; };

#define JOIN_(a, b) a##b
#define JOIN(a, b) JOIN_(a, b)
#define MEMBERS(type, ...) type __VA_ARGS__;

[[vk::binding(1, 2)]]
cbuffer B
{
    float a[PASSES];
    Surface b[(uint)Mode::COUNT];
    row_major Loose loose;
    VECTOR own[(unsigned int)TAPS];
    Child child;
    float JOIN(spare, __COUNTER__), JOIN(spare, __COUNTER__);
    Pass stage;
    Side side;
    Shade shade;
    Flags flags;
    struct Inner { half3 wide; } inner;
    MEMBERS(uint64_t, c, d)
    float e[max(2, 1)];
};
