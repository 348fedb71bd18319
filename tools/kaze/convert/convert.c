#include "convert/converter.h"
#include "tool.h"

#include <kaze/log.h>

#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <stdlib.h>
#include <string.h>

static const char help[] =
    "usage: kaze convert IN OUT.glb\n"
    "\n"
    "Turns an .fbx, .obj or .dae file into glTF, in metres with +Y up. Its skins, morph targets\n"
    "and clips come along, and its textures are packed inside.\n";

void *borrow(Converter *converter, size_t count, size_t size)
{
    void **blocks = realloc(converter->blocks, (converter->block_count + 1) * sizeof *blocks);
    void *block = blocks ? calloc(count + 1, size) : NULL;
    if (!block) {
        kz_log(KZ_LOG_ERROR, "%s: out of memory", converter->path);
        exit(STATUS_FAILED);
    }
    converter->blocks = blocks;
    return blocks[converter->block_count++] = block;
}

static const struct aiScene *import(const char *path, KzError *err)
{
    char found[KZ_PATH_MAX];
    if (!kz_files_find(NULL, path, found, err)) return NULL;
    if (!kz_path_has_ending(path, ".fbx") && !kz_path_has_ending(path, ".obj") &&
        !kz_path_has_ending(path, ".dae")) {
        kz_error_set(err, KZ_ERROR_UNSUPPORTED, path, "only .fbx, .obj and .dae files convert");
        return NULL;
    }
    const unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                           aiProcess_SortByPType | aiProcess_JoinIdenticalVertices |
                           aiProcess_LimitBoneWeights | aiProcess_FlipUVs;
    struct aiPropertyStore *settings = aiCreatePropertyStore();
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, false);
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    struct aiFileIO reader = engine_reader();
    const struct aiScene *scene = aiImportFileExWithProperties(found, steps, &reader, settings);
    aiReleasePropertyStore(settings);
    if (scene && scene->mRootNode && scene->mNumMeshes + scene->mNumAnimations > 0) return scene;
    const char *cause = scene ? "it holds no mesh and no clip" : aiGetErrorString();
    kz_error_set(err, KZ_ERROR_FORMAT, path, "%.*s", (int)strcspn(cause, "\r\n"), cause);
    aiReleaseImport(scene);
    return NULL;
}

static bool convert(const char *in, const char *out, KzError *err)
{
    Converter converter = {in, import(in, err)};
    if (!converter.scene) return false;
    converter.glb = kz_glb_create();
    convert_materials(&converter);
    convert_meshes(&converter);
    convert_nodes(&converter);
    convert_clips(&converter);
    bool ok = kz_glb_write(converter.glb, out, err);
    if (!ok && err->code == KZ_ERROR_ARGUMENT) {
        KzError fault = *err;
        kz_error_set(err, KZ_ERROR_FORMAT, in, "%s", fault.cause);
    }
    kz_glb_destroy(converter.glb);
    aiReleaseImport(converter.scene);
    for (size_t i = 0; i < converter.block_count; i++) free(converter.blocks[i]);
    free(converter.blocks);
    return ok;
}

int convert_command(int argc, char **argv)
{
    const char *paths[2];
    Status status;
    if (!read_arguments(argc, argv, &(Syntax){&(Option){0}, paths, 2, help}, &status))
        return status;
    if (!kz_path_has_ending(paths[1], ".glb")) {
        kz_log(KZ_LOG_ERROR, "%s must end in .glb; try --help", paths[1]);
        return STATUS_USAGE;
    }
    KzError err;
    return convert(paths[0], paths[1], &err) ? STATUS_DONE : fail(&err);
}
