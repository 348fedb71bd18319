/* URIs, buffers and buffer views. */
#include "formats/gltf/reader.h"

#include "core/error_text.h"
#include "core/file.h"
#include "core/memory.h"
#include "formats/base64.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define MAX_BUFFER_BYTES (2u << 30) /* In all, so that one file named over and over is refused. */

/* Returns the new length. A percent sign with no two hex digits after it stands for itself. */
static size_t percent_decode(char *text)
{
    size_t length = 0;
    for (const char *at = text; *at; length++) {
        if (at[0] == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            text[length] = (char)strtol((char[]){at[1], at[2], 0}, NULL, 16);
            at += 3;
        } else {
            text[length] = *at++;
        }
    }
    text[length] = 0;
    return length;
}

static bool decode_data_uri(const char *uri, KzBytes *bytes, KzError *err)
{
    const char *comma = strchr(uri, ','), *marker = strstr(uri, ";base64,");
    if (!comma) return kz_error_set(err, KZ_ERROR_FORMAT, NULL, "the data URI has no comma");
    char *text = kz_strdup(comma + 1);
    *bytes = (KzBytes){(uint8_t *)text, percent_decode(text)};
    if (!marker || marker > comma || kz_base64_decode(bytes)) return true;
    kz_bytes_free(bytes);
    return kz_error_set(err, KZ_ERROR_FORMAT, NULL, "the data URI is not valid base64");
}

static bool exists_beside(const KzGltf *gltf, const char *relative, char path[KZ_PATH_MAX],
                          KzError *err)
{
    /* An absolute path is true only on the machine that wrote it. */
    if (kz_path_is_absolute(relative)) relative = kz_path_name(relative);
    char found[KZ_PATH_MAX];
    return kz_path_beside(gltf->path, relative, path, err) &&
           kz_files_find(gltf->files, path, found, err);
}

bool kz_gltf_resolve_uri(const KzGltf *gltf, const char *uri, KzBytes *bytes,
                         char path[KZ_PATH_MAX], KzError *err)
{
    *bytes = (KzBytes){0};
    path[0] = 0;
    if (strncmp(uri, "data:", 5) == 0) return decode_data_uri(uri, bytes, err);

    /* Exporters forget to encode a name, or leave in a folder of the artist's own machine. */
    char *decoded = kz_strdup(uri);
    percent_decode(decoded);
    bool found = exists_beside(gltf, decoded, path, err) || exists_beside(gltf, uri, path, NULL) ||
                 exists_beside(gltf, kz_path_name(decoded), path, NULL);
    free(decoded);
    if (!found && strstr(uri, "://"))
        return kz_error_set(err, KZ_ERROR_NOT_FOUND, uri, "Kaze reads files, not addresses");
    return found;
}

static bool has_room(KzGltf *gltf, size_t more)
{
    return (uint64_t)gltf->loaded_bytes + more <= MAX_BUFFER_BYTES ||
           kz_gltf_refuse(gltf, KZ_ERROR_LIMIT, "the buffers hold more than %u MB",
                          MAX_BUFFER_BYTES >> 20);
}

static bool load_buffer(KzGltf *gltf, const char *uri, KzBytes *bytes)
{
    char path[KZ_PATH_MAX];
    KzError fault;
    if (!kz_gltf_resolve_uri(gltf, uri, bytes, path, &fault) ||
        (path[0] && !kz_files_read(gltf->files, path, bytes, &fault)))
        return kz_gltf_refuse(gltf, fault.code, "%s", kz_error_text(fault.file, fault.cause).text);
    if (path[0]) kz_gltf_earn(gltf, bytes->size);
    gltf->loaded_bytes += bytes->size;
    return has_room(gltf, 0);
}

static KzSlice read_buffer(KzGltf *gltf, int index)
{
    json_t *buffer = kz_gltf_enter(gltf, "buffers", "buffer", index);
    const char *uri = kz_gltf_text(gltf, buffer, "uri");
    size_t length = kz_gltf_integer(gltf, buffer, "byteLength", KZ_GLTF_REQUIRED);
    KzSlice whole = index == 0 ? gltf->glb_chunk : (KzSlice){0};
    if (uri[0]) {
        KzBytes *bytes = &gltf->buffers[index];
        if (!bytes->data && !gltf->failed && has_room(gltf, length)) load_buffer(gltf, uri, bytes);
        whole = (KzSlice){bytes->data, bytes->size};
    }
    if (!whole.data) kz_gltf_fail(gltf, "it has no URI, and there is no GLB chunk for it");
    if (whole.size < length)
        kz_gltf_fail(gltf, "%s is cut short: it has %zu of its %zu bytes",
                     uri[0] && strncmp(uri, "data:", 5) != 0 ? uri : "the data", whole.size,
                     length);
    return (KzSlice){whole.data, length};
}

KzSlice kz_gltf_view(KzGltf *gltf, int index, size_t *stride)
{
    KzGltfPlace caller = gltf->place;
    json_t *view = kz_gltf_enter(gltf, "bufferViews", "buffer view", index);
    KzGltfPlace place = gltf->place;
    size_t offset = kz_gltf_integer(gltf, view, "byteOffset", 0);
    size_t length = kz_gltf_integer(gltf, view, "byteLength", KZ_GLTF_REQUIRED);
    *stride = kz_gltf_integer(gltf, view, "byteStride", 0);
    int buffer_index = kz_gltf_required_index(gltf, view, "buffer", "buffers");
    KzSlice buffer = buffer_index < 0 ? (KzSlice){0} : read_buffer(gltf, buffer_index);
    gltf->place = place;
    if (offset > buffer.size || length > buffer.size - offset)
        kz_gltf_fail(gltf, "%zu bytes from %zu run past its buffer of %zu", length, offset,
                     buffer.size);
    gltf->place = caller;
    return gltf->failed ? (KzSlice){0} : (KzSlice){buffer.data + offset, length};
}
