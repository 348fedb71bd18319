/* The counts, texts and numbers of which MMD's files are made. MMD is left-handed: mirroring Z
 * gives the engine's axes, and reverses turns about X and Y. */
#include "formats/mmd/reader.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_CREDITS = 4 };

static const float max_number = 1e18f; /* Riggers pin bodies with masses such as 1e14. */
static const float max_coordinate = 1e6f;

void kz_mmd_fail(KzMmdFile *file, KzErrorCode code, const char *format, ...)
{
    if (file->failed) return;
    char cause[sizeof file->err->cause] = "the file is cut short";
    va_list arguments;
    va_start(arguments, format);
    /* Whatever was read past the end is not to blame. */
    if (!file->in.failed) vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (file->item >= 0)
        kz_error_set(file->err, code, file->path, "%s %d: %s", file->section, file->item, cause);
    else
        kz_error_set(file->err, code, file->path, "%s section: %s", file->section, cause);
    file->failed = file->in.failed = true;
}

bool kz_mmd_ok(KzMmdFile *file)
{
    if (file->in.failed) kz_mmd_fail(file, KZ_ERROR_FORMAT, "the file is cut short");
    return !file->failed;
}

bool kz_mmd_ended(KzMmdFile *file)
{
    return !kz_mmd_ok(file) || file->in.at == file->in.size;
}

static uint32_t read_unsigned(KzMmdFile *file, int size)
{
    if (size == 1) return kz_reader_u8(&file->in);
    return size == 2 ? kz_reader_u16(&file->in) : kz_reader_u32(&file->in);
}

int kz_mmd_count(KzMmdFile *file, int count_size, size_t record_size, int limit)
{
    uint32_t count = read_unsigned(file, count_size);
    if (!kz_reader_holds(&file->in, count, record_size))
        kz_mmd_fail(file, KZ_ERROR_FORMAT,
                    "the file is cut short or damaged: it counts %u items, but %zu bytes remain",
                    count, file->in.size - file->in.at);
    else if (count > (uint32_t)limit)
        kz_mmd_fail(file, KZ_ERROR_LIMIT, "it counts %u items, and the limit is %d", count, limit);
    return file->failed ? 0 : (int)count;
}

int kz_mmd_section(KzMmdFile *file, const char *name, int count_size, size_t record_size, int limit)
{
    if (!kz_mmd_ok(file)) return 0;
    file->section = name;
    file->item = -1;
    return kz_mmd_count(file, count_size, record_size, limit);
}

bool kz_mmd_has(KzMmdFile *file, int item, int count)
{
    if (!kz_mmd_ok(file)) return false;
    file->item = item < count ? item : -1;
    return item < count;
}

static void *allocate(KzMmdFile *file, KzArena *arena, size_t count, size_t size)
{
    void *memory = kz_mmd_ok(file) ? kz_arena_alloc(arena, count, size) : NULL;
    if (!memory) kz_mmd_fail(file, KZ_ERROR_LIMIT, "it needs too much memory for its size");
    return memory;
}

void *kz_mmd_alloc(KzMmdFile *file, size_t count, size_t size)
{
    return allocate(file, &file->model->arena, count, size);
}

void *kz_mmd_scratch(KzMmdFile *file, size_t count, size_t size)
{
    return allocate(file, &file->scratch, count, size);
}

const char *kz_mmd_keep(KzMmdFile *file, const char *text)
{
    size_t size = strlen(text) + 1;
    char *kept = size > 1 ? kz_mmd_alloc(file, size, 1) : NULL;
    return kept ? memcpy(kept, text, size) : "";
}

const char *kz_mmd_decode(KzMmdFile *file, const void *bytes, size_t size)
{
    if (!bytes) return "";
    file->text.count = 0;
    kz_string_decode(&file->text, file->encoding, bytes, size);
    return kz_mmd_keep(file, file->text.items);
}

const char *kz_mmd_field(KzMmdFile *file, size_t size)
{
    return kz_mmd_decode(file, kz_reader_take(&file->in, size), size);
}

void kz_mmd_credit(KzMmdFile *file, const char *key, const char *value)
{
    KzModelData *model = file->model;
    if (!model->credits) model->credits = kz_mmd_alloc(file, MAX_CREDITS, sizeof *model->credits);
    if (model->credits && value[0] && model->credit_count < MAX_CREDITS)
        model->credits[model->credit_count++] = (KzCreditData){key, value};
}

const char *kz_pmx_text(KzMmdFile *file)
{
    return kz_mmd_field(file, (size_t)kz_mmd_count(file, 4, 1, KZ_MMD_MAX_TEXT));
}

const char *kz_pmx_name(KzMmdFile *file)
{
    const char *japanese = kz_pmx_text(file);
    if (!japanese[0]) return kz_pmx_text(file);
    kz_reader_take(&file->in, (size_t)kz_mmd_count(file, 4, 1, KZ_MMD_MAX_TEXT));
    return japanese;
}

int kz_pmx_index(KzMmdFile *file, KzPmxIndex kind)
{
    int size = file->index_sizes[kind];
    uint32_t bits = read_unsigned(file, size), none = UINT32_MAX >> 8 * (4 - size);
    bool is_signed = kind != KZ_PMX_VERTEX;
    return bits > INT32_MAX || (is_signed && bits == none) ? -1 : (int)bits;
}

int kz_pmd_index(KzMmdFile *file)
{
    uint16_t index = kz_reader_u16(&file->in);
    return index == UINT16_MAX ? -1 : index;
}

int kz_mmd_refer(KzMmdFile *file, int index, int count, const char *kind)
{
    if (index < count) return index;
    if (!file->in.failed)
        kz_model_warn(file->model, "%s %d names a %s that is not there", file->section, file->item,
                      kind);
    return -1;
}

/* Editors leave NaNs in files that MMD opens without a word. */
static float read_within(KzMmdFile *file, float limit)
{
    float value = kz_reader_f32(&file->in);
    if (fabsf(value) <= limit) return value;
    kz_model_warn(file->model, "the %s section has numbers that are out of range", file->section);
    return isnan(value) ? 0 : copysignf(limit, value);
}

float kz_mmd_number(KzMmdFile *file)
{
    return read_within(file, max_number);
}

vec2s kz_mmd_pair(KzMmdFile *file)
{
    float x = read_within(file, max_coordinate);
    return kz_vec2(x, read_within(file, max_coordinate));
}

vec3s kz_mmd_triple(KzMmdFile *file)
{
    vec3s triple;
    for (int i = 0; i < 3; i++) triple.raw[i] = kz_mmd_number(file);
    return triple;
}

vec3s kz_mmd_direction(KzMmdFile *file)
{
    vec2s across = kz_mmd_pair(file);
    return kz_vec3(across.x, across.y, -read_within(file, max_coordinate));
}

vec3s kz_mmd_point(KzMmdFile *file)
{
    return glms_vec3_scale(kz_mmd_direction(file), KZ_MMD_UNIT);
}

vec3s kz_mmd_angles(KzMmdFile *file)
{
    return glms_vec3_negate(kz_mmd_direction(file));
}

versors kz_mmd_quaternion(KzMmdFile *file)
{
    const float least_length = 1e-6f;
    vec3s axis = kz_mmd_angles(file);
    versors turn = glms_quat_init(axis.x, axis.y, axis.z, read_within(file, max_coordinate));
    return glms_quat_norm(turn) > least_length ? glms_quat_normalize(turn) : glms_quat_identity();
}
