/* Random numbers that are the same on every machine. Keep the generator in the game's state. */
#pragma once

#include <stdint.h>

/* Any value is a valid generator. */
typedef struct KzRandom {
    uint64_t state;
} KzRandom;

/* Neighbouring seeds give unrelated sequences. */
KzRandom kz_random_seed(uint64_t seed);

uint32_t kz_random_u32(KzRandom *random);

/* In [0, 1). */
float kz_random_unit(KzRandom *random);

/* Between low and high. */
float kz_random_range(KzRandom *random, float low, float high);

/* In [0, count); 0 if count is not positive. */
int kz_random_below(KzRandom *random, int count);
