/* Each kind of asset is saved again while it is in use. */
#include "app/run.h"
#include "fixtures/gltf.h"
#include "fixtures/images.h"
#include "fixtures/sounds.h"
#include "support/drawing.h"

enum { RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff, BANNER = 0x961616 };

static KzApp *app;
static KzAssets *assets;
static struct {
    KzSprite sprite;
    KzPixelShading shading;
    KzSheetId sheet;
    KzTileArt *art;
    KzWorld *world;
} shown;
static char told[KZ_PATH_MAX];

static void draw(KzApp *unused, void *user, KzFrame frame)
{
    (void)unused, (void)user;
    KzCanvas *canvas = kz_app_canvas(app);
    if (shown.world)
        kz_world_draw(shown.world, &(KzCamera){{{0, 0, 5}}, .ortho_height = 2}, frame.time);
    kz_canvas_set_shading(canvas, &shown.shading);
    if (shown.sprite.texture.generation) kz_canvas_sprite(canvas, &shown.sprite);
    if (shown.sheet.generation) kz_canvas_frame(canvas, shown.sheet, 0, &shown.sprite);
    kz_canvas_scale(canvas, 64);
    if (shown.art) kz_canvas_tilemap(canvas, shown.art, &(KzTileDrawDesc){.nearest = true});
}

static bool reload(KzApp *unused, void *user, const char *path, KzError *err)
{
    (void)unused, (void)user, (void)err;
    snprintf(told, sizeof told, "%s", kz_path_name(path));
    return true;
}

static void begin(const char *flags)
{
    if (app) kz_app_destroy(app);
    memset(&shown, 0, sizeof shown);
    shown.sprite = (KzSprite){.size = {{64, 64}}, .sampler.nearest = true};
    told[0] = 0;
    app = open_app(
        (KzAppDesc){.settings = {128, 128, KZ_QUALITY_LOW}, .draw = draw, .reload = reload}, flags);
    assets = kz_app_assets(app);
    kz_files_mount_folder(kz_assets_files(assets), scratch_folder());
}

static void end(void)
{
    kz_world_destroy(shown.world);
    kz_tile_art_destroy(shown.art);
    kz_sheet_release(assets, shown.sheet);
    kz_pixel_shader_release(assets, shown.shading.shader);
    kz_texture_release(assets, shown.sprite.texture);
    KzApp *closing = app;
    app = NULL;
    close_app(closing);
}

/* As an editor does, by replacing the file. */
static void save(const char *name, const char *text)
{
    assert_true(kz_file_write(scratch_path(name), text, strlen(text), NULL));
}

/* Gives the log of half a second. */
static const char *pass_time(void)
{
    log_capture_begin();
    for (int i = 0; i < KZ_TICK_RATE / 2; i++) kz_app_run_frame(app, KZ_TICK);
    return log_capture_end();
}

static int count(uint32_t rgb)
{
    KzImage picture = kz_app_screenshot(app);
    int found = picture_count_color(&picture, rgb, 24);
    kz_image_free(&picture);
    return found;
}

static void a_texture_changes_and_a_broken_save_keeps_it(void **state)
{
    (void)state;
    begin("--watch");
    shown.sprite.texture = kz_texture_load(assets, scratch_png("a.png", RED, RED), NULL);
    assert_int_equal(count(RED), 64 * 64);
    scratch_png("a.png", GREEN, GREEN);
    pass_time();
    assert_int_equal(count(GREEN), 64 * 64);
    assert_string_equal(told, "a.png");

    save("a.png", "half a picture");
    assert_contains(pass_time(), "a.png");
    assert_int_equal(count(GREEN), 64 * 64);
    assert_true(count(BANNER) > 200);
    scratch_png("a.png", BLUE, BLUE);
    pass_time();
    assert_int_equal(count(BLUE), 64 * 64);
    assert_int_equal(count(BANNER), 0);
    end();
}

static void nothing_changes_while_recording(void **state)
{
    (void)state;
    begin("--watch --record @run.replay");
    shown.sprite.texture = kz_texture_load(assets, scratch_png("a.png", RED, RED), NULL);
    scratch_png("a.png", GREEN, GREEN);
    pass_time();
    assert_int_equal(count(RED), 64 * 64);
    end();
}

