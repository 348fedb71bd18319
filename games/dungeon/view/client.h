/* What a page's canvas runs. The page fetches things and keeps the document; this plays and draws
 * them, and turns the pointer into edits. They talk in JSON objects, each with a "type". */
#pragma once

#include "sim/room.h"

#include <kaze/kaze.h>

/* scenery.c: a map with its pictures. */
typedef struct Scenery {
    Map *map;
    KzTextureId textures[MAX_ARTS];
} Scenery;

/* Loads it into a `texture` that is zero. A picture is the asset whose name is its hash. One that
 * has not arrived leaves its art undrawn, and the map can still be walked and edited. */
void picture_load(KzTextureId *texture, KzAssets *assets, const Art *art);
bool scenery_load(Scenery *scenery, KzAssets *assets, json_t *tree, KzError *err);
void scenery_free(Scenery *scenery, KzAssets *assets);

typedef struct Shot {
    KzCanvas *canvas;
    const KzCamera2 *camera;
    bool has_parallax;
    double seconds;
} Shot;

/* Sets the canvas to a layer's own pixels. */
void scenery_use_layer(const Scenery *scenery, Shot shot, int layer);
void scenery_draw_tiles(const Scenery *scenery, Shot shot, int layer);
/* `number` picks among its variants. */
void scenery_draw_part(const Scenery *scenery, Shot shot, const Part *part, Sequence sequence,
                       int number);
void scenery_draw_door(const Scenery *scenery, Shot shot, const Door *door, bool is_open);

/* figures.c: people. */
typedef struct Avatar {
    Art art;             /* Its image is "" if it has none. */
    KzTextureId texture; /* Zero until its picture has arrived. */
} Avatar;

/* As it is sent to others. `pose` is twice a Sequence, and one more if he faces left. */
typedef struct Place {
    vec2s feet;
    int pose, emote;
} Place;

enum { MAX_OTHERS = 64, TRAIL = 8, EMOTES = 4 };

typedef struct Other {
    int id; /* 0 is an empty slot. */
    char name[100];
    Avatar avatar;
    struct {
        Place place;
        double time;
    } trail[TRAIL]; /* The newest is first. */
    int trail_count;
} Other;

/* A tree that is not art leaves it with none. */
void avatar_set(Avatar *avatar, KzAssets *assets, const json_t *tree);
void avatar_draw(const Avatar *avatar, Shot shot, Place place);
void others_hear_roster(Other others[MAX_OTHERS], KzAssets *assets, const json_t *list);
void others_hear_places(Other others[MAX_OTHERS], const json_t *list, double now);
/* A little in the past, between two of the places that were heard. */
Place other_place(const Other *other, double now);

typedef struct Client Client;

/* play.c, and play_draw.c */
typedef struct Play {
    Room *room; /* NULL while the map is edited. */
    KzCamera2 camera;
    float gliding; /* Seconds for which the camera is slow. */
    float age;     /* Seconds since it came in. */
    json_t *passages;
    int chosen[MAX_DOORS]; /* For each door, which of its passages it takes. */
    bool is_leaving;
    int emote, emote_ticks;
    const char *speech;
    float speech_age;
    Avatar usual, own;
    Other others[MAX_OTHERS];
} Play;

void play_enter(Client *client, const json_t *message);
void play_leave(Client *client);
void play_tick(Client *client);
void play_update(Client *client, KzFrame frame);
Place play_place(const Play *play, float blend);
/* The passage that a door takes, or NULL; and how many it has. */
const json_t *play_passage(const Play *play, const Door *door, int *count);
/* That the player is beside; or NULL. */
const Door *play_near_door(const Play *play);
void play_draw(Client *client, KzFrame frame);

/* stage.c, stage_shapes.c and stage_draw.c: the editor's canvas. */
typedef enum Tool {
    TOOL_SELECT,
    TOOL_PAINT,
    TOOL_BOX,
    TOOL_ERASE,
    TOOL_STAMP,
    TOOL_PLACE,
    TOOL_SHAPE,
    TOOL_DOOR,
    TOOL_START,
    TOOL_PAN
} Tool;
typedef enum Drag {
    DRAG_NONE,
    DRAG_PAN,
    DRAG_BAND,
    DRAG_MOVE,
    DRAG_RESIZE,
    DRAG_STROKE,
    DRAG_BOX
} Drag;

/* Parts, shapes and doors share one run of numbers. */
enum {
    FIRST_SHAPE = MAX_PARTS,
    FIRST_DOOR = FIRST_SHAPE + MAX_SHAPES,
    ITEMS = FIRST_DOOR + MAX_DOORS
};

typedef struct Stage {
    KzCamera2 camera;
    float zoom; /* The page's pixels, for one of the map's. */
    Tool tool;
    int layer, snap;
    bool has_parallax;
    Avatar brush;
    int stamp_columns, stamp_rows;
    bool selected[ITEMS];

    vec2s pointer; /* In the layer's pixels. */
    Drag drag;
    vec2s from;   /* Where that began, or has got to. */
    int held;     /* The part that is being resized, */
    vec2s anchor; /* and its corner that stays. */
    bool erases;
    bool stroke[MAX_ROWS * MAX_COLUMNS];
    Shape shape; /* That is being drawn. */
} Stage;

void stage_set(Client *client, const json_t *message);
void stage_update(Client *client);
/* Where an item is; or, while it is dragged, would be. Empty if there is none, or it is on another
 * layer. */
KzRect stage_item_box(const Client *client, int item);
/* How far a drag would move what is selected. */
vec2s stage_shift(const Stage *stage);
vec2s stage_snap(const Stage *stage, vec2s point);
/* The last that is under the pointer; or -1. */
int stage_item_at_pointer(const Client *client);
KzRect stage_brush_box(const Stage *stage);
KzRect stage_band(const Stage *stage);
Door stage_door_at_pointer(const Client *client);
void stage_draw(Client *client, KzFrame frame);

/* client.c. Start it at zero. */
struct Client {
    KzApp *app;
    void (*post)(KzApp *app, const char *text); /* NULL means kz_app_post. */
    float density;                              /* The canvas's pixels, for one of the page's. */
    double now;
    Scenery scenery;
    Play play;
    Stage stage;
};

KzAppDesc client_describe(Client *client);

/* Takes the message. */
void client_post(Client *client, const char *type, json_t *message);

static inline double number_in(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

/* "" if it has none. */
static inline const char *text_in(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}
