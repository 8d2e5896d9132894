/* The menu of scenes, listed by group. The selected scene plays behind the menu. */
#include "live/menu.h"

#include "widgets/search.h"

#include <stdio.h>
#include <stdlib.h>

enum { LEAST_NAME_COLS = 12, MOST_NAME_COLS = 24, MARK_COLS = 2, NOTE_COLS = 64 };
enum { NO_HEADING = -1 };

static bool is_heading(const Menu *menu, int line)
{
    return menu->lines[line].heading == line;
}

static const char *heading_of(const GroupedScene *scene)
{
    return *scene->summary.group ? scene->summary.group : "ungrouped";
}

static int line_of(const Menu *menu, size_t index)
{
    int line = menu->line_count - 1;

    while (line > 0 && menu->lines[line].scene->index != index)
        line--;
    return line;
}

/* If no scene has a group, there are no headings. */
static void list_groups(Menu *menu)
{
    const GroupedScene *scenes = menu->groups.scenes;
    const bool headed = *scenes[0].summary.group;
    int heading = NO_HEADING;

    menu->line_count = 0;
    for (size_t i = 0; i < menu->groups.count; i++) {
        if (headed && (i == 0 || scenes[i].rank != scenes[i - 1].rank)) {
            heading = menu->line_count++;
            menu->lines[heading] = (MenuLine){&scenes[i], heading};
        }
        menu->lines[menu->line_count++] = (MenuLine){&scenes[i], heading};
    }
}

/* The search covers the scene's group and tags as well as its description. */
static Match match_of(const Menu *menu, const Catalog *scenes, const GroupedScene *scene)
{
    char description[sizeof scene->summary];

    snprintf(description, sizeof description, "%s %s %s", scene->summary.about,
             scene->summary.group, scene->summary.tags);
    return search_match(menu->query.text, scenes->entries[scene->index].name, description);
}

static void list_matches(Menu *menu, const Catalog *scenes)
{
    menu->line_count = 0;
    for (Match match = MATCH_NAME; match < MATCH_NONE; match++)
        for (size_t i = 0; i < menu->groups.count; i++)
            if (match_of(menu, scenes, &menu->groups.scenes[i]) == match)
                menu->lines[menu->line_count++] = (MenuLine){&menu->groups.scenes[i], NO_HEADING};
}

bool menu_open(Menu *menu, const Show *show, Error *error)
{
    *menu = (Menu){.before = show_playlist(show)->current, .chosen = show_playlist(show)->current};
    if (!groups_gather(&menu->groups, &show_playlist(show)->scenes, error))
        return false;
    menu->lines = calloc(2 * menu->groups.count, sizeof(MenuLine));
    if (!menu->lines) {
        menu_close(menu);
        return error_out_of_memory(error);
    }
    list_groups(menu);
    return true;
}

void menu_close(Menu *menu)
{
    groups_free(&menu->groups);
    free(menu->lines);
    *menu = (Menu){0};
}

/* Selects a line, clamped to the list. Selecting a heading selects the group's first scene. */
static PanelReply choose(Menu *menu, Show *show, int line)
{
    menu->chosen = menu->lines[max_int(0, min_int(line, menu->line_count - 1))].scene->index;
    if (menu->chosen == show_playlist(show)->current ||
        show_preview(show, menu->chosen, &menu->problem))
        menu->problem = (Error){""};
    return PANEL_USED;
}

/* A kiosk cannot add layers, because that is an edit, and edits write a draft to disk. */
static bool adds_layers(const Show *show)
{
    return !show_playlist(show)->options->kiosk;
}

/* Adds the selected scene as a layer over the scene that was playing when the menu opened. */
static PanelReply add_layer(Menu *menu, Show *show)
{
    const bool is_back = show_playlist(show)->current == menu->before ||
                         show_preview(show, menu->before, &menu->problem);

    return is_back && show_add_layer(show, menu->chosen, &menu->problem) ? PANEL_CLOSED
                                                                         : PANEL_USED;
}

/* Returns the line of the previous scene, wrapping around. */
static int previous_scene(const Menu *menu, int line)
{
    do
        line = (line + menu->line_count - 1) % menu->line_count;
    while (is_heading(menu, line));
    return line;
}

