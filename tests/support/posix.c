#include "support/test.h"

#include <kaze/file.h>

#include <ftw.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[KZ_PATH_MAX / 2];

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *walk)
{
    (void)facts, (void)kind, (void)walk;
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(void)
{
    if (folder[0]) return folder;
    const char *parent = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/kaze-XXXXXX", parent ? parent : "/tmp");
    assert_non_null(mkdtemp(folder));
    if (!getenv("KAZE_KEEP_SCRATCH")) atexit(remove_scratch);
    return folder;
}

int run_program(const char *name, const char *arguments)
{
    char command[4 * KZ_PATH_MAX];
    snprintf(command, sizeof command, "cd '%s' && '" KZ_BIN_DIR "/%s' >output 2>errors %s",
             scratch_folder(), name, arguments);
    int status = system(command);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void move_to_own_display(int argc, char **argv)
{
    enum { SKIPPED = 77 };
    if (argc > 1) return;
    if (system("command -v xvfb-run && command -v xauth && command -v xdotool") != 0) {
        print_message("skipped: a real window needs xvfb-run, xauth and xdotool\n");
        exit(SKIPPED);
    }
    setenv("SDL_VIDEODRIVER", "x11", true);
    exit(execlp("xvfb-run", "xvfb-run", "-a", "-s", "-screen 0 640x480x24 -noreset", argv[0],
                "inside", (char *)NULL));
}
