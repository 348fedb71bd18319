/* A file is the header's fields, the samples, and a hash of all that; numbers are little-endian. */
#include "sim/ghost.h"

#include <kaze/hash.h>

#include <stdlib.h>
#include <string.h>

static const char MAGIC[8] = "KZGHOST";

/* Where each field of a sample, and of the header, begins. */
enum { POSITION = 0, ANCHOR = 6, FACING = 12, STATE, CLIP, PHASE };
enum { VERSION = 8, ARENA = 12, BOUNDS = 20, TICKS = 44, COUNT = 48, HEADER_BYTES = 52 };
enum { HASH_BYTES = 8 };

static void put(uint8_t *at, int bytes, uint64_t value)
{
    for (int i = 0; i < bytes; i++) at[i] = (uint8_t)(value >> 8 * i);
}

static uint64_t get(const uint8_t *at, int bytes)
{
    uint64_t value = 0;
    for (int i = 0; i < bytes; i++) value |= (uint64_t)at[i] << 8 * i;
    return value;
}

/* Each coordinate is a share of the bounds, in 16 bits. */
static void put_point(uint8_t *at, KzBox bounds, vec3s point)
{
    vec3s share = glms_vec3_div(glms_vec3_sub(point, bounds.min), kz_box_size(bounds));
    for (size_t i = 0; i < 3; i++)
        put(at + 2 * i, 2, (uint64_t)lroundf(glm_clamp_zo(share.raw[i]) * UINT16_MAX));
}

static vec3s get_point(const uint8_t *at, KzBox bounds)
{
    vec3s share;
    for (size_t i = 0; i < 3; i++) share.raw[i] = (float)get(at + 2 * i, 2) / UINT16_MAX;
    return glms_vec3_add(bounds.min, glms_vec3_mul(share, kz_box_size(bounds)));
}

void ghost_record(Ghost *ghost, const Game *game)
{
    if (game->ticks == 0) {
        ghost->arena_hash = game->arena->hash;
        ghost->bounds = game->arena->bounds;
        ghost->count = 0;
    }
    ghost->ticks = game->hunt.ticks;
    bool due = game->ticks == ghost->count * GHOST_INTERVAL && ghost->count < GHOST_MAX_SAMPLES;
    if (!due || game->ticks >= game->hunt.ticks + GHOST_INTERVAL) return;

    const Hero *hero = &game->hero;
    const KzAnimatorTrack *track = &hero->animator.tracks[hero->animator.current];
    uint8_t *sample = ghost->samples[ghost->count++];
    put_point(sample + POSITION, ghost->bounds, hero->position);
    put_point(sample + ANCHOR, ghost->bounds, hero->chain.anchor.position);
    sample[FACING] = (uint8_t)lroundf(hero->facing / (2 * KZ_PI) * 256);
    sample[STATE] = (uint8_t)hero->machine.state;
    sample[CLIP] = (uint8_t)track->clip;
    sample[PHASE] = (uint8_t)lroundf(track->time / track->duration * UINT8_MAX);
}

static vec3s position_at(const Ghost *ghost, int index)
{
    int nearest = (int)glm_clamp(index, 0, ghost->count - 1);
    return get_point(ghost->samples[nearest] + POSITION, ghost->bounds);
}

static float clip_time(const uint8_t *from, const uint8_t *to, float t)
{
    const ClipInfo *clip = &CLIPS[from[CLIP]];
    float start = (float)from[PHASE] / UINT8_MAX, end = (float)to[PHASE] / UINT8_MAX;
    if (to[CLIP] != from[CLIP]) end = start + GHOST_INTERVAL * KZ_TICK / clip->duration;
    if (end < start && !clip->once) end += 1;
    float phase = glm_lerp(start, end, t);
    return clip->duration * (clip->once ? fminf(phase, 1) : fmodf(phase, 1));
}

