/* Polygons, as triangles that never overlap, so that translucent ones show no seams. Their edges
 * are smoothed by a band one pixel wide that fades to nothing. */
#include "canvas/quad.h"

/* How far a sharp corner may stick out, in widths of the band around it. */
static const float miter_limit = 4;

/* The polygon's edge moved outwards by some pixels, and how opaque it is there. */
typedef struct Ring {
    float offset, opacity;
} Ring;

static float cross(vec2s a, vec2s b, vec2s c)
{
    return glms_vec2_cross(glms_vec2_sub(b, a), glms_vec2_sub(c, a));
}

static bool same_point(vec2s a, vec2s b)
{
    return glms_vec2_distance2(a, b) < 1e-8f;
}

/* Fills `corners` in pixels, with no repeats, wound so that `cross` is positive at a convex one. */
static void load_corners(KzCanvas *canvas, const vec2s *points, int count)
{
    KZ_RESERVE(canvas->corners, count);
    vec2s *corners = canvas->corners.items;
    uint32_t kept = 0;
    for (int i = 0; i < count; i++) {
        vec2s corner = kz_canvas_to_pixel(canvas, points[i]);
        if (kept == 0 || !same_point(corner, corners[kept - 1])) corners[kept++] = corner;
    }
    if (kept > 1 && same_point(corners[0], corners[kept - 1])) kept--;
    canvas->corners.count = kept;

    float area = 0;
    for (uint32_t i = 2; i < kept; i++) area += cross(corners[0], corners[i - 1], corners[i]);
    for (uint32_t i = 0; area < 0 && i < kept / 2; i++) {
        vec2s swapped = corners[i];
        corners[i] = corners[kept - 1 - i];
        corners[kept - 1 - i] = swapped;
    }
}

static vec2s outward_normal(vec2s from, vec2s to)
{
    return glms_vec2_normalize(kz_vec2(to.y - from.y, from.x - to.x));
}

/* For each corner, the step that moves both of its edges out by one pixel. */
static void find_miters(KzCanvas *canvas)
{
    const vec2s *corners = canvas->corners.items;
    uint32_t count = canvas->corners.count;
    KZ_RESIZE(canvas->miters, count);
    for (uint32_t i = 0; i < count; i++) {
        vec2s before = outward_normal(corners[(i + count - 1) % count], corners[i]);
        vec2s after = outward_normal(corners[i], corners[(i + 1) % count]);
        vec2s mean = glms_vec2_lerp(before, after, 0.5f);
        float length = fminf(1 / fmaxf(glms_vec2_norm(mean), FLT_EPSILON), miter_limit);
        canvas->miters.items[i] = glms_vec2_scale(glms_vec2_normalize(mean), length);
    }
}

static vec2s ring_point(const KzCanvas *canvas, Ring ring, uint32_t corner)
{
    return glms_vec2_add(canvas->corners.items[corner],
                         glms_vec2_scale(canvas->miters.items[corner], ring.offset));
}

static void add_triangle(KzCanvas *canvas, const Ring rings[3], const uint32_t corners[3],
                         KzColor color)
{
    KzQuad *quad = kz_canvas_add_quad(canvas);
    *quad = (KzQuad){
        .origin = ring_point(canvas, rings[0], corners[0]),
        .side_x = ring_point(canvas, rings[1], corners[1]),
        .side_y = ring_point(canvas, rings[2], corners[2]),
        .detail = {rings[0].opacity, rings[1].opacity, rings[2].opacity},
        .kind = KZ_QUAD_TRIANGLE,
    };
    kz_canvas_color(canvas, color, quad->color);
}

static void add_band(KzCanvas *canvas, Ring inner, Ring outer, KzColor color)
{
    for (uint32_t i = 0; i < canvas->corners.count; i++) {
        uint32_t next = (i + 1) % canvas->corners.count;
        add_triangle(canvas, (Ring[]){inner, outer, outer}, (uint32_t[]){i, i, next}, color);
        add_triangle(canvas, (Ring[]){inner, outer, inner}, (uint32_t[]){i, next, next}, color);
    }
}

/* Whether three neighbouring corners make a triangle that lies wholly inside what is uncut. */
static bool is_ear(const KzCanvas *canvas, const uint32_t ear[3])
{
    const vec2s *corners = canvas->corners.items;
    vec2s a = corners[ear[0]], b = corners[ear[1]], c = corners[ear[2]];
    if (cross(a, b, c) <= 0) return false;
    for (uint32_t i = 0; i < canvas->uncut.count; i++) {
        vec2s p = corners[canvas->uncut.items[i]];
        if (same_point(p, a) || same_point(p, b) || same_point(p, c)) continue;
        if (cross(a, b, p) >= 0 && cross(b, c, p) >= 0 && cross(c, a, p) >= 0) return false;
    }
    return true;
}

