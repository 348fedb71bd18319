/* Frames come at any rate, so the pose is blended to the moment of each tick on the way in, and the
 * last two ticks' results are blended on the way out.
 *
 * The solver does not see the world. It sees the model's anchor, its hips, follow a path of its own
 * through sway space: the same as the real one at a run, but with a top speed, and with no leaps.
 */
#include "character/sway.h"

#include "anim/clip.h"
#include "anim/pose.h"
#include "anim/rig.h"
#include "core/memory.h"
#include "formats/lineage.h"
#include "physics/mmd_sway.h"

#include <stdlib.h>
#include <string.h>

enum {
    SETTLING_TICKS = 60,
    MAX_TICKS_A_FRAME = 8, /* After a longer stall, the rest of the time is dropped. */
};

/* In the model's own metres. Hair lies flat out well below the top speed; faster, it would only
 * thrash, and pass through its colliders. */
#define TRUE_SPEED 5.0f        /* m/s. Up to this, speed is felt as it is. */
#define TOP_SPEED 9.0f         /* m/s. */
#define TOP_ACCELERATION 90.0f /* m/s². */
#define LEAP_DISTANCE 0.25f    /* A teleport ends this far from where its speed would have led, */
#define LEAP_SPEED 20.0f       /* and would take this sudden a change of speed, in m/s. */
#define LEAP_ANGLE 1.2f        /* Radians in one frame; */
#define LEAP_TURN_RATE 30.0f   /* and radians a second. */
#define FARTHEST 32.0f         /* From the origin of sway space, to keep floats precise. */

/* What one frame gives. Vectors are along the axes of sway space. */
typedef struct Frame {
    versors heading;        /* Of the model. */
    versors anchor_heading; /* Of its anchor. */
    vec3s anchor;           /* In the world. */
    vec3s wind;
    vec3s velocity; /* Of the anchor since the frame before, */
    vec3s measured; /* and the same before a teleport was taken out of it. */
} Frame;

struct KzSway {
    const KzModelData *model;
    const KzSwaySolver *solver;
    void *state;
    int anchor;
    bool *swayed; /* For each node. */
    KzSwayTick tick;
    KzTransform *last_locals;   /* As animated in the last frame. */
    KzTransform *older, *newer; /* The results of the last two ticks. */
    Frame last;
    vec3s place, velocity; /* Of the anchor, in sway space. */
    vec3s owed;            /* Its real velocity summed over the part of a tick that has passed. */
    vec3s wind;            /* In the world. */
    double phase;          /* Ticks since the last one. */
    uint32_t tick_count;
    uint64_t revision; /* Of the pose, once the result was laid over it. */
    bool has_started;
};

static int choose_anchor(const KzModelData *model, const bool *swayed)
{
    int hips = model->humanoid[KZ_BONE_HIPS];
    if (hips >= 0) return hips;
    for (int i = 0; i < model->node_count; i++)
        if (swayed[model->order[i]]) return model->order[i];
    return 0;
}

KzSway *kz_sway_create(const KzModelData *model)
{
    size_t count = (size_t)model->node_count;
    const KzSwaySolver *solver = model->mmd ? &kz_mmd_sway_solver : &kz_spring_solver;
    bool *swayed = kz_alloc(count, sizeof *swayed);
    void *state = solver->create(model, swayed);
    if (!state) {
        free(swayed);
        return NULL;
    }
    KzSway *sway = KZ_NEW(KzSway);
    *sway = (KzSway){
        .model = model,
        .solver = solver,
        .state = state,
        .anchor = choose_anchor(model, swayed),
        .swayed = swayed,
        .tick = {kz_alloc(count, sizeof(KzTransform)), kz_alloc(count, sizeof(KzAffine))},
        .last_locals = kz_alloc(count, sizeof(KzTransform)),
        .older = kz_alloc(count, sizeof(KzTransform)),
        .newer = kz_alloc(count, sizeof(KzTransform)),
    };
    return sway;
}

void kz_sway_destroy(KzSway *sway)
{
    if (!sway) return;
    sway->solver->destroy(sway->state);
    free(sway->swayed);
    free(sway->tick.locals);
    free(sway->tick.matrices);
    free(sway->last_locals);
    free(sway->older);
    free(sway->newer);
    free(sway);
}

void kz_sway_reset(KzSway *sway)
{
    if (sway) sway->has_started = false;
}

void kz_sway_set_wind(KzSway *sway, vec3s wind)
{
    if (sway && isfinite(glms_vec3_norm2(wind))) sway->wind = wind;
}

bool kz_sway_shape(const KzSway *sway, int index, KzSwayShape *shape)
{
    return sway && index >= 0 && sway->solver->shape(sway->state, index, shape);
}

/* Ticks */

