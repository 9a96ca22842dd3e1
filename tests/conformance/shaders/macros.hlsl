#define JOIN_(a, b) a##b
#define JOIN(a, b) JOIN_(a, b)
#define SLOT 4
#define BUFFER(name, slot) cbuffer name : register(JOIN(b, slot))
#define FIELD(type, lanes, name) JOIN(type, lanes) name;
#define TWICE(x) ((x) * 2)
#define LIGHTS \
    TWICE(3)
#define EACH(X) X(float, 3, a) X(uint, 2, b)
#define NOTHING
#define c c

BUFFER(B, SLOT)
{
    EACH(FIELD)
    NOTHING float c[LIGHTS - 1];
#undef LIGHTS
#define LIGHTS 2
    FIELD(int,
          4, d[LIGHTS])
};
