/* Settings of the GPU that a game chooses. */
#pragma once

#include <stdbool.h>

/* How much work the renderer spends on a frame. docs/rendering.md lists what each does. */
typedef enum KzQuality {
    KZ_QUALITY_AUTO, /* Low on a software rasteriser, otherwise high. */
    KZ_QUALITY_LOW,
    KZ_QUALITY_MEDIUM,
    KZ_QUALITY_HIGH,
} KzQuality;

typedef enum KzWrap { KZ_WRAP_REPEAT, KZ_WRAP_CLAMP, KZ_WRAP_MIRROR } KzWrap;

/* How a texture is read. It belongs to each use, so one image can be read in several ways. */
typedef struct KzSampler {
    KzWrap wrap_u, wrap_v;
    bool nearest;    /* Square pixels when magnified. */
    bool no_mipmaps; /* Read the full-size image at any distance. */
} KzSampler;