static void a_pixel_shader_follows_its_includes(void **state)
{
    (void)state;
    begin("--watch");
    save("color.glsl", "const vec3 INK = vec3(1, 0, 0);");
    save("a.glsl", "#include \"color.glsl\"\nvoid pixel(inout KzPixel p) { p.color.rgb = INK; }");
    shown.sprite.texture = kz_texture_load(assets, scratch_png("a.png", BLUE, BLUE), NULL);
    shown.shading.shader = kz_pixel_shader_load(assets, "a.glsl", NULL);
    assert_int_equal(count(RED), 64 * 64);
    save("color.glsl", "const vec3 INK = vec3(0, 1, 0);");
    pass_time();
    assert_int_equal(count(GREEN), 64 * 64);
    save("color.glsl", "\n\nconst vec3 INK = nothing;");
    const char *log = pass_time();
    assert_contains(log, "color.glsl");
    assert_contains(log, "line 3");
    assert_int_equal(count(GREEN), 64 * 64);

    /* A file that has never loaded is not watched. */
    save("a.glsl", "#include \"new.glsl\"\nvoid pixel(inout KzPixel p) { p.color.rgb = INK; }");
    assert_contains(pass_time(), "new.glsl");
    for (int i = 0; i < 3; i++) assert_string_equal(pass_time(), "");
    save("new.glsl", "const vec3 INK = typo;");
    for (int i = 0; i < 3; i++) pass_time();
    assert_true(count(BANNER) > 0);
    save("new.glsl", "const vec3 INK = vec3(1, 0, 0);");
    for (int i = 0; i < 3; i++) pass_time();
    assert_int_equal(count(RED), 64 * 64);
    assert_int_equal(count(BANNER), 0);
    end();
}

static void save_triangle(const char *color)
{
    Gltf gltf = gltf_triangle();
    gltf_set(&gltf, "materials",
             "[{'pbrMetallicRoughness': {'baseColorFactor': [%s, 1]}, "
             "'extensions': {'KHR_materials_unlit': {}}}]",
             color);
    gltf_set(&gltf, "meshes/0/primitives/0/material", "0");
    KzBytes bytes = gltf_as_glb(&gltf);
    assert_true(kz_file_write(scratch_path("a.glb"), bytes.data, bytes.size, NULL));
    kz_bytes_free(&bytes);
    gltf_free(&gltf);
}

static void open_world(void)
{
    shown.world = kz_world_create(assets);
    KzLook look = {.sky = {KZ_SKY_COLOR, .horizon = {0, 0, 0, 1}}, .finish.tone_map = KZ_TONE_NONE};
    assert_true(kz_world_set_look(shown.world, &look, NULL));
}

static void a_model_changes_as_a_character_and_as_scenery(void **state)
{
    (void)state;
    for (int is_scenery = 0; is_scenery < 2; is_scenery++) {
        begin("--watch");
        open_world();
        save_triangle("1, 0, 0");
        KzScenery *scenery = is_scenery ? kz_scenery_load(shown.world, "a.glb", NULL) : NULL;
        if (!is_scenery) kz_character_create(shown.world, &(KzCharacterDesc){"a.glb"}, NULL);
        assert_true(count(RED) > 1500);
        save_triangle("0, 1, 0");
        pass_time();
        assert_true(count(GREEN) > 1500 && count(RED) == 0);
        save("a.glb", "glTF");
        assert_contains(pass_time(), "a.glb");
        assert_true(count(GREEN) > 1500);
        kz_scenery_destroy(scenery);
        end();
    }
}

static void a_surface_shader_changes(void **state)
{
    (void)state;
    begin("--watch");
    open_world();
    save_triangle("1, 1, 1");
    save("b.glsl", "void surface(inout KzSurface s) { s.color = vec3(1, 0, 0); }");
    KzShaderId shader = kz_shader_load(assets, "b.glsl", NULL);
    KzMaterialId material =
        kz_material_create(assets, &(KzMaterialDesc){KZ_SHADING_UNLIT, .shader = shader}, NULL);
    KzCharacterId triangle = kz_character_create(shown.world, &(KzCharacterDesc){"a.glb"}, NULL);
    kz_character_set_material(shown.world, triangle, 0, material);
    kz_material_release(assets, material);
    kz_shader_release(assets, shader);
    assert_true(count(RED) > 1500);
    save("b.glsl", "void surface(inout KzSurface s) { s.color = vec3(0, 0, 1); }");
    pass_time();
    assert_true(count(BLUE) > 1500);
    end();
}

#define MAP(cells)                                                                     \
    "<map orientation='orthogonal' width='2' height='1' tilewidth='1' tileheight='1'>" \
    "<tileset firstgid='1' tilewidth='1' tileheight='1' tilecount='2' columns='2'>"    \
    "<image source='tiles.png' width='2' height='1'/></tileset>"                       \
    "<layer width='2' height='1'><data encoding='csv'>" cells "</data></layer></map>"

