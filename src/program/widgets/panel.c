/* Draws a panel, which is a framed box over the scene, and helps to scroll a list inside it. */
#include "widgets/panel.h"

typedef struct {
    Glyph top_left, top_right, bottom_left, bottom_right, level, upright, thumb;
} Border;

static const Border *border_for(const View *view)
{
    static const Border plain = {'+', '+', '+', '+', '-', '|', '#'};
    static const Border square = {0x250c, 0x2510, 0x2514, 0x2518, 0x2500, 0x2502, 0x2588};
    static const Border round = {0x256d, 0x256e, 0x2570, 0x256f, 0x2500, 0x2502, 0x2503};

    if (writer_is_plain(view))
        return &plain;
    return view->repertoire == REPERTOIRE_CONSOLE ? &square : &round;
}

static void draw_row(TextWriter *writer, int row, Glyph left, Glyph middle, Glyph right)
{
    writer_move(writer, 0, row);
    writer_put(writer, left);
    while (writer->col < writer->box.cols - 1)
        writer_put(writer, middle);
    writer_put(writer, right);
}

static void draw_label(TextWriter *writer, int row, TextRole role, const char *label)
{
    const int room = writer->box.cols - 6;

    if (!label || room < 1)
        return;
    writer_move(writer, row ? max_int(2, room + 2 - writer_width(label)) : 2, row);
    writer_print(writer, role, " ");
    writer_print_cut(writer, role, label, room);
    writer_print(writer, role, " ");
}

TextWriter panel_draw(const TextWriter *screen, const Panel *panel)
{
    const Border *border = border_for(screen->view);
    const int cols = min_int(panel->box.cols, screen->box.cols);
    const int rows = min_int(panel->box.rows, screen->box.rows);
    const int col = max_int(0, min_int(panel->box.col, screen->box.cols - cols));
    const int row = max_int(0, min_int(panel->box.row, screen->box.rows - rows));
    TextWriter writer = writer_within(screen, (Box){col, row, cols, rows});

    writer.role = panel->alarming ? ROLE_ALARM : ROLE_BORDER;
    for (int i = 1; i < rows - 1; i++)
        draw_row(&writer, i, border->upright, ' ', border->upright);
    draw_row(&writer, rows - 1, border->bottom_left, border->level, border->bottom_right);
    draw_row(&writer, 0, border->top_left, border->level, border->top_right);
    draw_label(&writer, 0, panel->alarming ? ROLE_ALARM : ROLE_ACCENT, panel->title);
    if (rows > 1)
        draw_label(&writer, rows - 1, ROLE_QUIET, panel->hint);
    return writer_within(&writer, (Box){PANEL_EXTRA_COLS / 2, PANEL_EXTRA_ROWS / 2,
                                        cols - PANEL_EXTRA_COLS, rows - PANEL_EXTRA_ROWS});
}

void panel_scrollbar(const TextWriter *inside, int first, int total)
{
    const int rows = inside->box.rows;

    if (total <= rows || inside->box.cols == 0)
        return;

    const int length = max_int(1, rows * rows / total);
    const int top = (rows - length) * first / (total - rows);
    TextWriter writer = *inside;

    writer.box.cols += PANEL_EXTRA_COLS / 2;
    writer.role = ROLE_QUIET;
    for (int row = top; row < top + length; row++) {
        writer_move(&writer, writer.box.cols - 1, row);
        writer_put(&writer, border_for(writer.view)->thumb);
    }
}

int panel_scroll(int first, int chosen, int total, int rows)
{
    const int margin = min_int(2, (rows - 1) / 2);

    first = max_int(min_int(first, chosen - margin), chosen + margin - (rows - 1));
    return max_int(0, min_int(first, total - rows));
}
