/* Tiled's XML, made into a tree of its JSON form. Attributes stay text. */
#include "formats/tiled/reader.h"

#include "core/text.h"

#include <expat.h>
#include <string.h>

typedef struct Element {
    json_t *tree;
    KzString text;
} Element;

typedef struct Parser {
    KzTiled *tiled;
    XML_Parser expat;
    Element open[KZ_TILED_MAX_DEPTH];
    int depth, elements;
    json_t *root;
} Parser;

typedef enum Place {
    LIST,  /* It is appended to the parent's list at `key`. */
    LAYER, /* The same, with `value` for its type. */
    FIELD, /* It is the parent's `key`. */
    MERGE, /* Its fields become the parent's. */
    IMAGE, /* The same, under JSON's names. */
} Place;

typedef struct Rule {
    const char *parent, *element; /* NULL is any parent. */
    Place place;
    const char *key, *value;
} Rule;

/* The first that fits applies. An element with none is dropped. */
static const Rule rules[] = {
    {"template", "tileset", FIELD, "tileset"},
    {"template", "object", FIELD, "object"},
    {"tile", "objectgroup", FIELD, "objectgroup"},
    {"tileset", "tile", LIST, "tiles"},
    {NULL, "tile", LIST, "gids"},
    {NULL, "tileset", LIST, "tilesets"},
    {NULL, "layer", LAYER, "layers", "tilelayer"},
    {NULL, "objectgroup", LAYER, "layers", "objectgroup"},
    {NULL, "imagelayer", LAYER, "layers", "imagelayer"},
    {NULL, "group", LAYER, "layers", "group"},
    {NULL, "object", LIST, "objects"},
    {NULL, "chunk", LIST, "chunks"},
    {NULL, "frame", LIST, "animation"},
    {NULL, "property", LIST, "properties"},
    {NULL, "item", LIST, "value"},
    {NULL, "data", MERGE},
    {NULL, "animation", MERGE},
    {NULL, "properties", MERGE},
    {NULL, "image", IMAGE},
    {NULL, "tileoffset", FIELD, "tileoffset"},
    {NULL, "ellipse", FIELD, "ellipse"},
    {NULL, "capsule", FIELD, "capsule"},
    {NULL, "point", FIELD, "point"},
    {NULL, "polygon", FIELD, "polygon"},
    {NULL, "polyline", FIELD, "polyline"},
    {NULL, "text", FIELD, "text"},
};

/* The key under which an element remembers its name, which no attribute can have. */
static const char name_key[] = "<>";

static bool is_named(const json_t *tree, const char *name)
{
    const char *own = json_string_value(json_object_get(tree, name_key));
    return own && strcmp(own, name) == 0;
}

static void append(json_t *parent, const char *key, json_t *child)
{
    if (!json_is_array(json_object_get(parent, key)))
        json_object_set_new(parent, key, json_array());
    json_array_append(json_object_get(parent, key), child);
}

static void merge_image(json_t *parent, const json_t *image)
{
    static const char *const names[][2] = {{"source", "image"},
                                           {"width", "imagewidth"},
                                           {"height", "imageheight"},
                                           {"trans", "transparentcolor"},
                                           {"data", "imagedata"}};
    for (int i = 0; i < KZ_COUNT(names); i++) {
        json_t *value = json_object_get(image, names[i][0]);
        if (value) json_object_set(parent, names[i][1], value);
    }
}

static void adopt(json_t *parent, json_t *child)
{
    for (const Rule *rule = rules; rule < rules + KZ_COUNT(rules); rule++) {
        if (!is_named(child, rule->element) || (rule->parent && !is_named(parent, rule->parent)))
            continue;
        json_object_del(child, name_key);
        if (rule->place == LAYER) json_object_set_new(child, "type", json_string(rule->value));
        switch (rule->place) {
        case LIST:
        case LAYER: append(parent, rule->key, child); break;
        case FIELD: json_object_set(parent, rule->key, child); break;
        case MERGE: json_object_update_missing(parent, child); break;
        case IMAGE: merge_image(parent, child); break;
        }
        return;
    }
}

