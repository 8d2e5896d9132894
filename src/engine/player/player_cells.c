/* Lists the canvases of a player, its layers and its overlays from back to front, for typeset. */
#include "player/player_state.h"

#include "cells/typeset.h"

/* Where and how a player is shown. */
typedef struct {
    int col, row;
    CellArea within;
    float alpha;
    bool is_urgent;
    bool shows_background;
} Showing;

typedef struct {
    const Player *top;
    CanvasLayer *first;
    CanvasLayer **end;
} CanvasList;

/* The background colour that fills a layer's own area, or transparent if none is needed. */
static Rgba fill_of(const CanvasList *list, const Player *player)
{
    const Background *own = &player->def->background;

    if (own->kind != BACKGROUND_COLOR || list->top->view.depth == DEPTH_MONO ||
        view_ink(list->top->view.depth, ink_exact(own->color)) == list->top->view.background)
        return (Rgba){0};
    return rgba_opaque(own->color);
}

static void add_group(CanvasList *list, const Player *player, DrawGroup *group,
                      const Showing *showing)
{
    const SceneDef *def = player->def;
    Canvas *canvas = &group->canvas;

    group->placed = (CanvasLayer){
        .canvas = canvas,
        .col = showing->col,
        .row = showing->row,
        .area = showing->within,
        .tone = tone_map_for(&player->view, showing->alpha),
        .fill = showing->shows_background ? fill_of(list, player) : (Rgba){0},
        .has_shadow = def->shadow > 0 && list->first,
        .has_glow =
            def->glow > 0 && typeset_can_glow(canvas->glyphs, list->top->framebuffer.quantizer),
        .is_urgent = showing->is_urgent,
    };
    if (group->placed.has_shadow)
        canvas_cast_shadow(canvas, def->shadow);
    if (group->placed.has_glow)
        canvas_cast_glow(canvas, def->glow, larger(canvas->rows, def->min_rows));
    group->placed.is_redrawn = canvas->typeset_by != list->top;
    canvas->typeset_by = list->top;
    *list->end = &group->placed;
    list->end = &group->placed.front;
}

static Showing layer_showing(const Player *player, size_t index, Showing showing)
{
    const LayerDef *def = &player->def->layers[index];
    const ScreenPoint corner = player_layer_corner(player, index);

    showing.col += (int)corner.col;
    showing.row += (int)corner.row;
    showing.alpha *= def->alpha * smooth(player->world->layers[index].level);
    showing.shows_background = def->scenery == SCENERY_YES && !layer_def_fills_screen(def);
    return showing;
}

static void add_player(CanvasList *list, Player *player, Showing showing)
{
    const CellArea own = {showing.col, showing.row, showing.col + (int)player->view.cols,
                          showing.row + (int)player->view.rows};
    const Framebuffer *framebuffer = &player->framebuffer;
    DrawGroup *group = framebuffer->groups;

    showing.within = cell_area_overlap(showing.within, own);
    if (showing.alpha <= 0 || showing.within.left >= showing.within.right ||
        framebuffer->glyphs != list->top->framebuffer.glyphs)
        return;
    for (size_t i = 0; i <= player->def->layer_count; i++) {
        if (group < framebuffer->groups + framebuffer->group_count && group->layers_behind == i) {
            add_group(list, player, group++, &showing);
            showing.shows_background = false;
        }
        if (i < player->def->layer_count && player_shown_layer(player, i))
            add_player(list, player->layers[i].player, layer_showing(player, i, showing));
    }
}

Grid *player_cells_under(Player *player, const Overlay *overlays, size_t count)
{
    Framebuffer *framebuffer = &player->framebuffer;
    const CellArea screen = {0, 0, (int)player->view.cols, (int)player->view.rows};
    CanvasList list = {.top = player, .end = &list.first};

    add_player(&list, player, (Showing){.within = screen, .alpha = player->brightness});
    for (size_t i = 0; i < count; i++) {
        const Overlay overlay = overlays[i];

        add_player(
            &list, overlay.player,
            (Showing){overlay.col, overlay.row, screen, overlay.alpha, overlay.is_urgent, false});
    }
    typeset(list.first, &player->view, framebuffer->quantizer, &framebuffer->damage,
            &framebuffer->grid);
    player_draw_alarm_wash(player, list.first, &framebuffer->grid);
    return &framebuffer->grid;
}

Grid *player_cells(Player *player)
{
    return player_cells_under(player, NULL, 0);
}
