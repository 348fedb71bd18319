#include "new/new.h"

#include <kaze/log.h>

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char HELP[] =
    "usage: kaze new DIR [flags]\n\n"
    "Makes a small game, with a replay test, that builds against this engine.\n\n"
    "  --template KIND   3d (the default), 2.5d, 2d or empty.\n"
    "  --name NAME       The program's name (default: the folder's).\n"
    "  --avatar FILE     Play as this VRM, PMX, PMD or glTF model; in 2d, a sprite sheet or "
    "image.\n"
    "  --level FILE      Play in this glTF scene; in 2.5d and 2d, a Tiled map.\n"
    "  --git URL         Have the game fetch the engine from there, and not use an installed "
    "one.\n";

typedef struct Asset {
    AssetKind kind;
    const char *path; /* Among the engine's assets; its name is in main.c. */
} Asset;

typedef struct Template {
    const char *name, *rules;
    Asset avatar, level; /* A template has both or neither. */
} Template;

#define YARD "yard.glb" /* It is written, not copied. */
#define CMAKE_SPECIALS "\"\\$;"

static const Template TEMPLATES[] = {
    {"3d", "3d", {ASSET_MODEL, "ninja/hero.vrm"}, {ASSET_LEVEL, YARD}},
    {"2.5d", "side", {ASSET_MODEL, "platformer/pip.vrm"}, {ASSET_MAP, "examples/cave.tmx"}},
    {"2d", "side", {ASSET_SHEET, "examples/slime.json"}, {ASSET_MAP, "examples/cave.tmx"}},
    {"empty", "empty"},
};

typedef struct Wishes {
    const char *folder, *avatar, *level, *git, *called;
    const Template *from;
    char name[64];
} Wishes;

typedef struct Literal {
    char text[2 * KZ_PATH_MAX + 3];
} Literal;

/* A string as C or CMake reads it. `escaped` are the letters that take a backslash. */
static Literal literal(const char *text, const char *escaped)
{
    Literal made = {"\""};
    char *end = made.text + 1;
    for (; *text && end + 3 < made.text + sizeof made.text; *end++ = *text++)
        if (strchr(escaped, *text)) *end++ = '\\';
    *end = '"';
    return made;
}

/* The name asked for, or the folder's, as far as CMake takes it for a target's. */
static void choose_name(Wishes *wishes)
{
    static const char *const taken[] = {"",     "all", "assets", "clean", "help", "install",
                                        "kaze", "m",   "pack",   "test",  "web",  "windows"};
    char folder[KZ_PATH_MAX] = "", *end = wishes->name;
    if (wishes->called || !kz_files_find(NULL, wishes->folder, folder, NULL))
        snprintf(folder, sizeof folder, "%s", wishes->called ? wishes->called : wishes->folder);
    for (size_t length = strlen(folder); length && strchr("/\\", folder[length - 1]);)
        folder[--length] = 0;
    for (const char *at = kz_path_name(folder); *at && end < wishes->name + 48; at++)
        if (isalnum((unsigned char)*at))
            *end++ = *at;
        else if (end > wishes->name && end[-1] != '-' && end[-1] != '_')
            *end++ = *at == '_' ? '_' : '-';
    if (end > wishes->name && end[-1] == '-') end--;
    *end = 0;
    for (int i = 0; i < KZ_COUNT(taken); i++)
        if (strcmp(wishes->name, taken[i]) == 0) snprintf(end, 8, "%sgame", i ? "-" : "");
}

static bool add_template_file(Project *project, const char *folder, const char *name,
                              const char *ending, KzError *err)
{
    char path[128];
    snprintf(path, sizeof path, "templates/%s/%s%s", folder, name, ending);
    KzFiles *files = kz_files_create();
    kz_files_mount_assets(files);
    KzBytes bytes;
    bool ok = kz_files_read(files, path, &bytes, err);
    if (ok) project_add(project, name, bytes);
    kz_files_destroy(files);
    return ok;
}

/* This program is in the bin folder of an install or a build, either of which CMake can search. */
static bool add_local_settings(Project *project, KzError *err)
{
    char program[KZ_PATH_MAX], above[KZ_PATH_MAX], prefix[KZ_PATH_MAX];
    if (!add_template_file(project, ".", "local.cmake", ".in", err) ||
        !kz_path_of_program(program, err) || !kz_path_beside(program, "..", above, err) ||
        !kz_files_find(NULL, above, prefix, err))
        return false;
    project_fill_in(project, "@PREFIX@", literal(prefix, CMAKE_SPECIALS).text);
    return true;
}

