/* What the parts of the GLB writer share. Like the reader, it keeps its first failure. */
#pragma once

#include "core/text.h"

#include <kaze/glb.h>

#include <jansson.h>

enum { KZ_GLB_U16 = 5123, KZ_GLB_U32 = 5125, KZ_GLB_FLOAT = 5126 };

/* What a buffer view is for, in OpenGL's numbers. */
enum { KZ_GLB_OTHER, KZ_GLB_VERTICES = 34962, KZ_GLB_INDICES = 34963 };

/* What skins and tracks must agree with. */
typedef struct KzGlbMeshFacts {
    int morph_count, joint_count;
} KzGlbMeshFacts;

struct KzGlb {
    json_t *root, *scene;
    KzString binary;
    KZ_ARRAY(KzGlbMeshFacts) meshes;
    KzError fault;
};

/* Returns 0. */
int kz_glb_fail(KzGlb *glb, const char *format, ...) KZ_PRINTF(2, 3);

/* Appends to an object's list, which is made if need be, and returns the list's new length. */
int kz_glb_append(json_t *object, const char *list, json_t *item);

/* The item of a top-level list with a number from 1 up. Fails, and gives NULL, if there is none. */
json_t *kz_glb_item(KzGlb *glb, const char *list, int number);

/* Bytes that are not UTF-8 become question marks. */
json_t *kz_glb_text(const char *text);
void kz_glb_set_name(json_t *object, const char *name);

/* Fails if one is not finite. */
json_t *kz_glb_numbers(KzGlb *glb, const float *numbers, int count);

/* Each returns the file's own index, from 0. */
int kz_glb_view(KzGlb *glb, const void *data, size_t size, int use);
int kz_glb_accessor(KzGlb *glb, const void *data, uint32_t count, int width, int type, int use);

/* An accessor that states its bounds, as positions and key times must. */
int kz_glb_bounded(KzGlb *glb, const float *numbers, uint32_t count, int width, int use);
