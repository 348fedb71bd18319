/* The numbers of a model's material that expressions can change, and their place in a desc. */
#pragma once

#include "formats/expression.h"
#include "formats/material.h"

#include <kaze/material.h>

typedef struct KzMaterialValues {
    vec4s of[KZ_VALUE_COUNT];
} KzMaterialValues;

/* As the file has them. */
KzMaterialValues kz_material_values(const KzMaterialData *material);

/* Writes them into a desc that has the material's maps, still with the file's own transforms. */
void kz_material_values_apply(const KzMaterialValues *values, const KzMaterialData *material,
                              const KzAssets *assets, KzMaterialDesc *desc);

/* Where a Desc reads 0 as its default, this stands for a true 0. */
static inline float kz_nonzero(float value)
{
    return value == 0 ? 1e-6f : value;
}
