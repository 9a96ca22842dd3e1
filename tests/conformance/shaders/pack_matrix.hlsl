struct Before { float2x3 m; };
typedef float2x3 EarlyPair[2];
#pragma pack_matrix(row_major)
typedef float2x3 Late;
struct During { float2x3 m; column_major float2x3 n; };

cbuffer B
{
    Before a;
    EarlyPair c;
    float4x2 d;
#pragma pack_matrix(column_major)
    Late e;
#pragma pack_matrix(row_major);
    During f;
    float4x2 g;
};
