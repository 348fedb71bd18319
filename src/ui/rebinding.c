#include "ui/rebinding.h"

#include "core/text.h"

#include <kaze/log.h>

#include <stdio.h>
#include <string.h>

static const float listening_time = 5; /* Seconds. */

typedef struct Key {
    char text[128];
} Key;

static KzControl control_of(const KzRebinding *page, const KzControlRow *row, int slot)
{
    KzBinding binding = kz_input_binding(page->ui->app->input, row->action, slot);
    return *kz_binding_part(&binding, row->part);
}

static void set_control(KzRebinding *page, const KzControlRow *row, int slot, KzControl control)
{
    KzInput *input = page->ui->app->input;
    KzBinding binding = kz_input_binding(input, row->action, slot);
    *kz_binding_part(&binding, row->part) = control;
    kz_input_rebind(input, row->action, slot, binding);
}

/* The slot that a row shows for a device: its first there, or else a free one, or else the last. */
static int slot_for(const KzRebinding *page, const KzControlRow *row, bool pad)
{
    int free_slot = KZ_ACTION_MAX_BINDINGS - 1, found = -1;
    for (int slot = KZ_ACTION_MAX_BINDINGS - 1; slot >= 0; slot--) {
        KzBinding binding = kz_input_binding(page->ui->app->input, row->action, slot);
        if (kz_binding_is_empty(binding))
            free_slot = slot;
        else if (kz_binding_is_pad(binding) == pad)
            found = slot;
    }
    return found >= 0 ? found : free_slot;
}

/* The store has a field for each control that is not the default, such as bind.move.up.0 = "I". */

static Key field_key(const KzControlRow *row, int slot)
{
    Key key;
    const char *part = kz_part_name(row->part);
    snprintf(key.text, sizeof key.text, "bind.%s.%s.%d", row->action, part ? part : "press", slot);
    return key;
}

static bool can_bind(const KzRebinding *page, KzControl control)
{
    for (const KzControl *reserved = page->reserved; reserved && *reserved; reserved++)
        if (*reserved == control) return false;
    return kz_control_name(control)[0] && control != KZ_KEY_ESCAPE && control != KZ_PAD_START;
}

static void load_row(KzRebinding *page, const KzControlRow *row, const KzStore *store)
{
    for (int slot = 0; slot < KZ_ACTION_MAX_BINDINGS; slot++) {
        const char *name = kz_store_text(store, field_key(row, slot).text, NULL);
        for (KzControl control = KZ_CONTROL_NONE; name && control < KZ_CONTROL_COUNT; control++) {
            if (!kz_text_same_letters(name, kz_control_name(control))) continue;
            if (!control || can_bind(page, control)) set_control(page, row, slot, control);
            break;
        }
    }
}

static void store_rows(const KzRebinding *page, KzStore *store)
{
    for (const KzControlRow *row = page->rows; row < page->rows + page->row_count; row++) {
        for (int slot = 0; slot < KZ_ACTION_MAX_BINDINGS; slot++) {
            KzControl control = control_of(page, row, slot);
            if (control == row->defaults[slot])
                kz_store_remove(store, field_key(row, slot).text);
            else
                kz_store_set_text(store, field_key(row, slot).text, kz_control_name(control));
        }
    }
}

/* Rows */

static void add_row(KzRebinding *page, const char *action, KzUiStep part)
{
    if (page->row_count == KZ_OPTIONS_MAX_CONTROLS) {
        kz_log(KZ_LOG_WARNING, "the options have no room for the action \"%s\"", action);
        return;
    }
    KzControlRow *row = &page->rows[page->row_count++];
    *row = (KzControlRow){action, part};
    for (int slot = 0; slot < KZ_ACTION_MAX_BINDINGS; slot++)
        row->defaults[slot] = control_of(page, row, slot);
}

static void add_action(KzRebinding *page, const char *action)
{
    KzUiStep first = KZ_UI_NONE;
    for (int slot = 0; slot < KZ_ACTION_MAX_BINDINGS; slot++) {
        KzBinding binding = kz_input_binding(page->ui->app->input, action, slot);
        if (binding.negative && first == KZ_UI_NONE) first = KZ_UI_LEFT;
        if (binding.up || binding.down) first = KZ_UI_UP;
    }
    KzUiStep last = first == KZ_UI_NONE ? first : KZ_UI_RIGHT;
    for (KzUiStep part = first; part <= last; part++) add_row(page, action, part);
}

void kz_rebinding_init(KzRebinding *page, KzUi *ui, const KzOptionsDesc *desc, const KzStore *store)
{
    page->ui = ui;
    page->reserved = desc->reserved;
    for (int i = 0; desc->actions && desc->actions[i]; i++) add_action(page, desc->actions[i]);
    for (int i = 0; i < page->row_count; i++) load_row(page, &page->rows[i], store);
    page->items[page->row_count] = (KzMenuItem){"ui.controls.reset"};
    page->items[page->row_count + 1] = (KzMenuItem){"ui.back"};
    page->menu = (KzMenu){page->items, "ui.controls", .place.size.x = 28 * ui->theme.text_size};
}