/* Returns the line of the next heading, wrapping around. Without headings, returns `from`. */
static int next_group(const Menu *menu, int from)
{
    int line = from;

    do
        line = (line + 1) % menu->line_count;
    while (!is_heading(menu, line) && line != from);
    return line;
}

/* Returns the line of the previous group's heading. Without headings, returns `line`. */
static int previous_group(const Menu *menu, int line)
{
    const int heading = menu->lines[line].heading;

    return heading == NO_HEADING ? line : menu->lines[previous_scene(menu, heading)].heading;
}

static PanelReply press_in_list(Menu *menu, Show *show, uint32_t key)
{
    const int line = line_of(menu, menu->chosen);
    const int page = max_int(1, menu->list.rows - 1);

    switch (key) {
    case KEYCODE_DOWN:
    case 'j':
    case 'n':
        return choose(menu, show, (line + 1) % menu->line_count);
    case KEYCODE_UP:
    case 'k':
    case 'p':
        return choose(menu, show, previous_scene(menu, line));
    case KEYCODE_RIGHT:
    case KEYCODE_TAB:
        return choose(menu, show, next_group(menu, line));
    case KEYCODE_LEFT:
        return choose(menu, show, previous_group(menu, line));
    case KEYCODE_PAGE_DOWN:
        return choose(menu, show, line + page);
    case KEYCODE_PAGE_UP: /* at least two lines, to get past a heading */
        return choose(menu, show, line - max_int(2, page));
    case KEYCODE_HOME:
        return choose(menu, show, 0);
    case KEYCODE_END:
        return choose(menu, show, menu->line_count - 1);
    case KEYCODE_ESCAPE:
        choose(menu, show, line_of(menu, menu->before));
        return PANEL_CLOSED;
    case '+':
        return adds_layers(show) ? add_layer(menu, show) : PANEL_USED;
    case '/':
        menu->is_searching = true;
        return PANEL_USED;
    case KEYCODE_ENTER:
        return menu->chosen == show_playlist(show)->current ? PANEL_CLOSED : PANEL_USED;
    default:
        return PANEL_IGNORED;
    }
}

/* During a search, Esc ends the search and no key reaches the scene. */
PanelReply menu_press(Menu *menu, Show *show, uint32_t key)
{
    if (!menu->is_searching)
        return press_in_list(menu, show, key);
    if (key == KEYCODE_ESCAPE) {
        menu->is_searching = false;
        menu->query = (TextField){0};
    } else if (key == '+' || !text_field_press(&menu->query, key)) {
        return menu->line_count > 0 && press_in_list(menu, show, key) == PANEL_CLOSED ? PANEL_CLOSED
                                                                                      : PANEL_USED;
    }
    if (!*menu->query.text) {
        list_groups(menu);
        return PANEL_USED;
    }
    list_matches(menu, &show_playlist(show)->scenes);
    return menu->line_count > 0 ? choose(menu, show, 0) : PANEL_USED;
}

/* Returns the line to show in a row of the list. A heading that has scrolled out of view is pinned
 * to the top row, unless the selected scene is in that row. */
static int line_in_row(const Menu *menu, int row)
{
    const int line = menu->scroll + row;
    const int heading = menu->lines[line].heading;

    return row == 0 && heading != NO_HEADING && line != line_of(menu, menu->chosen) ? heading
                                                                                    : line;
}

PanelReply menu_click(Menu *menu, Show *show, int col, int row)
{
    const Box *list = &menu->list;

    if (!box_contains(*list, col, row) || menu->scroll + row - list->row >= menu->line_count)
        return PANEL_IGNORED;

    const int line = line_in_row(menu, row - list->row);

    if (line == line_of(menu, menu->chosen))
        return menu_press(menu, show, KEYCODE_ENTER);
    return choose(menu, show, line);
}

