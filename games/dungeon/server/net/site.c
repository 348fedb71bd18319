#include "server/net/net.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { MAX_PAGES = 256 };

struct Site {
    Page pages[MAX_PAGES];
    int count;
};

static const char *type_of(const char *path)
{
    static const char *const types[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".json", "application/json"},
                                           {".wasm", "application/wasm"},
                                           {".png", "image/png"},
                                           {".ttf", "font/ttf"}};
    for (int i = 0; i < KZ_COUNT(types); i++)
        if (kz_path_has_ending(path, types[i][0])) return types[i][1];
    return NULL;
}

static KzBytes pack(KzBytes plain)
{
    enum { GZIP_WINDOW = 15 + 16, MEMORY_LEVEL = 8 };
    z_stream stream = {plain.data, (uInt)plain.size};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        return (KzBytes){0};
    stream.avail_out = (uInt)deflateBound(&stream, plain.size);
    KzBytes packed = {stream.next_out = malloc(stream.avail_out)};
    if (packed.data && deflate(&stream, Z_FINISH) == Z_STREAM_END) packed.size = stream.total_out;
    deflateEnd(&stream);
    return packed;
}

/* The folder, and those directly within it. */
static void add_folder(Site *site, const char *root, const char *folder)
{
    DIR *listing = opendir(path_of("%s%s", root, folder).text);
    for (const struct dirent *entry;
         listing && site->count < MAX_PAGES && (entry = readdir(listing));) {
        Page *page = &site->pages[site->count];
        if (entry->d_name[0] == '.' || snprintf(page->path, sizeof page->path, "%s/%s", folder,
                                                entry->d_name) >= (int)sizeof page->path)
            continue;
        page->type = type_of(page->path);
        if (!page->type && !*folder)
            add_folder(site, root, path_of("%s", page->path).text);
        else if (page->type &&
                 kz_files_read(NULL, path_of("%s%s", root, page->path).text, &page->plain, NULL)) {
            page->packed = pack(page->plain);
            snprintf(page->tag, sizeof page->tag, "W/\"%016llx\"",
                     (unsigned long long)kz_hash_bytes(0, page->plain.data, page->plain.size));
            site->count++;
        }
    }
    if (listing) closedir(listing);
}

Site *site_load(const char *folder)
{
    Site *site = calloc(1, sizeof *site);
    if (site) add_folder(site, folder, "");
    return site;
}

void site_free(Site *site)
{
    for (int i = 0; site && i < site->count; i++) {
        kz_bytes_free(&site->pages[i].plain);
        kz_bytes_free(&site->pages[i].packed);
    }
    free(site);
}

/* "/", "/m/7", "/edit/7" and "/world" are play.html, play.html, edit.html and world.html. */
const Page *site_find(const Site *site, const char *path)
{
    if (*path != '/') return NULL;
    size_t length = 1 + strcspn(path + 1, "/");
    bool is_page = !strchr(path, '.') &&
                   (!path[length] || !path[length + 1 + strspn(path + length + 1, "0123456789")]);
    Path wanted = !is_page ? path_of("%s", path)
                  : length == 1 || strncmp(path, "/m/", 3) == 0
                      ? path_of("/play.html")
                      : path_of("%.*s.html", (int)length, path);
    for (int i = 0; i < site->count; i++)
        if (strcmp(site->pages[i].path, wanted.text) == 0) return &site->pages[i];
    return NULL;
}
