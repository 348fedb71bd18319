#include "character/model_draft.h"

#include "assets/texture.h"
#include "core/memory.h"

#include <stdatomic.h>

/* Bytes of pixels that may wait for the GPU. Images after those are decoded one at a time. */
#define MOST_DECODED ((size_t)128 << 20)

bool kz_model_draft_read(KzModelDraft *draft, const KzFiles *files, const char *path, KzError *err)
{
    KzModelData *data = kz_model_data_load(files, path, err);
    if (!data) return false;
    *draft = (KzModelDraft){data, kz_alloc(data->image_count, sizeof *draft->images),
                            kz_alloc(data->shape_count, sizeof *draft->shapes)};
    kz_model_want_images(draft);
    for (int i = 0; i < data->part_count; i++) {
        int shape = data->parts[i].shape;
        KzError fault;
        if (!draft->shapes[shape].is_wanted && !kz_mesh_check(&data->shapes[shape].mesh, &fault))
            return kz_error_set(err, fault.code, path, "%s", fault.cause);
        draft->shapes[shape].is_wanted = true;
    }
    return true;
}

typedef struct Decoding {
    KzModelDraft *draft;
    const KzFiles *files;
    atomic_size_t bytes;
} Decoding;

static bool needs_decoding(const KzModelDraft *draft, int index)
{
    const KzDraftImage *image = &draft->images[index];
    const KzImageData *source = &draft->data->images[index];
    return (image->is_wanted[0] || image->is_wanted[1]) && !image->is_shared &&
           (source->path || source->bytes);
}

/* An image that fails here fails again when it is uploaded, and is reported then. */
static void decode_piece(void *user, int piece)
{
    Decoding *decoding = user;
    KzModelDraft *draft = decoding->draft;
    int shape = piece - draft->data->image_count;
    if (shape >= 0 && draft->shapes[shape].is_wanted)
        draft->shapes[shape].simplified = kz_mesh_simplify(&draft->data->shapes[shape].mesh);
    if (shape >= 0 || !needs_decoding(draft, piece) || decoding->bytes > MOST_DECODED) return;
    const KzImageData *source = &draft->data->images[piece];
    KzImage *image = &draft->images[piece].decoded;
    if (source->path)
        kz_image_load(decoding->files, source->path, image, NULL);
    else
        kz_image_decode(source->bytes, source->size, source->label, image, NULL);
    decoding->bytes += (size_t)image->width * image->height * 4;
}

void kz_model_draft_decode(KzModelDraft *draft, const KzFiles *files, KzJobs *jobs, bool simplifies)
{
    int pieces = draft->data->image_count + (simplifies ? draft->data->shape_count : 0);
    /* With nothing to do beside it, an image is quicker sent to the GPU as it is decoded. */
    if (jobs && pieces == 1 && draft->data->image_count == 1) return;
    kz_jobs_run(jobs, pieces, decode_piece, &(Decoding){draft, files});
}

static void upload_image(KzModelDraft *draft, int index, KzAssets *assets)
{
    KzDraftImage *image = &draft->images[index];
    KzImageData *source = &draft->data->images[index];
    for (int linear = 0; linear < 2 && (source->path || source->bytes); linear++) {
        if (!image->is_wanted[linear]) continue;
        /* By its path, the bank shares it with every other model that names the file. */
        KzTextureSource pixels = {source->bytes, source->size, source->label, image->decoded};
        KzError fault;
        image->textures[linear] = kz_texture_create_from(
            assets, &(KzTextureDesc){source->path, .linear = linear}, &pixels, &fault);
        if (!image->textures[linear].generation)
            kz_model_lose_image(draft->data, source, fault.cause);
    }
    kz_image_free(&image->decoded);
}

bool kz_model_draft_upload(KzModelDraft *draft, KzAssets *assets)
{
    const KzModelData *data = draft->data;
    if (draft->uploaded == data->image_count + data->shape_count) return false;
    int index = draft->uploaded++;
    if (index < data->image_count) {
        upload_image(draft, index, assets);
        return true;
    }
    KzDraftShape *shape = &draft->shapes[index - data->image_count];
    if (shape->is_wanted)
        shape->mesh = kz_mesh_create_simplified(
            assets, &data->shapes[index - data->image_count].mesh, &shape->simplified);
    kz_simplified_free(&shape->simplified);
    return true;
}

void kz_model_draft_free(KzModelDraft *draft, KzAssets *assets)
{
    for (int i = 0; draft->data && i < draft->data->image_count; i++) {
        kz_image_free(&draft->images[i].decoded);
        for (int k = 0; k < 2; k++) kz_texture_release(assets, draft->images[i].textures[k]);
    }
    for (int i = 0; draft->data && i < draft->data->shape_count; i++) {
        kz_simplified_free(&draft->shapes[i].simplified);
        kz_mesh_release(assets, draft->shapes[i].mesh);
    }
    if (!draft->is_finished) kz_model_data_destroy(draft->data);
    free(draft->images);
    free(draft->shapes);
    *draft = (KzModelDraft){0};
}
