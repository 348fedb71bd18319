/* Objects, and the templates that they borrow from. */
#include "formats/tiled/reader.h"

#include "core/number.h"

#include <limits.h>
#include <string.h>

static KzCell read_cell(KzTiled *tiled, const json_t *tree)
{
    double gid = kz_tiled_number(tiled, tree, "gid", 0);
    return kz_tiled_ok(tiled) ? kz_tiled_cell(tiled, (uint32_t)(int64_t)gid) : 0;
}

/* Templates */

static KzTemplate read_template(KzTiled *tiled, const json_t *tree, bool shapes_only)
{
    KzTemplate template = {tiled->file, json_object_get(tree, "object")};
    if (!json_is_object(template.object))
        kz_tiled_fail(tiled, KZ_ERROR_FORMAT, "the template has no object");
    template.properties = kz_tiled_properties(tiled, template.object);
    const json_t *tileset = json_object_get(tree, "tileset");
    if (!tileset || shapes_only) return template;

    KzTilesetUse use = kz_tiled_use_tileset(tiled, tileset);
    KzNumbering outer = tiled->numbering;
    tiled->numbering = (KzNumbering){&use, 1};
    template.cell = read_cell(tiled, template.object);
    tiled->numbering = outer;
    return template;
}

/* The zero value if the object names none. */
static KzTemplate find_template(KzTiled *tiled, const json_t *object, bool shapes_only)
{
    const char *relative = kz_tiled_text(tiled, object, "template"), *naming_file = tiled->file;
    char path[KZ_PATH_MAX];
    if (!relative[0] || !kz_tiled_find(tiled, "template", relative, path)) return (KzTemplate){0};
    for (uint32_t i = 0; i < tiled->templates.count; i++)
        if (strcmp(tiled->templates.items[i].path, path) == 0) return tiled->templates.items[i];

    const json_t *tree = kz_tiled_open(tiled, path, "template");
    KzTemplate template = tree ? read_template(tiled, tree, shapes_only) : (KzTemplate){0};
    tiled->file = naming_file;
    /* One that was read without its tile would be wrong for the next object. */
    if (tree && !(shapes_only && json_object_get(tree, "tileset")))
        *KZ_PUSH(tiled->templates) = template;
    return template;
}

/* Shapes */

typedef KZ_ARRAY(vec2s) Points;

/* As XML lists them: "0,0 8,-4". */
static void parse_points(KzTiled *tiled, const char *text, Points *points)
{
    const double furthest = 1e10;
    for (double x, y; kz_number_next(&text, &x);) {
        text += *text == ',';
        if (!kz_number_next(&text, &y) || fabs(x) + fabs(y) > furthest) {
            text = "?";
            break;
        }
        *KZ_PUSH(*points) = kz_vec2((float)x, (float)y);
    }
    if (text[strspn(text, " \t\r\n")])
        kz_tiled_fail(tiled, KZ_ERROR_FORMAT, "an object's points must be pairs such as 8,-4");
}

