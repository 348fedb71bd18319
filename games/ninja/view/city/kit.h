/* The workbench on which the city's models are made. It keeps a mesh builder for each material,
 * so that a model is written as one piece and comes out as a few meshes. Metres throughout. */
#pragma once

#include "sim/city_models.h"

#include <kaze/builder.h>
#include <kaze/random.h>

/* The materials. Each has a small shader of its own. */
typedef enum Layer {
    LAYER_SOLID,
    LAYER_SIGN,
    LAYER_SHOP,
    LAYER_FOLIAGE,
    LAYER_VEHICLE,
    LAYER_ROAD,
    LAYER_GROUND,
    LAYER_WATER,
    LAYER_LAND,
    LAYER_FACADE, /* The first of one for each CityFacade. */
    LAYER_COUNT = LAYER_FACADE + CITY_FACADE_COUNT,
} Layer;

enum { PATTERNS_PER_LAYER = 8 };

/* A layer, and a pattern of its shader. The shader names the patterns in the same order. */
typedef enum Surface {
    SURFACE_MATT = LAYER_SOLID * PATTERNS_PER_LAYER,
    SURFACE_WALL,
    SURFACE_DECK,
    SURFACE_TILES,
    SURFACE_CLOTH,
    SURFACE_GLOW,
    SURFACE_FLOODLIT,
    SURFACE_SIGNAL,
    SURFACE_SIGN_FRAME = LAYER_SIGN * PATTERNS_PER_LAYER,
    SURFACE_SIGN_ACROSS,
    SURFACE_SIGN_DOWN,
    SURFACE_POSTER,
    SURFACE_SHOP = LAYER_SHOP * PATTERNS_PER_LAYER,
    SURFACE_LEAF = LAYER_FOLIAGE * PATTERNS_PER_LAYER,
    SURFACE_BARK,
    SURFACE_PAINT = LAYER_VEHICLE * PATTERNS_PER_LAYER,
    SURFACE_TRIM,
    SURFACE_SCREEN,
    SURFACE_HEADLAMP,
    SURFACE_ROAD = LAYER_ROAD * PATTERNS_PER_LAYER,
    SURFACE_PAVING = LAYER_GROUND * PATTERNS_PER_LAYER,
    SURFACE_KERB,
    SURFACE_LAWN,
    SURFACE_WATER = LAYER_WATER * PATTERNS_PER_LAYER,
    SURFACE_LAND = LAYER_LAND * PATTERNS_PER_LAYER,
    SURFACE_FACADE = LAYER_FACADE * PATTERNS_PER_LAYER, /* See facade_surface. */
} Surface;

/* A paint is 0xRRGGBB, perhaps with one of the two flags. */
enum {
    PAINT_TINTED = 1 << 24, /* Multiplied by the object's tint. */
    PAINT_ACCENT = 2 << 24, /* Multiplied by a strong colour, which differs between objects. */
    PAINT_BODY = PAINT_TINTED | 0xffffff,
    PAINT_SHADE = PAINT_TINTED | 0xc4bcc0,
    PAINT_BRIGHT = PAINT_ACCENT | 0xffffff,
    PAINT_CREAM = 0xf2e8d8,
    PAINT_STONE = 0xb8aca8,
    PAINT_STEEL = 0x9aa5b2,
    PAINT_SLATE = 0x52607c,
    PAINT_DARK = 0x2b3044,
    PAINT_TIMBER = 0x8a4a3a,
    PAINT_RED = 0xe2452e,
    PAINT_LAMPLIGHT = 0xffc477,
    PAINT_SHRUB = 0x5f9a48,
};

/* How far off a part is drawn, in terms of its model's reach. */
typedef enum Detail {
    DETAIL_ALWAYS,
    DETAIL_CLOSE,   /* Within 0.4 of it: rods and leaves that would shimmer further off. */
    DETAIL_NEAR,    /* Within it. */
    DETAIL_MIDDLE,  /* Within three times it. */
    DETAIL_DISTANT, /* Within six times it. A layer cannot have both this and DETAIL_ALWAYS. */
    DETAIL_BETWEEN, /* A stand-in for DETAIL_NEAR, as far as DETAIL_MIDDLE goes. */
    DETAIL_FAR,     /* A stand-in for DETAIL_MIDDLE. */
    DETAIL_FADING,  /* The same, but gone beyond eight times the reach. */
} Detail;

typedef struct Kit {
    KzBuilder *builders[LAYER_COUNT];
    Layer layers[KZ_BUILDER_MAX_DEPTH + 1]; /* The one in use at each depth of pushing. */
    int depth;
    float reach;
    int salt;
    KzRandom random;
} Kit;

Kit kit_create(void);
void kit_destroy(Kit *kit);

/* Starts a model. The same seed gives the same model. */
void kit_begin(Kit *kit, float reach, int seed);

/* The builder of the surface in use. */
KzBuilder *kit_builder(const Kit *kit);

float kit_random(Kit *kit, float low, float high);

/* Each call draws a new salt, so that a shader can make every sign and awning different. */
void kit_use(Kit *kit, Surface surface, uint32_t paint);
void kit_detail(Kit *kit, Detail detail);

/* A pop restores the space, surface and detail of its push. */
void kit_push(Kit *kit, float x, float y, float z, float yaw);
void kit_push_transform(Kit *kit, KzTransform transform);
void kit_pop(Kit *kit);

/* Pushes to the middle of the foot of a wall from a to b, with +Z outward. Returns its width. */
float kit_push_wall(Kit *kit, vec3s a, vec3s b);

/* From the bottom left, anticlockwise. The uvs run from (0, 0) there to `repeats`. */
void kit_quad(Kit *kit, vec3s a, vec3s b, vec3s c, vec3s d, vec2s repeats);

/* An upright rectangle that faces +Z and stands on `foot`, the middle of its lower edge. */
void kit_panel(Kit *kit, vec3s foot, float width, float height, vec2s repeats);

/* A box that stands on (x, y, z). */
void kit_box(Kit *kit, float x, float y, float z, float width, float height, float depth);

/* The strip from an outline grown by one margin at one height, to another at another. It faces
 * outward as it rises, and upward as it shrinks. */
void kit_skirt(Kit *kit, CityOutline outline, float margin0, float y0, float margin1, float y1);

void kit_floor(Kit *kit, CityOutline outline, float y);
void kit_ceiling(Kit *kit, CityOutline outline, float y);
void kit_slab(Kit *kit, CityOutline outline, float y, float height);

/* Open at both ends. */
void kit_rod(Kit *kit, vec3s from, vec3s to, float from_radius, float to_radius);
void kit_bar(Kit *kit, vec3s from, vec3s to, float radius);

void kit_ball(Kit *kit, vec3s center, float radius, float half_height, int sides);
