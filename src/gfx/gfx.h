/* The GPU: the subset of OpenGL 3.3 that ES 3.0 shares. Nothing outside this module calls GL.
 * Every create is matched by a destroy, which ignores NULL. Use it from the context's thread. */
#pragma once

#include "formats/glsl.h"

#include <kaze/geometry.h>
#include <kaze/graphics.h>
#include <kaze/image.h>

typedef struct KzGfx KzGfx;
typedef struct KzGfxBuffer KzGfxBuffer;
typedef struct KzGfxTexture KzGfxTexture;
typedef struct KzGfxTarget KzGfxTarget;
typedef struct KzGfxProgram KzGfxProgram;
typedef struct KzGfxGeometry KzGfxGeometry;

/* One stage of a program may read 16 of the units. */
enum { KZ_GFX_TEXTURE_UNITS = 24, KZ_GFX_UNIFORM_SLOTS = 8, KZ_GFX_COLOR_TARGETS = 4 };

/* The device */

typedef struct KzGfxStats {
    int draw_calls;         /* Since kz_gfx_begin_frame. */
    int64_t bytes_uploaded; /* Since kz_gfx_begin_frame. */
    int live_objects;       /* Buffers, textures, targets, programs and geometries. */
    int errors;             /* Reported by OpenGL, up to the last kz_gfx_end_frame. */
} KzGfxStats;

/* A context must be current. With `offscreen`, the screen is a texture and not the window. */
KzGfx *kz_gfx_create(bool offscreen, KzError *err);
void kz_gfx_destroy(KzGfx *gfx);

KzGfxStats kz_gfx_stats(const KzGfx *gfx);

/* The quality that drawing aims for. Setting KZ_QUALITY_AUTO picks one, so it is never read back.
 */
void kz_gfx_set_quality(KzGfx *gfx, KzQuality quality);
KzQuality kz_gfx_quality(const KzGfx *gfx);

int kz_gfx_max_texture_size(const KzGfx *gfx);

/* Starts a frame on a screen of this many pixels, which the first pass on it clears to black. */
void kz_gfx_begin_frame(KzGfx *gfx, int width, int height);
void kz_gfx_screen_size(const KzGfx *gfx, int *width, int *height);

/* Clears the screen if no pass did, and counts and logs OpenGL's errors. */
void kz_gfx_end_frame(KzGfx *gfx);

/* Returns once the GPU has done all that it was given. */
void kz_gfx_finish(KzGfx *gfx);

/* Has the screen start each frame clear instead of black, and be read with its alpha. */
void kz_gfx_set_transparent(KzGfx *gfx, bool transparent);

/* Has a target with a depth buffer stand for the screen, starting clear, until NULL ends that. */
void kz_gfx_redirect(KzGfx *gfx, const KzGfxTarget *target);
bool kz_gfx_is_redirected(const KzGfx *gfx);

/* Copies the screen to a target of its size, with its top in row 0. Begin a pass afterwards. */
void kz_gfx_copy_screen(KzGfx *gfx, KzGfxTarget *to);

/* Copies the screen as RGBA8. Call it before the window swaps. The caller frees it. */
KzImage kz_gfx_read_screen(KzGfx *gfx);

/* Buffers */

typedef enum KzGfxBufferKind { KZ_GFX_VERTICES, KZ_GFX_INDICES, KZ_GFX_UNIFORMS } KzGfxBufferKind;

/* With NULL data it starts empty, and is expected to be written often. */
KzGfxBuffer *kz_gfx_buffer_create(KzGfx *gfx, KzGfxBufferKind kind, const void *data, size_t size);

/* Replaces all of its contents. Draws already made keep the old ones. */
void kz_gfx_buffer_write(KzGfx *gfx, KzGfxBuffer *buffer, const void *data, size_t size);

/* Fills a part that no draw has read since the whole was written, perhaps with NULL. */
void kz_gfx_buffer_write_part(KzGfx *gfx, KzGfxBuffer *buffer, size_t offset, const void *data,
                              size_t size);
