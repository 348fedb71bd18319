/* What a model's file says about its makers and its licence. */
#pragma once

#include <kaze/model_data.h>

/* Such as "authors" and "Ada, Lin". A VRM's keys are those of its meta, and a plain glTF has
 * only "copyright". */
typedef struct KzCredit {
    const char *key, *value;
} KzCredit;

int kz_model_data_credit_count(const KzModelData *model);

/* Both strings are "" for a number out of range. They last as long as the model. */
KzCredit kz_model_data_credit(const KzModelData *model, int credit);

/* Whether it is a VRM whose licence does not let you pass the file on, as a game that you hand out
 * does. Other formats cannot say: read what came with them. */
bool kz_model_data_forbids_redistribution(const KzModelData *model);
