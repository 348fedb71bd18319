/* One line of text that the player types, with or without an input method. */
#pragma once

#include <kaze/ui.h>

enum { KZ_TEXT_FIELD_SIZE = 1024 }; /* Bytes, with the terminator. */

/* Fill in the first part, and leave the rest zero. */
typedef struct KzTextField {
    char text[KZ_TEXT_FIELD_SIZE]; /* UTF-8. The game may change it between frames. */
    const char *placeholder;       /* Shown faintly while it is empty. */
    int max_characters;            /* 0 is as many as fit. */
    KzPlace place;                 /* A zero size means 16 by 2 times the text's size. */
    bool focused; /* The game or a click sets it. Keys then type, and work no action or menu. */

    int caret, anchor; /* Bytes into the text. Between them is the selection. */
    /* The rest is the engine's own. */
    char composition[KZ_TEXT_FIELD_SIZE]; /* What the input method has yet to commit. */
    int composition_caret;
    float scroll, blink;
    bool dragging;
} KzTextField;

typedef enum KzTextFieldEvent {
    KZ_TEXT_FIELD_NOTHING,
    KZ_TEXT_FIELD_CHANGED,
    KZ_TEXT_FIELD_ENTERED,   /* Enter or A. It has let go of the focus. */
    KZ_TEXT_FIELD_CANCELLED, /* Escape, B, or a click elsewhere. It has too, and keeps its text. */
} KzTextFieldEvent;

/* Gives it the focus, with all its text selected. The press that did so does not reach it. */
void kz_text_field_focus(KzUi *ui, KzTextField *field);

/* Update it before any menu that is shown with it. */
KzTextFieldEvent kz_text_field_update(KzUi *ui, KzTextField *field);

void kz_text_field_draw(KzUi *ui, const KzTextField *field);