size_t kz_gfx_buffer_bytes(const KzGfxBuffer *buffer);
void kz_gfx_buffer_destroy(KzGfx *gfx, KzGfxBuffer *buffer);

/* Textures. Row 0 of the pixels given is v = 0. */

typedef enum KzGfxFormat {
    KZ_GFX_RGBA8,
    KZ_GFX_SRGBA8, /* Shaders read linear light. */
    KZ_GFX_R8,
    KZ_GFX_RGBA16F, /* Given as floats. */
    KZ_GFX_RGBA32F, /* For texelFetch. */
    KZ_GFX_R32UI,   /* For texelFetch. */
    KZ_GFX_DEPTH,
} KzGfxFormat;

typedef enum KzGfxShape { KZ_GFX_FLAT, KZ_GFX_CUBE, KZ_GFX_ARRAY } KzGfxShape;

typedef struct KzGfxTextureDesc {
    KzGfxFormat format;
    KzGfxShape shape;
    int width, height;
    int layers;         /* Of an array. */
    int levels;         /* 0 means 1, and a number past the full chain means that chain. */
    const void *pixels; /* Of a flat texture, or NULL. Its further levels are made from them. */
    bool opaque;        /* A note for its users: every texel has full alpha. */
    bool is_drawn_on;   /* Another: it was made blank, for a game to draw on. */
} KzGfxTextureDesc;

typedef struct KzGfxRect {
    int x, y, width, height;
} KzGfxRect;

KzGfxTexture *kz_gfx_texture_create(KzGfx *gfx, const KzGfxTextureDesc *desc);

/* Writes unpadded rows into level 0 of a flat texture. */
void kz_gfx_texture_write(KzGfx *gfx, KzGfxTexture *texture, KzGfxRect rect, const void *pixels);
void kz_gfx_texture_make_mipmaps(KzGfx *gfx, KzGfxTexture *texture);

/* Exchanges their storage, so that whatever points at one reads the other's pixels. */
void kz_gfx_texture_swap(KzGfx *gfx, KzGfxTexture *a, KzGfxTexture *b);

/* What it was made with, less the pixels and with its levels counted. */
const KzGfxTextureDesc *kz_gfx_texture_desc(const KzGfxTexture *texture);

/* 0 for NULL. */
size_t kz_gfx_texture_bytes(const KzGfxTexture *texture);
void kz_gfx_texture_destroy(KzGfx *gfx, KzGfxTexture *texture);

/* Targets, which borrow their textures */

typedef struct KzGfxTargetDesc {
    KzGfxTexture *colors[KZ_GFX_COLOR_TARGETS];
    KzGfxTexture *depth;
    int layer; /* Of an array, or the face of a cube. */
    int level;
} KzGfxTargetDesc;

KzGfxTarget *kz_gfx_target_create(KzGfx *gfx, const KzGfxTargetDesc *desc);

/* Copies its first colour texture, which must hold floats, as RGBA from row 0. */
void kz_gfx_target_read(KzGfx *gfx, KzGfxTarget *target, float *pixels);

/* The two must be of one size. Begin a pass afterwards. */
void kz_gfx_copy_depth(KzGfx *gfx, const KzGfxTarget *from, KzGfxTarget *to);
void kz_gfx_target_destroy(KzGfx *gfx, KzGfxTarget *target);

/* Programs */

/* One source holds both stages. It is compiled with a #version line and default precisions before
 * it, once with KZ_VERTEX defined and once with KZ_FRAGMENT. Attributes state their locations. */
typedef struct KzGfxProgramDesc {
    const char *source;
    const char *const *files;                   /* As KzSource lists them, for errors. */
    int file_count;                             /* At least 1. */
    const char *textures[KZ_GFX_TEXTURE_UNITS]; /* The sampler that reads each unit. */
    const char *blocks[KZ_GFX_UNIFORM_SLOTS];   /* The std140 block that reads each slot. */
} KzGfxProgramDesc;

