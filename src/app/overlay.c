/* What F3 shows. */
#include "app/meters.h"

#include <inttypes.h>

enum { WIDTH = 330, MARGIN = 10, LINE = 17, GRAPH_HEIGHT = 40, FACTS = 4 };

#define SIXTIETH (1000.0f / 60) /* Milliseconds. */

typedef struct Panel {
    KzCanvas *canvas;
    float y;
} Panel;

void kz_overlay_meter_add(KzOverlayMeter *meter, KzAppStats stats)
{
    const KzProfile *profile = &stats.profile;
    meter->last = stats;
    float total = 0;
    for (int i = 0; i < KZ_PHASE_COUNT; i++) total += profile->milliseconds[i];
    float share = kz_smoothing(100, fmaxf(total, 10));
    for (int i = 0; i < KZ_PHASE_COUNT; i++)
        meter->means[i] = glm_lerp(meter->means[i], profile->milliseconds[i], share);
    meter->frames[meter->next] = total;
    meter->next = (meter->next + 1) % KZ_OVERLAY_FRAMES;
}

/* A name at the left and a value at the right, over a bar that fills a `share` of the line. */
static void add_row(Panel *panel, const char *name, const char *value, float share)
{
    const float value_width = 125;
    KzCanvas *canvas = panel->canvas;
    KzTextStyle style = {.size = 13};
    kz_canvas_rect(canvas, (KzRect){0, panel->y + 1, WIDTH * glm_clamp_zo(share), LINE - 2},
                   (KzPaint){KZ_OVERLAY_BAR});
    kz_canvas_push(canvas);
    kz_canvas_clip(canvas, (KzRect){0, panel->y, WIDTH - value_width, LINE});
    kz_canvas_text(canvas, kz_vec2(2, panel->y), &style, name);
    kz_canvas_pop(canvas);
    style.align_x = KZ_ALIGN_END;
    kz_canvas_text(canvas, kz_vec2(WIDTH - 2, panel->y), &style, value);
    panel->y += LINE;
}

/* Its top is two sixtieths of a second. */
static void add_graph(Panel *panel, const KzOverlayMeter *meter)
{
    const float step = (float)WIDTH / KZ_OVERLAY_FRAMES;
    panel->y += GRAPH_HEIGHT;
    for (int i = 0; i < KZ_OVERLAY_FRAMES; i++) {
        float milliseconds = meter->frames[(meter->next + i) % KZ_OVERLAY_FRAMES];
        float height = GRAPH_HEIGHT * fminf(milliseconds / (2 * SIXTIETH), 1);
        kz_canvas_rect(panel->canvas, (KzRect){i * step, panel->y - height, step, height},
                       (KzPaint){kz_rgb(milliseconds > 1.2f * SIXTIETH ? 0xf0a040 : 0x60d080)});
    }
    kz_canvas_rect(panel->canvas, (KzRect){0, panel->y - GRAPH_HEIGHT / 2.0f, WIDTH, 1},
                   (KzPaint){{1, 1, 1, 0.5f}});
    panel->y += LINE / 2.0f;
}

static void add_times(Panel *panel, const KzOverlayMeter *meter)
{
    char value[64];
    float total = 0;
    for (int i = 0; i < KZ_PHASE_COUNT; i++) total += meter->means[i];
    total = fmaxf(total, 1e-3f);
    snprintf(value, sizeof value, "%.0f fps  %.2f ms", 1000 / total, total);
    add_row(panel, "Frame", value, 0);
    add_graph(panel, meter);
    for (int i = 0; i < KZ_PHASE_COUNT; i++) {
        snprintf(value, sizeof value, "%.2f ms", meter->means[i]);
        add_row(panel, kz_phase_name((KzPhase)i), value, meter->means[i] / total);
    }
    panel->y += LINE / 2.0f;
}

static void add_counts(Panel *panel, KzAppStats stats)
{
    char value[64];
    snprintf(value, sizeof value, "%d", stats.draw_calls);
    add_row(panel, "Draw calls", value, 0);
    snprintf(value, sizeof value, "%" PRId64, stats.profile.triangles);
    add_row(panel, "Triangles", value, 0);
    snprintf(value, sizeof value, "%d of %d", stats.profile.culled_objects, stats.profile.objects);
    add_row(panel, "Culled objects", value, 0);
    snprintf(value, sizeof value, "%.1f KB", (double)stats.bytes_uploaded / 1e3);
    add_row(panel, "Uploaded", value, 0);
    panel->y += LINE / 2.0f;
}

static void add_memory(Panel *panel, const KzAssetList *assets)
{
    char name[64], value[64];
    snprintf(value, sizeof value, "%.1f MB", (double)assets->total / 1e6);
    add_row(panel, "Assets", value, 0);
    for (int i = 0; i < assets->count; i++) {
        KzAssetMemory asset = assets->largest[i];
        snprintf(name, sizeof name, "%s, made in code", asset.kind);
        snprintf(value, sizeof value, "%.1f MB", (double)asset.bytes / 1e6);
        add_row(panel, asset.name ? kz_path_name(asset.name) : name, value,
                (float)asset.bytes / (float)assets->total);
    }
}

void kz_overlay_meter_draw(const KzOverlayMeter *meter, KzApp *app)
{
    KzAssetList assets = kz_asset_list(kz_app_assets(app));
    Panel panel = {kz_app_canvas(app)};
    float lines = 1 + KZ_PHASE_COUNT + FACTS + 1 + assets.count + 1.5f;
    float height = lines * LINE + GRAPH_HEIGHT + 2 * MARGIN;
    kz_canvas_fit(panel.canvas, kz_vec2(WIDTH + 4 * MARGIN, 720));
    kz_canvas_rect(panel.canvas, (KzRect){MARGIN, MARGIN, WIDTH + 2 * MARGIN, height},
                   (KzPaint){KZ_OVERLAY_PANEL, .corner_radius = 6});
    kz_canvas_translate(panel.canvas, kz_vec2(2 * MARGIN, 2 * MARGIN));
    add_times(&panel, meter);
    add_counts(&panel, meter->last);
    add_memory(&panel, &assets);
}