static bool add_cmake_lists(Project *project, const Wishes *wishes, KzError *err)
{
    char lines[sizeof(Literal) + 256] =
        "include(local.cmake OPTIONAL)\nfind_package(Kaze REQUIRED)";
    if (wishes->git)
        snprintf(
            lines, sizeof lines,
            "include(FetchContent)\nFetchContent_Declare(Kaze GIT_REPOSITORY %s GIT_TAG main)\n"
            "FetchContent_MakeAvailable(Kaze)",
            literal(wishes->git, CMAKE_SPECIALS).text);
    if (!add_template_file(project, ".", "CMakeLists.txt", ".in", err)) return false;
    project_fill_in(project, "@NAME@", wishes->name);
    project_fill_in(project, "@ENGINE@", lines);
    return add_template_file(project, ".", ".gitignore", ".in", err) &&
           (wishes->git || add_local_settings(project, err));
}

/* The user's own go in a folder each, as their files may have the same names. */
static bool add_asset(Project *project, Asset asset, const char *own, const char *folder,
                      char loaded_as[KZ_PATH_MAX], KzError *err)
{
    char path[KZ_PATH_MAX];
    if (own)
        return kz_path_absolute(own, path, err) &&
               gather_asset(project, asset.kind, path, folder, loaded_as, err);
    snprintf(loaded_as, KZ_PATH_MAX, YARD);
    return strcmp(asset.path, YARD) == 0 ||
           gather_asset(project, asset.kind, asset.path, "", loaded_as, err);
}

static void name_asset(Project *project, Asset asset, const char *loaded_as)
{
    project_fill_in(project, literal(kz_path_name(asset.path), "").text,
                    literal(loaded_as, "\"\\?").text);
}

static bool needs_yard(const Wishes *wishes)
{
    const char *stock = wishes->from->level.path;
    return !wishes->level && stock && strcmp(stock, YARD) == 0;
}

static bool add_main_and_assets(Project *project, const Wishes *wishes, KzError *err)
{
    const Template *from = wishes->from;
    if (!from->avatar.path) {
        project_add(project, "assets/.gitkeep", (KzBytes){0});
        return add_template_file(project, from->name, "main.c", "", err);
    }
    /* An empty file stands for the yard, so that none is written over. */
    if (needs_yard(wishes)) project_add(project, "assets/" YARD, (KzBytes){0});
    char avatar[KZ_PATH_MAX], level[KZ_PATH_MAX];
    if (!add_asset(project, from->avatar, wishes->avatar, "avatar/", avatar, err) ||
        !add_asset(project, from->level, wishes->level, "level/", level, err) ||
        !add_template_file(project, from->name, "main.c", "", err))
        return false;
    name_asset(project, from->avatar, avatar);
    name_asset(project, from->level, level);
    return true;
}

static bool gather(Project *project, const Wishes *wishes, KzError *err)
{
    if (!add_cmake_lists(project, wishes, err) || !add_main_and_assets(project, wishes, err))
        return false;
    project_fill_in(project, "@NAME@", wishes->name);
    if (!add_template_file(project, ".", "README.md", ".in", err)) return false;
    project_fill_in(project, "@NAME@", wishes->name);
    return add_template_file(project, wishes->from->rules, "game.c", "", err) &&
           add_template_file(project, wishes->from->rules, "game.h", "", err);
}

static bool create(const Wishes *wishes, KzError *err)
{
    Project project = {0};
    bool ok = gather(&project, wishes, err) && project_write(&project, wishes->folder, err);
    project_free(&project);
    if (!ok || !needs_yard(wishes)) return ok;
    char path[KZ_PATH_MAX];
    snprintf(path, sizeof path, "%s/assets/" YARD, wishes->folder);
    return write_yard(path, err);
}

/* NULL if all is well. */
static const char *misuse(const Wishes *wishes)
{
    if (!wishes->from) return "--template needs 3d, 2.5d, 2d or empty";
    if (!wishes->folder[0]) return "the folder needs a name";
    if (!wishes->from->avatar.path && (wishes->avatar || wishes->level))
        return "the empty template takes no --avatar or --level";
    return NULL;
}

int new_command(int argc, char **argv)
{
    Wishes wishes = {0};
    const char *kind = "3d";
    const Option options[] = {
        {"--template", .text = &kind},        {"--name", .text = &wishes.called},
        {"--avatar", .text = &wishes.avatar}, {"--level", .text = &wishes.level},
        {"--git", .text = &wishes.git},       {0}};
    Status status;
    if (!read_arguments(argc, argv, &(Syntax){options, &wishes.folder, 1, HELP}, &status))
        return status;
    for (int i = 0; i < KZ_COUNT(TEMPLATES); i++)
        if (strcmp(kind, TEMPLATES[i].name) == 0) wishes.from = &TEMPLATES[i];
    const char *fault = misuse(&wishes);
    if (fault) {
        kz_log(KZ_LOG_ERROR, "%s; try --help", fault);
        return STATUS_USAGE;
    }
    choose_name(&wishes);
    KzError err;
    if (!create(&wishes, &err)) return fail(&err);
    kz_log(KZ_LOG_INFO, "To play, in %s:\n  cmake -S . -B build && cmake --build build && build/%s",
           wishes.folder, wishes.name);
    return STATUS_DONE;
}
