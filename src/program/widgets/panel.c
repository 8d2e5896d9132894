/* A framed box over the scene, and the scrolling of a list in one. */
#include "widgets/panel.h"

typedef struct {
    Glyph top_left, top_right, bottom_left, bottom_right, level, upright, thumb;
} Border;

static const Border *border_for(const View *view)
{
    static const Border plain = {'+', '+', '+', '+', '-', '|', '#'};
    static const Border square = {0x250c, 0x2510, 0x2514, 0x2518, 0x2500, 0x2502, 0x2588};
    static const Border round = {0x256d, 0x256e, 0x2570, 0x256f, 0x2500, 0x2502, 0x2503};

    if (pen_is_plain(view))
        return &plain;
    return view->repertoire == REPERTOIRE_CONSOLE ? &square : &round;
}

static void draw_row(Pen *pen, int row, Glyph left, Glyph middle, Glyph right)
{
    pen_move(pen, 0, row);
    pen_put(pen, left);
    while (pen->col < pen->box.cols - 1)
        pen_put(pen, middle);
    pen_put(pen, right);
}

static void draw_label(Pen *pen, int row, Tone tone, const char *label)
{
    const int room = pen->box.cols - 6;

    if (!label || room < 1)
        return;
    pen_move(pen, row ? pen_most(2, room + 2 - pen_width(label)) : 2, row);
    pen_write(pen, tone, " ");
    pen_write_cut(pen, tone, label, room);
    pen_write(pen, tone, " ");
}

Pen panel_draw(const Pen *screen, const Panel *panel)
{
    const Border *border = border_for(screen->view);
    const int cols = pen_least(panel->box.cols, screen->box.cols);
    const int rows = pen_least(panel->box.rows, screen->box.rows);
    const int col = pen_most(0, pen_least(panel->box.col, screen->box.cols - cols));
    const int row = pen_most(0, pen_least(panel->box.row, screen->box.rows - rows));
    Pen pen = pen_within(screen, (Box){col, row, cols, rows});

    pen.tone = panel->alarming ? TONE_ALARM : TONE_BORDER;
    for (int i = 1; i < rows - 1; i++)
        draw_row(&pen, i, border->upright, ' ', border->upright);
    draw_row(&pen, rows - 1, border->bottom_left, border->level, border->bottom_right);
    draw_row(&pen, 0, border->top_left, border->level, border->top_right);
    draw_label(&pen, 0, panel->alarming ? TONE_ALARM : TONE_ACCENT, panel->title);
    if (rows > 1)
        draw_label(&pen, rows - 1, TONE_QUIET, panel->hint);
    return pen_within(&pen, (Box){PANEL_EXTRA_COLS / 2, PANEL_EXTRA_ROWS / 2,
                                  cols - PANEL_EXTRA_COLS, rows - PANEL_EXTRA_ROWS});
}

void panel_scrollbar(const Pen *inside, int first, int total)
{
    const int rows = inside->box.rows;

    if (total <= rows || inside->box.cols == 0)
        return;

    const int length = pen_most(1, rows * rows / total);
    const int top = (rows - length) * first / (total - rows);
    Pen pen = *inside;

    pen.box.cols += PANEL_EXTRA_COLS / 2;
    pen.tone = TONE_QUIET;
    for (int row = top; row < top + length; row++) {
        pen_move(&pen, pen.box.cols - 1, row);
        pen_put(&pen, border_for(pen.view)->thumb);
    }
}

int panel_scroll(int first, int chosen, int total, int rows)
{
    const int margin = pen_least(2, (rows - 1) / 2);

    first = pen_most(pen_least(first, chosen - margin), chosen + margin - (rows - 1));
    return pen_most(0, pen_least(first, total - rows));
}
