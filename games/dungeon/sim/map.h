/* A map as its maker drew it. The server checks one with the same code that a page loads it with.
 * Lengths are pixels, with +Y down. docs/dungeon-maps.md gives the format. */
#pragma once

#include <kaze/base.h>

#include <jansson.h>

enum {
    MAP_VERSION = 1,
    CELL = 16,
    LAYERS = 5,
    PLAY_LAYER = 2, /* Its tiles collide, and people walk just in front of it. */
    MAX_MAP_BYTES = 1 << 20,
    MAX_COLUMNS = 256,
    MAX_ROWS = 128,
    MAX_ARTS = 255,
    MAX_FRAMES = 64, /* Of a sequence. */
    MAX_PARTS = 2000,
    MAX_BEHAVIOURS = 4, /* Of a part. */
    MAX_SETTINGS = 6,   /* Of a behaviour. */
    MAX_SHAPES = 500,
    MAX_POINTS = 64,
    MAX_DOORS = 16,
    DOOR_CELLS = 3,
    MAX_NAME = 60, /* Characters. */
    HASH_LENGTH = 64,
};

typedef enum Sequence {
    SEQUENCE_IDLE, /* It stands in for any that is missing. */
    SEQUENCE_WALK,
    SEQUENCE_JUMP,
    SEQUENCE_CLIMB,
    SEQUENCE_ON,  /* Of a switch. */
    SEQUENCE_TOP, /* Of a tile with open air above it. */
    SEQUENCE_COUNT
} Sequence;

typedef struct Frame {
    KzRect source;
    int milliseconds; /* If they are all 0, the frames are variants, picked by place. */
} Frame;

typedef enum TileShape {
    TILE_SOLID,
    TILE_NONE,
    TILE_FLOOR,
    TILE_LADDER,
    TILE_RISING,
    TILE_FALLING
} TileShape;

/* Frames that are cut from one picture. */
typedef struct Art {
    char image[HASH_LENGTH + 1];
    TileShape shape;
    bool glows; /* It adds its light to what is behind. */
    struct {
        Frame *frames;
        int count, milliseconds;
    } sequences[SEQUENCE_COUNT];
} Art;

typedef struct Behaviour Behaviour;

/* One field of a behaviour's form. A choice is its number, and a toggle 0 or 1. */
typedef struct Setting {
    float number;
    const char *text;
} Setting;

typedef struct Attachment {
    const Behaviour *behaviour;
    Setting settings[MAX_SETTINGS];
} Attachment;

typedef struct Part {
    const Art *art; /* NULL is a zone that is not seen. */
    int layer;
    KzRect box;
    bool flip_x, flip_y;
    bool repeats; /* Its art fills the box at its own size, and is not stretched. */
    Attachment attachments[MAX_BEHAVIOURS];
    int attachment_count;
} Part;

/* Collision that is drawn: a polygon, or with two points a line. */
typedef struct Shape {
    vec2s points[MAX_POINTS];
    int point_count;
    KzSolidity solidity;
} Shape;

typedef enum Side { SIDE_LEFT, SIDE_RIGHT, SIDE_TOP, SIDE_BOTTOM } Side;

typedef struct Door {
    int id; /* Other maps link to it by this. */
    Side side;
    int at; /* Its first cell along that side. */
    bool is_public;
    int to_map, to_door; /* Or 0. */
} Door;

typedef struct Map {
    json_t *tree; /* That its text points into. */
    const char *title, *music;
    int columns, rows;
    uint32_t background;
    vec2s start; /* Where feet stand. */
    float parallax[LAYERS];
    uint8_t *tiles; /* By layer, row and column: an art's number from 1, or 0. */
    Art *arts;
    Part *parts;
    Shape *shapes;
    Door doors[MAX_DOORS];
    int art_count, part_count, shape_count, door_count;
} Map;

/* Becomes a user of the tree. The caller frees the result, which is NULL on failure. */
Map *map_read(json_t *tree, KzError *err);

/* NULL is ignored. */
void map_free(Map *map);

/* NULL outside the map, where there is none, and where a door has cut it away. */
const Art *map_tile(const Map *map, int layer, int x, int y);

/* The frame of that tile, which must be there. */
Frame map_tile_frame(const Map *map, int layer, int x, int y, double seconds);

/* The opening: DOOR_CELLS along its side, and one deep. */
KzRect door_box(const Map *map, const Door *door);

/* Free it even if this fails. */
bool art_read(Art *art, const json_t *tree, KzError *err);
void art_free(Art *art);

/* `place` picks among variants. */
Frame art_frame(const Art *art, Sequence sequence, double seconds, unsigned place);
