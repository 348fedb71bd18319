#include <kaze/csv.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const headings[] = {"name", "size", NULL};
    KzFiles *files = kz_files_create();
    kz_files_mount_memory(files, "input.csv", data, size);
    KzCsv *csv = kz_csv_load(files, &(KzCsvDesc){"input.csv", size % 2 ? headings : NULL}, NULL);
    for (int row = 0; csv && row < kz_csv_row_count(csv); row++) {
        float number;
        kz_csv_number(csv, row, 1, 0, 9, &number, NULL);
        kz_csv_choice(csv, row, 0, headings, NULL);
    }
    kz_csv_destroy(csv);
    kz_files_destroy(files);
    return 0;
}
