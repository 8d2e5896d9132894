/* The panel that lists the scene's actions and the keys. */
#include "live/help.h"

#include "base/maths.h"
#include "live/bindings.h"

enum { LABEL_COLS = 16, COLUMN_COLS = 37, SECOND_LABEL_COLS = 5, WIDE_COLS = 66, PAGE_ROWS = 5 };

static void write_entry(Pen *pen, const char *label, const char *help)
{
    const int indent = pen_least(LABEL_COLS, pen->box.cols / 2);
    Pen beside = *pen;

    pen_write_cut(pen, TONE_ACCENT, label, indent - 1);
    beside.box.col += indent;
    beside.box.cols -= indent;
    pen_write_wrapped(&beside, TONE_TEXT, help);
    pen_move(pen, 0, beside.row);
}

static void write_actions(Pen *pen, const SceneDef *scene)
{
    static const struct {
        When when;
        const char *label;
    } causes[] = {
        {WHEN_CLICK, "Enter, click"}, {WHEN_SECOND, "x, right click"}, {WHEN_WHEEL, "< >, wheel"}};

    for (size_t c = 0; c < COUNT_OF(causes); c++)
        for (size_t i = 0; i < scene->action_count; i++) {
            const ActionDef *action = &scene->actions[i];

            if (action->when & causes[c].when && *action->help)
                write_entry(pen, causes[c].label, action->help);
        }
}

/* In two columns where there is room; the keys of the second are the short ones. */
static void write_keys(Pen *pen)
{
    const int top = pen->row;
    int total = 0;
    int written = 0;

    for (size_t i = 0; i < binding_count; i++)
        total += bindings[i].label != NULL;

    const int first_column = pen->box.cols >= WIDE_COLS ? (total + 1) / 2 : total;

    for (size_t i = 0; i < binding_count; i++) {
        if (!bindings[i].label)
            continue;
        if (written < first_column) {
            write_entry(pen, bindings[i].label, bindings[i].help);
        } else {
            Pen second = *pen;

            pen_move(&second, COLUMN_COLS + 3, top + written - first_column);
            pen_format(&second, TONE_ACCENT, "%-*s", SECOND_LABEL_COLS, bindings[i].label);
            pen_write(&second, TONE_TEXT, bindings[i].help);
        }
        written++;
    }
}

/* Returns the rows that it took. */
static int write_all(Pen pen, const SceneDef *scene, int scroll)
{
    pen_move(&pen, 0, -scroll);
    pen_write_wrapped(&pen, TONE_QUIET, scene->about);
    pen.row += *scene->about != '\0';

    const int before_actions = pen.row;

    write_actions(&pen, scene);
    pen.row += pen.row > before_actions;
    write_keys(&pen);
    return pen.row + scroll;
}

PanelReply help_press(Help *help, uint32_t key)
{
    const int rows = key == KEYCODE_PAGE_DOWN || key == KEYCODE_PAGE_UP ? PAGE_ROWS : 1;
    const bool down = key == KEYCODE_PAGE_DOWN || key == KEYCODE_DOWN || key == 'j';
    const bool up = key == KEYCODE_PAGE_UP || key == KEYCODE_UP || key == 'k';

    if (help->hidden == 0 || !(down || up))
        return PANEL_IGNORED;
    help->scroll += down ? rows : -rows;
    return PANEL_USED;
}

void help_draw(Help *help, const char *name, const SceneDef *scene, const Pen *screen)
{
    const int room = screen->box.cols - PANEL_EXTRA_COLS;
    const int cols = room >= WIDE_COLS ? WIDE_COLS : pen_least(room, COLUMN_COLS + 2);
    const int total = write_all(pen_within(screen, (Box){.cols = cols}), scene, 0);
    const int rows = total + PANEL_EXTRA_ROWS;
    const Panel panel = {
        .box = {(room - cols) / 2, (screen->box.rows - rows) / 2, cols + PANEL_EXTRA_COLS, rows},
        .title = name,
        .hint = rows > screen->box.rows ? "Down for more, Esc closes" : "Esc closes"};
    const Pen inside = panel_draw(screen, &panel);

    help->hidden = pen_most(0, total - inside.box.rows);
    help->scroll = pen_most(0, pen_least(help->scroll, help->hidden));
    write_all(inside, scene, help->scroll);
    panel_scrollbar(&inside, help->scroll, total);
}
