/* Morphs. Each becomes an expression, and one that moves vertices also a morph target. */
#include "formats/mmd/reader.h"

enum {
    PMX_GROUP,
    PMX_VERTICES,
    PMX_BONES,
    PMX_UVS,
    PMX_MATERIALS = 8,
    PMX_FLIP,
    PMX_IMPULSES,
    PMX_KINDS,
};

enum { PMX_LEAST_MORPH_SIZE = 14, PMD_NAME_SIZE = 20, PMD_LEAST_MORPH_SIZE = 25 };
enum { PMD_OFFSET_SIZE = 16 };

typedef KZ_ARRAY(KzMmdImpulse) Impulses;

static void allocate_morphs(KzMmdFile *file, int count)
{
    file->model->expressions = kz_mmd_alloc(file, count, sizeof *file->model->expressions);
    file->mesh.targets = kz_mmd_scratch(file, count, sizeof *file->mesh.targets);
    file->mesh.target_names = kz_mmd_alloc(file, count, sizeof *file->mesh.target_names);
}

static KzExpressionData *add_expression(KzModelData *model, const char *name)
{
    KzExpressionData *expression = &model->expressions[model->expression_count++];
    *expression = (KzExpressionData){.name = name, .preset = kz_preset_find(name)};
    return expression;
}

static void add_target(KzMmdFile *file, KzExpressionData *expression, KzMorphTarget target)
{
    KzMmdMesh *mesh = &file->mesh;
    expression->morphs = kz_mmd_alloc(file, 1, sizeof *expression->morphs);
    if (!expression->morphs) return;
    expression->morphs[expression->morph_count++] = (KzMorphBind){mesh->target_count, 1};
    mesh->target_names[mesh->target_count] = expression->name;
    mesh->targets[mesh->target_count++] = target;
}

/* PMX */

static void read_target(KzMmdFile *file, KzExpressionData *expression, int count, bool is_uvs)
{
    uint32_t *vertices = kz_mmd_scratch(file, count, sizeof *vertices), kept = 0;
    vec3s *positions = is_uvs ? NULL : kz_mmd_scratch(file, count, sizeof *positions);
    vec2s *uvs = is_uvs ? kz_mmd_scratch(file, count, sizeof *uvs) : NULL;
    for (int i = 0; i < count && vertices && kz_mmd_ok(file); i++) {
        int vertex = kz_pmx_index(file, KZ_PMX_VERTEX);
        if (positions) positions[kept] = kz_mmd_point(file);
        if (uvs) uvs[kept] = kz_mmd_pair(file);
        if (uvs) kz_mmd_pair(file);
        if (kz_mmd_refer(file, vertex, file->mesh.vertex_count, "vertex") >= 0)
            vertices[kept++] = (uint32_t)vertex;
    }
    add_target(file, expression, (KzMorphTarget){kept, vertices, positions, .uvs = uvs});
}

static void read_members(KzMmdFile *file, KzExpressionData *expression, int count, int morph_count)
{
    const float max_amount = 1000;
    expression->groups = kz_mmd_alloc(file, count, sizeof *expression->groups);
    for (int i = 0; expression->groups && i < count; i++) {
        int member = kz_mmd_refer(file, kz_pmx_index(file, KZ_PMX_MORPH), morph_count, "morph");
        float amount = glm_clamp(kz_mmd_number(file), -max_amount, max_amount);
        if (member >= 0)
            expression->groups[expression->group_count++] = (KzGroupBind){member, amount};
    }
}

static void read_bones(KzMmdFile *file, KzExpressionData *expression, int count)
{
    expression->bones = kz_mmd_alloc(file, count, sizeof *expression->bones);
    for (int i = 0; expression->bones && i < count; i++) {
        KzBoneBind bind = {
            kz_mmd_refer(file, kz_pmx_index(file, KZ_PMX_BONE), file->rig->bone_count, "bone")};
        bind.offset = kz_mmd_point(file);
        bind.rotation = kz_mmd_quaternion(file);
        if (bind.node >= 0) expression->bones[expression->bone_count++] = bind;
    }
}

static void read_materials(KzMmdFile *file, KzExpressionData *expression, int count)
{
    static const struct {
        KzMaterialValue value;
        int width;
    } fields[] = {{KZ_VALUE_COLOR, 4},         {KZ_VALUE_SPECULAR, 4},
                  {KZ_VALUE_AMBIENT, 3},       {KZ_VALUE_OUTLINE, 4},
                  {KZ_VALUE_OUTLINE_WIDTH, 1}, {KZ_VALUE_TEXTURE_TINT, 4},
                  {KZ_VALUE_SPHERE_TINT, 4},   {KZ_VALUE_RAMP_TINT, 4}};
    expression->materials = kz_mmd_alloc(file, count, KZ_COUNT(fields) * sizeof(KzMaterialBind));
    for (int i = 0; expression->materials && i < count; i++) {
        int named = kz_pmx_index(file, KZ_PMX_MATERIAL);
        int material = kz_mmd_refer(file, named, file->model->material_count, "material");
        bool adds = kz_reader_u8(&file->in);
        float neutral = adds ? 0 : 1;
        for (int field = 0; field < KZ_COUNT(fields); field++) {
            KzMaterialBind bind = {material, fields[field].value,
                                   adds ? KZ_CHANGE_ADD : KZ_CHANGE_MULTIPLY};
            bool changes = false;
            for (int j = 0; j < 4; j++) {
                bind.amount[j] = j < fields[field].width ? kz_mmd_number(file) : neutral;
                changes |= bind.amount[j] != neutral;
            }
            if (changes && material == named)
                expression->materials[expression->material_count++] = bind;
        }
    }
}

