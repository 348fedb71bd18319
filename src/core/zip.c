#include "core/zip.h"

#include "core/file.h"
#include "core/memory.h"
#include "core/reader.h"
#include "core/text.h"

#include <minizip/unzip.h>
#include <string.h>

enum {
    ENCRYPTED_FLAG = 1,
    BEST_RATIO = 1100,      /* Deflate cannot pack more tightly. */
    FREE_BYTES = 128 << 20, /* A blank texture does pack that well; but past this size, */
    LARGE_FILE_RATIO = 100, /* only a bomb beats this. */
};

/* minizip reads an archive in memory through these. Its stream is a KzReader. */

static void *memory_open(void *reader, const void *path, int mode)
{
    (void)path, (void)mode;
    return reader;
}

static uLong memory_read(void *user, void *stream, void *into, uLong size)
{
    (void)user;
    KzReader *reader = stream;
    size_t left = reader->size - reader->at, count = size < left ? size : left;
    memcpy(into, kz_reader_take(reader, count), count);
    return (uLong)count;
}

static ZPOS64_T memory_tell(void *user, void *stream)
{
    (void)user;
    return ((const KzReader *)stream)->at;
}

static long memory_seek(void *user, void *stream, ZPOS64_T offset, int origin)
{
    (void)user;
    KzReader *reader = stream;
    if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += reader->at;
    if (origin == ZLIB_FILEFUNC_SEEK_END) offset += reader->size;
    if (offset > reader->size) return -1;
    reader->at = (size_t)offset;
    return 0;
}

static int memory_succeed(void *user, void *stream)
{
    (void)user, (void)stream;
    return 0;
}

static void *disk_open(void *user, const void *path, int mode)
{
    (void)user, (void)mode;
    return kz_disk_open(path, "rb");
}

/* `memory` must last until it is closed. */
static unzFile open_archive(const KzZip *zip, KzReader *memory)
{
    *memory = (KzReader){zip->data, zip->size};
    zlib_filefunc64_def calls = {memory_open, memory_read,    NULL,           memory_tell,
                                 memory_seek, memory_succeed, memory_succeed, memory};
    if (!zip->data) {
        fill_fopen64_filefunc(&calls);
        calls.zopen64_file = disk_open;
    }
    return unzOpen2_64(zip->path, &calls);
}

/* Not every program that writes UTF-8 says so, and Japanese Windows writes Shift-JIS. */
static bool decode_name(const char *raw, char name[KZ_PATH_MAX])
{
    KzString text = {0};
    kz_string_decode(&text, kz_utf8_is_valid(raw) ? KZ_ENCODING_UTF8 : KZ_ENCODING_SHIFT_JIS, raw,
                     strlen(raw));
    bool is_file = kz_path_name(text.items)[0] && kz_path_tidy(text.items, name);
    KZ_FREE(text);
    return is_file;
}

static bool list_entry(KzZip *zip, unzFile archive)
{
    char raw[KZ_PATH_MAX] = "", name[KZ_PATH_MAX];
    unz_file_info64 facts;
    unz64_file_pos place;
    if (unzGetCurrentFileInfo64(archive, &facts, raw, sizeof raw - 1, NULL, 0, NULL, 0) != UNZ_OK ||
        unzGetFilePos64(archive, &place) != UNZ_OK || facts.compressed_size > zip->size)
        return false;
    if (decode_name(raw, name))
        *KZ_PUSH(zip->entries) = (KzZipEntry){kz_strdup(name),       facts.uncompressed_size,
                                              facts.compressed_size, place.pos_in_zip_directory,
                                              place.num_of_file,     facts.flag & ENCRYPTED_FLAG};
    return true;
}

