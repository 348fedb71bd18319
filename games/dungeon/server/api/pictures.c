/* Whether a user may put an upload to use. Knowing its hash is not enough. */
#include "server/api/api.h"

#include <string.h>

const json_t *usable_blob(Request *request, const char *hash, const char *kind)
{
    const json_t *blob =
        db_row(request->db, "blob_readable", "sii", hash, request->user.id, (int64_t) false);
    if (strcmp(row_text(blob, "kind"), kind) == 0) return blob;
    refuse(request, 403, "unusable", "the %s %.12s is not one that you may use", kind, hash);
    return NULL;
}

const json_t *usable_art(Request *request, const Art *art)
{
    const json_t *blob = usable_blob(request, art->image, "picture");
    for (int sequence = 0; blob && sequence < SEQUENCE_COUNT; sequence++)
        for (int i = 0; i < art->sequences[sequence].count; i++) {
            KzRect frame = art->sequences[sequence].frames[i].source;
            if (frame.x + frame.width <= row_number(blob, "width") &&
                frame.y + frame.height <= row_number(blob, "height"))
                continue;
            refuse(request, 400, "invalid", "a frame reaches outside the picture %.12s",
                   art->image);
            return NULL;
        }
    return blob;
}

char *read_art_body(Request *request, char image[HASH_LENGTH + 1])
{
    Art art;
    bool ok = art_read(&art, request->fields.object, &request->fault)
                  ? usable_art(request, &art) != NULL
                  : !refuse_fields(request);
    memcpy(image, art.image, sizeof art.image);
    art_free(&art);
    return ok ? json_dumps(request->fields.object, JSON_COMPACT) : NULL;
}
