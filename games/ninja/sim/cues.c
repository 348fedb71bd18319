#include "sim/cues.h"

#include "sim/vectors.h"

/* The stick presses a direction past one tilt and lets go of it below another. A diagonal presses
 * neither of its two. */
static const float PRESS_TILT = 0.75f, RELEASE_TILT = 0.35f;

static vec3s stick_direction(Cue cue, float heading)
{
    static const float turns[] = {
        [CUE_UP] = 0, [CUE_DOWN] = KZ_PI, [CUE_LEFT] = KZ_PI / 2, [CUE_RIGHT] = -KZ_PI / 2};
    return direction_of(heading + turns[cue]);
}

static unsigned down(const Input *input, float tilt)
{
    unsigned bits = (unsigned)input->buttons;
    for (Cue cue = CUE_UP; cue < CUE_COUNT; cue++) {
        if (glms_vec3_dot(input->move, stick_direction(cue, input->heading)) > tilt)
            bits |= 1u << cue;
    }
    return bits;
}

Cues cues_deal(KzRandom *random)
{
    Cues cues = {.ticks_left = CUES_TICKS};
    int cue = kz_random_below(random, CUE_COUNT);
    for (int i = 0; i < CUES_PER_EVENT; i++) {
        cue = (cue + 1 + kz_random_below(random, CUE_COUNT - 1)) % CUE_COUNT;
        cues.wanted[i] = (Cue)cue;
    }
    return cues;
}

void cues_ignore(Cues *cues, const Input *input)
{
    cues->held = down(input, RELEASE_TILT);
}

CueResult cues_step(Cues *cues, const Input *input)
{
    unsigned pressed = down(input, PRESS_TILT) & ~cues->held;
    cues->held = (cues->held & down(input, RELEASE_TILT)) | pressed;
    if (cues->ticks_left == 0) return CUE_TOO_LATE;
    cues->ticks_left--;
    if (pressed == 0) return CUE_WAITING;
    if (pressed != 1u << cues->wanted[cues->done]) return CUE_WRONG;
    cues->done++;
    return CUE_HIT;
}

Input cue_input(Cue cue, float heading)
{
    if (cue >= CUE_UP) return (Input){stick_direction(cue, heading), heading};
    return (Input){.heading = heading, .buttons = 1 << cue};
}
