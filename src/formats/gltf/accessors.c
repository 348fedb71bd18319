/* Typed views of buffers. The host is taken to be little-endian, as glTF is. */
#include "formats/gltf/reader.h"

#include <string.h>

enum { BYTE = 5120, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, UNSIGNED_INT = 5125, FLOAT };

static size_t component_size(int type)
{
    switch (type) {
    case BYTE:
    case UNSIGNED_BYTE: return 1;
    case SHORT:
    case UNSIGNED_SHORT: return 2;
    case UNSIGNED_INT:
    case FLOAT: return 4;
    default: return 0;
    }
}

static bool is_unsigned(int type)
{
    return type == UNSIGNED_BYTE || type == UNSIGNED_SHORT || type == UNSIGNED_INT;
}

static uint32_t read_unsigned(const uint8_t *at, size_t size)
{
    if (size == 1) return at[0];
    uint32_t low = at[0] | (uint32_t)at[1] << 8;
    return size == 2 ? low : low | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static float read_integer_as_float(const uint8_t *at, int type, bool normalized)
{
    size_t size = component_size(type);
    int64_t value = read_unsigned(at, size), range = (int64_t)1 << (8 * size);
    if (!is_unsigned(type)) {
        if (value >= range / 2) value -= range;
        range /= 2;
    }
    return normalized ? glm_max((float)value / (float)(range - 1), -1) : (float)value;
}

static void read_layout(KzGltf *gltf, const json_t *json, KzGltfAccessor *accessor)
{
    static const char *const names[] = {"SCALAR", "VEC2", "VEC3", "VEC4",
                                        "MAT2",   "MAT3", "MAT4", NULL};
    static const int rows[] = {1, 2, 3, 4, 2, 3, 4}, columns[] = {1, 1, 1, 1, 2, 3, 4};
    int type = kz_gltf_choice(gltf, json, "type", names);
    accessor->component_type = kz_gltf_integer(gltf, json, "componentType", KZ_GLTF_REQUIRED);
    accessor->normalized = kz_gltf_flag(gltf, json, "normalized");
    accessor->count = kz_gltf_integer(gltf, json, "count", KZ_GLTF_REQUIRED);
    accessor->rows = rows[type];
    accessor->width = rows[type] * columns[type];
    accessor->column_size = rows[type] * component_size(accessor->component_type);
    /* Each column of a matrix starts on a multiple of four bytes. */
    if (columns[type] > 1) accessor->column_size = (accessor->column_size + 3) / 4 * 4;
    accessor->element_size = accessor->column_size * columns[type];
    if (!accessor->element_size)
        kz_gltf_fail(gltf, "glTF has no component type %d", accessor->component_type);
    if (accessor->count > KZ_MODEL_MAX_ELEMENTS)
        kz_gltf_refuse(gltf, KZ_ERROR_LIMIT, "it has %u elements, and the limit is %d",
                       accessor->count, KZ_MODEL_MAX_ELEMENTS);
}

/* Finds `count` elements through an object's "bufferView" and "byteOffset". With NULL for `stride`
 * they are packed. */
static const uint8_t *locate(KzGltf *gltf, const json_t *json, uint32_t count, size_t element_size,
                             size_t *stride)
{
    size_t offset = kz_gltf_integer(gltf, json, "byteOffset", 0), step;
    int index = kz_gltf_required_index(gltf, json, "bufferView", "bufferViews");
    if (index < 0) return NULL;
    KzSlice view = kz_gltf_view(gltf, index, &step);
    if (!stride || !step) step = element_size;
    if (stride) *stride = step;
    if (step < element_size)
        kz_gltf_fail(gltf, "its elements of %zu bytes overlap at a stride of %zu", element_size,
                     step);
    uint64_t end = offset + (count ? (uint64_t)(count - 1) * step + element_size : 0);
    if (end > view.size)
        kz_gltf_fail(gltf, "its %u elements need %llu bytes, but buffer view %d has %zu", count,
                     (unsigned long long)end, index, view.size);
    return gltf->failed ? NULL : view.data + offset;
}

static void read_sparse(KzGltf *gltf, const json_t *sparse, KzGltfAccessor *accessor)
{
    json_t *indices = kz_gltf_object(gltf, sparse, "indices");
    uint32_t count = kz_gltf_integer(gltf, sparse, "count", KZ_GLTF_REQUIRED);
    int type = kz_gltf_integer(gltf, indices, "componentType", KZ_GLTF_REQUIRED);
    if (!is_unsigned(type)) kz_gltf_fail(gltf, "its sparse indices are not unsigned integers");
    size_t size = component_size(type);
    const uint8_t *bytes = locate(gltf, indices, count, size, NULL);
    accessor->sparse_values =
        locate(gltf, kz_gltf_object(gltf, sparse, "values"), count, accessor->element_size, NULL);
    uint32_t *elements = kz_gltf_scratch(gltf, count, sizeof *elements);
    if (!bytes || !elements) return;
    for (uint32_t i = 0; i < count && !gltf->failed; i++) {
        elements[i] = read_unsigned(bytes + i * size, size);
        if (elements[i] >= accessor->count || (i && elements[i] <= elements[i - 1]))
            kz_gltf_fail(gltf, "sparse index %u is out of order, or past its %u elements",
                         elements[i], accessor->count);
    }
    accessor->sparse = (KzGltfPicks){count, elements};
}

bool kz_gltf_accessor(KzGltf *gltf, int index, KzGltfAccessor *accessor)
{
    *accessor = (KzGltfAccessor){.index = index};
    KzGltfPlace caller = gltf->place;
    json_t *json = kz_gltf_enter(gltf, "accessors", "accessor", index);
    read_layout(gltf, json, accessor);
    if (kz_gltf_index(gltf, json, "bufferView", "bufferViews") >= 0)
        accessor->data =
            locate(gltf, json, accessor->count, accessor->element_size, &accessor->stride);
    json_t *sparse = kz_gltf_object(gltf, json, "sparse");
    if (sparse && kz_gltf_integer(gltf, sparse, "count", KZ_GLTF_REQUIRED))
        read_sparse(gltf, sparse, accessor);
    gltf->place = caller;
    return !gltf->failed;
}

bool kz_gltf_expect(KzGltf *gltf, const KzGltfAccessor *accessor, const char *role, int width,
                    uint64_t count)
{
    if (accessor->width != width)
        return kz_gltf_fail(gltf, "\"%s\" needs %d numbers in each element, but accessor %d has %d",
                            role, width, accessor->index, accessor->width);
    if (accessor->count < count)
        return kz_gltf_fail(gltf, "\"%s\" needs %llu elements, but accessor %d has %u", role,
                            (unsigned long long)count, accessor->index, accessor->count);
    return !gltf->failed;
}

/* An element's bytes, or NULL for zeros. Elements are asked for in rising order, and `cursor`
 * keeps the place among the sparse ones. */
static const uint8_t *find_element(const KzGltfAccessor *accessor, uint32_t element,
                                   uint32_t *cursor)
{
    KzGltfPicks sparse = accessor->sparse;
    while (*cursor < sparse.count && sparse.elements[*cursor] < element) ++*cursor;
    if (*cursor < sparse.count && sparse.elements[*cursor] == element)
        return accessor->sparse_values + *cursor * accessor->element_size;
    return accessor->data ? accessor->data + element * accessor->stride : NULL;
}

static void read_element(const KzGltfAccessor *accessor, const uint8_t *bytes, float *values)
{
    if (accessor->component_type == FLOAT) {
        memcpy(values, bytes, accessor->element_size);
        return;
    }
    size_t size = component_size(accessor->component_type);
    for (int first = 0; first < accessor->width; first += accessor->rows) {
        for (int row = 0; row < accessor->rows; row++)
            values[first + row] = read_integer_as_float(
                bytes + row * size, accessor->component_type, accessor->normalized);
        bytes += accessor->column_size;
    }
}

/* The usual case: plain floats, all of them usable. */
static bool copy_floats(const KzGltfAccessor *accessor, KzGltfPicks picks, float *values)
{
    if (accessor->component_type != FLOAT || !accessor->data || accessor->sparse.count)
        return false;
    bool are_usable = true;
    for (uint32_t i = 0; i < picks.count; i++) {
        const uint8_t *bytes =
            accessor->data + (picks.elements ? picks.elements[i] : i) * accessor->stride;
        for (int k = 0; k < accessor->width; k++, values++) {
            memcpy(values, bytes + k * sizeof *values, sizeof *values);
            are_usable &= fabsf(*values) <= KZ_GLTF_MAX_NUMBER;
        }
    }
    return are_usable;
}

bool kz_gltf_floats(KzGltf *gltf, const KzGltfAccessor *accessor, KzGltfPicks picks, float *values)
{
    if (!values) return false;
    if (copy_floats(accessor, picks, values)) return true;
    uint32_t cursor = 0;
    for (uint32_t i = 0; i < picks.count; i++, values += accessor->width) {
        uint32_t element = picks.elements ? picks.elements[i] : i;
        const uint8_t *bytes = find_element(accessor, element, &cursor);
        if (!bytes) continue;
        read_element(accessor, bytes, values);
        for (int component = 0; component < accessor->width; component++) {
            if (fabsf(values[component]) <= KZ_GLTF_MAX_NUMBER) continue;
            if (!accessor->forgiving)
                return kz_gltf_fail(
                    gltf, "element %u of accessor %d holds %g, which is not a usable number",
                    element, accessor->index, values[component]);
            values[component] = 0;
        }
    }
    return true;
}

uint32_t *kz_gltf_integers(KzGltf *gltf, const KzGltfAccessor *accessor)
{
    if (accessor->width != 1 || !is_unsigned(accessor->component_type))
        kz_gltf_fail(gltf, "accessor %d is not a list of unsigned integers", accessor->index);
    uint32_t *values = kz_gltf_scratch(gltf, accessor->count, sizeof *values), cursor = 0;
    for (uint32_t i = 0; values && i < accessor->count; i++) {
        const uint8_t *bytes = find_element(accessor, i, &cursor);
        if (bytes) values[i] = read_unsigned(bytes, accessor->element_size);
    }
    return values;
}
