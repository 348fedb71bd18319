/* What the parts of the glTF reader share.
 *
 * Like KzReader, it keeps its first failure, and from then on gives harmless values: the fallback
 * for a field, and NULL for memory. So code checks `failed` or a pointer only before it goes on to
 * use what it has read as an index or a size. A JSON null counts as an absent field. */
#pragma once

#include "formats/model.h"

#include <jansson.h>

/* Past this, a number is surely damage, and a product of two would overflow. */
#define KZ_GLTF_MAX_NUMBER 1e18f

typedef struct KzSlice {
    const uint8_t *data;
    size_t size;
} KzSlice;

/* The item that is being read, for errors: "mesh" and 3. */
typedef struct KzGltfPlace {
    const char *kind; /* NULL at the top of the file. */
    int index;
} KzGltfPlace;

typedef struct KzGltf {
    KzModelData *model;
    const KzFiles *files;
    const char *path;
    json_t *root;
    KzSlice glb_chunk;
    KzBytes *buffers; /* Each is loaded when it is first needed. */
    int buffer_count;
    uint64_t loaded_bytes;
    KzArena scratch; /* Freed often and never refunded, so its budget also bounds the time taken. */
    KzGltfPlace place;
    KzError *err;
    bool failed;
    bool is_vrm; /* Its exporter may write -1 for no index, and NaN for a direction. */
} KzGltf;

/* json.c */

/* Both return false. */
bool kz_gltf_fail(KzGltf *gltf, const char *format, ...) KZ_PRINTF(2, 3);
bool kz_gltf_refuse(KzGltf *gltf, KzErrorCode code, const char *format, ...) KZ_PRINTF(3, 4);

/* Raises the budgets for `size` more bytes of input. */
void kz_gltf_earn(KzGltf *gltf, size_t size);

/* Takes work that needs no memory out of the scratch budget, as if it did. */
bool kz_gltf_spend(KzGltf *gltf, size_t size);

/* Zeroed memory from the model's arena, or from the scratch one. */
void *kz_gltf_alloc(KzGltf *gltf, size_t count, size_t size);
void *kz_gltf_scratch(KzGltf *gltf, size_t count, size_t size);

/* A copy in the model's arena; "" on failure. */
const char *kz_gltf_keep(KzGltf *gltf, const char *text);

/* A field of an object, which may be NULL. Absent, it gives NULL, "" or the fallback. */
json_t *kz_gltf_field(const json_t *object, const char *key);
json_t *kz_gltf_object(KzGltf *gltf, const json_t *object, const char *key);
json_t *kz_gltf_array(KzGltf *gltf, const json_t *object, const char *key);
json_t *kz_gltf_extension(KzGltf *gltf, const json_t *object, const char *name);
const char *kz_gltf_text(KzGltf *gltf, const json_t *object, const char *key);
bool kz_gltf_flag(KzGltf *gltf, const json_t *object, const char *key);
float kz_gltf_number(KzGltf *gltf, const json_t *object, const char *key, float fallback);

/* A whole number that is not negative. A fallback of KZ_GLTF_REQUIRED fails if it is absent. */
enum { KZ_GLTF_REQUIRED = -2 };
int kz_gltf_integer(KzGltf *gltf, const json_t *object, const char *key, int fallback);

/* Overwrites `values` with an array of `count` numbers, and says whether there was one. */
bool kz_gltf_numbers(KzGltf *gltf, const json_t *object, const char *key, float *values, int count);

/* The row in `names`, which ends with NULL, of a text field. Absent, it gives 0. */
int kz_gltf_choice(KzGltf *gltf, const json_t *object, const char *key, const char *const *names);

/* The length of one of the file's top-level lists, such as "nodes". */
int kz_gltf_count(KzGltf *gltf, const char *list);

/* An item of such a list, which becomes the place that errors name, as a `kind`. */
json_t *kz_gltf_enter(KzGltf *gltf, const char *list, const char *kind, int index);

