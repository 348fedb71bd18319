/* An innkeeper asks for a name, and remembers it: messages, a text field, strings and a save.
 * Try --lang ja. */
#include <kaze/kaze.h>

#include <stdio.h>
#include <string.h>

/* A game keeps these in en.txt and ja.txt, and names their folder in KzUiDesc. */
static const char *const tables[KZ_LANGUAGE_COUNT] = {
    "kaze-strings 1\n"
    "keeper = Innkeeper\n name = Your name\n yes = That's me\n no = You are mistaken\n"
    "greeting = Come in out of the rain! The book says that you are {name}. Is that so?\n",
    "kaze-strings 1\n"
    "keeper = 宿の主人\n name = お名前\n yes = そうです\n no = 人違いです\n"
    "greeting = ひどい雨でしたね！宿帳には「{name}」とありますが、お間違いありませんか？\n",
};

typedef struct Inn {
    KzUi *ui;
    KzStore *save;
    KzMessage message;
    KzTextField name;
} Inn;

static void greet(Inn *inn)
{
    static const char *const answers[] = {"yes", "no", NULL};
    KzMessageDesc desc = {"greeting", KZ_WITH({"name", inn->name.text}), "keeper", answers};
    kz_message_show(inn->ui, &inn->message, &desc);
}

static bool start(KzApp *app, void *user, KzError *err)
{
    Inn *inn = user;
    inn->ui = kz_ui_create(app, &(KzUiDesc){.theme.corner_radius = 10}, err);
    if (!inn->ui) return false;
    for (KzLanguage i = 0; i < KZ_LANGUAGE_COUNT; i++)
        if (!kz_strings_parse(kz_ui_strings(inn->ui), i, "inn", tables[i], strlen(tables[i]), err))
            return false;
    inn->save = kz_ui_load_store(inn->ui, "inn", 1);
    inn->name = (KzTextField){.placeholder = "name", .max_characters = 16};
    snprintf(inn->name.text, sizeof inn->name.text, "%s", kz_store_text(inn->save, "name", "Kaze"));
    greet(inn);
    return true;
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    Inn *inn = user;
    kz_ui_update(inn->ui, frame.dt);
    if (kz_text_field_update(inn->ui, &inn->name) >= KZ_TEXT_FIELD_ENTERED) {
        kz_store_set_text(inn->save, "name", inn->name.text);
        kz_ui_save_store(inn->ui, inn->save);
        greet(inn);
    }
    if (!kz_message_update(inn->ui, &inn->message)) return;
    if (inn->message.choice == 0)
        kz_app_quit(app);
    else
        kz_text_field_focus(inn->ui, &inn->name);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)frame;
    const Inn *inn = user;
    kz_canvas_fill(kz_app_canvas(app), kz_rgb(0x5a4034));
    kz_text_field_draw(inn->ui, &inn->name);
    kz_message_draw(inn->ui, &inn->message);
    kz_ui_draw(inn->ui);
}

static void stop(KzApp *app, void *user)
{
    (void)app;
    Inn *inn = user;
    kz_store_destroy(inn->save);
    kz_ui_destroy(inn->ui);
}

int main(int argc, char **argv)
{
    Inn inn = {0};
    return kz_app_run(&(KzAppDesc){.argc = argc,
                                   .argv = argv,
                                   .user = &inn,
                                   .start = start,
                                   .update = update,
                                   .draw = draw,
                                   .stop = stop});
}
