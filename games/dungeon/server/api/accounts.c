#include "server/api/api.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { LONGEST_NAME = 24, SHORTEST_PASSWORD = 8, LONGEST_PASSWORD = 200 };

typedef struct Hex {
    char text[TOKEN_LENGTH + 1];
} Hex;

/* Only this is stored, so that a copy of the database logs nobody in. */
static Hex hash_token(const char *token)
{
    unsigned char digest[TOKEN_LENGTH / 2];
    Hex hex;
    crypto_generichash(digest, sizeof digest, (const unsigned char *)token, strlen(token), NULL, 0);
    sodium_bin2hex(hex.text, sizeof hex.text, digest, sizeof digest);
    return hex;
}

User user_of_token(Db *db, const Config *config, const char *token)
{
    const json_t *row = token[0] ? db_row(db, "user_by_login", "s", hash_token(token).text) : NULL;
    User user = {row_number(row, "id"), .is_operator = row_flag(row, "operator"),
                 json_is_integer(json_object_get(row, "quota")) ? row_number(row, "quota")
                                                                : config->quota};
    snprintf(user.name, sizeof user.name, "%s", row_text(row, "name"));
    return user;
}

static void set_cookie(Request *request, const char *token, int64_t seconds)
{
    const char *origin = request->config->origin;
    snprintf(request->cookie, sizeof request->cookie,
             "login=%s; Max-Age=%lld; Path=/; HttpOnly; SameSite=Lax%s", token, (long long)seconds,
             origin && strncmp(origin, "https:", 6) == 0 ? "; Secure" : "");
}

static int log_in(Request *request, int64_t user, const char *name)
{
    int64_t seconds = request->config->login_days * 24 * 3600;
    unsigned char random[TOKEN_LENGTH / 2];
    Hex token;
    randombytes_buf(random, sizeof random);
    sodium_bin2hex(token.text, sizeof token.text, random, sizeof random);
    db_rows(request->db, "login_add", "sii", hash_token(token.text).text, user, seconds);
    set_cookie(request, token.text, seconds);
    return reply(request, json_pack("{ss}", "name", name));
}

static bool hash_password(const char *password, char hash[crypto_pwhash_STRBYTES])
{
    return crypto_pwhash_str_alg(
               hash, password, strlen(password), crypto_pwhash_OPSLIMIT_INTERACTIVE,
               crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) == 0;
}

/* Reads the body's new password, and hashes it. Else it refuses. */
static bool take_password(Request *request, char hash[crypto_pwhash_STRBYTES])
{
    const char *password = field_text(request->fields, "password", LONGEST_PASSWORD);
    if (strlen(password) < SHORTEST_PASSWORD)
        return !refuse(request, 400, "bad_password", "a password has from %d to %d characters",
                       SHORTEST_PASSWORD, LONGEST_PASSWORD);
    return hash_password(password, hash) ||
           !refuse(request, 503, "busy", "the server is short of memory");
}

/* The user's row, if the body's field is his password. Else it refuses. An unknown name takes as
 * long. Passwords change on this thread alone, or from the command line. */
static const json_t *check_password(Request *request, const char *name, const char *key)
{
    const char *password = field_text(request->fields, key, LONGEST_PASSWORD);
    const json_t *user = db_row(request->db, "user_by_name", "s", name);
    char unused[crypto_pwhash_STRBYTES];
    if (!*row_text(user, "password"))
        hash_password(password, unused);
    else if (crypto_pwhash_str_verify(row_text(user, "password"), password, strlen(password)) == 0)
        return user;
    refuse(request, 403, "wrong_password", "the name or the password is wrong");
    return NULL;
}

/* Letters, digits, - and _, kana and kanji: nothing that is invisible, or that turns text round. */
static bool is_fit_name(const char *name)
{
    int count = 0;
    for (const unsigned char *at = (const unsigned char *)name; *at; count++) {
        unsigned code =
            *at >> 4 == 0xe ? (at[0] & 15u) << 12 | (at[1] & 63u) << 6 | (at[2] & 63u) : 0;
        bool is_japanese = (code >= 0x3041 && code <= 0x3096) ||
                           (code >= 0x30a1 && code <= 0x30fc) ||
                           (code >= 0x4e00 && code <= 0x9fff) || code == 0x3005;
        if (!is_japanese &&
            !strchr("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_", *at))
            return false;
        at += is_japanese ? 3 : 1;
    }
    return count >= 2;
}

