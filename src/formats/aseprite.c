/* The JSON that Aseprite exports beside a sheet, with its frames as a hash or an array. */
#include "formats/sheet.h"

#include "core/number.h"
#include "formats/json.h"

#include <string.h>

/* Aseprite writes some numbers as text. What is absent or wild is 0, or at a limit. */
static float number(const json_t *tree, const char *key)
{
    const double limit = 1e7;
    const json_t *field = json_object_get(tree, key);
    double value = json_number_value(field);
    if (json_is_string(field) && !kz_number_parse(json_string_value(field), &value)) value = 0;
    return (float)fmax(fmin(value, limit), -limit);
}

static const char *text(const json_t *tree, const char *key)
{
    const char *value = json_string_value(json_object_get(tree, key));
    return value ? value : "";
}

static KzRect rectangle(const json_t *tree, const char *key)
{
    const json_t *box = json_object_get(tree, key);
    return (KzRect){number(box, "x"), number(box, "y"), number(box, "w"), number(box, "h")};
}

static bool read_frame(KzSheetDraft *draft, const json_t *tree, KzError *err)
{
    const float usual_duration = 0.1f;
    KzRect whole = rectangle(tree, "sourceSize"), kept = rectangle(tree, "spriteSourceSize");
    KzSheetFrame frame = {rectangle(tree, "frame"), kz_vec2(whole.width, whole.height),
                          kz_vec2(kept.x, kept.y), number(tree, "duration") / 1000};
    if (!json_is_object(json_object_get(tree, "frame")) || frame.source.width < 0 ||
        frame.source.height < 0)
        return kz_error_set(err, KZ_ERROR_FORMAT, draft->path, "frame %u has no rectangle",
                            draft->frames.count);
    if (json_is_true(json_object_get(tree, "rotated")))
        return kz_error_set(err, KZ_ERROR_UNSUPPORTED, draft->path,
                            "frame %u is rotated; pack the sheet without rotation",
                            draft->frames.count);
    if (frame.size.x <= 0 || frame.size.y <= 0)
        frame.size = kz_vec2(frame.source.width, frame.source.height);
    if (frame.duration <= 0) frame.duration = usual_duration;
    *KZ_PUSH(draft->frames) = frame;
    return true;
}

static KzSequence read_tag(const json_t *tag)
{
    const char *direction = text(tag, "direction"), *next = text(tag, "data");
    int first = (int)number(tag, "from");
    return (KzSequence){text(tag, "name"),
                        first,
                        (int)number(tag, "to") - first + 1,
                        .plays = (int)number(tag, "repeat"),
                        .reverse = strstr(direction, "reverse") != NULL,
                        .ping_pong = strstr(direction, "pingpong") != NULL,
                        .next = strncmp(next, "next:", 5) == 0 ? next + 5 + strspn(next + 5, " ")
                                                               : NULL};
}

static void read_slice(KzSheetDraft *draft, const json_t *slice)
{
    const json_t *keys = json_object_get(slice, "keys");
    for (size_t i = 0; i < json_array_size(keys); i++) {
        const json_t *key = json_array_get(keys, i);
        KzRect pivot = rectangle(key, "pivot");
        *KZ_PUSH(draft->slices) =
            (KzSheetSlice){text(slice, "name"), (int)number(key, "frame"), rectangle(key, "bounds"),
                           rectangle(key, "center"), kz_vec2(pivot.x, pivot.y)};
    }
}

/* A cel's user data is the name of an event. */
static void read_events(KzSheetDraft *draft, const json_t *layer)
{
    const json_t *cels = json_object_get(layer, "cels");
    for (size_t i = 0; i < json_array_size(cels); i++) {
        const json_t *cel = json_array_get(cels, i);
        if (*text(cel, "data"))
            *KZ_PUSH(draft->events) = (KzFrameEvent){text(cel, "data"), (int)number(cel, "frame")};
    }
}

/* The path is often as it was on the artist's machine, so its bare name is tried too. */
static bool find_image(KzSheetDraft *draft, const KzFiles *files, const char *named, KzError *err)
{
    const char *backslash = strrchr(named, '\\');
    const char *tries[] = {named, kz_path_name(backslash ? backslash + 1 : named)};
    char found[KZ_PATH_MAX];
    for (int i = 0; i < KZ_COUNT(tries) && *tries[i]; i++)
        if (kz_path_beside(draft->path, tries[i], draft->image, NULL) &&
            kz_files_find(files, draft->image, found, NULL))
            return true;
    return kz_error_set(err, KZ_ERROR_NOT_FOUND, draft->path, "its image \"%s\" is missing", named);
}

bool kz_aseprite_read(KzSheetDraft *draft, const KzFiles *files, json_t *root, KzError *err)
{
    json_t *frames = json_object_get(root, "frames"), *meta = json_object_get(root, "meta"), *item;
    const char *key;
    size_t index;
    if (!frames || !meta)
        return kz_error_set(err, KZ_ERROR_FORMAT, draft->path,
                            "this is not an Aseprite sheet: it has no frames or meta");
    json_array_foreach(frames, index, item) if (!read_frame(draft, item, err)) return false;
    json_object_foreach(frames, key, item) if (!read_frame(draft, item, err)) return false;
    json_array_foreach(json_object_get(meta, "frameTags"), index, item) *
        KZ_PUSH(draft->sequences) = read_tag(item);
    json_array_foreach(json_object_get(meta, "slices"), index, item) read_slice(draft, item);
    json_array_foreach(json_object_get(meta, "layers"), index, item) read_events(draft, item);
    return find_image(draft, files, text(meta, "image"), err);
}
