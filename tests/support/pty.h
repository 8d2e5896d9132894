/* Runs a real program in an emulated terminal.
 *
 *     Pty *pty = pty_start(&(PtyOptions){.argv = CINDERS("fire", "--seed", "1")});
 *
 *     pty_wait_for(pty, "? for help");
 *     pty_type(pty, "q");
 *     ck_assert_int_eq(pty_wait_for_exit(pty), 0);
 *     ck_assert_str_eq(pty_left_behind(pty), "");
 *     pty_close(pty);
 *
 * Bytes move only during a wait. One that lasts PTY_TIMEOUT fails the test and prints the screen.
 */
#pragma once

#include "base/buffer.h"
#include "support/screen.h"

#include <sys/types.h>

#define CINDERS_PATH BUILD_DIR "/cinders"
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define CINDERS(...) WORDS(CINDERS_PATH, __VA_ARGS__)

enum { PTY_TIMEOUT = 40 }; /* seconds */

typedef struct Pty Pty;

typedef struct {
    const char *const *argv; /* by default cinders, with no arguments */
    /* Each entry is NAME=VALUE, or NAME to unset it. The base environment has only PATH, the
     * sanitizers' options, TERM=xterm-256color, LANG=C.UTF-8, and a HOME that does not exist. */
    const char *const *environment;
    size_t cols, rows;        /* 80x24 by default */
    bool unsized;             /* reports 0x0 */
    const char *input;        /* piped to standard input; up to 64 KB */
    bool mute;                /* answers no query */
    bool synchronises;        /* says that it has mode 2026 */
    const char *background;   /* what it answers when asked, such as "rgb:ffff/ffff/ffff" */
    const char *name, *model; /* likewise, such as "XTerm(379)" and "41;379;0" */
    double bits_per_second;   /* of the link; 0 for no limit */
    double round_trip;        /* seconds */
} PtyOptions;

Pty *pty_start(const PtyOptions *options);

/* Kills the program if it still runs. */
void pty_close(Pty *pty);

void pty_type(Pty *pty, const char *keys);
void pty_resize(Pty *pty, size_t cols, size_t rows);
void pty_signal(Pty *pty, int number); /* SIGCONT is the shell's `fg` */
void pty_hang_up(Pty *pty);
void pty_set_mute(Pty *pty, bool mute);

/* A stalled terminal reads nothing. */
void pty_set_stalled(Pty *pty, bool stalled);

/* Waits until the condition, which is any expression, is true. */
#define PTY_WAIT_UNTIL(pty, condition)                      \
    for (const double pty_since = pty_now(); !(condition);) \
    pty_keep_waiting(pty, pty_since, #condition, __FILE__, __LINE__)

#define pty_wait_for(pty, text) PTY_WAIT_UNTIL(pty, pty_shows(pty, text))
#define pty_wait_until_gone(pty, text) PTY_WAIT_UNTIL(pty, !pty_shows(pty, text))

/* Waits until the program has ended and all its output is shown. Returns the exit status, or minus
 * the number of the fatal signal. */
int pty_wait_for_exit(Pty *pty);

/* For benchmarks, which measure over a fixed time. A test waits for a condition instead. */
void pty_run_for(Pty *pty, double seconds);

Screen *pty_screen(Pty *pty);
bool pty_shows(Pty *pty, const char *text);

/* Every byte that has reached the terminal, and how often a string occurs in them. */
const Buffer *pty_output(const Pty *pty);
size_t pty_count_sent(const Pty *pty, const char *bytes);

/* Whether a DEC private mode is on, such as 1049 for the alternate screen. */
bool pty_mode(const Pty *pty, int mode);

/* These two are true only once all the output is shown. */
bool pty_has_ended(Pty *pty);
bool pty_is_stopped(Pty *pty);
pid_t pty_pid(const Pty *pty);

/* The program's side of the terminal, as a descriptor. */
int pty_device(const Pty *pty);

/* Describes everything that a shell would now find wrong: modes, colours, tty settings and unread
 * input. Returns "" if nothing is wrong. */
const char *pty_left_behind(Pty *pty);

double pty_now(void);
void pty_keep_waiting(Pty *pty, double since, const char *condition, const char *file, int line);
