/* Computes the size and position of each overlay. Overlays that share a place form a column
 * there. */
#include "overlay/layout.h"

#include "base/maths.h"

enum {
    LETTERS_ROWS = 4 + PLACEMENT_GAP_ROWS, /* rows for the smallest large letters */
    BESIDE_COLS = 24,                      /* columns that other overlays need beside a tall logo */
    SCENE_BOXES = 1 + MAX_LABELS,
    LEAST_PICTURE_ROWS = 8,
    ROOMY_ROWS = 36, /* with this many rows, a column gets wider gaps */
};

/* The heights of scalable overlays, as fractions of the screen's height. `modest` applies to an
 * overlay that is at an edge or is not the main content. */
static const struct {
    float main, modest;
} heights[SLOT_COUNT] = {
    [SLOT_LOGO] = {0.6F, 0.36F},
    [SLOT_PICTURE] = {0.6F, 0.36F},
    [SLOT_CLOCK] = {0.34F, 0.21F},
    [SLOT_MESSAGE] = {0.3F, 0.17F},
};

/* The widths, as fractions of the screen's width. */
static const float middle_width = 0.8F;
static const float edge_width = 0.48F;

/* The working state of one call of overlay_layout_arrange. */
typedef struct {
    OverlayLayout *layout;
    const View *view;
    Box screen;
    Box taken[SCENE_BOXES + SLOT_COUNT]; /* the scene's picture and labels, then each column */
    size_t taken_count;
    Box least[SLOT_COUNT]; /* the minimum size of each overlay */
} Arranging;

static bool is_shown(const OverlayLayout *layout, OverlaySlot slot)
{
    if (slot == SLOT_LOGO && layout->logo_replaces_picture)
        return false;
    return layout->layers[slot].source || (slot == SLOT_MESSAGE && layout->live);
}

static ScreenAnchor place_of(const OverlayLayout *layout, OverlaySlot slot)
{
    const ScreenAnchor place = layout->places[slot];

    return place == ANCHOR_AUTO && layout->drifts ? ANCHOR_DRIFT : place;
}

/* Whether the overlay is fixed-size text ("art"), which can be cropped but not scaled. */
static bool is_art(const OverlayLayout *layout, OverlaySlot slot)
{
    const Source *source = layout->layers[slot].source;

    return source && source_text(source) && is_shown(layout, slot) &&
           !(slot == SLOT_MESSAGE && layout->live);
}

/* Art needs its full size. Any other overlay needs one row. */
static Box least_size(const Arranging *arranging, OverlaySlot slot)
{
    const View *view = arranging->view;
    SourceSize size = {1, 1};

    if (is_art(arranging->layout, slot))
        size = source_size(arranging->layout->layers[slot].source,
                           (SourceSize){view->cols, view->rows}, view->cell_aspect);
    return (Box){0, 0, (int)size.cols, (int)size.rows};
}

static Box preferred_size(const Arranging *arranging, OverlaySlot slot)
{
    const OverlayLayout *layout = arranging->layout;
    const ScreenAnchor place = layout->places[slot];
    const bool at_edge = placement_is_fixed(place) && place != ANCHOR_CENTER;
    const Source *source = layout->layers[slot].source;
    const bool is_words = source_banner(source) != NULL;
    const OverlaySlot sized_as = is_words && slot < SLOT_CLOCK ? SLOT_CLOCK : slot;
    bool modest = at_edge || arranging->taken[0].rows > 0 || layout->labels.boxes[0].rows > 0;

    for (OverlaySlot other = 0; other < SLOT_COUNT; other++)
        modest |= other != slot && is_shown(layout, other) && (other < slot || !is_words);

    const float height = modest ? heights[sized_as].modest : heights[sized_as].main;
    const float width = at_edge ? edge_width : middle_width;

    return (Box){.cols = max_int(1, (int)(width * (float)arranging->screen.cols)),
                 .rows = max_int(is_words ? 1 : LEAST_PICTURE_ROWS,
                                 (int)(height * (float)arranging->screen.rows))};
}

/* Draws the overlay in at most `cols` by `rows`, and stores and returns its actual size. */
static Box fit(const Arranging *arranging, OverlaySlot slot, int cols, int rows)
{
    OverlayLayout *layout = arranging->layout;
    OverlayLayer *layer = &layout->layers[slot];
    const bool is_live = slot == SLOT_MESSAGE && layout->live;
    View view = *arranging->view;
    Error ignored; /* if memory runs out, the text is hidden until it next changes */

    if (rows < 1)
        return (Box){0};
    view.cols = (size_t)cols;
    view.rows = (size_t)rows;
    if (is_live)
        overlay_layer_take(layer, live_text_source(layout->live, &view.cols, &view.rows, &ignored));
    if (!layer->source)
        return (Box){0};
    overlay_layer_fit(layer, &view, preferred_size(arranging, slot));
    if (is_live && layer->ink.rows > 0)
        layer->ink.cols = (int)view.cols;
    layout->boxes[slot] = (Box){0, 0, layer->ink.cols, layer->ink.rows};
    return layout->boxes[slot];
}

