/* A named weight that changes a model: a VRM's expression, or an MMD model's morph. */
#pragma once

typedef struct KzExpressionData {
    const char *name;
} KzExpressionData;
