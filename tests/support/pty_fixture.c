/* What the tests of the terminal share. */
#include "support/pty_fixture.h"

#include <check.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHANGES_THAT_ARE_MOTION = 3 };

Pty *pty_start_playing(PtyOptions options)
{
    const char *const *busy = CINDERS(BUSY_SCENE);

    options.argv = options.argv ? options.argv : busy;

    Pty *pty = pty_start(&options);

    pty_wait_for_motion(pty);
    return pty;
}

static uint64_t fingerprint(Pty *pty)
{
    const Grid *grid = screen_grid(pty_screen(pty));
    uint64_t sum = 0;

    for (const Cell *cell = grid->cells; cell < grid->cells + grid->cols * grid->rows; cell++)
        sum = 31 * sum + cell->glyph + cell->foreground + cell->background;
    return sum;
}

void pty_wait_for_motion(Pty *pty)
{
    for (int i = 0; i < CHANGES_THAT_ARE_MOTION; i++) {
        const uint64_t before = fingerprint(pty);

        PTY_WAIT_UNTIL(pty, fingerprint(pty) != before);
    }
}

void pty_assert_ends(Pty *pty, int status)
{
    ck_assert_int_eq(pty_wait_for_exit(pty), status);
    ck_assert_str_eq(pty_left_behind(pty), "");
    pty_close(pty);
}

void pty_quit(Pty *pty)
{
    pty_type(pty, "q");
    pty_assert_ends(pty, 0);
}

long pty_wakeups(const Pty *pty)
{
    char line[256];
    long count = 0;

    snprintf(line, sizeof line, "/proc/%d/status", (int)pty_pid(pty));

    FILE *status = fopen(line, "r");

    ck_assert_ptr_nonnull(status);
    while (fgets(line, sizeof line, status))
        if (strstr(line, "ctxt_switches:"))
            count += strtol(strchr(line, ':') + 1, NULL, 10);
    fclose(status);
    return count;
}
