/* `kaze view` hands each kind of file to a preview of its own: view_model.c and its like. */
#include "tool.h"
#include "view_effect.h"
#include "view_model.h"

#include <kaze/log.h>

#include <stdlib.h>
#include <string.h>

bool has_flag(int argc, char **argv, const char *flag)
{
    for (int i = 1; i < argc; i++)
        if (strncmp(argv[i], flag, strlen(flag)) == 0) return true;
    return false;
}

static int run(int argc, char **argv)
{
    return names_an_effect(argc, argv) ? view_effect(argc, argv) : view_model(argc, argv);
}

int view_command(int argc, char **argv)
{
    if (!has_flag(argc, argv, "--headless") || has_flag(argc, argv, "--screenshot"))
        return run(argc, argv);
    char **longer = calloc((size_t)argc + 3, sizeof *longer);
    if (!longer) return STATUS_FAILED;
    longer[0] = argv[0];
    longer[1] = "--screenshot";
    longer[2] = DEFAULT_SCREENSHOT;
    memcpy(longer + 3, argv + 1, (size_t)(argc - 1) * sizeof *argv);
    int status = run(argc + 2, longer);
    if (status == STATUS_DONE && !has_flag(argc, argv, "--help"))
        kz_log(KZ_LOG_INFO, "saved " DEFAULT_SCREENSHOT);
    free(longer);
    return status;
}
