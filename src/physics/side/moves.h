/* How a walker's box gets about among solids. walker.c decides where it wants to go. */
#pragma once

#include "physics/side/solids.h"

#include <kaze/walker.h>

/* A walker in the course of one step. */
typedef struct KzStride {
    KzWalker *walker;
    KzWalkerDesc desc; /* With its defaults written out. */
    const KzSolids *solids;
    KzSolidId skip;
    bool through_floors;
} KzStride;

/* Follows the lift that it stands on, and gives way to any other that has run into it. */
void kz_stride_ride(KzStride *stride);

/* Up slopes and steps if it is on the ground. It notes any wall. */
void kz_stride_across(KzStride *stride, float metres);

/* It notes the ground or the ceiling, and slides off what is too steep. */
void kz_stride_vertically(KzStride *stride, float metres);

/* Sets it on any ground within `reach` metres below it, and notes that. */
void kz_stride_settle(KzStride *stride, float reach);

/* Metres from the middle of its feet down to the slope on which its corner rests. */
float kz_stride_sink(const KzStride *stride);
