/* Prints the credits of each model that it is given, for a packed game's CREDITS.txt, and warns of
 * those that may not be handed out. usage: kaze-credits FOLDER FILE... */
#include <kaze/base.h>

#include <stdio.h>

static void print_credits(const KzModelData *model, const char *path)
{
    if (kz_model_data_credit_count(model)) printf("%s\n", path);
    for (int i = 0; i < kz_model_data_credit_count(model); i++) {
        KzCredit credit = kz_model_data_credit(model, i);
        printf("  %s: %s\n", credit.key, credit.value);
    }
    if (kz_model_data_credit_count(model)) putchar('\n');
    if (kz_model_data_forbids_redistribution(model))
        kz_log(KZ_LOG_WARNING, "%s: its licence forbids redistribution; ask its maker first", path);
}

int main(int argc, char **argv)
{
    KzFiles *files = kz_files_create();
    if (argc > 1) kz_files_mount_folder(files, argv[1]);
    for (int i = 2; i < argc; i++) {
        KzError err;
        KzModelData *model = kz_model_data_load(files, argv[i], &err);
        if (model)
            print_credits(model, argv[i]);
        else if (!kz_path_has_ending(argv[i], ".zip"))
            kz_log(KZ_LOG_WARNING, "%s: no credits could be read: %s", argv[i], err.cause);
        kz_model_data_destroy(model);
    }
    kz_files_destroy(files);
    return fflush(stdout) != 0;
}
