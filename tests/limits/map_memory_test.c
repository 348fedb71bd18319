/* A program of its own, as the sanitizer keeps what this frees, and would count it against others.
 */
#include "core/text.h"
#include "support/test.h"

#include <kaze/image.h>
#include <kaze/tilemap.h>

/* A layer that is one cell wide still takes whole chunks. */
static void a_map_has_a_limit_once_read(void **state)
{
    (void)state;
    KzString file = {0};
    kz_string_printf(
        &file, "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
               "<tileset firstgid='1' tilewidth='1' tileheight='1' tilecount='1' columns='1'>"
               "<image source='a.png' width='1' height='1'/></tileset>");
    for (int layer = 0; layer < 513; layer++) {
        kz_string_printf(&file, "<layer width='1' height='16384'><data encoding='csv'>1");
        for (int cell = 1; cell < 16384; cell++) kz_string_append(&file, ",1", 2);
        kz_string_printf(&file, "</data></layer>");
    }
    kz_string_printf(&file, "</map>");
    uint8_t pixel[4] = {0};
    assert_true(kz_image_save_png(&(KzImage){1, 1, .pixels = pixel}, scratch_path("a.png"), NULL));
    KzError err;
    assert_null(kz_tilemap_load(NULL, scratch_file("a.tmx", file.items, file.count), &err));
    assert_contains(err.cause, "512 MB");
    KZ_FREE(file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_has_a_limit_once_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
