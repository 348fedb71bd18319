#include "anim/rig.h"

void kz_gaze_apply(const KzModelData *model, KzChannels *channels)
{
    (void)model;
    (void)channels;
}
