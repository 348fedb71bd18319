/* What a maker can attach to a part. Each is one file in behaviours/, which defines NAME_behaviour.
 * The editor draws its form, and the server checks its settings, from that alone. */
#pragma once

#include "sim/room.h"

enum { MAX_CHOICES = 4 };

typedef struct Words {
    const char *english, *japanese;
} Words;

typedef enum FieldKind { FIELD_NUMBER, FIELD_WHOLE, FIELD_TEXT, FIELD_CHOICE } FieldKind;

typedef struct FormField {
    const char *key; /* Maps store it, so it never changes. */
    Words label;
    FieldKind kind;
    float low, high, usual; /* Of text, `high` is its most characters. */
    struct {
        const char *key;
        Words label;
    } choices[MAX_CHOICES];
} FormField;

#define SWITCH_FIELD                                                             \
    {                                                                            \
        "switch", {"Switch number", "スイッチ番号"}, FIELD_WHOLE, 1, SWITCHES, 1 \
    }
#define MESSAGE_FIELD                                                 \
    {                                                                 \
        "message", {"Message", "メッセージ"}, FIELD_TEXT, .high = 400 \
    }

/* One attachment's turn. */
typedef struct Turn {
    Room *room;
    Thing *thing;
    const Setting *settings; /* In the order of the form. */
    float *memory;           /* Four numbers of its own, which start at 0. */
} Turn;

struct Behaviour {
    const char *name; /* Maps store it, so it never changes. */
    Words label, help;
    FormField form[MAX_SETTINGS];
    void (*step)(Turn turn);
    /* The farthest that it takes a part, in cells, for the editor to show; or NULL. */
    vec2s (*travel)(const Setting *settings);
};

/* Or NULL. */
const Behaviour *behaviour_named(const char *name);

/* All of their forms, for the editor. The caller frees it. */
json_t *behaviours_describe(void);
