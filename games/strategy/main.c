/* kaze-strategy: three lords contend for Jingzhou. */
#include "screens/program.h"

int main(int argc, char **argv)
{
    static Program program;
    KzAppDesc desc = program_describe(&program);
    desc.argc = argc;
    desc.argv = argv;
    return kz_app_run(&desc);
}
