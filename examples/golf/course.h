/* The holes, and the shapes that both the rules and the picture are made from. */
#pragma once

#include <kaze/base.h>

enum { HOLE_COUNT = 4, MAX_ROWS = 12, MAX_COLUMNS = 12, MAX_WALLS = 32 };
#define BALL_RADIUS 0.1f
#define POST_RADIUS 0.22f
#define SPINNER_SIZE kz_vec3(2.1f, 0.24f, 0.14f)

typedef struct Hole {
    const char *name;
    int par;
    float rise, ramp_top, ramp_foot; /* Metres; the last two are from the far end. */
    const char *rows[MAX_ROWS]; /* Metre squares: Tee, Cup, Spinner, Post, and 1-3 for the way. */
} Hole;

extern const Hole HOLES[HOLE_COUNT];

float course_height(int hole, float z);
bool course_find(int hole, char mark, vec3s *place);
vec3s course_place(int hole, char mark);
int course_walls(int hole, KzBox walls[MAX_WALLS]); /* Footprints, one for each straight run. */
void course_build_green(KzBuilder *builder, int hole);
void course_build_walls(KzBuilder *builder, int hole);
