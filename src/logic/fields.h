/* A struct seen through its table of fields, as a row of numbers: one column for each scalar. */
#pragma once

#include <kaze/replay.h>

/* How many columns the field takes. */
int kz_field_width(const KzField *field);

/* What follows the field's name in the name of one of its columns: "", ".x", ".y" or ".z". */
const char *kz_field_suffix(const KzField *field, int column);

double kz_field_get(const KzField *field, int column, const void *record);

/* The value must be within a float's range. One outside an int field's is clamped. */
void kz_field_set(const KzField *field, int column, void *record, double value);

void kz_fields_clear(const KzField *fields, void *record);
uint64_t kz_fields_hash(uint64_t hash, const KzField *fields, const void *record);
