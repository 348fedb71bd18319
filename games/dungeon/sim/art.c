#include "sim/fields.h"
#include "sim/map.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const SEQUENCES[SEQUENCE_COUNT] = {"idle", "walk", "jump", "climb", "on", "top"};

static void read_sequence(Art *art, Sequence sequence, Fields fields)
{
    const float longest = 60000;
    const json_t *list = field_list(fields, SEQUENCES[sequence], MAX_FRAMES);
    size_t count = json_array_size(list);
    Frame *frames = art->sequences[sequence].frames = count ? calloc(count, sizeof *frames) : NULL;
    for (size_t i = 0; frames && i < count; i++) {
        float n[5];
        if (!read_numbers(json_array_get(list, i), n, KZ_COUNT(n), longest) || n[0] < 0 ||
            n[1] < 0 || n[2] < 1 || n[3] < 1 || n[4] < 0) {
            fields_refuse(fields, SEQUENCES[sequence],
                          "frames of [x, y, width, height, milliseconds]");
            return;
        }
        frames[art->sequences[sequence].count++] =
            (Frame){{floorf(n[0]), floorf(n[1]), floorf(n[2]), floorf(n[3])}, (int)n[4]};
        art->sequences[sequence].milliseconds += (int)n[4];
    }
}

bool art_read(Art *art, const json_t *tree, KzError *err)
{
    static const char *const shapes[] = {"solid",  "none",    "floor", "ladder",
                                         "rising", "falling", NULL};
    *err = (KzError){0};
    Fields fields = {tree, .err = err};
    *art =
        (Art){.shape = (TileShape)field_word(fields, "tile", shapes), field_flag(fields, "glows")};
    field_text(fields, "name", MAX_NAME);
    snprintf(art->image, sizeof art->image, "%s", field_hash(fields, "image"));
    if (!art->image[0]) fields_refuse(fields, "image", "the hash of an upload");
    for (Sequence sequence = 0; sequence < SEQUENCE_COUNT; sequence++)
        read_sequence(art, sequence, fields);
    if (!art->sequences[SEQUENCE_IDLE].count) fields_refuse(fields, "idle", "at least one frame");
    return err->code == KZ_OK;
}

void art_free(Art *art)
{
    for (Sequence sequence = 0; sequence < SEQUENCE_COUNT; sequence++)
        free(art->sequences[sequence].frames);
    *art = (Art){0};
}

Frame art_frame(const Art *art, Sequence sequence, double seconds, unsigned place)
{
    if (!art->sequences[sequence].count) sequence = SEQUENCE_IDLE;
    const Frame *frame = art->sequences[sequence].frames;
    int total = art->sequences[sequence].milliseconds;
    if (!total)
        return frame[(place * 2654435761u >> 13) % (unsigned)art->sequences[sequence].count];
    for (int left = (int)fmod(fabs(seconds) * 1000, total); left >= frame->milliseconds; frame++)
        left -= frame->milliseconds;
    return *frame;
}
