/* kaze-ninja: swing through a city, and hunt down three reckless cars. */
#include "screens/program.h"

int main(int argc, char **argv)
{
    static Program program;
    KzAppDesc desc = program_describe(&program);
    desc.argc = argc;
    desc.argv = argv;
    return kz_app_run(&desc);
}
