#include "server/api/api.h"

#include <ctype.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { MOST_IN_A_FOLDER = 1000, LONGEST_FILE_NAME = 255, LONGEST_MUSIC = 20 * 60 };

static bool is_kind(const Request *request, const char *kind)
{
    return strcmp(query_text(request, "kind"), kind) == 0;
}

static bool may_add(Request *request, bool is_any_file)
{
    const json_t *folder =
        db_row(request->db, "folder_readable", "ii", request->id, request->user.id);
    if (!folder) return !refuse_missing(request);
    if (!row_flag(folder, "writable"))
        return !refuse(request, 403, "forbidden", "this folder is not yours to add to");
    if (is_any_file && strcmp(row_text(folder, "access"), "public") == 0)
        return !refuse(request, 409, "not_public",
                       "a public folder holds only pictures, music and animations");
    return db_number(request->db, "folder_count_files", "is", request->id, NULL) <
               MOST_IN_A_FOLDER ||
           !refuse(request, 409, "folder_full", "a folder holds at most %d files",
                   MOST_IN_A_FOLDER);
}

bool upload_admit(Request *request, int64_t length, int64_t incoming)
{
    const Config *config = request->config;
    const char *name = query_text(request, "name");
    int64_t most = is_kind(request, "picture") ? config->picture_bytes
                   : is_kind(request, "music") ? config->music_bytes
                   : is_kind(request, "file")  ? config->file_bytes
                                               : -1;
    if (!may_add(request, is_kind(request, "file"))) return false;
    if (most < 0 || !*name || strlen(name) > LONGEST_FILE_NAME)
        return !refuse(request, 400, "invalid",
                       "an upload needs a name, and a kind: picture, music or file");
    if (length > most)
        return !refuse(request, 413, "too_large", "%s is over %lld KB", name,
                       (long long)(most >> 10));
    return usage_of(request) + incoming + length + 1024 <= request->user.quota ||
           !refuse(request, 413, "quota", "%s would pass your quota of %.1f MB", name,
                   (double)request->user.quota / (1 << 20));
}

