/* The resource bank, which holds textures, meshes, materials, shaders, models and fonts.
 *
 * A file loaded twice is one copy, on the CPU and the GPU. Every load or create counts one user,
 * and is matched by one release. Whatever uses an asset (an object its mesh, a material its
 * textures) counts as a user too, so you may release your own share as soon as you have handed
 * it on. The asset is freed with its last user, and its id goes stale. Releasing a zero id does
 * nothing. Use the bank from the app's thread. */
#pragma once

#include <kaze/file.h>

typedef struct KzAssets KzAssets;

/* The mounts through which relative paths resolve. The bank owns them. */
KzFiles *kz_assets_files(KzAssets *assets);

/* Whether the textures and meshes that are made from now on may have mipmaps and simpler levels, as
 * at first they may. */
void kz_assets_set_mipmaps(KzAssets *assets, bool on);

/* Has KzAppDesc.reload told whenever this file is saved: for one that the game reads by itself,
 * such as a table. The bank's own are watched already. docs/reloading.md is the guide. */
void kz_assets_watch(KzAssets *assets, const char *path);

/* How many assets are alive. */
int kz_assets_count(const KzAssets *assets);
