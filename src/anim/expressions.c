#include "anim/rig.h"

void kz_expressions_apply(const KzModelData *model, KzChannels *channels)
{
    (void)model;
    (void)channels;
}