/* A game may name a part itself, as with "action.move.up = Forward". */
static void label_row(const KzUi *ui, KzControlRow *row)
{
    const char *part = kz_part_name(row->part);
    Key whole, own, pattern;
    snprintf(whole.text, sizeof whole.text, "action.%s", row->action);
    snprintf(own.text, sizeof own.text, "action.%s.%s", row->action, part ? part : "");
    snprintf(pattern.text, sizeof pattern.text, "ui.part.%s", part ? part : "");
    const char *name = kz_ui_text(ui, whole.text), *format = part ? pattern.text : "{action}";
    if (name == whole.text) name = row->action;
    if (kz_ui_text(ui, own.text) != own.text) format = own.text;
    KzPhrase label = kz_ui_phrase(ui, format, KZ_WITH({"action", name}));
    snprintf(row->label, sizeof row->label, "%.*s",
             (int)kz_utf8_fit(label.text, sizeof row->label - 1), label.text);
}

static void show_rows(KzRebinding *page)
{
    for (int i = 0; i < page->row_count; i++) {
        const KzControlRow *row = &page->rows[i];
        page->items[i] = (KzMenuItem){row->label, "ui.controls.help"};
        for (int pad = 0; pad < 2; pad++)
            page->items[i].controls[pad] = control_of(page, row, slot_for(page, row, pad));
    }
    if (page->listening <= 0) return;
    page->request = kz_ui_phrase(page->ui, "ui.controls.press",
                                 KZ_WITH({"seconds", .number = (int)ceilf(page->listening)}));
    page->items[page->menu.focus].value = page->request.text;
    page->items[page->menu.focus].help = "ui.controls.cancel";
}

void kz_rebinding_open(KzRebinding *page)
{
    for (int i = 0; i < page->row_count; i++) label_row(page->ui, &page->rows[i]);
    page->listening = 0;
    show_rows(page);
    kz_menu_open(page->ui, &page->menu, 0);
}

/* Changes */

/* Whatever had the control gets the one that it replaces, so nothing has two meanings. */
static void assign(KzRebinding *page, const KzControlRow *row, KzControl control)
{
    int slot = slot_for(page, row, kz_control_device(control) == KZ_DEVICE_PAD);
    KzControl old = control_of(page, row, slot);
    for (const KzControlRow *other = page->rows; other < page->rows + page->row_count; other++) {
        for (int i = 0; i < KZ_ACTION_MAX_BINDINGS; i++) {
            if (control == old || control_of(page, other, i) != control) continue;
            set_control(page, other, i, old);
            const char *notice = old ? "ui.controls.swapped" : "ui.controls.taken";
            if (other != row)
                kz_ui_notify(
                    page->ui,
                    kz_ui_phrase(page->ui, notice, KZ_WITH({"action", other->label})).text);
        }
    }
    set_control(page, row, slot, control);
}

static KzControl first_press(const KzStrokes *strokes)
{
    for (int i = 0; i < strokes->count; i++)
        if (strokes->events[i].kind == KZ_EVENT_CONTROL) return strokes->events[i].control;
    return KZ_CONTROL_NONE;
}

/* Returns whether a control was given to the focused row. */
static bool listen_for_control(KzRebinding *page)
{
    KzUi *ui = page->ui;
    KzControl control = first_press(kz_ui_strokes(ui));
    kz_ui_take_input(ui);
    page->listening -= ui->dt;
    if (control == KZ_KEY_ESCAPE || control == KZ_PAD_START || page->listening <= 0) {
        page->listening = 0;
        kz_ui_play(ui, KZ_CUE_BACK);
    } else if (can_bind(page, control)) {
        page->listening = 0;
        assign(page, &page->rows[page->menu.focus], control);
        kz_ui_play(ui, KZ_CUE_CONFIRM);
        return true;
    } else if (control) {
        kz_ui_notify(ui, "ui.controls.reserved");
        kz_ui_play(ui, KZ_CUE_REFUSE);
    }
    return false;
}

static void restore_defaults(KzRebinding *page)
{
    for (const KzControlRow *row = page->rows; row < page->rows + page->row_count; row++)
        for (int slot = 0; slot < KZ_ACTION_MAX_BINDINGS; slot++)
            set_control(page, row, slot, row->defaults[slot]);
    kz_ui_notify(page->ui, "ui.controls.restored");
}

KzMenuEventKind kz_rebinding_update(KzRebinding *page, KzStore *store)
{
    bool changed = page->listening > 0 && listen_for_control(page);
    KzMenuEvent event = kz_menu_update(page->ui, &page->menu);
    if (event.kind == KZ_MENU_BACK || event.item > page->row_count) return KZ_MENU_BACK;
    if (event.item == page->row_count) {
        restore_defaults(page);
        changed = true;
    } else if (event.kind == KZ_MENU_CHOSEN) {
        page->listening = listening_time;
    }
    if (changed) store_rows(page, store);
    show_rows(page);
    return changed ? KZ_MENU_CHANGED : KZ_MENU_NOTHING;
}
