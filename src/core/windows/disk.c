/* Paths come in with either slash, and go out with forward ones. */
#include "core/file.h"
#include "core/misuse.h"
#include "core/windows/wide.h"

#include <kaze/hash.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

static bool system_error(KzError *err, const char *name, const char *action)
{
    DWORD fault = GetLastError();
    wchar_t words[200] = L"";
    char cause[600] = "";
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, fault, 0,
                   words, ARRAYSIZE(words), NULL);
    WideCharToMultiByte(CP_UTF8, 0, words, (int)wcscspn(words, L"\r\n"), cause, sizeof cause - 1,
                        NULL, NULL);
    bool is_absent = fault == ERROR_FILE_NOT_FOUND || fault == ERROR_PATH_NOT_FOUND;
    return kz_error_set(err, is_absent ? KZ_ERROR_NOT_FOUND : KZ_ERROR_IO, name, "cannot %s: %s",
                        action, cause);
}

/* Drops the prefix that marks a long path. */
static bool narrow_path(const wchar_t *wide, char path[KZ_PATH_MAX])
{
    bool is_shared = wcsncmp(wide, L"\\\\?\\UNC\\", 8) == 0;
    if (wcsncmp(wide, L"\\\\?\\", 4) == 0) wide += is_shared ? 6 : 4;
    if (!WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, KZ_PATH_MAX, NULL, NULL)) return false;
    if (is_shared) path[0] = '/';
    for (char *slash = path; (slash = strchr(slash, '\\'));) *slash = '/';
    return true;
}

static bool full_path(const char *path, KzWide *full)
{
    KzWide given = kz_wide(path);
    DWORD length = GetFullPathNameW(given.text, ARRAYSIZE(full->text), full->text, NULL);
    return length && length < ARRAYSIZE(full->text);
}

/* Such as "con", "nul" or a named pipe, which merely opening could disturb. */
static bool is_device(const char *path)
{
    KzWide full;
    if (!full_path(path, &full)) return false;
    const wchar_t *text = full.text;
    bool is_raw = wcsncmp(text, L"\\\\.\\", 4) == 0 || wcsncmp(text, L"\\\\?\\", 4) == 0;
    return is_raw && !(text[4] && text[5] == ':' && text[6] == '\\');
}

