/* Editing the text of a field. Places are bytes into it, and always lie between characters. */
#pragma once

#include "platform/platform.h"

#include <kaze/text_field.h>

/* Brings the caret and the selection back inside text that the game has changed. */
void kz_edit_tidy(KzTextField *field);

/* The place one character on from `at`, with any marks that follow it; or `at` at the end. */
int kz_edit_next(const char *text, int at);

/* Follows a key, typed text or a composition. */
KzTextFieldEvent kz_edit_apply(KzTextField *field, const KzEvent *event);
