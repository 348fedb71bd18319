#include "support/test.h"

#include <kaze/file.h>
#include <kaze/log.h>

#include <ftw.h>
#include <sys/stat.h>
#include <unistd.h>

void check_between(double got, double low, double high, const char *what, const char *file,
                   int line)
{
    if (got >= low && got <= high) return;
    print_error("%s is %g, not between %g and %g\n", what, got, low, high);
    _fail(file, line);
}

void check_vec3(vec3s got, vec3s wanted, float tolerance, const char *what, const char *file,
                int line)
{
    if (glms_vec3_distance(got, wanted) <= tolerance) return;
    print_error("%s is (%g, %g, %g), not within %g of (%g, %g, %g)\n", what, got.x, got.y, got.z,
                tolerance, wanted.x, wanted.y, wanted.z);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part)) return;
    print_error("\"%s\" does not contain \"%s\"\n", text, part);
    _fail(file, line);
}

void check_ok(bool ok, const KzError *err, const char *file, int line)
{
    if (ok) return;
    print_error("%s: %s\n", err->file, err->cause);
    _fail(file, line);
}

static char *join(const char *folder, const char *name)
{
    static char paths[16][KZ_PATH_MAX];
    static int next;
    char *path = paths[next++ % KZ_COUNT(paths)];
    snprintf(path, KZ_PATH_MAX, "%s/%s", folder, name);
    return path;
}

const char *corpus_path(const char *name)
{
    const char *folder = getenv("KAZE_CORPUS");
    const char *path = join(folder ? folder : KZ_SOURCE_DIR "/../shared/corpus", name);
    if (access(path, R_OK) != 0) {
        print_message("the corpus has no %s\n", name);
        skip();
    }
    return path;
}

static char scratch_folder[KZ_PATH_MAX / 2];

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *walk)
{
    (void)facts, (void)kind, (void)walk;
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch_folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_path(const char *name)
{
    if (!scratch_folder[0]) {
        const char *parent = getenv("TMPDIR");
        snprintf(scratch_folder, sizeof scratch_folder, "%s/kaze-XXXXXX", parent ? parent : "/tmp");
        assert_non_null(mkdtemp(scratch_folder));
        atexit(remove_scratch);
    }
    char *path = join(scratch_folder, name);
    for (char *at = path + strlen(scratch_folder); (at = strchr(at + 1, '/'));) {
        *at = 0;
        mkdir(path, 0700);
        *at = '/';
    }
    return path;
}

const char *scratch_file(const char *name, const void *data, size_t size)
{
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(data, 1, size, file), size);
    fclose(file);
    return path;
}

static char captured[8192];

static void capture(KzLogLevel level, const char *line, void *user)
{
    (void)level, (void)user;
    size_t used = strlen(captured);
    snprintf(captured + used, sizeof captured - used, "%s\n", line);
}

void log_capture_begin(void)
{
    captured[0] = 0;
    kz_log_set_handler(capture, NULL);
}

const char *log_capture_end(void)
{
    kz_log_set_handler(NULL, NULL);
    return captured;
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
