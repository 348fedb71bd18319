/* The tree of nodes, and the skins that hang on it. */
#include "convert/converter.h"

#include <assimp/cimport.h>

#include <string.h>

static KzTransform transform_of(const struct aiMatrix4x4 *matrix)
{
    struct aiVector3D scale, position;
    struct aiQuaternion turn;
    aiDecomposeMatrix(matrix, &scale, &turn, &position);
    return (KzTransform){vector_of(position), glms_quat_init(turn.x, turn.y, turn.z, turn.w),
                         vector_of(scale)};
}

static float setting(const struct aiMetadata *settings, const char *name, float fallback)
{
    for (unsigned i = 0; settings && i < settings->mNumProperties; i++) {
        const struct aiMetadataEntry *value = &settings->mValues[i];
        if (strcmp(settings->mKeys[i].data, name) != 0) continue;
        if (value->mType == AI_INT32) return (float)*(const int32_t *)value->mData;
        if (value->mType == AI_FLOAT) return *(const float *)value->mData;
        if (value->mType == AI_DOUBLE) return (float)*(const double *)value->mData;
    }
    return fallback;
}

/* Assimp stands a Collada scene up in metres, and leaves an FBX one in its own axes and units. */
static struct aiMatrix4x4 to_our_axes(const struct aiMetadata *settings)
{
    static const char *const names[3][2] = {
        {"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}};
    const float centimetres = 100;
    float unit = setting(settings, "UnitScaleFactor", centimetres) / centimetres;
    float rows[4][4] = {[3][3] = 1};
    for (int row = 0; row < 3; row++) {
        int axis = kz_int_clamp((int)setting(settings, names[row][0], (float)row), 0, 2);
        rows[row][axis] = copysignf(unit > 0 ? unit : 1, setting(settings, names[row][1], 1));
    }
    struct aiMatrix4x4 matrix;
    memcpy(&matrix, rows, sizeof rows);
    return matrix;
}

static int count_nodes(const struct aiNode *node)
{
    int count = 1;
    for (unsigned i = 0; i < node->mNumChildren; i++) count += count_nodes(node->mChildren[i]);
    return count;
}

/* Each of several meshes has a skin and morph targets of its own, and so needs a node of its own.
 */
static void add_node(Converter *converter, const struct aiNode *source, int parent)
{
    struct aiMatrix4x4 matrix = source->mTransformation;
    if (!parent) {
        matrix = to_our_axes(converter->scene->mMetaData);
        aiMultiplyMatrix4(&matrix, &source->mTransformation);
    }
    KzGlbNode node = {source->mName.data, parent, .transform = transform_of(&matrix)};
    bool is_lone = source->mNumMeshes == 1;
    if (is_lone) node.mesh = converter->meshes[source->mMeshes[0]];
    int number = kz_glb_add_node(converter->glb, &node);
    if (!number) return;
    converter->nodes[converter->node_count++] = (ConvertedNode){source, number, number + !is_lone};
    for (unsigned i = 0; !is_lone && i < source->mNumMeshes; i++)
        kz_glb_add_node(converter->glb,
                        &(KzGlbNode){node.name, number, converter->meshes[source->mMeshes[i]]});
    for (unsigned i = 0; i < source->mNumChildren; i++)
        add_node(converter, source->mChildren[i], number);
}

const ConvertedNode *find_node(const Converter *converter, const char *name)
{
    for (int i = 0; i < converter->node_count; i++)
        if (strcmp(converter->nodes[i].source->mName.data, name) == 0) return &converter->nodes[i];
    return NULL;
}

static void add_skin(Converter *converter, const struct aiMesh *mesh, int holder)
{
    KzGlbJoint *joints = borrow(converter, mesh->mNumBones + 1, sizeof *joints);
    for (unsigned i = 0; i <= mesh->mNumBones; i++) {
        const ConvertedNode *node =
            i < mesh->mNumBones ? find_node(converter, mesh->mBones[i]->mName.data) : NULL;
        struct aiMatrix4x4 bind;
        aiIdentityMatrix4(&bind);
        if (node) bind = mesh->mBones[i]->mOffsetMatrix;
        aiTransposeMatrix4(&bind);
        joints[i].node = node ? node->number : holder;
        memcpy(joints[i].inverse_bind, &bind, sizeof joints[i].inverse_bind);
    }
    kz_glb_add_skin(converter->glb, holder, joints, (int)mesh->mNumBones + 1);
}

void convert_nodes(Converter *converter)
{
    const struct aiScene *scene = converter->scene;
    converter->nodes = borrow(converter, count_nodes(scene->mRootNode), sizeof(ConvertedNode));
    add_node(converter, scene->mRootNode, 0);
    for (int i = 0; i < converter->node_count; i++) {
        const ConvertedNode *node = &converter->nodes[i];
        for (unsigned k = 0; k < node->source->mNumMeshes; k++) {
            const struct aiMesh *mesh = scene->mMeshes[node->source->mMeshes[k]];
            if (mesh->mNumBones) add_skin(converter, mesh, node->first_holder + (int)k);
        }
    }
}
