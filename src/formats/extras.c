#include "formats/extras.h"

#include "core/memory.h"

KzProperties kz_extras_of(const KzModelData *model, int node)
{
    if (!model->properties) return (KzProperties){0};
    return node < 0 ? model->properties->scene : model->properties->nodes[node];
}

KzProperties *kz_extras_inherit(const KzModelData *model, const char *name)
{
    KzProperties *found = kz_alloc(model->node_count, sizeof *found);
    const KzProperty *of_scene = kz_properties_find(kz_extras_of(model, -1), name);
    for (int i = 0; i < model->node_count; i++) {
        int node = model->order[i], parent = model->nodes[node].parent;
        const KzProperty *property = kz_properties_find(kz_extras_of(model, node), name);
        if (!property) property = parent < 0 ? of_scene : found[parent].items;
        found[node] = (KzProperties){property, property != NULL};
    }
    return found;
}
