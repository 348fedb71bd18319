/* The options' page of controls. */
#pragma once

#include "ui/ui.h"

#include <kaze/options.h>

/* A button, or one direction of an axis or a stick. */
typedef struct KzControlRow {
    const char *action;
    KzUiStep part;                              /* KZ_UI_NONE for a button. */
    KzControl defaults[KZ_ACTION_MAX_BINDINGS]; /* In each of the action's slots. */
    char label[128];
} KzControlRow;

typedef struct KzRebinding {
    KzUi *ui;
    const KzControl *reserved;
    KzControlRow rows[KZ_OPTIONS_MAX_CONTROLS];
    int row_count;
    KzMenuItem items[KZ_OPTIONS_MAX_CONTROLS + 3]; /* The rows, two buttons and the end. */
    KzMenu menu;
    float listening; /* Seconds left in which to press a control for the focused row. */
    KzPhrase request;
} KzRebinding;

/* Notes the defaults, and then applies what the store holds. */
void kz_rebinding_init(KzRebinding *page, KzUi *ui, const KzOptionsDesc *desc,
                       const KzStore *store);

void kz_rebinding_open(KzRebinding *page);

/* KZ_MENU_CHANGED once it has written new bindings to the store; KZ_MENU_BACK when it is left. */
KzMenuEventKind kz_rebinding_update(KzRebinding *page, KzStore *store);
