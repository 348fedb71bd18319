#include "anim/bone_names.h"

#include <stdio.h>
#include <string.h>

enum { MAX_LETTERS = 128, MAX_WORDS = 16, MAX_NUMBER = 9999 };
enum { DOUBT_PLAIN = 1, DOUBT_PREFIX = 2 }; /* Rigify's DEF- bones, which skin, have none. */

typedef struct Spellings {
    KzRole role;
    const char *list; /* Each has a space on both sides. */
} Spellings;

static const Spellings roles[] = {
    {KZ_ROLE_HIPS, " hips hip pelvis 下半身 "},
    {KZ_ROLE_SPINE, " spine chest upperchest torso abdomen waist 上半身 "},
    {KZ_ROLE_NECK, " neck 首 "},
    {KZ_ROLE_HEAD, " head 頭 "},
    {KZ_ROLE_EYE, " eye faceeye 目 "},
    {KZ_ROLE_JAW, " jaw あご 顎 "},
    {KZ_ROLE_THIGH, " upperleg upleg legupper thigh 足 "},
    {KZ_ROLE_LEG, " leg "},
    {KZ_ROLE_SHIN, " lowerleg lowleg leglower shin calf knee ひざ 膝 "},
    {KZ_ROLE_FOOT, " foot ankle 足首 "},
    {KZ_ROLE_TOES, " toes toe toebase ball "},
    {KZ_ROLE_SHOULDER, " shoulder clavicle collar 肩 "},
    {KZ_ROLE_UPPER_ARM, " upperarm uparm armupper arm 腕 "},
    {KZ_ROLE_FOREARM, " lowerarm lowarm armlower forearm elbow ひじ 肘 "},
    {KZ_ROLE_HAND, " hand wrist 手首 "},
    {KZ_ROLE_THUMB, " thumb thumbmetacarpal 親指 "},
    {KZ_ROLE_THUMB + 1, " index 人指 人差指 人差し指 "},
    {KZ_ROLE_THUMB + 2, " middle mid 中指 "},
    {KZ_ROLE_THUMB + 3, " ring 薬指 "},
    {KZ_ROLE_THUMB + 4, " little pinky 小指 "},
};

/* Words that mark a control or a helper, which is no part of the body. */
static const char helpers[] = " ik fk mch twist roll end nub top tip pole target ctrl tweak ";
static const char fillers[] = " armature bone joint jnt bind finger proximal intermediate distal ";

static bool is_listed(const char *list, const char *word)
{
    char spaced[MAX_LETTERS + 2];
    snprintf(spaced, sizeof spaced, " %s ", word);
    return strstr(list, spaced) != NULL;
}

/* A name without its side, numbers and fillers, in lower case. */
typedef struct Words {
    char letters[MAX_LETTERS];
    int starts[MAX_WORDS], count, length;
    bool is_helper;
} Words;

static bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static bool is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_letter(char c)
{
    return is_upper(c) || is_lower(c) || (unsigned char)c >= 0x80;
}

/* Such as ２, in UTF-8. */
static bool is_wide_digit(const char *text)
{
    return strncmp(text, "\xef\xbc", 2) == 0 && text[2] >= '\x90' && text[2] <= '\x99';
}

/* Words part at punctuation, at digits, and as in "upperArm" and "LArm". */
static int word_length(const char *text)
{
    int i = 1;
    for (; is_letter(text[i]) && !is_wide_digit(text + i); i++)
        if (is_upper(text[i]) && (!is_upper(text[i - 1]) || is_lower(text[i + 1]))) break;
    return i;
}

/* Notes a side at the start of a word, and returns what follows it. */
static const char *take_side(const char *word, KzSide *side)
{
    static const char *const marks[][2] = {{"l", "r"}, {"left", "right"}, {"左", "右"}};
    for (int i = 0; i < KZ_COUNT(marks); i++)
        for (int which = KZ_SIDE_LEFT; which <= KZ_SIDE_RIGHT; which++) {
            size_t length = strlen(marks[i][which]);
            if (strncmp(word, marks[i][which], length) != 0 || (i == 0 && word[length])) continue;
            *side = which;
            return word + length;
        }
    return word;
}

static void add_word(Words *words, KzBoneName *name, const char *text, int length)
{
    char lowered[MAX_LETTERS] = {0};
    for (int i = 0; i < length; i++)
        lowered[i] = (char)(is_upper(text[i]) ? text[i] - 'A' + 'a' : text[i]);
    const char *word = take_side(lowered, &name->side);
    bool deforms = strcmp(word, "def") == 0;
    if (deforms) name->doubt = 0;
    words->is_helper |= is_listed(helpers, word);
    if (!*word || deforms || is_listed(fillers, word) || words->count == MAX_WORDS) return;
    words->starts[words->count++] = words->length;
    words->length +=
        snprintf(words->letters + words->length, MAX_LETTERS - words->length, "%s", word);
}

static Words split(const char *text, KzBoneName *name)
{
    Words words = {0};
    for (const char *at = text; *at;) {
        int length = 1;
        if (is_wide_digit(at)) {
            length = sizeof "０" - 1;
        } else if (is_letter(*at)) {
            length = word_length(at);
            add_word(&words, name, at, length);
        } else if (is_digit(*at)) {
            bool goes_on = at > text && is_digit(at[-1]) && name->number < MAX_NUMBER;
            name->number = (goes_on ? name->number * 10 : 0) + *at - '0';
        }
        at += length;
    }
    return words;
}

KzBoneName kz_bone_name_read(const char *text)
{
    KzBoneName name = {.side = KZ_SIDE_NONE, .doubt = DOUBT_PLAIN};
    const char *colon = strrchr(text, ':');
    if (colon) text = colon + 1;
    if (strlen(text) >= MAX_LETTERS) return name;
    Words words = split(text, &name);
    /* Whatever comes before a known ending is a maker's prefix. */
    for (int first = 0; first < words.count && !words.is_helper; first++)
        for (int i = 0; i < KZ_COUNT(roles); i++) {
            if (!is_listed(roles[i].list, words.letters + words.starts[first])) continue;
            name.role = roles[i].role;
            name.doubt += first * DOUBT_PREFIX;
            return name;
        }
    return name;
}
