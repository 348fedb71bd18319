/* Measures how far each coarser version of the ground strays from the one before. */
#include "render/ground/ground.h"

#include "core/memory.h"

/* A patch must have finished changing from its parent's shape before its own children begin. */
static const float LEAST_GROWTH = 1.5f;

static float corner_height(const KzTerrain *terrain, int x, int z)
{
    return terrain->heights[(size_t)z * (terrain->columns + 1) + x];
}

/* As kz_ground_height_at_step in shaders/ground.glsl. */
static float height_at_step(const KzTerrain *terrain, int x, int z, int step)
{
    int left = x / step * step, top = z / step * step;
    int right = kz_int_min(left + step, terrain->columns),
        bottom = kz_int_min(top + step, terrain->rows);
    float u = (float)(x - left) / kz_int_max(right - left, 1),
          v = (float)(z - top) / kz_int_max(bottom - top, 1);
    float across = corner_height(terrain, right, top), down = corner_height(terrain, left, bottom);
    return u + v <= 1 ? corner_height(terrain, left, top) * (1 - u - v) + across * u + down * v
                      : corner_height(terrain, right, bottom) * (u + v - 1) + across * (1 - v) +
                            down * (1 - u);
}

static KzPatch measure(const KzPatchTree *tree, const KzTerrain *terrain, int level, int column,
                       int row)
{
    KzPatch patch = {INFINITY, -INFINITY};
    int span = KZ_PATCH_CELLS << level, stride = level ? 1 << (level - 1) : 1;
    float added = 0;
    for (int z = row * span; z <= (row + 1) * span; z += stride)
        for (int x = column * span; x <= (column + 1) * span; x += stride) {
            int at_x = kz_int_min(x, terrain->columns), at_z = kz_int_min(z, terrain->rows);
            float height = corner_height(terrain, at_x, at_z);
            patch.low = glm_min(patch.low, height);
            patch.high = glm_max(patch.high, height);
            if (level)
                added =
                    glm_max(added, fabsf(height - height_at_step(terrain, at_x, at_z, 1 << level)));
        }
    for (int i = 0; level && i < 4; i++) {
        int x = 2 * column + i % 2, z = 2 * row + i / 2;
        if (x >= tree->columns[level - 1] || z >= tree->rows[level - 1]) continue;
        KzPatch child = tree->levels[level - 1][z * tree->columns[level - 1] + x];
        patch =
            (KzPatch){fminf(patch.low, child.low), fmaxf(patch.high, child.high),
                      fmaxf(patch.error, fmaxf(child.error + added, child.error * LEAST_GROWTH))};
    }
    return patch;
}

KzPatchTree kz_patch_tree_build(const KzTerrain *terrain)
{
    KzPatchTree tree = {0};
    for (;; tree.top++) {
        int level = tree.top, span = KZ_PATCH_CELLS << level;
        int columns = tree.columns[level] = (terrain->columns + span - 1) / span,
            rows = tree.rows[level] = (terrain->rows + span - 1) / span;
        tree.levels[level] = kz_alloc((size_t)columns * rows, sizeof(KzPatch));
        for (int i = 0; i < columns * rows; i++)
            tree.levels[level][i] = measure(&tree, terrain, level, i % columns, i / columns);
        if (columns * rows == 1) return tree;
    }
}

void kz_patch_tree_free(KzPatchTree *tree)
{
    for (int level = 0; level < KZ_PATCH_LEVELS; level++) free(tree->levels[level]);
}