/* A long heading gets at most a quarter of the screen's width, so that the scene stays visible. */
static int list_cols(const Menu *menu, const Catalog *scenes, int screen_cols)
{
    int widest = LEAST_NAME_COLS;

    for (size_t i = 0; i < menu->groups.count; i++) {
        const int heading =
            min_int(writer_width(menu->groups.scenes[i].summary.group), screen_cols / 4);

        widest = max_int(widest, writer_width(scenes->entries[i].name));
        widest = max_int(widest, heading - MARK_COLS);
    }
    return MARK_COLS + min_int(widest, MOST_NAME_COLS) + PANEL_EXTRA_COLS;
}

static void draw_line(const Menu *menu, const Catalog *scenes, int line, TextWriter *writer)
{
    const GroupedScene *scene = menu->lines[line].scene;
    const bool chosen = scene->index == menu->chosen;
    const TextRole role = chosen ? ROLE_CHOSEN : ROLE_TEXT;

    if (is_heading(menu, line)) {
        writer_print_cut(writer, ROLE_ACCENT, heading_of(scene), writer->box.cols);
        return;
    }
    writer_print(writer, role, chosen ? "> " : "  ");
    writer_print_cut(writer, role, scenes->entries[scene->index].name,
                     writer->box.cols - MARK_COLS);
    writer_fill(writer, role);
}

static void draw_list(Menu *menu, const Catalog *scenes, const TextWriter *screen, int cols)
{
    const int query_rows = menu->is_searching;
    const Panel panel = {.box = {0, 0, cols, query_rows + menu->line_count + PANEL_EXTRA_ROWS},
                         .title = menu->is_searching ? "Find" : "Scenes",
                         .hint = menu->line_count == 0 ? "No match"
                                 : menu->is_searching  ? NULL
                                                       : "/ finds"};
    const TextWriter inside = panel_draw(screen, &panel);
    const TextWriter query = writer_within(&inside, (Box){0, 0, cols, query_rows});
    TextWriter writer = writer_within(&inside, (Box){0, query_rows, cols, inside.box.rows});

    text_field_draw(&menu->query, &query);
    menu->list = writer.box;
    menu->scroll =
        panel_scroll(menu->scroll, line_of(menu, menu->chosen), menu->line_count, writer.box.rows);
    for (int row = 0; row < writer.box.rows; row++) {
        writer_move(&writer, 0, row);
        draw_line(menu, scenes, line_in_row(menu, row), &writer);
    }
    panel_scrollbar(&writer, menu->scroll, menu->line_count);
}

static const char *hint_for(const Menu *menu, const Show *show)
{
    if (!adds_layers(show))
        return menu->is_searching ? "Enter picks, Esc clears the search"
                                  : "Tab: group, Enter picks, Esc goes back";
    return menu->is_searching ? "Enter picks, + adds as layer, Esc clears the search"
                              : "Tab: group, Enter picks, + adds as layer, Esc goes back";
}

/* Draws the description of the selected scene, or its error. */
static void draw_note(const Menu *menu, const Show *show, const TextWriter *beside)
{
    const bool broken = *menu->problem.message;
    char about[MAX_LINE_BYTES];

    catalog_about(scene_def(show_scene(show)), about);

    const char *text = broken ? menu->problem.message : about;
    const int cols = min_int(NOTE_COLS, beside->box.cols);
    const int rows = writer_wrapped_rows(text, cols - PANEL_EXTRA_COLS) + PANEL_EXTRA_ROWS;
    const Panel panel = {.box = {0, 0, cols, rows},
                         .title = show_playlist(show)->scenes.entries[menu->chosen].name,
                         .hint = broken ? "Esc goes back" : hint_for(menu, show),
                         .alarming = broken};

    if (cols >= MOST_NAME_COLS) {
        TextWriter writer = panel_draw(beside, &panel);

        writer_print_wrapped(&writer, ROLE_TEXT, text);
    }
}

void menu_draw(Menu *menu, const Show *show, const TextWriter *screen)
{
    const int cols = list_cols(menu, &show_playlist(show)->scenes, screen->box.cols);
    const TextWriter beside =
        writer_within(screen, (Box){cols, 0, screen->box.cols, screen->box.rows});

    draw_list(menu, &show_playlist(show)->scenes, screen, cols);
    if (menu->line_count > 0)
        draw_note(menu, show, &beside);
}
