/* The manifest makes these calls take UTF-8. */
#include "support/test.h"

#include <kaze/file.h>

#include <windows.h>

static char folder[KZ_PATH_MAX / 2];

static void remove_tree(const char *path)
{
    char inner[KZ_PATH_MAX];
    snprintf(inner, sizeof inner, "%s/*", path);
    WIN32_FIND_DATAA entry;
    HANDLE listing = FindFirstFileA(inner, &entry);
    for (bool more = listing != INVALID_HANDLE_VALUE; more; more = FindNextFileA(listing, &entry)) {
        if (strcmp(entry.cFileName, ".") == 0 || strcmp(entry.cFileName, "..") == 0) continue;
        snprintf(inner, sizeof inner, "%s/%s", path, entry.cFileName);
        if (!DeleteFileA(inner)) remove_tree(inner);
    }
    FindClose(listing);
    RemoveDirectoryA(path);
}

static void remove_scratch(void)
{
    remove_tree(folder);
}

const char *scratch_folder(void)
{
    if (folder[0]) return folder;
    DWORD length = GetTempPathA(MAX_PATH, folder);
    snprintf(folder + length, sizeof folder - length, "kaze-%lu-%lu", GetCurrentProcessId(),
             GetTickCount());
    for (char *slash = folder; (slash = strchr(slash, '\\'));) *slash = '/';
    assert_true(kz_folder_create(folder, NULL));
    atexit(remove_scratch);
    return folder;
}

static HANDLE create_inherited(const char *name)
{
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    return CreateFileA(scratch_path(name), GENERIC_WRITE, FILE_SHARE_READ, &inherited,
                       CREATE_ALWAYS, 0, NULL);
}

int run_program(const char *name, const char *arguments)
{
    char command[4 * KZ_PATH_MAX];
    snprintf(command, sizeof command, "'" KZ_BIN_DIR "/%s.exe' %s", name, arguments);
    for (char *quote = command; (quote = strchr(quote, '\''));) *quote = '"';
    STARTUPINFOA start = {sizeof start, .dwFlags = STARTF_USESTDHANDLES,
                          .hStdOutput = create_inherited("output"),
                          .hStdError = create_inherited("errors")};
    PROCESS_INFORMATION child;
    DWORD status = (DWORD)-1;
    if (CreateProcessA(NULL, command, NULL, NULL, TRUE, 0, NULL, scratch_folder(), &start,
                       &child)) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &status);
        CloseHandle(child.hThread);
        CloseHandle(child.hProcess);
    }
    CloseHandle(start.hStdOutput);
    CloseHandle(start.hStdError);
    return (int)status;
}
