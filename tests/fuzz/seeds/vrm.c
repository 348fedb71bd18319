#include "fixtures/vrm.h"
#include "seed.h"

/* As text, which stays valid when the fuzzer changes its length. */
static void write_seed(const char *name, Gltf gltf)
{
    write_and_free(name, gltf_as_text(&gltf));
    gltf_free(&gltf);
}

int main(void)
{
    write_seed("old.vrm", vrm0_avatar());
    write_seed("motion.vrma", vrma_motion());

    Gltf gltf = vrm1_avatar();
    gltf_set(&gltf, "nodes/2/extensions",
             "{'VRMC_node_constraint': {'constraint': {'roll': {'source': 3, 'rollAxis': 'Y'}}}}");
    gltf_set(&gltf, "nodes/3/extensions",
             "{'VRMC_node_constraint': {'constraint': {'aim': {'source': 5, 'weight': 0.5}}}}");
    gltf_set(&gltf, "nodes/3/extras", "{'a': {'b': [0.1, 0.2, 0.3], 'c': true}, 'd': 'e'}");
    gltf_set(&gltf, "extensions/VRMC_springBone/springs/0/center", "0");
    gltf_set(&gltf, "extensions/VRMC_springBone/colliders/1",
             "{'node': 5, 'extensions': {'VRMC_springBone_extended_collider': {'shape':"
             " {'capsule': {'tail': [0, 1, 0], 'radius': 1, 'inside': true}}}}}");
    gltf_set(&gltf, "extensions/VRMC_springBone/colliderGroups/0/colliders", "[0, 1]");
    write_seed("new.vrm", gltf);
    return 0;
}
