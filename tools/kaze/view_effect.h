/* `kaze view` for a particle effect. */
#pragma once

#include <stdbool.h>

/* Whether an argument is FILE.effect or stock:NAME. */
bool names_an_effect(int argc, char **argv);

int view_effect(int argc, char **argv);
