/* The options' first page. Only what the player changes is stored, so a flag is never saved, and a
 * new default reaches everyone who has not chosen. */
#include "ui/rebinding.h"

#include "core/memory.h"
#include "core/misuse.h"

enum { SETTINGS_VERSION = 1 };
enum { VOLUME, MUSIC, EFFECTS, VOLUMES };
enum { MAX_ITEMS = 16 };

typedef enum Page { PAGE_CLOSED, PAGE_MAIN, PAGE_CONTROLS } Page;

struct KzOptions {
    KzUi *ui;
    KzStore *store;
    bool unsaved;
    Page page;

    float volumes[VOLUMES], sensitivity;
    bool invert_x, invert_y, fullscreen;
    int quality, language;

    KzMenuItem items[MAX_ITEMS];
    const char *fields[MAX_ITEMS]; /* Of the store, for each item that has one. */
    int count, controls_item;
    KzMenu menu;
    KzRebinding controls;
};

static const char *const quality_labels[] = {"ui.low", "ui.medium", "ui.high", NULL};
/* Each in its own words, for a player who cannot read the one in use. */
static const char *const language_labels[KZ_LANGUAGE_COUNT + 1] = {"English", "日本語"};

/* Adds an item, and loads its slider or toggle. */
static void add(KzOptions *options, const char *field, KzMenuItem item)
{
    if (item.slider) {
        double saved = kz_store_number(options->store, field, *item.slider);
        *item.slider = (float)fmin(fmax(saved, item.low), item.high);
    }
    if (item.toggle) *item.toggle = kz_store_bool(options->store, field, *item.toggle);
    options->fields[options->count] = field;
    options->items[options->count++] = item;
}

static void add_items(KzOptions *options, bool has_camera)
{
    add(options, NULL, (KzMenuItem){"ui.sound", .heading = true});
    add(options, "volume", (KzMenuItem){"ui.volume", .slider = &options->volumes[VOLUME], 0, 1});
    add(options, "music", (KzMenuItem){"ui.music", .slider = &options->volumes[MUSIC], 0, 1});
    add(options, "effects", (KzMenuItem){"ui.effects", .slider = &options->volumes[EFFECTS], 0, 1});
    if (has_camera) {
        add(options, NULL, (KzMenuItem){"ui.camera", .heading = true});
        add(options, "sensitivity",
            (KzMenuItem){"ui.sensitivity", .slider = &options->sensitivity, 0.2f, 3, 0.1f});
        add(options, "invert_x", (KzMenuItem){"ui.invert_x", .toggle = &options->invert_x});
        add(options, "invert_y", (KzMenuItem){"ui.invert_y", .toggle = &options->invert_y});
    }
    add(options, NULL, (KzMenuItem){"ui.game", .heading = true});
    add(options, "language",
        (KzMenuItem){"ui.language", .choice = &options->language, language_labels});
    add(options, "quality",
        (KzMenuItem){"ui.quality", .choice = &options->quality, quality_labels});
    add(options, "fullscreen", (KzMenuItem){"ui.fullscreen", .toggle = &options->fullscreen});
    options->controls_item = options->controls.row_count > 0 ? options->count : MAX_ITEMS;
    if (options->controls.row_count > 0)
        add(options, NULL, (KzMenuItem){"ui.controls", .value = "→"});
    add(options, NULL, (KzMenuItem){"ui.back"});
}

/* Squared, as the ear hears ratios: halfway along a slider then sounds about half as loud. */
static void apply_volumes(const KzOptions *options)
{
    for (KzBus bus = 0; bus < KZ_BUS_COUNT; bus++) {
        int slider = bus == KZ_BUS_MUSIC ? MUSIC : EFFECTS;
        float level = options->volumes[bus == KZ_BUS_MASTER ? VOLUME : slider];
        kz_bus_set_volume(options->ui->app->audio, bus, level * level);
    }
}

static void apply_saved(const KzOptions *options)
{
    KzApp *app = options->ui->app;
    KzQuality quality;
    if (!app->options.has_quality &&
        kz_quality_from_name(kz_store_text(options->store, "quality", ""), &quality))
        kz_app_set_quality(app, quality);
    if (options->fullscreen != app->options.settings.fullscreen && !app->options.has_fullscreen)
        kz_app_set_fullscreen(app, options->fullscreen);
    apply_volumes(options);
}

