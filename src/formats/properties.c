#include <kaze/properties.h>

#include "core/misuse.h"
#include "core/number.h"
#include "core/text.h"

#include <string.h>

const KzProperty *kz_properties_find(KzProperties properties, const char *name)
{
    name = KZ_TEXT(name);
    const KzProperty *alike = NULL;
    for (int i = 0; i < properties.count; i++) {
        const KzProperty *property = &properties.items[i];
        if (strcmp(property->name, name) == 0) return property;
        if (!alike && kz_text_same_letters(property->name, name)) alike = property;
    }
    return alike;
}

static bool is_text(const KzProperty *property)
{
    return property->type == KZ_PROPERTY_TEXT || property->type == KZ_PROPERTY_FILE;
}

static bool as_number(const KzProperty *property, double *number)
{
    if (!property || property->type == KZ_PROPERTY_COLOR) return false;
    *number = property->number;
    if (!is_text(property)) return true;
    *number = kz_text_same_letters(property->text, "true");
    return *number != 0 || kz_text_same_letters(property->text, "false") ||
           kz_number_parse(property->text, number);
}

const char *kz_properties_text(KzProperties properties, const char *name, const char *fallback)
{
    const KzProperty *property = kz_properties_find(properties, name);
    return property && is_text(property) ? property->text : fallback;
}

float kz_properties_number(KzProperties properties, const char *name, float fallback)
{
    double number;
    bool usable =
        as_number(kz_properties_find(properties, name), &number) && fabs(number) <= FLT_MAX;
    return usable ? (float)number : fallback;
}

bool kz_properties_bool(KzProperties properties, const char *name, bool fallback)
{
    double number;
    return as_number(kz_properties_find(properties, name), &number) ? number != 0 : fallback;
}

KzColor kz_properties_color(KzProperties properties, const char *name, KzColor fallback)
{
    const KzProperty *property = kz_properties_find(properties, name);
    return property && property->type == KZ_PROPERTY_COLOR ? property->color : fallback;
}
