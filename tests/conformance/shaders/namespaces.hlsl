struct Item { float4 outer; };
static const uint COUNT = 9;

namespace scene
{
    static const uint COUNT = 2;
    struct Item { float2 inner[COUNT]; };
    namespace detail { struct Held { Item item; }; }
}

cbuffer B
{
    Item a;
    scene::Item b[scene::COUNT];
    scene::detail::Held c;
    float d[COUNT];
};
