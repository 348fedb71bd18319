/* Four lanes, on any processor. */
#include "anim/lanes/lanes.h"

#include "core/simd.h"

enum { WIDTH = 4 };
typedef KzFloat4 Wide;

#define KERNEL
#define load kz_float4_load
#define store kz_float4_store
#define spread(number) ((Wide){number, number, number, number})
#define madd(a, b, c) ((a) * (b) + (c))
#define least kz_float4_min
#define most kz_float4_max
#define size kz_float4_abs
#define read_four(lists, lane, at) kz_float4_load((lists)[lane] + (at))
#define write_four(lists, lane, at, four) kz_float4_store((lists)[lane] + (at), four)
#define transpose kz_float4_transpose

#include "anim/lanes/kernels.h"

const KzLaneKernels *kz_lanes_plain(void)
{
    return &kernels;
}
