/* Faces: a VRM's expressions and an MMD model's morphs, and where the eyes look.
 *
 * These are adjustments to a pose, as in kaze/pose.h: make them each frame, after the pose is set.
 * A call given NULL, or an expression that the model lacks, does nothing or gives the zero value.
 */
#pragma once

#include <kaze/pose.h>

typedef struct KzExpression {
    const char *name;   /* As in the file. */
    const char *preset; /* Its common name, or "". */
} KzExpression;

int kz_model_data_expression_count(const KzModelData *model);
KzExpression kz_model_data_expression(const KzModelData *model, int expression);

/* The expression with that name, or else the one that means the same, or -1. The common names are
 * happy, angry, sad, relaxed, surprised, neutral; aa, ih, ou, ee, oh; blink, blinkLeft, blinkRight;
 * and lookUp, lookDown, lookLeft, lookRight. VRM 0.x's and MMD's names for these do as well. */
int kz_model_data_find_expression(const KzModelData *model, const char *name);

/* A weight of 0 is off, and 1 is in full. */
void kz_pose_set_expression(KzPose *pose, int expression, float weight);

/* The weight that shows, once groups and overrides have had their say. */
float kz_pose_expression(KzPose *pose, int expression);

/* The same by name, as in kz_pose_express(pose, "blink", 1). Says whether the model has it. */
bool kz_pose_express(KzPose *pose, const char *name, float weight);

/* Points the gaze `left` and `up` radians from where the head faces. The eyes follow as far as the
 * model's maker allows. */
void kz_pose_set_gaze(KzPose *pose, float left, float up);

/* Points the gaze at `target`, in the model's space. Turn the head first. */
void kz_pose_look_at(KzPose *pose, vec3s target);
