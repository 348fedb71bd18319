/* Choosing among the three formats, and loading the motions that lie beside a model. */
#include "formats/mmd.h"

#include "formats/mmd/reader.h"

#include <stdio.h>
#include <string.h>

enum {
    BASE_BUDGET_BYTES = 16 << 20,
    BUDGET_RATIO = 32, /* Bytes of memory for each byte of a file. */
    MAX_MOTIONS = 1000,
};

typedef void Read(KzMmdFile *file);

static Read *choose_reader(const uint8_t *data, size_t size)
{
    static const struct {
        const char *signature;
        Read *read;
    } formats[] = {{"PMX", kz_pmx_read}, {"Pmd", kz_pmd_read}, {"Vocaloid Motion", kz_vmd_read}};
    for (int i = 0; i < KZ_COUNT(formats); i++) {
        size_t length = strlen(formats[i].signature);
        if (size >= length && memcmp(data, formats[i].signature, length) == 0)
            return formats[i].read;
    }
    return NULL;
}

bool kz_mmd_recognises(const uint8_t *data, size_t size)
{
    return choose_reader(data, size) != NULL;
}

static size_t raised(size_t budget, size_t file_size)
{
    uint64_t more = BASE_BUDGET_BYTES + (uint64_t)file_size * BUDGET_RATIO;
    return more < SIZE_MAX - budget ? budget + (size_t)more : SIZE_MAX;
}

static bool read_with(Read *read, KzModelData *model, KzReader in, const KzFiles *files,
                      const char *path, KzError *err)
{
    KzMmdFile file = {.in = in,
                      .model = model,
                      .scratch = {raised(0, in.size)},
                      .files = files,
                      .path = path,
                      .err = err,
                      .section = "header",
                      .item = -1,
                      .encoding = KZ_ENCODING_SHIFT_JIS};
    model->arena.budget = raised(model->arena.budget, in.size);
    model->mmd = file.rig = kz_mmd_alloc(&file, 1, sizeof *file.rig);
    if (file.rig) read(&file);
    kz_arena_free(&file.scratch);
    KZ_FREE(file.text);
    return kz_mmd_ok(&file);
}

static bool read_motion(KzModelData *model, const KzFiles *files, const char *path,
                        KzClipData *clip, KzError *err)
{
    KzBytes bytes;
    if (!kz_files_read(files, path, &bytes, err)) return false;
    KzModelData motion = {0};
    model->arena.budget = raised(model->arena.budget, bytes.size);
    bool ok =
        choose_reader(bytes.data, bytes.size) == kz_vmd_read
            ? read_with(kz_vmd_read, &motion, (KzReader){bytes.data, bytes.size}, files, path, err)
            : kz_error_set(err, KZ_ERROR_FORMAT, path, "this is not a VMD motion");
    if (ok && !kz_mmd_bind_clip(&motion, model, &model->arena, clip, model))
        ok = kz_error_set(err, KZ_ERROR_LIMIT, path, "out of memory");
    kz_arena_free(&motion.arena);
    kz_bytes_free(&bytes);
    return ok;
}

static bool find_motion(const KzFiles *files, const char *model_path, int number,
                        char path[KZ_PATH_MAX])
{
    char found[KZ_PATH_MAX];
    const char *dot = strrchr(kz_path_name(model_path), '.');
    int stem = (int)(dot ? (size_t)(dot - model_path) : strlen(model_path));
    return snprintf(path, KZ_PATH_MAX, "%.*s%03d.vmd", stem, model_path, number) < KZ_PATH_MAX &&
           kz_files_find(files, path, found, NULL);
}

/* One that is damaged becomes an empty clip, so that those after it keep their numbers. */
static void read_motions(KzModelData *model, const KzFiles *files, const char *model_path)
{
    char path[KZ_PATH_MAX];
    int count = 0;
    while (count < MAX_MOTIONS && find_motion(files, model_path, count, path)) count++;
    model->clips = kz_arena_alloc(&model->arena, count, sizeof *model->clips);
    for (int i = 0; model->clips && i < count; i++) {
        KzError fault;
        KzClipData *clip = &model->clips[model->clip_count++];
        find_motion(files, model_path, i, path);
        if (read_motion(model, files, path, clip, &fault)) continue;
        kz_model_warn(model, "%s is left empty: %s", kz_path_name(path), fault.cause);
        *clip = (KzClipData){.name = ""};
    }
}

bool kz_mmd_read(KzModelData *model, const uint8_t *data, size_t size, const KzFiles *files,
                 const char *path, KzError *err)
{
    Read *read = choose_reader(data, size);
    if (!read) return kz_error_set(err, KZ_ERROR_FORMAT, path, "this is not a PMD, PMX or VMD");
    if (!read_with(read, model, (KzReader){data, size}, files, path, err)) return false;
    if (read != kz_vmd_read) read_motions(model, files, path);
    return true;
}
