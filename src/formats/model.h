/* A model as plain data, the same whichever format it came from. It is in the engine's axes and
 * units, every index in it is in range or is -1 for none, and every number is finite. */
#pragma once

#include "core/affine.h"
#include "core/arena.h"
#include "formats/expression.h"
#include "formats/material.h"

#include <kaze/geometry.h>
#include <kaze/humanoid.h>
#include <kaze/image.h>

enum {
    KZ_MODEL_MAX_ITEMS = 1 << 20,     /* Of each kind: nodes, meshes, drawn parts, and so on. */
    KZ_MODEL_MAX_ELEMENTS = 1 << 26,  /* Vertices, indices or keys in one list. */
    KZ_MODEL_MAX_DEPTH = 4096,        /* Nodes from a root to a leaf. */
    KZ_MODEL_MAX_DEFORMERS = 1 << 22, /* Joints and morph targets, over all the drawn parts. */
    KZ_MODEL_MAX_WARNINGS = 64,
};

/* Still encoded: in a file of its own, or in `bytes`. With neither, it is missing. */
typedef struct KzImageData {
    const char *label; /* For warnings. */
    const char *path;
    const uint8_t *bytes;
    size_t size;
} KzImageData;

/* Around the vertices, at rest, that one of a skin's joints moves. */
typedef struct KzJointBox {
    KzBox box;
    float padding; /* So that each corner loads as four floats. */
    int joint;
} KzJointBox;

/* Vertices and indices, which any number of surfaces may share. */
typedef struct KzShapeData {
    KzMeshData mesh;
    KzBox bounds;
    KzJointBox *joint_boxes; /* By rising joint. */
    int joint_box_count;
    KzBox *morph_boxes; /* Around each target's offsets, and around zero. */
} KzShapeData;

typedef struct KzSurfaceData {
    int shape, material;
} KzSurfaceData;

typedef struct KzMeshGroup {
    KzSurfaceData *surfaces;
    int surface_count, morph_count;
    const char **morph_names;
} KzMeshGroup;

typedef struct KzSkinData {
    int joint_count;
    int *nodes;
    KzAffine *inverse_binds;
    int first_joint; /* In a pose's list of all the skins' joints. */
} KzSkinData;

typedef struct KzNodeData {
    const char *name;
    int parent, mesh, skin;
    int first_weight, weight_count; /* In a pose's list of morph weights. */
    bool shown; /* A reader sets it on the roots of what is drawn; kz_model_finish, below them. */
    bool is_joint;
} KzNodeData;

/* A surface as one node draws it. With a skin, the joints place it and the node does not. */
typedef struct KzPartData {
    int node, shape, material, skin;
} KzPartData;

typedef enum KzTrackPath {
    KZ_TRACK_POSITION,
    KZ_TRACK_ROTATION,
    KZ_TRACK_SCALE,
    KZ_TRACK_WEIGHTS,
    KZ_TRACK_EXPRESSION, /* `node` is an expression's number. One weight. */
    KZ_TRACK_IK,         /* `node` is an IK chain's goal, or -1 for all. 1 is on, 0 off. */
    KZ_TRACK_GAZE,       /* `node` is unused. Radians to the head's left, and up. */
} KzTrackPath;

typedef enum KzCurve { KZ_CURVE_LINEAR, KZ_CURVE_STEP, KZ_CURVE_CUBIC, KZ_CURVE_EASED } KzCurve;

typedef struct KzTrackData {
    int node;
    KzTrackPath path;
    KzCurve curve;
    int key_count, width; /* There is at least one key, and `width` floats in a value. */
    const float *times;   /* They never fall. Tracks that are keyed alike share one list. */
    const float *values;  /* A cubic key has three: the slope in, the value, and the slope out. */
    /* For KZ_CURVE_EASED, the Bézier timing curve that leads into each key, as x1, y1, x2, y2 out
     * of 127. A position's key has three, one for each axis; any other key has one. */
    const uint8_t *easing;
} KzTrackData;

typedef struct KzClipData {
    const char *name;
    float duration;
    KzTrackData *tracks;
    int track_count;
    int resting_count; /* So many of the last tracks only hold what is at rest there anyway. */
    const struct KzClipFrames *frames; /* NULL until many poses play it. */
} KzClipData;

/* One line of what a file says about its makers and its licence. */
typedef struct KzCreditData {
    const char *key, *value;
} KzCreditData;

typedef struct KzModelData {
    KzArena arena; /* Owns all that is below. */
    const char *format;
    KzImageData *images;
    KzMaterialData *materials;
    KzShapeData *shapes;
    KzMeshGroup *meshes;
    KzSkinData *skins;
    KzNodeData *nodes;
    KzClipData *clips;
    int image_count, material_count, shape_count, mesh_count, skin_count, node_count, clip_count;
    int added_clip_count; /* The last of `clips`, which came from other files. */
    int camera_count;
    KzTransform *rest; /* Of each node, as written: a scale of 0 means 0. */
    float *rest_weights;
    int weight_count;
    int humanoid[KZ_BONE_COUNT]; /* Nodes. All are -1 before a reader starts. */
    KzExpressionData *expressions;
    KzCreditData *credits;
    int expression_count, credit_count;
    bool forbids_redistribution;
    const struct KzVrmRig *vrm; /* Springs, constraints and gaze; or NULL. */
    const struct KzMmdRig *mmd; /* Deform order, IK, bodies and joints; or NULL. */
    struct KzFigure *figure;    /* A humanoid measured at rest, and its stock motions; or NULL. */
    const struct KzPropertyList *properties; /* For each node and then the scene; or NULL. */
    const char *warnings[KZ_MODEL_MAX_WARNINGS];
    int warning_count;

    /* Worked out once a reader has filled the rest. */
    int *order;   /* The nodes, parents first. */
    int *parents; /* Of each node, in a row. */
    KzPartData *parts;
    int part_count, skin_joint_count;
    KzBox bounds; /* Of the rest pose. */
} KzModelData;

/* Adds a warning, unless it is there already or the list is full. */
void kz_model_warn(KzModelData *model, const char *format, ...) KZ_PRINTF(2, 3);

/* Warns that an image cannot be used, and marks it missing. */
void kz_model_lose_image(KzModelData *model, KzImageData *image, const char *cause);

/* Checks the hierarchy and skins that a reader has filled, and works out the order of the nodes,
 * the parts, and the shapes' boxes. */
bool kz_model_finish(KzModelData *model, const char *path, KzError *err);