bool ghost_pose(const Ghost *ghost, float seconds, GhostPose *pose)
{
    const float rate = (float)KZ_TICK_RATE / GHOST_INTERVAL;
    float place = fmaxf(seconds, 0) * rate;
    if (!(place < ghost->count - 1)) return false;
    int index = (int)place;
    float t = place - index;
    const uint8_t *from = ghost->samples[index], *to = ghost->samples[index + 1];

    /* A Catmull-Rom curve through the samples. */
    vec3s start = position_at(ghost, index), end = position_at(ghost, index + 1);
    vec3s leave = glms_vec3_scale(glms_vec3_sub(end, position_at(ghost, index - 1)), 0.5f);
    vec3s arrive = glms_vec3_scale(glms_vec3_sub(position_at(ghost, index + 2), start), 0.5f);
    float turn = (float)((to[FACING] - from[FACING] + 384) % 256 - 128);
    *pose = (GhostPose){.velocity = glms_vec3_scale(glms_vec3_lerp(leave, arrive, t), rate),
                        .facing = kz_angle_wrap((from[FACING] + turn * t) / 256 * 2 * KZ_PI),
                        .state = (HeroState)from[STATE],
                        .clip = (Clip)from[CLIP],
                        .clip_time = clip_time(from, to, t),
                        .anchor = get_point(from + ANCHOR, ghost->bounds)};
    for (int i = 0; i < 3; i++)
        pose->position.raw[i] =
            glm_hermite(t, start.raw[i], leave.raw[i], arrive.raw[i], end.raw[i]);
    return true;
}

bool ghost_save(const Ghost *ghost, const char *path, KzError *err)
{
    size_t size = HEADER_BYTES + (size_t)ghost->count * GHOST_SAMPLE_BYTES;
    uint8_t *data = malloc(size + HASH_BYTES);
    if (!data) return kz_error_set(err, KZ_ERROR_LIMIT, path, "out of memory");
    uint32_t bounds[6];
    memcpy(bounds, &ghost->bounds, sizeof bounds);
    memcpy(data, MAGIC, sizeof MAGIC);
    put(data + VERSION, 4, GHOST_VERSION);
    put(data + ARENA, 8, ghost->arena_hash);
    for (size_t i = 0; i < 6; i++) put(data + BOUNDS + 4 * i, 4, bounds[i]);
    put(data + TICKS, 4, (uint64_t)ghost->ticks);
    put(data + COUNT, 4, (uint64_t)ghost->count);
    memcpy(data + HEADER_BYTES, ghost->samples, size - HEADER_BYTES);
    put(data + size, HASH_BYTES, kz_hash_bytes(0, data, size));
    bool saved = kz_file_write(path, data, size + HASH_BYTES, err);
    free(data);
    return saved;
}

static KzBox get_bounds(const uint8_t *data)
{
    uint32_t bits[6];
    for (size_t i = 0; i < 6; i++) bits[i] = (uint32_t)get(data + BOUNDS + 4 * i, 4);
    KzBox bounds;
    memcpy(&bounds, bits, sizeof bits);
    return bounds;
}

static bool is_whole(KzBytes file)
{
    size_t size = file.size - HASH_BYTES;
    uint64_t count = get(file.data + COUNT, 4);
    if (count > GHOST_MAX_SAMPLES || size != HEADER_BYTES + count * GHOST_SAMPLE_BYTES)
        return false;
    for (size_t at = HEADER_BYTES; at < size; at += GHOST_SAMPLE_BYTES) {
        if (file.data[at + STATE] >= HERO_STATE_COUNT || file.data[at + CLIP] >= CLIP_COUNT)
            return false;
    }
    return get(file.data + TICKS, 4) <= INT32_MAX &&
           glms_vec3_isvalid(kz_box_size(get_bounds(file.data))) &&
           get(file.data + size, HASH_BYTES) == kz_hash_bytes(0, file.data, size);
}

static bool check(KzBytes file, const char *path, KzError *err)
{
    if (file.size < HEADER_BYTES + HASH_BYTES || memcmp(file.data, MAGIC, sizeof MAGIC) != 0)
        return kz_error_set(err, KZ_ERROR_FORMAT, path, "not a ghost");
    unsigned version = (unsigned)get(file.data + VERSION, 4);
    if (version != GHOST_VERSION)
        return kz_error_set(err, KZ_ERROR_UNSUPPORTED, path,
                            "a ghost of version %u, and this game reads %d", version,
                            GHOST_VERSION);
    return is_whole(file) ||
           kz_error_set(err, KZ_ERROR_FORMAT, path, "the ghost is cut or corrupt");
}

bool ghost_load(Ghost *ghost, const char *path, KzError *err)
{
    KzBytes file;
    if (!kz_files_read(NULL, path, &file, err)) return false;
    bool good = check(file, path, err);
    if (good) {
        ghost->arena_hash = get(file.data + ARENA, 8);
        ghost->bounds = get_bounds(file.data);
        ghost->ticks = (int)get(file.data + TICKS, 4);
        ghost->count = (int)get(file.data + COUNT, 4);
        memcpy(ghost->samples, file.data + HEADER_BYTES, (size_t)ghost->count * GHOST_SAMPLE_BYTES);
    }
    kz_bytes_free(&file);
    return good;
}
