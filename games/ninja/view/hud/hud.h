/* What is drawn over the city during play. */
#pragma once

#include "view/moment.h"
#include "view/theme.h"

#include <kaze/hud.h>

typedef struct HudFrame {
    Moment moment;
    float blend;
    KzCamera camera;
    float heading;
    bool scripted;       /* The autopilot or a replay is playing. */
    const Moment *ghost; /* NULL unless one is running. */
} HudFrame;

typedef enum HudPart {
    HUD_TARGETS,
    HUD_MAP,
    HUD_CLOCK,
    HUD_SPEED,
    HUD_MISSIONS,
    HUD_HINT,
    HUD_CUES,
    HUD_BANNER,
    HUD_PARTS
} HudPart;

typedef struct Banner {
    const char *key; /* NULL for none. */
    uint32_t color;
    int count; /* For the text. */
    float age; /* Seconds. */
} Banner;

/* Opacities run from 0 to 1, and so does a pop, which falls from the moment of a change. */
typedef struct Hud {
    KzUi *ui;
    const Game *game;
    HudFrame frame;
    KzHudElement parts[HUD_PARTS + 1];
    float speed; /* m/s, smoothed so that it can be read. */
    int swings;  /* The run that is showing, which lingers after it ends. */
    float swings_opacity, swings_pop;
    vec3s anchor; /* The next. */
    float anchor_opacity;
    float lock_pop, cue_pop;
    int hint, shown_hint; /* The one that is due, and the one that may still be fading. */
    float hint_age;
    Banner banner;
} Hud;

void hud_init(Hud *hud, KzUi *ui, const Game *game);

/* For each tick: takes its events. */
void hud_hear(Hud *hud);

void hud_update(Hud *hud, const HudFrame *frame, float dt);
void hud_draw(const Hud *hud);

/* The three missions and how they stand, in the canvas's current units. */
void draw_missions(KzUi *ui, const Hunt *hunt, KzRect rect);
