/* Vertices, weights and morph targets. */
#include "convert/converter.h"

static vec3s *copy_vectors(Converter *converter, const struct aiVector3D *from, unsigned count)
{
    vec3s *vectors = from ? borrow(converter, count, sizeof *vectors) : NULL;
    for (unsigned i = 0; vectors && i < count; i++) vectors[i] = vector_of(from[i]);
    return vectors;
}

static void take_surface(Converter *converter, const struct aiMesh *mesh, KzMeshData *data)
{
    unsigned count = data->vertex_count = mesh->mNumVertices;
    data->positions = copy_vectors(converter, mesh->mVertices, count);
    vec3s *normals = copy_vectors(converter, mesh->mNormals, count);
    vec2s *uvs = mesh->mTextureCoords[0] ? borrow(converter, count, sizeof *uvs) : NULL;
    uint8_t *colors = mesh->mColors[0] ? borrow(converter, count, 4) : NULL;
    for (size_t i = 0; i < count; i++) {
        if (normals)
            normals[i] =
                isnormal(glms_vec3_norm(normals[i])) ? glms_vec3_normalize(normals[i]) : GLMS_YUP;
        if (uvs) uvs[i] = kz_vec2(mesh->mTextureCoords[0][i].x, mesh->mTextureCoords[0][i].y);
        if (!colors) continue;
        struct aiColor4D color = mesh->mColors[0][i];
        kz_color_to_bytes((KzColor){color.r, color.g, color.b, color.a}, colors + 4 * i);
    }
    data->normals = normals;
    data->uvs = uvs;
    data->colors = colors;
}

static void take_faces(Converter *converter, const struct aiMesh *mesh, KzMeshData *data)
{
    unsigned corners = mesh->mNumFaces ? mesh->mFaces[0].mNumIndices : 0;
    uint32_t *indices = borrow(converter, mesh->mNumFaces, 3 * sizeof *indices);
    data->primitive = corners == 1   ? KZ_PRIMITIVE_POINTS
                      : corners == 2 ? KZ_PRIMITIVE_LINES
                                     : KZ_PRIMITIVE_TRIANGLES;
    for (unsigned face = 0; corners <= 3 && face < mesh->mNumFaces; face++)
        for (unsigned i = 0; mesh->mFaces[face].mNumIndices == corners && i < corners; i++)
            indices[data->index_count++] = mesh->mFaces[face].mIndices[i];
    data->indices = indices;
}

/* A vertex that no bone holds takes one more joint, which is the mesh's own node. */
static void take_weights(Converter *converter, const struct aiMesh *mesh, KzMeshData *data)
{
    uint16_t *joints = borrow(converter, mesh->mNumVertices, 4 * sizeof *joints);
    float *weights = borrow(converter, mesh->mNumVertices, 4 * sizeof *weights);
    for (unsigned bone = 0; bone < mesh->mNumBones; bone++) {
        for (unsigned i = 0; i < mesh->mBones[bone]->mNumWeights; i++) {
            struct aiVertexWeight given = mesh->mBones[bone]->mWeights[i];
            size_t first = 4 * (size_t)given.mVertexId, least = first;
            for (size_t slot = first; slot < first + 4; slot++)
                if (weights[slot] < weights[least]) least = slot;
            if (!(given.mWeight > weights[least])) continue;
            joints[least] = (uint16_t)bone;
            weights[least] = given.mWeight;
        }
    }
    for (size_t first = 0; first < 4 * (size_t)mesh->mNumVertices; first += 4) {
        float total = weights[first] + weights[first + 1] + weights[first + 2] + weights[first + 3];
        for (size_t i = 0; i < 4; i++)
            weights[first + i] = total > 0 ? weights[first + i] / total : i == 0;
        if (total == 0) joints[first] = (uint16_t)mesh->mNumBones;
    }
    data->joints = joints;
    data->weights = weights;
}

/* Assimp has whole positions, and glTF their offsets. Returns the targets' names. */
static const char **take_morphs(Converter *converter, const struct aiMesh *mesh, KzMeshData *data)
{
    KzMorphTarget *targets = borrow(converter, mesh->mNumAnimMeshes, sizeof *targets);
    const char **names = borrow(converter, mesh->mNumAnimMeshes, sizeof *names);
    uint32_t *all = borrow(converter, mesh->mNumVertices, sizeof *all);
    for (uint32_t i = 0; i < mesh->mNumVertices; i++) all[i] = i;
    for (unsigned morph = 0; morph < mesh->mNumAnimMeshes; morph++) {
        const struct aiAnimMesh *shape = mesh->mAnimMeshes[morph];
        uint32_t count =
            shape->mVertices && shape->mNumVertices == mesh->mNumVertices ? mesh->mNumVertices : 0;
        vec3s *offsets = copy_vectors(converter, shape->mVertices, count);
        for (uint32_t i = 0; i < count; i++)
            offsets[i] = glms_vec3_sub(offsets[i], data->positions[i]);
        targets[morph] = (KzMorphTarget){count, all, offsets};
        names[morph] = shape->mName.data;
    }
    data->morphs = targets;
    data->morph_count = mesh->mNumAnimMeshes;
    return names;
}

void convert_meshes(Converter *converter)
{
    converter->meshes = borrow(converter, converter->scene->mNumMeshes, sizeof(int));
    for (unsigned i = 0; i < converter->scene->mNumMeshes; i++) {
        const struct aiMesh *source = converter->scene->mMeshes[i];
        KzGlbSurface surface = {.material = converter->materials[source->mMaterialIndex]};
        KzGlbMesh mesh = {source->mName.data, &surface, 1};
        take_surface(converter, source, &surface.mesh);
        take_faces(converter, source, &surface.mesh);
        if (source->mNumBones) take_weights(converter, source, &surface.mesh);
        if (source->mNumAnimMeshes)
            mesh.morph_names = take_morphs(converter, source, &surface.mesh);
        converter->meshes[i] = kz_glb_add_mesh(converter->glb, &mesh);
    }
}
