cbuffer B
{
    matrix a;
    vector b;
    dword c;
    vector<float, 3> d;
    vector<uint, 1 + 1> e;
    matrix<float, 2, 3> f;
    unsigned int g;
    float1 h;
    float3 i;
    row_major matrix<int, 3, 2> j[2];
    bool3 k;
    column_major float4x3 l;
    precise float m;
};
