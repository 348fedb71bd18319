/* `kaze view` hands each kind of file to a preview of its own: view_model.c and its like. */
#include "tool.h"
#include "view_effect.h"
#include "view_model.h"

#include <kaze/log.h>

#include <stdlib.h>
#include <string.h>

bool has_flag(int argc, char **argv, const char *flag)
{
    for (int i = 1; i < argc; i++)
        if (strncmp(argv[i], flag, strlen(flag)) == 0) return true;
    return false;
}

bool wants_one_frame(KzApp *app)
{
    KzSettings settings = kz_app_settings(app);
    return settings.headless && !settings.ticks && !kz_app_is_replaying(app);
}

void draw_captions(KzApp *app, const char *heading, const char *keys)
{
    const float margin = 14;
    if (kz_app_settings(app).headless) return;
    KzCanvas *canvas = kz_app_canvas(app);
    KzTextStyle style = {.size = 16, .outline_width = 1.5f, .outline = kz_rgba(0x14181f, 0.8f)};
    vec2s screen = kz_canvas_fit(canvas, kz_vec2(720, 720));
    kz_canvas_text(canvas, kz_vec2(margin, margin), &style, heading);
    style.align_y = KZ_ALIGN_END;
    kz_canvas_text(canvas, kz_vec2(margin, screen.y - margin), &style, keys);
}

static int run(int argc, char **argv)
{
    if (has_flag(argc, argv, "--cell")) return view_sheet(argc, argv);
    for (int i = 1; i < argc; i++) {
        FlatKind kind = flat_kind(argv[i]);
        if (kind) return kind == FLAT_MAP ? view_map(argc, argv) : view_sheet(argc, argv);
        bool is_output =
            strcmp(argv[i - 1], "--screenshot") == 0 || strcmp(argv[i - 1], "--sky") == 0;
        if (argv[i][0] != '-' && !is_output && is_named_as_image(argv[i]))
            return view_terrain(argc, argv);
    }
    return names_an_effect(argc, argv) ? view_effect(argc, argv) : view_model(argc, argv);
}

int view_command(int argc, char **argv)
{
    if (!has_flag(argc, argv, "--headless") || has_flag(argc, argv, "--screenshot"))
        return run(argc, argv);
    char **longer = calloc((size_t)argc + 3, sizeof *longer);
    if (!longer) return STATUS_FAILED;
    longer[0] = argv[0];
    longer[1] = "--screenshot";
    longer[2] = DEFAULT_SCREENSHOT;
    memcpy(longer + 3, argv + 1, (size_t)(argc - 1) * sizeof *argv);
    int status = run(argc + 2, longer);
    if (status == STATUS_DONE && !has_flag(argc, argv, "--help"))
        kz_log(KZ_LOG_INFO, "saved " DEFAULT_SCREENSHOT);
    free(longer);
    return status;
}
