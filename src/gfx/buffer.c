/* Buffers, and the geometries that read them. */
#include "gfx/device.h"

#include "core/memory.h"

#include <stdlib.h>

static void fill(KzGfx *gfx, KzGfxBuffer *buffer, const void *data, size_t size, GLenum usage)
{
    /* The bound index buffer is part of a geometry, which must not lose its own. */
    if (buffer->binding == GL_ELEMENT_ARRAY_BUFFER) kz_gfx_use_geometry(gfx, &gfx->no_geometry);
    glBindBuffer(buffer->binding, buffer->name);
    glBufferData(buffer->binding, (GLsizeiptr)size, data, usage);
    buffer->size = size;
    if (data) gfx->stats.bytes_uploaded += (int64_t)size;
}

KzGfxBuffer *kz_gfx_buffer_create(KzGfx *gfx, KzGfxBufferKind kind, const void *data, size_t size)
{
    static const GLenum bindings[] = {GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER, GL_UNIFORM_BUFFER};
    KzGfxBuffer *buffer = KZ_NEW(KzGfxBuffer);
    buffer->binding = bindings[kind];
    glGenBuffers(1, &buffer->name);
    fill(gfx, buffer, data, size, data ? GL_STATIC_DRAW : GL_STREAM_DRAW);
    gfx->stats.live_objects++;
    return buffer;
}

void kz_gfx_buffer_write(KzGfx *gfx, KzGfxBuffer *buffer, const void *data, size_t size)
{
    fill(gfx, buffer, data, size, GL_STREAM_DRAW);
}

void kz_gfx_buffer_write_part(KzGfx *gfx, KzGfxBuffer *buffer, size_t offset, const void *data,
                              size_t size)
{
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer->name);
    glBufferSubData(GL_COPY_WRITE_BUFFER, (GLintptr)offset, (GLsizeiptr)size, data);
    gfx->stats.bytes_uploaded += (int64_t)size;
}

size_t kz_gfx_buffer_bytes(const KzGfxBuffer *buffer)
{
    return buffer->size;
}

void kz_gfx_buffer_destroy(KzGfx *gfx, KzGfxBuffer *buffer)
{
    if (!buffer) return;
    glDeleteBuffers(1, &buffer->name);
    gfx->stats.live_objects--;
    free(buffer);
}

void kz_gfx_bind_uniforms(KzGfx *gfx, int slot, KzGfxBuffer *buffer)
{
    (void)gfx;
    glBindBufferBase(GL_UNIFORM_BUFFER, slot, buffer->name);
}

void kz_gfx_point_attribute(const KzGfxAttribute *attribute, uint32_t first)
{
    static const GLenum types[] = {GL_FLOAT, GL_UNSIGNED_BYTE, GL_SHORT, GL_UNSIGNED_SHORT,
                                   GL_UNSIGNED_INT};
    const void *start = (const void *)(attribute->offset + (size_t)first * attribute->stride);
    GLenum type = types[attribute->type];
    if (attribute->type == KZ_GFX_UINT16 || attribute->type == KZ_GFX_UINT32)
        glVertexAttribIPointer(attribute->location, attribute->count, type, attribute->stride,
                               start);
    else
        glVertexAttribPointer(attribute->location, attribute->count, type, type != GL_FLOAT,
                              attribute->stride, start);
}

void kz_gfx_use_geometry(KzGfx *gfx, const KzGfxGeometry *geometry)
{
    if (gfx->geometry != geometry) glBindVertexArray(geometry->name);
    gfx->geometry = geometry;
}

KzGfxGeometry *kz_gfx_geometry_create(KzGfx *gfx, const KzGfxGeometryDesc *desc)
{
    KzGfxGeometry *geometry = KZ_NEW(KzGfxGeometry);
    glGenVertexArrays(1, &geometry->name);
    kz_gfx_use_geometry(gfx, geometry);
    if (desc->indices) {
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, desc->indices->name);
        geometry->index_type = desc->short_indices ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT;
    }
    if (desc->vertices) {
        glBindBuffer(GL_ARRAY_BUFFER, desc->vertices->name);
        for (const KzGfxAttribute *attribute = desc->attributes; attribute->count; attribute++) {
            glEnableVertexAttribArray(attribute->location);
            kz_gfx_point_attribute(attribute, 0);
        }
    }
    gfx->stats.live_objects++;
    return geometry;
}

void kz_gfx_geometry_destroy(KzGfx *gfx, KzGfxGeometry *geometry)
{
    if (!geometry) return;
    if (gfx->geometry == geometry) gfx->geometry = NULL;
    glDeleteVertexArrays(1, &geometry->name);
    gfx->stats.live_objects--;
    free(geometry);
}
