/* Lines that tell the player something in passing, such as that a save was damaged. */
#include "ui/ui.h"

#include <kaze/log.h>
#include <kaze/tween.h>

#include <string.h>

/* Seconds. A long notice stays longer, and any stays less while others wait. */
static const float slide_time = 0.25f, least_time = 2, time_for_a_byte = 0.05f;

void kz_ui_notify(KzUi *ui, const char *text)
{
    text = KZ_TEXT(text);
    KzPhrase notice = kz_phrase("{text}", KZ_WITH({"text", kz_ui_text(ui, text)}));
    int count = ui->notice_count;
    if (count > 0 && strcmp(ui->notices[count - 1].text, notice.text) == 0) return;
    if (count < KZ_UI_MAX_NOTICES) ui->notice_count++;
    ui->notices[ui->notice_count - 1] = notice;
}

static float time_to_read(const KzUi *ui)
{
    return least_time + time_for_a_byte * strlen(ui->notices[0].text);
}

void kz_ui_update_notices(KzUi *ui)
{
    if (ui->notice_count == 0) return;
    ui->notice_age += ui->dt * (ui->notice_count > 1 ? 1.5f : 1);
    if (ui->notice_age < time_to_read(ui)) return;
    memmove(ui->notices, ui->notices + 1, --ui->notice_count * sizeof ui->notices[0]);
    ui->notice_age = 0;
}

void kz_ui_draw(KzUi *ui)
{
    if (ui->notice_count == 0) return;
    const char *text = ui->notices[0].text;
    float em = ui->theme.text_size, age = ui->notice_age;
    float presence = kz_ease(KZ_EASE_OUT, fminf(age, time_to_read(ui) - age) / slide_time);
    KzTextStyle style = kz_ui_style(ui, 0.8f, KZ_ALIGN_CENTER);
    style = kz_ui_fit_style(ui, style, text, kz_ui_screen(ui).x - 4 * em);
    vec2s size = kz_vec2(kz_ui_text_width(ui, &style, text) + 2 * em, 1.8f * em);
    KzRect rect = kz_ui_place(ui, (KzPlace){KZ_ANCHOR_TOP, {{0, em * (presence - 0.6f)}}, size});

    KzCanvas *canvas = kz_ui_push_canvas(ui);
    kz_canvas_fade(canvas, presence);
    KzColor solid = ui->theme.panel;
    solid.a = 1;
    kz_canvas_rect(canvas, rect, (KzPaint){solid, ui->theme.heading, 2, ui->theme.corner_radius});
    kz_canvas_text(canvas, kz_rect_center(rect), &style, text);
    kz_canvas_pop(canvas);
}

static void report_store(KzUi *ui, const KzStore *store, const char *name)
{
    static const char *const troubles[] = {
        [KZ_STORE_CORRUPT] = "ui.store.corrupt",
        [KZ_STORE_NEWER] = "ui.store.newer",
        [KZ_STORE_UNREADABLE] = "ui.store.unreadable",
    };
    const char *trouble = troubles[kz_store_status(store)];
    if (trouble) kz_ui_notify(ui, kz_ui_phrase(ui, trouble, KZ_WITH({"name", name})).text);
}

KzStore *kz_ui_load_store(KzUi *ui, const char *name, int version)
{
    KzStore *store = kz_store_load(&(KzStoreDesc){kz_app_user_folder(ui->app), name, version});
    report_store(ui, store, name);
    return store;
}

bool kz_ui_save_store(KzUi *ui, KzStore *store)
{
    KzError err;
    if (kz_store_save(store, &err)) return true;
    kz_log(KZ_LOG_WARNING, "%s: not saved: %s", err.file, err.cause);
    kz_ui_notify(ui, kz_ui_phrase(ui, "ui.store.unsaved", KZ_WITH({"cause", err.cause})).text);
    return false;
}
