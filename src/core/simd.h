/* Four floats at once. The compiler maps these to the target's own vectors, and every operation
 * rounds as its scalar twin does. */
#pragma once

#include <stdint.h>
#include <string.h>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

typedef float KzFloat4 __attribute__((vector_size(16)));
typedef int32_t KzInt4 __attribute__((vector_size(16)));

/* These need no alignment. */
static inline KzFloat4 kz_float4_load(const void *from)
{
    KzFloat4 value;
    memcpy(&value, from, sizeof value);
    return value;
}

static inline void kz_float4_store(void *to, KzFloat4 value)
{
    memcpy(to, &value, sizeof value);
}

static inline KzFloat4 kz_float4_abs(KzFloat4 value)
{
    return (KzFloat4)((KzInt4)value & INT32_MAX);
}

static inline KzFloat4 kz_float4_min(KzFloat4 a, KzFloat4 b)
{
#ifdef __SSE__
    return _mm_min_ps(a, b);
#else
    KzInt4 first = a < b;
    return (KzFloat4)((first & (KzInt4)a) | (~first & (KzInt4)b));
#endif
}

static inline KzFloat4 kz_float4_max(KzFloat4 a, KzFloat4 b)
{
#ifdef __SSE__
    return _mm_max_ps(a, b);
#else
    return -kz_float4_min(-a, -b);
#endif
}

/* A bit for each lane that is negative, as those of a comparison are where it holds. */
static inline uint32_t kz_int4_signs(KzInt4 value)
{
#ifdef __SSE__
    return (uint32_t)_mm_movemask_ps((KzFloat4)value);
#else
    KzInt4 bits = (value < 0) & (KzInt4){1, 2, 4, 8};
    return (uint32_t)(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

static inline float kz_float4_dot(KzFloat4 a, KzFloat4 b)
{
    KzFloat4 terms = a * b;
    terms += (KzFloat4){terms[2], terms[3], terms[0], terms[1]};
    return terms[0] + terms[1];
}

static inline void kz_float4_transpose(KzFloat4 rows[4])
{
#ifdef __SSE__
    _MM_TRANSPOSE4_PS(rows[0], rows[1], rows[2], rows[3]);
#else
    KzFloat4 a = rows[0], b = rows[1], c = rows[2], d = rows[3];
    for (int i = 0; i < 4; i++) rows[i] = (KzFloat4){a[i], b[i], c[i], d[i]};
#endif
}
