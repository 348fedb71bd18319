/* Parts of textures, as quads. */
#include "canvas/quad.h"

#include "core/misuse.h"
#include "core/simd.h"

enum { MAX_REPEATS = 1 << 18 }; /* Of one sprite, that can be seen. */

static inline const KzQuadRun *run_for(KzCanvas *canvas, const KzSprite *sprite)
{
    kz_canvas_end_stamps(canvas);
    const KzQuadRun *last = canvas->runs.count ? &canvas->runs.items[canvas->runs.count - 1] : NULL;
    if (last && kz_run_takes(last, &canvas->state.quads, sprite->texture, &sprite->sampler))
        return last;
    return kz_canvas_use_texture(canvas, sprite->texture, sprite->sampler);
}

static inline KzRect source_of(const KzSprite *sprite, const KzQuadRun *run)
{
    bool is_whole = sprite->source.width == 0 && sprite->source.height == 0;
    return is_whole ? (KzRect){0, 0, run->image_size.x, run->image_size.y} : sprite->source;
}

/* The caller places it. */
static inline KzQuad *add_quad(KzCanvas *canvas, const KzQuadRun *run, const KzSprite *look,
                               KzRect source)
{
    KzQuad *quad = KZ_PUSH(canvas->quads);
    float right = source.x + source.width, bottom = source.y + source.height;
    kz_float4_store(quad->detail,
                    (KzFloat4){look->flip_x ? right : source.x, look->flip_y ? bottom : source.y,
                               look->flip_x ? source.x : right, look->flip_y ? source.y : bottom});
    quad->kind = run->image_kind;
    const KzColor *tint = &look->tint;
    bool is_plain = tint->a == 0 && tint->r == 0 && tint->g == 0 && tint->b == 0;
    memset(quad->color, UINT8_MAX, sizeof quad->color);
    memset(quad->outline, 0, sizeof quad->outline);
    if (!is_plain || canvas->state.opacity != 1)
        kz_canvas_color(canvas, is_plain ? kz_rgb(0xffffff) : *tint, quad->color);
    return quad;
}

static vec2s nearest_pixel(vec2s pixel)
{
    return kz_vec2(floorf(pixel.x + 0.5f), floorf(pixel.y + 0.5f));
}

void kz_canvas_tile(KzCanvas *canvas, const KzSprite *look, vec2s low, vec2s high, bool swap)
{
    const KzQuadRun *run = run_for(canvas, look);
    if (!run) return;
    KzSprite turned = *look;
    turned.flip_x = swap ? look->flip_y : look->flip_x;
    turned.flip_y = swap ? look->flip_x : look->flip_y;
    KzQuad *quad = add_quad(canvas, run, &turned, source_of(look, run));
    vec2s corners[] = {low, {{high.x, low.y}}, {{low.x, high.y}}};
    for (int i = 0; i < KZ_COUNT(corners); i++) {
        corners[i] = kz_canvas_to_pixel(canvas, corners[i]);
        if (canvas->state.axis.y == 0) corners[i] = nearest_pixel(corners[i]);
    }
    quad->origin = corners[0];
    quad->side_x = glms_vec2_sub(corners[swap ? 2 : 1], corners[0]);
    quad->side_y = glms_vec2_sub(corners[swap ? 1 : 2], corners[0]);
}

/* One quad for each repeat that can be seen. Those at the far edges are cut short. */
static void draw_repeats(KzCanvas *canvas, KzSprite look, vec2s size)
{
    kz_canvas_push(canvas);
    kz_canvas_translate(canvas, look.position);
    kz_canvas_rotate(canvas, look.rotation);
    kz_canvas_translate(canvas, glms_vec2_negate(glms_vec2_mul(look.pivot, size)));
    KzRect view = kz_canvas_view(canvas), source = look.source;
    vec2s step = look.repeat;
    vec2s first = kz_vec2(fmaxf(floorf(view.x / step.x), 0), fmaxf(floorf(view.y / step.y), 0));
    float columns = ceilf(fminf(view.x + view.width, size.x) / step.x) - first.x;
    float rows = ceilf(fminf(view.y + view.height, size.y) / step.y) - first.y;
    int count = columns >= 1 && rows >= 1 ? (int)fminf(columns * rows, MAX_REPEATS) : 0;
    for (int i = 0; i < count; i++) {
        vec2s place = glms_vec2_add(first, kz_vec2(fmodf(i, columns), floorf(i / columns)));
        vec2s low = glms_vec2_mul(place, step);
        vec2s high = glms_vec2_minv(glms_vec2_mul(glms_vec2_adds(place, 1), step), size);
        vec2s share = glms_vec2_div(glms_vec2_sub(high, low), step);
        look.source = (KzRect){source.x + (look.flip_x ? 1 - share.x : 0) * source.width,
                               source.y + (look.flip_y ? 1 - share.y : 0) * source.height,
                               source.width * fminf(share.x, 1), source.height * fminf(share.y, 1)};
        kz_canvas_tile(canvas, &look, low, high, false);
    }
    kz_canvas_pop(canvas);
}

void kz_canvas_sprite(KzCanvas *canvas, const KzSprite *sprite)
{
    sprite = KZ_OR_EMPTY(KzSprite, sprite);
    const KzQuadRun *run = run_for(canvas, sprite);
    if (!run) {
        KZ_EXPECT(NULL, sprite->texture);
        return;
    }
    KzRect source = source_of(sprite, run);
    vec2s size = sprite->size;
    if (size.x == 0 && size.y == 0) size = kz_vec2(source.width, source.height);
    if (sprite->repeat.x > 0 && sprite->repeat.y > 0) {
        KzSprite look = *sprite;
        look.source = source;
        draw_repeats(canvas, look, size);
        return;
    }

    vec2s axis = canvas->state.axis;
    if (sprite->rotation != 0)
        axis = kz_vec2_turn(axis, kz_vec2(cosf(sprite->rotation), sinf(sprite->rotation)));
    vec2s pivot = kz_vec2_turn(axis, glms_vec2_mul(sprite->pivot, size));
    vec2s place = kz_canvas_to_pixel(canvas, sprite->position);
    if (canvas->state.snaps && axis.y == 0) {
        place = nearest_pixel(place);
        pivot = nearest_pixel(pivot);
    }
    KzQuad *quad = add_quad(canvas, run, sprite, source);
    quad->origin = glms_vec2_sub(place, pivot);
    quad->side_x = glms_vec2_scale(axis, size.x);
    quad->side_y = kz_vec2(-axis.y * size.y, axis.x * size.y);
}
