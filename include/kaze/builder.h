/* Makes meshes from shapes. docs/builder.md is the guide.
 * A call given bad arguments adds nothing, and kz_builder_finish reports the first of them. */
#pragma once

#include <kaze/color.h>
#include <kaze/error.h>
#include <kaze/geometry.h>

typedef struct KzBuilder KzBuilder;

enum {
    KZ_BUILDER_MAX_DEPTH = 32,   /* Pushes that have not been popped. */
    KZ_BUILDER_MAX_SIDES = 1024, /* Of a round shape, and corners of a polygon with its holes. */
    KZ_BUILDER_MAX_VERTICES = 1 << 24, /* In one mesh. */
};

/* A cylinder, cone or rod. */
typedef struct KzCylinderDesc {
    vec3s from, to;               /* The middles of its ends. */
    float from_radius, to_radius; /* Either may be 0, for a point. */
    int sides;                    /* 0 means 24. */
    bool open;                    /* Leaves out the discs at its ends. */
} KzCylinderDesc;

/* A ring that lies flat, round the Y axis. */
typedef struct KzTorusDesc {
    vec3s center;
    float radius, tube_radius; /* The first is to the middle of the tube. */
    int sides, tube_sides;     /* 0 means 24. */
} KzTorusDesc;

/* A skin over rows of points. Seen from the front, each row runs to the right and the next row
 * lies above it; so rings that are anticlockwise from above, listed upward, face outward. */
typedef struct KzLoftDesc {
    const vec3s *points; /* Row after row. */
    int rows, columns;
    bool closed; /* Each row is a ring: its last point joins its first. */
    bool flat;   /* Each face has its own normal. */
} KzLoftDesc;

/* The corners of a flat polygon, which may be concave but must not cross itself. */
typedef struct KzPolygon {
    const vec3s *corners;
    int count;
} KzPolygon;

/* A polygon with holes: a wall with windows, or a green with a cup. */
typedef struct KzPlateDesc {
    KzPolygon rim;
    const KzPolygon
        *holes; /* In the rim's plane, either way round. None may touch it or another. */
    int hole_count;
    vec3s offset; /* It is swept into a solid, as a prism is. Zero leaves one face. */
} KzPlateDesc;

/* An empty builder: white, with no transform, and visible at any distance. The caller destroys
 * it. */
KzBuilder *kz_builder_create(void);

/* NULL is ignored. */
void kz_builder_destroy(KzBuilder *builder);

/* Makes it as new, but keeps its memory. */
void kz_builder_clear(KzBuilder *builder);

/* Gives the mesh so far, whose arrays last until the builder's next call. Fails if it is empty,
 * or if a call since the last clear was at fault. */
bool kz_builder_finish(KzBuilder *builder, KzMeshData *mesh, KzError *err);

/* Triangles so far, at all distances together. */
int kz_builder_triangle_count(const KzBuilder *builder);

/* Saves the transform, colour, second uv and range, then moves into `transform`'s space.
 * It may mirror or stretch: faces still point outward. */
void kz_builder_push(KzBuilder *builder, KzTransform transform);

/* Restores all that the matching push saved. */
void kz_builder_pop(KzBuilder *builder);

/* These apply to what is added next. */
void kz_builder_set_color(KzBuilder *builder, KzColor color);
void kz_builder_set_uv2(KzBuilder *builder, vec2s uv2);

/* What is added next is drawn while the object is between these distances from the camera, in
 * metres; a `to` of 0 has no limit. The distances of one mesh may part it into at most
 * KZ_MESH_MAX_LEVELS levels. */
void kz_builder_set_range(KzBuilder *builder, float from, float to);

/* Returns the vertex's index. The normal may have any length. */
uint32_t kz_builder_vertex(KzBuilder *builder, vec3s position, vec3s normal, vec2s uv);

/* Here and below, corners go anticlockwise as seen from the front. */
void kz_builder_triangle(KzBuilder *builder, uint32_t a, uint32_t b, uint32_t c);

/* With NULL `uvs`, an image stands upright if the first corner is the bottom left. */
void kz_builder_quad(KzBuilder *builder, const vec3s corners[4], const vec2s uvs[4]);

/* A flat face. It may be concave, but must not cross itself. Its uvs are in metres. */
void kz_builder_polygon(KzBuilder *builder, const vec3s *corners, int count);

/* The solid that a polygon sweeps as it moves by `offset`. Its corners may go either way round. */
void kz_builder_prism(KzBuilder *builder, const vec3s *corners, int count, vec3s offset);

void kz_builder_plate(KzBuilder *builder, const KzPlateDesc *desc);

void kz_builder_box(KzBuilder *builder, vec3s center, vec3s size);

/* `sides` are counted round the equator; 0 means 24. */
void kz_builder_sphere(KzBuilder *builder, vec3s center, float radius, int sides);

void kz_builder_cylinder(KzBuilder *builder, const KzCylinderDesc *desc);
void kz_builder_torus(KzBuilder *builder, const KzTorusDesc *desc);
void kz_builder_loft(KzBuilder *builder, const KzLoftDesc *desc);
