#include "core/file.h"

#include "core/misuse.h"
#include "core/text.h"

#include <kaze/hash.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool system_error(KzError *err, const char *name, const char *action)
{
    KzErrorCode code = errno == ENOENT ? KZ_ERROR_NOT_FOUND : KZ_ERROR_IO;
    return kz_error_set(err, code, name, "cannot %s: %s", action, strerror(errno));
}

bool kz_path_is_absolute(const char *path)
{
    return path[0] == '/';
}

bool kz_path_absolute(const char *path, char absolute[KZ_PATH_MAX], KzError *err)
{
    if (!kz_path_is_given(path, err)) return false;
    char folder[KZ_PATH_MAX] = "";
    if (!kz_path_is_absolute(path) && !getcwd(folder, sizeof folder))
        return kz_error_set(err, KZ_ERROR_IO, path, "the working directory cannot be read");
    return kz_path_join(folder, path, absolute, err);
}

static bool true_name(const char *path, char found[KZ_PATH_MAX])
{
    char *real = realpath(path, NULL);
    bool fits = real && kz_path_join("", real, found, NULL);
    free(real);
    return fits;
}

/* Unpacking a Japanese zip often leaves its Shift-JIS names on the disk. */
static bool is_spelt_like(const char *entry, const char *name)
{
    if (kz_utf8_is_valid(entry)) return kz_text_same_file_name(entry, name);
    KzString text = {0};
    kz_string_decode(&text, KZ_ENCODING_SHIFT_JIS, entry, strlen(entry));
    bool is_alike = kz_text_same_file_name(text.items, name);
    KZ_FREE(text);
    return is_alike;
}

/* Extends `folder` by the entry spelt like `name`. Among several, the first in byte order wins. */
static bool enter_any_case(char folder[KZ_PATH_MAX], const char *name)
{
    char best[KZ_PATH_MAX];
    if (kz_path_join(folder, name, best, NULL) && access(best, F_OK) == 0)
        return kz_path_join("", best, folder, NULL);

    DIR *listing = opendir(folder);
    if (!listing) return false;
    best[0] = 0;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (!is_spelt_like(entry->d_name, name)) continue;
        if (!best[0] || strcmp(entry->d_name, best) < 0)
            kz_path_join("", entry->d_name, best, NULL);
    }
    closedir(listing);
    return best[0] && kz_path_join(folder, best, folder, NULL);
}

bool kz_disk_find(const char *path, char found[KZ_PATH_MAX])
{
    if (true_name(path, found)) return true;
    char parts[KZ_PATH_MAX], walked[KZ_PATH_MAX] = {kz_path_is_absolute(path) ? '/' : '.'}, *rest;
    if (!path[0] || !kz_path_join("", path, parts, NULL)) return false;
    for (char *part = strtok_r(parts, "/\\", &rest); part; part = strtok_r(NULL, "/\\", &rest))
        if (!enter_any_case(walked, part)) return false;
    return true_name(walked, found);
}

bool kz_disk_size(const char *path, size_t *size)
{
    struct stat facts;
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode)) return false;
    *size = (size_t)facts.st_size;
    return true;
}

uint64_t kz_disk_stamp(const char *path)
{
    struct stat facts;
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode)) return 0;
    const int64_t parts[] = {facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec, facts.st_size,
                             (int64_t)facts.st_ino};
    return kz_hash_bytes(0, parts, sizeof parts) | 1;
}

bool kz_path_of_program(char path[KZ_PATH_MAX], KzError *err)
{
#if defined(__EMSCRIPTEN__)
    return kz_path_join("", "/program", path, err);
#else
    return true_name("/proc/self/exe", path) || system_error(err, NULL, "find this program");
#endif
}

