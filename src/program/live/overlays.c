/* Everything that is written over a live frame. */
#include "live/overlays.h"

#include "editor/editor_view.h"

enum { ERROR_COLS = 76 };

static void draw_command(Command *command, const Pen *screen)
{
    const long seconds = (long)command_seconds(command);
    Pen pen = *screen;

    pen_move(&pen, 0, pen.box.rows - 1);
    if (seconds >= 3600)
        pen_format(&pen, TONE_ACCENT, " %ld:%02ld:%02ld  ", seconds / 3600, seconds / 60 % 60,
                   seconds % 60);
    else
        pen_format(&pen, TONE_ACCENT, " %ld:%02ld  ", seconds / 60, seconds % 60);
    pen_write_cut(&pen, TONE_TEXT, command_last_line(command), pen.box.cols - pen.col - 1);
    pen_fill(&pen, TONE_TEXT);
}

static void draw_marker(ScreenPoint pointer, const Pen *screen)
{
    Pen pen = *screen;

    pen_move(&pen, (int)pointer.col, (int)pointer.row);
    pen_write(&pen, TONE_CHOSEN, "+");
}

static void draw_broken_save(const Error *error, const Pen *screen)
{
    const int cols = pen_least(ERROR_COLS, screen->box.cols);
    const int rows = pen_wrapped_rows(error->message, cols - PANEL_EXTRA_COLS) + PANEL_EXTRA_ROWS;
    const Panel panel = {.box = {(screen->box.cols - cols) / 2, 0, cols, rows},
                         .title = "The file has a fault",
                         .hint = "the last good version plays on",
                         .alarming = true};
    Pen pen = panel_draw(screen, &panel);

    pen_write_wrapped(&pen, TONE_TEXT, error->message);
}

static void draw_panel(Session *session, const Pen *screen)
{
    const Show *show = &session->show;
    const char *name = playlist_entry(show->playlist)->name;

    if (session->open == OPEN_HELP)
        help_draw(&session->help, name, scene_def(player_scene(show->player)), screen);
    else if (session->open == OPEN_MENU)
        menu_draw(&session->menu, show, screen);
    else if (session->open == OPEN_EDITOR)
        editor_view_draw(&session->editor, name, screen);
}

void overlays_draw(Session *session, Grid *frame)
{
    Pen screen = pen_take(frame, &session->show.view);

    if (session->command) {
        draw_command(session->command, &screen);
        screen.box.rows--;
    }
    if (session->show.options->screensaver)
        return;
    if (session->marker_left > 0)
        draw_marker(player_pointer(session->show.player), &screen);
    if (session->gauges_shown)
        gauges_draw(&session->gauges, &screen);
    if (session->open != OPEN_MENU)
        status_draw(&session->status, &screen);
    draw_panel(session, &screen);
    if (*session->broken_save.message)
        draw_broken_save(&session->broken_save, &screen);
}
