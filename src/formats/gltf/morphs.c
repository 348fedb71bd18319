/* Morph targets. A face has dozens, each of which moves few of a whole body's vertices, so only
 * those are kept; and of a sparse target, only those are visited. */
#include "formats/gltf/reader.h"

#include <string.h>

typedef struct Morphs {
    KzGltf *gltf;
    uint32_t vertex_count; /* In the file. */
    KzGltfPicks used;
    bool has_normals;
    /* Each has room for every used vertex. */
    uint32_t *vertices, *elements; /* Those that may move, as the shape and the file number them. */
    vec3s *positions, *normals;
} Morphs;

/* An attribute that is absent is left as an accessor of zeros. */
static KzGltfAccessor open_offsets(Morphs *morphs, const json_t *target, const char *name)
{
    KzGltfAccessor accessor = {.width = 3};
    int index = kz_gltf_index(morphs->gltf, target, name, "accessors");
    if (index >= 0 && kz_gltf_accessor(morphs->gltf, index, &accessor))
        kz_gltf_expect(morphs->gltf, &accessor, name, 3, morphs->vertex_count);
    accessor.forgiving = morphs->gltf->is_vrm;
    return accessor;
}

/* Whether a rising list has `element`. The cursor only goes forward. */
static bool lists(KzGltfPicks list, uint32_t *cursor, uint32_t element)
{
    while (*cursor < list.count && list.elements[*cursor] < element) ++*cursor;
    return *cursor < list.count && list.elements[*cursor] == element;
}

static uint32_t find_candidates(Morphs *morphs, const KzGltfAccessor *positions,
                                const KzGltfAccessor *normals)
{
    bool is_dense = positions->data || normals->data;
    uint32_t count = 0, cursors[2] = {0};
    for (uint32_t i = 0; i < morphs->used.count; i++) {
        if (!is_dense && cursors[0] == positions->sparse.count &&
            cursors[1] == normals->sparse.count)
            break;
        uint32_t element = morphs->used.elements[i];
        if (!is_dense && !lists(positions->sparse, &cursors[0], element) &&
            !lists(normals->sparse, &cursors[1], element))
            continue;
        morphs->vertices[count] = i;
        morphs->elements[count++] = element;
    }
    return count;
}

static const void *keep(KzGltf *gltf, const void *items, uint32_t count, size_t size)
{
    void *copy = kz_gltf_alloc(gltf, count, size);
    return copy ? memcpy(copy, items, count * size) : NULL;
}

static KzMorphTarget read_morph(Morphs *morphs, const json_t *target)
{
    KzGltf *gltf = morphs->gltf;
    KzGltfAccessor positions = open_offsets(morphs, target, "POSITION");
    KzGltfAccessor normals = open_offsets(morphs, morphs->has_normals ? target : NULL, "NORMAL");
    if (gltf->failed) return (KzMorphTarget){0};
    KzGltfPicks picks = {find_candidates(morphs, &positions, &normals), morphs->elements};
    if (!kz_gltf_spend(gltf, picks.count * sizeof(vec3s) + morphs->used.count / 8))
        return (KzMorphTarget){0};
    memset(morphs->positions, 0, picks.count * sizeof(vec3s));
    memset(morphs->normals, 0, picks.count * sizeof(vec3s));
    kz_gltf_floats(gltf, &positions, picks, (float *)morphs->positions);
    kz_gltf_floats(gltf, &normals, picks, (float *)morphs->normals);

    uint32_t count = 0;
    bool bends = false;
    for (uint32_t i = 0; i < picks.count; i++) {
        bool turns = !glms_vec3_eq(morphs->normals[i], 0);
        if (!turns && glms_vec3_eq(morphs->positions[i], 0)) continue;
        bends |= turns;
        morphs->vertices[count] = morphs->vertices[i];
        morphs->positions[count] = morphs->positions[i];
        morphs->normals[count++] = morphs->normals[i];
    }
    return (KzMorphTarget){.count = count,
                           .vertices = keep(gltf, morphs->vertices, count, sizeof(uint32_t)),
                           .positions = keep(gltf, morphs->positions, count, sizeof(vec3s)),
                           .normals =
                               bends ? keep(gltf, morphs->normals, count, sizeof(vec3s)) : NULL};
}

void kz_gltf_read_morphs(KzGltf *gltf, const json_t *primitive, uint32_t vertex_count,
                         KzGltfPicks used, KzMeshData *mesh)
{
    json_t *list = kz_gltf_array(gltf, primitive, "targets");
    uint32_t count = (uint32_t)json_array_size(list);
    if (!count) return;
    Morphs morphs = {gltf,
                     vertex_count,
                     used,
                     mesh->normals != NULL,
                     kz_gltf_scratch(gltf, used.count, sizeof(uint32_t)),
                     kz_gltf_scratch(gltf, used.count, sizeof(uint32_t)),
                     kz_gltf_scratch(gltf, used.count, sizeof(vec3s)),
                     kz_gltf_scratch(gltf, used.count, sizeof(vec3s))};
    KzMorphTarget *targets = kz_gltf_alloc(gltf, count, sizeof *targets);
    bool moves = false;
    for (uint32_t i = 0; i < count && !gltf->failed; i++) {
        targets[i] = read_morph(&morphs, json_array_get(list, i));
        moves |= targets[i].count > 0;
    }
    /* The clothes that share a mesh with a face are drawn without the cost of morphing. */
    if (!moves) return;
    mesh->morphs = targets;
    mesh->morph_count = count;
}