static vec3s tame(vec3s velocity)
{
    const float room = TOP_SPEED - TRUE_SPEED;
    float speed = glms_vec3_norm(velocity);
    if (speed <= TRUE_SPEED) return velocity;
    return glms_vec3_scale_as(velocity, TRUE_SPEED + room * tanhf((speed - TRUE_SPEED) / room));
}

/* A steady wind would only lean on things. This one swells and veers, so that cloth flutters. */
static vec3s add_gusts(vec3s wind, uint32_t tick)
{
    static const float periods[3][2] = {{23, 97}, {17, 61}, {29, 131}}; /* Ticks, for each axis. */
    const float share = 0.15f * glms_vec3_norm(wind);
    for (int axis = 0; axis < 3 && share > 0; axis++)
        for (int i = 0; i < 2; i++)
            wind.raw[axis] +=
                share * sinf(2 * KZ_PI * (float)fmod(tick / (double)periods[axis][i], 1));
    return wind;
}

static KzTransform mix(const KzTransform *from, const KzTransform *to, float share)
{
    KzTransform mixed = {glms_vec3_lerp(from->position, to->position, share),
                         .scale = glms_vec3_lerp(from->scale, to->scale, share)};
    kz_rotation_mix(from->rotation.raw, to->rotation.raw, share, &mixed.rotation);
    return mixed;
}

/* Sets the tick's pose a `share` of the way from the last frame's to this one's. */
static void pose_tick(KzSway *sway, const Frame *frame, const KzTransform *locals, float share)
{
    const KzModelData *model = sway->model;
    KzSwayTick *tick = &sway->tick;
    KzTransform heading = {.rotation = kz_quat_slerp(sway->last.heading, frame->heading, share),
                           .scale = glms_vec3_one()};
    KzAffine root = kz_affine_from_transform(&heading);
    for (int i = 0; i < model->node_count; i++) {
        int node = model->order[i], parent = model->nodes[node].parent;
        tick->locals[node] = mix(&sway->last_locals[node], &locals[node], share);
        KzAffine local = kz_affine_from_transform(&tick->locals[node]);
        tick->matrices[node] =
            kz_affine_multiply(parent < 0 ? &root : &tick->matrices[parent], &local);
    }
    vec3s shift = glms_vec3_sub(sway->place, kz_affine_column(&tick->matrices[sway->anchor], 3));
    for (int node = 0; node < model->node_count; node++)
        for (int row = 0; row < 3; row++) tick->matrices[node].rows[row][3] += shift.raw[row];
    tick->wind = add_gusts(frame->wind, sway->tick_count);
}

static void run_tick(KzSway *sway, const Frame *frame, const KzTransform *locals, float share)
{
    pose_tick(sway, frame, locals, share);
    sway->solver->step(sway->state, &sway->tick);
    KzTransform *spare = sway->older;
    sway->older = sway->newer;
    sway->newer = sway->tick.locals;
    sway->tick.locals = spare;
    sway->tick_count++;
}

/* Moves the anchor through sway space, for a tick in which it really had this velocity. */
static void travel(KzSway *sway, vec3s velocity)
{
    vec3s change = glms_vec3_sub(tame(velocity), sway->velocity);
    if (glms_vec3_norm(change) > TOP_ACCELERATION * KZ_TICK)
        change = glms_vec3_scale_as(change, TOP_ACCELERATION * KZ_TICK);
    sway->velocity = glms_vec3_add(sway->velocity, change);
    if (glms_vec3_norm(sway->place) > FARTHEST) {
        KzTransform home = {.position = glms_vec3_negate(sway->place)};
        sway->solver->carry(sway->state, kz_transform_resolve(home));
        sway->place = glms_vec3_zero();
    }
    sway->place = kz_vec3_along(sway->place, sway->velocity, KZ_TICK);
}

/* Frames */

static void remember(KzSway *sway, const Frame *frame, const KzTransform *locals)
{
    sway->last = *frame;
    memcpy(sway->last_locals, locals, sway->model->node_count * sizeof *locals);
}

static void start(KzSway *sway, Frame *frame, const KzTransform *locals)
{
    frame->velocity = frame->measured = sway->place = sway->velocity = glms_vec3_zero();
    sway->owed = glms_vec3_zero();
    sway->phase = 0;
    sway->tick_count = 0;
    sway->has_started = true;
    remember(sway, frame, locals);
    pose_tick(sway, frame, locals, 1);
    sway->solver->reset(sway->state, &sway->tick);
    for (int i = 0; i < SETTLING_TICKS; i++) run_tick(sway, frame, locals, 1);
}

/* Takes a vector from the world to sway space, which has no scale or mirror. */
static vec3s unscale(const KzAffine *placement, versors heading, vec3s vector)
{
    KzAffine axes = *placement;
    for (int row = 0; row < 3; row++) axes.rows[row][3] = 0;
    return kz_affine_undo(&axes, vector, &vector) ? glms_quat_rotatev(heading, vector)
                                                  : glms_vec3_zero();
}

