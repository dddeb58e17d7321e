#include "app/layout.h"

/* At this scale the smallest text, 14 px in a 1280 x 720 window, is 11 px. */
static const float least_ui = 11.0F / 14;

/* The largest 4:3 area that fits, at least 4 x 3 pixels, on whole pixels. */
static area stage_within(area room)
{
    const float step = fmaxf(1, floorf(fminf(room.width / 4, room.height / 3) + 0.01F));
    return (area){roundf(room.x + (room.width - 4 * step) / 2),
                  roundf(room.y + (room.height - 3 * step) / 2), 4 * step, 3 * step};
}

static void place_beside_panel(layout *l, area room)
{
    const float gap = roundf(24 * l->ui);
    l->stage = stage_within((area){room.x, room.y, room.width - gap - 408 * l->ui, room.height});
    const float width = floorf(fminf(room.width - gap - l->stage.width, 600 * l->ui));
    l->stage.x = roundf(room.x + (room.width - l->stage.width - gap - width) / 2);
    l->panel = (area){l->stage.x + l->stage.width + gap, l->stage.y, width, l->stage.height};
}

/* For a tall window, such as half of a screen beside an editor. */
static void place_over_panel(layout *l, area room)
{
    const float gap = roundf(16 * l->ui);
    const float height = roundf(340 * l->ui);
    l->stage = stage_within((area){room.x, room.y, room.width, room.height - gap - height});
    l->panel = (area){room.x, l->stage.y + l->stage.height + gap, room.width, height};
}

static void place_without_panel(layout *l, area room)
{
    const float line = roundf(28 * l->ui);
    l->stage = stage_within((area){room.x, room.y, room.width, room.height - line});
    l->panel = (area){room.x, room.y + room.height - line + 3 * l->ui, room.width, line};
}

/* Returns where the last tab ends. */
static float place_tabs(layout *l, const canvas *c, layout_request request, area bar)
{
    const text_style style = {FACE_SANS, 15 * l->ui, COLOR_TEXT, ALIGN_LEFT};
    float x = bar.x;
    for (int tab = request.first_tab; tab < SCENE_END; tab++) {
        const bool named = l->tabs_have_names || tab == request.chosen_tab;
        const float name = named ? text_width(c, style, scene_numbered(tab)->name) + 8 * l->ui : 0;
        l->tabs[tab] =
            (area){roundf(x), bar.y, roundf(name + (tab < 10 ? 35.0F : 45.0F) * l->ui), bar.height};
        x += l->tabs[tab].width + l->ui;
    }
    return x;
}

layout layout_make(const canvas *c, layout_request request)
{
    const float width = (float)request.width;
    const float height = (float)request.height;
    const float wide_ui = fminf(width / 1280, height / 720);
    const float tall_ui = fminf(width / 980, height / 1040);
    const float natural_ui = fmaxf(wide_ui, tall_ui);
    const bool small = natural_ui < least_ui * request.density;
    layout l = {.ui = small ? least_ui * request.density : natural_ui,
                .least_text_size = 11 * request.density,
                .has_panel = !small && !request.panel_hidden,
                .tabs_have_names = true,
                .window = {0, 0, width, height}};

    const float margin = roundf((small ? 10.0F : 24.0F) * l.ui);
    const float bar = roundf((small ? 40.0F : 60.0F) * l.ui);
    const area room = {margin, bar, width - 2 * margin, height - 2 * bar};
    if (!l.has_panel)
        place_without_panel(&l, room);
    else if (wide_ui >= tall_ui)
        place_beside_panel(&l, room);
    else
        place_over_panel(&l, room);
    l.hints = (area){margin, height - bar, room.width, bar};

    const float tab_height = roundf((small ? 30.0F : 34.0F) * l.ui);
    const area tab_bar = {margin, roundf((bar - tab_height) / 2), room.width, tab_height};
    l.help_button = (area){width - margin - 60 * l.ui, tab_bar.y, 60 * l.ui, tab_height};
    if (place_tabs(&l, c, request, tab_bar) > l.help_button.x) {
        l.tabs_have_names = false;
        place_tabs(&l, c, request, tab_bar);
    }
    return l;
}
