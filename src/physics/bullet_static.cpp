/* Static bodies, of which a city has tens of thousands. A step walks the world's whole list of
 * objects several times, so these are only in the broadphase, which is enough to be collided with.
 * They go straight to its tree of what is at rest: Bullet would try each against all the others in
 * its moving tree, and carry it over in the next steps. */
#include "physics/bullet.hpp"

namespace
{

btDbvt &resting_tree(KzBulletWorld &world)
{
    return world.broadphase.m_sets[btDbvtBroadphase::FIXED_SET];
}

using Nodes = std::vector<btDbvtNode *>;

void take_apart(btDbvtNode *root, Nodes &leaves, Nodes &forks)
{
    for (Nodes open = {root}; !open.empty();) {
        btDbvtNode *node = open.back();
        open.pop_back();
        (node->isleaf() ? leaves : forks).push_back(node);
        if (!node->isleaf()) open.insert(open.end(), node->childs, node->childs + 2);
    }
}

struct Leaf {
    float center[3];
    btDbvtNode *node;
};

/* Splits across the middle of the longest side. */
btDbvtNode *join(Leaf *first, Leaf *end, Nodes &forks, int depth)
{
    const int deepest_by_place = 48;
    if (end - first == 1) return first->node;
    float low[3] = {INFINITY, INFINITY, INFINITY}, high[3] = {-INFINITY, -INFINITY, -INFINITY};
    for (const Leaf *leaf = first; leaf < end; leaf++)
        for (int i = 0; i < 3; i++) {
            low[i] = btMin(low[i], leaf->center[i]);
            high[i] = btMax(high[i], leaf->center[i]);
        }
    int axis = btVector3(high[0] - low[0], high[1] - low[1], high[2] - low[2]).maxAxis();
    float middle = (low[axis] + high[axis]) / 2;
    Leaf *split = first;
    for (Leaf *leaf = first; leaf < end; leaf++)
        if (leaf->center[axis] < middle) std::swap(*leaf, *split++);
    if (split == first || split == end || depth > deepest_by_place)
        split = first + (end - first) / 2;

    btDbvtNode *fork = forks.back();
    forks.pop_back();
    fork->childs[0] = join(first, split, forks, depth + 1);
    fork->childs[1] = join(split, end, forks, depth + 1);
    fork->childs[0]->parent = fork->childs[1]->parent = fork;
    Merge(fork->childs[0]->volume, fork->childs[1]->volume, fork->volume);
    return fork;
}

/* Bodies that are added street by street make a lopsided tree. This depends on nothing but their
 * count, so that a run still repeats. */
void keep_balanced(KzBulletWorld &world)
{
    const int least_worth_it = 1000;
    btDbvt &tree = resting_tree(world);
    if (tree.m_leaves < least_worth_it + world.balanced_count + world.balanced_count / 4) return;
    Nodes nodes, forks;
    take_apart(tree.m_root, nodes, forks);
    std::vector<Leaf> leaves;
    leaves.reserve(nodes.size());
    for (btDbvtNode *node : nodes) {
        vec3s center = kaze::from_bullet(node->volume.Center());
        leaves.push_back({{center.x, center.y, center.z}, node});
    }
    tree.m_root = join(leaves.data(), leaves.data() + leaves.size(), forks, 0);
    tree.m_root->parent = nullptr;
    world.balanced_count = tree.m_leaves;
}

struct Pairer : btBroadphaseAabbCallback {
    btOverlappingPairCache *pairs = nullptr;
    btBroadphaseProxy *newcomer = nullptr;

    bool process(const btBroadphaseProxy *proxy) override
    {
        pairs->addOverlappingPair(newcomer, const_cast<btBroadphaseProxy *>(proxy));
        return true;
    }
};

} // namespace

void kaze::add_static(KzBulletWorld &world, btCollisionObject &object)
{
    keep_balanced(world);
    btDbvtBroadphase &broadphase = world.broadphase;
    btVector3 low, high;
    object.getCollisionShape()->getAabb(object.getWorldTransform(), low, high);
    auto *proxy = new (btAlignedAlloc(sizeof(btDbvtProxy), 16)) btDbvtProxy(
        low, high, &object, btBroadphaseProxy::StaticFilter, btBroadphaseProxy::AllFilter);
    proxy->m_uniqueId = ++broadphase.m_gid;
    object.setBroadphaseHandle(proxy);
    object.setActivationState(ISLAND_SLEEPING);

    if (world.dynamic_count > 0) {
        Pairer pairer;
        pairer.pairs = broadphase.getOverlappingPairCache();
        pairer.newcomer = proxy;
        broadphase.aabbTest(low, high, pairer);
    }

    proxy->stage = btDbvtBroadphase::STAGECOUNT;
    proxy->leaf = resting_tree(world).insert(btDbvtVolume::FromMM(low, high), proxy);
    btDbvtProxy *&first = broadphase.m_stageRoots[proxy->stage];
    proxy->links[1] = first;
    if (first) first->links[0] = proxy;
    first = proxy;
}