int post_user(Request *request)
{
    const char *name = field_text(request->fields, "name", LONGEST_NAME);
    char hash[crypto_pwhash_STRBYTES];
    if (request->config->no_signup)
        return refuse(request, 403, "no_signup", "this server takes no new users");
    if (!is_fit_name(name))
        return refuse(request, 400, "bad_name",
                      "a name has from 2 to %d letters, digits, kana, kanji, - or _", LONGEST_NAME);
    if (!take_password(request, hash)) return request->status;
    db_begin(request->db, true);
    if (db_row(request->db, "user_by_name", "s", name))
        return refuse(request, 409, "name_taken", "that name is taken");
    int64_t user = db_number(request->db, "user_add", "ss", name, hash);
    db_rows(request->db, "folder_add", "iss", user, name, "private");
    return log_in(request, user, name);
}

int post_login(Request *request)
{
    const json_t *user =
        check_password(request, field_text(request->fields, "name", LONGEST_NAME), "password");
    if (!user) return request->status;
    if (row_flag(user, "banned")) return refuse(request, 403, "banned", "this account is banned");
    db_begin(request->db, true);
    return log_in(request, row_number(user, "id"), row_text(user, "name"));
}

int delete_login(Request *request)
{
    db_rows(request->db, "login_delete", "s", hash_token(request->token).text);
    set_cookie(request, "", 0);
    return reply(request, json_object());
}

int put_password(Request *request)
{
    char hash[crypto_pwhash_STRBYTES];
    if (!check_password(request, request->user.name, "old") || !take_password(request, hash))
        return request->status;
    db_begin(request->db, true);
    db_rows(request->db, "user_set_password", "is", request->user.id, hash);
    db_rows(request->db, "logins_delete_of", "i", request->user.id);
    return log_in(request, request->user.id, request->user.name);
}

bool password_reset(Db *db, int64_t user, char password[17])
{
    static const char letters[] = "abcdefghjkmnpqrstuvwxyz23456789";
    char hash[crypto_pwhash_STRBYTES];
    for (int i = 0; i < 16; i++) password[i] = letters[randombytes_uniform(sizeof letters - 1)];
    password[16] = 0;
    if (!hash_password(password, hash)) return false;
    db_begin(db, true);
    db_rows(db, "user_set_password", "is", user, hash);
    db_rows(db, "logins_delete_of", "i", user);
    return true;
}

int delete_me(Request *request)
{
    if (!check_password(request, request->user.name, "password")) return request->status;
    db_begin(request->db, true);
    request->has_deleted = true;
    db_rows(request->db, "user_delete", "i", request->user.id);
    set_cookie(request, "", 0);
    return reply(request, json_object());
}

int get_user(Request *request)
{
    json_t *user = db_row(request->db, "user_profile", "s", request->word);
    return user ? reply(request, json_incref(user)) : refuse_missing(request);
}

/* An empty body takes it away. */
int put_avatar(Request *request)
{
    char image[HASH_LENGTH + 1];
    bool has_one = json_object_size(request->fields.object) > 0;
    char *art = has_one ? read_art_body(request, image) : NULL;
    if (has_one && !art) return request->status;
    db_rows(request->db, "user_set_avatar", "iss", request->user.id, art, art ? image : NULL);
    free(art);
    return reply(request, json_object());
}

int get_site(Request *request)
{
    const Config *config = request->config;
    const User *user = &request->user;
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    json_t *me =
        user->id ? json_pack("{ss, sb, sI, sI, sO?}", "name", user->name, "operator",
                             user->is_operator, "usage", (json_int_t)usage_of(request), "quota",
                             (json_int_t)user->quota, "avatar",
                             json_object_get(db_row(request->db, "user_profile", "s", user->name),
                                             "avatar"))
                 : NULL;
    return reply(request, json_pack("{so?, sI, sf, s{sI, sI, sI, sI}}", "me", me, "firstMap",
                                    (json_int_t)db_number(request->db, "map_first", ""), "clock",
                                    (double)now.tv_sec + (double)now.tv_nsec / 1e9, "limits",
                                    "picture", (json_int_t)config->picture_bytes, "pictureSide",
                                    (json_int_t)config->picture_side, "music",
                                    (json_int_t)config->music_bytes, "file",
                                    (json_int_t)config->file_bytes));
}