static HANDLE open_existing(const char *path, DWORD access)
{
    KzWide wide = kz_wide(path);
    return CreateFileW(wide.text, access, SHARE_ALL, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static bool is_regular(HANDLE file, BY_HANDLE_FILE_INFORMATION *facts)
{
    return GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, facts) &&
           !(facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
}

static bool ask_about(const char *path, BY_HANDLE_FILE_INFORMATION *facts)
{
    HANDLE file =
        is_device(path) ? INVALID_HANDLE_VALUE : open_existing(path, FILE_READ_ATTRIBUTES);
    if (file == INVALID_HANDLE_VALUE) return false;
    bool ok = is_regular(file, facts);
    CloseHandle(file);
    return ok;
}

static uint64_t size_of(const BY_HANDLE_FILE_INFORMATION *facts)
{
    return (uint64_t)facts->nFileSizeHigh << 32 | facts->nFileSizeLow;
}

static DWORD attributes_of(const char *path)
{
    KzWide wide = kz_wide(path);
    return GetFileAttributesW(wide.text);
}

bool kz_path_is_absolute(const char *path)
{
    return path[0] == '/' || path[0] == '\\' || (isalpha((uint8_t)path[0]) && path[1] == ':');
}

bool kz_path_absolute(const char *path, char absolute[KZ_PATH_MAX], KzError *err)
{
    if (!kz_path_is_given(path, err)) return false;
    KzWide full;
    return (full_path(path[0] ? path : ".", &full) && narrow_path(full.text, absolute)) ||
           kz_error_set(err, KZ_ERROR_LIMIT, path, "the path is longer than %d bytes",
                        KZ_PATH_MAX - 1);
}

bool kz_path_of_program(char path[KZ_PATH_MAX], KzError *err)
{
    KzWide wide;
    return (GetModuleFileNameW(NULL, wide.text, ARRAYSIZE(wide.text)) &&
            narrow_path(wide.text, path)) ||
           system_error(err, NULL, "find this program");
}

bool kz_disk_find(const char *path, char found[KZ_PATH_MAX])
{
    if (is_device(path)) return kz_path_join("", path, found, NULL);
    HANDLE file = open_existing(path, FILE_READ_ATTRIBUTES);
    if (file == INVALID_HANDLE_VALUE) return false;
    KzWide real;
    DWORD length = GetFinalPathNameByHandleW(file, real.text, ARRAYSIZE(real.text), 0);
    CloseHandle(file);
    /* Some virtual drives cannot say. */
    if (!length) return kz_path_absolute(path, found, NULL);
    return length < ARRAYSIZE(real.text) && narrow_path(real.text, found);
}

bool kz_disk_size(const char *path, size_t *size)
{
    BY_HANDLE_FILE_INFORMATION facts;
    if (!ask_about(path, &facts)) return false;
    *size = size_of(&facts);
    return true;
}

uint64_t kz_disk_stamp(const char *path)
{
    BY_HANDLE_FILE_INFORMATION facts;
    if (!ask_about(path, &facts)) return 0;
    const DWORD parts[] = {facts.ftLastWriteTime.dwHighDateTime,
                           facts.ftLastWriteTime.dwLowDateTime, facts.nFileSizeLow,
                           facts.nFileIndexLow};
    return kz_hash_bytes(0, parts, sizeof parts) | 1;
}

static bool read_open_file(HANDLE file, const char *name, KzBytes *bytes, KzError *err)
{
    BY_HANDLE_FILE_INFORMATION facts;
    if (!is_regular(file, &facts))
        return kz_error_set(err, KZ_ERROR_IO, name, "this is %s, not a file",
                            GetFileType(file) == FILE_TYPE_DISK ? "a folder" : "a device or pipe");
    if (size_of(&facts) > KZ_FILE_MAX_SIZE)
        return kz_error_set(err, KZ_ERROR_LIMIT, name, "the file is larger than %u MB",
                            KZ_FILE_MAX_SIZE >> 20);
    DWORD size = facts.nFileSizeLow, got = 1;
    bytes->data = malloc(size + 1);
    if (!bytes->data) return kz_error_set(err, KZ_ERROR_LIMIT, name, "out of memory");
    for (; bytes->size < size && got; bytes->size += got)
        if (!ReadFile(file, bytes->data + bytes->size, size - (DWORD)bytes->size, &got, NULL))
            return system_error(err, name, "read");
    bytes->data[bytes->size] = 0;
    return true;
}

bool kz_disk_read(const char *path, const char *name, KzBytes *bytes, KzError *err)
{
    *bytes = (KzBytes){0};
    if (is_device(path))
        return kz_error_set(err, KZ_ERROR_IO, name, "this is a device or pipe, not a file");
    HANDLE file = open_existing(path, GENERIC_READ);
    if (file == INVALID_HANDLE_VALUE) return system_error(err, name, "open");
    bool ok = read_open_file(file, name, bytes, err);
    CloseHandle(file);
    if (!ok) kz_bytes_free(bytes);
    return ok;
}

FILE *kz_disk_open(const char *path, const char *mode)
{
    KzWide wide = kz_wide(path), how = kz_wide(mode);
    return _wfopen(wide.text, how.text);
}

static bool write_whole(const char *path, const uint8_t *data, size_t size, bool to_disk)
{
    KzWide wide = kz_wide(path);
    HANDLE file = CreateFileW(wide.text, GENERIC_WRITE, 0, NULL,
                              to_disk ? CREATE_ALWAYS : OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE) return false;
    bool ok = true;
    for (DWORD put; ok && size; data += put, size -= put)
        ok = WriteFile(file, data, size < INT32_MAX ? (DWORD)size : INT32_MAX, &put, NULL);
    ok = ok && (!to_disk || FlushFileBuffers(file));
    return CloseHandle(file) && ok;
}

/* A virus scanner or an indexer may hold either file for a moment. */
static bool move(const char *from, const char *to, DWORD flags)
{
    KzWide source = kz_wide(from), target = kz_wide(to);
    for (int tries = 0; !MoveFileExW(source.text, target.text, flags); tries++) {
        DWORD fault = GetLastError();
        if (tries == 10 || (fault != ERROR_ACCESS_DENIED && fault != ERROR_SHARING_VIOLATION))
            return false;
        Sleep(20);
    }
    return true;
}

bool kz_file_write(const char *path, const void *data, size_t size, KzError *err)
{
    if (!kz_path_is_given(path, err)) return false;
    /* A device or pipe is written to, never replaced. */
    if (is_device(path))
        return write_whole(path, data, size, false) || system_error(err, path, "write");

    char target[KZ_PATH_MAX], draft[KZ_PATH_MAX + 32];
    if (!kz_disk_find(path, target) && !kz_path_join("", path, target, err)) return false;
    snprintf(draft, sizeof draft, "%s.%lu.tmp", target, GetCurrentProcessId());
    if (write_whole(draft, data, size, true) &&
        move(draft, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return true;
    system_error(err, path, "write");
    KzWide wide = kz_wide(draft);
    DeleteFileW(wide.text);
    return false;
}

bool kz_folder_create(const char *folder, KzError *err)
{
    if (!kz_path_is_given(folder, err)) return false;
    char path[KZ_PATH_MAX] = "";
    if (!kz_path_absolute(folder, path, err)) return false;
    if (attributes_of(path) != INVALID_FILE_ATTRIBUTES) return true;
    size_t length = strlen(path);
    if (length && path[length - 1] == '/') path[length - 1] = 0;
    KzWide wide = kz_wide(path);
    char *slash = strrchr(path, '/');
    if (slash && slash > path + 2) {
        *slash = 0;
        if (!kz_folder_create(path, err)) return false;
    }
    return CreateDirectoryW(wide.text, NULL) || GetLastError() == ERROR_ALREADY_EXISTS ||
           system_error(err, folder, "make the folder");
}

bool kz_disk_set_aside(const char *path, const char *suffix, char aside[KZ_PATH_MAX], KzError *err)
{
    int length = snprintf(aside, KZ_PATH_MAX, "%s.%s", path, suffix);
    for (int copy = 2; length < KZ_PATH_MAX && attributes_of(aside) != INVALID_FILE_ATTRIBUTES;
         copy++)
        length = snprintf(aside, KZ_PATH_MAX, "%s.%s-%d", path, suffix, copy);
    if (length >= KZ_PATH_MAX) SetLastError(ERROR_FILENAME_EXCED_RANGE);
    return (length < KZ_PATH_MAX && move(path, aside, 0)) ||
           system_error(err, path, "set it aside");
}
