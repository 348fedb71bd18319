#include "anim/rig.h"

void kz_constraints_apply(const KzModelData *model, KzChannels *channels)
{
    (void)model;
    (void)channels;
}
