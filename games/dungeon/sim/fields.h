/* Reads the fields of a stranger's JSON object. The first fault is kept, and later calls give
 * harmless values. */
#pragma once

#include <kaze/error.h>

#include <jansson.h>

typedef struct Fields {
    const json_t *object;
    const char *group; /* For errors, with `number`: "part 3". NULL is the whole. */
    int number;
    KzError *err; /* Required. Its code starts as KZ_OK. */
} Fields;

/* Returns false. */
bool fields_refuse(Fields fields, const char *key, const char *format, ...) KZ_PRINTF(3, 4);

/* A missing field gives `usual`. If that is out of range, the field is required. */
double field_number(Fields fields, const char *key, double low, double high, double usual);
int field_whole(Fields fields, const char *key, int low, int high, int usual);

/* A missing one is false, "", the first word, or empty. */
bool field_flag(Fields fields, const char *key);
const char *field_text(Fields fields, const char *key, int most_characters);
const char *field_hash(Fields fields, const char *key);
int field_word(Fields fields, const char *key, const char *const *words);
const json_t *field_list(Fields fields, const char *key, int most);

/* The object at a place in a list. */
Fields fields_item(Fields parent, const json_t *list, int index, const char *group);

/* Reads a list of exactly `count` numbers, each within `farthest` of 0. */
bool read_numbers(const json_t *list, float *numbers, int count, float farthest);

bool is_hash(const char *text);
