/* Draw calls and the fixed-function state that they carry. */
#include "gfx/device.h"

static void toggle(GLenum feature, bool on)
{
    if (on)
        glEnable(feature);
    else
        glDisable(feature);
}

void kz_gfx_use_state(KzGfx *gfx, KzGfxState state)
{
    const KzGfxState old = gfx->state;
    gfx->state = state;
    if (state.blend != old.blend) {
        toggle(GL_BLEND, state.blend != KZ_GFX_REPLACE);
        static const GLenum kept[] = {GL_ONE_MINUS_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE,
                                      GL_ONE_MINUS_SRC_ALPHA, GL_ONE_MINUS_SRC_COLOR};
        glBlendFunc(state.blend == KZ_GFX_MULTIPLY ? GL_DST_COLOR : GL_ONE, kept[state.blend]);
    }
    if (state.depth != old.depth) {
        toggle(GL_DEPTH_TEST, state.depth != KZ_GFX_DEPTH_OFF);
        bool sinks = state.depth == KZ_GFX_DEPTH_SINK;
        glDepthFunc(sinks || state.depth == KZ_GFX_DEPTH_BEHIND ? GL_GREATER : GL_LEQUAL);
        glDepthMask(sinks || state.depth == KZ_GFX_DEPTH_WRITE);
    }
    if (state.cull != old.cull) {
        toggle(GL_CULL_FACE, state.cull != KZ_GFX_CULL_NONE);
        glCullFace(state.cull == KZ_GFX_CULL_FRONT ? GL_FRONT : GL_BACK);
    }
    if (state.clockwise != old.clockwise) glFrontFace(state.clockwise ? GL_CW : GL_CCW);
    if (state.depth_bias != old.depth_bias) toggle(GL_POLYGON_OFFSET_FILL, state.depth_bias);
#if !defined(__EMSCRIPTEN__)
    if (state.wireframe != old.wireframe)
        glPolygonMode(GL_FRONT_AND_BACK, state.wireframe ? GL_LINE : GL_FILL);
#endif
}

static void switch_instancing(const KzGfxAttribute *attributes, bool on)
{
    for (const KzGfxAttribute *attribute = attributes; attribute && attribute->count; attribute++) {
        if (on)
            glEnableVertexAttribArray(attribute->location);
        else
            glDisableVertexAttribArray(attribute->location);
        glVertexAttribDivisor(attribute->location, on);
    }
}

/* OpenGL 3.3 has no base instance, so each draw points the attributes at its first record. */
static void point_instances(KzGfxGeometry *geometry, const KzGfxDraw *draw)
{
    const KzGfxAttribute *attributes = draw->instances ? draw->instance_attributes : NULL;
    if (geometry->instance_attributes != attributes) {
        switch_instancing(geometry->instance_attributes, false);
        switch_instancing(attributes, true);
        geometry->instance_attributes = attributes;
    }
    if (!attributes) return;
    glBindBuffer(GL_ARRAY_BUFFER, draw->instances->name);
    for (const KzGfxAttribute *attribute = attributes; attribute->count; attribute++)
        kz_gfx_point_attribute(attribute, draw->first_instance);
}

/* A software rasteriser shades vertices on this thread, and its others wait to be handed pixels. */
static void keep_rasteriser_busy(KzGfx *gfx, uint64_t vertices)
{
    const uint64_t worth_a_flush = 18000;
    gfx->unflushed += vertices;
    if (gfx->unflushed < worth_a_flush) return;
    gfx->unflushed = 0;
    glFlush();
}

void kz_gfx_draw(KzGfx *gfx, const KzGfxDraw *draw)
{
    static const GLenum modes[] = {GL_TRIANGLES, GL_LINES, GL_POINTS};
    GLsizei instances = draw->instances ? (GLsizei)draw->instance_count : 1;
    if (instances == 0 || draw->count == 0) return;

    KzGfxGeometry *geometry = draw->geometry ? draw->geometry : &gfx->no_geometry;
    kz_gfx_use_program(gfx, draw->program);
    kz_gfx_use_state(gfx, draw->state);
    kz_gfx_use_geometry(gfx, geometry);
    point_instances(geometry, draw);
    if (geometry->index_type) {
        size_t index_size = geometry->index_type == GL_UNSIGNED_SHORT ? 2 : 4;
        glDrawElementsInstanced(modes[draw->primitive], (GLsizei)draw->count, geometry->index_type,
                                (const void *)(draw->first * index_size), instances);
    } else {
        glDrawArraysInstanced(modes[draw->primitive], (GLint)draw->first, (GLsizei)draw->count,
                              instances);
    }
    gfx->stats.draw_calls++;
    if (gfx->software) keep_rasteriser_busy(gfx, (uint64_t)draw->count * instances);
}