/* Fails if the placement or the pose is out of all range. */
static bool measure(const KzSway *sway, KzPose *pose, const KzAffine *placement, float dt,
                    Frame *frame)
{
    const KzTransform *locals = kz_pose_solved(pose)->locals;
    KzAffine anchor = kz_lineage_matrix(sway->model, locals, sway->anchor, -1);
    frame->heading = kz_affine_to_transform(placement).rotation;
    frame->anchor_heading =
        glms_quat_mul(frame->heading, kz_lineage_rotation(sway->model, locals, sway->anchor));
    frame->anchor = kz_affine_point(placement, kz_affine_column(&anchor, 3));
    frame->wind = tame(unscale(placement, frame->heading, sway->wind));
    vec3s moved =
        unscale(placement, frame->heading, glms_vec3_sub(frame->anchor, sway->last.anchor));
    frame->velocity = frame->measured = glms_vec3_scale(moved, dt > 0 ? 1 / dt : 0);
    return isfinite(glms_vec3_norm2(frame->anchor) + glms_vec3_norm2(frame->velocity) +
                    glms_vec3_norm2(frame->wind) + glms_quat_norm(frame->anchor_heading));
}

/* A sudden new speed is believed if it lasts into a second frame. */
static bool has_leapt(const Frame *last, const Frame *frame, float dt)
{
    float surprise = fminf(glms_vec3_distance(frame->measured, last->velocity),
                           glms_vec3_distance(frame->measured, last->measured));
    float alike = fabsf(glms_quat_dot(frame->anchor_heading, last->anchor_heading));
    float angle = 2 * acosf(fminf(alike, 1));
    return surprise > fmaxf(LEAP_SPEED, LEAP_DISTANCE / dt) ||
           angle > fmaxf(LEAP_ANGLE, LEAP_TURN_RATE * dt);
}

/* Everything turns with the anchor at once, and goes on as it was going. */
static void hide_leap(KzSway *sway, Frame *frame, const KzTransform *locals)
{
    versors turn = glms_quat_normalize(
        glms_quat_mul(frame->anchor_heading, glms_quat_conjugate(sway->last.anchor_heading)));
    vec3s offset = glms_vec3_sub(sway->place, glms_quat_rotatev(turn, sway->place));
    sway->solver->carry(sway->state, (KzTransform){offset, turn, glms_vec3_one()});
    sway->velocity = glms_quat_rotatev(turn, sway->velocity);
    sway->owed = glms_quat_rotatev(turn, sway->owed);
    frame->velocity = glms_quat_rotatev(turn, sway->last.velocity);
    remember(sway, frame, locals);
}

static void advance(KzSway *sway, Frame *frame, const KzTransform *locals, float dt)
{
    /* Without this, rounding would make some frames at the tick rate run no tick, and some two. */
    const double slack = 1e-3;
    if (has_leapt(&sway->last, frame, dt)) hide_leap(sway, frame, locals);
    double span = fmin((double)dt * KZ_TICK_RATE, MAX_TICKS_A_FRAME), used = 0;
    while (sway->phase + span - used >= 1 - slack) {
        float part = (float)(1 - sway->phase);
        used += 1 - sway->phase;
        travel(sway, kz_vec3_along(sway->owed, frame->velocity, part));
        run_tick(sway, frame, locals, (float)fmin(used / span, 1));
        sway->owed = glms_vec3_zero();
        sway->phase = 0;
    }
    sway->owed = kz_vec3_along(sway->owed, frame->velocity, (float)(span - used));
    sway->phase += span - used;
    remember(sway, frame, locals);
}

void kz_sway_update(KzSway *sway, KzPose *pose, const KzAffine *placement, float dt)
{
    if (!sway) return;
    /* A pose that nobody has set since still has the last result laid over it. */
    if (kz_pose_revision(pose) == sway->revision) kz_pose_edit(pose);
    Frame frame;
    if (!measure(sway, pose, placement, dt, &frame)) return;
    KzChannels *solved = kz_pose_edit_solved(pose);
    KzTransform *locals = solved->locals;
    sway->tick.expressions = solved->expressions;
    if (!sway->has_started)
        start(sway, &frame, locals);
    else if (dt > 0)
        advance(sway, &frame, locals, dt);

    float share = glm_clamp_zo((float)sway->phase);
    for (int node = 0; node < sway->model->node_count; node++) {
        if (!sway->swayed[node]) continue;
        KzTransform result = mix(&sway->older[node], &sway->newer[node], share);
        locals[node].position = result.position;
        locals[node].rotation = result.rotation;
    }
    kz_mmd_solver_apply_late(kz_pose_mmd_solver(pose), solved);
    sway->revision = kz_pose_revision(pose);
}
