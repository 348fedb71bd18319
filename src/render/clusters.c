#include "render/clusters.h"

#include "render/quality.h"
#include "render/view.h"

#include <kaze/light.h>

#include <string.h>

enum { COLUMNS = 16, ROWS = 8, SLICES = 16, CELLS = COLUMNS * ROWS * SLICES, MOST_IN_A_CELL = 255 };

typedef struct Sphere {
    vec3s center;
    float radius;
} Sphere;

static bool is_spot(const KzLightDesc *light)
{
    return !glms_vec3_eq(light->direction, 0);
}

/* A narrow spot fits in a smaller sphere, which passes through its tip and its rim. */
static Sphere bounds_of(const KzLightDesc *light)
{
    if (!is_spot(light) || light->cone >= KZ_PI / 3) return (Sphere){light->position, light->range};
    float radius = light->range / (2 * cosf(light->cone));
    return (Sphere){kz_vec3_along(light->position, light->direction, radius), radius};
}

static float gap_to(const KzLightDesc *light, vec3s eye)
{
    Sphere sphere = bounds_of(light);
    return glms_vec3_distance(sphere.center, eye) - sphere.radius;
}

/* Its planes must be normalised. */
static inline bool touches(const KzFrustum *frustum, Sphere sphere)
{
    float least = INFINITY;
    for (int i = 0; i < 6; i++) {
        vec4s plane = frustum->planes[i];
        least = glm_min(least, plane.x * sphere.center.x + plane.y * sphere.center.y +
                                   plane.z * sphere.center.z + plane.w);
    }
    return least >= -sphere.radius;
}

/* Lists the lights in view by the distance to their reach. */
static void find_nearest(KzSorter *nearest, const KzPool *lights, const KzFrameUniforms *frame,
                         bool with_minor)
{
    KzFrustum frustum = kz_view_frustum(frame, 0);
    for (int i = 0; i < 6; i++) frustum.planes[i] = glms_plane_normalize(frustum.planes[i]);
    nearest->keys.count = 0;
    for (uint32_t slot = 0; slot < kz_pool_slots(lights); slot++) {
        const KzLightDesc *light = kz_pool_at(lights, slot);
        if (!light || (light->minor && !with_minor)) continue;
        /* The first test is the cheaper, and settles most. */
        if (touches(&frustum, (Sphere){light->position, light->range}) &&
            touches(&frustum, bounds_of(light)))
            *KZ_PUSH(nearest->keys) = kz_sort_key(gap_to(light, frame->eye), slot);
    }
    kz_sorter_sort(nearest);
}

static const KzLightDesc *nth_light(const KzClusters *clusters, const KzPool *lights, uint32_t n)
{
    return kz_pool_at(lights, (uint32_t)clusters->nearest.keys.items[n]);
}

static void add_lamp(KzClusters *clusters, const KzLightDesc *light, float fade)
{
    /* The cone's factor is dot(direction, ray) * slope + offset, clamped to 0..1. */
    float slope = 0, offset = 1;
    if (is_spot(light)) {
        slope = 1 / fmaxf(cosf(light->cone * light->hardness) - cosf(light->cone), 1e-4f);
        offset = -cosf(light->cone) * slope;
    }
    vec3s color = glms_vec3_scale(kz_color_to_linear(light->color), light->intensity * fade);
    *KZ_PUSH(clusters->lamps) = glms_vec4(light->position, 1 / (light->range * light->range));
    *KZ_PUSH(clusters->lamps) = glms_vec4(color, offset);
    *KZ_PUSH(clusters->lamps) = glms_vec4(glms_vec3_scale(light->direction, slope), 0);
}

static uint8_t cell_of(float place, int count)
{
    return (uint8_t)(place >= (float)count ? count - 1 : place > 0 ? (int)place : 0);
}

static uint8_t slice_of(const KzFrameUniforms *frame, float ahead)
{
    return cell_of(log2f(fmaxf(ahead, 1e-3f)) * frame->cluster_depth.x + frame->cluster_depth.y,
                   SLICES);
}

static float slice_start(const KzFrameUniforms *frame, int slice)
{
    return slice ? exp2f(((float)slice - frame->cluster_depth.y) / frame->cluster_depth.x) : 0;
}

