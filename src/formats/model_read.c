#include "formats/model_read.h"

#include "formats/gltf.h"

bool kz_model_read(KzModelData *model, const KzFiles *files, const char *path, KzError *err)
{
    KzBytes bytes;
    if (!kz_files_read(files, path, &bytes, err)) return false;
    bool ok = kz_gltf_read(model, bytes.data, bytes.size, files, path, err);
    kz_bytes_free(&bytes);
    return ok;
}
