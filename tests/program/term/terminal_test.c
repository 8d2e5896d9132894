/* The terminal, on a pty that the test reads when it chooses. */
#include "term/terminal.h"

#include "support/suite.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { COLS = 400, ROWS = 110 };

static Terminal *open_on(int master)
{
    const TerminalOptions options = {.bandwidth = BANDWIDTH_OFF};
    const int output = dup(STDOUT_FILENO);
    Error error;

    ck_assert(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
    ck_assert_int_ge(dup2(open(ptsname(master), O_RDWR | O_NOCTTY), STDOUT_FILENO), 0);
    ioctl(master, TIOCSWINSZ, &(struct winsize){.ws_row = ROWS, .ws_col = COLS});
    setenv("TERM", "xterm-256color", true);
    unsetenv("TMUX");
    unsetenv("SSH_CONNECTION");
    unsetenv("NO_COLOR");

    Terminal *terminal = terminal_open(&options, &error);

    dup2(output, STDOUT_FILENO);
    ck_assert_msg(terminal, "%s", error.message);
    return terminal;
}

/* It has more bytes than a pty holds. */
static void show_large_frame(Terminal *terminal, size_t number)
{
    Grid frame = {0};

    ck_assert(grid_resize(&frame, COLS, ROWS));
    for (size_t row = 0; row < ROWS; row++)
        for (size_t col = 0; col < COLS; col++)
            grid_put(&frame, col, row, cell_blank(ink_indexed((col + number) % 2 ? 196 : 51)));
    terminal_show(terminal, &frame);
    grid_free(&frame);
}

static void read_until_written(Terminal *terminal, int master)
{
    char bytes[4096];

    while (terminal_wait(terminal, 0, -1).kind != EVENT_WRITTEN)
        while (read(master, bytes, sizeof bytes) > 0)
            ;
}

START_TEST(a_frame_behind_a_large_one_is_called_for_and_ncurses_goes_on_painting)
{
    const int master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    Terminal *terminal = open_on(master);

    for (size_t frame = 0; frame < 18; frame++) {
        ck_assert(terminal_ready(terminal));
        show_large_frame(terminal, frame);
        ck_assert(!terminal_ready(terminal));
        ck_assert_int_ne(terminal_wait(terminal, 0, -1).kind, EVENT_WRITTEN);
        read_until_written(terminal, master);
        ck_assert_int_eq(terminal_wait(terminal, 0, -1).kind, EVENT_DEADLINE);
    }
    ck_assert_int_eq(terminal_link(terminal).painter, PAINTER_NCURSES);
    terminal_close(terminal);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_frame_behind_a_large_one_is_called_for_and_ncurses_goes_on_painting);
}
