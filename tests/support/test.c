#include "support/test.h"

#include <kaze/file.h>
#include <kaze/log.h>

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
    char found[KZ_PATH_MAX];
    if (!kz_files_find(NULL, path, found, NULL)) {
        print_message("the corpus has no %s\n", name);
        skip();
    }
    return path;
}

const char *scratch_path(const char *name)
{
    char *path = join(scratch_folder(), name), parent[KZ_PATH_MAX];
    snprintf(parent, sizeof parent, "%.*s", (int)(strrchr(path, '/') - path), path);
    kz_folder_create(parent, NULL);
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

const char *stored_path(const char *name)
{
    return join(KZ_SOURCE_DIR "/tests/stored", name);
}

void copy_stored(const char *name, const char *to)
{
    KzBytes bytes;
    KzError err;
    assert_ok(kz_files_read(NULL, stored_path(name), &bytes, &err), err);
    scratch_file(to, bytes.data, bytes.size);
    kz_bytes_free(&bytes);
}

static char captured[8192];

static void capture(void *user, KzLogLevel level, const char *line)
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
