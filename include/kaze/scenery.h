/* A level as it is drawn: objects that stay where the file has them, and cost nothing until they
 * are seen. Nodes are numbered as in kaze/level.h. For things that move, see kaze/character.h. */
#pragma once

#include <kaze/model.h>
#include <kaze/world.h>

typedef struct KzScenery KzScenery;

/* Loads a file as kz_model_load does, and adds an object for each surface of each node. The caller
 * destroys it before the world. On failure returns NULL. */
KzScenery *kz_scenery_load(KzWorld *world, const char *path, KzError *err);

/* NULL is ignored. */
void kz_scenery_destroy(KzScenery *scenery);

/* For its materials. The scenery owns it: do not release it. */
KzModelId kz_scenery_model(const KzScenery *scenery);

/* Hides or shows a node and all that is below it: a coin that is taken, a door that is opened. */
void kz_scenery_set_hidden(KzScenery *scenery, int node, bool hidden);
