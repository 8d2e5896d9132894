/* `fire` at 120x40 through real OpenSSH: directly, in multiplexers, and beside cmatrix and
 * cacafire. Check runs each part, so that a wait that never ends shows the screen. Linux only, as
 * root. */
#include "bench/score.h"
#include "support/pty_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include "base/maths.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define LINK_SCRIPT SOURCE_DIR "/tests/bench/ssh-link.sh"
#define TMUX "tmux -S socket "

/* The line at the end outlasts the redraw of a multiplexer. */
#define PLAY "sh -c './cinders fire; echo finished; read line'"

enum { COLS = 120, ROWS = 40, SETTLING_SECONDS = 2, MEASURED_SECONDS = 4, ECHOES = 20 };

static const int rates[] = {64, 256, 2000}; /* kbit/s */

static const struct {
    const char *name, *command;
    bool mute;
} hosts[] = {
    {"In tmux", TMUX "-f /dev/null new " PLAY, false},
    {"In screen", "env SCREENDIR=$PWD/sockets screen -U -c /dev/null -T screen-256color " PLAY,
     false},
    {"In a terminal that never answers", PLAY, true},
    {"Directly", PLAY, false},
};

static const struct {
    const char *name, *command, *quit;
} rivals[] = {
    {"cmatrix", "sh -c 'cmatrix; echo finished; read line'", "q"},
    {"cacafire", "sh -c 'CACA_DRIVER=ncurses cacafire; echo finished; read line'", "\003"},
};

static char folder[PATH_MAX];

static void make_link(void)
{
    FILE *script = popen("'" LINK_SCRIPT "' up '" CINDERS_PATH "'", "r"); /* NOLINT: a constant */

    if (!script || !fgets(folder, sizeof folder, script) || pclose(script) != 0)
        score_abandon("the link", "cannot be made; run 'sudo make deps bench-ssh'");
}

static void remove_link(void)
{
    setenv("folder", folder, 1);
    if (system("'" LINK_SCRIPT "' down \"$folder\"") != 0) /* NOLINT: a constant */
        score_abandon(folder, "cannot be removed");
}

static void set_rate(int rate)
{
    tempdir_output("'%s' rate %s %d", LINK_SCRIPT, folder, rate);
}

static double kilobits_sent(void)
{
    return strtod(tempdir_output("'%s' sent %s", LINK_SCRIPT, folder), NULL) * 8 / 1000;
}

static const char *ask_tmux(const char *words)
{
    return tempdir_output("setpriv --reuid nobody tmux -S %s/home/socket %s", folder, words);
}

static Pty *log_in(const char *protocol, const char *command, bool mute)
{
    return pty_start_playing((PtyOptions){.argv = WORDS(LINK_SCRIPT, protocol, folder, command),
                                          .cols = COLS,
                                          .rows = ROWS,
                                          .mute = mute});
}

static Pty *play_in_tmux(int rate)
{
    set_rate(rate);

    Pty *pty = log_in("4", hosts[0].command, false);

    pty_run_for(pty, SETTLING_SECONDS);
    return pty;
}

static double seconds_until_shown(Pty *pty, const char *keys, const char *text)
{
    const double start = pty_now();

    pty_type(pty, keys);
    pty_wait_for(pty, text);
    return pty_now() - start;
}

static void measure_and_quit(Pty *pty, int rate)
{
    char name[64];

    pty_run_for(pty, SETTLING_SECONDS);

    const double start = pty_now();
    const double before = kilobits_sent();

    pty_run_for(pty, MEASURED_SECONDS);
    snprintf(name, sizeof name, "%d kbit/s: link in use", rate);
    score_check(name, 100 * (kilobits_sent() - before) / (pty_now() - start) / rate, "%", AT_LEAST,
                70);
    snprintf(name, sizeof name, "%d kbit/s: from q to the next line", rate);
    score_check(name, seconds_until_shown(pty, "q", "finished"), "s", AT_MOST, 0.7);
    pty_type(pty, "\r");
    pty_wait_for_exit(pty);
    pty_close(pty);
}

START_TEST(each_host_at_each_rate)
{
    score_heading(hosts[_i].name);
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        set_rate(rates[i]);
        measure_and_quit(log_in("4", hosts[_i].command, hosts[_i].mute), rates[i]);
    }
}
END_TEST

