#include "walker/course.h"

#include "support/test.h"

#include "core/text.h"
#include "fixtures/tiled.h"

Course course_from_xml(int columns, int rows, const char *inside)
{
    KzString text = {0};
    kz_string_printf(
        &text,
        "<map orientation='orthogonal' width='%d' height='%d' tilewidth='8' tileheight='8'>"
        "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='sets/sheet.png' "
        "width='48' height='8'/>"
        "<tile id='1'><objectgroup><object><polygon points='0,8 8,0 "
        "8,8'/></object></objectgroup></tile>"
        "<tile id='2' type='one-way'/><tile id='3' type='Ladder'/><tile id='4' type='pass-left'/>"
        "<tile id='5' type='pass-right'/></tileset>%s</map>",
        columns, rows, inside);
    KzFiles *files = tiled_files();
    kz_files_mount_memory(files, "course.tmx", text.items, text.count);
    KzError err;
    Course course = {kz_tilemap_load(files, "course.tmx", &err)};
    assert_ok(course.map, err);
    course.solids = kz_solids_create(&(KzSolidsDesc){course.map}, &err);
    assert_ok(course.solids, err);
    kz_files_destroy(files);
    KZ_FREE(text);
    return course;
}

Course course_create(const char *picture)
{
    static const char marks[] = " #A-H<>";
    int columns = (int)strcspn(picture, "|"), rows = (int)strlen(picture) / (columns + 1);
    KzString layer = {0};
    kz_string_printf(&layer, "<layer name='Ground' width='%d' height='%d'><data encoding='csv'>",
                     columns, rows);
    for (const char *at = picture; *at; at++)
        if (*at != '|')
            kz_string_printf(&layer, "%u,",
                             *at == 'B' ? 2 | KZ_CELL_FLIP_X
                                        : (unsigned)(strchr(marks, *at) - marks));
    kz_string_printf(&layer, "</data></layer>");
    Course course = course_from_xml(columns, rows, layer.items);
    KZ_FREE(layer);
    return course;
}

void course_destroy(Course course)
{
    kz_solids_destroy(course.solids);
    kz_tilemap_destroy(course.map);
}

void play(Course course, KzWalker *walker, KzWalkerInput input, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        kz_solids_step(course.solids);
        kz_walker_step(walker, course.solids, input, KZ_TICK);
    }
}
