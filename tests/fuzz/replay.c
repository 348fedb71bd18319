#include <kaze/replay.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const KzField fields[] = {
        {"move", KZ_FIELD_VEC2, 0}, {"item", KZ_FIELD_INT, 8}, {"jump", KZ_FIELD_BOOL, 12}, {0}};
    KzFiles *files = kz_files_create();
    kz_files_mount_memory(files, "input", data, size);
    KzReplay *replay = kz_replay_load(files, "input", NULL);
    if (replay) kz_replay_check_setup(replay, &(KzReplaySetup){"fixture", 3}, NULL);
    for (int tick = 0; replay && tick <= kz_replay_ticks(replay) + 1; tick++) {
        float command[4];
        kz_replay_read(replay, tick, fields, command);
        kz_replay_check_tick(replay, tick, 0, NULL);
    }
    kz_replay_destroy(replay);
    kz_files_destroy(files);
    return 0;
}
