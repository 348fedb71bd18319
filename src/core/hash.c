#include <kaze/hash.h>

#include <string.h>

/* Replays store these hashes, so the function can never change. The multipliers are SplitMix64's.
 */
uint64_t kz_hash_int(uint64_t hash, int64_t value)
{
    uint64_t x = (hash ^ (uint64_t)value) + 0x9e3779b97f4a7c15u;
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9u;
    x = (x ^ x >> 27) * 0x94d049bb133111ebu;
    return x ^ x >> 31;
}

uint64_t kz_hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const uint8_t *data = bytes;
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = 0;
        if (size - at >= 8)
            memcpy(&word, data + at, 8); /* Every target is little-endian. */
        else
            memcpy(&word, data + at, size - at);
        hash = kz_hash_int(hash, (int64_t)word);
    }
    return kz_hash_int(hash, (int64_t)size);
}

uint64_t kz_hash_float(uint64_t hash, float value)
{
    uint32_t bits = 0;
    if (value != 0) memcpy(&bits, &value, sizeof bits);
    return kz_hash_int(hash, bits);
}

uint64_t kz_hash_vec3(uint64_t hash, vec3s value)
{
    return kz_hash_float(kz_hash_float(kz_hash_float(hash, value.x), value.y), value.z);
}
