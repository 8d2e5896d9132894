/* Draws the interface over a live frame: the status line, panels, notices and questions. */
#include "live/session.h"

#include "live/overrides.h"
#include "os/clock.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { ERROR_COLS = 76, NOTICE_COLS = 78 };

static void draw_quiet_notice(const char *text, const TextWriter *screen)
{
    TextWriter writer = *screen;

    writer_move(&writer, max_int(0, writer.box.cols - writer_width(text) - 2), 0);
    writer_format(&writer, ROLE_QUIET, " %s ", text);
}

static int widest_row(const char *text, int cols)
{
    char row[sizeof(Error)];
    int widest = 0;

    while (*text) {
        writer_next_line(&text, cols, row, sizeof row);
        widest = max_int(widest, writer_width(row));
    }
    return widest;
}

/* Draws the notice above the row `below`, or from the top if it does not fit. Returns its first
 * row. */
static int draw_notice(const char *source, const Notice *notice, int below,
                       const TextWriter *screen)
{
    const int cols = min_int(NOTICE_COLS, screen->box.cols - 2);
    Error text = notice->text;

    error_place(&text, "%s", source);

    const int rows = writer_wrapped_rows(text.message, cols);
    const Box box = {0, max_int(0, below - rows), widest_row(text.message, cols) + 2, rows};
    TextWriter ground = writer_within(screen, box);
    TextWriter writer = writer_within(screen, (Box){1, box.row, cols, rows});

    for (; ground.row < rows; writer_move(&ground, 0, ground.row + 1))
        writer_fill(&ground, ROLE_TEXT);
    writer_print_wrapped(&writer, ROLE_TEXT, text.message);
    writer_move(&writer, 0, 0);
    writer_format(&writer, notice->weight == NOTICE_WARNING ? ROLE_ALARM : ROLE_ACCENT,
                  "%s:", source);
    return box.row;
}

/* Draws the notices of the followed sources, up to the weight `heaviest`. A quiet notice goes in
 * the top right corner, and the others go above the status line.
 *
 * Repeated notices are skipped, because sources that share a command's output report the same
 * thing. */
static void draw_notices(const FeedList *feeds, NoticeWeight heaviest, const TextWriter *screen)
{
    Notice last = {0};
    int below = screen->box.rows - 1;

    for (size_t i = 0; i < feeds->followed.count; i++) {
        const Feed *feed = feed_list_followed(feeds, i);
        const Notice notice = feed_notice(feed);

        if (notice.weight == NOTICE_NONE || notice.weight > heaviest ||
            strcmp(notice.text.message, last.text.message) == 0)
            continue;
        if (notice.weight == NOTICE_QUIET)
            draw_quiet_notice(notice.text.message, screen);
        else if (below > 0 || last.weight == NOTICE_NONE)
            below = draw_notice(feed_name(feed), &notice, below, screen);
        last = notice;
    }
}

static void draw_command(const Command *command, const TextWriter *screen)
{
    const long seconds = (long)(clock_now() - command->start);
    TextWriter writer = *screen;
    char line[LAST_LINE_SIZE] = "";

    memcpy(line, command->last_line, sizeof line - 1);
    glyph_make_printable(line);
    writer_move(&writer, 0, writer.box.rows - 1);
    if (seconds >= 3600)
        writer_format(&writer, ROLE_ACCENT, " %ld:%02ld:%02ld  ", seconds / 3600, seconds / 60 % 60,
                      seconds % 60);
    else
        writer_format(&writer, ROLE_ACCENT, " %ld:%02ld  ", seconds / 60, seconds % 60);
    writer_print_cut(&writer, ROLE_TEXT, line, writer.box.cols - writer.col - 1);
    writer_fill(&writer, ROLE_TEXT);
}

static void draw_marker(ScreenPoint pointer, const TextWriter *screen)
{
    TextWriter writer = *screen;

    writer_move(&writer, (int)pointer.col, (int)pointer.row);
    writer_print(&writer, ROLE_CHOSEN, "+");
}

