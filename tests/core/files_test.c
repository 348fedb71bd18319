#include "support/test.h"

#include <kaze/file.h>

#include <sys/stat.h>
#include <unistd.h>

static void expect_text(const KzFiles *files, const char *path, const char *text)
{
    KzBytes bytes;
    KzError err;
    assert_ok(kz_files_read(files, path, &bytes, &err), err);
    assert_string_equal((char *)bytes.data, text);
    kz_bytes_free(&bytes);
}

static void the_first_mount_that_has_a_file_wins(void **state)
{
    (void)state;
    scratch_file("one/a.txt", "one", 3);
    scratch_file("two/a.txt", "two", 3);
    scratch_file("two/b.txt", "b", 1);
    KzFiles *files = kz_files_create();
    kz_files_mount_folder(files, scratch_path("absent"));
    kz_files_mount_folder(files, scratch_path("one"));
    kz_files_mount_folder(files, scratch_path("two"));
    kz_files_mount_memory(files, "deep/c.txt", "memory", 6);
    expect_text(files, "a.txt", "one");
    expect_text(files, "b.txt", "b");
    expect_text(files, "other/../Deep\\./c.txt", "memory");
    expect_text(files, scratch_path("two/a.txt"), "two");

    KzBytes bytes;
    KzError err;
    assert_false(kz_files_read(files, "d.txt", &bytes, &err));
    assert_int_equal(err.code, KZ_ERROR_NOT_FOUND);
    assert_string_equal(err.file, "d.txt");
    kz_files_destroy(files);
}

static void letter_case_and_backslashes_are_forgiven(void **state)
{
    (void)state;
    char path[KZ_PATH_MAX], one[KZ_PATH_MAX], other[KZ_PATH_MAX];
    const char *exact = scratch_file("model/tex/face.png", "face", 4);
    assert_true(kz_path_beside(scratch_path("model/hero.gltf"), "Tex\\Face.PNG", path, NULL));
    expect_text(NULL, path, "face");
    assert_true(kz_files_find(NULL, path, one, NULL) && kz_files_find(NULL, exact, other, NULL));
    assert_string_equal(one, other);
}

static void utf8_names_round_trip(void **state)
{
    (void)state;
    char found[KZ_PATH_MAX];
    const char *path = scratch_path("モデル/初音.pmx");
    assert_true(kz_file_write(path, "miku", 4, NULL));
    expect_text(NULL, path, "miku");
    assert_true(kz_files_find(NULL, path, found, NULL));
    assert_string_equal(kz_path_name(found), "初音.pmx");
}

static void pipes_folders_and_huge_files_are_refused(void **state)
{
    (void)state;
    KzBytes bytes;
    KzError err;
#if defined(_WIN32)
    assert_false(kz_files_read(NULL, scratch_path("nul"), &bytes, &err));
#else
    assert_int_equal(mkfifo(scratch_path("pipe"), 0600), 0);
    assert_false(kz_files_read(NULL, scratch_path("pipe"), &bytes, &err));
#endif
    assert_contains(err.cause, "pipe");
    assert_false(kz_files_read(NULL, scratch_path(""), &bytes, &err));
    assert_contains(err.cause, "folder");
    assert_int_equal(truncate(scratch_file("huge", "", 0), KZ_FILE_MAX_SIZE + 1), 0);
    assert_false(kz_files_read(NULL, scratch_path("huge"), &bytes, &err));
    assert_int_equal(err.code, KZ_ERROR_LIMIT);
}

static void a_failed_write_names_the_file(void **state)
{
    (void)state;
    char path[KZ_PATH_MAX];
    KzError err;
    snprintf(path, sizeof path, "%s/save.dat", scratch_path("nowhere"));
    assert_false(kz_file_write(path, "x", 1, &err));
    assert_contains(err.file, "save.dat");
    assert_contains(err.cause, "cannot write");
}

static void a_path_may_have_a_drive_letter_and_backslashes(void **state)
{
    (void)state;
#if !defined(_WIN32)
    skip();
#endif
    char path[KZ_PATH_MAX], found[KZ_PATH_MAX];
    snprintf(path, sizeof path, "%s", scratch_path("風 の/奥/"));
    for (char *slash = path; (slash = strchr(slash, '/'));) *slash = '\\';
    assert_int_equal(path[1], ':');
    assert_true(kz_path_beside(path, "更に\\奥", path, NULL) && kz_folder_create(path, NULL));
    assert_true(kz_path_beside(path, "奥\\セーブ.txt", path, NULL));
    assert_true(kz_file_write(path, "old", 3, NULL) && kz_file_write(path, "new", 3, NULL));
    KzFiles *files = kz_files_create();
    expect_text(files, path, "new");
    assert_true(kz_files_find(files, path, found, NULL));
    assert_contains(found, "/風 の/奥/更に/奥/セーブ.txt");
    kz_files_destroy(files);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_mount_that_has_a_file_wins),
        cmocka_unit_test(letter_case_and_backslashes_are_forgiven),
        cmocka_unit_test(utf8_names_round_trip),
        cmocka_unit_test(pipes_folders_and_huge_files_are_refused),
        cmocka_unit_test(a_failed_write_names_the_file),
        cmocka_unit_test(a_path_may_have_a_drive_letter_and_backslashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
