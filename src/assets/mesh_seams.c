#include "assets/mesh_seams.h"

#include "core/memory.h"

#include <meshoptimizer.h>

static void weld(KzSeams *seams)
{
    const KzMeshData *data = seams->data;
    const struct meshopt_Stream streams[] = {
        {data->positions, sizeof(vec3s), sizeof(vec3s)},
        {data->joints, 4 * sizeof(uint16_t), 4 * sizeof(uint16_t)},
        {data->weights, 4 * sizeof(float), 4 * sizeof(float)}};
    /* It takes whole triangles. */
    size_t count = ((size_t)data->vertex_count + 2) / 3 * 3;
    for (uint32_t v = 0; v < data->vertex_count; v++) seams->twins[v] = v;
    meshopt_generateShadowIndexBufferMulti(seams->points, seams->twins, count, data->vertex_count,
                                           streams, KZ_COUNT(streams));
    vec3s *places = kz_alloc(data->vertex_count, sizeof *places);
    seams->welded = (KzMeshData){.positions = places, .joints = data->joints};
    for (uint32_t v = 0; v < data->vertex_count; v++) {
        uint32_t first = seams->points[v];
        seams->points[v] = first == v ? seams->welded.vertex_count++ : seams->points[first];
        seams->firsts[seams->points[v]] = first;
        places[seams->points[v]] = data->positions[v];
        seams->twins[v] = seams->twins[first];
        seams->twins[first] = v;
    }
}

static uint32_t root_of(uint32_t *parents, uint32_t v)
{
    while (parents[v] != v) v = parents[v] = parents[parents[v]];
    return v;
}

static void find_charts(KzSeams *seams)
{
    const KzMeshData *data = seams->data;
    uint32_t *charts = seams->charts;
    for (uint32_t v = 0; v < data->vertex_count; v++) charts[v] = v;
    for (uint32_t i = 0; i < data->index_count; i++) {
        uint32_t a = root_of(charts, data->indices[i]),
                 b = root_of(charts, data->indices[i / 3 * 3]);
        charts[a] = charts[b] = a < b ? a : b;
    }
    for (uint32_t v = 0; v < data->vertex_count; v++) {
        uint32_t chart = charts[v] = charts[charts[v]];
        if (v == chart || seams->twins[v] == v) continue;
        seams->rims[v] = seams->rims[chart];
        seams->rims[chart] = v;
    }
}

KzSeams kz_seams_find(const KzMeshData *data)
{
    size_t count = (size_t)data->vertex_count + 2;
    uint32_t *lists = kz_alloc(5 * count, sizeof *lists);
    KzSeams seams = {
        data, {0}, lists, lists + count, lists + 2 * count, lists + 3 * count, lists + 4 * count};
    weld(&seams);
    find_charts(&seams);
    return seams;
}

void kz_seams_free(KzSeams *seams)
{
    free((void *)seams->welded.positions);
    free(seams->firsts);
}

/* The vertex of a chart that is in a corner's place; or failing that, on its rim and nearest. */
static uint32_t stand_in(const KzSeams *seams, uint32_t corner, uint32_t chart)
{
    uint32_t v = corner;
    do {
        if (seams->charts[v] == chart) return v;
        v = seams->twins[v];
    } while (v != corner);

    const vec3s *positions = seams->data->positions;
    uint32_t nearest = chart;
    float least = glms_vec3_distance2(positions[chart], positions[corner]);
    for (v = seams->rims[chart]; v; v = seams->rims[v]) {
        float distance = glms_vec3_distance2(positions[v], positions[corner]);
        if (distance >= least) continue;
        least = distance;
        nearest = v;
    }
    return nearest;
}

/* Of the charts that its corners are in, a triangle takes the one that it strays from least. */
static void choose_paints(const KzSeams *seams, const uint32_t corners[3], uint32_t paints[3])
{
    enum { MOST_TWINS = 8 }; /* That are tried. */
    const vec3s *positions = seams->data->positions;
    float least = INFINITY;
    for (int i = 0; i < 3; i++) paints[i] = corners[i];
    for (int i = 0; i < 3 && least > 0; i++)
        for (uint32_t tried = 0, v = corners[i]; tried < MOST_TWINS && (!tried || v != corners[i]);
             tried++, v = seams->twins[v]) {
            uint32_t found[3];
            float stray = 0;
            for (int k = 0; k < 3; k++) {
                found[k] = stand_in(seams, corners[k], seams->charts[v]);
                stray += glms_vec3_distance(positions[found[k]], positions[corners[k]]);
            }
            if (!(stray < least)) continue;
            least = stray;
            for (int k = 0; k < 3; k++) paints[k] = found[k];
        }
}

static uint32_t mix_vertex(const KzSeams *seams, uint32_t shape, uint32_t paint,
                           KzMixedVertices *added)
{
    enum { REMEMBERED = 256 }; /* Neighbouring triangles come close together. */
    if (seams->points[paint] == seams->points[shape]) return paint;
    for (uint32_t i = added->count; i-- > 0 && added->count - i <= REMEMBERED;)
        if (added->items[i].shape == shape && added->items[i].paint == paint)
            return seams->data->vertex_count + i;
    *KZ_PUSH(*added) = (KzMixedVertex){shape, paint};
    return seams->data->vertex_count + added->count - 1;
}

void kz_seams_restore(const KzSeams *seams, uint32_t *indices, size_t count, KzMixedVertices *added)
{
    for (uint32_t *corners = indices; corners < indices + count; corners += 3) {
        uint32_t paints[3];
        for (int k = 0; k < 3; k++) corners[k] = seams->firsts[corners[k]];
        choose_paints(seams, corners, paints);
        for (int k = 0; k < 3; k++) corners[k] = mix_vertex(seams, corners[k], paints[k], added);
    }
}
