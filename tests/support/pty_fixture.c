/* Helpers for the tests that run cinders on a terminal. */
#include "support/pty_fixture.h"

#include "os/ready.h"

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

void pty_wait_until_read(Pty *pty)
{
    PTY_WAIT_UNTIL(pty, !ready_to_read(pty_device(pty), 0));
}

/* Returns the number on the line of /proc/PID/FILE that starts with `label`. */
static long read_counter(pid_t pid, const char *file, const char *label)
{
    char line[256];
    long count = -1;

    snprintf(line, sizeof line, "/proc/%d/%s", (int)pid, file);

    FILE *counters = fopen(line, "r");

    ck_assert_msg(counters, "cannot open %s", line);
    while (fgets(line, sizeof line, counters))
        if (strncmp(line, label, strlen(label)) == 0)
            count = strtol(line + strlen(label), NULL, 10);
    fclose(counters);
    ck_assert_msg(count >= 0, "/proc/%d/%s has no %s", (int)pid, file, label);
    return count;
}

static long count_sleeps(pid_t pid)
{
    return read_counter(pid, "status", "voluntary_ctxt_switches:");
}

void pty_wait_for_sleeps(Pty *pty, pid_t pid, long sleeps)
{
    const long before = count_sleeps(pid);

    PTY_WAIT_UNTIL(pty, count_sleeps(pid) >= before + sleeps);
}

bool pty_stays_silent(Pty *pty, pid_t pid, long sleeps)
{
    const long written = read_counter(pid, "io", "wchar:");
    const size_t shown = pty_output(pty)->length;

    pty_wait_for_sleeps(pty, pid, sleeps);
    return read_counter(pid, "io", "wchar:") == written && pty_output(pty)->length == shown;
}

long pty_wakeups(const Pty *pty)
{
    return count_sleeps(pty_pid(pty)) +
           read_counter(pty_pid(pty), "status", "nonvoluntary_ctxt_switches:");
}
