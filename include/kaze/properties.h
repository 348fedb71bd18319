/* The custom properties that an editor puts on the things in a level or a map. */
#pragma once

#include <kaze/color.h>

typedef enum KzPropertyType {
    KZ_PROPERTY_TEXT,
    KZ_PROPERTY_NUMBER,
    KZ_PROPERTY_BOOL, /* `number` is 0 or 1. */
    KZ_PROPERTY_COLOR,
    KZ_PROPERTY_FILE,   /* `text` is a path that loads as it is. */
    KZ_PROPERTY_OBJECT, /* `number` is another object's id. */
} KzPropertyType;

/* A property with members is one of these for each, named as in "door.key" or "size.0". */
typedef struct KzProperty {
    const char *name;
    KzPropertyType type;
    const char *text; /* "" unless it is text or a file. */
    double number;
    KzColor color;
} KzProperty;

/* Borrowed from the level or map. */
typedef struct KzProperties {
    const KzProperty *items;
    int count;
} KzProperties;

/* The one with that name; failing that, one that differs only in letter case; or NULL. */
const KzProperty *kz_properties_find(KzProperties properties, const char *name);

/* Each gives `fallback` if the property is absent or of another kind. Text that spells a number,
 * "true" or "false" counts as one, since text is what an editor makes unless it is told. */
const char *kz_properties_text(KzProperties properties, const char *name, const char *fallback);
float kz_properties_number(KzProperties properties, const char *name, float fallback);
bool kz_properties_bool(KzProperties properties, const char *name, bool fallback);
KzColor kz_properties_color(KzProperties properties, const char *name, KzColor fallback);
