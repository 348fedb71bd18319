#include "app/loaders.h"

#include "assets/texture.h"
#include "audio/audio.h"
#include "core/memory.h"

#if !defined(__EMSCRIPTEN__)
#include "character/model_draft.h"

static void decode_model(KzLoad *load)
{
    load->decoded = KZ_NEW(KzModelDraft);
    if (kz_model_draft_read(load->decoded, load->files, load->path, &load->error))
        kz_model_draft_decode(load->decoded, load->files, NULL, load->simplifies);
}

static bool upload_model(KzLoad *load)
{
    if (kz_model_draft_upload(load->decoded, load->assets)) return true;
    KzModelId model =
        kz_model_draft_finish(load->decoded, load->assets, load->path, load->key, &load->error);
    load->asset = KZ_HANDLE(model);
    kz_model_draft_free(load->decoded, load->assets);
    return false;
}

static void release_model(KzLoad *load)
{
    if (load->decoded) kz_model_draft_free(load->decoded, load->assets);
    free(load->decoded);
    kz_model_release(load->assets, KZ_ID(KzModelId, load->asset));
}

static const KzLoader model_loader = {decode_model, upload_model, release_model};
#endif

static void decode_image(KzLoad *load)
{
    load->decoded = KZ_NEW(KzImage);
    kz_image_load(load->files, load->path, load->decoded, &load->error);
}

static bool upload_image(KzLoad *load)
{
    KzTextureSource source = {.decoded = *(KzImage *)load->decoded};
    KzTextureId texture =
        kz_texture_create_from(load->assets, &(KzTextureDesc){load->path}, &source, &load->error);
    load->asset = KZ_HANDLE(texture);
    kz_image_free(load->decoded);
    return false;
}

static void release_image(KzLoad *load)
{
    if (load->decoded) kz_image_free(load->decoded);
    free(load->decoded);
    kz_texture_release(load->assets, KZ_ID(KzTextureId, load->asset));
}

static void decode_sound(KzLoad *load)
{
    load->decoded = KZ_NEW(KzSoundSamples);
    kz_sound_samples_load(load->files, load->path, load->decoded, &load->error);
}

static bool upload_sound(KzLoad *load)
{
    KzSoundId sound = kz_sound_add(load->audio, load->decoded, load->key);
    load->asset = KZ_HANDLE(sound);
    return false;
}

static void release_sound(KzLoad *load)
{
    if (load->decoded) free(((KzSoundSamples *)load->decoded)->samples);
    free(load->decoded);
    kz_sound_release(load->audio, KZ_ID(KzSoundId, load->asset));
}

static void read_other(KzLoad *load)
{
    KzBytes bytes;
    if (kz_files_read(load->files, load->path, &bytes, &load->error)) kz_bytes_free(&bytes);
}

static bool upload_nothing(KzLoad *load)
{
    (void)load;
    return false;
}

static void release_nothing(KzLoad *load)
{
    (void)load;
}

const KzLoader *kz_loader_for(const char *path)
{
    static const KzLoader image = {decode_image, upload_image, release_image};
    static const KzLoader sound = {decode_sound, upload_sound, release_sound};
    static const KzLoader other = {read_other, upload_nothing, release_nothing};
    static const struct {
        const KzLoader *loader;
        const char *endings[8];
    } kinds[] = {
        {&image, {".png", ".jpg", ".jpeg", ".bmp", ".tga", ".dds", ".hdr"}},
        {&sound, {".wav", ".ogg"}},
#if !defined(__EMSCRIPTEN__)
        {&model_loader, {".glb", ".gltf", ".vrm", ".pmx", ".pmd", ".zip"}},
#endif
    };
    for (int i = 0; i < KZ_COUNT(kinds); i++)
        for (const char *const *ending = kinds[i].endings; *ending; ending++)
            if (kz_path_has_ending(path, *ending)) return kinds[i].loader;
    return &other;
}
