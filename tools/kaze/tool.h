/* What the commands of `kaze` share. Each command has a file of its own. */
#pragma once

#include <kaze/model_data.h>

#include <jansson.h>

typedef enum Status { STATUS_DONE, STATUS_FAILED, STATUS_USAGE } Status;

/* argv[0] is the command's name. */
int view_command(int argc, char **argv);
int inspect_command(int argc, char **argv);
int pose_command(int argc, char **argv);
int convert_command(int argc, char **argv);

/* inspect_model.c */

Status inspect_model(const char *path, bool as_json);

/* view.c */

#define DEFAULT_SCREENSHOT "kaze-view.png"

bool has_flag(int argc, char **argv, const char *flag);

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
