#include "core/reader.h"

#include <string.h>

const uint8_t *kz_reader_take(KzReader *reader, size_t count)
{
    /* Subtract, because at + count could wrap. */
    if (count > reader->size - reader->at) reader->failed = true;
    if (reader->failed || !reader->data) return NULL;
    reader->at += count;
    return reader->data + (reader->at - count);
}

static uint64_t take_number(KzReader *reader, size_t size)
{
    const uint8_t *bytes = kz_reader_take(reader, size);
    uint64_t value = 0;
    for (size_t i = 0; bytes && i < size; i++) value |= (uint64_t)bytes[i] << 8 * i;
    return value;
}

uint8_t kz_reader_u8(KzReader *reader)
{
    return (uint8_t)take_number(reader, 1);
}

uint16_t kz_reader_u16(KzReader *reader)
{
    return (uint16_t)take_number(reader, 2);
}

uint32_t kz_reader_u32(KzReader *reader)
{
    return (uint32_t)take_number(reader, 4);
}

uint64_t kz_reader_u64(KzReader *reader)
{
    return take_number(reader, 8);
}

float kz_reader_f32(KzReader *reader)
{
    uint32_t bits = kz_reader_u32(reader);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

bool kz_reader_holds(const KzReader *reader, size_t count, size_t size)
{
    return !reader->failed && (size == 0 || count <= (reader->size - reader->at) / size);
}
