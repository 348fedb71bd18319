/* Materials, and the pictures that they name. */
#include "convert/converter.h"

#include <kaze/image.h>
#include <kaze/log.h>

#include <stdlib.h>
#include <string.h>

typedef struct Picture {
    struct aiString name;
    int number; /* In the file; 0 if it could not be read. */
    bool has_alpha;
} Picture;

typedef struct Album {
    Converter *converter;
    Picture *pictures;
    int count;
} Album;

/* "*3" is the file's fourth; FBX gives the name that it had on its maker's disk. */
static const struct aiTexture *find_embedded(const struct aiScene *scene, const char *name)
{
    unsigned long index = name[0] == '*' ? strtoul(name + 1, NULL, 10) : scene->mNumTextures;
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        const struct aiTexture *texture = scene->mTextures[i];
        bool is_it =
            i == index || strcmp(kz_path_name(texture->mFilename.data), kz_path_name(name)) == 0;
        if (is_it && texture->mHeight == 0) return texture;
    }
    return NULL;
}

static bool read_beside(const char *model, const char *name, KzBytes *bytes, KzError *err)
{
    char path[KZ_PATH_MAX];
    return (kz_path_beside(model, name, path, err) && kz_files_read(NULL, path, bytes, err)) ||
           (kz_path_beside(model, kz_path_name(name), path, err) &&
            kz_files_read(NULL, path, bytes, err));
}

/* glTF holds only PNG and JPEG. */
static bool pack(KzGlb *glb, Picture *picture, const void *data, size_t size, KzError *err)
{
    KzImage image;
    if (!kz_image_decode(data, size, picture->name.data, &image, err)) return false;
    picture->has_alpha = kz_image_has_alpha(&image);
    KzBytes png;
    if (memcmp(data, "\x89P", 2) == 0 || memcmp(data, "\xff\xd8", 2) == 0) {
        picture->number = kz_glb_add_image(glb, data, size);
    } else if (kz_image_encode_png(&image, &png, err)) {
        picture->number = kz_glb_add_image(glb, png.data, png.size);
        kz_bytes_free(&png);
    }
    kz_image_free(&image);
    return picture->number != 0;
}

static void load(const Converter *converter, Picture *picture)
{
    const char *name = picture->name.data;
    const struct aiTexture *embedded = find_embedded(converter->scene, name);
    KzError err = {0};
    KzBytes file = {0};
    bool ok = embedded ? pack(converter->glb, picture, embedded->pcData, embedded->mWidth, &err)
                       : read_beside(converter->path, name, &file, &err) &&
                             pack(converter->glb, picture, file.data, file.size, &err);
    if (!ok)
        kz_log(KZ_LOG_WARNING, "%s: the texture %s is left out: %s", converter->path, name,
               err.cause);
    kz_bytes_free(&file);
}

static Picture picture_of(Album *album, const struct aiMaterial *material, enum aiTextureType type)
{
    Picture picture = {0};
    if (aiGetMaterialString(material, _AI_MATKEY_TEXTURE_BASE, type, 0, &picture.name) !=
        aiReturn_SUCCESS)
        return picture;
    for (int i = 0; i < album->count; i++)
        if (strcmp(album->pictures[i].name.data, picture.name.data) == 0) return album->pictures[i];
    load(album->converter, &picture);
    return album->pictures[album->count++] = picture;
}

static float number_of(const struct aiMaterial *material, const char *key, unsigned type,
                       unsigned index, float fallback)
{
    aiGetMaterialFloatArray(material, key, type, index, &fallback, NULL);
    return isfinite(fallback) ? fallback : 0;
}

/* Exporters write linear colours, as glTF has them. */
static KzColor color_of(const struct aiMaterial *material, const char *key, unsigned type,
                        unsigned index, float fallback)
{
    struct aiColor4D color = {fallback, fallback, fallback, 1};
    aiGetMaterialColor(material, key, type, index, &color);
    return kz_color_from_linear(glms_vec3_clamp(kz_vec3(color.r, color.g, color.b), 0, 1), 1);
}

static int convert_material(Album *album, const struct aiMaterial *source)
{
    const float glossiest = 0.8f; /* A Phong highlight never means a mirror. */
    struct aiString name = {0};
    aiGetMaterialString(source, AI_MATKEY_NAME, &name);
    Picture color = picture_of(album, source, aiTextureType_DIFFUSE);
    float shininess = fmaxf(number_of(source, AI_MATKEY_SHININESS, 0), 0);
    KzGlbMaterial material = {
        .name = name.data,
        /* A map takes the place of the colour, where glTF would multiply the two. */
        .color = color.number ? kz_rgb(0xffffff) : color_of(source, AI_MATKEY_COLOR_DIFFUSE, 1),
        .emission = color_of(source, AI_MATKEY_COLOR_EMISSIVE, 0),
        .smoothness = fminf(1 - powf(2 / (shininess + 2), 0.25f), glossiest),
        .alpha_cutoff = color.has_alpha ? 0.5f : 0,
        .double_sided = number_of(source, AI_MATKEY_TWOSIDED, 0) != 0,
        .color_image = color.number,
        .normal_image = picture_of(album, source, aiTextureType_NORMALS).number,
        .emission_image = picture_of(album, source, aiTextureType_EMISSIVE).number,
    };
    if (material.emission_image) material.emission = kz_rgb(0xffffff);
    /* Some exporters write 0 for opaque, and nobody exports what cannot be seen. */
    float opacity = number_of(source, AI_MATKEY_OPACITY, 1);
    material.blended = opacity > 0 && opacity < 1;
    if (material.blended) material.color.a = opacity;
    return kz_glb_add_material(album->converter->glb, &material);
}

void convert_materials(Converter *converter)
{
    enum { MAPS = 3 };
    unsigned count = converter->scene->mNumMaterials;
    Album album = {converter, borrow(converter, count, MAPS * sizeof(Picture))};
    converter->materials = borrow(converter, count, sizeof(int));
    for (unsigned i = 0; i < count; i++)
        converter->materials[i] = convert_material(&album, converter->scene->mMaterials[i]);
}
