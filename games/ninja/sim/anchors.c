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
static const float UPRIGHT = 0.9f;      /* The least that a wall's normal lies level. */

/* A wall that faces the hero soon cuts the chain, so its anchors count as this much farther. */
static const float HEAD_ON_HANDICAP = 10;

enum { SEARCH_SHELLS = 5 };

typedef struct Column {
    int x, z;
} Column;

typedef struct Scatter {
    const KzPhysics *physics;
    KzBox room; /* Where anchors may be. */
    Anchor *items;
    int count, capacity;
    bool failed;
} Scatter;

/* Whether there is air in front of the anchor, and of all those down to `depth` metres below it. */
static bool has_air(const Scatter *scatter, Anchor anchor, float depth)
{
    KzProbe air = {raised(kz_vec3_along(anchor.position, anchor.normal, BURIED_DEPTH), -depth / 2),
                   .height = depth};
    return kz_physics_overlap(scatter->physics, air, WALLS, NULL, 0) == 0;
}

static void add(Scatter *scatter, Anchor anchor, bool is_in_air)
{
    if (scatter->failed || kz_box_distance(scatter->room, anchor.position) > 0) return;
    if (!is_in_air && !has_air(scatter, anchor, 0)) return;
    if (scatter->count == scatter->capacity) {
        int capacity = scatter->capacity ? 2 * scatter->capacity : 1024;
        Anchor *grown = capacity > ANCHORS_MAX
                            ? NULL
                            : realloc(scatter->items, (size_t)capacity * sizeof *grown);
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
    float lowest = fmaxf(solid->bottom, scatter->room.min.y);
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
            bool is_in_air = rows > 1 && has_air(scatter, (Anchor){highest, normal},
                                                 (rows - 1) * ANCHOR_SPACING);
            for (int row = 0; row < rows; row++)
                add(scatter, (Anchor){raised(highest, -row * ANCHOR_SPACING), normal}, is_in_air);
            along += spacing;
        }
        along -= length;
    }
}

/* Anchors lie on a lattice that is fixed in the wall's plane, so they are even however finely the
 * wall is cut into triangles. */
static void scatter_triangle(Scatter *scatter, const vec3s corners[3])
{
    vec3s normal = glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(corners[1], corners[0]),
                                                       glms_vec3_sub(corners[2], corners[0])));
    if (!(level_length(normal) > UPRIGHT)) return;
    vec3s across = left_of(normal);
    float top = fminf(fmaxf(fmaxf(corners[0].y, corners[1].y), corners[2].y), scatter->room.max.y);
    for (int row = 0; scatter->room.min.y + row * ANCHOR_SPACING < top; row++) {
        /* Where the row enters and leaves the triangle. */
        float y = scatter->room.min.y + row * ANCHOR_SPACING;
        vec3s ends[2];
        int found = 0;
        for (int i = 0; i < 3; i++) {
            vec3s a = corners[i], b = corners[(i + 1) % 3];
            if ((a.y <= y) != (b.y <= y))
                ends[found++] = glms_vec3_lerp(a, b, (y - a.y) / (b.y - a.y));
        }
        if (found < 2) continue;
        float from = glms_vec3_dot(ends[0], across), to = glms_vec3_dot(ends[1], across);
        int first = (int)ceilf(fminf(from, to) / ANCHOR_SPACING);
        for (int i = first; i * ANCHOR_SPACING < fmaxf(from, to); i++) {
            vec3s at = kz_vec3_along(ends[0], across, i * ANCHOR_SPACING - from);
            at.y = y;
            /* A mesh is hollow, so only a ray can tell that another wall stands against this. */
            if (!kz_physics_ray(scatter->physics, kz_vec3_along(at, normal, ANCHOR_SIGHT_MARGIN),
                                kz_vec3_along(at, normal, BURIED_DEPTH), WALLS, NULL))
                add(scatter, (Anchor){at, normal}, false);
        }
    }
}

static void scatter_mesh(Scatter *scatter, const KzMeshData *mesh, KzTransform transform)
{
    bool mirrored = transform.scale.x * transform.scale.y * transform.scale.z < 0;
    for (uint32_t i = 0; mesh->primitive == KZ_PRIMITIVE_TRIANGLES && i < mesh->index_count;
         i += 3) {
        vec3s corners[3];
        for (uint32_t k = 0; k < 3; k++)
            corners[mirrored ? 2 - k : k] =
                kz_transform_point(transform, mesh->positions[mesh->indices[i + k]]);
        scatter_triangle(scatter, corners);
    }
}

static void scatter_level(Scatter *scatter, const KzLevel *scene)
{
    for (int i = 0; i < kz_level_facts(scene).nodes; i++) {
        KzLevelNode node = kz_level_node(scene, i);
        if (!node.body.generation || !kz_properties_bool(node.properties, "anchors", true))
            continue;
        KzMeshData mesh;
        for (int surface = 0; (mesh = kz_level_surface(scene, i, surface)).index_count; surface++)
            scatter_mesh(scatter, &mesh, node.transform);
    }
}

static int column_along(float offset, int columns)
{
    return (int)glm_clamp(offset / COLUMN_WIDTH, 0, columns - 1);
}

static Column column_at(const Anchors *anchors, vec3s point)
{
    return (Column){column_along(point.x - anchors->origin.x, anchors->columns_x),
                    column_along(point.z - anchors->origin.z, anchors->columns_z)};
}

static int column_index(const Anchors *anchors, Column column)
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

bool anchors_build(Anchors *anchors, const Arena *arena, const KzLevel *scene,
                   const KzPhysics *physics, KzError *err)
{
    Scatter scatter = {physics,
                       {glms_vec3_subs(arena->bounds.min, ANCHOR_RANGE),
                        glms_vec3_adds(arena->bounds.max, ANCHOR_RANGE)}};
    scatter.room.min.y = arena->start.y + ANCHOR_MIN_HEIGHT;
    for (int i = 0; i < arena->solid_count; i++) {
        if (arena->solids[i].anchors) scatter_solid(&scatter, &arena->solids[i]);
    }
    if (scene) scatter_level(&scatter, scene);
    vec3s size = kz_box_size(arena->bounds);
    *anchors = (Anchors){.count = scatter.count,
                         .columns_x = (int)(size.x / COLUMN_WIDTH) + 1,
                         .columns_z = (int)(size.z / COLUMN_WIDTH) + 1,
                         .origin = arena->bounds.min};
    anchors->items = calloc((size_t)scatter.count + 1, sizeof(Anchor));
    anchors->starts = calloc((size_t)anchors->columns_x * anchors->columns_z + 1, sizeof(int));
    bool built = !scatter.failed && anchors->items && anchors->starts;
    if (built && scatter.items) sort_into_columns(anchors, scatter.items);
    if (!built) anchors_free(anchors);
    free(scatter.items);
    return built || kz_error_set(err, KZ_ERROR_LIMIT, NULL,
                                 "no room for the walls' anchors: the most is %d", ANCHORS_MAX);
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
    Column low = column_at(anchors, glms_vec3_subs(ideal, outer));
    Column high = column_at(anchors, glms_vec3_adds(ideal, outer));
    const Anchor *best = NULL;
    for (int z = low.z; z <= high.z; z++) {
        int end = anchors->starts[column_index(anchors, (Column){high.x, z}) + 1];
        for (int i = anchors->starts[column_index(anchors, (Column){low.x, z})]; i < end; i++) {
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
