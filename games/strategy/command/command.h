/* The player's seat: what is chosen, what the mouse and keys order, and all that is drawn over the
 * province to help. Lengths are in the interface's units. */
#pragma once

#include "view/view.h"

enum { INK = 0x1c161c, IVORY = 0xfff4d8, GOLD = 0xe8c070, LACQUER = 0xa82820 };
enum { MAX_WAITING = 16, MAX_BUTTONS = 16, MAX_NEWS = 5 };

/* Each is done by a button, and most by a key. */
typedef enum Deed {
    DEED_SPEED,
    DEED_SHAPE,
    DEED_HALT,
    DEED_FENCE,
    DEED_SADDLE,
    DEED_RAISE,
    DEED_MENU
} Deed;

typedef struct Button {
    KzRect box;
    const char *label;
    Deed deed;
    int choice;
    bool is_on;
} Button;

/* Each is shown until it has been done. */
typedef enum Hint {
    HINT_CHOOSE,
    HINT_MARCH,
    HINT_LOOK,
    HINT_BESIEGE,
    HINT_SPEED,
    HINT_SADDLE,
    HINT_COUNT
} Hint;

typedef struct Command {
    KzUi *ui;
    KzOptions *options;
    View *view;
    const Game *game;
    KzTextureId minimap;

    bool chosen[MAX_UNITS];
    int castle; /* That is chosen instead; or NOBODY. */
    int speed, speed_before_pause;
    Order waiting[MAX_WAITING]; /* For the next ticks. */
    int waiting_count;
    bool wants_menu;

    enum { DRAG_NONE, DRAG_BOX, DRAG_FENCE, DRAG_MINIMAP } drag;
    vec2s drag_from, fence_from;
    bool lays_fence; /* The next drag does. */
    float spur;      /* Seconds until the saddle's next order. */
    vec2s ping;      /* Where the latest order was for, */
    float ping_age;  /* and its seconds. */

    KzLabel labels[MAX_UNITS + MAX_CASTLES]; /* The castles' come after the units'. */
    unsigned hints_done;
    bool has_ridden;
    struct {
        KzPhrase text;
        float age;
    } news[MAX_NEWS];
} Command;

extern const KzAction CONTROLS[];
extern const char *const REBINDABLE[];

/* command.c */
/* For a campaign that has just been begun or loaded. */
void command_begin(Command *command);
void command_update(Command *command, float dt);
Input command_take_input(Command *command);
/* A point of the ground under the pointer, on the minimap or in the province. */
bool command_point(const Command *command, vec2s *point);

/* deeds.c */
void command_do(Command *command, Deed deed, int choice);
/* For the chosen units. */
void command_order(Command *command, Order order);
void command_choose_only(Command *command, int unit, int castle);
/* The first of them; or NOBODY. */
int command_first_chosen(const Command *command);
/* The player's next unit on the map after that one; or NOBODY. */
int command_next_unit(const Command *command, int after);

/* marks.c: nameplates, rings and routes. */
void marks_update(Command *command, float dt);
void marks_draw(const Command *command, KzCanvas *canvas);
/* A box round each of a faction's units, or with NOBODY round all; and an empty one for the rest.
 */
void marks_find_boxes(const Command *command, int faction, KzBox boxes[MAX_UNITS]);

/* minimap.c */
bool minimap_create(Command *command, KzError *err);
KzRect minimap_box(const Command *command);
void minimap_draw(const Command *command, KzCanvas *canvas);

/* panels.c */
int panels_list_buttons(const Command *command, Button buttons[MAX_BUTTONS]);
bool panels_cover(const Command *command, vec2s point);
void panels_draw(const Command *command, KzCanvas *canvas);

/* news.c: what has happened, and what to try next. */
void news_hear(Command *command, const Event *event);
void news_update(Command *command, float dt);
void news_draw(const Command *command, KzCanvas *canvas);

/* words.c */
const char *officer_name(const Command *command, int officer);
const char *castle_name(const Command *command, int castle);
const char *faction_key(int faction);
KzPhrase clock_text(float seconds);
void draw_words(KzCanvas *canvas, vec2s at, float size, uint32_t color, KzAlign align,
                const char *text);