/* Their bodies come later in the file, and are checked then. */
static void read_impulses(KzMmdFile *file, Impulses *impulses, int count)
{
    for (int i = 0; i < count; i++) {
        KzMmdImpulse impulse = {file->item, kz_pmx_index(file, KZ_PMX_BODY)};
        impulse.is_local = kz_reader_u8(&file->in);
        impulse.velocity = kz_mmd_point(file);
        impulse.spin = kz_mmd_angles(file);
        *KZ_PUSH(*impulses) = impulse;
    }
}

static void read_pmx_morph(KzMmdFile *file, int morph_count, Impulses *impulses)
{
    static const uint8_t least_sizes[PMX_KINDS] = {5, 13, 29, 17, 17, 17, 17, 17, 114, 5, 26};
    KzExpressionData *expression = add_expression(file->model, kz_pmx_name(file));
    kz_reader_u8(&file->in); /* The panel on which MMD shows it. */
    int kind = kz_reader_u8(&file->in);
    if (kind >= PMX_KINDS) {
        kz_mmd_fail(file, KZ_ERROR_FORMAT, "there is no morph of kind %d", kind);
        return;
    }
    int count = kz_mmd_count(file, 4, least_sizes[kind], KZ_MODEL_MAX_ELEMENTS);
    expression->is_flip = kind == PMX_FLIP;
    switch (kind) {
    case PMX_GROUP:
    case PMX_FLIP: read_members(file, expression, count, morph_count); break;
    case PMX_VERTICES:
    case PMX_UVS: read_target(file, expression, count, kind == PMX_UVS); break;
    case PMX_BONES: read_bones(file, expression, count); break;
    case PMX_MATERIALS: read_materials(file, expression, count); break;
    case PMX_IMPULSES: read_impulses(file, impulses, count); break;
    default: /* The extra uvs, which feed other programs' shaders. */
        kz_reader_take(&file->in, count * (file->index_sizes[KZ_PMX_VERTEX] + sizeof(vec4s)));
    }
}

/* Strikes out the morphs that no group holds, and then their members, until only cycles remain. */
static void refuse_cycles(KzMmdFile *file)
{
    const KzExpressionData *morphs = file->model->expressions;
    int count = file->model->expression_count, struck_count = 0;
    int *holders = kz_mmd_scratch(file, count, sizeof(int));
    int *struck = kz_mmd_scratch(file, count, sizeof(int));
    if (!holders || !struck) return;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < morphs[i].group_count; j++) holders[morphs[i].groups[j].expression]++;
    for (int i = 0; i < count; i++)
        if (holders[i] == 0) struck[struck_count++] = i;
    for (int i = 0; i < struck_count; i++) {
        for (int j = 0; j < morphs[struck[i]].group_count; j++) {
            int member = morphs[struck[i]].groups[j].expression;
            if (--holders[member] == 0) struck[struck_count++] = member;
        }
    }
    for (int i = 0; kz_mmd_has(file, i, count); i++)
        if (holders[i] && morphs[i].group_count)
            kz_mmd_fail(file, KZ_ERROR_FORMAT, "the groups that hold %s form a cycle",
                        morphs[i].name);
}

void kz_pmx_read_morphs(KzMmdFile *file)
{
    Impulses impulses = {0};
    int count = kz_mmd_section(file, "morph", 4, PMX_LEAST_MORPH_SIZE, KZ_MMD_MAX_MORPHS);
    allocate_morphs(file, count);
    for (int i = 0; kz_mmd_has(file, i, count); i++) read_pmx_morph(file, count, &impulses);
    refuse_cycles(file);

    KzMmdRig *rig = file->rig;
    rig->impulses = kz_mmd_alloc(file, impulses.count, sizeof *rig->impulses);
    for (uint32_t i = 0; rig->impulses && i < impulses.count; i++)
        rig->impulses[rig->impulse_count++] = impulses.items[i];
    KZ_FREE(impulses);
}

/* PMD */

/* With no `base` the numbers are of vertices, and otherwise of places in its list. */
static KzMorphTarget read_pmd_offsets(KzMmdFile *file, int count, const KzMorphTarget *base)
{
    uint32_t *vertices = kz_mmd_scratch(file, count, sizeof *vertices), kept = 0;
    vec3s *positions = kz_mmd_scratch(file, count, sizeof *positions);
    for (int i = 0; vertices && positions && i < count; i++) {
        uint32_t vertex = kz_reader_u32(&file->in);
        if (base) vertex = vertex < base->count ? base->vertices[vertex] : UINT32_MAX;
        vertices[kept] = vertex;
        positions[kept] = kz_mmd_point(file);
        if (!base || vertex < (uint32_t)file->mesh.vertex_count)
            kept++;
        else
            kz_model_warn(file->model, "morph %d names a vertex that is not there", file->item);
    }
    return (KzMorphTarget){kept, vertices, positions};
}

void kz_pmd_read_morphs(KzMmdFile *file)
{
    KzMorphTarget base = {0};
    int count = kz_mmd_section(file, "morph", 2, PMD_LEAST_MORPH_SIZE, KZ_MMD_MAX_MORPHS);
    allocate_morphs(file, count);
    for (int i = 0; kz_mmd_has(file, i, count); i++) {
        const char *name = kz_mmd_field(file, PMD_NAME_SIZE);
        int offsets = kz_mmd_count(file, 4, PMD_OFFSET_SIZE, KZ_MODEL_MAX_ELEMENTS);
        kz_reader_u8(&file->in); /* Its panel. */
        if (i == 0)
            base = read_pmd_offsets(file, offsets, NULL);
        else
            add_target(file, add_expression(file->model, name),
                       read_pmd_offsets(file, offsets, &base));
    }
}
