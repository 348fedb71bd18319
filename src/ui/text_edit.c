#include "ui/text_edit.h"

#include "canvas/font.h"
#include "core/text.h"
#include "core/utf8_fit.h"

#include <string.h>

int kz_edit_next(const char *text, int at)
{
    const char *end = text + at;
    kz_utf8_next(&end);
    for (const char *ahead = end; kz_is_combining_mark(kz_utf8_next(&ahead));) end = ahead;
    return (int)(end - text);
}

static int previous_place(const char *text, int at)
{
    int before = 0;
    for (int place = 0; place < at; place = kz_edit_next(text, place)) before = place;
    return before;
}

static int step_place(const char *text, int at, int direction, bool by_word)
{
    if (!by_word) return direction < 0 ? previous_place(text, at) : kz_edit_next(text, at);
    if (direction > 0) {
        at += (int)strcspn(text + at, " ");
        return at + (int)strspn(text + at, " ");
    }
    while (at > 0 && text[at - 1] == ' ') at--;
    while (at > 0 && text[at - 1] != ' ') at--;
    return at;
}

void kz_edit_tidy(KzTextField *field)
{
    field->text[sizeof field->text - 1] = 0;
    field->caret = (int)kz_utf8_fit(field->text, (size_t)kz_int_max(field->caret, 0));
    field->anchor = (int)kz_utf8_fit(field->text, (size_t)kz_int_max(field->anchor, 0));
}

static int selection_start(const KzTextField *field)
{
    return kz_int_min(field->caret, field->anchor);
}

static bool delete_selection(KzTextField *field)
{
    int start = selection_start(field), length = abs(field->caret - field->anchor);
    char *text = field->text + start;
    memmove(text, text + length, strlen(text + length) + 1);
    field->caret = field->anchor = start;
    return length > 0;
}

static int count_characters(const char *text)
{
    int count = 0;
    while (kz_utf8_next(&text)) count++;
    return count;
}

/* Puts in as much as fits. Line breaks and tabs become spaces, and what is not text is dropped. */
static bool insert(KzTextField *field, const char *text)
{
    bool changed = text[0] && delete_selection(field);
    int room = field->max_characters > 0 ? field->max_characters - count_characters(field->text)
                                         : KZ_TEXT_FIELD_SIZE;
    while (*text && room > 0) {
        const char *bytes = text;
        uint32_t character = kz_utf8_next(&text);
        size_t size = (size_t)(text - bytes);
        if ((character == '\n' && *text) || character == '\t')
            bytes = " ";
        else if (character < ' ' || character == 0x7f || character == KZ_REPLACEMENT_CHARACTER)
            continue;
        if (strlen(field->text) + size >= sizeof field->text) break;
        char *at = field->text + field->caret;
        memmove(at + size, at, strlen(at) + 1);
        memcpy(at, bytes, size);
        field->anchor = field->caret += (int)size;
        changed = true;
        room--;
    }
    return changed;
}

static bool compose(KzTextField *field, const char *text, int cursor)
{
    size_t length = kz_utf8_fit(text, sizeof field->composition - 1);
    memcpy(field->composition, text, length);
    field->composition[length] = 0;
    const char *at = field->composition;
    for (int i = 0; *at && (i < cursor || cursor < 0); i++) kz_utf8_next(&at);
    field->composition_caret = (int)(at - field->composition);
    return length > 0 && delete_selection(field);
}

static bool copy_selection(const KzTextField *field)
{
    char selected[KZ_TEXT_FIELD_SIZE] = "";
    memcpy(selected, field->text + selection_start(field),
           (size_t)abs(field->caret - field->anchor));
    if (selected[0]) kz_platform_set_clipboard(selected);
    return selected[0];
}

/* Returns whether the text has changed, as those below do. */
static bool follow_shortcut(KzTextField *field, char letter)
{
    if (letter == 'a') {
        field->anchor = 0;
        field->caret = (int)strlen(field->text);
    }
    if (letter == 'c' || letter == 'x')
        return copy_selection(field) && letter == 'x' && delete_selection(field);
    if (letter != 'v') return false;
    char *pasted = kz_platform_clipboard();
    bool changed = insert(field, pasted);
    free(pasted);
    return changed;
}

static bool follow_key(KzTextField *field, const KzEvent *event)
{
    KzControl key = event->control;
    int direction = key == KZ_KEY_LEFT || key == KZ_KEY_BACKSPACE ? -1 : 1;
    int stepped = step_place(field->text, field->caret, direction, event->shortcut);
    bool has_selection = field->caret != field->anchor;
    switch (key) {
    case KZ_KEY_BACKSPACE:
    case KZ_KEY_DELETE:
        if (!has_selection) field->caret = stepped;
        return delete_selection(field);
    case KZ_KEY_LEFT:
    case KZ_KEY_RIGHT:
        if (has_selection && !event->shift)
            stepped =
                direction < 0 ? selection_start(field) : kz_int_max(field->caret, field->anchor);
        field->caret = stepped;
        break;
    case KZ_KEY_HOME: field->caret = 0; break;
    case KZ_KEY_END: field->caret = (int)strlen(field->text); break;
    default: return event->shortcut && follow_shortcut(field, event->letter);
    }
    if (!event->shift) field->anchor = field->caret;
    return false;
}

KzTextFieldEvent kz_edit_apply(KzTextField *field, const KzEvent *event)
{
    KzControl control = event->control;
    bool changed = false;
    if (event->kind == KZ_EVENT_TEXT) {
        field->composition[0] = 0;
        changed = insert(field, event->text);
    } else if (event->kind == KZ_EVENT_COMPOSITION) {
        changed = compose(field, event->text, event->cursor);
    } else if (!field->composition[0]) { /* Until it commits, the keys are the input method's. */
        if (event->kind == KZ_EVENT_CONTROL) {
            if (control == KZ_KEY_ENTER || control == KZ_KEY_NUM_ENTER || control == KZ_PAD_A)
                return KZ_TEXT_FIELD_ENTERED;
            if (control == KZ_KEY_ESCAPE || control == KZ_PAD_B) return KZ_TEXT_FIELD_CANCELLED;
        }
        changed = follow_key(field, event);
    }
    return changed ? KZ_TEXT_FIELD_CHANGED : KZ_TEXT_FIELD_NOTHING;
}