static uint32_t big_endian(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

/* The decoder forgives a wrong checksum, and browsers do not. */
static bool has_sound_chunks(KzBytes bytes)
{
    const size_t signature = 8, framing = 12;
    for (size_t at = signature, length; bytes.size - at >= framing; at += framing + length) {
        const uint8_t *type = bytes.data + at + 4;
        length = big_endian(bytes.data + at);
        if (length > bytes.size - at - framing ||
            crc32_z(0, type, 4 + length) != big_endian(type + 4 + length))
            break;
        if (memcmp(type, "IEND", 4) == 0) return true;
    }
    return false;
}

/* Its size is read first, so that a small file cannot unpack into a huge one. */
static bool check_picture(KzBytes bytes, int64_t longest_side, KzImage *image, KzError *err)
{
    static const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    const size_t width_at = sizeof start - 1, height_at = width_at + 4;
    if (bytes.size < height_at + 4 || memcmp(bytes.data, start, width_at) != 0)
        return kz_error_set(err, KZ_ERROR_FORMAT, NULL, "it is not a PNG picture");
    if (big_endian(bytes.data + width_at) > longest_side ||
        big_endian(bytes.data + height_at) > longest_side)
        return kz_error_set(err, KZ_ERROR_LIMIT, NULL, "it is over %d pixels on a side",
                            (int)longest_side);
    if (!has_sound_chunks(bytes))
        return kz_error_set(err, KZ_ERROR_FORMAT, NULL, "it is damaged, or cut short");
    return kz_image_decode(bytes.data, bytes.size, NULL, image, err);
}

static bool check_music(KzBytes bytes, KzError *err)
{
    if (bytes.size < 4 || memcmp(bytes.data, "OggS", 4) != 0)
        return kz_error_set(err, KZ_ERROR_FORMAT, NULL, "it is not Ogg Vorbis");
    return kz_sound_check(bytes.data, bytes.size, NULL, LONGEST_MUSIC, err);
}

static bool check_upload(Request *request, int *width, int *height)
{
    if (is_kind(request, "file")) return true;
    KzBytes bytes;
    KzImage image = {0};
    KzError err;
    bool ok = kz_files_read(NULL, request->upload.path.text, &bytes, &err) &&
              (is_kind(request, "music")
                   ? check_music(bytes, &err)
                   : check_picture(bytes, request->config->picture_side, &image, &err));
    *width = image.width;
    *height = image.height;
    kz_image_free(&image);
    kz_bytes_free(&bytes);
    return ok ||
           !refuse(request, 400, "bad_upload", "%s: %s", query_text(request, "name"), err.cause);
}

int post_file(Request *request)
{
    Draft *upload = &request->upload;
    const char *kind = query_text(request, "kind");
    int width = 0, height = 0;
    if (!draft_seal(upload)) return refuse_full_disk(request);
    if (!check_upload(request, &width, &height)) return request->status;
    db_begin(request->db, true);
    if (!upload_admit(request, upload->size, 0)) return request->status;
    if (!draft_keep(upload, request->config->data, request->db, kind, width, height))
        return refuse_full_disk(request);
    int64_t id = db_number(request->db, "file_add", "iissss", request->id, request->user.id,
                           query_text(request, "name"), kind, upload->hash, NULL);
    return reply(request, json_pack("{sI, ss, si, si}", "id", (json_int_t)id, "hash", upload->hash,
                                    "width", width, "height", height));
}

int post_art(Request *request)
{
    char image[HASH_LENGTH + 1];
    char *art = may_add(request, false) ? read_art_body(request, image) : NULL;
    if (!art) return request->status;
    int64_t id = db_number(request->db, "file_add", "iissss", request->id, request->user.id,
                           row_text(request->fields.object, "name"), "art", image, art);
    free(art);
    return fits_quota(request, 0) ? reply(request, json_pack("{sI}", "id", (json_int_t)id))
                                  : request->status;
}

static int send_blob(Request *request, const char *hash, const char *type)
{
    request->file =
        open(path_of("%s/blobs/%s", request->config->data, hash).text, O_RDONLY | O_CLOEXEC);
    if (request->file < 0)
        return refuse(request, 500, "server", "the server cannot open this file");
    request->file_type = type;
    return 200;
}

int get_blob(Request *request)
{
    const json_t *blob = db_row(request->db, "blob_readable", "sii", request->word,
                                request->user.id, (int64_t)request->user.is_operator);
    if (!blob) return refuse_missing(request);
    return send_blob(request, request->word,
                     strcmp(row_text(blob, "kind"), "music") == 0 ? "audio/ogg" : "image/png");
}

static const json_t *folder_of(Request *request, const json_t *file)
{
    return db_row(request->db, "folder_readable", "ii", row_number(file, "folder"),
                  request->user.id);
}

/* Whatever it holds, a browser only saves it. */
int get_file(Request *request)
{
    const json_t *file = db_row(request->db, "file_by_id", "i", request->id);
    if (!folder_of(request, file)) return refuse_missing(request);
    char *to = request->attachment;
    for (const char *name = *row_text(file, "name") ? row_text(file, "name") : "file";
         *name && to + 4 < request->attachment + sizeof request->attachment; name++)
        to += isalnum((unsigned char)*name) || *name == '.'
                  ? sprintf(to, "%c", *name)
                  : sprintf(to, "%%%02X", (unsigned char)*name);
    return send_blob(request, row_text(file, "hash"), "application/octet-stream");
}

/* Its uploader always may, though the folder is no longer shared with him: it is on his quota. */
int delete_file(Request *request)
{
    const json_t *file = db_row(request->db, "file_by_id", "i", request->id),
                 *folder = folder_of(request, file);
    bool is_moderated =
        request->user.is_operator && strcmp(row_text(folder, "access"), "public") == 0;
    if (row_number(file, "uploader") != request->user.id && !row_flag(folder, "own") &&
        !is_moderated)
        return folder ? refuse(request, 403, "forbidden",
                               "only its uploader or the folder's owner removes a file")
                      : refuse_missing(request);
    request->has_deleted = true;
    db_rows(request->db, "file_delete", "i", request->id);
    return reply(request, json_object());
}
