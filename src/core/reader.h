/* The one checked door through which parsers read bytes. Numbers are little-endian. After a read
 * past the end, every read gives NULL or 0; check `failed` once for each record. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct KzReader {
    const uint8_t *data;
    size_t size, at; /* `at` never exceeds `size`. */
    bool failed;
} KzReader;

const uint8_t *kz_reader_take(KzReader *reader, size_t count);
uint8_t kz_reader_u8(KzReader *reader);
uint16_t kz_reader_u16(KzReader *reader);
uint32_t kz_reader_u32(KzReader *reader);
uint64_t kz_reader_u64(KzReader *reader);
float kz_reader_f32(KzReader *reader);

/* Whether `count` records of `size` bytes remain. Ask before allocating for a count in a file. */
bool kz_reader_holds(const KzReader *reader, size_t count, size_t size);
