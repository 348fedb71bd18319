/* A window that types out what someone says, a page at a time, and may end with a choice. */
#pragma once

#include <kaze/menu.h>

enum { KZ_MESSAGE_SIZE = 4096, KZ_MESSAGE_MAX_CHOICES = 16 };

typedef struct KzMessageDesc {
    const char *text;            /* Copied, to under KZ_MESSAGE_SIZE bytes. '\f' starts a page. */
    const KzPlaceholder *values; /* For the text, which is then cut at KZ_PHRASE_SIZE. */
    const char *speaker;         /* Borrowed while it is open. NULL is nobody. */
    const char *const *choices;  /* Borrowed too. Ends with NULL. NULL is none. */
    float speed;   /* Characters a second. 0 means 45; Japanese takes twice as long. */
    int lines;     /* On a page. 0 means 3. */
    KzPlace place; /* With no width it lies along the bottom. The height is ignored. */
} KzMessageDesc;

/* The zero value is closed. */
typedef struct KzMessage {
    bool open;
    int choice; /* That was made when it closed, or -1. */

    /* The rest is the engine's own. */
    KzMessageDesc desc;
    char text[KZ_MESSAGE_SIZE];
    int page, page_end, typed; /* Bytes into the text. */
    float wait, age;           /* Seconds to the next character, and since it opened. */
    bool asking;
    KzMenu menu;
    KzMenuItem items[KZ_MESSAGE_MAX_CHOICES + 1];
} KzMessage;

/* Opens it, or replaces what it shows. */
void kz_message_show(KzUi *ui, KzMessage *message, const KzMessageDesc *desc);

/* Confirming or clicking finishes the page, and then turns it.
 * Returns true in the frame in which the player closes it. */
bool kz_message_update(KzUi *ui, KzMessage *message);

void kz_message_draw(KzUi *ui, const KzMessage *message);
