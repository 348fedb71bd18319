/* Numbers in text, read alike in every locale. */
#pragma once

#include <stdbool.h>

/* Skips white space, reads a finite decimal number such as -1.5e3, and steps past it.
 * If there is none, returns false and stays where it was. */
bool kz_number_next(const char **text, double *number);

/* Whether the text is one number and nothing else, but for white space. */
bool kz_number_parse(const char *text, double *number);
