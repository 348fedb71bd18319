/* Pictures on the GPU, for sprites and materials. They live in the resource bank. */
#pragma once

#include <kaze/assets.h>
#include <kaze/graphics.h>
#include <kaze/image.h>
#include <kaze/math.h>

typedef struct KzTextureId {
    uint32_t index, generation;
} KzTextureId;

typedef struct KzTextureDesc {
    const char *path;     /* An image file; or */
    const KzImage *image; /* pixels, which are copied; or */
    int width, height;    /* a size in pixels: it starts clear, for kz_canvas_begin_texture. */
    bool linear;          /* The bytes are data, such as normals, and not sRGB colours. */
    bool no_mipmaps;
} KzTextureDesc;

/* Loads or makes a texture. The same file with the same options is shared.
 * On failure returns a zero id. */
KzTextureId kz_texture_create(KzAssets *assets, const KzTextureDesc *desc, KzError *err);

/* The same, for an image file with no options. */
KzTextureId kz_texture_load(KzAssets *assets, const char *path, KzError *err);

/* Four channels of noise that repeats, for a shader's kz_noise. There is one, which is shared. */
KzTextureId kz_texture_create_noise(KzAssets *assets);

void kz_texture_release(KzAssets *assets, KzTextureId texture);

/* In pixels. Zero for a stale id. */
vec2s kz_texture_size(const KzAssets *assets, KzTextureId texture);
