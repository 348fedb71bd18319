/* `kaze new`. A project is gathered in memory, so that nothing is written unless all of it is good.
 */
#pragma once

#include "tool.h"

typedef struct ProjectFile {
    char *name; /* Within the project. */
    KzBytes bytes;
} ProjectFile;

typedef struct Project {
    ProjectFile *files;
    int count;
} Project;

/* project.c */

/* Takes the bytes. */
void project_add(Project *project, const char *name, KzBytes bytes);

/* Puts `value` for each `mark` in the file that was added last. */
void project_fill_in(Project *project, const char *mark, const char *value);

/* Fails if any of its files is there already, but for a README.md or .gitignore, which is kept. */
bool project_write(const Project *project, const char *folder, KzError *err);
void project_free(Project *project);

/* gather.c */

typedef enum AssetKind { ASSET_MODEL, ASSET_LEVEL, ASSET_MAP, ASSET_SHEET } AssetKind;

/* Adds an asset and every file that it needs to assets/FOLDER, where `folder` is "" or ends with a
 * slash, and writes the path by which the game loads it. */
bool gather_asset(Project *project, AssetKind kind, const char *path, const char *folder,
                  char loaded_as[KZ_PATH_MAX], KzError *err);

/* yard.c */

/* Writes the 3D template's own level. */
bool write_yard(const char *path, KzError *err);
