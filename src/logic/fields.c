#include "logic/fields.h"

#include <kaze/hash.h>

#include <limits.h>

int kz_field_width(const KzField *field)
{
    if (field->type == KZ_FIELD_VEC3) return 3;
    return field->type == KZ_FIELD_VEC2 ? 2 : 1;
}

const char *kz_field_suffix(const KzField *field, int column)
{
    if (kz_field_width(field) == 1) return "";
    if (column == 0) return ".x";
    return column == 1 ? ".y" : ".z";
}

double kz_field_get(const KzField *field, int column, const void *record)
{
    const void *member = (const char *)record + field->offset;
    if (field->type == KZ_FIELD_BOOL) return *(const bool *)member;
    if (field->type == KZ_FIELD_INT) return *(const int *)member;
    return ((const float *)member)[column];
}

void kz_field_set(const KzField *field, int column, void *record, double value)
{
    void *member = (char *)record + field->offset;
    if (field->type == KZ_FIELD_BOOL)
        *(bool *)member = value != 0;
    else if (field->type == KZ_FIELD_INT)
        *(int *)member = (int)fmin(fmax(value, INT_MIN), INT_MAX);
    else
        ((float *)member)[column] = (float)value;
}

void kz_fields_clear(const KzField *fields, void *record)
{
    for (const KzField *field = fields; field->name; field++)
        for (int i = 0; i < kz_field_width(field); i++) kz_field_set(field, i, record, 0);
}

uint64_t kz_fields_hash(uint64_t hash, const KzField *fields, const void *record)
{
    for (const KzField *field = fields; field->name; field++) {
        for (int i = 0; i < kz_field_width(field); i++) {
            double value = kz_field_get(field, i, record);
            hash = field->type == KZ_FIELD_INT ? kz_hash_int(hash, (int64_t)value)
                                               : kz_hash_float(hash, (float)value);
        }
    }
    return hash;
}
