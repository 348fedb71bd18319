#include "sim/anchors.h"

#include "sim/collision.h"
#include "sim/vectors.h"

#include <stdlib.h>

static const float COLUMN_WIDTH = 12;
static const float IDEAL_AHEAD = 20, IDEAL_RISE = 20;
static const float IDEAL_LEAD = 0.35f;  /* Seconds of travel: the chain's flight, and a bit more. */
static const float MIN_LEAD = 0.35f;    /* The same, for the nearest that will still be ahead. */
static const float MAX_SIDEWAYS = 1.6f; /* Metres to the side for each along the plane of travel. */
static const float BURIED_DEPTH = 1.2f; /* An anchor needs this much air in front of it. */

/* A wall that faces the hero soon cuts the chain, so its anchors count as this much farther. */
static const float HEAD_ON_HANDICAP = 10;

enum { SEARCH_SHELLS = 5 };

typedef struct Scatter {
    const KzPhysics *physics;
    Anchor *items;
    int count, capacity;
    bool failed;
} Scatter;

static void add(Scatter *scatter, Anchor anchor)
{
    KzProbe air = {kz_vec3_along(anchor.position, anchor.normal, BURIED_DEPTH)};
    if (kz_physics_overlap(scatter->physics, air, WALLS, NULL, 0) > 0) return;
    if (scatter->count == scatter->capacity) {
        int capacity = 2 * scatter->capacity + 1024;
        Anchor *grown = realloc(scatter->items, (size_t)capacity * sizeof *grown);
        if (!grown) {
            scatter->failed = true;
            return;
        }
        scatter->items = grown;
        scatter->capacity = capacity;
    }
    scatter->items[scatter->count++] = anchor;
}

/* Rows hang from the top, so that a low building offers all the height that it has. */
static void scatter_solid(Scatter *scatter, const CitySolid *solid)
{
    float top = solid->top - fminf(0.5f, (solid->top - solid->bottom) / 2);
    float lowest = fmaxf(solid->bottom, ANCHOR_MIN_HEIGHT);
    int rows = (int)floorf((top - lowest) / ANCHOR_SPACING) + 1;
    vec3s corners[CITY_OUTLINE_MAX_POINTS];
    int sides = city_outline_points(solid->outline, top, corners);

    float perimeter = 0;
    for (int side = 0; side < sides; side++)
        perimeter += glms_vec3_distance(corners[side], corners[(side + 1) % sides]);
    float spacing = perimeter / ceilf(perimeter / ANCHOR_SPACING), along = spacing / 2;
    for (int side = 0; side < sides; side++) {
        vec3s edge = glms_vec3_sub(corners[(side + 1) % sides], corners[side]);
        float length = glms_vec3_norm(edge);
        vec3s normal = glms_vec3_normalize(kz_vec3(-edge.z, 0, edge.x));
        while (along < length) {
            vec3s highest = kz_vec3_along(corners[side], edge, along / length);
            for (int row = 0; row < rows; row++)
                add(scatter, (Anchor){raised(highest, -row * ANCHOR_SPACING), normal});
            along += spacing;
        }
        along -= length;
    }
}

static int column_along(float offset, int columns)
{
    return (int)glm_clamp(offset / COLUMN_WIDTH, 0, columns - 1);
}

static CityCell column_at(const Anchors *anchors, vec3s point)
{
    return (CityCell){column_along(point.x - anchors->origin.x, anchors->columns_x),
                      column_along(point.z - anchors->origin.z, anchors->columns_z)};
}

static int column_index(const Anchors *anchors, CityCell column)
{
    return column.z * anchors->columns_x + column.x;
}

/* A counting sort: `starts` first marks where each column ends, and is then wound back. */
static void sort_into_columns(Anchors *anchors, const Anchor *loose)
{
    for (int i = 0; i < anchors->count; i++)
        anchors->starts[column_index(anchors, column_at(anchors, loose[i].position))]++;
    for (int i = 0; i < anchors->columns_x * anchors->columns_z; i++)
        anchors->starts[i + 1] += anchors->starts[i];
    for (int i = 0; i < anchors->count; i++) {
        int column = column_index(anchors, column_at(anchors, loose[i].position));
        anchors->items[--anchors->starts[column]] = loose[i];
    }
}

