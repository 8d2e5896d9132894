/* The list of scenes, with the chosen one playing behind it. */
#include "live/menu.h"

enum { LEAST_NAME_COLS = 12, MOST_NAME_COLS = 24, MARK_COLS = 2, NOTE_COLS = 64 };

bool menu_open(Menu *menu, const Show *show, Error *error)
{
    *menu = (Menu){.before = show->playlist->current, .chosen = show->playlist->current};
    if (!show->edited)
        return true;
    menu->edited = scene_copy(player_scene(show->player), error);
    return menu->edited != NULL;
}

void menu_close(Menu *menu)
{
    scene_free(menu->edited);
    *menu = (Menu){0};
}

static PanelReply choose(Menu *menu, Show *show, int index)
{
    menu->chosen = (size_t)max_int(0, min_int(index, (int)show->playlist->scenes.count - 1));
    if (menu->chosen == show->playlist->current)
        return PANEL_USED;
    if (menu->chosen == menu->before && menu->edited)
        show_play_edited(show, menu->chosen, menu->edited, &menu->problem);
    else
        show_play(show, menu->chosen, &menu->problem);
    return PANEL_USED;
}

PanelReply menu_press(Menu *menu, Show *show, uint32_t key)
{
    const int count = (int)show->playlist->scenes.count;
    const int chosen = (int)menu->chosen;
    const int page = max_int(1, menu->list.rows - 1);

    switch (key) {
    case KEYCODE_DOWN:
    case 'j':
    case 'n':
        return choose(menu, show, (chosen + 1) % count);
    case KEYCODE_UP:
    case 'k':
    case 'p':
        return choose(menu, show, (chosen + count - 1) % count);
    case KEYCODE_PAGE_DOWN:
        return choose(menu, show, chosen + page);
    case KEYCODE_PAGE_UP:
        return choose(menu, show, chosen - page);
    case KEYCODE_HOME:
        return choose(menu, show, 0);
    case KEYCODE_END:
        return choose(menu, show, count - 1);
    case KEYCODE_ESCAPE:
        choose(menu, show, (int)menu->before);
        return PANEL_CLOSED;
    case KEYCODE_ENTER:
        return menu->chosen == show->playlist->current ? PANEL_CLOSED : PANEL_USED;
    default:
        return PANEL_IGNORED;
    }
}

PanelReply menu_click(Menu *menu, Show *show, int col, int row)
{
    const Box *list = &menu->list;
    const int index = menu->scroll + row - list->row;

    if (col < list->col || col >= list->col + list->cols || row < list->row ||
        row >= list->row + list->rows)
        return PANEL_IGNORED;
    if (index == (int)menu->chosen)
        return menu_press(menu, show, KEYCODE_ENTER);
    return choose(menu, show, index);
}

static int list_cols(const Catalog *scenes)
{
    int widest = LEAST_NAME_COLS;

    for (size_t i = 0; i < scenes->count; i++)
        widest = max_int(widest, writer_width(scenes->entries[i].name));
    return MARK_COLS + min_int(widest, MOST_NAME_COLS) + PANEL_EXTRA_COLS;
}

static void draw_list(Menu *menu, const Catalog *scenes, const TextWriter *screen, int cols)
{
    const int count = (int)scenes->count;
    const Panel panel = {.box = {0, 0, cols, count + PANEL_EXTRA_ROWS}, .title = "Scenes"};
    TextWriter writer = panel_draw(screen, &panel);

    menu->list = writer.box;
    menu->scroll = panel_scroll(menu->scroll, (int)menu->chosen, count, writer.box.rows);
    for (int i = menu->scroll; i < min_int(count, menu->scroll + writer.box.rows); i++) {
        const bool chosen = i == (int)menu->chosen;
        const TextRole role = chosen ? ROLE_CHOSEN : ROLE_TEXT;

        writer_move(&writer, 0, i - menu->scroll);
        writer_print(&writer, role, chosen ? "> " : "  ");
        writer_print_cut(&writer, role, scenes->entries[i].name, writer.box.cols - MARK_COLS);
        writer_fill(&writer, role);
    }
    panel_scrollbar(&writer, menu->scroll, count);
}

/* What the chosen scene shows, or what is wrong with it. */
static void draw_note(const Menu *menu, const Show *show, const TextWriter *beside)
{
    const bool broken = menu->chosen != show->playlist->current;
    const char *text =
        broken ? menu->problem.message : scene_def(player_scene(show->player))->about;
    const int cols = min_int(NOTE_COLS, beside->box.cols);
    const int rows = writer_wrapped_rows(text, cols - PANEL_EXTRA_COLS) + PANEL_EXTRA_ROWS;
    const Panel panel = {.box = {0, 0, cols, rows},
                         .title = show->playlist->scenes.entries[menu->chosen].name,
                         .hint = broken ? "Esc goes back" : "Enter keeps it, Esc goes back",
                         .alarming = broken};

    if (cols >= MOST_NAME_COLS) {
        TextWriter writer = panel_draw(beside, &panel);

        writer_print_wrapped(&writer, ROLE_TEXT, text);
    }
}

void menu_draw(Menu *menu, const Show *show, const TextWriter *screen)
{
    const int cols = list_cols(&show->playlist->scenes);
    const TextWriter beside =
        writer_within(screen, (Box){cols, 0, screen->box.cols, screen->box.rows});

    draw_list(menu, &show->playlist->scenes, screen, cols);
    draw_note(menu, show, &beside);
}