/* Returns how many of the `left` rows this overlay may use. `later` overlays remain to be sized,
 * and they need at least `needed` rows. Art leaves them only that minimum. */
static int rows_for(const OverlayLayout *layout, OverlaySlot slot, int left, int later, int needed)
{
    const int kept = is_art(layout, slot)
                         ? 0
                         : min_int(later * LETTERS_ROWS, left * later / max_int(later + 1, 1));

    return max_int(min_int(left, 1), left - max_int(kept, needed));
}

/* Returns the rows that the column at `place` must leave free for art that is not yet placed. Art
 * that fits beside the column does not count. */
static int rows_owed(const Arranging *arranging, ScreenAnchor place)
{
    const OverlayLayout *layout = arranging->layout;
    const bool at_side = placement_is_fixed(place) && place != ANCHOR_TOP &&
                         place != ANCHOR_CENTER && place != ANCHOR_BOTTOM;
    int rows = 0;

    for (OverlaySlot slot = 0; slot < SLOT_COUNT; slot++)
        if (is_art(layout, slot) && place_of(layout, slot) != place &&
            layout->boxes[slot].rows == 0 &&
            !(at_side && 2 * arranging->least[slot].cols < arranging->screen.cols))
            rows += arranging->least[slot].rows + 2 * PLACEMENT_GAP_ROWS;
    return rows;
}

static void move_all(OverlayLayout *layout, const OverlaySlot *slots, size_t count, int cols,
                     int rows)
{
    for (size_t i = 0; i < count; i++) {
        layout->boxes[slots[i]].col += cols;
        layout->boxes[slots[i]].row += rows;
    }
}

/* Stacks the overlays from top to bottom, starting at 0, 0. Returns their bounding box. */
static Box stack_up(OverlayLayout *layout, const OverlaySlot *slots, size_t count,
                    ScreenAnchor place, int gap)
{
    Box whole = {0};

    for (size_t i = 0; i < count; i++)
        whole.cols = max_int(whole.cols, layout->boxes[slots[i]].cols);
    for (size_t i = 0; i < count; i++) {
        Box *box = &layout->boxes[slots[i]];

        box->col = placement_align(*box, whole, place).col;
        box->row = whole.rows + (whole.rows > 0 ? gap : 0);
        if (box->rows > 0)
            whole.rows = box->row + box->rows;
    }
    return whole;
}

/* Sizes the overlays to fit `room`, and returns their bounding box, starting at 0, 0. The clock is
 * sized last, because it shrinks best. If a logo leaves too little room below it, the other
 * overlays go beside it. */
static Box make_column(const Arranging *arranging, const OverlaySlot *slots, size_t count, Box room,
                       ScreenAnchor place)
{
    static const OverlaySlot order[] = {SLOT_LOGO, SLOT_PICTURE, SLOT_MESSAGE, SLOT_CLOCK};
    OverlayLayout *layout = arranging->layout;
    int later = (int)count;
    int left = room.rows;
    int needed = 0; /* rows for the overlays not yet sized, without gaps */

    for (size_t i = 0; i < count; i++)
        needed += arranging->least[slots[i]].rows;

    const int gap = needed + (later - 1) * PLACEMENT_GAP_ROWS > left ? 0 : PLACEMENT_GAP_ROWS;

    left = min_int(left, max_int(arranging->screen.rows - rows_owed(arranging, place),
                                 needed + (later - 1) * gap));
    for (const OverlaySlot *slot = order; slot < order + SLOT_COUNT; slot++) {
        if (*slot < slots[0] || !is_shown(layout, *slot) || place_of(layout, *slot) != place)
            continue;
        later--;
        needed -= arranging->least[*slot].rows;

        const bool leads = *slot == slots[0] && *slot < SLOT_CLOCK && later > 0;
        const bool is_narrow =
            arranging->least[*slot].cols + PLACEMENT_GAP_COLS + BESIDE_COLS <= room.cols;
        const int below = leads && is_art(layout, *slot) && is_narrow ? 0 : needed + later * gap;
        const Box box =
            fit(arranging, *slot, room.cols, rows_for(layout, *slot, left, later, below));
        const int beside = box.cols + PLACEMENT_GAP_COLS;

        left -= box.rows > 0 ? box.rows + gap : 0;
        if (leads && left + gap < max_int(later * LETTERS_ROWS, needed + later * gap) &&
            room.cols - beside >= BESIDE_COLS) {
            room.cols -= beside;

            const Box rest = make_column(arranging, slots + 1, count - 1, room, place);
            const int rows = max_int(box.rows, rest.rows);

            move_all(layout, slots, 1, 0, (rows - box.rows) / 2);
            move_all(layout, slots + 1, count - 1, beside, (rows - rest.rows) / 2);
            return (Box){0, 0, beside + rest.cols, rows};
        }
    }
    return stack_up(layout, slots, count, place,
                    gap + (room.rows >= ROOMY_ROWS && left >= (int)count));
}