bool anchors_build(Anchors *anchors, const City *city, const KzPhysics *physics)
{
    Scatter scatter = {physics};
    for (int i = 0; i < city->solid_count; i++) {
        if (city->solids[i].anchors) scatter_solid(&scatter, &city->solids[i]);
    }
    vec3s size = kz_box_size(city->bounds);
    *anchors = (Anchors){.count = scatter.count,
                         .columns_x = (int)(size.x / COLUMN_WIDTH) + 1,
                         .columns_z = (int)(size.z / COLUMN_WIDTH) + 1,
                         .origin = city->bounds.min};
    anchors->items = calloc((size_t)scatter.count + 1, sizeof(Anchor));
    anchors->starts = calloc((size_t)anchors->columns_x * anchors->columns_z + 1, sizeof(int));
    bool built = !scatter.failed && anchors->items && anchors->starts;
    if (built)
        sort_into_columns(anchors, scatter.items);
    else
        anchors_free(anchors);
    free(scatter.items);
    return built;
}

void anchors_free(Anchors *anchors)
{
    free(anchors->items);
    free(anchors->starts);
    *anchors = (Anchors){0};
}

vec3s anchor_ideal_point(AnchorSearch search)
{
    float ahead = IDEAL_AHEAD + IDEAL_LEAD * search.speed;
    return raised(kz_vec3_along(search.from, search.forward, ahead), IDEAL_RISE);
}

bool anchor_in_sight(const Anchor *anchor, const KzPhysics *physics, vec3s from, float margin)
{
    return !kz_physics_ray(physics, from, move_toward(anchor->position, from, margin), WALLS, NULL);
}

static bool is_usable(const Anchor *anchor, AnchorSearch search)
{
    vec3s offset = glms_vec3_sub(anchor->position, search.from);
    float ahead = glms_vec3_dot(offset, search.forward);
    float sideways = fabsf(glms_vec3_cross(offset, search.forward).y);
    return offset.y >= ANCHOR_MIN_RISE && ahead >= ANCHOR_MIN_AHEAD + MIN_LEAD * search.speed &&
           sideways <= MAX_SIDEWAYS * hypotf(ahead, offset.y) &&
           glms_vec3_dot(offset, anchor->normal) < 0;
}

/* The nearest choice that is between two distances from the ideal point. */
static const Anchor *choose_in_shell(const Anchors *anchors, const KzPhysics *physics,
                                     AnchorSearch search, float inner, float outer)
{
    vec3s ideal = anchor_ideal_point(search);
    CityCell low = column_at(anchors, glms_vec3_subs(ideal, outer));
    CityCell high = column_at(anchors, glms_vec3_adds(ideal, outer));
    const Anchor *best = NULL;
    for (int z = low.z; z <= high.z; z++) {
        int end = anchors->starts[column_index(anchors, (CityCell){high.x, z}) + 1];
        for (int i = anchors->starts[column_index(anchors, (CityCell){low.x, z})]; i < end; i++) {
            const Anchor *anchor = &anchors->items[i];
            float distance = glms_vec3_distance(anchor->position, ideal);
            if (distance > ANCHOR_RANGE) continue;
            if (glms_vec3_dot(anchor->normal, search.forward) < -0.7f) distance += HEAD_ON_HANDICAP;
            if (distance < inner || distance >= outer || !is_usable(anchor, search)) continue;
            if (!anchor_in_sight(anchor, physics, search.from, ANCHOR_SIGHT_MARGIN)) continue;
            best = anchor;
            outer = distance;
        }
    }
    return best;
}

/* Working outward spares most of the rays. */
const Anchor *anchors_choose(const Anchors *anchors, const KzPhysics *physics, AnchorSearch search)
{
    const float thickness = (ANCHOR_RANGE + HEAD_ON_HANDICAP) / SEARCH_SHELLS;
    const Anchor *best = NULL;
    for (int shell = 0; shell < SEARCH_SHELLS && !best; shell++)
        best =
            choose_in_shell(anchors, physics, search, shell * thickness, (shell + 1) * thickness);
    return best;
}
