/* The `kaze` command. */
#include "tool.h"

#include <kaze/log.h>

#include <stdio.h>
#include <string.h>

typedef struct Command {
    const char *name, *summary;
    int (*run)(int argc, char **argv);
} Command;

static const Command commands[] = {
    {"new", "Make a small game to start from, in a new folder.", new_command},
    {"view", "Show a model, a particle effect, a Tiled map, a sprite sheet or a heightmap.",
     view_command},
    {"inspect", "Print the facts of a model, an image, a map or a sheet.", inspect_command},
    {"pose", "Print where a model's joints are at one moment of a clip.", pose_command},
    {"route", "Find the shortest routes of a Moving AI scenario.", route_command},
    {"convert", "Turn an FBX, OBJ or Collada file into glTF.", convert_command},
};

static void print_usage(FILE *stream)
{
    fputs("usage: kaze COMMAND FILE [flags]\n\n", stream);
    for (int i = 0; i < KZ_COUNT(commands); i++)
        fprintf(stream, "  %-9s %s\n", commands[i].name, commands[i].summary);
    fputs("\n`kaze COMMAND --help` lists a command's flags, and `kaze --version` the version.\n",
          stream);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        print_usage(stderr);
        return STATUS_USAGE;
    }
    if (strcmp(argv[1], "--version") == 0) return print_version();
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) {
        print_usage(stdout);
        return finish_output();
    }
    for (int i = 0; i < KZ_COUNT(commands); i++)
        if (strcmp(argv[1], commands[i].name) == 0) return commands[i].run(argc - 1, argv + 1);
    kz_log(KZ_LOG_ERROR, "kaze has no command \"%s\"; try kaze --help", argv[1]);
    return STATUS_USAGE;
}
