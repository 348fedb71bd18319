#include "sim/input.h"

#include "sim/vectors.h"

static const float STICK_AT_REST = 0.05f;

const KzField INPUT_FIELDS[] = {
    {"start", KZ_FIELD_INT, offsetof(Input, start)},
    {"paused", KZ_FIELD_BOOL, offsetof(Input, paused)},
    {"move", KZ_FIELD_VEC3, offsetof(Input, move)},
    {"heading", KZ_FIELD_FLOAT, offsetof(Input, heading)},
    {"jump", KZ_FIELD_BOOL, offsetof(Input, jump)},
    {"dash", KZ_FIELD_BOOL, offsetof(Input, dash)},
    {"sonar", KZ_FIELD_BOOL, offsetof(Input, sonar)},
    {"fly", KZ_FIELD_BOOL, offsetof(Input, fly)},
    {"buttons", KZ_FIELD_INT, offsetof(Input, buttons)},
    {0},
};

Input input_tidy(Input input)
{
    input.move = level(input.move);
    float length = glms_vec3_norm(input.move);
    if (!isfinite(length) || length < STICK_AT_REST)
        input.move = glms_vec3_zero();
    else if (length > 1)
        input.move = glms_vec3_divs(input.move, length);
    input.heading = isfinite(input.heading) ? kz_angle_wrap(input.heading) : 0;
    input.buttons &= (1 << CUE_UP) - 1;
    return input;
}

bool input_is_steering(const Input *input)
{
    return !glms_vec3_eq(input->move, 0);
}

vec3s input_direction(const Input *input)
{
    return input_is_steering(input) ? glms_vec3_normalize(input->move)
                                    : direction_of(input->heading);
}
