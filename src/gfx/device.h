/* What the files of gfx/ share. The device mirrors OpenGL's state, to skip calls that change none.
 */
#pragma once

#include "gfx/gfx.h"
#include "gfx/opengl.h"

struct KzGfxBuffer {
    GLuint name;
    GLenum binding;
    size_t size;
};

struct KzGfxTexture {
    GLuint name;
    GLenum binding;
    KzGfxTextureDesc desc;
};

struct KzGfxTarget {
    GLuint name;
    int width, height;
};

struct KzGfxProgram {
    GLuint name;
};

struct KzGfxGeometry {
    GLuint name;
    GLenum index_type;                         /* 0 without indices. */
    const KzGfxAttribute *instance_attributes; /* Those that are enabled. */
};

enum {
    KZ_GFX_SAMPLERS = 3 * 3 * 2 * 3 + 1
}; /* Each wrap, filter and use of mipmaps; and the shadow sampler. */

struct KzGfx {
    KzGfxStats stats;
    KzQuality quality;
    bool software;
    float anisotropy;
    int max_texture_size;

    bool offscreen, screen_cleared, transparent;
    KzGfxTarget screen;
    struct {
        bool is_set, cleared, transparent;
        KzGfxTarget screen;
    } aside;                  /* The true screen, while a target stands for it. */
    GLuint screen_storage[2]; /* Colour and depth, when offscreen. */
    KzGfxGeometry no_geometry;
    GLuint samplers[KZ_GFX_SAMPLERS]; /* Made on first use. */

    const KzGfxTarget *target;
    const KzGfxProgram *program;
    const KzGfxGeometry *geometry;
    const KzGfxTexture *unit_textures[KZ_GFX_TEXTURE_UNITS];
    GLuint unit_samplers[KZ_GFX_TEXTURE_UNITS];
    KzGfxState state;
    uint64_t unflushed; /* Vertices. */
};

void kz_gfx_use_target(KzGfx *gfx, const KzGfxTarget *target);
void kz_gfx_use_program(KzGfx *gfx, const KzGfxProgram *program);
void kz_gfx_use_geometry(KzGfx *gfx, const KzGfxGeometry *geometry);
void kz_gfx_use_state(KzGfx *gfx, KzGfxState state);

/* Binds it to a unit that only edits use, so that what draws have bound stays bound. */
void kz_gfx_texture_edit(const KzGfxTexture *texture);

/* Points an attribute at the bound vertex buffer, from its record `first` on. */
void kz_gfx_point_attribute(const KzGfxAttribute *attribute, uint32_t first);
