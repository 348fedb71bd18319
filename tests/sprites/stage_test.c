#include "sprites/paint.h"

typedef struct Theatre {
    Drawing *drawing;
    KzTilemap *map;
    KzWorld *world;
    KzStage *stage;
    KzCamera camera;
    KzRect taken;
} Theatre;

static bool take_keys(void *user, int layer, const KzMapObject *object, KzRect box)
{
    (void)layer;
    if (strcmp(object->type, "key") != 0) return false;
    ((Theatre *)user)->taken = box;
    return true;
}

/* Cells are 2 m, and the picture shows 8 m each way from the origin, lit evenly. */
static void open_theatre(Theatre *theatre)
{
    *theatre = (Theatre){
        drawing_open(64, 64, KZ_QUALITY_LOW),
        paint_map("orientation='orthogonal' width='200' height='4'",
                  "<layer name='ground' width='2' height='1' offsety='24'><data "
                  "encoding='csv'>5,1</data></layer>"
                  "<objectgroup><object type='key' gid='2' x='8' y='8' width='8' height='8'/>"
                  "<object gid='5' x='24' y='8' width='8' height='8'/></objectgroup>"),
        .camera = {{{4, 4, 20}}, {{4, 4, 0}}, .ortho_height = 8}};
    theatre->world = kz_world_create(theatre->drawing->assets);
    KzLook look = {.sky = {KZ_SKY_COLOR, .horizon = kz_rgb(0x010101)},
                   .sun.direction = {{0, 1, 1}}};
    assert_true(kz_world_set_look(theatre->world, &look, NULL));
    KzError err;
    theatre->stage = kz_stage_create(
        theatre->world, &(KzStageDesc){theatre->map, 4, .take = take_keys, .user = theatre}, &err);
    assert_ok(theatre->stage, err);
}

static void close_theatre(Theatre *theatre)
{
    kz_stage_destroy(theatre->stage);
    kz_world_destroy(theatre->world);
    kz_tilemap_destroy(theatre->map);
    drawing_close(theatre->drawing);
}

static void draw_theatre(KzApp *app, void *user)
{
    (void)app;
    Theatre *theatre = user;
    kz_stage_update(theatre->stage, (KzRect){theatre->camera.target.x - 4, 0, 8, 8}, 0);
    kz_world_draw(theatre->world, &theatre->camera, 0);
}

/* 'r', 'g' or 'b' for what is mostly that colour; or ' '. */
static char hue_at(Theatre *theatre, float x, float y)
{
    Pixel pixel = picture_pixel(drawing_frame(theatre->drawing, draw_theatre, theatre),
                                (int)(8 * x), (int)(64 - 8 * y));
    int most = kz_int_max(pixel.r, kz_int_max(pixel.g, pixel.b));
    return (char)(most < 40 ? ' ' : most == pixel.r ? 'r' : most == pixel.g ? 'g' : 'b');
}

static void tiles_stand_in_their_own_art_and_objects_go_to_the_game(void **state)
{
    (void)state;
    Theatre theatre;
    open_theatre(&theatre);
    assert_true(theatre.taken.x == 2 && theatre.taken.y == 6 && theatre.taken.width == 2);
    assert_int_equal(hue_at(&theatre, 1, 1), 'g');
    assert_int_equal(hue_at(&theatre, 2.5f, 1.5f), 'b');
    assert_int_equal(hue_at(&theatre, 3.5f, 0.5f), 'r');
    assert_int_equal(hue_at(&theatre, 3, 7), ' ');
    assert_int_equal(hue_at(&theatre, 7, 7), 'g');

    /* From above, the top of a tile shows over its face. */
    assert_int_equal(hue_at(&theatre, 1, 3), ' ');
    theatre.camera.position.y = 24;
    assert_int_equal(hue_at(&theatre, 1, 3), 'g');
    close_theatre(&theatre);
}

static void it_follows_nudges_pieces_and_changes_to_the_map(void **state)
{
    (void)state;
    Theatre theatre;
    open_theatre(&theatre);
    assert_int_equal(hue_at(&theatre, 1, 3), ' ');
    kz_stage_nudge(theatre.stage, 0, 0, 0, (KzTransform){{{0, 2, 0}}});
    assert_int_equal(hue_at(&theatre, 1, 3), 'g');
    kz_tilemap_set_cell(theatre.map, 0, 0, 0, 0);
    assert_int_equal(hue_at(&theatre, 1, 3), ' ');
    assert_int_equal(hue_at(&theatre, 1, 1), ' ');
    kz_piece_set_transform(theatre.stage, kz_piece_create(theatre.stage, 1 | KZ_CELL_FLIP_X, 1),
                           (KzTransform){{{5, 5, 0}}});
    assert_int_equal(hue_at(&theatre, 5.5f, 5.5f), 'b');
    close_theatre(&theatre);
}

static void only_cells_near_the_view_stand(void **state)
{
    (void)state;
    Theatre theatre;
    open_theatre(&theatre);
    for (int x = 0; x < 200; x++) kz_tilemap_set_cell(theatre.map, 0, x, 0, 5);
    for (int x = 4; x < 400; x += 56) {
        theatre.camera.position.x = theatre.camera.target.x = x;
        assert_int_equal(hue_at(&theatre, 4, 1), 'g');
        assert_between(kz_world_stats(theatre.world).objects, 5, 40);
    }
    close_theatre(&theatre);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_stand_in_their_own_art_and_objects_go_to_the_game),
        cmocka_unit_test(it_follows_nudges_pieces_and_changes_to_the_map),
        cmocka_unit_test(only_cells_near_the_view_stand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