START_TEST(each_rival_at_each_rate)
{
    enum { LONGEST_WAIT = 30 };

    score_heading(rivals[_i].name);
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        char name[64];

        set_rate(rates[i]);

        Pty *pty = log_in("4", rivals[_i].command, false);

        pty_run_for(pty, SETTLING_SECONDS + MEASURED_SECONDS);

        const double start = pty_now();

        pty_type(pty, rivals[_i].quit);
        PTY_WAIT_UNTIL(pty, pty_shows(pty, "finished") || pty_now() > start + LONGEST_WAIT);
        snprintf(name, sizeof name, "%d kbit/s: from the key to the next line", rates[i]);
        score_note(name, pty_now() - start, pty_shows(pty, "finished") ? "s" : "s, and not yet");
        pty_hang_up(pty);
        pty_close(pty);
    }
}
END_TEST

START_TEST(a_rate_that_changes)
{
    Pty *pty = play_in_tmux(rates[_i ? 0 : 2]);

    score_heading(_i ? "In tmux, after a rise from 64 kbit/s"
                     : "In tmux, after a drop from 2000 kbit/s");
    set_rate(rates[_i ? 2 : 1]);
    measure_and_quit(pty, rates[_i ? 2 : 1]);
}
END_TEST

START_TEST(attached_again)
{
    Pty *first = play_in_tmux(rates[2]);

    score_heading("In tmux, detached and attached again by IPv6");
    pty_type(first, "\002d");
    pty_wait_for_exit(first);
    pty_close(first);
    set_rate(rates[1]);
    measure_and_quit(log_in("6", TMUX "attach", false), rates[1]);
}
END_TEST

START_TEST(typing_in_the_next_pane)
{
    Pty *pty = play_in_tmux(rates[1]);
    char typed[ECHOES + sizeof "> "] = "> ";
    double worst = 0;

    score_heading("In tmux at 256 kbit/s, typing in the pane beside it");
    ask_tmux("split-window -h -l 30 'printf \"> \"; cat'");
    pty_run_for(pty, SETTLING_SECONDS);
    for (size_t i = strlen(typed); i + 1 < sizeof typed; i++) {
        typed[i] = 'z';
        worst = fmax(worst, seconds_until_shown(pty, "z", typed));
    }
    score_check("the slowest of 20 echoes", worst, "s", AT_MOST, 0.5);
    ask_tmux("kill-server");
    pty_close(pty);
}
END_TEST

/* Of the tmux server, cinders, and the tmux commands that it has run. */
static double cpu_seconds(const char *server)
{
    const char *nanoseconds = tempdir_output(
        "pid=$(pgrep -x -P $(pgrep -P %s | head -n 1) cinders); "
        "for p in %s $pid $(pgrep -P $pid); do cut -d ' ' -f 1 /proc/$p/schedstat; done | "
        "awk -v ticks=$(cut -d ' ' -f 16,17 /proc/$pid/stat | tr ' ' +) "
        "'{ sum += $1 } END { split(ticks, t, \"+\"); print sum + (t[1] + t[2]) * 1e7 }'",
        server, server);

    return strtod(nanoseconds, NULL) / 1e9;
}

START_TEST(a_pane_that_nobody_sees)
{
    enum { UNSEEN_SECONDS = 30 };
    Pty *pty = play_in_tmux(rates[2]);
    char server[32];

    score_heading("In tmux, in a window that nobody looks at");
    snprintf(server, sizeof server, "%ld", strtol(ask_tmux("display -p '#{pid}'"), NULL, 10));
    ask_tmux("new-window cat");
    pty_run_for(pty, SETTLING_SECONDS);

    const double before = cpu_seconds(server);

    pty_run_for(pty, UNSEEN_SECONDS);
    score_check("CPU, with all of tmux's", 100 * (cpu_seconds(server) - before) / UNSEEN_SECONDS,
                "%", AT_MOST, 0.3);

    char *frozen = strdup(ask_tmux("capture-pane -p -t %0"));
    const double start = pty_now();

    ask_tmux("last-window");
    PTY_WAIT_UNTIL(pty, strcmp(ask_tmux("capture-pane -p -t %0"), frozen) != 0);
    score_check("from its return to the next frame", pty_now() - start, "s", AT_MOST, 1);
    free(frozen);
    ask_tmux("kill-server");
    pty_close(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    tcase_add_unchecked_fixture(tests, make_link, remove_link);
    tcase_set_timeout(tests, 180);
    tempdir_add(tests);
    tcase_add_loop_test(tests, each_host_at_each_rate, 0, COUNT_OF(hosts));
    tcase_add_loop_test(tests, a_rate_that_changes, 0, 2);
    tcase_add_test(tests, attached_again);
    tcase_add_test(tests, typing_in_the_next_pane);
    tcase_add_test(tests, a_pane_that_nobody_sees);
    tcase_add_loop_test(tests, each_rival_at_each_rate, 0, COUNT_OF(rivals));
}
