/* Writes a glTF scene, to be opened in Blender or loaded as a model or a level. docs/levels.md is
 * the guide.
 *
 * Each kz_glb_add call copies what it is given, and returns a number from 1 up; in a desc, 0 means
 * none. A call given bad arguments returns 0, and kz_glb_write reports the first of them. */
#pragma once

#include <kaze/color.h>
#include <kaze/file.h>
#include <kaze/geometry.h>
#include <kaze/properties.h>

typedef struct KzGlb KzGlb;

/* The zero value is matt white. The fields mean what KzMaterialDesc's do. */
typedef struct KzGlbMaterial {
    const char *name;
    KzColor color, emission;
    float metallic, smoothness;
    float emission_strength; /* 0 means 1. */
    float alpha_cutoff;      /* Above 0, it has holes where alpha is under this. */
    bool blended, double_sided, unlit;
    int color_image, metal_roughness_image, normal_image, occlusion_image, emission_image;
} KzGlbMaterial;

typedef struct KzGlbSurface {
    KzMeshData mesh; /* Of several levels of detail, the nearest is written. */
    int material;
} KzGlbSurface;

typedef struct KzGlbMesh {
    const char *name;
    const KzGlbSurface *surfaces;
    int surface_count;
    const char *const
        *morph_names; /* One for each morph target of the surface with most; or NULL. */
} KzGlbMesh;

typedef struct KzGlbNode {
    const char *name;
    int parent, mesh;      /* Any number of nodes may share a mesh. */
    KzTransform transform; /* Relative to its parent. */
    KzProperties properties;
} KzGlbNode;

typedef struct KzGlbJoint {
    int node;
    float inverse_bind[16]; /* Column-major, from the mesh's space to the joint's. */
} KzGlbJoint;

typedef enum KzGlbPath { KZ_GLB_POSITION, KZ_GLB_ROTATION, KZ_GLB_SCALE, KZ_GLB_WEIGHTS } KzGlbPath;

/* Keys that are blended linearly. */
typedef struct KzGlbTrack {
    int node;
    KzGlbPath path;
    int key_count;
    const float *times; /* Seconds from 0 up, rising. */
    const float
        *values; /* For each key a vector, a quaternion, or a weight for each morph target. */
} KzGlbTrack;

/* An empty file. The caller destroys it. */
KzGlb *kz_glb_create(void);

/* NULL is ignored. */
void kz_glb_destroy(KzGlb *glb);

/* The bytes of a PNG or JPEG file. */
int kz_glb_add_image(KzGlb *glb, const void *data, size_t size);

int kz_glb_add_material(KzGlb *glb, const KzGlbMaterial *material);
int kz_glb_add_mesh(KzGlb *glb, const KzGlbMesh *mesh);
int kz_glb_add_node(KzGlb *glb, const KzGlbNode *node);

/* Has a node's mesh follow these joints, which its vertices number from 0. */
int kz_glb_add_skin(KzGlb *glb, int node, const KzGlbJoint *joints, int count);

int kz_glb_add_clip(KzGlb *glb, const char *name, const KzGlbTrack *tracks, int count);

/* Properties of the scene as a whole. */
void kz_glb_set_properties(KzGlb *glb, KzProperties properties);

/* Writes a .glb, as kz_file_write does. Fails if any call was at fault. */
bool kz_glb_write(KzGlb *glb, const char *path, KzError *err);
