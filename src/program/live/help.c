/* The panel that lists the scene's actions and the keys. */
#include "live/help.h"

#include "base/maths.h"
#include "live/bindings.h"

enum { LABEL_COLS = 16, COLUMN_COLS = 37, SECOND_LABEL_COLS = 5, WIDE_COLS = 66, PAGE_ROWS = 5 };

static void write_entry(TextWriter *writer, const char *label, const char *help)
{
    const int indent = min_int(LABEL_COLS, writer->box.cols / 2);
    TextWriter beside = *writer;

    writer_print_cut(writer, ROLE_ACCENT, label, indent - 1);
    beside.box.col += indent;
    beside.box.cols -= indent;
    writer_print_wrapped(&beside, ROLE_TEXT, help);
    writer_move(writer, 0, beside.row);
}

/* Only visible layers are listed, because a timeline may have dozens of layers. */
static void write_actions_at(TextWriter *writer, const Player *player, When when, const char *label)
{
    const SceneDef *scene = scene_def(player_scene(player));

    for (size_t i = 0; i < scene->action_count; i++) {
        const ActionDef *action = &scene->actions[i];

        if (action->when & when && action->mode & player_mode(player) && *action->help)
            write_entry(writer, label, action->help);
    }
    for (size_t i = 0; i < scene->layer_count; i++)
        if (player_shown_layer(player, i))
            write_actions_at(writer, player_shown_layer(player, i), when, label);
}

static void write_actions(TextWriter *writer, const Player *player)
{
    write_actions_at(writer, player, WHEN_CLICK, "Enter, click");
    write_actions_at(writer, player, WHEN_SECOND, "x, right click");
    write_actions_at(writer, player, WHEN_WHEEL, "< >, wheel");
}

static bool is_listed(const Binding *binding, const Options *options, const Player *player)
{
    return binding->label && binding_is_offered(binding, options, player);
}

/* Uses two columns if there is room. The bindings with short labels come last, in the second
 * column. */
static void write_keys(TextWriter *writer, const Options *options, const Player *player)
{
    const int top = writer->row;
    int total = 0;
    int written = 0;

    for (size_t i = 0; i < binding_count; i++)
        total += is_listed(&bindings[i], options, player);

    const int first_column = writer->box.cols >= WIDE_COLS ? total / 2 : total;

    for (size_t i = 0; i < binding_count; i++) {
        if (!is_listed(&bindings[i], options, player))
            continue;
        if (written < first_column) {
            write_entry(writer, bindings[i].label, bindings[i].help);
        } else {
            TextWriter second = *writer;

            writer_move(&second, COLUMN_COLS + 3, top + written - first_column);
            writer_format(&second, ROLE_ACCENT, "%-*s", SECOND_LABEL_COLS, bindings[i].label);
            writer_print(&second, ROLE_TEXT, bindings[i].help);
        }
        written++;
    }
    writer->row = max_int(writer->row, top + total - first_column);
}

/* Returns the number of rows written. */
static int write_all(TextWriter writer, const Player *player, const Options *options, int scroll)
{
    const SceneDef *scene = scene_def(player_scene(player));
    char about[MAX_LINE_BYTES];

    catalog_about(scene, about);
    writer_move(&writer, 0, -scroll);
    writer_print_wrapped(&writer, ROLE_QUIET, about);
    writer.row += *about != '\0';

    const int before_actions = writer.row;

    write_actions(&writer, player);
    writer.row += writer.row > before_actions;
    write_keys(&writer, options, player);
    return writer.row + scroll;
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

void help_draw(Help *help, const char *name, const Player *player, const Options *options,
               const TextWriter *screen)
{
    const int room = screen->box.cols - PANEL_EXTRA_COLS;
    const int cols = room >= WIDE_COLS ? WIDE_COLS : min_int(room, COLUMN_COLS + 2);
    const int total = write_all(writer_within(screen, (Box){.cols = cols}), player, options, 0);
    const int rows = total + PANEL_EXTRA_ROWS;
    const Panel panel = {
        .box = {(room - cols) / 2, (screen->box.rows - rows) / 2, cols + PANEL_EXTRA_COLS, rows},
        .title = name,
        .hint = rows > screen->box.rows ? "Down for more, Esc closes" : "Esc closes"};
    const TextWriter inside = panel_draw(screen, &panel);

    help->hidden = max_int(0, total - inside.box.rows);
    help->scroll = max_int(0, min_int(help->scroll, help->hidden));
    write_all(inside, player, options, help->scroll);
    panel_scrollbar(&inside, help->scroll, total);
}
