/* The materials that a character's expressions change. It has a copy of one only while that differs
 * from its model's, so characters at rest still share their draws. */
#pragma once

#include "character/character.h"

typedef struct KzRepaint KzRepaint;

/* NULL if no expression changes a material. */
KzRepaint *kz_repaint_create(const KzModelData *data);
void kz_repaint_destroy(KzRepaint *repaint, KzAssets *assets);

/* Brings the character's objects up to date with its pose's expressions. */
void kz_repaint_update(KzCharacter *character, KzWorld *world);
