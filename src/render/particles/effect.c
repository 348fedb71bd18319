/* Effects in the resource bank. */
#include "render/particles/particle.h"

#include "core/embedded.h"
#include "core/memory.h"

#include <stdio.h>
#include <string.h>

extern const KzEmbedded kz_stock_effects[];

static const char stock_prefix[] = "stock:";

static void destroy(KzAssets *assets, void *data)
{
    KzEffectData *effect = data;
    for (int i = 0; i < effect->count; i++) kz_texture_release(assets, effect->emitters[i].texture);
    free(effect);
}

const KzAssetKind kz_effect_kind = {"effect", destroy};

static bool read_stock(const char *path, KzEffectData *effect, KzError *err)
{
    char name[64];
    snprintf(name, sizeof name, "%s.effect", path + strlen(stock_prefix));
    const KzEmbedded *file = kz_embedded_find(kz_stock_effects, name);
    if (file) return kz_effect_parse((const char *)file->data, file->size, path, effect, err);
    return kz_error_set(err, KZ_ERROR_NOT_FOUND, path,
                        "the stock effects are dust, sparks, smoke, fire, hit and splash");
}

static bool read_file(KzAssets *assets, const char *path, KzEffectData *effect, KzError *err)
{
    KzBytes bytes;
    if (!kz_files_read(kz_assets_files(assets), path, &bytes, err)) return false;
    bool ok = kz_effect_parse((const char *)bytes.data, bytes.size, path, effect, err);
    kz_bytes_free(&bytes);
    for (int i = 0; ok && i < effect->count; i++) {
        KzEmitter *emitter = &effect->emitters[i];
        char image[KZ_PATH_MAX];
        if (!emitter->texture_path[0]) continue;
        if (!kz_path_beside(path, emitter->texture_path, image, err)) return false;
        emitter->shape = KZ_SPRITE_TEXTURE;
        emitter->texture = kz_texture_create(assets, &(KzTextureDesc){.path = image}, err);
        ok = emitter->texture.generation != 0;
    }
    return ok;
}

/* Particles in the air may belong to an emitter that has gone, so its place keeps its settings. */
static bool reload(KzAssets *assets, void *subject, const char *path, KzError *err)
{
    KzEffectData *effect = subject, *fresh = KZ_NEW(KzEffectData);
    bool ok = read_file(assets, path, fresh, err);
    if (ok) KZ_SWAP(KzEffectData, *effect, *fresh);
    for (int i = effect->count; ok && i < KZ_EMITTERS_MAX; i++) {
        effect->emitters[i] = fresh->emitters[i];
        effect->emitters[i].texture = (KzTextureId){0};
    }
    destroy(assets, fresh);
    return ok;
}

KzEffectId kz_effect_load(KzAssets *assets, const char *path, KzError *err)
{
    char found[KZ_PATH_MAX];
    bool is_stock = path && strncmp(path, stock_prefix, strlen(stock_prefix)) == 0;
    if (!is_stock && !kz_files_find(kz_assets_files(assets), path, found, err))
        return (KzEffectId){0};
    const char *key = is_stock ? path : found;
    KzHandle handle = kz_asset_share(assets, &kz_effect_kind, key);
    if (handle.generation) return KZ_ID(KzEffectId, handle);

    KzEffectData *effect = KZ_NEW(KzEffectData);
    if (is_stock ? read_stock(path, effect, err) : read_file(assets, path, effect, err)) {
        handle = kz_asset_add(assets, &kz_effect_kind, key, effect);
        if (!is_stock) kz_watch_file(assets, path, reload, effect);
    } else {
        destroy(assets, effect);
    }
    return KZ_ID(KzEffectId, handle);
}

void kz_effect_release(KzAssets *assets, KzEffectId effect)
{
    KZ_GIVE_UP(assets, &kz_effect_kind, effect);
}

vec3s kz_life_curve_at(const KzLifeCurve *curve, float share)
{
    int next = 0;
    while (next < curve->count && curve->times[next] <= share) next++;
    if (next == 0 || next == curve->count) return curve->values[next ? next - 1 : 0];
    float from = curve->times[next - 1], to = curve->times[next];
    return glms_vec3_lerp(curve->values[next - 1], curve->values[next],
                          (share - from) / (to - from));
}

float kz_emitter_end(const KzEmitter *emitter)
{
    bool goes_on = emitter->rate > 0 || emitter->per_metre > 0 || emitter->every > 0;
    if (!goes_on) return emitter->delay;
    return emitter->duration > 0 ? emitter->delay + emitter->duration : INFINITY;
}

/* Follows a sample of the emitter's particles through their lives. */
static KzBox add_reach(KzBox reach, const KzEmitter *emitter)
{
    enum { SAMPLES = 24, STEPS = 8 };
    for (int sample = 0; sample < SAMPLES; sample++) {
        KzParticle particle =
            kz_particle_make(emitter, &kz_source_at_origin, kz_random_seed(sample));
        for (int step = 0; step <= STEPS; step++) {
            float share = (float)step / STEPS;
            float radius = particle.size * kz_life_curve_at(&emitter->grow, share).x / 2;
            vec3s at = kz_particle_motion(&particle, emitter, particle.life * share).position;
            vec3s half = kz_vec3(radius, emitter->flat ? 0 : radius * emitter->aspect, radius);
            reach = kz_box_union(reach, (KzBox){glms_vec3_sub(at, half), glms_vec3_add(at, half)});
        }
    }
    return reach;
}

KzEffectFacts kz_effect_facts(const KzAssets *assets, KzEffectId effect_id)
{
    const KzEffectData *effect =
        KZ_EXPECT(kz_asset_data(assets, &kz_effect_kind, KZ_HANDLE(effect_id)), effect_id);
    if (!effect) return (KzEffectFacts){0};
    KzEffectFacts facts = {effect->count, .reach = kz_box_empty()};
    for (int i = 0; i < effect->count; i++) {
        const KzEmitter *emitter = &effect->emitters[i];
        float end = kz_emitter_end(emitter);
        facts.endless = facts.endless || isinf(end);
        facts.duration =
            fmaxf(facts.duration, (isinf(end) ? emitter->delay : end) + emitter->life.high);
        facts.reach = add_reach(facts.reach, emitter);
    }
    return facts;
}
