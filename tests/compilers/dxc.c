/* A `dxc` command line over dxcompiler.dll, for use under Wine.
 * dxc -T PROFILE [FLAGS] [-Fo OBJECT] [-Fc LISTING] FILE...     or     dxc -dumpbin FILE...
 * Other flags reach the compiler unchanged. With neither -Fo nor -Fc, each file's DXIL listing
 * is printed under a line "// file: NAME", and each file's SPIR-V is saved as NAME.spv. */
#include <windows.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct { void **methods; } *Object;
typedef struct { void *data; SIZE_T size; UINT encoding; } Buffer;
#define CALL(type, object, slot, ...) ((type(*)())(object)->methods[slot])(object, ##__VA_ARGS__)

static Object create(const WCHAR *class_id, const WCHAR *interface_id) {
    GUID class, interface_;
    Object object = NULL;
    FARPROC make = GetProcAddress(LoadLibraryA("dxcompiler.dll"), "DxcCreateInstance");
    IIDFromString(class_id, &class);
    IIDFromString(interface_id, &interface_);
    if (!make || FAILED(((HRESULT(*)())make)(&class, &interface_, &object))) {
        fputs("dxc: cannot load dxcompiler.dll\n", stderr);
        exit(2);
    }
    return object;
}

static Buffer part(Object result, int slot) {
    Object blob = NULL;
    CALL(HRESULT, result, slot, &blob);
    return blob ? (Buffer){CALL(void *, blob, 3), CALL(SIZE_T, blob, 4)} : (Buffer){""};
}

static FILE *open_file(const WCHAR *path, const WCHAR *mode) {
    FILE *file = _wfopen(path, mode);
    if (!file) { _wperror(path); exit(2); }
    return file;
}

static Buffer load(const WCHAR *path) {
    FILE *file = open_file(path, L"rb");
    Buffer buffer = {NULL, _filelength(_fileno(file))};
    fread(buffer.data = malloc(buffer.size + 1), 1, buffer.size, file);
    fclose(file);
    return buffer;
}

static void save(const WCHAR *path, const void *data, size_t size) {
    FILE *file = open_file(path, L"wb");
    fwrite(data, 1, size, file);
    fclose(file);
}

int wmain(int count, WCHAR **args) {
    WCHAR **flags = calloc(count + 1, sizeof *flags), *object = NULL, *listing = NULL;
    int flag_count = 1, files = 0, dump = 0, spirv = 0, failed = 0;
    _setmode(1, _O_BINARY);
    SetErrorMode(SEM_NOGPFAULTERRORBOX);
    for (int i = 1; i < count; i++) {
        WCHAR *arg = args[i];
        DWORD kind = GetFileAttributesW(arg);
        int exists = kind != INVALID_FILE_ATTRIBUTES;
        if (exists && arg[0] == L'/') arg = _wfullpath(NULL, arg, 0); /* else read as a flag */
        if (!wcscmp(arg, L"-Fo") && i + 1 < count) object = args[++i];
        else if (!wcscmp(arg, L"-Fc") && i + 1 < count) listing = args[++i];
        else if (!wcscmp(arg, L"-dumpbin")) dump = 1;
        else if (exists && !(kind & FILE_ATTRIBUTE_DIRECTORY)) args[files++] = arg;
        else { spirv |= !wcscmp(arg, L"-spirv"); flags[flag_count++] = arg; }
    }
    if (!files || (spirv && listing)) {
        fputs("usage: dxc -T PROFILE [FLAGS] FILE...   (-spirv takes no -Fc)\n", stderr);
        return 2;
    }
    Object compiler = create(L"{73e22d93-e6ce-47f3-b5bf-f0664f39c1b0}", L"{228b4687-5a6a-4730-900c-9702b2203f54}");
    Object utils = create(L"{6245d6af-66e0-48fd-80b4-4d271796748c}", L"{4605c4cb-2019-492a-ada4-65f20bb7d67f}");
    GUID result_id;
    IIDFromString(L"{58346cda-dde7-4497-9461-6f87af5e0659}", &result_id);
    for (int i = 0; i < files; i++) {
        Buffer code = load(flags[0] = args[i]);
        Object includes = NULL, result = NULL;
        if (!dump) {
            HRESULT status = E_FAIL;
            CALL(HRESULT, utils, 9, &includes);
            CALL(HRESULT, compiler, 3, &code, flags, flag_count, includes, &result_id, &result);
            if (result) {
                Buffer messages = part(result, 5);
                fprintf(stderr, "%.*s", (int)messages.size, (char *)messages.data);
                CALL(HRESULT, result, 3, &status);
            }
            if (FAILED(status)) { fprintf(stderr, "dxc: %ls failed\n", args[i]); failed = 1; continue; }
            code = part(result, 4);
        }
        if (spirv && !object) {
            WCHAR *beside = calloc(wcslen(args[i]) + 5, sizeof *beside);
            save(wcscat(wcscpy(beside, args[i]), L".spv"), code.data, code.size);
            continue;
        }
        if (object) save(object, code.data, code.size);
        if (object && !listing) continue;
        CALL(HRESULT, compiler, 4, &code, &result_id, &result);
        Buffer text = part(result, 4);
        if (!text.size) { fprintf(stderr, "dxc: %ls holds no DXIL\n", args[i]); failed = 1; continue; }
        if (listing) save(listing, text.data, strnlen(text.data, text.size));
        else printf("// file: %ls\n%.*s", args[i], (int)text.size, (char *)text.data);
        fflush(NULL);
    }
    return failed;
}
