#include "core/embedded.h"

#include <string.h>

const KzEmbedded *kz_embedded_find(const KzEmbedded *table, const char *name)
{
    for (; table->name; table++)
        if (strcmp(table->name, name) == 0) return table;
    return NULL;
}
