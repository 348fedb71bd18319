/* The viewer's controls: lists of clips, expressions and credits, toggles and a timeline. */
#pragma once

#include "viewer.h"
#include "widgets.h"

typedef enum Tab { TAB_CLIPS, TAB_FACE, TAB_ABOUT, TAB_COUNT } Tab;

/* The zero value shows the clips. */
typedef struct Panel {
    Widgets ui;
    Tab tab;
    float scroll;
    bool wants_framing; /* Set for the caller to act on, and clear. */
    KzError notice;     /* Shown until the next click. */
} Panel;

/* Takes the mouse's "point" action. Says whether the mouse is the panel's, and not the camera's. */
bool panel_update(Panel *panel, Viewer *viewer, KzApp *app);

void panel_draw(Panel *panel, Viewer *viewer, KzApp *app);

/* The width that it covers on the left, in picture heights. */
float panel_cover(const KzApp *app);
