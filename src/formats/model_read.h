/* Choosing a reader by what a file holds, whatever its name says. */
#pragma once

#include "formats/model.h"

#include <kaze/file.h>

/* Fills an empty model, up to kz_model_finish. Even on failure, the caller frees its arena. */
bool kz_model_read(KzModelData *model, const KzFiles *files, const char *path, KzError *err);
