#include <kaze/labels.h>

enum { MOST_STEPS = 3 };

static const float GAP = 2, FAINTEST = 0.02f;

typedef bool Precedes(const KzLabel *a, const KzLabel *b);

static bool is_more_pressing(const KzLabel *a, const KzLabel *b)
{
    return a->priority != b->priority ? a->priority > b->priority : a->depth < b->depth;
}

static bool is_farther(const KzLabel *a, const KzLabel *b)
{
    return a->depth > b->depth;
}

/* Lists those that have a box, in order, and returns how many there are. */
static int sort_labels(const KzLabel *labels, int count, Precedes *precedes,
                       int order[KZ_LABELS_MAX_COUNT])
{
    int listed = 0;
    for (int i = 0; i < kz_int_min(count, KZ_LABELS_MAX_COUNT); i++) {
        if (!labels[i].text || labels[i].box.width == 0) continue;
        int at = listed++;
        for (; at > 0 && precedes(&labels[i], &labels[order[at - 1]]); at--)
            order[at] = order[at - 1];
        order[at] = i;
    }
    return listed;
}

static KzTextStyle style_of(const KzLabel *label)
{
    float size = label->size > 0 ? label->size : 18;
    return (KzTextStyle){.size = size,
                         .color = kz_rgb(0xfff4d8),
                         .align_x = KZ_ALIGN_CENTER,
                         .align_y = KZ_ALIGN_CENTER,
                         .weight = size / 70};
}

/* Its box when it has not stepped up. */
static void measure(KzLabel *label, KzAssets *assets, KzCamera camera, vec2s size)
{
    label->box = (KzRect){0};
    if (label->text && kz_camera_project(camera, size, label->position, &label->anchor)) {
        KzTextStyle style = style_of(label);
        float width = kz_text_measure(assets, &style, label->text).x + 0.95f * style.size,
              height = (label->gauge > 0 ? 1.55f : 1.35f) * style.size;
        KzRect box = {label->anchor.x - width / 2, label->anchor.y - height - 0.3f * style.size,
                      width, height};
        if (kz_rect_overlaps(box, (KzRect){0, 0, size.x, size.y})) label->box = box;
        label->depth = glms_vec3_distance(camera.position, label->position);
    }
    if (label->box.width == 0) label->opacity = 0;
}

/* It climbs over whatever is in its way. A label that
 * has stepped up, or has gone, needs a little more room to come back, so that it does not flicker.
 */
static int find_room(const KzLabel *label, KzRect *box, const KzRect *taken, int count)
{
    for (int step = 0; step <= MOST_STEPS; step++) {
        float margin = step < label->step || label->step < 0 ? GAP : 0;
        KzRect wanted = {box->x - margin, box->y, box->width + 2 * margin, box->height};
        int i = 0;
        while (i < count && !kz_rect_overlaps(wanted, taken[i])) i++;
        if (i == count) return step;
        box->y = taken[i].y - box->height - GAP;
    }
    return -1;
}

void kz_labels_arrange(KzLabel *labels, int count, KzAssets *assets, KzCamera camera, vec2s size,
                       float dt)
{
    int order[KZ_LABELS_MAX_COUNT], placed = 0;
    KzRect taken[KZ_LABELS_MAX_COUNT];
    for (int i = 0; i < kz_int_min(count, KZ_LABELS_MAX_COUNT); i++)
        measure(&labels[i], assets, camera, size);
    float ease = kz_smoothing(0.05f, dt);
    for (int i = 0, listed = sort_labels(labels, count, is_more_pressing, order); i < listed; i++) {
        KzLabel *label = &labels[order[i]];
        KzRect box = label->box;
        label->step = find_room(label, &box, taken, placed);
        if (label->step >= 0) {
            taken[placed++] = box;
            label->lift =
                glm_lerp(label->lift, label->box.y - box.y, label->opacity > FAINTEST ? ease : 1);
        }
        label->opacity = glm_lerp(label->opacity, label->step >= 0, ease);
        label->box.y -= label->lift;
    }
}

static void draw_label(KzCanvas *canvas, const KzLabel *label)
{
    KzTextStyle style = style_of(label);
    KzRect box = label->box;
    KzColor color = kz_color_or(label->color, kz_rgb(0x808890)),
            border = kz_color_or(label->border, kz_rgb(0xe8c070));
    float unit = style.size / 18, bottom = box.y + box.height, end = 6 * unit;
    const vec2s tip[] = {{{label->anchor.x - 5 * unit, bottom - unit}},
                         {{label->anchor.x + 5 * unit, bottom - unit}},
                         {{label->anchor.x, bottom + 5 * unit}}};
    kz_canvas_polygon(canvas, tip, KZ_COUNT(tip), (KzPaint){border});
    kz_canvas_rect(canvas, box,
                   (KzPaint){{color.r * 0.16f, color.g * 0.16f, color.b * 0.16f, 0.84f},
                             .corner_radius = 3 * unit});
    for (int side = 0; side < 2; side++)
        kz_canvas_rect(canvas, (KzRect){box.x + side * (box.width - end), box.y, end, box.height},
                       (KzPaint){color, .corner_radius = 2 * unit});
    if (label->gauge > 0)
        kz_canvas_rect(canvas,
                       (KzRect){box.x + end + unit, bottom - 5.5f * unit,
                                (box.width - 2 * end - 2 * unit) * fminf(label->gauge, 1),
                                3 * unit},
                       (KzPaint){label->gauge > 0.35f ? kz_rgb(0xa8e070) : kz_rgb(0xff8050)});
    kz_canvas_rect(
        canvas, box,
        (KzPaint){.outline = border, .outline_width = 1.3f * unit, .corner_radius = 3 * unit});
    kz_canvas_text(canvas, kz_vec2(box.x + box.width / 2, box.y + 0.67f * style.size), &style,
                   label->text);
}

void kz_canvas_labels(KzCanvas *canvas, const KzLabel *labels, int count)
{
    int order[KZ_LABELS_MAX_COUNT], listed = sort_labels(labels, count, is_farther, order);
    /* Every stalk lies under every plate. */
    for (int i = 0; i < 2 * listed; i++) {
        const KzLabel *label = &labels[order[i % listed]];
        if (label->opacity < FAINTEST) continue;
        kz_canvas_push(canvas);
        kz_canvas_fade(canvas, label->opacity);
        if (i >= listed)
            draw_label(canvas, label);
        else if (label->lift > 1)
            kz_canvas_line(canvas, label->anchor,
                           kz_vec2(label->anchor.x, label->box.y + label->box.height), 1,
                           kz_rgba(0xfff4d8, 0.7f));
        kz_canvas_pop(canvas);
    }
}

int kz_labels_pick(const KzLabel *labels, int count, vec2s point)
{
    int found = -1;
    for (int i = 0; i < kz_int_min(count, KZ_LABELS_MAX_COUNT); i++)
        if (labels[i].text && labels[i].opacity > 0.5f && kz_rect_contains(labels[i].box, point) &&
            (found < 0 || labels[i].depth < labels[found].depth))
            found = i;
    return found;
}
