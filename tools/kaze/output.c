#include "tool.h"

#include <kaze/version.h>

#include <stdio.h>

Status print_version(void)
{
    printf("kaze %s\n", kz_version());
    return finish_output();
}

Status fail(const KzError *err)
{
    kz_error_log(err);
    return STATUS_FAILED;
}

Status finish_output(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout)) return STATUS_DONE;
    KzError err;
    kz_error_set(&err, KZ_ERROR_IO, "standard output", "cannot write");
    return fail(&err);
}

void print_json(json_t *value)
{
    /* A float has about seven digits; more would be noise. */
    json_dumpf(value, stdout, JSON_REAL_PRECISION(7));
    putchar('\n');
    json_decref(value);
}

json_t *vector_json(vec3s vector)
{
    return json_pack("[f, f, f]", vector.x, vector.y, vector.z);
}
