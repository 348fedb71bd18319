#include "core/system.h"

#include "core/windows/wide.h"

#include <stdio.h>

enum { SHIFT_JIS = 932 };

int kz_system_core_count(void)
{
    SYSTEM_INFO facts;
    GetSystemInfo(&facts);
    return (int)facts.dwNumberOfProcessors;
}

static bool leads_somewhere(DWORD stream)
{
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/* The console is the user's, and outlives the program. */
static UINT usual_code_page;

__attribute__((constructor)) static void print_utf8(void)
{
    usual_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

__attribute__((destructor)) static void restore_console(void)
{
    SetConsoleOutputCP(usual_code_page);
}

void kz_system_join_console(void)
{
    bool has_output = leads_somewhere(STD_OUTPUT_HANDLE);
    if (leads_somewhere(STD_ERROR_HANDLE) || !AttachConsole(ATTACH_PARENT_PROCESS)) return;
    if (!has_output) freopen("CONOUT$", "w", stdout);
    freopen("CONOUT$", "w", stderr);
    print_utf8();
}

void kz_system_alert(const char *title, const char *text)
{
    if (leads_somewhere(STD_ERROR_HANDLE)) return;
    KzWide heading = kz_wide(title), message = kz_wide(text);
    MessageBoxW(NULL, message.text, heading.text, MB_ICONERROR | MB_SETFOREGROUND);
}

/* Nothing prints unasked here. */
int kz_system_mute_errors(void)
{
    return -1;
}

void kz_system_restore_errors(int kept)
{
    (void)kept;
}

void kz_system_from_shift_jis(KzString *string, const char *bytes, size_t size)
{
    for (const char *end = bytes + size; bytes < end;) {
        int length = IsDBCSLeadByteEx(SHIFT_JIS, (BYTE)*bytes) ? 2 : 1;
        if (length > end - bytes) return;
        wchar_t code;
        bool ok = MultiByteToWideChar(SHIFT_JIS, MB_ERR_INVALID_CHARS, bytes, length, &code, 1);
        kz_string_append_character(string, ok ? code : KZ_REPLACEMENT_CHARACTER);
        bytes += ok ? length : 1;
    }
}

void kz_system_to_shift_jis(KzString *string, const char *text)
{
    while (*text) {
        uint32_t code = kz_utf8_next(&text);
        wchar_t wide = code > UINT16_MAX ? L'?' : (wchar_t)code;
        char encoded[2] = {'?'};
        int length =
            WideCharToMultiByte(SHIFT_JIS, WC_NO_BEST_FIT_CHARS, &wide, 1, encoded, 2, "?", NULL);
        kz_string_append(string, encoded, length == 2 ? 2 : 1);
    }
}
