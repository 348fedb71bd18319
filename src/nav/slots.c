/* Where a formation's members belong. Each has a rank, measured back along the track, and a lane
 * across it. Where the way is narrow they share the lanes that fit, and all behind them drop back.
 */
#include "nav/formation.h"
#include "nav/grid.h"

enum { COLUMN_FILES = 4, LINE_RANKS = 6 };

/* The way across the track at one place. */
typedef struct Section {
    float back;
    vec2s middle, right;
    float left_room, right_room;
    float yaw;
} Section;

KzFormationDesc kz_formation_resolve(const KzFormation *formation)
{
    KzFormationDesc desc = formation->desc;
    int followers = formation->count - 1;
    if (!(desc.speed > 0)) desc.speed = 2;
    if (!(desc.spacing.x > 0 && desc.spacing.y > 0)) desc.spacing = kz_vec2(1.3f, 1.6f);
    if (desc.files > 0) return desc;
    desc.files = desc.shape == KZ_FORMATION_COLUMN ? COLUMN_FILES
                 : desc.shape == KZ_FORMATION_LINE
                     ? kz_int_max((int)sqrtf((float)(followers * LINE_RANKS) / 2), 1)
                     : KZ_FORMATION_MAX_MEMBERS;
    return desc;
}

/* Metres that are free that way, up to `most`. */
static float room_toward(const KzGrid *grid, int kind, vec2s from, vec2s way, float most)
{
    float stride = grid->cell_size / 3;
    KzSpot at = kz_cell_at(grid, from);
    for (int step = 1; (step - 1) * stride < most; step++) {
        KzSpot next = kz_cell_at(grid, glms_vec2_add(from, glms_vec2_scale(way, step * stride)));
        if ((next.x != at.x || next.y != at.y) && !kz_cell_can_step(grid, kind, at, next))
            return (step - 1) * stride;
        at = next;
    }
    return most;
}

static Section section_at(const KzFormation *formation, const KzGrid *grid, float back, float width)
{
    vec2s heading = kz_track_heading(formation, back, fmaxf(width / 3, 2));
    Section section = {back, kz_track_behind(formation, back), kz_vec2(-heading.y, heading.x),
                       .yaw = atan2f(heading.x, heading.y)};
    section.right_room =
        room_toward(grid, formation->desc.kind, section.middle, section.right, width);
    section.left_room = room_toward(grid, formation->desc.kind, section.middle,
                                    glms_vec2_negate(section.right), width);
    return section;
}

static int files_of_rank(const KzFormationDesc *desc, int rank)
{
    return desc->shape == KZ_FORMATION_WEDGE ? kz_int_min(2 + 2 * rank, desc->files) : desc->files;
}

void kz_formation_find_slots(const KzFormation *formation, const KzGrid *grid, KzMember *slots)
{
    const float same_section = 0.5f; /* Metres. */
    KzFormationDesc desc = kz_formation_resolve(formation);
    Section section = section_at(formation, grid, 0, 0);
    slots[0] = (KzMember){section.middle, section.yaw};
    float back = desc.lead > 0 ? desc.lead : 3;
    for (int member = 1, rank = 0; member < formation->count; rank++) {
        int files = kz_int_min(files_of_rank(&desc, rank), formation->count - member);
        float width = (files - 1) * desc.spacing.x;
        for (int file = 0; file < files; file++, member++) {
            if (file == 0 || back > section.back + same_section)
                section = section_at(formation, grid, back, width);
            int lanes = kz_int_min(
                1 + (int)((section.left_room + section.right_room) / desc.spacing.x + 0.01f),
                files);
            float half = (lanes - 1) * desc.spacing.x / 2;
            float shift = fmaxf(fminf(0, section.right_room - half), half - section.left_room);
            /* A rank closes up a little before it breaks. */
            bool breaks = 3 * lanes < 2 * files;
            float lane =
                breaks || files == 1 ? file % lanes : (float)(file * (lanes - 1)) / (files - 1);
            vec2s place =
                glms_vec2_add(section.middle,
                              glms_vec2_scale(section.right, shift + lane * desc.spacing.x - half));
            slots[member] = (KzMember){
                kz_cell_cost(grid, desc.kind, kz_cell_at(grid, place)) > 0 ? place : section.middle,
                section.yaw};
            if (breaks) back += desc.spacing.y * (1.0f / lanes - 1.0f / files);
        }
        back += desc.spacing.y;
    }
}
