/* Who made an avatar, and what they allow. */
#include "core/text.h"
#include "formats/vrm/reader.h"

#include <string.h>

/* VRM 0.x's keys take 1.0's names where they mean the same, and otherwise lose their typos. */
static const char *common_key(const char *key)
{
    static const char *const names[][2] = {{"title", "name"},
                                           {"author", "authors"},
                                           {"reference", "references"},
                                           {"allowedUserName", "avatarPermission"},
                                           {"violentUssageName", "violentUsage"},
                                           {"sexualUssageName", "sexualUsage"},
                                           {"commercialUssageName", "commercialUsage"}};
    for (int i = 0; i < KZ_COUNT(names); i++)
        if (strcmp(key, names[i][0]) == 0) return names[i][1];
    return key;
}

static void append_value(KzString *text, const json_t *value)
{
    const char *word = json_string_value(value);
    if (json_is_boolean(value)) word = json_is_true(value) ? "yes" : "no";
    if (word && word[0]) kz_string_printf(text, "%s%s", text->items ? ", " : "", word);
}

/* VRM 0.x names a licence. VRM 1.0 forbids it unless it says otherwise. */
static bool forbids_redistribution(const json_t *meta, bool is_version0)
{
    if (!is_version0) return !json_is_true(json_object_get(meta, "allowRedistribution"));
    const char *name = json_string_value(json_object_get(meta, "licenseName"));
    const char *other = json_string_value(json_object_get(meta, "otherLicenseUrl"));
    return !name || kz_text_same_letters(name, "Redistribution_Prohibited") ||
           (other && strstr(other, "redistribution=disallow"));
}

void kz_vrm_read_credits(KzGltf *gltf, const json_t *vrm, bool is_version0)
{
    KzModelData *model = gltf->model;
    json_t *meta = kz_gltf_object(gltf, vrm, "meta");
    model->forbids_redistribution = forbids_redistribution(meta, is_version0);
    model->credits = kz_gltf_alloc(gltf, json_object_size(meta), sizeof *model->credits);
    if (!model->credits) return;
    for (void *at = json_object_iter(meta); at; at = json_object_iter_next(meta, at)) {
        json_t *value = json_object_iter_value(at);
        KzString text = {0};
        append_value(&text, value);
        for (size_t i = 0; i < json_array_size(value); i++)
            append_value(&text, json_array_get(value, i));
        if (text.items)
            model->credits[model->credit_count++] =
                (KzCreditData){kz_gltf_keep(gltf, common_key(json_object_iter_key(at))),
                               kz_gltf_keep(gltf, text.items)};
        KZ_FREE(text);
    }
}
