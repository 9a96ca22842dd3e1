/* Draws a row of points on Direct3D 9, once for each FILE of floats.
 * d3d9 VERTEX_SHADER PIXEL_SHADER vs|ps START COUNT PIXELS FILE...
 * The floats go to COUNT registers of one stage, from START. Each vertex has its place in POSITION and
 * its number in TEXCOORD0. FILE.out gets the four floats of each of the PIXELS. */
#include "common.h"
#include <d3d9.h>

typedef struct { float x, y, z, index; } Vertex;

static IDirect3DDevice9 *create_device(void) {
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    if (!direct3d) { fputs("no Direct3D 9\n", stderr); exit(1); }
    HWND window = CreateWindowA("static", "", WS_POPUP, 0, 0, 16, 16, NULL, NULL, NULL, NULL);
    D3DPRESENT_PARAMETERS present = {.SwapEffect = D3DSWAPEFFECT_DISCARD, .Windowed = TRUE};
    IDirect3DDevice9 *device;
    CHECK(IDirect3D9_CreateDevice(direct3d, D3DADAPTER_DEFAULT, D3DDEVTYPE_HAL, window,
                                  D3DCREATE_HARDWARE_VERTEXPROCESSING, &present, &device));
    return device;
}

static void set_shaders(IDirect3DDevice9 *device, const char *vertex_path, const char *pixel_path) {
    IDirect3DVertexShader9 *vertex;
    IDirect3DPixelShader9 *pixel;
    CHECK(IDirect3DDevice9_CreateVertexShader(device, load(vertex_path).data, &vertex));
    CHECK(IDirect3DDevice9_CreatePixelShader(device, load(pixel_path).data, &pixel));
    CHECK(IDirect3DDevice9_SetVertexShader(device, vertex));
    CHECK(IDirect3DDevice9_SetPixelShader(device, pixel));
}

static void draw(IDirect3DDevice9 *device, UINT pixels) {
    Vertex *points = malloc(pixels * sizeof *points);
    /* Pixel centres are at whole coordinates, so the first is on the clipping edge: stay a quarter inside. */
    for (UINT i = 0; i < pixels; i++) points[i] = (Vertex){2 * (i + 0.25f) / pixels - 1, 0.5f, 0.5f, i};
    CHECK(IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ | D3DFVF_TEX1 | D3DFVF_TEXCOORDSIZE1(0)));
    CHECK(IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET, 0, 0, 0));
    CHECK(IDirect3DDevice9_BeginScene(device));
    CHECK(IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_POINTLIST, pixels, points, sizeof *points));
    CHECK(IDirect3DDevice9_EndScene(device));
    free(points);
}

int main(int count, char **args) {
    if (count < 8) {
        fputs("usage: d3d9 VERTEX_SHADER PIXEL_SHADER vs|ps START COUNT PIXELS FILE...\n", stderr);
        return 2;
    }
    UINT start = atoi(args[4]), registers = atoi(args[5]), pixels = atoi(args[6]);
    IDirect3DDevice9 *device = create_device();
    IDirect3DSurface9 *target, *copy;
    CHECK(IDirect3DDevice9_CreateRenderTarget(device, pixels, 1, D3DFMT_A32B32G32R32F, D3DMULTISAMPLE_NONE, 0,
                                              FALSE, &target, NULL));
    CHECK(IDirect3DDevice9_CreateOffscreenPlainSurface(device, pixels, 1, D3DFMT_A32B32G32R32F,
                                                       D3DPOOL_SYSTEMMEM, &copy, NULL));
    CHECK(IDirect3DDevice9_SetRenderTarget(device, 0, target));
    set_shaders(device, args[1], args[2]);

    for (int i = 7; i < count; i++) {
        Bytes floats = load(args[i]);
        D3DLOCKED_RECT locked;
        char path[MAX_PATH];
        if (floats.size != 16 * registers) {
            fprintf(stderr, "%u bytes are not %u registers\n", floats.size, registers);
            return 2;
        }
        if (!strcmp(args[3], "vs")) CHECK(IDirect3DDevice9_SetVertexShaderConstantF(device, start, floats.data, registers));
        else CHECK(IDirect3DDevice9_SetPixelShaderConstantF(device, start, floats.data, registers));
        draw(device, pixels);
        CHECK(IDirect3DDevice9_GetRenderTargetData(device, target, copy));
        CHECK(IDirect3DSurface9_LockRect(copy, &locked, NULL, D3DLOCK_READONLY));
        snprintf(path, sizeof path, "%s.out", args[i]);
        save(path, locked.pBits, 16 * pixels);
        CHECK(IDirect3DSurface9_UnlockRect(copy));
    }
    finish();
}
