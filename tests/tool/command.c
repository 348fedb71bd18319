#include "tool/command.h"

#include <kaze/file.h>

char output[OUTPUT_SIZE], errors[OUTPUT_SIZE];

static void read_text(const char *name, char *text, size_t size)
{
    KzBytes bytes;
    assert_true(kz_files_read(NULL, scratch_path(name), &bytes, NULL));
    for (const uint8_t *at = bytes.data; *at && size > 1; at++)
        if (*at != '\r') *text++ = (char)*at, size--;
    *text = 0;
    kz_bytes_free(&bytes);
}

int kaze(const char *arguments)
{
    int status = run_program("kaze", arguments);
    read_text("output", output, sizeof output);
    read_text("errors", errors, sizeof errors);
    return status;
}

void assert_fails(const char *arguments, int status, const char *message)
{
    assert_int_equal(kaze(arguments), status);
    assert_contains(errors, message);
    assert_string_equal(strchr(errors, '\n'), "\n");
    assert_string_equal(output, "");
}

json_t *kaze_json(const char *arguments)
{
    assert_int_equal(kaze(arguments), 0);
    json_t *value = json_loads(output, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(value);
    return value;
}

double coordinate(const json_t *pose, const char *joint, size_t axis)
{
    const json_t *position = json_object_get(json_object_get(pose, "joints"), joint);
    assert_non_null(position);
    return json_number_value(json_array_get(position, axis));
}