static void a_map_changes_with_its_collision(void **state)
{
    (void)state;
    begin("--watch");
    scratch_png("tiles.png", RED, GREEN);
    save("a.tmx", MAP("1,0"));
    KzTilemap *map = kz_tilemap_load(kz_assets_files(assets), "a.tmx", NULL);
    shown.art = kz_tile_art_create(assets, map, NULL);
    KzSolids *solids = kz_solids_create(&(KzSolidsDesc){map}, NULL);
    KzSolidity solid = kz_solids_cell(solids, 0, 0, 0), empty = kz_solids_cell(solids, 0, 1, 0);
    assert_int_not_equal(solid, empty);
    assert_int_equal(count(RED), 64 * 64);
    save("a.tmx", MAP("0,2"));
    pass_time();
    kz_solids_step(solids);
    assert_true(count(GREEN) == 64 * 64 && count(RED) == 0);
    assert_int_equal(kz_solids_cell(solids, 0, 1, 0), solid);
    scratch_png("tiles.png", RED, BLUE);
    pass_time();
    assert_int_equal(count(BLUE), 64 * 64);
    save("a.tmx", "<map");
    assert_contains(pass_time(), "a.tmx");
    assert_int_equal(count(BLUE), 64 * 64);
    save("a.tmx", "<map orientation='isometric' width='1' height='1' tilewidth='2' tileheight='1'>"
                  "<layer width='1' height='1'><data encoding='csv'>0</data></layer></map>");
    assert_contains(pass_time(), "orientation");
    assert_int_equal(kz_solids_cell(solids, 0, 1, 0), solid);
    kz_solids_destroy(solids);
    end();
    kz_tilemap_destroy(map);
}

#define SHEET(x)                                                                 \
    "{\"frames\": [{\"frame\": {\"x\": " x ", \"y\": 0, \"w\": 1, \"h\": 1}}], " \
    "\"meta\": {\"image\": \"frames.png\"}}"

static void a_sheet_changes(void **state)
{
    (void)state;
    begin("--watch");
    scratch_png("frames.png", RED, GREEN);
    save("a.json", SHEET("0"));
    shown.sheet = kz_sheet_load(assets, &(KzSheetDesc){"a.json"}, NULL);
    assert_int_equal(count(RED), 64 * 64);
    save("a.json", SHEET("1"));
    pass_time();
    assert_int_equal(count(GREEN), 64 * 64);
    end();
}

static void an_effect_changes_while_it_plays(void **state)
{
    (void)state;
    begin("--watch");
    open_world();
    save("a.effect", "kaze-effect 1\nemitter a\nrate 10\nlife 1\n");
    KzEffectId effect = kz_effect_load(assets, "a.effect", NULL);
    KzParticlesId particles = kz_particles_play(shown.world, &(KzParticlesDesc){effect});
    kz_world_update(shown.world, 0.5f);
    save("a.effect", "kaze-effect 1\nemitter a\nrate 10\nlife 1\nemitter b\nrate 200\nlife 1\n");
    pass_time();
    for (int i = 0; i < 30; i++) kz_world_update(shown.world, KZ_TICK);
    assert_int_equal(kz_effect_facts(assets, effect).emitters, 2);
    assert_true(kz_particles_count(shown.world, particles) > 50);
    kz_effect_release(assets, effect);
    end();
}

static void save_silence(int frames)
{
    static const float samples[44100];
    KzBytes bytes = wav_file((SoundSketch){samples, frames});
    assert_true(kz_file_write(scratch_path("a.wav"), bytes.data, bytes.size, NULL));
    kz_bytes_free(&bytes);
}

static void a_sound_changes_while_it_loops(void **state)
{
    (void)state;
    begin("--watch");
    KzAudio *audio = kz_app_audio(app);
    save_silence(44100);
    KzSoundId sound = kz_sound_load(audio, "a.wav", NULL);
    KzVoiceId voice = kz_sound_play(audio, sound, &(KzVoiceDesc){.loop = true});
    save_silence(4410);
    pass_time();
    assert_near(kz_sound_duration(audio, sound), 0.1, 1e-4);
    assert_true(kz_voice_is_playing(audio, voice));
    kz_sound_release(audio, sound);
    end();
}

static void a_game_is_told_of_its_own_files(void **state)
{
    (void)state;
    begin("--watch");
    save("waves.csv", "a");
    kz_assets_watch(assets, "waves.csv");
    pass_time();
    assert_string_equal(told, "");
    save("waves.csv", "a,b");
    pass_time();
    assert_string_equal(told, "waves.csv");
    end();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_texture_changes_and_a_broken_save_keeps_it),
        cmocka_unit_test(nothing_changes_while_recording),
        cmocka_unit_test(a_pixel_shader_follows_its_includes),
        cmocka_unit_test(a_model_changes_as_a_character_and_as_scenery),
        cmocka_unit_test(a_surface_shader_changes),
        cmocka_unit_test(a_map_changes_with_its_collision),
        cmocka_unit_test(a_sheet_changes),
        cmocka_unit_test(an_effect_changes_while_it_plays),
        cmocka_unit_test(a_sound_changes_while_it_loops),
        cmocka_unit_test(a_game_is_told_of_its_own_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
