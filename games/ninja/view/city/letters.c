#include "view/city/letters.h"

#include <stdlib.h>
#include <string.h>

/* Strokes are parted by spaces. Each is a run of x, y digits on a grid of 10, with y down. */
typedef struct Glyph {
    const char *letter, *strokes;
} Glyph;

static const Glyph GLYPHS[] = {
    {"ー", "1585"},
    {"オ", "1393 606949 634618"},
    {"カ", "1383877959 40443719"},
    {"ク", "403214 3282755829"},
    {"ケ", "302314 2393 63665839"},
    {"コ", "128288 1888"},
    {"ス", "1171654719 5689"},
    {"ッ", "2436 4456 74766849"},
    {"ツ", "1224 4153 82756739"},
    {"テ", "2171 0494 54564829"},
    {"ト", "3039 3486"},
    {"ナ", "0393 50554829"},
    {"ヒ", "20283989 2472"},
    {"ホ", "1393 505949 3518 7598"},
    {"メ", "70644719 2387"},
    {"モ", "1181 0494 41485989"},
    {"ラ", "2171 1484765839"},
    {"ル", "31352709 51597896"},
    {"レ", "20295895"},
    {"ン", "1133 19587683"},
    {"中", "1282861612 4049"},
    {"京", "4041 0191 2373752523 454939 2709 6799"},
    {"吉", "0292 4044 1484 2676792926"},
    {"大", "0393 40443709 446799"},
    {"山", "4048 13188883"},
    {"店", "5051 1191 111609 5256 5484 3686893936"},
    {"日", "2070792920 2474"},
    {"本", "0292 4049 422507 426597 2767"},
    {"東", "0191 4049 1383861613 1484 4609 4699"},
    {"田", "1181881811 4148 1484"},
};

/* sign.glsl knows how many there are. */
static const char *const WORDS[] = {
    "ラーメン", "カラオケ", "コーヒー", "トンカツ", "カクテル", "ホルモン", "スナック", "カレー店",
    "テナント", "大吉本店", "山田本店", "東京本店", "東ホテル", "中山本店", "大ホール", "東日本店"};

enum {
    CELL = 40,        /* Pixels. */
    LETTER_BYTES = 3, /* In UTF-8. */
    WORD_LETTERS = 4,
};

static const float CELL_UNITS = 12;  /* The grid, and a margin. */
static const float MAX_DISTANCE = 2; /* In the same units: what white stands for. */

static const char *find_strokes(const char *letter, bool down)
{
    /* The long vowel mark turns with the line. */
    if (down && strncmp(letter, "ー", LETTER_BYTES) == 0) return "4148";
    for (int i = 0; i < KZ_COUNT(GLYPHS); i++)
        if (strncmp(letter, GLYPHS[i].letter, LETTER_BYTES) == 0) return GLYPHS[i].strokes;
    return "";
}

static float distance_to_strokes(const char *strokes, vec2s point)
{
    float nearest = MAX_DISTANCE * MAX_DISTANCE;
    for (const char *at = strokes; at[0] && at[2]; at += at[2] == ' ' ? 3 : 2) {
        if (at[2] == ' ') continue;
        vec2s offset = kz_vec2(point.x - (at[0] - '0'), point.y - (at[1] - '0'));
        vec2s line = kz_vec2(at[2] - at[0], at[3] - at[1]);
        float share = glm_clamp_zo(glms_vec2_dot(offset, line) / glms_vec2_norm2(line));
        nearest = fminf(nearest, glms_vec2_distance2(offset, glms_vec2_scale(line, share)));
    }
    return sqrtf(nearest);
}

static void draw_cell(KzImage *image, int column, int row)
{
    const char *letter = WORDS[row] + column % WORD_LETTERS * LETTER_BYTES;
    const char *strokes = find_strokes(letter, column >= WORD_LETTERS);
    for (int y = 0; y < CELL; y++) {
        for (int x = 0; x < CELL; x++) {
            vec2s point = kz_vec2((x + 0.5f) * CELL_UNITS / CELL - 1.5f,
                                  (y + 0.5f) * CELL_UNITS / CELL - 1.5f);
            size_t pixel = (size_t)(row * CELL + y) * image->width + (size_t)(column * CELL + x);
            memset((uint8_t *)image->pixels + 4 * pixel,
                   (int)(distance_to_strokes(strokes, point) / MAX_DISTANCE * 255), 4);
        }
    }
}

KzTextureId letters_create(KzAssets *assets, KzError *err)
{
    KzImage image = {.width = 2 * WORD_LETTERS * CELL, .height = KZ_COUNT(WORDS) * CELL};
    image.pixels = calloc((size_t)image.width * image.height, 4);
    if (!image.pixels) {
        kz_error_set(err, KZ_ERROR_LIMIT, NULL, "out of memory for the signs' letters");
        return (KzTextureId){0};
    }
    for (int row = 0; row < KZ_COUNT(WORDS); row++)
        for (int column = 0; column < 2 * WORD_LETTERS; column++) draw_cell(&image, column, row);
    KzTextureId texture = kz_texture_create(
        assets, &(KzTextureDesc){.image = &image, .linear = true, .no_mipmaps = true}, err);
    kz_image_free(&image);
    return texture;
}
