#include "formats/model_read.h"

#include "formats/gltf.h"
#include "formats/mmd.h"

bool kz_model_read(KzModelData *model, const KzFiles *files, const char *path, KzError *err)
{
    KzBytes bytes;
    if (!kz_files_read(files, path, &bytes, err)) return false;
    bool ok = kz_mmd_recognises(bytes.data, bytes.size)
                  ? kz_mmd_read(model, bytes.data, bytes.size, files, path, err)
                  : kz_gltf_read(model, bytes.data, bytes.size, files, path, err);
    kz_bytes_free(&bytes);
    return ok;
}