KzGfxProgram *kz_gfx_program_create(KzGfx *gfx, const KzGfxProgramDesc *desc, KzError *err);
void kz_gfx_program_destroy(KzGfx *gfx, KzGfxProgram *program);

/* Geometry: where a draw's attributes come from. It borrows its buffers. */

typedef enum KzGfxType {
    KZ_GFX_FLOAT,
    KZ_GFX_UNORM8,
    KZ_GFX_SNORM16,
    KZ_GFX_UINT16, /* Read as uint or uvec. */
    KZ_GFX_UINT32, /* Read as uint or uvec. */
} KzGfxType;

typedef struct KzGfxAttribute {
    int location;
    KzGfxType type;
    int count; /* Components, 1 to 4. 0 ends a list. */
    int stride;
    size_t offset;
} KzGfxAttribute;

typedef struct KzGfxGeometryDesc {
    KzGfxBuffer *vertices, *indices; /* Either may be NULL. */
    bool short_indices;              /* 16 bits, not 32. */
    const KzGfxAttribute *attributes;
} KzGfxGeometryDesc;

KzGfxGeometry *kz_gfx_geometry_create(KzGfx *gfx, const KzGfxGeometryDesc *desc);
void kz_gfx_geometry_destroy(KzGfx *gfx, KzGfxGeometry *geometry);

/* Drawing */

typedef struct KzGfxPass {
    KzGfxTarget *target; /* NULL for the screen, which has a depth buffer. */
    bool clear_color, clear_depth;
    float color[4];
} KzGfxPass;

typedef enum KzGfxBlend {
    KZ_GFX_REPLACE,
    KZ_GFX_PREMULTIPLIED,
    KZ_GFX_ADD,
    KZ_GFX_MULTIPLY,
    KZ_GFX_SCREEN,
} KzGfxBlend;

typedef enum KzGfxDepth {
    KZ_GFX_DEPTH_OFF,
    KZ_GFX_DEPTH_WRITE,  /* Passes if no further, and writes. */
    KZ_GFX_DEPTH_TEST,   /* Passes if no further. */
    KZ_GFX_DEPTH_BEHIND, /* Passes only if further. */
    KZ_GFX_DEPTH_SINK,   /* Passes only if further, and writes. */
} KzGfxDepth;

typedef enum KzGfxCull { KZ_GFX_CULL_NONE, KZ_GFX_CULL_BACK, KZ_GFX_CULL_FRONT } KzGfxCull;

typedef struct KzGfxState {
    KzGfxBlend blend;
    KzGfxDepth depth;
    KzGfxCull cull;
    bool clockwise;  /* Front faces wind the other way, as under a mirroring transform. */
    bool depth_bias; /* Pushes sloping faces back, for shadow maps. */
    bool wireframe;  /* Only the edges of triangles. ES has no such thing. */
} KzGfxState;

typedef struct KzGfxDraw {
    KzGfxProgram *program;
    KzGfxState state;
    KzGfxGeometry *geometry; /* NULL if the shader needs only gl_VertexID. */
    KzPrimitive primitive;
    uint32_t first, count; /* Indices if the geometry has them; otherwise vertices. */
    /* With an instance buffer, `instance_count` records from `first_instance` on are drawn. */
    KzGfxBuffer *instances;
    const KzGfxAttribute *instance_attributes;
    uint32_t first_instance, instance_count;
} KzGfxDraw;

/* Directs draws to the whole of a target. */
void kz_gfx_begin_pass(KzGfx *gfx, const KzGfxPass *pass);

/* Limits this pass's draws to a rectangle from the bottom left. NULL lifts the limit. */
void kz_gfx_clip(KzGfx *gfx, const KzGfxRect *rect);

/* A binding lasts until it is replaced. Depth arrays are read by comparison, as shadow maps. */
void kz_gfx_bind_texture(KzGfx *gfx, int unit, KzGfxTexture *texture, KzSampler sampler);
void kz_gfx_bind_uniforms(KzGfx *gfx, int slot, KzGfxBuffer *buffer);

void kz_gfx_draw(KzGfx *gfx, const KzGfxDraw *draw);