/* Where JSON keeps what XML writes between an element's tags; or NULL. */
static const char *text_key(const json_t *tree)
{
    if (is_named(tree, "data") || is_named(tree, "chunk")) return "data";
    if (is_named(tree, "text")) return "text";
    bool is_value = is_named(tree, "property") || is_named(tree, "item");
    return is_value && !json_object_get(tree, "value") ? "value" : NULL;
}

static void stop(Parser *parser, KzErrorCode code, const char *cause)
{
    kz_tiled_fail(parser->tiled, code, "line %lu: %s",
                  (unsigned long)XML_GetCurrentLineNumber(parser->expat), cause);
    XML_StopParser(parser->expat, XML_FALSE);
}

static void XMLCALL on_start(void *user, const char *name, const char **attributes)
{
    Parser *parser = user;
    if (parser->depth == KZ_TILED_MAX_DEPTH) {
        stop(parser, KZ_ERROR_LIMIT, "elements are nested more than 128 deep");
        return;
    }
    if (++parser->elements > KZ_TILED_MAX_ELEMENTS) {
        stop(parser, KZ_ERROR_LIMIT, "there are over two million elements; save the layers as CSV");
        return;
    }
    json_t *tree = json_object();
    for (; attributes[0]; attributes += 2)
        json_object_set_new(tree, attributes[0], json_string(attributes[1]));
    json_object_set_new(tree, name_key, json_string(name));
    if (!parser->depth) json_object_set_new(tree, "type", json_string(name));
    parser->open[parser->depth++] = (Element){tree};
}

static void XMLCALL on_text(void *user, const char *text, int length)
{
    Parser *parser = user;
    Element *element = &parser->open[parser->depth - 1];
    if (text_key(element->tree)) kz_string_append(&element->text, text, (size_t)length);
}

static void close_element(Parser *parser)
{
    Element *element = &parser->open[--parser->depth];
    json_decref(element->tree);
    KZ_FREE(element->text);
}

static void XMLCALL on_end(void *user, const char *name)
{
    (void)name;
    Parser *parser = user;
    if (!kz_tiled_ok(parser->tiled)) return;
    Element *element = &parser->open[parser->depth - 1];
    const char *key = text_key(element->tree);
    if (key && element->text.count)
        json_object_set_new(element->tree, key, json_string(element->text.items));
    if (parser->depth > 1)
        adopt(element[-1].tree, element->tree);
    else
        parser->root = json_incref(element->tree);
    close_element(parser);
}

/* Tiled writes none, and they are how a small file grows without bound or reads another. */
static void XMLCALL on_doctype(void *user, const char *name, const char *system, const char *id,
                               int has_declarations)
{
    (void)name;
    (void)system;
    (void)id;
    if (has_declarations)
        stop(user, KZ_ERROR_UNSUPPORTED, "the file declares XML entities or elements of its own");
}

json_t *kz_tiled_parse_xml(KzTiled *tiled, const char *text, size_t size)
{
    /* It is UTF-8 by now, whatever it declares; and XML allows nothing before the declaration. */
    size_t blank = strspn(text, " \t\r\n");
    Parser parser = {tiled, XML_ParserCreate("UTF-8")};
    if (!parser.expat) {
        kz_tiled_fail(tiled, KZ_ERROR_LIMIT, "out of memory");
        return NULL;
    }
    XML_SetUserData(parser.expat, &parser);
    XML_SetElementHandler(parser.expat, on_start, on_end);
    XML_SetCharacterDataHandler(parser.expat, on_text);
    XML_SetStartDoctypeDeclHandler(parser.expat, on_doctype);
    if (XML_Parse(parser.expat, text + blank, (int)(size - blank), XML_TRUE) != XML_STATUS_OK) {
        enum XML_Error code = XML_GetErrorCode(parser.expat);
        bool cut = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
        stop(&parser, KZ_ERROR_FORMAT, cut ? "the XML is cut short" : XML_ErrorString(code));
    }
    while (parser.depth) close_element(&parser);
    XML_ParserFree(parser.expat);
    return parser.root;
}
