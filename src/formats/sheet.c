/* Puts a sheet together from its file and its desc, and checks it. */
#include "formats/sheet.h"

#include "core/memory.h"
#include "core/misuse.h"
#include "core/text_file.h"
#include "formats/json.h"

#include <kaze/image.h>

#include <stdio.h>
#include <string.h>

typedef struct Store {
    KzSheetData data; /* First, so that a sheet can be cast back. */
    KzArena arena;
    KzSheetDesc desc;      /* A copy, with its strings and tables. */
    struct Store *earlier; /* What it was before a reload. A game may hold its names. */
} Store;

static int find_sequence(const KzSequence *sequences, int count, const char *name)
{
    for (int i = 0; name && i < count; i++)
        if (kz_text_same_letters(sequences[i].name, name)) return i;
    return -1;
}

static bool cut_grid(KzSheetDraft *draft, const KzSheetDesc *desc, KzBytes file, KzError *err)
{
    KzImage image;
    if (!kz_image_decode(file.data, file.size, desc->path, &image, err)) return false;
    vec2s whole = kz_vec2(image.width, image.height), cell = desc->cell;
    kz_image_free(&image);
    if (!(cell.x >= 1 && cell.y >= 1)) cell = whole;
    if (desc->margin < 0 || desc->spacing < 0)
        return kz_error_set(err, KZ_ERROR_ARGUMENT, desc->path,
                            "its margin or spacing is negative");
    vec2s pitch = glms_vec2_adds(cell, desc->spacing);
    int columns = (int)((whole.x - desc->margin + desc->spacing) / pitch.x);
    int rows = (int)((whole.y - desc->margin + desc->spacing) / pitch.y);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns && draft->frames.count <= KZ_SHEET_MAX_FRAMES;
             column++)
            *KZ_PUSH(draft->frames) = (KzSheetFrame){
                {desc->margin + column * pitch.x, desc->margin + row * pitch.y, cell.x, cell.y},
                cell,
                .duration = desc->frame_duration > 0 ? desc->frame_duration : 0.1f};
    snprintf(draft->image, sizeof draft->image, "%s", desc->path);
    return true;
}

/* It takes the place of one with its name, and with no frames of its own, that one's frames. */
static void add_sequence(KzSheetDraft *draft, KzSequence sequence)
{
    for (uint32_t i = 0; i < draft->sequences.count; i++) {
        KzSequence *known = &draft->sequences.items[i];
        if (find_sequence(known, 1, sequence.name) < 0) continue;
        if (!sequence.count) {
            sequence.first = known->first;
            sequence.count = known->count;
        }
        *known = sequence;
        return;
    }
    *KZ_PUSH(draft->sequences) = sequence;
}

static void add_own(KzSheetDraft *draft, const KzSheetDesc *desc)
{
    for (const KzSequence *own = desc->sequences; own && own->name; own++)
        add_sequence(draft, *own);
    for (const KzFrameEvent *own = desc->events; own && own->name; own++)
        *KZ_PUSH(draft->events) = *own;
    if (!draft->sequences.count)
        *KZ_PUSH(draft->sequences) = (KzSequence){"all", 0, (int)draft->frames.count};
}

static bool check(const KzSheetDraft *draft, KzError *err)
{
    int frames = (int)draft->frames.count, count = (int)draft->sequences.count;
    if (!frames) return kz_error_set(err, KZ_ERROR_FORMAT, draft->path, "it has no frames");
    if (frames > KZ_SHEET_MAX_FRAMES || count > KZ_SHEET_MAX_ITEMS ||
        draft->events.count > KZ_SHEET_MAX_ITEMS || draft->slices.count > KZ_SHEET_MAX_ITEMS)
        return kz_error_set(err, KZ_ERROR_LIMIT, draft->path,
                            "a sheet has at most %d frames, and %d sequences, events or slices",
                            KZ_SHEET_MAX_FRAMES, KZ_SHEET_MAX_ITEMS);
    for (int i = 0; i < count; i++) {
        const KzSequence *own = &draft->sequences.items[i];
        if (own->first < 0 || own->count < 1 || own->count > frames - own->first)
            return kz_error_set(err, KZ_ERROR_FORMAT, draft->path,
                                "\"%s\" takes %d frames from frame %d, but there are %d", own->name,
                                own->count, own->first, frames);
        if (own->next && find_sequence(draft->sequences.items, count, own->next) < 0)
            return kz_error_set(err, KZ_ERROR_FORMAT, draft->path,
                                "\"%s\" is followed by \"%s\", which is no sequence", own->name,
                                own->next);
    }
    return true;
}

/* With NULL `items`, zeroes. */
static void *keep(Store *store, const void *items, size_t size)
{
    void *copy = kz_arena_alloc(&store->arena, size + 1, 1);
    if (!copy) abort(); /* As kz_alloc would: its size has been checked. */
    return items ? memcpy(copy, items, size) : copy;
}

static const char *keep_text(Store *store, const char *text)
{
    return text ? keep(store, text, strlen(text)) : NULL;
}

#define KEEP(array) keep(store, (array).items, (array).count * sizeof *(array).items)

