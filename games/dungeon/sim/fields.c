#include "sim/fields.h"

#include "sim/map.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool fields_refuse(Fields fields, const char *key, const char *format, ...)
{
    if (fields.err->code != KZ_OK) return false;
    char place[64] = "", wanted[160];
    if (fields.group) snprintf(place, sizeof place, "%s %d: ", fields.group, fields.number + 1);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(wanted, sizeof wanted, format, arguments);
    va_end(arguments);
    return kz_error_set(fields.err, KZ_ERROR_FORMAT, NULL, "%s\"%s\" should be %s", place, key,
                        wanted);
}

static const json_t *find(Fields fields, const char *key)
{
    const json_t *value = json_object_get(fields.object, key);
    return json_is_null(value) ? NULL : value;
}

double field_number(Fields fields, const char *key, double low, double high, double usual)
{
    const json_t *value = find(fields, key);
    double number = !value ? usual : json_is_number(value) ? json_number_value(value) : NAN;
    if (number >= low && number <= high) return number;
    fields_refuse(fields, key, "a number from %.10g to %.10g", low, high);
    return low;
}

int field_whole(Fields fields, const char *key, int low, int high, int usual)
{
    double number = field_number(fields, key, low, high, usual);
    if (number != floor(number)) fields_refuse(fields, key, "a whole number");
    return (int)number;
}

bool field_flag(Fields fields, const char *key)
{
    const json_t *value = find(fields, key);
    if (value && !json_is_boolean(value)) fields_refuse(fields, key, "true or false");
    return json_is_true(value);
}

const char *field_text(Fields fields, const char *key, int most_characters)
{
    const json_t *value = find(fields, key);
    const char *text = value ? json_string_value(value) : "";
    int characters = 0;
    for (const char *at = text; at && *at; at++) characters += (*at & 0xc0) != 0x80;
    if (text && characters <= most_characters) return text;
    fields_refuse(fields, key, "text of up to %d characters", most_characters);
    return "";
}

bool is_hash(const char *text)
{
    return strspn(text, "0123456789abcdef") == HASH_LENGTH && !text[HASH_LENGTH];
}

const char *field_hash(Fields fields, const char *key)
{
    const char *text = field_text(fields, key, HASH_LENGTH);
    if (!*text || is_hash(text)) return text;
    fields_refuse(fields, key, "the hash of an upload");
    return "";
}

int field_word(Fields fields, const char *key, const char *const *words)
{
    const char *text = field_text(fields, key, MAX_NAME);
    char list[128] = "";
    for (int i = 0; words[i]; i++) {
        if (!*text || strcmp(text, words[i]) == 0) return i;
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s%s", i ? ", " : "", words[i]);
    }
    fields_refuse(fields, key, "one of: %s", list);
    return 0;
}

const json_t *field_list(Fields fields, const char *key, int most)
{
    const json_t *value = find(fields, key);
    if (!value || (json_is_array(value) && json_array_size(value) <= (size_t)most)) return value;
    fields_refuse(fields, key, "a list of up to %d", most);
    return NULL;
}

Fields fields_item(Fields parent, const json_t *list, int index, const char *group)
{
    Fields item = {json_array_get(list, (size_t)index), group, index, parent.err};
    if (!json_is_object(item.object)) fields_refuse(item, group, "an object");
    return item;
}

bool read_numbers(const json_t *list, float *numbers, int count, float farthest)
{
    for (int i = 0; i < count; i++) {
        const json_t *value = json_array_get(list, (size_t)i);
        if (!json_is_number(value) || fabs(json_number_value(value)) > farthest) return false;
        numbers[i] = (float)json_number_value(value);
    }
    return json_array_size(list) == (size_t)count;
}