/* A value, or a field, that is an index into such a list. -1 if it is absent, or on failure. */
int kz_gltf_index_value(KzGltf *gltf, const json_t *value, const char *key, const char *list);
int kz_gltf_index(KzGltf *gltf, const json_t *object, const char *key, const char *list);
int kz_gltf_required_index(KzGltf *gltf, const json_t *object, const char *key, const char *list);

/* buffers.c */

/* Decodes a data URI, or finds the file that another kind names. Exactly one of `bytes`, which the
 * caller frees, and `path` is filled. A failure here is not yet the reader's. */
bool kz_gltf_resolve_uri(const KzGltf *gltf, const char *uri, KzBytes *bytes,
                         char path[KZ_PATH_MAX], KzError *err);

/* The bytes of a buffer view; NULL on failure. `stride` is 0 if they are packed. */
KzSlice kz_gltf_view(KzGltf *gltf, int index, size_t *stride);

/* accessors.c */

/* Some of an accessor's elements. */
typedef struct KzGltfPicks {
    uint32_t count;
    const uint32_t *elements; /* Rising. NULL picks the first `count`. */
} KzGltfPicks;

/* It lasts until scratch memory is freed. */
typedef struct KzGltfAccessor {
    int index;
    uint32_t count;
    int width; /* Components in an element. */
    int rows;  /* In each column of a matrix; for a vector, its width. */
    int component_type;
    bool normalized;
    bool forgiving;                           /* A number that is not usable is read as 0. */
    size_t column_size, element_size, stride; /* Bytes, with any padding. */
    const uint8_t *data;                      /* NULL means zeros. */
    KzGltfPicks sparse;                       /* The elements that `sparse_values` replaces. */
    const uint8_t *sparse_values;
} KzGltfAccessor;

/* Checks an accessor against its buffer. Fails if `index` is -1. */
bool kz_gltf_accessor(KzGltf *gltf, int index, KzGltfAccessor *accessor);

/* Fails unless its elements have `width` components, and there are at least `count` of them. */
bool kz_gltf_expect(KzGltf *gltf, const KzGltfAccessor *accessor, const char *role, int width,
                    uint64_t count);

/* Writes `width` floats for each pick into zeroed memory, which is NULL if allocating it failed. */
bool kz_gltf_floats(KzGltf *gltf, const KzGltfAccessor *accessor, KzGltfPicks picks, float *values);

/* All of a scalar accessor of unsigned integers, in scratch memory. */
uint32_t *kz_gltf_integers(KzGltf *gltf, const KzGltfAccessor *accessor);

/* shapes.c */

/* Reads a primitive's geometry. Returns false on failure, and also if it has nothing to draw. */
bool kz_gltf_read_shape(KzGltf *gltf, const json_t *primitive, KzMeshData *mesh);

/* morphs.c */

/* Reads a primitive's morph targets, for the `used` ones among its `vertex_count` vertices. */
void kz_gltf_read_morphs(KzGltf *gltf, const json_t *primitive, uint32_t vertex_count,
                         KzGltfPicks used, KzMeshData *mesh);

/* materials.c */

/* Fills in a map's image and sampler. */
void kz_gltf_read_texture(KzGltf *gltf, int index, KzMapData *map);

/* A field that refers to a texture. */
KzMapData kz_gltf_read_map(KzGltf *gltf, const json_t *owner, const char *key);

/* vrm/mtoon.c */

/* Adds what VRM's extensions say to a material that is otherwise read. */
void kz_gltf_read_mtoon(KzGltf *gltf, const json_t *owner, KzMaterialData *material);

/* The stages, in their order. Each may use what those before it have read. */

void kz_gltf_read_images(KzGltf *gltf);
void kz_gltf_read_materials(KzGltf *gltf);
void kz_gltf_read_meshes(KzGltf *gltf);
void kz_gltf_read_nodes(KzGltf *gltf);
void kz_gltf_read_skins(KzGltf *gltf);
void kz_gltf_read_scene(KzGltf *gltf);
void kz_gltf_read_clips(KzGltf *gltf);
void kz_gltf_read_extras(KzGltf *gltf);
void kz_gltf_read_vrm(KzGltf *gltf);
