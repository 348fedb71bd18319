#include "fixtures/tiled.h"

#include <kaze/sheet_data.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    KzFiles *files = tiled_files();
    kz_files_mount_memory(files, "sets/input.json", data, size);
    KzSheetData *sheet = kz_sheet_data_load(files, &(KzSheetDesc){"sets/input.json"}, NULL);
    for (int i = 0; sheet && i < sheet->sequence_count; i++) {
        KzSheetPlayer player = {0};
        kz_sheet_player_play(&player, sheet, sheet->sequences[i].name);
        kz_sheet_player_step(&player, sheet, 1);
        kz_sheet_data_find_slice(sheet, "fist", player.frame);
    }
    kz_sheet_data_destroy(sheet);
    kz_files_destroy(files);
    return 0;
}