static void add_interior(KzCanvas *canvas, Ring ring, KzColor color)
{
    KZ_RESIZE(canvas->uncut, canvas->corners.count);
    uint32_t *uncut = canvas->uncut.items;
    for (uint32_t i = 0; i < canvas->uncut.count; i++) uncut[i] = i;

    /* A whole lap with no ear leaves only what has no area, or edges that cross. */
    uint32_t at = 0, misses = 0;
    while (canvas->uncut.count >= 3 && misses < canvas->uncut.count) {
        uint32_t count = canvas->uncut.count;
        at %= count;
        const uint32_t ear[3] = {uncut[(at + count - 1) % count], uncut[at],
                                 uncut[(at + 1) % count]};
        if (is_ear(canvas, ear)) {
            add_triangle(canvas, (Ring[]){ring, ring, ring}, ear, color);
            for (uint32_t i = at + 1; i < count; i++) uncut[i - 1] = uncut[i];
            canvas->uncut.count--;
            misses = 0;
        } else {
            at++;
            misses++;
        }
    }
}

static void add_outline(KzCanvas *canvas, float width, KzColor color)
{
    float opacity = fminf(width, 1), solid = fmaxf(width - 1, 0) / 2;
    const Ring rings[] = {{-solid - 1, 0}, {-solid, opacity}, {solid, opacity}, {solid + 1, 0}};
    for (int i = 1; i < KZ_COUNT(rings); i++) add_band(canvas, rings[i - 1], rings[i], color);
}

void kz_canvas_polygon(KzCanvas *canvas, const vec2s *points, int count, KzPaint paint)
{
    if (count < 3) return;
    load_corners(canvas, points, count);
    if (canvas->corners.count < 3) return;
    find_miters(canvas);
    if (paint.fill.a > 0) {
        const Ring solid = {-0.5f, 1}, clear = {0.5f, 0};
        add_interior(canvas, solid, paint.fill);
        add_band(canvas, solid, clear, paint.fill);
    }
    float width = paint.outline_width > 0 ? paint.outline_width : 1;
    if (paint.outline.a > 0)
        add_outline(canvas, width * kz_canvas_pixels_per_unit(canvas), paint.outline);
}

void kz_canvas_gradient(KzCanvas *canvas, KzRect rect, vec2s from, KzColor color)
{
    vec2s corners[4];
    float opacities[4];
    for (int i = 0; i < 4; i++) {
        vec2s side = kz_vec2(i & 1, i >> 1);
        corners[i] = kz_canvas_to_pixel(
            canvas, kz_vec2(rect.x + side.x * rect.width, rect.y + side.y * rect.height));
        opacities[i] = 0.5f + glms_vec2_dot(glms_vec2_subs(side, 0.5f), from);
    }
    for (int i = 0; i < 2; i++) {
        KzQuad *quad = kz_canvas_add_quad(canvas);
        *quad = (KzQuad){.origin = corners[i],
                         .side_x = corners[i + 1],
                         .side_y = corners[i + 2],
                         .detail = {opacities[i], opacities[i + 1], opacities[i + 2]},
                         .kind = KZ_QUAD_TRIANGLE};
        kz_canvas_color(canvas, color, quad->color);
    }
}

void kz_canvas_arc(KzCanvas *canvas, vec2s center, float radius, float from, float to, float width,
                   KzColor color)
{
    enum { STEPS_IN_A_TURN = 64 };
    /* A polygon's ends may not touch, so a whole turn keeps a hair's gap. */
    float sweep = fminf(to - from, 2 * KZ_PI - 1e-3f);
    if (!(sweep > 0 && width > 0)) return;
    int steps = (int)ceilf(sweep / (2 * KZ_PI) * STEPS_IN_A_TURN);
    vec2s points[2 * (STEPS_IN_A_TURN + 1)];
    for (int i = 0; i <= steps; i++) {
        float angle = from + sweep * i / steps;
        vec2s out = kz_vec2(sinf(angle), -cosf(angle));
        points[i] = glms_vec2_add(center, glms_vec2_scale(out, radius + width / 2));
        points[2 * steps + 1 - i] = glms_vec2_add(center, glms_vec2_scale(out, radius - width / 2));
    }
    kz_canvas_polygon(canvas, points, 2 * (steps + 1), (KzPaint){color});
}
