/* Hashing of a simulation's state, a field at a time: never hash a struct's padding or pointers.
 * Start from 0, and pass each result to the next call. Results are the same on every machine. */
#pragma once

#include <kaze/math.h>

#include <stddef.h>

uint64_t kz_hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t kz_hash_int(uint64_t hash, int64_t value);

/* 0 and -0 hash alike. */
uint64_t kz_hash_float(uint64_t hash, float value);
uint64_t kz_hash_vec3(uint64_t hash, vec3s value);