/* These can change elsewhere too, as F11 changes full screen. */
static void follow_app(KzOptions *options)
{
    KzSettings now = kz_app_settings(options->ui->app);
    options->fullscreen = now.fullscreen;
    options->quality = (int)now.quality - KZ_QUALITY_LOW;
    options->language = (int)now.language;
}

KzOptions *kz_options_create(KzUi *ui, const KzOptionsDesc *desc)
{
    desc = KZ_OR_EMPTY(KzOptionsDesc, desc);
    KzOptions *options = KZ_NEW(KzOptions);
    options->ui = ui;
    ui->lease.borrowers++;
    options->store = kz_ui_load_store(ui, "settings", SETTINGS_VERSION);
    KzLanguage language;
    if (!ui->app->options.has_language &&
        kz_language_from_code(kz_store_text(options->store, "language", ""), &language))
        kz_app_set_language(ui->app, language);

    for (int i = 0; i < VOLUMES; i++) options->volumes[i] = 1;
    options->sensitivity = 1;
    options->fullscreen = ui->app->options.settings.fullscreen;
    kz_rebinding_init(&options->controls, ui, desc, options->store);
    add_items(options, !desc->no_camera);
    options->menu =
        (KzMenu){options->items, "ui.options", .place.size.x = 28 * ui->theme.text_size};
    apply_saved(options);
    return options;
}

static void save(KzOptions *options)
{
    if (options->unsaved) kz_ui_save_store(options->ui, options->store);
    options->unsaved = false;
}

void kz_options_destroy(KzOptions *options)
{
    if (!options) return;
    save(options);
    kz_store_destroy(options->store);
    if (kz_lease_give_back(&options->ui->lease)) kz_ui_destroy(options->ui);
    free(options);
}

static void apply_change(KzOptions *options, const KzMenuItem *item, const char *field)
{
    KzApp *app = options->ui->app;
    if (item->slider)
        kz_store_set_number(options->store, field, round(*item->slider * 100.0) / 100);
    if (item->toggle) kz_store_set_bool(options->store, field, *item->toggle);
    if (item->toggle == &options->fullscreen) kz_app_set_fullscreen(app, options->fullscreen);
    if (item->choice == &options->quality) {
        kz_app_set_quality(app, (KzQuality)(KZ_QUALITY_LOW + options->quality));
        kz_store_set_text(options->store, field, kz_quality_names[options->quality]);
    }
    if (item->choice == &options->language) {
        kz_app_set_language(app, (KzLanguage)options->language);
        kz_store_set_text(options->store, field, kz_language_code((KzLanguage)options->language));
    }
    apply_volumes(options);
    options->unsaved = true;
}

static void show_main_page(KzOptions *options, int focus)
{
    options->page = PAGE_MAIN;
    follow_app(options);
    kz_menu_open(options->ui, &options->menu, focus);
}

void kz_options_open(KzOptions *options)
{
    show_main_page(options, 0);
}

static void update_main_page(KzOptions *options)
{
    follow_app(options);
    KzMenuEvent event = kz_menu_update(options->ui, &options->menu);
    if (event.kind == KZ_MENU_CHANGED) {
        apply_change(options, &options->items[event.item], options->fields[event.item]);
    } else if (event.item == options->controls_item) {
        options->page = PAGE_CONTROLS;
        kz_rebinding_open(&options->controls);
    } else if (event.kind != KZ_MENU_NOTHING) {
        options->page = PAGE_CLOSED;
        save(options);
    }
}

bool kz_options_update(KzOptions *options)
{
    if (options->page == PAGE_MAIN) {
        update_main_page(options);
    } else if (options->page == PAGE_CONTROLS) {
        KzMenuEventKind kind = kz_rebinding_update(&options->controls, options->store);
        options->unsaved |= kind == KZ_MENU_CHANGED;
        if (kind == KZ_MENU_BACK) show_main_page(options, options->controls_item);
    }
    return options->page != PAGE_CLOSED;
}

void kz_options_draw(const KzOptions *options)
{
    if (options->page == PAGE_CLOSED) return;
    kz_menu_draw(options->ui,
                 options->page == PAGE_MAIN ? &options->menu : &options->controls.menu);
}

vec2s kz_options_look(const KzOptions *options, vec2s turn)
{
    vec2s signs = kz_vec2(options->invert_x ? -1 : 1, options->invert_y ? -1 : 1);
    return glms_vec2_scale(glms_vec2_mul(turn, signs), options->sensitivity);
}

KzStore *kz_options_store(KzOptions *options)
{
    options->unsaved = true;
    return options->store;
}