static void draw_alarm(const char *title, const char *text, const char *hint,
                       const TextWriter *screen)
{
    const int cols = min_int(ERROR_COLS, screen->box.cols);
    const int rows = writer_wrapped_rows(text, cols - PANEL_EXTRA_COLS) + PANEL_EXTRA_ROWS;
    const Box box = {(screen->box.cols - cols) / 2, 0, cols, rows};
    TextWriter writer = panel_draw(screen, &(Panel){box, title, hint, .alarming = true});

    writer_print_wrapped(&writer, ROLE_TEXT, text);
}

static void draw_quit_question(const Draft *unsaved, const TextWriter *screen)
{
    Error text;

    error_set(&text, "Your changes to %s%s are not saved. Quit and lose them?", draft_name(unsaved),
              drafts_unsaved(unsaved->next) ? " and others" : "");
    draw_alarm("Unsaved changes", text.message, "q or y quits, s saves, Esc cancels", screen);
}

/* Lists the active overrides above the status line, or beside the menu if that is open. */
static void draw_reminder(const Session *session, const TextWriter *screen)
{
    static const char label[] = "Press 0 to undo:";
    const Box *menu = &session->menu.list;
    const int left = session->open == OPEN_MENU ? menu->cols + PANEL_EXTRA_COLS : 0;
    const int cols = screen->box.cols - left - 2;
    char list[OVERRIDES_LIST_BYTES];
    char text[sizeof label + sizeof list];
    char line[sizeof text];

    overrides_list(session, list);
    if (!*list || cols < 1)
        return;
    snprintf(text, sizeof text, "%s %s", label, list);

    const int rows = writer_wrapped_rows(text, cols);
    const int top = screen->box.rows - rows - (session->open != OPEN_MENU);
    TextWriter writer = writer_within(
        screen, (Box){left, max_int(0, top), screen->box.cols, rows + min_int(0, top)});

    for (const char *rest = text; *rest; writer_move(&writer, 0, writer.row + 1)) {
        const size_t accented = rest == text ? strlen(label) : 0;

        writer_next_line(&rest, cols, line, sizeof line);
        writer_format(&writer, ROLE_ACCENT, " %.*s", (int)accented, line);
        writer_format(&writer, ROLE_TEXT, "%s ", line + strnlen(line, accented));
    }
}

static void draw_panel(Session *session, const TextWriter *screen)
{
    const Show *show = session->show;
    const char *name = show_entry(show)->name;

    if (session->open == OPEN_HELP)
        help_draw(&session->help, name, show_player(show), session->options, screen);
    else if (session->open == OPEN_MENU)
        menu_draw(&session->menu, show, screen);
    else if (session->open == OPEN_EDITOR)
        editor_draw(&session->editor, show, screen);
}

void hud_draw(Session *session, Grid *frame)
{
    TextWriter screen = writer_for_screen(frame, player_view(show_player(session->show)));

    if (session->command) {
        draw_command(session->command, &screen);
        screen.box.rows--;
    }
    if (session->options->screensaver)
        return;

    /* A kiosk hides warnings, which a visitor cannot act on and which can name the host's files. */
    draw_notices(&session->feeds, session->options->kiosk ? NOTICE_QUIET : NOTICE_WARNING, &screen);
    if (session->options->is_inline)
        return;
    if (session->marker_left > 0)
        draw_marker(player_pointer(show_player(session->show)), &screen);
    if (session->stats_shown)
        stats_overlay_draw(&session->stats, &screen);
    if (session->open != OPEN_MENU)
        status_draw(&session->status, &screen);
    draw_panel(session, &screen);
    if (session->reminder_left > 0 && (session->open == OPEN_NOTHING || session->open == OPEN_MENU))
        draw_reminder(session, &screen);
    if (*session->file_error.message)
        draw_alarm("The scene file has an error", session->file_error.message,
                   "the last good version keeps playing", &screen);
    if (session->asks_to_quit && show_unsaved(session->show))
        draw_quit_question(show_unsaved(session->show), &screen);
}

double hud_standstill(const Session *session)
{
    const double status = status_standstill(&session->status);

    if (session->command || session->open != OPEN_NOTHING || session->stats_shown ||
        session->marker_left > 0)
        return 0;
    return session->reminder_left > 0 ? fmin(session->reminder_left, status) : status;
}