static void arrange_place(Arranging *arranging, ScreenAnchor place)
{
    OverlayLayout *layout = arranging->layout;
    OverlaySlot slots[SLOT_COUNT];
    size_t count = 0;

    for (OverlaySlot slot = 0; slot < SLOT_COUNT; slot++)
        if (is_shown(layout, slot) && place_of(layout, slot) == place)
            slots[count++] = slot;
    if (count == 0)
        return;

    /* A place that the user chose may cover the scene's picture and labels. */
    const size_t first = placement_is_fixed(place) ? SCENE_BOXES : 0;
    const Box room = placement_find_room(arranging->screen, arranging->taken + first,
                                         arranging->taken_count - first, place);
    const Box column = placement_put(make_column(arranging, slots, count, room, place), room,
                                     arranging->screen, place);

    move_all(layout, slots, count, column.col, column.row);
    arranging->taken[arranging->taken_count++] = column;
    if (place == ANCHOR_DRIFT) {
        layout->drifting = column;
        layout->drift_room = room;
    }
}

/* Centres the logo overlay on the scene's picture. This aligns the visible cells, because a text
 * may have blank margins. */
static void lay_logo_on(OverlayLayout *layout, const View *screen, Box picture)
{
    OverlayLayer *logo = &layout->layers[SLOT_LOGO];

    overlay_layer_fit(logo, screen, picture);
    if (logo->ink.rows == 0)
        return;

    const Box box = overlay_picture_box(logo->player);
    const Box to = placement_align(box, picture, ANCHOR_CENTER);

    layout->boxes[SLOT_LOGO] = logo->ink;
    layout->boxes[SLOT_LOGO].col += to.col - box.col;
    layout->boxes[SLOT_LOGO].row += to.row - box.row;
}

void overlay_layout_arrange(OverlayLayout *layout, const View *screen, Box picture)
{
    Arranging arranging = {
        layout, screen, {0, 0, (int)screen->cols, (int)screen->rows}, {picture}, .taken_count = 1};

    for (size_t i = 0; i < MAX_LABELS; i++)
        arranging.taken[arranging.taken_count++] = layout->labels.boxes[i];
    bool is_done[ANCHOR_DRIFT] = {false};

    layout->drifting = (Box){0};
    for (OverlaySlot slot = 0; slot < SLOT_COUNT; slot++) {
        layout->boxes[slot] = (Box){0};
        arranging.least[slot] = least_size(&arranging, slot);
    }
    for (OverlaySlot slot = 0; slot < SLOT_COUNT; slot++) {
        const ScreenAnchor place = layout->places[slot];

        if (placement_is_fixed(place) && !is_done[place]) {
            is_done[place] = true;
            arrange_place(&arranging, place);
        }
    }
    arrange_place(&arranging, ANCHOR_AUTO);
    arrange_place(&arranging, ANCHOR_DRIFT);
    if (layout->logo_replaces_picture)
        lay_logo_on(layout, screen, picture);
}

void overlay_layout_place(OverlayLayout *layout, double seconds, Overlay overlays[SLOT_COUNT])
{
    const Box from = layout->drifting;
    const Box to = placement_drift(&layout->drift, from, layout->drift_room, seconds);

    for (OverlaySlot slot = 0; slot < SLOT_COUNT; slot++) {
        const OverlayLayer *layer = &layout->layers[slot];
        const Box box = layout->boxes[slot];
        const bool drifts = is_shown(layout, slot) && place_of(layout, slot) == ANCHOR_DRIFT;

        overlays[slot] = (Overlay){
            .player = box.rows > 0 ? layer->player : NULL,
            .col = box.col - layer->ink.col + (drifts ? to.col - from.col : 0),
            .row = box.row - layer->ink.row + (drifts ? to.row - from.row : 0),
            .is_urgent = true,
        };
    }
}