static bool read_open_file(int file, const char *name, KzBytes *bytes, KzError *err)
{
    struct stat facts;
    if (fstat(file, &facts) != 0) return system_error(err, name, "read");
    if (!S_ISREG(facts.st_mode))
        return kz_error_set(err, KZ_ERROR_IO, name, "this is %s, not a file",
                            S_ISDIR(facts.st_mode) ? "a folder" : "a device or pipe");
    if (facts.st_size > KZ_FILE_MAX_SIZE)
        return kz_error_set(err, KZ_ERROR_LIMIT, name, "the file is larger than %u MB",
                            KZ_FILE_MAX_SIZE >> 20);

    size_t size = (size_t)facts.st_size;
    bytes->data = malloc(size + 1);
    if (!bytes->data) return kz_error_set(err, KZ_ERROR_LIMIT, name, "out of memory");
    while (bytes->size < size) {
        ssize_t got = read(file, bytes->data + bytes->size, size - bytes->size);
        if (got == 0) break;
        if (got < 0 && errno != EINTR) return system_error(err, name, "read");
        if (got > 0) bytes->size += (size_t)got;
    }
    bytes->data[bytes->size] = 0;
    return true;
}

bool kz_disk_read(const char *path, const char *name, KzBytes *bytes, KzError *err)
{
    *bytes = (KzBytes){0};
    /* Without O_NONBLOCK, merely opening a pipe would wait for a writer. */
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) return system_error(err, name, "open");
    bool ok = read_open_file(file, name, bytes, err);
    close(file);
    if (!ok) kz_bytes_free(bytes);
    return ok;
}

FILE *kz_disk_open(const char *path, const char *mode)
{
    return fopen(path, mode);
}

static bool write_whole(const char *path, const void *data, size_t size, bool to_disk)
{
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    bool ok = (size == 0 || fwrite(data, size, 1, file) == 1) && fflush(file) == 0 &&
              (!to_disk || fsync(fileno(file)) == 0);
    return fclose(file) == 0 && ok;
}

bool kz_file_write(const char *path, const void *data, size_t size, KzError *err)
{
    if (!kz_path_is_given(path, err)) return false;
    /* A device or pipe is written to, never replaced. */
    struct stat facts;
    if (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode))
        return write_whole(path, data, size, false) || system_error(err, path, "write");

    char target[KZ_PATH_MAX], draft[KZ_PATH_MAX + 32];
    if (!true_name(path, target) && !kz_path_join("", path, target, err)) return false;
    snprintf(draft, sizeof draft, "%s.%ld.tmp", target, (long)getpid());
    if (write_whole(draft, data, size, true) && rename(draft, target) == 0) return true;
    system_error(err, path, "write");
    remove(draft);
    return false;
}

bool kz_folder_create(const char *folder, KzError *err)
{
    if (!kz_path_is_given(folder, err)) return false;
    char path[KZ_PATH_MAX];
    if (!kz_path_join(folder, "", path, err)) return false;
    for (char *at = path; *at; at++) {
        if (*at != '/' || at == path) continue;
        *at = 0;
        struct stat facts;
        if (stat(path, &facts) != 0 && mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) != 0 &&
            errno != EEXIST)
            return kz_error_set(err, KZ_ERROR_IO, path, "cannot make the folder: %s",
                                strerror(errno));
        *at = '/';
    }
    return true;
}

bool kz_disk_set_aside(const char *path, const char *suffix, char aside[KZ_PATH_MAX], KzError *err)
{
    int length = snprintf(aside, KZ_PATH_MAX, "%s.%s", path, suffix);
    struct stat facts;
    for (int copy = 2; length < KZ_PATH_MAX && lstat(aside, &facts) == 0; copy++)
        length = snprintf(aside, KZ_PATH_MAX, "%s.%s-%d", path, suffix, copy);
    if (length >= KZ_PATH_MAX) errno = ENAMETOOLONG;
    if (length < KZ_PATH_MAX && rename(path, aside) == 0) return true;
    return kz_error_set(err, KZ_ERROR_IO, path, "cannot set it aside: %s", strerror(errno));
}