/* In each slice, projects the box round the part of the sphere that lies there. */
static void add_patches(KzClusters *clusters, const KzFrameUniforms *frame, uint32_t lamp,
                        Sphere sphere)
{
    const int counts[2] = {COLUMNS, ROWS};
    vec3s seen = kz_view_point(frame, sphere.center);
    float front = fmaxf(seen.z - sphere.radius, frame->near_plane), back = seen.z + sphere.radius;
    for (int slice = slice_of(frame, front); slice <= slice_of(frame, back); slice++) {
        float start = fmaxf(slice_start(frame, slice), front);
        float end = fmaxf(fminf(slice_start(frame, slice + 1), back), start);
        float off_center = glm_clamp(seen.z, start, end) - seen.z;
        float radius = sqrtf(fmaxf(sphere.radius * sphere.radius - off_center * off_center, 0));
        if (frame->orthographic > 0) start = end = 1;

        KzLampPatch *patch = KZ_PUSH(clusters->patches);
        *patch = (KzLampPatch){lamp, (uint8_t)slice};
        for (int axis = 0; axis < 2; axis++) {
            float low = seen.raw[axis] - radius, high = seen.raw[axis] + radius;
            float middle = counts[axis] / 2.0f, scale = middle / frame->half_view.raw[axis];
            patch->first[axis] =
                cell_of(middle + scale * fminf(low / start, low / end), counts[axis]);
            patch->last[axis] =
                cell_of(middle + scale * fmaxf(high / start, high / end), counts[axis]);
        }
    }
}

/* Counts each patch into its cells' low bytes. With `list`, also writes it where they say. */
static void deal_patches(KzClusters *clusters, bool list)
{
    uint32_t *cells = clusters->cells.items;
    for (uint32_t i = 0; i < clusters->patches.count; i++) {
        KzLampPatch patch = clusters->patches.items[i];
        for (int row = patch.first[1]; row <= patch.last[1]; row++) {
            for (int column = patch.first[0]; column <= patch.last[0]; column++) {
                uint32_t *cell = &cells[(patch.slice * ROWS + row) * COLUMNS + column];
                if ((*cell & 255) == MOST_IN_A_CELL) continue;
                if (list) cells[(*cell >> 8) + (*cell & 255)] = patch.lamp;
                ++*cell;
            }
        }
    }
}

static void fill_cells(KzClusters *clusters)
{
    KZ_RESIZE(clusters->cells, CELLS);
    memset(clusters->cells.items, 0, CELLS * sizeof(uint32_t));
    deal_patches(clusters, false);
    uint32_t end = CELLS;
    for (int cell = 0; cell < CELLS; cell++) {
        uint32_t count = clusters->cells.items[cell];
        clusters->cells.items[cell] = end << 8;
        end += count;
    }
    KZ_RESIZE(clusters->cells, end);
    deal_patches(clusters, true);
}

/* Slices grow with distance, and end just past the furthest light. */
static void fit_slices(KzFrameUniforms *frame, const KzClusters *clusters, const KzPool *lights,
                       uint32_t count)
{
    const float first_slice = 2; /* Metres. */
    float furthest = 0;
    for (uint32_t i = 0; i < count; i++) {
        Sphere sphere = bounds_of(nth_light(clusters, lights, i));
        furthest = fmaxf(furthest, kz_view_point(frame, sphere.center).z + sphere.radius);
    }
    furthest = fmaxf(fminf(furthest, frame->far_plane) * 1.01f, 2 * first_slice);
    float scale = (SLICES - 1) / log2f(furthest / first_slice);
    frame->cluster_depth = kz_vec2(scale, 1 - log2f(first_slice) * scale);
}

uint32_t kz_clusters_build(KzClusters *clusters, KzGfx *gfx, const KzPool *lights,
                           KzFrameUniforms *frame)
{
    find_nearest(&clusters->nearest, lights, frame, !kz_budget(gfx)->no_minor);
    uint32_t most = kz_budget(gfx)->lamps, in_view = clusters->nearest.keys.count;
    uint32_t count = in_view < most ? in_view : most;
    fit_slices(frame, clusters, lights, count);

    /* When some must be left out, the last that are kept fade away, and so none pops. */
    float cut = in_view > most ? gap_to(nth_light(clusters, lights, most), frame->eye) : 0;
    clusters->lamps.count = clusters->patches.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const KzLightDesc *light = nth_light(clusters, lights, i);
        add_lamp(clusters, light,
                 cut > 0 ? glm_clamp_zo(4 * (1 - gap_to(light, frame->eye) / cut)) : 1);
        add_patches(clusters, frame, i, bounds_of(light));
    }
    fill_cells(clusters);
    clusters->lamp_table.format = KZ_GFX_RGBA32F;
    clusters->cell_table.format = KZ_GFX_R32UI;
    kz_table_upload(&clusters->lamp_table, gfx, KZ_UNIT_LAMPS, clusters->lamps.items,
                    clusters->lamps.count);
    kz_table_upload(&clusters->cell_table, gfx, KZ_UNIT_CLUSTERS, clusters->cells.items,
                    clusters->cells.count);
    return count;
}

void kz_clusters_free(KzClusters *clusters, KzGfx *gfx)
{
    kz_sorter_free(&clusters->nearest);
    KZ_FREE(clusters->lamps);
    KZ_FREE(clusters->patches);
    KZ_FREE(clusters->cells);
    kz_table_free(&clusters->lamp_table, gfx);
    kz_table_free(&clusters->cell_table, gfx);
}
