/* Ribbons left by things that move: a blade, a tail light, a skidding tyre. They age with
 * kz_world_update. A call given a stale id warns, and does nothing. */
#pragma once

#include <kaze/particles.h>

typedef struct KzTrailId {
    uint32_t index, generation;
} KzTrailId;

typedef struct KzTrailDesc {
    float life;          /* Seconds that each part lasts. 0 means 0.5. */
    float width;         /* Metres, for kz_trail_move. 0 means 0.2. */
    bool no_taper;       /* It keeps its width as it ages. */
    KzColor color;       /* When new. Zero is white. */
    KzColor end_color;   /* When old. Zero is `color`, faded to nothing. */
    float glow;          /* Times as bright as its colour. 0 means 1. */
    float softness;      /* The share of its width over which the edges fade, from 0 to 1. */
    bool additive;       /* It adds light, and hides nothing. */
    bool lit;            /* It takes the world's light, like smoke. */
    KzTextureId texture; /* Optional: u runs from new to old, and v across. */
} KzTrailDesc;

/* Adds a trail, which is empty until it has been moved twice. The world owns it, and it is a user
 * of its texture. On failure returns a zero id. */
KzTrailId kz_trail_create(KzWorld *world, const KzTrailDesc *desc, KzError *err);

void kz_trail_destroy(KzWorld *world, KzTrailId trail);

/* Draws the ribbon on to a point. It turns its face to the camera. */
void kz_trail_move(KzWorld *world, KzTrailId trail, vec3s point);

/* Draws it on to a line, such as a blade from hilt to tip, or a tyre's width of road. */
void kz_trail_sweep(KzWorld *world, KzTrailId trail, vec3s from, vec3s to);

/* Lifts the pen: the next move starts a new ribbon, while the old one fades. */
void kz_trail_break(KzWorld *world, KzTrailId trail);
