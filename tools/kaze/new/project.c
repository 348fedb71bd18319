#include "new/new.h"

#include <kaze/log.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *require(void *memory)
{
    if (!memory) abort();
    return memory;
}

void project_add(Project *project, const char *name, KzBytes bytes)
{
    size_t size = strlen(name) + 1;
    project->files = require(realloc(project->files, (project->count + 1) * sizeof(ProjectFile)));
    project->files[project->count++] =
        (ProjectFile){memcpy(require(malloc(size)), name, size), bytes};
}

void project_fill_in(Project *project, const char *mark, const char *value)
{
    KzBytes *bytes = &project->files[project->count - 1].bytes;
    for (const char *found, *from = (char *)bytes->data; (found = strstr(from, mark));) {
        int before = (int)(found - (char *)bytes->data);
        size_t size = bytes->size + strlen(value) - strlen(mark);
        char *text = require(malloc(size + 1));
        snprintf(text, size + 1, "%.*s%s%s", before, (char *)bytes->data, value,
                 found + strlen(mark));
        kz_bytes_free(bytes);
        *bytes = (KzBytes){(uint8_t *)text, size};
        from = text + before + strlen(value);
    }
}

static bool locate(const char *folder, const ProjectFile *file, char path[KZ_PATH_MAX],
                   KzError *err)
{
    return snprintf(path, KZ_PATH_MAX, "%s/%s", folder, file->name) < KZ_PATH_MAX ||
           kz_error_set(err, KZ_ERROR_LIMIT, folder, "the path is too long");
}

/* A new repository comes with these. */
static bool may_be_kept(const ProjectFile *file)
{
    return strcmp(file->name, "README.md") == 0 || strcmp(file->name, ".gitignore") == 0;
}

bool project_write(const Project *project, const char *folder, KzError *err)
{
    char path[KZ_PATH_MAX], other[KZ_PATH_MAX];
    const ProjectFile *end = project->files + project->count;
    for (const ProjectFile *file = project->files; file < end; file++) {
        if (!locate(folder, file, path, err)) return false;
        if (kz_files_find(NULL, path, other, NULL) && !may_be_kept(file))
            return kz_error_set(err, KZ_ERROR_IO, path, "it is there already; name a new folder");
    }
    for (const ProjectFile *file = project->files; file < end; file++) {
        if (!locate(folder, file, path, err)) return false;
        if (may_be_kept(file) && kz_files_find(NULL, path, other, NULL))
            kz_log(KZ_LOG_INFO, "%s is kept%s", path,
                   file->name[0] == '.' ? "; add build and local.cmake to it" : "");
        else if (!kz_path_beside(path, "", other, err) || !kz_folder_create(other, err) ||
                 !kz_file_write(path, file->bytes.data, file->bytes.size, err))
            return false;
    }
    return true;
}

void project_free(Project *project)
{
    for (int i = 0; i < project->count; i++) {
        free(project->files[i].name);
        kz_bytes_free(&project->files[i].bytes);
    }
    free(project->files);
}
