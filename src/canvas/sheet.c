#include <kaze/sheet.h>

#include "assets/bank.h"
#include "canvas/packing.h"
#include "canvas/quad.h"
#include "core/memory.h"
#include "formats/sheet.h"

typedef struct Sheet {
    KzSheetData *data;
    const KzPacked *image;
} Sheet;

static void destroy(KzAssets *assets, void *data)
{
    Sheet *sheet = data;
    kz_packed_release(assets, sheet->image);
    kz_sheet_data_destroy(sheet->data);
    free(sheet);
}

static const KzAssetKind sheet_kind = {"sprite sheet", destroy};

static bool check_frames(const Sheet *sheet, const char *path, KzError *err)
{
    for (int i = 0; i < sheet->data->frame_count; i++) {
        KzRect part = sheet->data->frames[i].source, source;
        if (part.width > 0 && part.height > 0 && !kz_packed_part(sheet->image, part, &source))
            return kz_error_set(err, KZ_ERROR_FORMAT, path,
                                "frame %d lies outside %s, which is %.0f x %.0f", i,
                                kz_path_name(sheet->data->image), sheet->image->rect.width,
                                sheet->image->rect.height);
    }
    return true;
}

/* NULL on failure. */
static Sheet *read_sheet(KzAssets *assets, const KzSheetDesc *desc, KzError *err)
{
    Sheet *sheet = KZ_NEW(Sheet);
    sheet->data = kz_sheet_data_load(kz_assets_files(assets), desc, err);
    if (sheet->data) sheet->image = kz_packed_load(assets, sheet->data->image, (KzColor){0}, err);
    if (sheet->data && sheet->image && check_frames(sheet, desc->path, err)) return sheet;
    destroy(assets, sheet);
    return NULL;
}

static bool reload(KzAssets *assets, void *subject, const char *path, KzError *err)
{
    (void)path;
    Sheet *sheet = subject, *fresh = read_sheet(assets, kz_sheet_data_desc(sheet->data), err);
    if (!fresh) return false;
    kz_sheet_data_replace(sheet->data, fresh->data);
    kz_packed_release(assets, sheet->image);
    sheet->image = fresh->image;
    free(fresh);
    kz_watch_file(assets, sheet->data->image, reload, sheet);
    return true;
}

KzSheetId kz_sheet_load(KzAssets *assets, const KzSheetDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzSheetDesc, desc);
    Sheet *sheet = read_sheet(assets, desc, err);
    if (!sheet) return (KzSheetId){0};
    kz_watch_file(assets, desc->path, reload, sheet);
    kz_watch_file(assets, sheet->data->image, reload, sheet);
    KzHandle handle = kz_asset_add(assets, &sheet_kind, NULL, sheet);
    return KZ_ID(KzSheetId, handle);
}

void kz_sheet_release(KzAssets *assets, KzSheetId sheet)
{
    KZ_GIVE_UP(assets, &sheet_kind, sheet);
}

const KzSheetData *kz_sheet_data(const KzAssets *assets, KzSheetId sheet)
{
    const Sheet *found = KZ_EXPECT(kz_asset_data(assets, &sheet_kind, KZ_HANDLE(sheet)), sheet);
    return found ? found->data : NULL;
}

/* The trimmed part keeps its place in the whole, mirrored if the whole is. */
static void trim(KzSprite *sprite, const KzSheetFrame *frame)
{
    vec2s kept = kz_vec2(frame->source.width, frame->source.height), offset = frame->offset;
    if (sprite->flip_x) offset.x = frame->size.x - offset.x - kept.x;
    if (sprite->flip_y) offset.y = frame->size.y - offset.y - kept.y;
    sprite->size = glms_vec2_mul(kept, glms_vec2_div(sprite->size, frame->size));
    sprite->pivot =
        glms_vec2_div(glms_vec2_sub(glms_vec2_mul(sprite->pivot, frame->size), offset), kept);
}

void kz_canvas_frame(KzCanvas *canvas, KzSheetId sheet, int frame, const KzSprite *sprite)
{
    sprite = KZ_OR_EMPTY(KzSprite, sprite);
    const Sheet *found =
        KZ_EXPECT(kz_asset_data(canvas->assets, &sheet_kind, KZ_HANDLE(sheet)), sheet);
    if (!found || frame < 0 || frame >= found->data->frame_count) return;
    const KzSheetFrame *shown = &found->data->frames[frame];
    KzSprite own = *sprite;
    own.texture = found->image->texture;
    if (!kz_packed_part(found->image, shown->source, &own.source)) return;
    if (own.size.x == 0 && own.size.y == 0) own.size = shown->size;
    if (own.repeat.x == 0) trim(&own, shown);
    kz_canvas_sprite(canvas, &own);
}
