#include "fixtures/mmd.h"
#include "seed.h"

int main(void)
{
    write_string("old.pmx", pmx_file((PmxDesc){"face.png"}));
    write_string("new.pmx", pmx_file((PmxDesc){.spherical = true, .newer = true}));
    write_string("doll.pmd", pmd_file());
    write_string("dance.vmd", vmd_file((VmdDesc){
                                  VMD_KEYS({"左足ＩＫ", 9, {{0, 3}}}, {"捩", 20, .eases_in = true}),
                                  VMD_KEYS({"あ", 5, {{1}}}), VMD_KEYS({"左足ＩＫ", 15}), true}));
    return 0;
}