static bool list_entries(KzZip *zip, unzFile archive, KzError *err)
{
    unz_global_info64 facts = {0};
    unzGetGlobalInfo64(archive, &facts);
    if (facts.number_entry > KZ_ZIP_MAX_ENTRIES)
        return kz_error_set(err, KZ_ERROR_LIMIT, zip->path, "the zip holds more than %d files",
                            KZ_ZIP_MAX_ENTRIES);
    for (int i = 0; i < (int)facts.number_entry; i++) {
        int status = i ? unzGoToNextFile(archive) : unzGoToFirstFile(archive);
        if (status != UNZ_OK || !list_entry(zip, archive))
            return kz_error_set(err, KZ_ERROR_FORMAT, zip->path, "entry %d of the zip is damaged",
                                i);
    }
    return true;
}

bool kz_zip_open(KzZip *zip, const char *path, const void *data, size_t size, KzError *err)
{
    *zip = (KzZip){.data = data, .size = size};
    if (!kz_path_join("", path, zip->path, err)) return false;
    if (!data && !kz_disk_size(path, &zip->size))
        return kz_error_set(err, KZ_ERROR_IO, path, "this is not a file");
    KzReader memory;
    unzFile archive = open_archive(zip, &memory);
    if (!archive)
        return kz_error_set(err, KZ_ERROR_FORMAT, path, "this is not a zip, or it is cut short");
    bool ok = list_entries(zip, archive, err);
    unzClose(archive);
    if (!ok) kz_zip_close(zip);
    return ok;
}

void kz_zip_close(KzZip *zip)
{
    for (uint32_t i = 0; i < zip->entries.count; i++) free(zip->entries.items[i].name);
    KZ_FREE(zip->entries);
}

const KzZipEntry *kz_zip_find(const KzZip *zip, const char *path)
{
    char wanted[KZ_PATH_MAX];
    if (!kz_path_tidy(path, wanted)) return NULL;
    const KzZipEntry *entries = zip->entries.items;
    for (uint32_t i = 0; i < zip->entries.count; i++)
        if (strcmp(entries[i].name, wanted) == 0) return &entries[i];
    for (uint32_t i = 0; i < zip->entries.count; i++)
        if (kz_text_same_file_name(entries[i].name, wanted)) return &entries[i];
    return NULL;
}

/* Closing a file that was read to its end checks its CRC. */
static bool unpack(const KzZip *zip, const KzZipEntry *entry, uint8_t *into)
{
    KzReader memory;
    unzFile archive = open_archive(zip, &memory);
    if (!archive) return false;
    bool ok =
        unzGoToFilePos64(archive, &(unz64_file_pos){entry->offset, entry->number}) == UNZ_OK &&
        unzOpenCurrentFile(archive) == UNZ_OK &&
        unzReadCurrentFile(archive, into, (unsigned)entry->size) == (int)entry->size &&
        unzCloseCurrentFile(archive) == UNZ_OK;
    unzClose(archive);
    return ok;
}

bool kz_zip_read(const KzZip *zip, const KzZipEntry *entry, const char *name, KzBytes *bytes,
                 KzError *err)
{
    *bytes = (KzBytes){0};
    if (entry->is_encrypted)
        return kz_error_set(err, KZ_ERROR_UNSUPPORTED, name, "the zip needs a password: unpack it");
    uint64_t ratio = entry->size > FREE_BYTES ? LARGE_FILE_RATIO : BEST_RATIO;
    if (entry->size > KZ_FILE_MAX_SIZE || entry->size / ratio > entry->packed_size)
        return kz_error_set(err, KZ_ERROR_LIMIT, name,
                            "%llu bytes of the zip would expand to %llu, which is past the limit",
                            (unsigned long long)entry->packed_size,
                            (unsigned long long)entry->size);
    *bytes = (KzBytes){calloc((size_t)entry->size + 1, 1), (size_t)entry->size};
    if (bytes->data && unpack(zip, entry, bytes->data)) return true;
    bool had_memory = bytes->data;
    kz_bytes_free(bytes);
    if (!had_memory) return kz_error_set(err, KZ_ERROR_LIMIT, name, "out of memory");
    return kz_error_set(err, KZ_ERROR_FORMAT, name,
                        "it is damaged in the zip, or packed by a method other than Deflate");
}
