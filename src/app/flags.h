/* A command line, read against tables of flags. A table may be NULL. */
#pragma once

#include "core/array.h"

#include <kaze/app.h>

typedef struct KzArgument {
    const KzFlag *flag;
    char *text; /* Owned. Empty for a flag with no value, and absolute for a path. */
} KzArgument;

typedef KZ_ARRAY(KzArgument) KzArguments;

/* Matches each word to a flag of `own` or, failing that, of `common`. It stores no values. */
bool kz_arguments_read(KzArguments *arguments, int argc, char **argv, const KzFlag *own,
                       const KzFlag *common, KzError *err);

/* NULL if the flag was not given. */
const KzArgument *kz_arguments_find(const KzArguments *arguments, const KzFlag *flag);

/* Gives a flag a copy of `text` in place of any that it had. NULL takes the flag away. */
void kz_arguments_set(KzArguments *arguments, const KzFlag *flag, const char *text);

/* Writes the values of a table's flags where they point, and checks for the required ones. */
bool kz_arguments_store(const KzArguments *arguments, const KzFlag *flags, KzError *err);

void kz_arguments_free(KzArguments *arguments);

/* Writes one value where its flag points. The text must last. */
bool kz_flag_store(const KzFlag *flag, const char *text, KzError *err);

bool kz_flag_is_positional(const KzFlag *flag);
