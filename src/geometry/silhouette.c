#include "geometry/silhouette.h"

#include "core/memory.h"

typedef struct Tracer {
    const uint8_t *pixels;
    int width, height;
    float tolerance;
    bool *top_traced; /* For each pixel. */
    KZ_ARRAY(vec2s) corners;
    KzSilhouetteEdges *edges;
} Tracer;

static bool is_opaque(const Tracer *tracer, int x, int y)
{
    return x >= 0 && y >= 0 && x < tracer->width && y < tracer->height &&
           tracer->pixels[4 * ((size_t)y * tracer->width + x) + 3] >= 128;
}

/* Walks along the sides of pixels, from the top left of one whose top is bare, and back to it. */
static void walk(Tracer *tracer, int start_x, int start_y)
{
    int x = start_x, y = start_y, dx = 1, dy = 0;
    tracer->corners.count = 0;
    *KZ_PUSH(tracer->corners) = kz_vec2(x, y);
    do {
        if (dx == 1) tracer->top_traced[(size_t)y * tracer->width + x] = true;
        x += dx;
        y += dy;
        bool right = is_opaque(tracer, x + (dx - dy - 1) / 2, y + (dy + dx - 1) / 2);
        bool left = is_opaque(tracer, x + (dx + dy - 1) / 2, y + (dy - dx - 1) / 2);
        if (right && !left) continue;
        *KZ_PUSH(tracer->corners) = kz_vec2(x, y);
        int turned = right ? dy : -dy;
        dy = right ? -dx : dx;
        dx = turned;
    } while (x != start_x || y != start_y || dx != 1);
    *KZ_PUSH(tracer->corners) = kz_vec2(x, y);
}

/* Douglas and Peucker's method. The longer half is taken in the loop, to keep the stack shallow. */
static void simplify(Tracer *tracer, uint32_t first, uint32_t last)
{
    const vec2s *corners = tracer->corners.items;
    for (;;) {
        vec2s along = glms_vec2_normalize(glms_vec2_sub(corners[last], corners[first]));
        bool is_loop = glms_vec2_eq(along, 0);
        float farthest = tracer->tolerance;
        uint32_t split = 0;
        for (uint32_t i = first + 1; i < last; i++) {
            vec2s offset = glms_vec2_sub(corners[i], corners[first]);
            float distance =
                is_loop ? glms_vec2_norm(offset) : fabsf(glms_vec2_cross(offset, along));
            if (distance <= farthest) continue;
            farthest = distance;
            split = i;
        }
        if (!split && !is_loop)
            *KZ_PUSH(*tracer->edges) = (KzSilhouetteEdge){corners[first], corners[last]};
        if (!split) return;
        bool first_is_shorter = split - first < last - split;
        simplify(tracer, first_is_shorter ? first : split, first_is_shorter ? split : last);
        *(first_is_shorter ? &first : &last) = split;
    }
}

void kz_silhouette_trace(const uint8_t *pixels, int width, int height, float tolerance,
                         KzSilhouetteEdges *edges)
{
    Tracer tracer = {
        pixels,        width, height, tolerance, kz_alloc((size_t)width * height, sizeof(bool)),
        .edges = edges};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            if (!is_opaque(&tracer, x, y) || is_opaque(&tracer, x, y - 1) ||
                tracer.top_traced[(size_t)y * width + x])
                continue;
            walk(&tracer, x, y);
            simplify(&tracer, 0, tracer.corners.count - 1);
        }
    free(tracer.top_traced);
    KZ_FREE(tracer.corners);
}
