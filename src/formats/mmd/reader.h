/* What the readers of PMD, PMX and VMD share. The first fault is kept; after it every read gives
 * zero, every count is 0 and every allocation is NULL. */
#pragma once

#include "core/reader.h"
#include "core/text.h"
#include "formats/mmd_rig.h"
#include "formats/model.h"

enum {
    KZ_MMD_MAX_BONES = 16384,
    KZ_MMD_MAX_MORPHS = 16384,
    KZ_MMD_MAX_MATERIALS = 4096,
    KZ_MMD_MAX_BODIES = 4096,
    KZ_MMD_MAX_JOINTS = 16384,
    KZ_MMD_MAX_TEXT = 1 << 20, /* Bytes in a name or a comment. */
    KZ_MMD_NO_JOINT = 0xffff,
};

/* The kinds of thing that a PMX refers to by number, in the order of its header. */
typedef enum KzPmxIndex {
    KZ_PMX_VERTEX,
    KZ_PMX_TEXTURE,
    KZ_PMX_MATERIAL,
    KZ_PMX_BONE,
    KZ_PMX_MORPH,
    KZ_PMX_BODY,
    KZ_PMX_INDEX_KINDS,
} KzPmxIndex;

/* The run of the index list that one material draws. */
typedef struct KzMmdRun {
    uint32_t index_count;
    KzPrimitive primitive;
    bool is_colored;
} KzMmdRun;

/* All a model's vertices, before they are dealt out to its materials. */
typedef struct KzMmdMesh {
    int vertex_count, index_count, blend_count, target_count;
    vec3s *positions, *normals;
    vec2s *uvs, *uvs2;
    uint8_t *colors;
    uint16_t *joints;
    float *weights, *outline_scales;
    uint32_t *indices;
    KzSphericalBlend *blends;
    KzMorphTarget *targets;
    const char **target_names;
    KzMmdRun *runs;
} KzMmdMesh;

typedef struct KzMmdFile {
    KzReader in;
    KzModelData *model;
    KzMmdRig *rig;
    KzMmdMesh mesh;
    KzArena scratch; /* Lasts until the file is read. */
    KzString text;
    const KzFiles *files;
    const char *path;
    KzError *err;
    bool failed;
    const char *section; /* For errors: what is being read, */
    int item;            /* and which one, or -1. */

    bool is_pmx;
    KzEncoding encoding;
    uint8_t index_sizes[KZ_PMX_INDEX_KINDS];
} KzMmdFile;

/* fields.c */

void kz_mmd_fail(KzMmdFile *file, KzErrorCode code, const char *format, ...) KZ_PRINTF(3, 4);

/* False after a fault, which running off the end of the file is. */
bool kz_mmd_ok(KzMmdFile *file);

/* Whether the file ends here, as it may before an optional section. */
bool kz_mmd_ended(KzMmdFile *file);

/* Starts a section, and reads its count from `count_size` bytes. The rest of the file must have
 * room for that many records of at least `record_size` bytes. */
int kz_mmd_section(KzMmdFile *file, const char *name, int count_size, size_t record_size,
                   int limit);

/* The same for a list within a record. */
int kz_mmd_count(KzMmdFile *file, int count_size, size_t record_size, int limit);

/* The condition of a loop over a section: notes the item for errors. */
bool kz_mmd_has(KzMmdFile *file, int item, int count);

void *kz_mmd_alloc(KzMmdFile *file, size_t count, size_t size);
void *kz_mmd_scratch(KzMmdFile *file, size_t count, size_t size);

/* Texts are UTF-8, last as long as the model, and are never NULL. */
const char *kz_mmd_keep(KzMmdFile *file, const char *text);
const char *kz_mmd_decode(KzMmdFile *file, const void *bytes, size_t size);
const char *kz_mmd_field(KzMmdFile *file, size_t size);
void kz_mmd_credit(KzMmdFile *file, const char *key, const char *value);

/* A PMX's text; and its name in Japanese and English, of which the first that is not empty. */
const char *kz_pmx_text(KzMmdFile *file);
const char *kz_pmx_name(KzMmdFile *file);

/* Less than 0 for none. It may be out of range. */
int kz_pmx_index(KzMmdFile *file, KzPmxIndex kind);
int kz_pmd_index(KzMmdFile *file);

/* `index` if it is below `count`. Otherwise -1, with a warning unless it stood for none. */
int kz_mmd_refer(KzMmdFile *file, int index, int count, const char *kind);

/* Numbers are finite. The last four are turned into the engine's axes, and a point into metres. */
float kz_mmd_number(KzMmdFile *file);
vec2s kz_mmd_pair(KzMmdFile *file);
vec3s kz_mmd_triple(KzMmdFile *file);
vec3s kz_mmd_direction(KzMmdFile *file);
vec3s kz_mmd_point(KzMmdFile *file);
vec3s kz_mmd_angles(KzMmdFile *file);
versors kz_mmd_quaternion(KzMmdFile *file);

/* mesh.c */

void kz_mmd_allocate_vertices(KzMmdFile *file, int count);

/* The position, normal and uvs with which a vertex starts in both formats. */
void kz_mmd_read_surface_point(KzMmdFile *file, int vertex);
void kz_mmd_read_faces(KzMmdFile *file);

/* Deals the mesh out to the materials, and hangs it on the node that follows the bones. */
void kz_mmd_finish_mesh(KzMmdFile *file);

/* materials.c */

void kz_pmx_read_materials(KzMmdFile *file);

/* A PMD names its toon ramps later on, so this notes each material's number for one. */
const uint8_t *kz_pmd_read_materials(KzMmdFile *file);

/* Reads the ten names, or takes the shared ramps if the file ends here. */
void kz_pmd_read_ramps(KzMmdFile *file, const uint8_t *choices);

/* skeleton.c */

/* Makes bones that rest at the origin, have no parent and inherit nothing. */
void kz_mmd_allocate_bones(KzMmdFile *file, int count);

/* Checks the bones and chains, and works out the rest pose and the deform order. */
void kz_mmd_finish_skeleton(KzMmdFile *file);

/* A link that bends as MMD has a knee do. */
KzMmdLink kz_mmd_knee(int bone);

/* bones.c */

void kz_pmx_read_bones(KzMmdFile *file);
void kz_pmd_read_bones(KzMmdFile *file);

/* morphs.c */

void kz_pmx_read_morphs(KzMmdFile *file);
void kz_pmd_read_morphs(KzMmdFile *file);

/* bodies.c */

void kz_mmd_read_bodies(KzMmdFile *file);
void kz_mmd_read_joints(KzMmdFile *file);

/* standard.c */

/* Makes the skeleton on which a motion is solved, with room for `spare` more bones. */
void kz_mmd_make_standard_skeleton(KzMmdFile *file, int spare);

/* One for each format. */

void kz_pmx_read(KzMmdFile *file);
void kz_pmd_read(KzMmdFile *file);
void kz_vmd_read(KzMmdFile *file);
