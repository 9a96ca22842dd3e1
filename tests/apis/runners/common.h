/* What both Direct3D runners need: whole files, and ways to end. */
#define COBJMACROS
#include <windows.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(call) check(call, #call)

typedef struct { void *data; UINT size; } Bytes;

static void check(HRESULT status, const char *call) {
    if (FAILED(status)) { fprintf(stderr, "0x%lx from %s\n", status, call); exit(1); }
}

static FILE *open_or_exit(const char *path, const char *mode) {
    FILE *file = fopen(path, mode);
    if (!file) { perror(path); exit(2); }
    return file;
}

static Bytes load(const char *path) {
    FILE *file = open_or_exit(path, "rb");
    fseek(file, 0, SEEK_END);
    Bytes bytes = {.size = ftell(file)};
    rewind(file);
    bytes.data = malloc(bytes.size);
    if (fread(bytes.data, 1, bytes.size, file) != bytes.size) { perror(path); exit(2); }
    fclose(file);
    return bytes;
}

static void save(const char *path, const void *data, UINT size) {
    FILE *file = open_or_exit(path, "wb");
    if (fwrite(data, 1, size, file) != size || fclose(file)) { perror(path); exit(2); }
}

/* Skips Mesa's exit handlers: on a busy machine they outlast the patience of Wine's server, which then
 * kills the process, and a good run has a bad status. */
static void finish(void) {
    TerminateProcess(GetCurrentProcess(), 0);
}
