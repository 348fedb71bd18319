/* The message window. A page is wrapped whole, so no word jumps to the next line as it is typed. */
#include <kaze/message.h>

#include "core/text.h"
#include "ui/ui.h"

#include <kaze/prompts.h>
#include <kaze/tween.h>

#include <string.h>

static const float default_speed = 45; /* Characters a second. */
static const float entrance_time = 0.15f;
enum { DEFAULT_LINES = 3, FIRST_WIDE_CHARACTER = 0x2e80 };

/* In sizes of the text. */
static const float padding = 1.1f, line_height = 1.55f, prompt_room = 2;

static KzRect window_rect(const KzUi *ui, const KzMessage *message)
{
    float em = ui->theme.text_size;
    KzPlace place = message->desc.place;
    if (!(place.size.x > 0))
        place = (KzPlace){KZ_ANCHOR_BOTTOM, {{0, 1.5f * em}}, {{0.72f * ui->layout.x}}};
    place.size.y = (2 * padding + message->desc.lines * line_height) * em;
    return kz_ui_place(ui, place);
}

/* The line that starts `at` bytes into the text. It stops at a page break. */
static KzTextLine line_at(const KzUi *ui, const KzMessage *message, int at)
{
    KzTextStyle style = kz_ui_style(ui, 1, KZ_ALIGN_START);
    /* Not the window's own width, which is rounded differently at each size of the screen. */
    float width =
        message->desc.place.size.x > 0 ? message->desc.place.size.x : 0.72f * ui->layout.x;
    const char *text = message->text + at;
    KzTextLine line = kz_text_wrap(ui->app->assets, &style, text,
                                   width - (2 * padding + prompt_room) * style.size);
    int page_break = (int)strcspn(text, "\f");
    return page_break < line.next ? (KzTextLine){page_break, page_break + 1} : line;
}

static void start_page(const KzUi *ui, KzMessage *message, int at)
{
    message->page = message->typed = at;
    message->wait = 0;
    for (int i = 0; i < message->desc.lines && message->text[at]; i++) {
        at += line_at(ui, message, at).next;
        if (message->text[at - 1] == '\f') break;
    }
    message->page_end = at;
}

void kz_message_show(KzUi *ui, KzMessage *message, const KzMessageDesc *desc)
{
    desc = KZ_OR_EMPTY(KzMessageDesc, desc);
    KzMessage shown = {.open = true, .choice = -1, .desc = *desc};
    if (!(desc->speed > 0)) shown.desc.speed = default_speed;
    if (desc->lines <= 0) shown.desc.lines = DEFAULT_LINES;
    const char *text = desc->text ? kz_ui_text(ui, desc->text) : "";
    KzPhrase filled = kz_phrase(text, desc->values);
    if (desc->values) text = filled.text;
    memcpy(shown.text, text, kz_utf8_fit(text, sizeof shown.text - 1));
    for (int i = 0; desc->choices && i < KZ_MESSAGE_MAX_CHOICES && desc->choices[i]; i++)
        shown.items[i].label = desc->choices[i];
    /* One that follows another takes its place without a blink. */
    if (message->open || message->age > 0) shown.age = message->age;
    *message = shown;
    start_page(ui, message, 0);
    kz_ui_take_input(ui);
}

/* How many characters' time this one takes. A reader pauses where a speaker would. */
static float beats_of(uint32_t character, char next)
{
    bool is_wide_stop = character == U'。' || character == U'！' || character == U'？';
    bool is_stop =
        character < 0x80 && strchr(".!?", (int)character) && (next == ' ' || next == '\n');
    if (is_stop || is_wide_stop) return 10;
    if (character == ',' || character == U'、') return 5;
    return character >= FIRST_WIDE_CHARACTER ? 2 : 1;
}

static void type_on(KzUi *ui, KzMessage *message)
{
    const float between_sounds = 0.06f; /* Seconds. */
    int before = message->typed;
    message->wait -= ui->dt;
    while (message->wait <= 0 && message->typed < message->page_end) {
        const char *at = message->text + message->typed;
        uint32_t character = kz_utf8_next(&at);
        message->typed = (int)(at - message->text);
        message->wait += beats_of(character, *at) / message->desc.speed;
    }
    bool is_due = (int)(ui->time / between_sounds) != (int)((ui->time - ui->dt) / between_sounds);
    if (message->typed > before && (is_due || before == message->page)) kz_ui_play(ui, KZ_CUE_TYPE);
}