static KzSheetDesc keep_desc(Store *store, KzSheetDesc desc)
{
    size_t sequence_count = 0, event_count = 0;
    while (desc.sequences && desc.sequences[sequence_count].name) sequence_count++;
    while (desc.events && desc.events[event_count].name) event_count++;
    KzSequence *sequences = keep(store, NULL, (sequence_count + 1) * sizeof *sequences);
    KzFrameEvent *events = keep(store, NULL, (event_count + 1) * sizeof *events);
    for (size_t i = 0; i < sequence_count; i++) {
        sequences[i] = desc.sequences[i];
        sequences[i].name = keep_text(store, sequences[i].name);
        sequences[i].next = keep_text(store, sequences[i].next);
    }
    for (size_t i = 0; i < event_count; i++)
        events[i] = (KzFrameEvent){keep_text(store, desc.events[i].name), desc.events[i].frame};
    desc.path = keep_text(store, desc.path);
    desc.sequences = sequences;
    desc.events = events;
    return desc;
}

static KzSheetData *finish(KzSheetDraft *draft, const KzSheetDesc *desc)
{
    Store *store = KZ_NEW(Store);
    store->arena.budget = SIZE_MAX;
    store->desc = keep_desc(store, *desc);
    for (uint32_t i = 0; i < draft->sequences.count; i++) {
        KzSequence *sequence = &draft->sequences.items[i];
        sequence->name = keep_text(store, sequence->name);
        sequence->next = keep_text(store, sequence->next);
    }
    for (uint32_t i = 0; i < draft->events.count; i++)
        draft->events.items[i].name = keep_text(store, draft->events.items[i].name);
    const char *given = NULL, *kept = NULL; /* A slice's keys share its name. */
    for (uint32_t i = 0; i < draft->slices.count; i++) {
        if (draft->slices.items[i].name != given)
            kept = keep_text(store, given = draft->slices.items[i].name);
        draft->slices.items[i].name = kept;
    }
    store->data = (KzSheetData){keep_text(store, draft->image),
                                KEEP(draft->frames),
                                KEEP(draft->sequences),
                                KEEP(draft->events),
                                KEEP(draft->slices),
                                (int)draft->frames.count,
                                (int)draft->sequences.count,
                                (int)draft->events.count,
                                (int)draft->slices.count};
    return &store->data;
}

static json_t *parse(KzBytes file, const char *path, KzError *err)
{
    if (file.size > KZ_SHEET_MAX_BYTES) {
        kz_error_set(err, KZ_ERROR_LIMIT, path, "a sheet's JSON is at most %d MB",
                     KZ_SHEET_MAX_BYTES >> 20);
        return NULL;
    }
    KzString text = kz_text_decode_file(file.data, file.size);
    json_t *root = kz_json_parse(text.items, text.count, path, err);
    KZ_FREE(text);
    return root;
}

KzSheetData *kz_sheet_data_load(const KzFiles *files, const KzSheetDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzSheetDesc, desc);
    KzBytes file;
    if (!desc->path) kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzSheetDesc.path is required");
    if (!desc->path || !kz_files_read(files, desc->path, &file, err)) return NULL;
    KzSheetDraft draft = {desc->path};
    bool is_json = kz_path_has_ending(desc->path, ".json");
    json_t *root = is_json ? parse(file, desc->path, err) : NULL;
    bool ok = is_json ? root && kz_aseprite_read(&draft, files, root, err)
                      : cut_grid(&draft, desc, file, err);
    if (ok) add_own(&draft, desc);
    KzSheetData *sheet = ok && check(&draft, err) ? finish(&draft, desc) : NULL;
    json_decref(root);
    kz_bytes_free(&file);
    KZ_FREE(draft.frames);
    KZ_FREE(draft.sequences);
    KZ_FREE(draft.events);
    KZ_FREE(draft.slices);
    return sheet;
}

void kz_sheet_data_destroy(KzSheetData *sheet)
{
    for (Store *store = (Store *)sheet, *earlier; store; store = earlier) {
        earlier = store->earlier;
        kz_arena_free(&store->arena);
        free(store);
    }
}

const KzSheetDesc *kz_sheet_data_desc(const KzSheetData *sheet)
{
    return &((const Store *)sheet)->desc;
}

void kz_sheet_data_replace(KzSheetData *sheet, KzSheetData *fresh)
{
    KZ_SWAP(Store, *(Store *)sheet, *(Store *)fresh);
    ((Store *)sheet)->earlier = (Store *)fresh;
}

int kz_sheet_data_find_sequence(const KzSheetData *sheet, const char *name)
{
    name = KZ_TEXT(name);
    return find_sequence(sheet->sequences, sheet->sequence_count, name);
}

const KzSheetSlice *kz_sheet_data_find_slice(const KzSheetData *sheet, const char *name, int frame)
{
    name = KZ_TEXT(name);
    const KzSheetSlice *latest = NULL;
    for (const KzSheetSlice *key = sheet->slices; key < sheet->slices + sheet->slice_count; key++)
        if (key->frame <= frame && (!latest || key->frame >= latest->frame) &&
            kz_text_same_letters(key->name, name))
            latest = key;
    return latest && latest->bounds.width > 0 ? latest : NULL;
}