static void read_points(KzTiled *tiled, const json_t *list, KzMapObject *object)
{
    Points points = {0};
    parse_points(tiled, kz_tiled_text(tiled, list, "points"), &points);
    for (size_t i = 0; i < json_array_size(list); i++)
        *KZ_PUSH(points) = kz_tiled_pair(tiled, json_array_get(list, i), "x", "y", 0);
    object->points = kz_tiled_keep(tiled, points.items, points.count, sizeof(vec2s));
    object->point_count = object->points ? (int)points.count : 0;
    KZ_FREE(points);
    if (!object->point_count) return;

    vec2s low = object->points[0], high = low;
    for (int i = 1; i < object->point_count; i++) {
        low = glms_vec2_minv(low, object->points[i]);
        high = glms_vec2_maxv(high, object->points[i]);
    }
    object->box = (KzRect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static KzMapText read_text(KzTiled *tiled, const json_t *tree)
{
    int across = kz_tiled_choice(tiled, tree, "halign",
                                 (const char *[]){"left", "center", "right", "justify", NULL});
    int down =
        kz_tiled_choice(tiled, tree, "valign", (const char *[]){"top", "center", "bottom", NULL});
    return (KzMapText){.text = kz_tiled_keep_text(tiled, kz_tiled_text(tiled, tree, "text")),
                       .size = (float)kz_tiled_number(tiled, tree, "pixelsize", 16),
                       .color = kz_tiled_color(tiled, tree, "color", kz_rgb(0)),
                       .align = kz_vec2((float)(across % 3) / 2, (float)down / 2),
                       .wrap = kz_tiled_bool(tiled, tree, "wrap", false)};
}

/* False if the tree names no shape. */
static bool read_shape(KzTiled *tiled, const json_t *tree, KzMapObject *object)
{
    static const char *const keys[] = {
        [KZ_MAP_ELLIPSE] = "ellipse",   [KZ_MAP_POINT] = "point", [KZ_MAP_POLYGON] = "polygon",
        [KZ_MAP_POLYLINE] = "polyline", [KZ_MAP_TEXT] = "text",   [KZ_MAP_CAPSULE] = "capsule"};
    for (int shape = 0; shape < KZ_COUNT(keys); shape++) {
        const json_t *value = keys[shape] ? json_object_get(tree, keys[shape]) : NULL;
        if (!value || json_is_false(value) || json_is_null(value)) continue;
        object->shape = (KzMapShape)shape;
        if (shape == KZ_MAP_POLYGON || shape == KZ_MAP_POLYLINE) read_points(tiled, value, object);
        if (shape == KZ_MAP_TEXT) object->text = read_text(tiled, value);
        return true;
    }
    return false;
}

static void make_tile_object(KzTiled *tiled, KzMapObject *object)
{
    int number = (int)(object->cell & KZ_CELL_TILE);
    const KzTile *tile = &tiled->tiles.items[number];
    const KzTileset *tileset = tiled->tilesets.items;
    while (number >= tileset->first_tile + tileset->tile_count) tileset++;

    KzRect *box = &object->box;
    if (box->width == 0) box->width = tile->source.width;
    if (box->height == 0) box->height = tile->source.height;
    box->x = -tileset->anchor.x * box->width;
    box->y = -tileset->anchor.y * box->height;
    object->shape = KZ_MAP_TILE;
    if (!object->type[0]) object->type = tile->type;
    object->properties = kz_tiled_inherit(tiled, object->properties, tile->properties);
}

/* Objects */

/* Overwrites what the tree gives, and leaves the rest. */
static void read_fields(KzTiled *tiled, const json_t *tree, KzMapObject *object)
{
    const char *type = kz_tiled_type(tiled, tree), *name = kz_tiled_text(tiled, tree, "name");
    if (type[0]) object->type = type;
    if (name[0]) object->name = kz_tiled_keep_text(tiled, name);
    object->box.width = (float)kz_tiled_number(tiled, tree, "width", object->box.width);
    object->box.height = (float)kz_tiled_number(tiled, tree, "height", object->box.height);
    if (json_object_get(tree, "rotation"))
        object->rotation = glm_rad((float)kz_tiled_number(tiled, tree, "rotation", 0));
    object->opacity = glm_clamp_zo((float)kz_tiled_number(tiled, tree, "opacity", object->opacity));
    object->hidden = !kz_tiled_bool(tiled, tree, "visible", !object->hidden);
}

static KzMapObject read_object(KzTiled *tiled, const json_t *tree, bool shapes_only)
{
    KzTemplate template = find_template(tiled, tree, shapes_only);
    KzMapObject object = {
        .id = kz_tiled_int(tiled, tree, "id", 0, INT_MAX), "", "", .text.text = "", .opacity = 1};
    object.position = kz_tiled_pair(tiled, tree, "x", "y", 0);
    read_fields(tiled, template.object, &object);
    read_fields(tiled, tree, &object);
    if (!read_shape(tiled, tree, &object)) read_shape(tiled, template.object, &object);
    object.properties =
        kz_tiled_inherit(tiled, kz_tiled_properties(tiled, tree), template.properties);
    if (!shapes_only)
        object.cell = json_object_get(tree, "gid") ? read_cell(tiled, tree) : template.cell;
    if (object.cell) make_tile_object(tiled, &object);
    return object;
}

KzMapObject *kz_tiled_objects(KzTiled *tiled, const json_t *group, bool shapes_only, int *count)
{
    const json_t *list = json_object_get(group, "objects");
    KzMapObject *objects = json_array_size(list)
                               ? kz_tiled_alloc(tiled, json_array_size(list), sizeof *objects)
                               : NULL;
    *count = 0;
    while (objects && kz_tiled_ok(tiled) && (size_t)*count < json_array_size(list)) {
        objects[*count] = read_object(tiled, json_array_get(list, *count), shapes_only);
        ++*count;
    }
    return objects;
}