/* Above the window's right end. It is worked out afresh, as the message may have been moved. */
static KzMenu choices_menu(const KzUi *ui, const KzMessage *message)
{
    KzTextStyle style = kz_ui_style(ui, 1, KZ_ALIGN_START);
    float width = 0;
    for (const KzMenuItem *item = message->items; item->label; item++)
        width = fmaxf(width, kz_ui_text_width(ui, &style, kz_ui_text(ui, item->label)));
    KzRect window = window_rect(ui, message);
    vec2s screen = kz_ui_screen(ui);
    bool above = kz_rect_center(window).y > screen.y / 2;
    float gap = style.size / 3 + (above ? screen.y - window.y : window.y + window.height);
    KzMenu menu = message->menu;
    menu.items = message->items;
    menu.no_back = true;
    menu.place = (KzPlace){above ? KZ_ANCHOR_BOTTOM_RIGHT : KZ_ANCHOR_TOP_RIGHT,
                           {{screen.x - window.x - window.width, gap}},
                           {{fminf(width + 4.5f * style.size, window.width)}}};
    return menu;
}

static bool ask(KzUi *ui, KzMessage *message)
{
    message->menu = choices_menu(ui, message);
    if (!message->asking) kz_menu_open(ui, &message->menu, 0);
    message->asking = true;
    message->choice = kz_menu_update(ui, &message->menu).item;
    message->open = message->choice < 0;
    return !message->open;
}

bool kz_message_update(KzUi *ui, KzMessage *message)
{
    message->age = message->open ? message->age + ui->dt : 0;
    if (!message->open) return false;
    bool is_typed = message->typed == message->page_end,
         is_last = !message->text[message->page_end];
    if (is_typed && is_last && message->items[0].label) return ask(ui, message);

    KzUiStep step = kz_ui_take_step(ui);
    if (step != KZ_UI_CONFIRM && step != KZ_UI_CLICK) {
        type_on(ui, message);
    } else if (!is_typed) {
        message->typed = message->page_end;
    } else {
        kz_ui_play(ui, KZ_CUE_MOVE);
        message->open = !is_last;
        if (!is_last) start_page(ui, message, message->page_end);
    }
    return !message->open;
}

static void draw_speaker(KzUi *ui, const char *speaker, KzRect window)
{
    float em = ui->theme.text_size;
    KzTextStyle style = kz_ui_style(ui, 0.9f, KZ_ALIGN_CENTER);
    style.color = ui->theme.accent_text;
    KzRect plate = {window.x + padding * em, window.y - 0.9f * em,
                    kz_ui_text_width(ui, &style, speaker) + 2 * em, 1.5f * em};
    kz_ui_draw_bar(ui, plate, ui->theme.accent);
    kz_canvas_text(ui->app->canvas, kz_rect_center(plate), &style, speaker);
}

void kz_message_draw(KzUi *ui, const KzMessage *message)
{
    if (!message->open) return;
    float em = ui->theme.text_size;
    KzRect window = window_rect(ui, message);
    KzCanvas *canvas = kz_ui_push_canvas(ui);
    kz_canvas_fade(canvas, kz_ease(KZ_EASE_OUT, message->age / entrance_time));
    kz_ui_draw_panel(ui, window);
    if (message->desc.speaker) draw_speaker(ui, kz_ui_text(ui, message->desc.speaker), window);

    KzTextStyle style = kz_ui_style(ui, 1, KZ_ALIGN_START);
    vec2s pen = kz_vec2(window.x + padding * em, window.y + (padding + line_height / 2) * em);
    for (int at = message->page; at < message->typed; pen.y += line_height * em) {
        KzTextLine line = line_at(ui, message, at);
        kz_canvas_printf(canvas, pen, &style, "%.*s", kz_int_min(line.length, message->typed - at),
                         message->text + at);
        at += line.next;
    }
    if (message->typed == message->page_end && !message->asking) {
        style = kz_ui_style(ui, 0.72f, KZ_ALIGN_END);
        float bob = sinf(2 * KZ_PI * ui->time) * em / 10;
        vec2s corner =
            kz_vec2(window.x + window.width - 0.6f * em, window.y + window.height - em + bob);
        kz_prompt_draw(ui, corner, &style, "[ui.confirm]");
    }
    kz_canvas_pop(canvas);
    KzMenu menu = choices_menu(ui, message);
    if (message->asking) kz_menu_draw(ui, &menu);
}
