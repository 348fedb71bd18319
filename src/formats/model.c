#include "formats/model.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void kz_model_warn(KzModelData *model, const char *format, ...)
{
    if (model->warning_count == KZ_MODEL_MAX_WARNINGS) return;
    char text[KZ_PATH_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    /* As an error's cause, text from the file is made fit to print. */
    KzError line;
    kz_error_set(&line, KZ_OK, NULL, "%s", text);
    for (int i = 0; i < model->warning_count; i++)
        if (strcmp(model->warnings[i], line.cause) == 0) return;
    const char *kept = model->warning_count == KZ_MODEL_MAX_WARNINGS - 1
                           ? "further warnings are left out"
                           : kz_arena_string(&model->arena, line.cause, strlen(line.cause));
    if (kept) model->warnings[model->warning_count++] = kept;
}

void kz_model_lose_image(KzModelData *model, KzImageData *image, const char *cause)
{
    kz_model_warn(model, "a placeholder stands in for %s: %s", image->label, cause);
    *image = (KzImageData){.label = image->label};
}
