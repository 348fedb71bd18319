#include "ui/menu_layout.h"

/* In sizes of the text. */
static const float default_width = 22, padding = 0.75f, row_height = 1.75f, title_height = 2.4f;
static const float line_height = 1.4f, value_width = 10.5f, percentage_width = 3;

/* Cuts a strip from the top of `rest`. */
static KzRect take_strip(KzRect *rest, float height)
{
    KzRect strip = {rest->x, rest->y, rest->width, height};
    rest->y += height;
    return strip;
}

KzMenuLayout kz_menu_layout(const KzUi *ui, const KzMenu *menu)
{
    float em = ui->theme.text_size, scale = kz_ui_scale(ui);
    KzMenuLayout layout = {.em = em,
                           .row_height = fmaxf(roundf(row_height * em * scale), 1) / scale};
    bool has_help = false;
    for (; menu->items && menu->items[layout.count].label; layout.count++)
        has_help |= menu->items[layout.count].help != NULL;

    float pad = roundf(padding * em * scale) / scale;
    float title = menu->title ? roundf(title_height * em * scale) / scale : 0;
    float help = has_help ? line_height * em : 0, prompts = menu->no_back ? 0 : line_height * em;
    float gap = help + prompts > 0 ? pad / 2 : 0, frame = 2 * pad + title + gap + help + prompts;
    float room = kz_ui_screen(ui).y - frame - fmaxf(fabsf(menu->place.margin.y) + em, 2 * em);
    layout.rows = menu->rows > 0 ? menu->rows : (int)fmaxf(room / layout.row_height, 1);
    layout.rows = kz_int_min(layout.rows, layout.count);

    KzPlace place = menu->place;
    if (!(place.size.x > 0)) place.size.x = default_width * em;
    place.size.y = frame + layout.rows * layout.row_height;
    layout.panel = kz_ui_place(ui, place);
    KzRect rest = {layout.panel.x + pad, layout.panel.y + pad, layout.panel.width - 2 * pad};
    layout.title = take_strip(&rest, title);
    layout.list = take_strip(&rest, layout.rows * layout.row_height);
    rest.y += gap;
    layout.help = take_strip(&rest, help);
    layout.prompts = take_strip(&rest, prompts);
    if (layout.rows < layout.count)
        layout.scroll_bar = (KzRect){rest.x + rest.width, layout.list.y, pad, layout.list.height};
    return layout;
}

KzRect kz_menu_row(const KzMenuLayout *layout, float row)
{
    return (KzRect){layout->list.x, layout->list.y + row * layout->row_height, layout->list.width,
                    layout->row_height};
}

KzRect kz_menu_item_rect(const KzUi *ui, const KzMenu *menu, int item)
{
    KzMenuLayout layout = kz_menu_layout(ui, menu);
    return kz_menu_row(&layout, item - menu->top);
}

KzRect kz_menu_value_rect(const KzMenuLayout *layout, KzRect row)
{
    float width = fminf(value_width * layout->em, 0.45f * row.width);
    return (KzRect){row.x + row.width - padding * layout->em - width, row.y, width, row.height};
}

KzRect kz_menu_track(const KzMenuLayout *layout, KzRect row)
{
    KzRect track = kz_menu_value_rect(layout, row);
    track.width = fmaxf(track.width - percentage_width * layout->em, 1);
    return track;
}

vec2s kz_menu_range(const KzMenuItem *item)
{
    return item->high > item->low ? kz_vec2(item->low, item->high) : kz_vec2(0, 1);
}

int kz_menu_choice_count(const KzMenuItem *item)
{
    int count = 0;
    while (item->choices && item->choices[count]) count++;
    return count;
}
