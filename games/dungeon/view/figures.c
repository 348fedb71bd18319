#include "view/client.h"

#include "sim/fields.h"

#include <stdio.h>
#include <string.h>

/* Seconds: two messages' worth, so that there is nearly always a later place to move toward. */
static const double DELAY = 0.22;

void avatar_set(Avatar *avatar, KzAssets *assets, const json_t *tree)
{
    KzError err;
    Avatar next = {0};
    if (art_read(&next.art, tree, &err))
        picture_load(&next.texture, assets, &next.art);
    else
        art_free(&next.art);
    kz_texture_release(assets, avatar->texture);
    art_free(&avatar->art);
    *avatar = next;
}

/* A large one is shrunk, so that nobody can cover the map. */
void avatar_draw(const Avatar *avatar, Shot shot, Place place)
{
    const float largest = 2 * CELL;
    if (!avatar->texture.generation) return;
    Sequence sequence = (Sequence)kz_int_clamp(place.pose / 2, 0, SEQUENCE_CLIMB);
    double seconds = sequence == SEQUENCE_CLIMB ? place.feet.y / 50 : shot.seconds;
    KzRect source = art_frame(&avatar->art, sequence, seconds, 0).source;
    vec2s size = glms_vec2_scale(kz_vec2(source.width, source.height),
                                 fminf(largest / fmaxf(source.width, source.height), 1));
    kz_canvas_sprite(shot.canvas, &(KzSprite){avatar->texture,
                                              place.feet,
                                              size,
                                              {{0.5f, 1}},
                                              .source = source,
                                              .flip_x = place.pose % 2,
                                              .sampler.nearest = true});
}

static Other *find(Other others[MAX_OTHERS], int id)
{
    for (int i = 0; i < MAX_OTHERS; i++)
        if (others[i].id == id) return &others[i];
    return NULL;
}

void others_hear_roster(Other others[MAX_OTHERS], KzAssets *assets, const json_t *list)
{
    for (Other *other = others; other < others + MAX_OTHERS; other++) {
        bool stays = false;
        for (size_t i = 0; i < json_array_size(list); i++)
            stays |= number_in(json_array_get(list, i), "id") == other->id;
        if (stays || !other->id) continue;
        avatar_set(&other->avatar, assets, NULL);
        *other = (Other){0};
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *entry = json_array_get(list, i);
        int id = (int)number_in(entry, "id");
        Other *other = find(others, id) ? find(others, id) : find(others, 0);
        if (!other) return;
        other->id = id;
        snprintf(other->name, sizeof other->name, "%s", text_in(entry, "name"));
        avatar_set(&other->avatar, assets, json_object_get(entry, "avatar"));
    }
}

void others_hear_places(Other others[MAX_OTHERS], const json_t *list, double now)
{
    const double interval = 0.1;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *entry = json_array_get(list, i);
        int id = (int)json_integer_value(json_array_get(entry, 0));
        Other *other = id ? find(others, id) : NULL;
        float n[5];
        if (!other || !read_numbers(entry, n, KZ_COUNT(n), 1e10f)) continue;
        Place place = {kz_vec2(n[1], n[2]), (int)n[3], (int)n[4]};
        /* A place that is heard twice in mid-stride is only a message that was late. */
        bool is_repeat =
            other->trail_count && glms_vec2_eqv(place.feet, other->trail[0].place.feet) &&
            place.pose == other->trail[0].place.pose && place.emote == other->trail[0].place.emote;
        if (is_repeat) continue;
        /* After a rest, he set off only just now. */
        other->trail[0].time = fmax(other->trail[0].time, now - 2 * interval);
        memmove(other->trail + 1, other->trail, (TRAIL - 1) * sizeof *other->trail);
        other->trail[0].place = place;
        other->trail[0].time = now;
        other->trail_count = kz_int_min(other->trail_count + 1, TRAIL);
    }
}

Place other_place(const Other *other, double now)
{
    int older = 0;
    while (older + 1 < other->trail_count && other->trail[older].time > now - DELAY) older++;
    if (older == 0) return other->trail[0].place;
    Place place = other->trail[older - 1].place;
    double span = fmax(other->trail[older - 1].time - other->trail[older].time, 1e-3);
    place.feet =
        glms_vec2_lerp(other->trail[older].place.feet, place.feet,
                       glm_clamp_zo((float)((now - DELAY - other->trail[older].time) / span)));
    return place;
}
