/* What the commands of `kaze` share. Each command has a file of its own. */
#pragma once

#include <kaze/app.h>
#include <kaze/model_data.h>

#include <jansson.h>

typedef enum Status { STATUS_DONE, STATUS_FAILED, STATUS_USAGE } Status;

/* argv[0] is the command's name. */
int new_command(int argc, char **argv);
int view_command(int argc, char **argv);
int inspect_command(int argc, char **argv);
int pose_command(int argc, char **argv);
int route_command(int argc, char **argv);
int convert_command(int argc, char **argv);

/* inspect.c */
bool is_named_as_image(const char *path);

/* inspect_model.c */

Status inspect_model(const char *path, bool as_json);

/* inspect_flat.c */

typedef enum FlatKind { FLAT_NONE, FLAT_MAP, FLAT_SHEET } FlatKind;

/* By its ending, and for JSON by a look inside. */
FlatKind flat_kind(const char *path);

Status inspect_map(const char *path, bool as_json);
Status inspect_sheet(const char *path, bool as_json);

/* view.c */

#define DEFAULT_SCREENSHOT "kaze-view.png"

bool has_flag(int argc, char **argv, const char *flag);

/* Whether it is headless, with no word on how long to run. */
bool wants_one_frame(KzApp *app);

/* Text at the top left, and the keys at the bottom left, unless it is headless. */
void draw_captions(KzApp *app, const char *heading, const char *keys);

int view_map(int argc, char **argv);
int view_terrain(int argc, char **argv);
int view_sheet(int argc, char **argv);

/* arguments.c */

/* A flag. It sets `on`, or takes a value for `text` or `number`. A table ends with a NULL name. */
typedef struct Option {
    const char *name;
    bool *on;
    const char **text;
    float *number;
} Option;

typedef struct Syntax {
    const Option *options;
    const char **files; /* Where to put them. */
    int file_count;
    const char *help;
} Syntax;

/* Reads the arguments of a command that opens no window. It returns false, with the status to exit
 * with, after answering --help or --version or reporting wrong usage. */
bool read_arguments(int argc, char **argv, const Syntax *syntax, Status *status);

/* The clip that --clip means, by name or else by number; or -1, with an error that lists them. */
int choose_clip(const KzModelData *model, const char *path, const char *wanted, KzError *err);

/* output.c */

Status print_version(void);

/* Logs the error. */
Status fail(const KzError *err);

/* Fails if standard output could not be written. */
Status finish_output(void);

/* Prints a value, and frees it. */
void print_json(json_t *value);

json_t *vector_json(vec3s vector);
