#include <kaze/random.h>

#include <kaze/hash.h>

KzRandom kz_random_seed(uint64_t seed)
{
    return (KzRandom){kz_hash_int(0, (int64_t)seed)};
}

/* A counter, scrambled. */
uint32_t kz_random_u32(KzRandom *random)
{
    random->state += 0x9e3779b97f4a7c15u;
    return (uint32_t)(kz_hash_int(random->state, 0) >> 32);
}

float kz_random_unit(KzRandom *random)
{
    return (float)(kz_random_u32(random) >> 8) / 16777216.0f;
}

float kz_random_range(KzRandom *random, float low, float high)
{
    return low + (high - low) * kz_random_unit(random);
}

int kz_random_below(KzRandom *random, int count)
{
    return count > 0 ? (int)((uint64_t)kz_random_u32(random) * (uint64_t)count >> 32) : 0;
}
