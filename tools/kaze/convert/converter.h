/* A scene that Assimp has read, on its way into a glTF file. */
#pragma once

#include <kaze/glb.h>

#include <assimp/cfileio.h>
#include <assimp/scene.h>

typedef struct ConvertedNode {
    const struct aiNode *source;
    int number;       /* In the file. */
    int first_holder; /* The nodes that draw its meshes are numbered from here. */
} ConvertedNode;

typedef struct Converter {
    const char *path;
    const struct aiScene *scene;
    KzGlb *glb;
    int *materials, *meshes; /* The file's number for each of the scene's. */
    ConvertedNode *nodes;
    int node_count;
    void **blocks; /* All that `borrow` has given. */
    size_t block_count;
} Converter;

/* convert.c */

/* Zeroed memory that lasts as long as the conversion. If there is none, the program ends. */
void *borrow(Converter *converter, size_t count, size_t size);

/* reader.c */

struct aiFileIO engine_reader(void);

/* materials.c, meshes.c, nodes.c and clips.c, in the order of their use */

void convert_materials(Converter *converter);
void convert_meshes(Converter *converter);
void convert_nodes(Converter *converter);
void convert_clips(Converter *converter);

/* The node of that name, or NULL. */
const ConvertedNode *find_node(const Converter *converter, const char *name);

static inline vec3s vector_of(struct aiVector3D vector)
{
    return kz_vec3(vector.x, vector.y, vector.z);
}
