/* Steps through a sheet's sequences. */
#include <kaze/sheet_data.h>

#include "core/misuse.h"

/* After a longer stall, the rest of the time is dropped. */
enum { MAX_FRAMES_AN_ADVANCE = 1 << 16 };

static KzSheetPlayer start(const KzSheetData *sheet, int index)
{
    const KzSequence *sequence = &sheet->sequences[index];
    return (KzSheetPlayer){index, sequence->first + (sequence->reverse ? sequence->count - 1 : 0)};
}

bool kz_sheet_player_play(KzSheetPlayer *player, const KzSheetData *sheet, const char *name)
{
    if (!sheet) return false;
    int index = kz_sheet_data_find_sequence(sheet, name);
    if (index >= 0 && (index != player->sequence || !player->begun)) *player = start(sheet, index);
    return KZ_CHECK(index >= 0, "`name`", "is no sequence of the sheet");
}

static void fire(const KzSheetData *sheet, int frame, KzSheetEvents *events)
{
    for (int i = 0; i < sheet->event_count && events->count < KZ_SHEET_MAX_EVENTS; i++)
        if (sheet->events[i].frame == frame) events->names[events->count++] = sheet->events[i].name;
}

static void step(KzSheetPlayer *player, const KzSheetData *sheet, KzSheetEvents *events)
{
    const KzSequence *sequence = &sheet->sequences[player->sequence];
    int last = sequence->first + sequence->count - 1;
    int way = sequence->reverse != (sequence->ping_pong && player->plays % 2) ? -1 : 1;
    if (player->frame != (way > 0 ? last : sequence->first)) {
        player->frame += way;
    } else if (++player->plays != sequence->plays) {
        /* A ping-pong does not show its end frame twice. */
        player->frame = sequence->ping_pong
                            ? kz_int_clamp(player->frame - way, sequence->first, last)
                            : start(sheet, player->sequence).frame;
        if (sequence->plays <= 0) player->plays %= 2;
    } else if (sequence->next) {
        float time = player->time;
        *player = start(sheet, kz_sheet_data_find_sequence(sheet, sequence->next));
        player->time = time;
        player->begun = events->ended = true;
    } else {
        player->finished = events->ended = true;
        return;
    }
    fire(sheet, player->frame, events);
}

static bool belongs_to(const KzSheetPlayer *player, const KzSheetData *sheet)
{
    const KzSequence *sequence = &sheet->sequences[player->sequence];
    return player->frame >= sequence->first && player->frame < sequence->first + sequence->count;
}

KzSheetEvents kz_sheet_player_step(KzSheetPlayer *player, const KzSheetData *sheet, float dt)
{
    const float rounding = 1e-5f; /* Six ticks make a tenth of a second. */
    KzSheetEvents events = {0};
    if (!sheet) return events;
    if (player->sequence < 0 || player->sequence >= sheet->sequence_count)
        *player = (KzSheetPlayer){0};
    if (!player->begun || !belongs_to(player, sheet)) {
        *player = start(sheet, player->sequence);
        player->begun = true;
        fire(sheet, player->frame, &events);
    }
    player->time += fmaxf(dt, 0);
    for (int i = 0; i < MAX_FRAMES_AN_ADVANCE && !player->finished; i++) {
        float duration = sheet->frames[player->frame].duration;
        if (player->time + rounding < duration) return events;
        player->time -= duration;
        step(player, sheet, &events);
    }
    player->time = 0;
    return events;
}
