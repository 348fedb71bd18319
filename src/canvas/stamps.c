/* Stamps wait in a small queue. A few then become quads like any others; many go to the GPU as they
 * are, a queue at a time, so that they never leave the cache. */
#include "canvas/quad.h"

#include "core/misuse.h"

enum { PAGE = 128 * KZ_QUEUED_STAMPS }; /* Stamps in one of the GPU's buffers. */

static uint32_t queued(const KzCanvas *canvas)
{
    return (uint32_t)(canvas->queue.next - canvas->stamps.queued);
}

static KzQuadRun *last_run(const KzCanvas *canvas)
{
    return &canvas->runs.items[canvas->runs.count - 1];
}

static KzGfxBuffer *turn_page(KzCanvas *canvas)
{
    KzStamps *stamps = &canvas->stamps;
    if (stamps->pages_used == stamps->pages.count)
        *KZ_PUSH(stamps->pages) = kz_gfx_buffer_create(canvas->gfx, KZ_GFX_VERTICES, NULL, 0);
    KzGfxBuffer *page = stamps->pages.items[stamps->pages_used++];
    kz_gfx_buffer_write(canvas->gfx, page, NULL, PAGE * sizeof(KzStamp));
    stamps->page_fill = 0;
    return page;
}

static void upload(KzCanvas *canvas)
{
    KzStamps *stamps = &canvas->stamps;
    uint32_t count = queued(canvas);
    bool is_full = !stamps->pages_used || stamps->page_fill + count > PAGE;
    KzGfxBuffer *page = is_full ? turn_page(canvas) : stamps->pages.items[stamps->pages_used - 1];
    if (last_run(canvas)->page != page) {
        KzQuadRun *run = kz_canvas_repeat_run(canvas);
        run->page = page;
        run->first_stamp = stamps->page_fill;
        run->like = stamps->like;
    }
    kz_gfx_buffer_write_part(canvas->gfx, page, stamps->page_fill * sizeof(KzStamp), stamps->queued,
                             count * sizeof(KzStamp));
    stamps->page_fill += count;
    last_run(canvas)->stamp_count += count;
    canvas->queue.next = stamps->queued;
}

void kz_canvas_empty_queue(KzCanvas *canvas)
{
    if (last_run(canvas)->page) {
        upload(canvas);
        kz_canvas_repeat_run(canvas);
    }
    for (const KzStamp *stamp = canvas->stamps.queued; stamp < canvas->queue.next; stamp++) {
        KzQuad *quad = KZ_PUSH(canvas->quads);
        *quad = canvas->stamps.like;
        quad->origin = stamp->position;
        memcpy(quad->detail, &stamp->source, sizeof quad->detail);
    }
    canvas->queue = (KzStampQueue){0};
    canvas->stamps.are_queued = false;
}

KzStamp *kz_canvas_make_room(KzCanvas *canvas, KzTextureId texture)
{
    KzStamps *stamps = &canvas->stamps;
    if (stamps->are_queued && memcmp(&texture, &canvas->queue.texture, sizeof texture) == 0) {
        upload(canvas);
        return stamps->queued;
    }
    const KzQuadRun *run = kz_canvas_use_texture(canvas, texture, (KzSampler){.nearest = true});
    /* A stale texture's stamp is written, and never read. */
    stamps->are_queued = run != NULL;
    canvas->queue = (KzStampQueue){.end = stamps->queued + (run ? KZ_QUEUED_STAMPS : 1), texture};
    if (!run && texture.generation) kz_misuse("kz_canvas_stamp", "`texture`", "is stale");
    if (!run) return stamps->queued;
    stamps->like = (KzQuad){.side_x = canvas->state.axis,
                            .side_y = canvas->state.origin,
                            .kind = run->image_kind | KZ_QUAD_STAMP |
                                    (canvas->state.snaps ? KZ_QUAD_SNAPS : 0)};
    kz_canvas_color(canvas, kz_rgb(0xffffff), stamps->like.color);
    return stamps->queued;
}
