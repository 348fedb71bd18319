/* Keeps the system's libraries from failing a sanitized run, while our own faults still show.
 * It is linked into sanitizer builds only. */
#include <dlfcn.h>

/* Mesa leaks from a driver that it then unloads, where no suppression can name the leak. While the
 * driver stays loaded, that memory is still reachable. */
int dlclose(void *handle)
{
    (void)handle;
    return 0;
}

/* The sanitizer guesses where a loaded driver keeps its thread-local data, now and then guesses
 * wrong, and crashes in the leak check. */
const char *__asan_default_options(void) // NOLINT(bugprone-reserved-identifier)
{
    return "intercept_tls_get_addr=0:print_suppressions=0";
}

/* SDL leaves some of D-Bus behind when it has opened a real window. */
const char *__lsan_default_suppressions(void) // NOLINT(bugprone-reserved-identifier)
{
    return "leak:libdbus-1.so\n";
}
