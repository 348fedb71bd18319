/* Wrapping, the message window and the text field. */
#include "core/text.h"
#include "ui/bench.h"

/* The lines, with a bar after each. */
static const char *wrapped(const char *text, const char *as_wide_as)
{
    static char lines[512];
    KzAssets *assets = kz_app_assets(bench.app);
    float width = kz_text_measure(assets, NULL, as_wide_as).x + 0.1f;
    for (size_t length = 0; *text; length = strlen(lines)) {
        KzTextLine line = kz_text_wrap(assets, NULL, text, width);
        snprintf(lines + length, sizeof lines - length, "%.*s|", line.length, text);
        text += line.next;
    }
    return lines;
}

static void lines_break_by_the_rules_of_each_language(void **state)
{
    (void)state;
    assert_string_equal(wrapped("one two  well-known\n\nx", "one two w"),
                        "one two|well-|known||x|");
    assert_string_equal(wrapped("mmmmm", "mm"), "mm|mm|m|");
    assert_string_equal(wrapped("風車", ""), "風|車|");
    assert_string_equal(wrapped("東西南北中央", "東西南北"), "東西南北|中央|");
    assert_string_equal(wrapped("東西南北。」中", "東西南北"), "東西南|北。」中|");
    assert_string_equal(wrapped("東西南「北」", "東西南北"), "東西南|「北」|");
    assert_string_equal(wrapped("東西南チャー", "東西南北"), "東西南|チャー|");
    assert_string_equal(wrapped("東西南Kaze", "東西南北"), "東西南|Kaze|");
}

static void a_message_types_turns_its_pages_and_asks(void **state)
{
    (void)state;
    KzMessage *message = &bench.message;
    KzMessageDesc desc = {"Hello "
                          "{who}"
                          "\fa\nb\nc\n暴走車が三台、街を走り回っている。「一台残らず止めてくれ」と"
                          "、長老は言った。さあ、どうする？",
                          KZ_WITH({"who", "%s{who}"}), "長老",
                          (const char *[]){"はい", "いいえ", NULL}, .speed = 30};
    kz_message_show(bench.ui, message, &desc);
    run_frames(9);
    assert_int_equal(message->typed, 5);
    tap_key(SDL_SCANCODE_RETURN);
    assert_int_equal(message->typed, strlen("Hello %s{who}\f"));
    for (int i = 0; i < 3; i++) tap_pad(SDL_CONTROLLER_BUTTON_A);
    assert_memory_equal(message->text + message->page, "暴走車", 9);
    run_frames(400);
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_true(message->open && picture_count_color(bench_picture("message"), 0x2f6fd6, 2) > 1000);
    tap_key(SDL_SCANCODE_DOWN);
    tap_key(SDL_SCANCODE_RETURN);
    assert_true(!message->open && message->choice == 1);
}

static void type(const char *text)
{
    SDL_Event event = {.text = {SDL_TEXTINPUT}};
    snprintf(event.text.text, sizeof event.text.text, "%s", text);
    SDL_PushEvent(&event);
    run_frames(1);
}

static void focus(KzTextField *field)
{
    bench.field = field;
    kz_text_field_focus(bench.ui, field);
    run_frames(1);
    assert_true(SDL_IsTextInputActive());
}

static void an_input_method_composes_in_place_and_keeps_its_keys(void **state)
{
    (void)state;
    KzTextField field = {"old"};
    focus(&field);
    type("a b");
    tap_key(SDL_SCANCODE_LEFT);
    int plain = picture_count_color(bench_picture(NULL), 0xffc857, 90);
    SDL_PushEvent(&(SDL_Event){.edit = {SDL_TEXTEDITING, .text = "かぜ", .start = 1}});
    tap_key(SDL_SCANCODE_SPACE);
    tap_key(SDL_SCANCODE_BACKSPACE);
    tap_key(SDL_SCANCODE_RETURN);
    assert_true(field.focused && field.composition_caret == 3 && bench.jumps == 0);
    assert_true(picture_count_color(bench_picture("composition"), 0xffc857, 90) > plain + 15);
    type("風");
    assert_string_equal(field.text, "a 風b");
    tap_key(SDL_SCANCODE_RETURN);
    assert_true(bench.field_event == KZ_TEXT_FIELD_ENTERED && !SDL_IsTextInputActive());
    tap_key(SDL_SCANCODE_SPACE);
    assert_int_equal(bench.jumps, 1);
}

static void selection_and_the_clipboard_work_on_whole_characters(void **state)
{
    (void)state;
    KzTextField field = {"忍者 e\xcc\x81", .max_characters = 8};
    focus(&field);
    tap_key(SDL_SCANCODE_END);
    tap_key(SDL_SCANCODE_BACKSPACE);
    tap_key(SDL_SCANCODE_HOME);
    tap_with(KMOD_LSHIFT, SDL_SCANCODE_RIGHT);
    tap_with(KMOD_LCTRL, SDL_SCANCODE_X);
    tap_with(KMOD_LCTRL, SDL_SCANCODE_RIGHT);
    tap_with(KMOD_LCTRL, SDL_SCANCODE_V);
    assert_string_equal(field.text, "者 忍");

    SDL_SetClipboardText("一\r\n二\xff三四五六七八九");
    tap_with(KMOD_LCTRL, SDL_SCANCODE_A);
    tap_with(KMOD_LCTRL, SDL_SCANCODE_V);
    assert_string_equal(field.text, "一 二三四五六七");
    send_button(kz_vec2(452, 360), true);
    move_mouse(kz_vec2(487, 360));
    send_button(kz_vec2(487, 360), false);
    type("1");
    assert_string_equal(field.text, "1 二三四五六七");
    click_at(kz_vec2(5, 5));
    assert_true(!field.focused && bench.field_event == KZ_TEXT_FIELD_CANCELLED);
}

static void a_full_field_scrolls_and_cuts_no_character(void **state)
{
    (void)state;
    KzTextField field = {"x"};
    focus(&field);
    for (int i = 0; i < 40; i++) type("a風風風風風風風風風");
    assert_true(strlen(field.text) > KZ_TEXT_FIELD_SIZE - 4 && kz_utf8_is_valid(field.text));
    assert_true(field.scroll > 8000);
    strcpy(field.text, "風");
    type("!");
    assert_true(strcmp(field.text, "風!") == 0 && field.scroll == 0);
}

int run_text_tests(void)
{
    const struct CMUnitTest tests[] = {
        BENCH_TEST(lines_break_by_the_rules_of_each_language),
        BENCH_TEST(a_message_types_turns_its_pages_and_asks),
        BENCH_TEST(an_input_method_composes_in_place_and_keeps_its_keys),
        BENCH_TEST(selection_and_the_clipboard_work_on_whole_characters),
        BENCH_TEST(a_full_field_scrolls_and_cuts_no_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
