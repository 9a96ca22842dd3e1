/* Runs a compute shader on Direct3D 11, once for each FILE of bytes.
 * d3d11 SHADER b|t|u SLOT STRIDE FLOATS FILE...
 * The bytes are a constant buffer (b) or a structured one (t, u); a constant buffer ignores STRIDE.
 * FILE.out gets the FLOATS of a RWByteAddressBuffer at u0, and FILE.after the buffer itself. */
#include "common.h"
#include <d3d11.h>

static ID3D11Device *device;
static ID3D11DeviceContext *context;

static ID3D11Buffer *buffer(Bytes bytes, UINT bind, UINT misc, UINT stride) {
    D3D11_BUFFER_DESC description = {bytes.size, D3D11_USAGE_DEFAULT, bind, 0, misc, stride};
    D3D11_SUBRESOURCE_DATA contents = {.pSysMem = bytes.data};
    ID3D11Buffer *made;
    CHECK(ID3D11Device_CreateBuffer(device, &description, &contents, &made));
    return made;
}

static void bind_writable(ID3D11Buffer *target, UINT slot, const D3D11_UNORDERED_ACCESS_VIEW_DESC *description) {
    ID3D11UnorderedAccessView *view;
    CHECK(ID3D11Device_CreateUnorderedAccessView(device, (ID3D11Resource *)target, description, &view));
    ID3D11DeviceContext_CSSetUnorderedAccessViews(context, slot, 1, &view, NULL);
}

static ID3D11Buffer *bind_input(Bytes bytes, char kind, UINT slot, UINT stride) {
    if (kind == 'b') {
        ID3D11Buffer *input = buffer(bytes, D3D11_BIND_CONSTANT_BUFFER, 0, 0);
        ID3D11DeviceContext_CSSetConstantBuffers(context, slot, 1, &input);
        return input;
    }
    UINT bind = kind == 't' ? D3D11_BIND_SHADER_RESOURCE : D3D11_BIND_UNORDERED_ACCESS;
    ID3D11Buffer *input = buffer(bytes, bind, D3D11_RESOURCE_MISC_BUFFER_STRUCTURED, stride);
    if (kind == 't') {
        ID3D11ShaderResourceView *view;
        CHECK(ID3D11Device_CreateShaderResourceView(device, (ID3D11Resource *)input, NULL, &view));
        ID3D11DeviceContext_CSSetShaderResources(context, slot, 1, &view);
    } else {
        bind_writable(input, slot, NULL);
    }
    return input;
}

static ID3D11Buffer *bind_sink(UINT floats) {
    Bytes bytes = {malloc(4 * floats), 4 * floats};
    memset(bytes.data, 0xff, bytes.size); /* NaNs, which equal nothing that a test expects */
    ID3D11Buffer *sink = buffer(bytes, D3D11_BIND_UNORDERED_ACCESS, D3D11_RESOURCE_MISC_BUFFER_ALLOW_RAW_VIEWS, 0);
    D3D11_UNORDERED_ACCESS_VIEW_DESC raw = {
        DXGI_FORMAT_R32_TYPELESS, D3D11_UAV_DIMENSION_BUFFER, .Buffer = {0, floats, D3D11_BUFFER_UAV_FLAG_RAW}};
    bind_writable(sink, 0, &raw);
    return sink;
}

static void read_back(ID3D11Buffer *source, UINT size, const char *file, const char *extension) {
    D3D11_BUFFER_DESC description = {size, D3D11_USAGE_STAGING, .CPUAccessFlags = D3D11_CPU_ACCESS_READ};
    D3D11_MAPPED_SUBRESOURCE mapped;
    ID3D11Buffer *staging;
    char path[MAX_PATH];
    CHECK(ID3D11Device_CreateBuffer(device, &description, NULL, &staging));
    ID3D11DeviceContext_CopyResource(context, (ID3D11Resource *)staging, (ID3D11Resource *)source);
    CHECK(ID3D11DeviceContext_Map(context, (ID3D11Resource *)staging, 0, D3D11_MAP_READ, 0, &mapped));
    snprintf(path, sizeof path, "%s.%s", file, extension);
    save(path, mapped.pData, size);
    ID3D11DeviceContext_Unmap(context, (ID3D11Resource *)staging, 0);
}

int main(int count, char **args) {
    if (count < 7) { fputs("usage: d3d11 SHADER b|t|u SLOT STRIDE FLOATS FILE...\n", stderr); return 2; }
    UINT slot = atoi(args[3]), stride = atoi(args[4]), floats = atoi(args[5]);
    D3D_FEATURE_LEVEL level = D3D_FEATURE_LEVEL_11_0;
    CHECK(D3D11CreateDevice(NULL, D3D_DRIVER_TYPE_HARDWARE, NULL, 0, &level, 1, D3D11_SDK_VERSION, &device, NULL,
                            &context));
    Bytes code = load(args[1]);
    ID3D11ComputeShader *shader;
    CHECK(ID3D11Device_CreateComputeShader(device, code.data, code.size, NULL, &shader));
    ID3D11DeviceContext_CSSetShader(context, shader, NULL, 0);

    for (int i = 6; i < count; i++) {
        Bytes bytes = load(args[i]);
        ID3D11Buffer *input = bind_input(bytes, args[2][0], slot, stride), *sink = bind_sink(floats);
        ID3D11DeviceContext_Dispatch(context, 1, 1, 1);
        read_back(sink, 4 * floats, args[i], "out");
        read_back(input, bytes.size, args[i], "after");
    }
    finish();
}
