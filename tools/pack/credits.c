/* Looks over the assets of a packed game. It prints the models' credits, for CREDITS.txt, and warns
 * of what may not be handed out, or needs a file from outside. usage: kaze-credits FOLDER FILE...
 */
#include <kaze/base.h>

#include <stdio.h>
#include <string.h>

typedef struct Survey {
    KzFiles *files;
    char folder[KZ_PATH_MAX];
    const char *path; /* Of the file in hand. */
} Survey;

static void check_inside(void *user, const char *found)
{
    const Survey *survey = user;
    size_t length = strlen(survey->folder);
    if (strncmp(found, survey->folder, length) != 0 || found[length] != '/')
        kz_log(KZ_LOG_WARNING, "%s: it needs %s, which is not in the pack", survey->path, found);
}

static void warn_of_fault(const Survey *survey, const KzError *err)
{
    kz_log(KZ_LOG_WARNING, "%s: it will not load from the pack: %s: %s", survey->path, err->file,
           err->cause);
}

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

static void survey_model(const Survey *survey)
{
    KzError err;
    KzModelData *model = kz_model_data_load(survey->files, survey->path, &err);
    if (!model) {
        if (!kz_path_has_ending(survey->path, ".zip")) warn_of_fault(survey, &err);
        return;
    }
    print_credits(model, survey->path);
    for (int i = 0; i < kz_model_data_facts(model).warnings; i++)
        kz_log(KZ_LOG_WARNING, "%s", kz_model_data_warning(model, i));
    kz_model_data_destroy(model);
}

static void survey_map(const Survey *survey)
{
    KzError err;
    KzTilemap *map = kz_tilemap_load(survey->files, survey->path, &err);
    if (!map) warn_of_fault(survey, &err);
    kz_tilemap_destroy(map);
}

/* JSON may be anything, so only a missing file is a fault. */
static void survey_sheet(const Survey *survey)
{
    KzError err = {0};
    char found[KZ_PATH_MAX];
    KzSheetData *sheet =
        kz_sheet_data_load(survey->files, &(KzSheetDesc){.path = survey->path}, &err);
    if (sheet) kz_files_find(survey->files, sheet->image, found, &err);
    if (err.code == KZ_ERROR_NOT_FOUND) warn_of_fault(survey, &err);
    kz_sheet_data_destroy(sheet);
}

int main(int argc, char **argv)
{
    Survey survey = {.files = kz_files_create()};
    if (argc > 1 && kz_files_find(NULL, argv[1], survey.folder, NULL)) {
        kz_files_mount_folder(survey.files, argv[1]);
        kz_files_set_listener(survey.files, check_inside, &survey);
    }
    for (int i = 2; i < argc; i++) {
        survey.path = argv[i];
        if (kz_path_has_ending(argv[i], ".tmx") || kz_path_has_ending(argv[i], ".tmj"))
            survey_map(&survey);
        else if (kz_path_has_ending(argv[i], ".json"))
            survey_sheet(&survey);
        else
            survey_model(&survey);
    }
    kz_files_destroy(survey.files);
    return fflush(stdout) != 0;
}
