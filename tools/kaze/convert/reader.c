/* Has Assimp read as the engine does, so that it forgives letter case, and opens no device or pipe.
 */
#include "convert/converter.h"

#include <kaze/file.h>

#include <stdlib.h>
#include <string.h>

typedef struct OpenFile {
    struct aiFile calls; /* First, as each call is given its address. */
    KzBytes bytes;
    size_t at;
} OpenFile;

static size_t read_items(struct aiFile *calls, char *to, size_t size, size_t count)
{
    OpenFile *file = (OpenFile *)calls;
    size_t left = size ? (file->bytes.size - file->at) / size : 0;
    if (count > left) count = left;
    if (count) memcpy(to, file->bytes.data + file->at, count * size);
    file->at += count * size;
    return count;
}

static size_t tell(struct aiFile *calls)
{
    return ((OpenFile *)calls)->at;
}

static size_t size_of(struct aiFile *calls)
{
    return ((OpenFile *)calls)->bytes.size;
}

/* An offset backward has wrapped round. */
static enum aiReturn seek(struct aiFile *calls, size_t offset, enum aiOrigin origin)
{
    OpenFile *file = (OpenFile *)calls;
    if (origin != aiOrigin_SET) offset += origin == aiOrigin_CUR ? file->at : file->bytes.size;
    if (offset > file->bytes.size) return aiReturn_FAILURE;
    file->at = offset;
    return aiReturn_SUCCESS;
}

static struct aiFile *open_file(struct aiFileIO *system, const char *path, const char *mode)
{
    (void)system;
    OpenFile *file = mode[0] == 'r' ? calloc(1, sizeof *file) : NULL;
    if (!file || !kz_files_read(NULL, path, &file->bytes, NULL)) {
        free(file);
        return NULL;
    }
    file->calls = (struct aiFile){
        .ReadProc = read_items, .TellProc = tell, .FileSizeProc = size_of, .SeekProc = seek};
    return &file->calls;
}

static void close_file(struct aiFileIO *system, struct aiFile *calls)
{
    (void)system;
    OpenFile *file = (OpenFile *)calls;
    kz_bytes_free(&file->bytes);
    free(file);
}

struct aiFileIO engine_reader(void)
{
    return (struct aiFileIO){open_file, close_file};
}
