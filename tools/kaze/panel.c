#include "panel.h"

#include <kaze/credits.h>
#include <kaze/face.h>

#include <stdio.h>
#include <string.h>

/* In the layout's units, which are pixels in a window of the usual size. */
#define LEAST_WIDTH 960.0f
#define LEAST_HEIGHT 720.0f
#define MARGIN 12.0f
#define SIDE_WIDTH 300.0f
#define BAR_HEIGHT 44.0f
#define ROW 28.0f
#define LINE 20.0f
#define FADE 0.2f /* Seconds from one clip to the next. */

typedef struct Layout {
    float scale;
    KzRect side, toggles, timeline;
} Layout;

static Layout layout_of(const KzApp *app)
{
    KzSettings settings = kz_app_settings(app);
    float width = (float)settings.width, height = (float)settings.height;
    float scale = fminf(width / LEAST_WIDTH, height / LEAST_HEIGHT);
    float left = SIDE_WIDTH + 2 * MARGIN, rest = width / scale - left - MARGIN;
    return (Layout){scale,
                    {MARGIN, MARGIN, SIDE_WIDTH, height / scale - 2 * MARGIN},
                    {left, MARGIN, rest, BAR_HEIGHT},
                    {left, height / scale - MARGIN - BAR_HEIGHT, rest, BAR_HEIGHT}};
}

float panel_cover(const KzApp *app)
{
    return (SIDE_WIDTH + MARGIN) * layout_of(app).scale / (float)kz_app_settings(app).height;
}

