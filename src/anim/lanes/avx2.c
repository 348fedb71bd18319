/* Eight lanes, where the processor has AVX2. Only views may use it: it rounds in its own way. */
#include "anim/lanes/lanes.h"

#include <stddef.h>

#if defined(__x86_64__)

#include <immintrin.h>

enum { WIDTH = 8 };
typedef __m256 Wide;

#define KERNEL __attribute__((target("avx2,fma")))
#define load _mm256_loadu_ps
#define store _mm256_storeu_ps
#define spread _mm256_set1_ps
#define madd _mm256_fmadd_ps
#define least _mm256_min_ps
#define most _mm256_max_ps
#define size(wide) _mm256_andnot_ps(spread(-0.0f), wide)
#define read_four(lists, lane, at) \
    _mm256_loadu2_m128((lists)[(lane) + 4] + (at), (lists)[lane] + (at))
#define write_four(lists, lane, at, fours) \
    _mm256_storeu2_m128((lists)[(lane) + 4] + (at), (lists)[lane] + (at), fours)

KERNEL static inline __attribute__((always_inline)) void transpose(Wide rows[4])
{
    Wide xy01 = _mm256_shuffle_ps(rows[0], rows[1], 0x44),
         zw01 = _mm256_shuffle_ps(rows[0], rows[1], 0xee);
    Wide xy23 = _mm256_shuffle_ps(rows[2], rows[3], 0x44),
         zw23 = _mm256_shuffle_ps(rows[2], rows[3], 0xee);
    rows[0] = _mm256_shuffle_ps(xy01, xy23, 0x88);
    rows[1] = _mm256_shuffle_ps(xy01, xy23, 0xdd);
    rows[2] = _mm256_shuffle_ps(zw01, zw23, 0x88);
    rows[3] = _mm256_shuffle_ps(zw01, zw23, 0xdd);
}

#include "anim/lanes/kernels.h"

const KzLaneKernels *kz_lanes_avx2(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? &kernels : NULL;
}

#else

const KzLaneKernels *kz_lanes_avx2(void)
{
    return NULL;
}

#endif
