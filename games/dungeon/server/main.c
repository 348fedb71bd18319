/* kaze-dungeon-server: its command line. */
#include "server/net/net.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char HELP[] =
    "usage: kaze-dungeon-server [COMMAND] [flags]\n"
    "\n"
    "With no command, it serves the dungeon. Commands work while it does.\n"
    "\n"
    "  backup FOLDER        Copy the database and the uploads to a new folder.\n"
    "  restore FOLDER       Copy a backup to --data, which must be new.\n"
    "  promote NAME         Make a user an operator.\n"
    "  demote NAME          Make an operator a user.\n"
    "  reset-password NAME  Give a user a new password, and print it.\n"
    "\n"
    "  --listen ADDRESS:PORT  127.0.0.1:8080. Port 0 picks a free one.\n"
    "  --data FOLDER          dungeon-data\n"
    "  --origin URL           The site as browsers see it, such as https://example.org\n"
    "  --proxy                Take visitors' addresses from X-Forwarded-For.\n"
    "  --no-signup            Take no new users.\n"
    "  --picture-kb N         1024\n"
    "  --picture-side N       1500 pixels\n"
    "  --music-kb N           2048\n"
    "  --file-mb N            1024\n"
    "  --quota-mb N           50 for each user, unless an operator grants more\n"
    "  --login-days N         30\n"
    "  --connections N        64 from one address\n"
    "  --rate PERCENT         100, of the usual rate limits. 0 lifts them.\n"
    "  --share FOLDER         The pages and the first maps: assets/dungeon beside the program.\n";

enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE };

static bool read_number(const char *text, int64_t low, int64_t high, int64_t *number)
{
    char *end;
    *number = strtoll(text, &end, 10);
    return end > text && !*end && *number >= low && *number <= high;
}

static bool read_address(Config *config, const char *text)
{
    const char *colon = strrchr(text, ':');
    int brackets = text[0] == '[';
    if (!colon || colon - text <= 2 * brackets) return false;
    snprintf(config->address, sizeof config->address, "%.*s", (int)(colon - text) - 2 * brackets,
             text + brackets);
    if (strcmp(config->address, "localhost") == 0)
        snprintf(config->address, sizeof config->address, "127.0.0.1");
    return read_number(colon + 1, 0, UINT16_MAX, &config->port);
}

static bool read_flag(Config *config, const char *flag, const char *value)
{
    const struct {
        const char *name;
        int64_t *number, low, high, unit;
    } numbers[] = {
        {"--picture-kb", &config->picture_bytes, 1, 1 << 16, 1 << 10},
        {"--picture-side", &config->picture_side, 16, 4096, 1},
        {"--music-kb", &config->music_bytes, 1, 1 << 16, 1 << 10},
        {"--file-mb", &config->file_bytes, 0, 1 << 20, 1 << 20},
        {"--quota-mb", &config->quota, 1, 1 << 24, 1 << 20},
        {"--login-days", &config->login_days, 1, 400, 1},
        {"--connections", &config->connections, 1, UINT16_MAX, 1},
        {"--rate", &config->rate, 0, 1000000, 1},
    };
    for (int i = 0; i < KZ_COUNT(numbers); i++) {
        if (strcmp(flag, numbers[i].name) != 0 ||
            !read_number(value, numbers[i].low, numbers[i].high, numbers[i].number))
            continue;
        *numbers[i].number *= numbers[i].unit;
        return true;
    }
    if (strcmp(flag, "--listen") == 0) return read_address(config, value);
    const char **text = strcmp(flag, "--data") == 0     ? &config->data
                        : strcmp(flag, "--share") == 0  ? &config->share
                        : strcmp(flag, "--origin") == 0 ? &config->origin
                                                        : NULL;
    if (text) *text = value;
    const char *host = strstr(value, "://");
    return text && *value && strlen(value) < KZ_PATH_MAX - 128 &&
           (text != &config->origin || (host && !strchr(host + 3, '/')));
}

static bool change_user(const Config *config, const char *command, const char *name, KzError *err)
{
    if (access(path_of("%s/dungeon.db", config->data).text, W_OK) != 0)
        return kz_error_set(err, KZ_ERROR_NOT_FOUND, config->data,
                            "it holds no dungeon that you may change");
    Db *db = db_open(config->data, err);
    if (!db) return false;
    char password[17] = "";
    int64_t user = row_number(db_row(db, "user_by_name", "s", name), "id");
    bool ok = user && (command[0] != 'r' || password_reset(db, user, password));
    if (ok && command[0] != 'r')
        db_rows(db, "user_set_operator", "ii", user, (int64_t)(command[0] == 'p'));
    ok = db_end(db, ok) == DB_FINE && ok;
    db_close(db);
    if (ok && password[0]) puts(password);
    return ok || kz_error_set(err, KZ_ERROR_IO, config->data,
                              user ? "cannot change the user %s" : "it has no user named %s", name);
}

/* assets/dungeon beside the program, or in the install's share folder. */
static Path find_share(void)
{
    char found[KZ_PATH_MAX] = "assets/dungeon";
    KzFiles *files = kz_files_create();
    kz_files_mount_assets(files);
    kz_files_find(files, "dungeon", found, NULL);
    kz_files_destroy(files);
    return path_of("%s", found);
}

static int complain(const char *word)
{
    kz_log(KZ_LOG_ERROR, "cannot make sense of %s (see --help)", word);
    return STATUS_USAGE;
}

static int run(const Config *config, const char *command, const char *argument)
{
    KzError err;
    bool ok;
    if (!command)
        ok = server_run(config, &err);
    else if (argument && strcmp(command, "backup") == 0)
        ok = data_copy(config->data, argument, &err);
    else if (argument && strcmp(command, "restore") == 0)
        ok = data_copy(argument, config->data, &err);
    else if (argument && (strcmp(command, "promote") == 0 || strcmp(command, "demote") == 0 ||
                          strcmp(command, "reset-password") == 0))
        ok = change_user(config, command, argument, &err);
    else
        return complain(command);
    if (!ok) kz_error_log(&err);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

int main(int argc, char **argv)
{
    Path share = find_share();
    Config config = {"127.0.0.1",
                     8080,
                     "dungeon-data",
                     share.text,
                     .picture_bytes = 1 << 20,
                     .picture_side = 1500,
                     .music_bytes = 2 << 20,
                     .file_bytes = 1 << 30,
                     .quota = 50 << 20,
                     .login_days = 30,
                     .connections = 64,
                     .rate = 100};
    const char *words[2] = {0};
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) return fputs(HELP, stdout) < 0;
        if (strcmp(argv[i], "--version") == 0)
            return printf("kaze-dungeon-server %s\n", kz_version()) < 0;
        if (strcmp(argv[i], "--proxy") == 0)
            config.behind_proxy = true;
        else if (strcmp(argv[i], "--no-signup") == 0)
            config.no_signup = true;
        else if (argv[i][0] != '-' && !words[1])
            words[words[0] != NULL] = argv[i];
        else if (i + 1 < argc && read_flag(&config, argv[i], argv[i + 1]))
            i++;
        else
            return complain(argv[i]);
    }
    umask(S_IRWXG | S_IRWXO);
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
    json_object_seed(0);
    return sodium_init() < 0 ? STATUS_FAILED : run(&config, words[0], words[1]);
}
