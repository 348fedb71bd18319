/* The dungeon's canvas: the game, and the editor's stage. */
#include "view/client.h"

int main(int argc, char **argv)
{
    static Client client;
    KzAppDesc desc = client_describe(&client);
    desc.argc = argc;
    desc.argv = argv;
    return kz_app_run(&desc);
}