static KzRect inset(KzRect rect, float by)
{
    return (KzRect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

/* Each takes a slice off a rectangle, and returns it. */
static KzRect cut_top(KzRect *rect, float height)
{
    rect->y += height;
    rect->height -= height;
    return (KzRect){rect->x, rect->y - height, rect->width, height};
}

static KzRect cut_left(KzRect *rect, float width)
{
    rect->x += width;
    rect->width -= width;
    return (KzRect){rect->x - width, rect->y, width, rect->height};
}

static bool is_in_sight(const Widgets *ui, KzRect row)
{
    return row.y + row.height > ui->clip.y && row.y < ui->clip.y + ui->clip.height;
}

static void list_clips(const Widgets *ui, Viewer *viewer, KzRect *rest)
{
    for (int i = 0; i < viewer_choice_count(viewer); i++) {
        int number = viewer_choice_clip(viewer, i);
        if (number == KZ_MOTION_IDLE)
            widget_label(ui, cut_top(rest, ROW), "STOCK MOTIONS", TONE_FAINT, KZ_ALIGN_START, 11);
        KzRect row = cut_top(rest, ROW);
        if (!is_in_sight(ui, row)) continue;
        KzModelClip clip = kz_model_data_clip(viewer->model, number);
        char text[32] = "Rest pose";
        if (i) snprintf(text, sizeof text, "Clip %d", number);
        if (widget_button(ui, row, clip.name[0] ? clip.name : text, KZ_ALIGN_START,
                          number == viewer->clip)) {
            viewer->paused = false;
            viewer_play(viewer, number, FADE);
        }
        snprintf(text, sizeof text, "%.2f s", clip.duration);
        if (i) widget_label(ui, row, text, TONE_FAINT, KZ_ALIGN_END, 12);
    }
}

static void list_expressions(const Widgets *ui, Viewer *viewer, KzRect *rest)
{
    int count = kz_model_data_expression_count(viewer->model);
    bool reset = widget_button(ui, cut_top(rest, ROW), count ? "Reset all" : "No expressions",
                               KZ_ALIGN_CENTER, false);
    for (int i = 0; i < count; i++) {
        if (reset) viewer_set_expression(viewer, i, 0);
        KzRect row = cut_top(rest, ROW);
        if (!is_in_sight(ui, row)) continue;
        float weight = viewer->expressions[i];
        widget_label(ui, cut_left(&row, row.width / 2),
                     kz_model_data_expression(viewer->model, i).name,
                     weight > 0 ? TONE_ACCENT : TONE_PLAIN, KZ_ALIGN_START, 0);
        if (widget_slider(ui, row, &weight)) viewer_set_expression(viewer, i, weight);
    }
}

/* The bytes of UTF-8 that fit on a line, if a Latin letter is one column and others are two. */
static size_t line_length(const char *text, int columns)
{
    size_t length = 0, last_space = 0;
    for (; text[length] && !strchr("\r\n", text[length]); length++) {
        uint8_t byte = (uint8_t)text[length];
        if (byte == ' ') last_space = length;
        if ((byte & 0xc0) != 0x80) columns -= byte < 0xe0 ? 1 : 2;
        if (columns < 0) return last_space ? last_space : length;
    }
    return length;
}

static void paragraph(const Widgets *ui, KzRect *rest, const char *text, Tone tone)
{
    const float size = 13, column = 0.55f * size;
    while (*text) {
        char line[512];
        size_t length = line_length(text, (int)(rest->width / column) - 2);
        snprintf(line, sizeof line, "%.*s", (int)length, text);
        KzRect row = cut_top(rest, LINE);
        if (is_in_sight(ui, row)) widget_label(ui, row, line, tone, KZ_ALIGN_START, size);
        text += length + strspn(text + length, " \r\n");
    }
}

static void list_about(const Widgets *ui, const Viewer *viewer, KzRect *rest)
{
    for (int i = 0; i < kz_model_data_facts(viewer->model).warnings; i++) {
        paragraph(ui, rest, kz_model_data_warning(viewer->model, i), TONE_WARNING);
        cut_top(rest, LINE / 3);
    }
    int credits = kz_model_data_credit_count(viewer->model);
    if (!credits) paragraph(ui, rest, "The file names no maker or licence.", TONE_FAINT);
    for (int i = 0; i < credits; i++) {
        KzCredit credit = kz_model_data_credit(viewer->model, i);
        paragraph(ui, rest, credit.key, TONE_FAINT);
        paragraph(ui, rest, credit.value, TONE_PLAIN);
        cut_top(rest, LINE / 3);
    }
}

static void lay_list(Panel *panel, Viewer *viewer, KzRect area)
{
    Widgets ui = panel->ui;
    ui.clip = area;
    KzRect rest = {area.x, area.y - panel->scroll, area.width, area.height};
    if (ui.canvas) {
        kz_canvas_push(ui.canvas);
        kz_canvas_clip(ui.canvas, area);
    }
    if (panel->tab == TAB_CLIPS) list_clips(&ui, viewer, &rest);
    if (panel->tab == TAB_FACE) list_expressions(&ui, viewer, &rest);
    if (panel->tab == TAB_ABOUT) list_about(&ui, viewer, &rest);
    float whole = area.height - rest.height, hidden = fmaxf(-rest.height, 0);
    panel->scroll = glm_clamp(panel->scroll, 0, hidden);
    if (!ui.canvas) return;
    kz_canvas_pop(ui.canvas);
    if (hidden == 0) return;
    KzRect thumb = {area.x + area.width + 2, area.y + area.height * panel->scroll / whole, 3,
                    area.height * area.height / whole};
    kz_canvas_rect(ui.canvas, thumb, (KzPaint){kz_rgba(0xffffff, 0.25f), .corner_radius = 1.5f});
}

static void lay_side(Panel *panel, Viewer *viewer, KzRect area)
{
    const Widgets *ui = &panel->ui;
    KzModelFacts facts = kz_model_data_facts(viewer->model);
    char text[128];
    widget_card(ui, area);
    area = inset(area, 8);
    widget_label(ui, cut_top(&area, ROW + 4), viewer->name, TONE_PLAIN, KZ_ALIGN_START, 18);
    snprintf(text, sizeof text, "%s, %.3g m tall\n%lld triangles, %d joints, %d materials",
             facts.format, kz_box_size(facts.bounds).y, (long long)facts.triangles, facts.joints,
             facts.materials);
    widget_label(ui, cut_top(&area, 2 * LINE), text, TONE_FAINT, KZ_ALIGN_START, 12);
    cut_top(&area, 8);

    snprintf(text, sizeof text, facts.warnings ? "About (%d!)" : "About", facts.warnings);
    const char *names[TAB_COUNT] = {"Clips", "Face", text};
    KzRect tabs = cut_top(&area, ROW + 2);
    for (Tab tab = 0; tab < TAB_COUNT; tab++) {
        if (!widget_button(ui, cut_left(&tabs, area.width / TAB_COUNT), names[tab], KZ_ALIGN_CENTER,
                           tab == panel->tab))
            continue;
        panel->tab = tab;
        panel->scroll = 0;
    }
    cut_top(&area, 8);
    lay_list(panel, viewer, area);
}

static void lay_toggles(Panel *panel, Viewer *viewer, KzRect area)
{
    static const char *const names[TOGGLE_COUNT] = {"Skeleton", "Colliders", "Wireframe",
                                                    "Floor",    "Close-up",  "Its camera"};
    const float button_width = 96;
    const Widgets *ui = &panel->ui;
    widget_card(ui, area);
    area = inset(area, 7);
    for (Toggle toggle = 0; toggle < TOGGLE_COUNT; toggle++) {
        if (!viewer_can_toggle(viewer, toggle)) continue;
        bool *on = &viewer->toggles[toggle];
        if (widget_button(ui, cut_left(&area, button_width), names[toggle], KZ_ALIGN_CENTER, *on)) {
            *on = !*on;
            panel->wants_framing |= toggle == TOGGLE_FACE;
        }
        cut_left(&area, 4);
    }
    const float hint_width = 330;
    if (area.width > hint_width)
        widget_label(ui, area, "Drag to turn, F to frame. Drop a model or a motion here.",
                     TONE_FAINT, KZ_ALIGN_END, 12);
}

static void lay_timeline(const Widgets *ui, Viewer *viewer, KzRect area)
{
    const float button_width = 72, clock_width = 130;
    float duration = viewer_duration(viewer),
          share = duration > 0 ? viewer_time(viewer) / duration : 0;
    widget_card(ui, area);
    area = inset(area, 7);
    if (widget_button(ui, cut_left(&area, button_width), viewer->paused ? "Play" : "Pause",
                      KZ_ALIGN_CENTER, viewer->paused))
        viewer->paused = !viewer->paused;
    if (widget_slider(ui, cut_left(&area, area.width - clock_width), &share))
        viewer_seek(viewer, share * duration);
    char text[48];
    snprintf(text, sizeof text, "%.2f / %.2f s", viewer_time(viewer), duration);
    widget_label(ui, area, text, TONE_PLAIN, KZ_ALIGN_END, 0);
}

static void lay_out(Panel *panel, Viewer *viewer, const Layout *layout)
{
    lay_side(panel, viewer, layout->side);
    lay_toggles(panel, viewer, layout->toggles);
    lay_timeline(&panel->ui, viewer, layout->timeline);
    if (!panel->notice.code) return;
    KzRect area = layout->toggles;
    area.y += BAR_HEIGHT + MARGIN;
    area.height = 4 * LINE;
    widget_card(&panel->ui, area);
    area = inset(area, LINE / 2);
    paragraph(&panel->ui, &area, kz_path_name(panel->notice.file), TONE_PLAIN);
    paragraph(&panel->ui, &area, panel->notice.cause, TONE_WARNING);
}

bool panel_update(Panel *panel, Viewer *viewer, KzApp *app)
{
    const float rows_a_notch = 3;
    KzInput *input = kz_app_input(app);
    Layout layout = layout_of(app);
    Widgets *ui = &panel->ui;
    ui->canvas = NULL;
    ui->clip = (KzRect){.width = INFINITY, .height = INFINITY};
    ui->mouse = glms_vec2_divs(kz_input_mouse_position(input), layout.scale);
    ui->pressed = kz_input_pressed(input, "point");
    ui->held = kz_input_held(input, "point");
    if (ui->pressed || !ui->held) ui->grip = ui->mouse;
    if (ui->pressed) panel->notice.code = KZ_OK;
    bool over_side = kz_rect_contains(layout.side, ui->grip);
    if (over_side) panel->scroll -= kz_input_mouse_wheel(input) * rows_a_notch * ROW;
    lay_out(panel, viewer, &layout);
    return over_side || kz_rect_contains(layout.toggles, ui->grip) ||
           kz_rect_contains(layout.timeline, ui->grip);
}

void panel_draw(Panel *panel, Viewer *viewer, KzApp *app)
{
    Layout layout = layout_of(app);
    panel->ui.canvas = kz_app_canvas(app);
    kz_canvas_scale(panel->ui.canvas, layout.scale);
    lay_out(panel, viewer, &layout);
}
